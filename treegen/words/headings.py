"""The names that people give to columns. A name is known only as a whole: "vowel count" is not "count"."""

import re

from treegen.words.spelling import fold

# In order of preference, for a header that has several.
WORD_NAMES = (
    *("word", "words", "answer", "answers", "solution", "solutions", "guess", "guesses", "equation"),
    *("mot", "mots", "palabra", "palabras", "palavra", "palavras", "parola", "parole", "woord", "woorden"),
    *("wort", "wörter", "слово", "слова", "kelime", "λέξη", "מילה", "단어", "ortho", "term", "lemma"),
)
TOTAL_NAMES = ("total", "totals", "sum", "totaal", "totale", "summe", "итого", "всего")

_WEIGHT = re.compile(
    r"(?:(?:#|no|num|number|nombre|d|of|word|total|raw|relative|usage) )*"
    r"(?:n|(?:count|weight|occurr?ence|use|prior|prob|peso)s?|(?:probab|fr[eé]q|frecu|poids|gewicht|anzahl|häufig|частот)\w*)"
    r"(?: count| ppm| per \w+)*"
)
_NO_WEIGHT = re.compile(
    r"(?:.* )?(?:#|id|index|no|nr|num|number|rank|day|date|year|puzzle|len|length|letter|vowel|syllable)s?(?: count)?"
)


def tidy(name: str) -> str:
    """Such as "frequency ppm" for "Frequency (ppm)"."""
    return " ".join(re.findall(r"[^\W_]+|#", fold(name, {})))


def names_weights(name: str) -> bool:
    return bool(_WEIGHT.fullmatch(tidy(name)))


def names_no_weights(name: str) -> bool:
    return bool(_NO_WEIGHT.fullmatch(tidy(name))) and not names_weights(name)


def names_numbers(name: str) -> bool:
    return names_weights(name) or names_no_weights(name)
