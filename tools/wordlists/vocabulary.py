"""From a language's words, as its sources spell them, to the lists that are bundled."""

import gzip
import json
from collections import Counter
from collections.abc import Container, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tools.wordlists.packages import HUNSPELL_EL, PYSPELLCHECKER, WORDSTATS
from treegen.words.bundled import LENGTHS
from treegen.words.commonness import commonness_of
from treegen.words.languages import load_language
from treegen.words.spelling import fold, is_word

LABELS = Path(__file__).parent / "labels"
FILLER_COUNT = 50
"""What pyspellchecker gives a word that it added without having counted it."""
LONGEST_UNHEARD = 7
"""Longer Polish and Brazilian inflections are kept only if subtitles have them. All of them would take megabytes."""

Inflections = dict[str, set[str]]
"""The forms of each base form."""


class SourceWords(NamedTuple):
    """A language's words, as its sources spell them."""

    likely: set[str]
    dictionary: set[str]


def lower_case(words: Iterable[str]) -> set[str]:
    """Leave out whatever has a capital: names, and most abbreviations."""
    return {word for word in words if word.islower()}


def subtitle_counts(code: str) -> Counter[str]:
    """How often each word occurs in film subtitles. Names are counted too, in lower case."""
    archive = PYSPELLCHECKER.path(f"spellchecker/resources/{code}.json.gz")
    counts = json.loads(gzip.decompress(archive.read_bytes()))
    return Counter({word: count for word, count in counts.items() if count > FILLER_COUNT})


def raw_subtitle_counts(code: str) -> Counter[str]:
    """The same from FrequencyWords, which no dictionary has filtered. It has every word that was counted ten times."""
    lines = WORDSTATS.text(f"wordstats/language_data/hermitdave/2018/{code}/{code}_full.txt").splitlines()
    return Counter({word: int(count) for word, count in (line.rsplit(" ", 1) for line in lines)})


@cache
def commonness_in_subtitles(code: str) -> dict[str, int]:
    """By folded word."""
    counts, folding, folded = raw_subtitle_counts(code), load_language(code).folding, Counter[str]()
    for word, count in counts.items():
        folded[fold(word, folding)] += count
    text_size = counts.total()
    return {word: commonness_of(count / text_size) for word, count in folded.items()}


def greek_spellings() -> set[str]:
    """For the `languages` extra, whose spelling checkers lack Greek. Longer words would take a further megabyte."""
    by_entry = HUNSPELL_EL.hunspell("el_GR", range(LENGTHS[0], 9)).forms_by_entry()
    folding = load_language("el").folding
    return {fold(form, folding) for _, forms in by_entry for form in forms if form.islower()}


def forms_in(table: object) -> set[str]:
    """The words in a JSON table of inflections, however it is nested."""
    if isinstance(table, dict):
        table = list(table.values())
    if isinstance(table, list):
        return {form for cell in table for form in forms_in(cell)}
    return {table} if isinstance(table, str) else set()


def forms_in_use(inflections: Inflections, heard: Container[str]) -> set[str]:
    """The words of which some form was heard, with their inflections."""
    paradigms = ({base, *forms} for base, forms in inflections.items())
    return {form for forms in paradigms if any(form in heard for form in forms) for form in forms}


def labelled(code: str, label: str) -> set[str]:
    """The folded words of labels/CODE/LABEL.txt, if there is such a file."""
    path = LABELS / code / f"{label}.txt"
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return {word for line in lines for word in line.partition("#")[0].split()}


def game_lists(code: str, vocabulary: SourceWords) -> dict[str, set[str]]:
    """The answers and the guesses of each length, by the name of their file."""
    language = load_language(code)
    folding = language.folding
    likely, dictionary = (set(filter(is_word, (fold(word, folding) for word in words))) for words in vocabulary)
    guesses = (likely | dictionary | labelled(code, "also-words")) - labelled(code, "not-words")
    if language.alphabet:
        guesses = set(filter(set(language.alphabet).issuperset, guesses))
    answers = (guesses & (likely | labelled(code, "also-answers"))) - labelled(code, "not-answers")
    return {
        f"{kind}-{length}": {word for word in words if language.tiling.length(word) == length}
        for kind, words in (("answers", answers), ("guesses", guesses))
        for length in LENGTHS
    }
