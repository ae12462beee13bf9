"""Spanish: the forms of a Hunspell dictionary, and the headwords that are common in subtitles."""

from tools.wordlists.packages import HUNSPELL_ES, WSPANISH
from tools.wordlists.vocabulary import SourceWords, lower_case, subtitle_counts

MIN_COUNT = 200


def vocabulary() -> SourceWords:
    speller = HUNSPELL_ES.hunspell("es_ES")
    forms = lower_case(form for entry in speller.entries for form in speller.forms(entry))
    headwords = lower_case(WSPANISH.text("usr/share/dict/spanish").split())
    counts = subtitle_counts("es")
    # A little-known headword may owe its count to a verb form or a name, so both dictionaries must list it.
    shared_headwords = headwords & {entry.headword for entry in speller.entries}
    return SourceWords({word for word in shared_headwords if counts[word] >= MIN_COUNT}, forms | headwords)
