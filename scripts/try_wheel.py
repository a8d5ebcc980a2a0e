#!/usr/bin/env python3
"""Install the wheel from a folder into a new environment outside the checkout, and play from it with no Rust."""

import argparse
import os
import shutil
import string
import subprocess
import sys
import tempfile
import venv
from pathlib import Path


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="the folder that holds the wheel, such as dist")
    wheels: str = parser.parse_args().folder

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        venv.create(folder / "venv", with_pip=True)
        programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
        install = ["-m", "pip", "install", "--quiet", "--no-index", "--find-links", wheels, "parlour"]
        subprocess.run([str(programs / "python"), *install], check=True)

        # Only the new environment is on the path, and nothing is stored outside this folder.
        variables = {name: scratch for name in ("HOME", "APPDATA", "TEMP", "PARLOUR_DATA")}
        variables |= {"PATH": str(programs), "SystemRoot": os.environ.get("SystemRoot", "")}
        program = shutil.which("parlour", path=programs) or sys.exit("the wheel installed no program")

        def expect(wanted: str, arguments: str, typed: str = "") -> None:
            command = [program, *arguments.split()]
            done = subprocess.run(command, cwd=folder, env=variables, input=typed.encode(), capture_output=True)
            if wanted.encode() not in done.stdout:
                sys.exit(f"parlour {arguments} did not print {wanted!r}: {done}")
            print(f"parlour {arguments}: {wanted}")

        expect("The word was", "play hangman --plain", "\n".join(string.ascii_lowercase))
        expect("mine.py is written", "starter python mine.py")
        expect('"answered":4520', "grade tictactoe mine.py --json")
    return 0


if __name__ == "__main__":
    sys.exit(main())
