"""Dutch: the OpenTaal word list, and those of its words that are common in subtitles."""

from tools.wordlists.packages import WDUTCH
from tools.wordlists.vocabulary import SourceWords, lower_case, raw_subtitle_counts, subtitle_counts

MIN_COUNT = 250


def vocabulary() -> SourceWords:
    # Lines, not words: splitting a phrase such as "ad hoc" would make fragments.
    dictionary = lower_case(WDUTCH.text("usr/share/dict/dutch").splitlines())
    counts = subtitle_counts("nl")
    # pyspellchecker drops every word that starts with aa or has an accent.
    for word, count in raw_subtitle_counts("nl").items():
        if word.startswith("aa") or not word.isascii():
            counts[word] = count
    return SourceWords({word for word in dictionary if counts[word] >= MIN_COUNT}, dictionary)
