"""The word lists that ship with treegen: folded, sorted by code point, without repeats.

Every list of guesses includes its answers. `python -m tools.wordlists` writes the files.
"""

import gzip
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from treegen.words.languages import DATA, language_codes

LENGTHS = range(4, 12)


class WordLists(NamedTuple):
    """Folded, and sorted by code point. The guesses include the likely words."""

    likely: list[str]
    guesses: list[str]
    commonness: dict[str, int]
    """Of the guesses: see commonness.py."""


def wordle_list(name: str) -> list[str]:
    """One of original-answers, original-guesses, nyt-guesses and nyt-everyday."""
    return read_list(list_path("wordle", name))


def wordle_commonness() -> dict[str, int]:
    return _commonness(wordle_list("nyt-guesses"), list_path("wordle", "nyt-commonness"))


def bundled_languages() -> list[str]:
    """The codes of the languages that have word lists, and not only a folding."""
    return [code for code in language_codes() if list_path(code, f"answers-{LENGTHS[0]}").exists()]


def language_lists(code: str, length: int) -> WordLists:
    """A language that was bundled from two files of words has no commonness."""
    guesses, path = language_guesses(code, length), list_path(code, f"commonness-{length}")
    return WordLists(language_answers(code, length), guesses, _commonness(guesses, path) if path.exists() else {})


def language_answers(code: str, length: int) -> list[str]:
    """The language's likely words."""
    return read_list(list_path(code, f"answers-{length}"))


def language_guesses(code: str, length: int) -> list[str]:
    """Every word of the language's dictionary, inflected forms too."""
    return read_list(list_path(code, f"guesses-{length}"))


def earlier_guesses(code: str, length: int) -> Iterator[list[str]]:
    """The guesses of earlier releases, for the trees that were built with them."""
    for path in change_lists(code):
        if changes := {word for word in read_list(path) if len(word) == length}:
            yield sorted(changes.symmetric_difference(language_guesses(code, length)))


def change_lists(code: str) -> list[Path]:
    """A file for each release whose guesses were different: the words that were added or removed since."""
    return sorted((DATA / code).glob("changes-since-*.txt.gz"))


def list_path(folder: str, name: str) -> Path:
    return DATA / folder / f"{name}.txt.gz"


def read_list(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().split()


def _commonness(guesses: list[str], path: Path) -> dict[str, int]:
    """The file has a number for each guess, in the same order."""
    return {word: int(number) for word, number in zip(guesses, read_list(path), strict=True) if number != "0"}
