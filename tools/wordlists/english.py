"""English, from SCOWL, which files its words by spelling and by "size": the larger, the rarer."""

import re
from collections.abc import Iterable
from functools import cache

from tools.wordlists.packages import SCOWL
from tools.wordlists.vocabulary import SourceWords, commonness_in_subtitles, lower_case, subtitle_counts

LIKELY_SIZE = 35
DICTIONARY_SIZE = 80
LIKELY_SPELLINGS = ("english", "american")
"""Many games refuse British and variant spellings, such as mouldy. Few refuse American ones."""

COMMONNESS_BY_SIZE = {
    35: (22, 45, 90),
    40: (22, 36, 50),
    50: (20, 28, 36),
    60: (16, 24, 30),
    70: (8, 16, 23),
    80: (4, 10, 14),
    95: (2, 6, 10),
    None: (0, 4, 12),
}
"""For a word of up to each size: its least commonness, the most if it is a name too, and the most if it is not."""

STEM_ENDINGS = {
    r"(.{2,}[^s])s": [""],
    r"(.+(?:[sxzo]|[cs]h))es": [""],
    r"(.+)ie[sd]": ["y"],
    r"(.+)ves": ["f", "fe"],
    r"(.*[aeiouy].*)(?:ed|ings?)": ["", "e"],
    r"(.+([^aeiou]))\2(?:e[sd]|ings?)": [""],
    r"(.+c)k(?:ed|ing)": [""],
    r"(.+)ying": ["ie"],
    r"(.+[iu])ed": ["e"],
}
"""For each shape of an -s, -ed or -ing form, the endings that may turn its first group into its stem."""


def vocabulary() -> SourceWords:
    common = set().union(*(_words(spelling, LIKELY_SIZE) for spelling in LIKELY_SPELLINGS))
    stems = _words("*", 50)
    uninflected = {word for word in common if not possible_stems(word) & stems}
    return SourceWords(uninflected - _unheard_comparisons(common), _words("*", DICTIONARY_SIZE))


def commonness(words: Iterable[str]) -> dict[str, int]:
    """Subtitles lack bookish words, and count the name Perry as a drink. So a word's size bounds what they say."""
    heard, sizes = commonness_in_subtitles("en"), _sizes()

    def bounded(word: str) -> int:
        least, typical, most = COMMONNESS_BY_SIZE[sizes.get(word)]
        return min(max(heard.get(word, 0), least), typical if word in names() else most)

    return {word: bounded(word) for word in words}


@cache
def everyday_words() -> set[str]:
    """The words that most speakers know, with their inflections."""
    heard = commonness_in_subtitles("en")
    basic, wider = (set().union(*(_words(spelling, size) for spelling in LIKELY_SPELLINGS)) for size in (35, 50))
    known = {word for word in basic if heard.get(word, 0) >= 20}
    return known | {word for word in wider - names() if heard.get(word, 0) >= 26}


def plurals_and_past_forms() -> set[str]:
    """Those in -s and -ed. The stem of one is no rarer than the form, or chaos would be the plural of chao."""
    sizes = _sizes()
    return {
        word
        for word, size in sizes.items()
        if word.endswith(("s", "ed")) and any(sizes.get(stem, 100) <= max(size, 50) for stem in possible_stems(word))
    }


def possible_stems(word: str) -> set[str]:
    """The words of which `word` would be an -s, -ed or -ing form, were they words."""
    return {
        match[1] + ending
        for shape, endings in STEM_ENDINGS.items()
        if (match := re.fullmatch(shape, word))
        for ending in endings
    }


def _unheard_comparisons(words: set[str]) -> set[str]:
    """SCOWL gives most adjectives an -er and an -est, even ones that nobody says: "absurder", "woodenest"."""
    stems = {word.removesuffix("est") for word in words if word.endswith("est")}
    pairs = [(f"{stem}er", f"{stem}est") for stem in stems if f"{stem}er" in words]
    return {word for pair in pairs for word in pair} - subtitle_counts("en").keys()


@cache
def _sizes() -> dict[str, int]:
    return {word: size for size in sorted(filter(None, COMMONNESS_BY_SIZE), reverse=True) for word in _words("*", size)}


@cache
def names() -> set[str]:
    folder = SCOWL.path("usr/share/dict/scowl")
    files = [*folder.glob("*-upper.*"), *folder.glob("*-proper-names.*")]
    return {name.lower() for file in files if int(file.suffix[1:]) <= 70 for name in file.read_text("utf-8").split()}


def _words(spelling: str, max_size: int) -> set[str]:
    """Names, abbreviations and contractions are in other files than these."""
    files = SCOWL.path("usr/share/dict/scowl").glob(f"{spelling}-words.*")
    return lower_case(
        word for file in files if int(file.suffix[1:]) <= max_size for word in file.read_text("utf-8").split()
    )
