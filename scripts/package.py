#!/usr/bin/env python3
"""Build Parlour's packages into dist/. docs/releasing.md says what each one needs."""

import argparse
import gzip
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
import zipfile
from collections.abc import Callable
from email.utils import formatdate
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CRATE_LICENCES = ROOT / "target" / "CRATE-LICENCES.txt"
PACKAGE = tomllib.loads((ROOT / "Cargo.toml").read_text(encoding="utf-8"))["package"]
VERSION: str = PACKAGE["version"]
NOTICES = ["LICENSE", "assets/words/SCOWL-NOTICE.txt", "assets/words/CLDR-NOTICE.txt", "assets/book/NOTICE.txt"]

# Zig links against the C library of this old Linux, whatever this computer has.
OLDEST_LINUX = "manylinux2014"
OLDEST_GLIBC = "2.17"

DEBIAN_MAINTAINER = os.environ.get("DEB_MAINTAINER", "Parlour developers <maintainers@parlour.invalid>")
DEBIAN_COMPLETIONS = {
    "bash": "usr/share/bash-completion/completions/parlour",
    "fish": "usr/share/fish/vendor_completions.d/parlour.fish",
    "zsh": "usr/share/zsh/vendor-completions/_parlour",
}


def run(*command: str | Path, variables: dict[str, str] | None = None) -> None:
    subprocess.run(command, cwd=ROOT, env=os.environ | (variables or {}), check=True)


def output_of(*command: str | Path) -> bytes:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout


def write_crate_licences() -> None:
    """Gather the licences of the libraries that the program holds, on any system. Each text stands once."""
    tree = output_of("cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--target=all", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.decode().splitlines()}
    users_by_text: dict[str, list[str]] = {}
    for crate in json.loads(output_of("cargo", "metadata", "--locked", "--format-version=1"))["packages"]:
        if (crate["name"], f"v{crate['version']}") not in linked or crate["name"] == PACKAGE["name"]:
            continue
        files = sorted(Path(crate["manifest_path"]).parent.iterdir())
        names = ("licen", "unlicen", "copying", "copyright", "notice")
        licences = [file for file in files if file.is_file() and file.name.lower().startswith(names)]
        texts = [file.read_text(encoding="utf-8", errors="replace").strip() for file in licences]
        for text in texts or [f"Its package has no licence file, and names its licence as {crate['license']}."]:
            users_by_text.setdefault(text, []).append(f"{crate['name']} {crate['version']}")
    parts = [f"===== {', '.join(users)}\n\n{text}\n" for text, users in users_by_text.items()]
    CRATE_LICENCES.parent.mkdir(exist_ok=True)
    CRATE_LICENCES.write_text("\n".join(parts), encoding="utf-8")


def install_build_tools() -> Path:
    """Install maturin, and on Linux Zig, in an environment of their own. Return its folder of programs."""
    folder = ROOT / "target" / "package-tools"
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    if shutil.which("maturin", path=programs) is None:
        venv.create(folder, with_pip=True)
        tools = ["maturin[zig]>=1.9,<2" if sys.platform == "linux" else "maturin>=1.9,<2"]
        run(programs / "python", "-m", "pip", "install", "--quiet", *tools)
    return programs


def build_wheel(out: Path) -> Path:
    tools = install_build_tools()
    flags = {
        "linux": ["--zig", "--compatibility", OLDEST_LINUX],
        "darwin": ["--target", "universal2-apple-darwin"],
    }.get(sys.platform, [])
    with tempfile.TemporaryDirectory() as scratch:
        path = {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
        run(tools / "maturin", "build", "--release", "--out", scratch, *flags, variables=path)
        (wheel,) = Path(scratch).iterdir()
        return Path(shutil.copy(wheel, out))


def program_from_wheel() -> bytes:
    """Return the program as the wheel has it, so that every package of one system holds the same one."""
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(build_wheel(Path(scratch))) as wheel:
        (name,) = (name for name in wheel.namelist() if "/scripts/" in name)
        return wheel.read(name)


def build_deb(out: Path) -> Path:
    architecture = output_of("dpkg", "--print-architecture").decode().strip()
    package = out / f"parlour_{VERSION}_{architecture}.deb"
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)

        def add(name: str, content: bytes) -> Path:
            file = root / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(gzip.compress(content, mtime=0) if name.endswith(".gz") else content)
            return file

        program = add("usr/bin/parlour", program_from_wheel())
        program.chmod(0o755)
        add("usr/share/man/man1/parlour.1.gz", output_of(program, "man"))
        for shell, name in DEBIAN_COMPLETIONS.items():
            add(name, output_of(program, "completions", shell))

        crates = b"\nThe licences of the libraries in the program are in CRATE-LICENCES.txt.gz.\n"
        add("usr/share/doc/parlour/copyright", output_of(program, "licences") + crates)
        add("usr/share/doc/parlour/CRATE-LICENCES.txt.gz", CRATE_LICENCES.read_bytes())
        add("usr/share/doc/parlour/changelog.gz", debian_changelog().encode())
        for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
            add(f"usr/share/doc/parlour/{page.relative_to(ROOT)}", page.read_bytes())

        kibibytes = sum(file.stat().st_size for file in root.rglob("*")) // 1024
        files = sorted(path for path in root.rglob("*") if path.is_file())
        sums = [f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n" for file in files]
        add("DEBIAN/md5sums", "".join(sums).encode())
        add("DEBIAN/control", debian_control(architecture, kibibytes).encode())
        for path in [root, *root.rglob("*")]:
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)
        run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package


def debian_control(architecture: str, kibibytes: int) -> str:
    return f"""\
Package: parlour
Version: {VERSION}
Architecture: {architecture}
Maintainer: {DEBIAN_MAINTAINER}
Installed-Size: {kibibytes}
Depends: libc6 (>= {OLDEST_GLIBC})
Suggests: python3
Section: education
Priority: optional
Description: terminal arcade that teaches how a game AI works
 Parlour has six classic games, which the computer plays provably well. It
 shows why a game was lost, steps through the textbook searches, and grades
 students' own game-playing programs.
"""


def debian_changelog() -> str:
    signature = f" -- {DEBIAN_MAINTAINER}  {formatdate(localtime=True)}"
    return f"parlour ({VERSION}) unstable; urgency=medium\n\n  * Release {VERSION}.\n\n{signature}\n"


def windows_program() -> bytes:
    if sys.platform == "win32":
        return program_from_wheel()
    built = "$windows_folder/target/$windows_target/release/parlour.exe"
    script = f'source scripts/windows_tools.sh; windows_cargo build --release >&2; cat "{built}"'
    return output_of("bash", "-e", "-c", script)


def build_zip(out: Path) -> Path:
    program = windows_program()
    package = out / f"parlour-{VERSION}-windows-x86_64.zip"
    with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("parlour.exe", program)
        archive.write(CRATE_LICENCES, CRATE_LICENCES.name)
        pages = [page.relative_to(ROOT).as_posix() for page in sorted((ROOT / "docs").glob("*.md"))]
        for name in ["README.md", *pages, *NOTICES]:
            archive.write(ROOT / name, name)
    return package


def main() -> int:
    builders: dict[str, Callable[[Path], Path]] = {"wheel": build_wheel}
    if sys.platform == "linux":
        builders["deb"] = build_deb
    if sys.platform != "darwin":
        builders["zip"] = build_zip

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"any of {', '.join(builders)}; all if left out")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="another folder than dist/")
    arguments = parser.parse_args()
    kinds: list[str] = arguments.kinds or list(builders)
    out: Path = arguments.out.resolve()
    for kind in kinds:
        if kind not in builders:
            parser.error(f"{kind} cannot be built here; choose from {', '.join(builders)}")

    out.mkdir(parents=True, exist_ok=True)
    try:
        write_crate_licences()
        for kind in kinds:
            print(builders[kind](out))
    except (subprocess.CalledProcessError, FileNotFoundError) as failure:
        print(f"{failure}\ndocs/releasing.md says what must be installed.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
