"""Portuguese: a European and a Brazilian dictionary, and the headwords of both that are common in subtitles."""

import re

from tools.wordlists.packages import HUNSPELL_PT, HUNSPELL_PT_BR, WPORTUGUESE
from tools.wordlists.vocabulary import LONGEST_UNHEARD, SourceWords, lower_case, raw_subtitle_counts, subtitle_counts
from treegen.words.bundled import LENGTHS

MIN_COUNT = 100
ENGLISH_RATIO = 4
"""A word is not a name or English if it is this many times as common in Portuguese subtitles as in English ones."""
NOT_A_WORD = re.compile(r"ABR=1|CAT=pref")
"""Natura's tags for abbreviations and prefixes."""
NOT_AN_ANSWER = re.compile(r"\$|CAT=in\b|ORIG=")
"""Its tags for irregular forms of another headword, interjections and foreign words."""


def vocabulary() -> SourceWords:
    entries = HUNSPELL_PT.hunspell("pt_PT").entries
    words = [entry for entry in entries if not NOT_A_WORD.search(entry.tags)]
    not_words = {entry.headword for entry in entries} - {entry.headword for entry in words}
    european = lower_case(WPORTUGUESE.text("usr/share/dict/portuguese").split()) - not_words
    headwords = {entry.headword for entry in words if not NOT_AN_ANSWER.search(entry.tags)}
    counts = subtitle_counts("pt")
    brazilian, in_use = _brazilian_words()
    likely = {word for word in headwords & european & brazilian if counts[word] >= MIN_COUNT}
    names = {entry.headword.lower() for entry in entries if entry.headword.istitle()}
    return SourceWords(likely, european | (in_use - not_words - names))


def _brazilian_words() -> tuple[set[str], set[str]]:
    """The words of VERO that subtitles have, and the words that are truly in use.

    Most of its 300,000 entries are very rare, and subtitles have many of them only as a name or as an English word.
    """
    vero = HUNSPELL_PT_BR.hunspell("pt_BR", range(1, LENGTHS[-1] + 1))
    counts, english = raw_subtitle_counts("pt"), raw_subtitle_counts("en")
    scale = counts.total() / english.total()
    native = {word for word, count in counts.items() if count > ENGLISH_RATIO * scale * english[word]}
    heard: set[str] = set()
    in_use: set[str] = set()
    for entry in vero.entries:
        forms = vero.forms(entry)
        heard |= forms & counts.keys()
        if entry.headword in native and counts[entry.headword] >= MIN_COUNT:
            in_use |= {form for form in forms if len(form) <= LONGEST_UNHEARD}
        elif entry.headword in native:
            in_use |= forms & counts.keys()
    return lower_case(heard), lower_case(in_use | (heard & native))
