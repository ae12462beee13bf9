"""Check the expansion of Hunspell dictionaries against the verdicts of the `hunspell` program.

    python -m tools.check_hunspell                    # the Debian dictionaries of PACKAGES, at five letters
    python -m tools.check_hunspell pl_PL --length 8

A *wrong* word is a form that Hunspell rejects. To find *missed* words, Hunspell is asked about the headwords, and
about near misses of our forms. It is given the dictionary without its rules for compounds, which we do not follow.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from treegen.words.hunspell import Dictionary, affix_file_of
from treegen.words.languages import language_codes, load_language
from treegen.words.spelling import fold, is_word

FOLDER = Path("/usr/share/hunspell")
PACKAGES = {
    "cs_CZ": "hunspell-cs",
    "da_DK": "hunspell-da",
    "de_DE": "hunspell-de-de",
    "el_GR": "hunspell-el",
    "en_US": "hunspell-en-us",
    "es_ES": "hunspell-es",
    "eu": "hunspell-eu",
    "fr": "hunspell-fr-comprehensive",
    "he_IL": "hunspell-he",
    "hu_HU": "hunspell-hu",
    "it_IT": "hunspell-it",
    "ko": "hunspell-ko",
    "nl": "hunspell-nl",
    "pl_PL": "hunspell-pl",
    "pt_BR": "hunspell-pt-br",
    "ro_RO": "hunspell-ro",
    "ru_RU": "hunspell-ru",
    "sv_SE": "hunspell-sv",
    "tr_TR": "hunspell-tr",
    "uk_UA": "hunspell-uk",
}
KNOWN_WRONG = {"Elako"}
"""A form of the Basque name El. Hunspell takes it for a form of ELA, whose capitals are fixed."""
_COMPOUND_RULES = re.compile(rb"^(?:COMPOUND(?:FLAG|BEGIN|MIDDLE|END|FIRST|LAST|RULE)|BREAK)\b.*$", re.MULTILINE)


class Verdicts(NamedTuple):
    forms: int
    seconds: float
    wrong: set[str]
    near_misses: int
    missed: set[str]


def check(path: Path, length: int, near_misses: int = 50_000) -> Verdicts:
    code = path.stem[:2]
    folding = load_language(code).folding if code in language_codes() else {}
    start = time.perf_counter()
    dictionary = Dictionary(path, range(length, length + 1), folding)
    forms = {form for _, forms in dictionary.forms_by_entry() for form in forms}
    seconds = time.perf_counter() - start
    short_entries = (entry for entry in dictionary.entries if len(entry.headword) <= length + 2)
    headwords = [dictionary.aff.as_written(entry.headword) for entry in short_entries]
    others = {
        word
        for word in _near_misses(sorted(forms), headwords, near_misses) - forms
        if is_word(word) and word == word.lower() and len(fold(word, folding)) == length
    }
    accepted = accepted_by_hunspell(path, forms | others)
    return Verdicts(len(forms), seconds, forms - accepted, len(others), others & accepted)


def accepted_by_hunspell(path: Path, words: Iterable[str]) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "plain.dic").symlink_to(path.resolve())
        Path(folder, "plain.aff").write_bytes(_COMPOUND_RULES.sub(b"", affix_file_of(path).read_bytes()))
        command = ["hunspell", "-i", "utf-8", "-d", f"{folder}/plain", "-G"]
        environment = {"LC_ALL": "C.UTF-8", "PATH": "/usr/bin:/usr/local/bin", "HOME": folder}
        text = "".join(f"{word}\n" for word in words).encode()
        result = subprocess.run(command, input=text, capture_output=True, check=True, env=environment)
    return set(result.stdout.decode(errors="replace").split())


def _near_misses(forms: list[str], headwords: list[str], count: int) -> set[str]:
    """The start of a form or a headword, joined to the end of a form."""
    chance = random.Random(0)
    words = set(headwords)
    for _ in range(count if forms else 0):
        start, end = chance.choice(chance.choice([forms, forms, headwords])), chance.choice(forms)
        cut = chance.randrange(len(end))
        words.add(start[:cut] + end[cut:])
    return words


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", default=list(PACKAGES), help=f"dictionaries in {FOLDER}")
    parser.add_argument("--length", type=int, default=5)
    options = parser.parse_args()
    if absent := [PACKAGES.get(name, name) for name in options.names if not (FOLDER / f"{name}.dic").exists()]:
        parser.error(f"first run: sudo apt-get install hunspell {' '.join(absent)}")
    differences = 0
    for name in options.names:
        found = check(FOLDER / f"{name}.dic", options.length)
        differences += len(found.wrong - KNOWN_WRONG) + len(found.missed)
        print(
            f"{name}: {found.forms:,} forms in {found.seconds:.1f} s, "
            f"{len(found.wrong)} wrong {sorted(found.wrong)[:8]}; "
            f"{len(found.missed)} missed of {found.near_misses:,} others {sorted(found.missed)[:8]}",
            flush=True,
        )
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
