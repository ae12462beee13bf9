"""What a cell of a word list may be other than a word: a heading, a date, a puzzle number or a note."""

import logging
import re
from functools import cache
from itertools import islice

from treegen.common.files import FilePath
from treegen.common.messages import counted, first_few, quote
from treegen.words.spelling import fold

log = logging.getLogger(__name__)

# In order of preference, for a header that has several.
WORD_NAMES = (
    *("word", "words", "answer", "answers", "solution", "solutions", "guess", "guesses", "equation"),
    *("mot", "mots", "palabra", "palabras", "palavra", "palavras", "parola", "parole", "woord", "woorden"),
    *("wort", "wörter", "слово", "слова", "kelime", "λέξη", "מילה", "단어", "ortho", "term", "lemma"),
)
TOTAL_NAMES = ("total", "totals", "sum", "totaal", "totale", "summe", "итого", "всего")
NOTE_NAMES = ("meta", "metadata", "info", "settings", "config", "options")
"""The keys of JSON objects that describe a list, and hold none of it."""
_LIST_NAMES = (*WORD_NAMES, "data", "list", "wordlist", "dictionary", "items", "entries", "result", "results")

_COUNT = (
    r"(?:count|weight|occurr?ence|use|prior|prob|peso|poid|fr[eé]q|fr[eé]qu[eê]n(?:cy|cie|ce|cia|z|za|tie)|frecuencia"
    r"|probabilit(?:y|ie|é|à)|probabili?dade?|gewicht|anzahl|häufigkeit|частота|частотность)s?"
)
# This meets a name without its spaces, since people also write "wordcount".
_WEIGHT = re.compile(
    rf"(?:#|no|num|number|nombre|d|of|word|total|raw|relative|usage)*{_COUNT}"
    r"(?:count|ppm|per(?:million|\d+\w?|cent|billion|thousand))*|n"
)
_RANK = r"(?:rank(?:s|ed|ing)?|rang|rango|ранг)"
_NO_WEIGHT = re.compile(
    r"(?:.* )?(?:#|id|index|no|nr|num|number|day|date|year|puzzle|len|length|letter|vowel|syllable)s?(?: count)?"
    rf"|(?:.* |word|{_COUNT})?{_RANK}(?: .*)?|wordle|serial|timestamp|datum|fecha|days since .*"
)

DATE = re.compile(r"\d+(?P<mark>[-./])\d\d?(?P=mark)\d+")

_DAY, _MONTH, _YEAR = r"(?:[0-2]\d|3[01])", r"(?:0\d|1[0-2])", r"(?:19|20)\d\d"
DATE_AS_NUMBER = re.compile(
    rf"{_YEAR}{_MONTH}{_DAY}(?:\d{{4}}|\d{{6}})?|(?:{_DAY}{_MONTH}|{_MONTH}{_DAY}){_YEAR}|1[5-9]\d{{8}}(?:\d{{3}})?"
)
"""Such as 20210619, 19062021, or Unix time in seconds or milliseconds."""
PERHAPS_DATE = re.compile(rf"20[23]\d|4[4-9]\d{{3}}|[23]\d{_MONTH}{_DAY}|(?:{_DAY}{_MONTH}|{_MONTH}{_DAY})[23]\d")
"""A recent year, a spreadsheet's count of days, or a date in six digits."""

# In other languages, a column of months shows only by its repeats.
_MONTHS = """january february march april may june july august september october november december
    januar februar märz mai juni juli oktober dezember
    janvier février mars avril juin juillet août septembre octobre novembre décembre
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
    января февраля марта апреля мая июня июля августа сентября октября ноября декабря"""
_WEEKDAYS = """monday tuesday wednesday thursday friday saturday sunday
    lundi mardi mercredi jeudi vendredi samedi dimanche lunes martes miércoles jueves viernes sábado domingo
    montag dienstag mittwoch donnerstag freitag samstag sonntag"""
_NUMBERED = re.compile(r"^((?:Wordle )?)# ?(?=\d)", re.MULTILINE)
_SAMPLE_SIZE = 200

LETTER = r"[^\s\d!-@\[-`{-~†‡–—]"
"""Roughly. Unlike \\w, it takes in the marks that some scripts write vowels with."""
_DECORATIONS = "*_†‡(["


# Headings: the names of columns, and the keys of JSON objects.


def tidy(name: str) -> str:
    """Such as "frequency ppm" for "Frequency (ppm)", or "freq rank" for "FreqRank"."""
    return " ".join(re.findall(r"[^\W_]+|#", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name), {})))


def names_weights(name: str) -> bool:
    return bool(_WEIGHT.fullmatch(tidy(name).replace(" ", "")))


def names_no_weights(name: str) -> bool:
    return bool(_NO_WEIGHT.fullmatch(tidy(name))) and not names_weights(name)


def names_numbers(name: str) -> bool:
    return names_weights(name) or names_no_weights(name)


def mentions_ranks(title: str) -> bool:
    return not {"rank", "ranks", "ranking", "rang", "order", "position"}.isdisjoint(tidy(title).split())


def names_a_list(key: str) -> bool:
    """Such as "data", "validWords" or "counts"."""
    return any(part in _LIST_NAMES for part in tidy(key).split()) or names_weights(key)


# The dates and puzzle numbers that stand beside past answers. They are no words, no weights and no comments.


def keep_numbered_lines(path: FilePath, text: str) -> str:
    """Keep lines such as "#985 FORTY" from being comments, if they make up the list."""
    lines = re.findall(r"^(?!#(?! ?\d)|//).*\S", text, re.MULTILINE)
    numbered = list(filter(_NUMBERED.match, lines))
    tight = [line for line in numbered if re.match(r"#\d", line)]
    are_remarks = not tight and len(numbered) < 3  # Such as "# 5 letter words".
    are_struck_out = any(re.match(r"\d+[\t,;.]", line) for line in lines)  # Such as "#2,rebut" under "1,cigar".
    if 2 * len(numbered) > len(lines) and not (are_remarks or are_struck_out):
        return _NUMBERED.sub(r"\1 #", text)
    if tight:
        log.warning("%s: skipped %s (%s).", path, counted(len(tight), "comment"), first_few(tight, quote))
    return text


def join_dates(text: str) -> str:
    """In a list of dated words, write each date like a puzzle's number: "#March_1_2024" is one cell, and no weight."""
    lines = [line[0] for line in islice(re.finditer(r"^.*\d.*", text[:100_000], re.MULTILINE), _SAMPLE_SIZE)]
    for in_capitals in (False, True) if lines else ():  # MARCH is the answer, unless all the months look so.
        date = _date_pattern(in_capitals)
        rests = [date.subn("", line[:1000]) for line in lines]
        if 2 * sum(count > 0 and any(map(str.isalpha, rest)) for rest, count in rests) > len(lines):
            return date.sub(_joined, text)
    return text


def with_dates_apart(text: str) -> str:
    """For a message: "March 1 2024" where `join_dates` wrote "#March_1_2024"."""
    return re.sub(r"(?<!\w)#(?!\d+\b)(\w+)", lambda date: date[1].replace("_", " "), text).strip()


def _joined(date: re.Match[str]) -> str:
    """The weekday may have a column of its own."""
    if DATE.fullmatch(date[0]):  # It is one cell already, and a message should quote it as it is.
        return date[0]
    return "".join([f"#{date['weekday']}" if date["weekday"] else "", "#", re.sub(r"\W+", "_", date["date"])])


def _date_pattern(in_capitals: bool) -> re.Pattern[str]:
    def any_of(names: str) -> str:
        spellings = (names.upper(),) if in_capitals else (names, names.title())
        whole = [name for spelling in spellings for name in spelling.split()]
        return rf"(?:{'|'.join(sorted({*whole, *(name[:3] for name in whole)}))}|Sept)\b\.?"

    month, day, year = any_of(_MONTHS), r"\d\d?(?i:st|nd|rd|th|er)?\b\.?", rf"(?:,| de)? {_YEAR}\b"
    dates = (
        rf"{day} (?:of |de )?{month}(?! {day})(?:{year})?",
        rf"{month} {day}(?:{year})?",
        rf"\d\d?[-/]{month}(?:[-/]\d+)?",
        rf"^{month}(?:{year})?(?=:?$)",  # A heading.
        rf"{DATE.pattern}|\d\d?\.\d\d?\.(?!\d)|\d+[年년] ?\d+[月월] ?\d+[日일]",
    )
    time = r"[ T]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M\b|Z| UTC|[+-]\d\d:?\d\d)?"
    weekday = rf"(?P<weekday>{any_of(_WEEKDAYS)}(?:, ?|[ \t;]))?"
    return re.compile(rf"(?<![\w#]){weekday}(?P<date>(?:{'|'.join(dates)})(?:{time})?)", re.MULTILINE)


# What people add to a word: **FORTY**, cigar* or rebut (repeat).


def may_be_decorated(text: str, symbols: str) -> bool:
    return any(sign in text for sign in _DECORATIONS if sign not in symbols)


def undecorated(text: str, symbols: str) -> str:
    """A note with a number stays, since that may be a weight."""
    return _decorated_word(symbols).sub(r"\g<word>", text)


@cache
def _decorated_word(symbols: str) -> re.Pattern[str]:
    def any_of(signs: str) -> str:
        return "(?:{})".format("|".join(re.escape(sign) for sign in signs if sign not in symbols) or "(?!)")

    letter = "|".join([LETTER, *map(re.escape, symbols)])
    emphasis, footnote = any_of("*_"), any_of("*†‡")
    note = rf" +{any_of('([')}(?:#\w++|[^\d()\[\]])++[)\]]"
    return re.compile(
        rf"(?<![\w#*])(?P<emphasis>{emphasis}{{0,3}})(?P<word>(?:{letter})++)(?P=emphasis)"
        rf"{footnote}*+(?:{note})*+{footnote}*+(?![\w*])"
    )
