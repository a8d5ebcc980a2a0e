#!/usr/bin/env python3
"""Build assets/words/accepted.txt: SCOWL's words plus the answers, minus the blocklist.

The daily challenge's par depends on the dictionary, so no word that is in it is taken out.
"""

import argparse
import codecs
import re
import sys
from pathlib import Path

WORDS = Path(__file__).resolve().parent.parent / "assets" / "words"
DIALECTS = ("english", "american", "british")
SCOWL_LEVELS = (10, 20, 35, 40, 50, 55, 60)
CATEGORIES = (
    "animals birds body cities clothes countries food fruit "
    "home jobs music nature plants science sports transport"
).split()
LEVELS = ("easy", "medium", "hard")


def read_scowl(folder: Path) -> set[str]:
    """Return SCOWL's words that are two or more letters a-z."""
    words: set[str] = set()
    for dialect in DIALECTS:
        for level in SCOWL_LEVELS:
            text = (folder / f"{dialect}-words.{level}").read_text(encoding="latin-1")
            words.update(re.findall(r"^[a-z]{2,}$", text, re.MULTILINE))
    return words


def read_blocklist(path: Path) -> set[str]:
    """Return the blocked words, decoded from ROT13."""
    return set(codecs.decode(path.read_text(encoding="utf-8"), "rot13").split())


def read_answers(path: Path, blocked: set[str]) -> set[str]:
    """Return the answers; raise ValueError if one is malformed, blocked or repeated."""
    seen: dict[str, int] = {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("#"):
            continue
        where = f"{path.name}:{number}"
        fields = line.split(" ")
        if len(fields) < 3 or "" in fields:
            raise ValueError(f"{where}: expected 'category level word ...' with single spaces")
        category, level, *words = fields
        if category not in CATEGORIES:
            raise ValueError(f"{where}: unknown category {category!r}")
        if level not in LEVELS:
            raise ValueError(f"{where}: level {level!r} is not easy, medium or hard")
        for word in (starred.removesuffix("*") for starred in words):
            if not re.fullmatch(r"[a-z]{4,12}", word):
                raise ValueError(f"{where}: {word!r} is not 4 to 12 letters a-z")
            if word in blocked:
                raise ValueError(f"{where}: {word!r} is on the blocklist")
            if word in seen:
                raise ValueError(f"{where}: {word!r} is already on line {seen[word]}")
            seen[word] = number
    return set(seen)


def main() -> None:
    """Check the answers, then write accepted.txt."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "scowl",
        nargs="?",
        type=Path,
        default=Path("/usr/share/dict/scowl"),
        help="the folder of SCOWL's lists (default: %(default)s)",
    )
    scowl: Path = parser.parse_args().scowl
    output = WORDS / "accepted.txt"
    try:
        blocked = read_blocklist(WORDS / "blocklist.txt")
        answers = read_answers(WORDS / "answers.txt", blocked)
        accepted = set(output.read_text(encoding="ascii").split())
        words = sorted((read_scowl(scowl) | answers | accepted) - blocked, key=lambda w: (len(w), w))
        output.write_text("\n".join(words) + "\n", encoding="ascii", newline="\n")
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
    print(f"Wrote {len(words):,} words to {output}")


if __name__ == "__main__":
    main()
