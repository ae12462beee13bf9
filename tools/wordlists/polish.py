"""Polish: the SJP word list, and the base forms that are common in subtitles, as the analyser Morfeusz reads them."""

import importlib
import re
import sys
from collections import Counter, defaultdict
from typing import Any, NamedTuple

from tools.wordlists.offensive import inoffensive
from tools.wordlists.packages import MORFEUSZ, WPOLISH
from tools.wordlists.vocabulary import LONGEST_UNHEARD, SourceWords, lower_case, raw_subtitle_counts
from treegen.words.bundled import LENGTHS

MIN_COUNT = 150
"""Of a base form and its inflections together."""
MIN_OWN_COUNT = 20
BASE_FORM = re.compile(r"subst:(sg|pl:.*:pt)|adj:sg:nom.*m1.*:pos|inf:|adv(:pos)?$")
"""Morfeusz's tags for nouns (with those that have no singular), adjectives, infinitives and adverbs."""
UNUSUAL = re.compile(r"arch|daw|przest|rzad|gwar|reg|wulg|pogard|środ|niepopr|hist")
"""Its labels for archaic, rare, regional, coarse, slang and incorrect words."""


class Reading(NamedTuple):
    lemma: str
    tag: str
    is_usual: bool


def vocabulary() -> SourceWords:
    analyser = _morfeusz()
    words = lower_case(WPOLISH.text("usr/share/dict/polish").splitlines())
    counts = raw_subtitle_counts("pl")
    readings = {word: _readings(analyser, word) for word in words & counts.keys()}
    lemma_counts = _lemma_counts(readings, counts)
    likely = {
        word
        for word, found in readings.items()
        if counts[word] >= MIN_OWN_COUNT and lemma_counts[word] >= MIN_COUNT
        if any(lemma == word and is_usual and BASE_FORM.match(tag) for lemma, tag, is_usual in found)
    }
    lemmas = {reading.lemma for found in readings.values() for reading in found}
    short = {word for word in words if LENGTHS[0] <= len(word) <= LONGEST_UNHEARD}
    in_use = {word for word in short if any(r.lemma in lemmas or r.lemma == word for r in _readings(analyser, word))}
    return SourceWords(
        inoffensive("pl", likely), in_use | (lemmas & words) | {word for word, found in readings.items() if found}
    )


def _lemma_counts(readings: dict[str, list[Reading]], counts: Counter[str]) -> dict[str, float]:
    """A form of several words, or of a name, could owe its count to any of them. So it counts for little."""
    totals: dict[str, float] = defaultdict(float)
    for word, found in readings.items():
        lemmas = {reading.lemma for reading in found}
        for lemma in lemmas:
            totals[lemma] += counts[word] if len(lemmas) == 1 else min(counts[word], MIN_COUNT) / 10
    return totals


def _readings(analyser: Any, word: str) -> list[Reading]:
    """Each way to read the word, but as an abbreviation. Of a word with a particle (robił-em), the first part."""
    return [
        Reading(lemma.partition(":")[0], tag, not UNUSUAL.search(",".join(labels)))
        for start, _, (_, lemma, tag, _, labels) in analyser.analyse(word)
        if start == 0 and not tag.startswith(("brev", "romandig", "ign"))
    ]


def _morfeusz() -> Any:
    sys.path.append(str(MORFEUSZ.path("")))
    return importlib.import_module("morfeusz2").Morfeusz(generate=False)
