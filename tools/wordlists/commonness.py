"""How common the guesses are. Subtitles are counted in lower case, so a rare word may owe its count to a name."""

import re
from collections.abc import Collection, Container
from statistics import median

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from tools.wordlists import english, russian
from tools.wordlists.vocabulary import commonness_in_subtitles, labelled, raw_subtitle_counts
from treegen.words.bundled import LENGTHS
from treegen.words.languages import load_language
from treegen.words.spelling import fold

IN_LATIN_LETTERS = ("de", "en", "es", "fr", "it", "nl", "pl", "pt")
INFLECTION_DISCOUNT = 6
"""Sites pick inflected forms less often, and some refuse them."""
DOUBTFUL = 18
"""The most for a word whose count is not its own. It is too little for a row on a card."""
MARGIN = 5
"""A word of the language is at least three times as common in its subtitles as in those of other languages."""
NAME_MARGIN = 10
"""A word that is a name too must be ten times as common."""
POLISH_CASE = re.compile("(a|u|owi|i?em|ie)$")
"""Polish declines foreign names too: kenta is a form of Kent."""


def commonness(code: str, words: Collection[str], likely: Container[str]) -> dict[str, int]:
    if code == "en":
        known = english.commonness(words)
    elif code == "ru":
        known = russian.commonness(words, likely)
    else:
        known = _in_subtitles(code, words, likely)
    return known | {word: min(known[word], DOUBTFUL) for word in labelled(code, "not-common")}


def _in_subtitles(code: str, words: Collection[str], likely: Container[str]) -> dict[str, int]:
    heard, folding = commonness_in_subtitles(code), load_language(code).folding
    lemmas = DefaultDictionaryFactory().get_dictionary(code)
    bases = {fold(base, folding) for base in set(lemmas.values()) if base.islower() or code == "de"}
    # Of the spellings that fold alike, the commonest comes last and wins.
    spellings = {fold(form, folding): form for form, _ in reversed(raw_subtitle_counts(code).most_common())}
    trusted = labelled(code, "also-common")

    def is_borrowed(word: str) -> bool:
        if word in likely or word in trusted or word not in heard:
            return False
        if word in bases and _is_loan(word, heard[word]):
            return False
        is_name = word in english.names() or (code != "de" and spellings[word].title() in lemmas)
        return heard[word] <= _elsewhere(code, word) + (NAME_MARGIN if is_name else MARGIN)

    def measure(word: str) -> int:
        if word in bases:
            return min(heard[word], DOUBTFUL) if is_borrowed(word) else heard[word]
        form = spellings[word]
        base = fold(lemmas.get(form) or lemmas.get(form.title(), form), folding)
        value = max(heard[word] - INFLECTION_DISCOUNT, 1)
        if word in likely or word in trusted:
            return value
        stem = POLISH_CASE.sub("", word) if code == "pl" and base not in likely else base
        # A shorter stem is in no list, so nothing says whether it is an everyday word.
        if len(stem) in LENGTHS and stem in english.names() and is_borrowed(stem):
            return min(value, DOUBTFUL)
        if is_borrowed(word):  # Its base form may vouch for it, as peso does for pesos.
            is_native = base in likely or heard.get(base, 0) > _elsewhere(code, base) + MARGIN
            return min(value, max(heard.get(base, 0) - 2 * INFLECTION_DISCOUNT if is_native else 0, DOUBTFUL))
        return value

    return {word: measure(word) if word in heard else 0 for word in words}


def _elsewhere(code: str, word: str) -> float:
    """The median, so that a word which a few related languages share does not look like a name."""
    return median(commonness_in_subtitles(other).get(word, 0) for other in IN_LATIN_LETTERS if other != code)


def _is_loan(word: str, value: int) -> bool:
    """A loan such as pizza is about as common as in English. A word of English titles and songs is far less so."""
    is_english = word in english.everyday_words() and word not in english.names()
    return is_english and commonness_in_subtitles("en")[word] <= value + MARGIN
