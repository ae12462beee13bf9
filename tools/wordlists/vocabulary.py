"""From a language's words, as its sources spell them, to the lists that are bundled."""

import gzip
import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tools.wordlists.packages import PYSPELLCHECKER
from treegen.words.bundled import LENGTHS
from treegen.words.languages import load_language
from treegen.words.spelling import fold, is_word

LABELS = Path(__file__).parent / "labels"
FILLER_COUNT = 50
"""What pyspellchecker gives a word that it added without having counted it."""


class Vocabulary(NamedTuple):
    everyday: set[str]
    dictionary: set[str]


def lower_case(words: Iterable[str]) -> set[str]:
    """Leave out whatever has a capital: names, and most abbreviations."""
    return {word for word in words if word.islower()}


def subtitle_counts(code: str) -> Counter[str]:
    """How often each word occurs in film subtitles. Names are counted too, in lower case."""
    archive = PYSPELLCHECKER.path(f"spellchecker/resources/{code}.json.gz")
    counts = json.loads(gzip.decompress(archive.read_bytes()))
    return Counter({word: count for word, count in counts.items() if count > FILLER_COUNT})


def labelled(code: str, label: str) -> set[str]:
    """The folded words of labels/CODE/LABEL.txt, if there is such a file."""
    path = LABELS / code / f"{label}.txt"
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return {word for line in lines for word in line.partition("#")[0].split()}


def game_lists(code: str, vocabulary: Vocabulary) -> dict[str, set[str]]:
    """The answers and the guesses of each length, by the name of their file."""
    folding = load_language(code).folding
    everyday, dictionary = (set(filter(is_word, (fold(word, folding) for word in words))) for words in vocabulary)
    guesses = (everyday | dictionary) - labelled(code, "not-words")
    answers = (guesses & (everyday | labelled(code, "also-answers"))) - labelled(code, "not-answers")
    return {
        f"{kind}-{length}": {word for word in words if len(word) == length}
        for kind, words in (("answers", answers), ("guesses", guesses))
        for length in LENGTHS
    }
