"""Russian: the forms of Lebedev's dictionary, and those of its nouns that are common in subtitles or news.

By tradition, Russian word games take only nouns, in the nominative. So no other word is likely.
"""

import gzip
import struct
import tarfile
from collections import Counter
from collections.abc import Container, Iterable

from tools.wordlists.packages import HUNSPELL_RU, NATASHA
from tools.wordlists.vocabulary import SourceWords, commonness_in_subtitles, lower_case, subtitle_counts
from treegen.words.languages import load_language
from treegen.words.spelling import fold

MIN_NEWS_COUNT = 300
"""Out of 1.2 billion words."""
UNHEARD_NOUN = 22
NOUN_FLAGS = set("FGHIJKNO")
"""The flags that decline a noun. Nouns that never decline have none; the labels restore them."""


def vocabulary() -> SourceWords:
    speller = HUNSPELL_RU.hunspell("ru_RU")
    readings = Counter(form for entry in speller.entries for form in speller.forms(entry))
    nouns = _nouns()
    # The news is full of names, and a word that is also a name or another word's form may be rare as itself.
    names = _names("first", "last")
    unambiguous = {word for word in nouns if readings[word] == 1 and word.title() not in readings} - names
    likely = (nouns & subtitle_counts("ru").keys()) | (unambiguous & _common_in_news())
    return SourceWords(lower_case(likely), lower_case(readings))


def commonness(words: Iterable[str], likely: Container[str]) -> dict[str, int]:
    """A noun comes before all but the commonest of the other words, even if subtitles lack it."""
    folding, heard = load_language("ru").folding, commonness_in_subtitles("ru")
    nouns = {fold(noun, folding) for noun in lower_case(_nouns())}
    capitalised = {entry.headword for entry in HUNSPELL_RU.hunspell("ru_RU").entries if entry.headword.istitle()}
    # A rare noun that is a name owes its count to that. Surnames prove nothing: most nouns are one.
    names = nouns & {fold(name, folding) for name in capitalised | _names("first")}
    counted = {word: 0 if word in names and word not in likely else heard.get(word, 0) for word in words}
    return {
        word: max(value, UNHEARD_NOUN + value // 5) if word in nouns else value // 3 for word, value in counted.items()
    }


def _nouns() -> set[str]:
    return {entry.headword for entry in HUNSPELL_RU.hunspell("ru_RU").entries if entry.flags & NOUN_FLAGS}


def _names(*kinds: str) -> set[str]:
    return {name for kind in kinds for name in NATASHA.text(f"natasha/data/dict/{kind}.txt").split()}


def _common_in_news() -> set[str]:
    """Navec's vocabulary holds the number of words, a count for each, and then the words, one a line."""
    with tarfile.open(NATASHA.path("natasha/data/emb/navec_news_v1_1B_250K_300d_100q.tar")) as archive:
        member = archive.extractfile("vocab.bin")
        assert member is not None
        content = gzip.decompress(member.read())
    [size] = struct.unpack_from("<I", content)
    counts = struct.unpack_from(f"<{size}I", content, offset=4)
    words = content[4 + 4 * size :].decode().split("\n")
    return {word for word, count in zip(words, counts, strict=True) if count >= MIN_NEWS_COUNT}
