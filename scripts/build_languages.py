#!/usr/bin/env python3
"""Build the word lists in assets/words/languages from Unicode's CLDR.

choices.toml says which things are wanted. A language gets each thing for which it has a single word.
"""

import argparse
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "words" / "languages"
LENGTHS = range(3, 13)
FEWEST_WORDS = 300
# CLDR writes this where a language has the same name as the one that it inherits.
INHERITED = "↑↑↑"


def names_in(cldr: Path, language: str) -> dict[str, str]:
    """Return a language's names for the emoji, countries and time zones, by their codes."""
    names: dict[str, str] = {}
    for emoji in ElementTree.parse(cldr / "annotations" / f"{language}.xml").iter("annotation"):
        if emoji.get("type") == "tts":
            names[emoji.attrib["cp"]] = emoji.text or ""
    locale = ElementTree.parse(cldr / "main" / f"{language}.xml")
    for country in locale.iter("territory"):
        if "alt" not in country.attrib:
            names[country.attrib["type"]] = country.text or ""
    for zone in locale.iter("zone"):
        names[zone.attrib["type"]] = zone.findtext("exemplarCity", "")
    return {code: name for code, name in names.items() if name != INHERITED}


def letters_of(cldr: Path, language: str) -> str:
    """Return the letters that CLDR counts as a language's own, among some brackets and spaces."""
    locale = ElementTree.parse(cldr / "main" / f"{language}.xml")
    return locale.findtext("characters/exemplarCharacters", "")


def is_playable(word: str, letters: str) -> bool:
    """Say whether a name is one word of a fair length, in the language's own letters."""
    is_abbreviation = any(letter.isupper() for letter in word[1:])
    # Python gives the small form of a Turkish İ a dot too many.
    is_native = all(letter in letters for letter in word.replace("İ", "i").lower())
    return word.isalpha() and len(word) in LENGTHS and is_native and not is_abbreviation


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cldr", nargs="?", type=Path, default=Path("/usr/share/unicode/cldr/common"))
    cldr: Path = parser.parse_args().cldr
    choices = tomllib.loads((FOLDER / "choices.toml").read_text(encoding="utf-8"))
    code_of = {name: code for code, name in names_in(cldr, "en").items()}

    for language, headings in choices["categories"].items():
        names = names_in(cldr, language)
        letters = letters_of(cldr, language)
        # A word is used only once.
        taken = set(choices["unwanted"].get(language, "").lower().split())
        lines = []
        count = 0
        for (category, things), heading in zip(choices["things"].items(), headings.split(), strict=True):
            entries = []
            for thing in things:
                name, _, plainer = thing.partition("=")
                is_city = "/" in name
                meaning = plainer or name.split("/")[-1]
                word = names.get(name if is_city else code_of[name], "")
                # Some languages have a single word for a job only where it is a man's or a woman's.
                if not word.isalpha() and f"man {name}" in code_of:
                    word = names.get(code_of[f"man {name}"], "")
                gives_itself_away = word.lower()[:-1] in heading.lower()
                if is_playable(word, letters) and word.lower() not in taken and not gives_itself_away:
                    taken.add(word.lower())
                    entries.append(f"{word}={meaning}")
            count += len(entries)
            lines.append(f"{category}={heading}: {', '.join(entries)}\n")
        if count < FEWEST_WORDS:
            sys.exit(f"{language} has only {count} words; add things to choices.toml")
        (FOLDER / f"{language}.txt").write_text("".join(lines), encoding="utf-8", newline="\n")
        print(language, count)
    return 0


if __name__ == "__main__":
    sys.exit(main())
