"""A bundled language's offensive words, spelled out from labels/CODE/offensive.toml: see treegen/words/offensive.py."""

from collections.abc import Iterable

from tools.wordlists.vocabulary import LABELS
from treegen.words.languages import load_language
from treegen.words.offensive import matching, read_labels
from treegen.words.spelling import fold


def offensive(code: str, dictionary: Iterable[str]) -> set[str]:
    """The dictionary's words that the labels match, and those that they spell in full: a user's list may hold them."""
    labels = read_labels(LABELS / code / "offensive.toml")
    entries = f"{labels.get('slurs', '')} {labels.get('obscenities', '')}".split()
    singulars_and_plurals = {entry.replace("s?", ending) for entry in entries for ending in ("", "s")}
    in_full = {word for word in singulars_and_plurals if word.isalpha() and word.islower()}
    return matching(labels, {}, in_full.union(dictionary))


def inoffensive(code: str, words: set[str]) -> set[str]:
    """The words, in their own spelling, that are neither obscenities nor slurs."""
    folding = load_language(code).folding
    unwanted = offensive(code, {fold(word, folding) for word in words})
    return {word for word in words if fold(word, folding) not in unwanted}
