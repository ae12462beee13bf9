"""German: the forms in Wikidata, Wiktionary and LanguageTool, and the base forms common in both news and subtitles."""

import csv
import gzip
import re
from collections import defaultdict
from collections.abc import Iterable

from tools.wordlists.offensive import inoffensive
from tools.wordlists.packages import (
    GERMAN_ADJECTIVES,
    GERMAN_NOUNS,
    GERMAN_VERBS,
    LEIPZIG_DE,
    WIKIDATA_DE,
    WIKTIONARY_DE,
    Package,
)
from tools.wordlists.vocabulary import Inflections, SourceWords, forms_in, raw_subtitle_counts, subtitle_counts

MIN_COUNT = 60
RAREST_BAND = 40
"""The news words are in bands of equal size, from 10 for the commonest to 60."""
COMMON_NOUN = {"Substantiv", "Substantiv,adjektivische Deklination", "Substantiv,Zahlklassifikator"}
"""Wiktionary's parts of speech. Its others are names, abbreviations and affixes."""
CASES = ("nominativ", "genitiv", "dativ", "akkusativ")
COMPARISON = re.compile(r"(.+?)(er|e?st)(e[mnrs]?)?")
WITHOUT_UMLAUT = str.maketrans("äöü", "aou")


def vocabulary() -> SourceWords:
    """All is case-folded, as Wikidata's words and the news words are: nouns lose their capital, and ß is ss."""
    counts = raw_subtitle_counts("de")
    for word in [word for word in counts if "ß" in word]:
        counts[word.casefold()] += counts.pop(word)
    bands = {word: int(band) for word, band in map(str.split, _lines(LEIPZIG_DE, "graded_words"))}
    heard = counts.keys() | bands.keys()

    inflections, names = _wiktionary_nouns()
    verbs, adjectives = _inflections(GERMAN_VERBS, "verbs"), _inflections(GERMAN_ADJECTIVES, "adjectives")
    for word, forms in [*verbs.items(), *adjectives.items()]:
        inflections[word] |= forms
    likely = {word for word in inflections if counts[word] >= MIN_COUNT and bands.get(word, 99) <= RAREST_BAND}

    # Wiktionary has many rare words that subtitles hold only as names or as English. They need a second witness.
    nouns = _inflections(GERMAN_NOUNS, "words")
    in_use = bands.keys() | (counts.keys() & (nouns.keys() | verbs.keys() | adjectives.keys()))
    for word in (nouns.keys() & bands.keys()) - names:
        inflections[word] |= nouns[word]
    dictionary = {
        form
        for base, forms in inflections.items()
        for form in (base, *forms)
        if form in bands or (base in in_use and form in heard) or base in likely
    }

    # These sources do not mark their names.
    others = set(_lines(WIKIDATA_DE, "words")) & bands.keys()
    others |= {word.casefold() for word in subtitle_counts("de")} | _comparisons(set(adjectives), heard)
    return SourceWords(inoffensive("de", likely), dictionary | (others - names))


def _wiktionary_nouns() -> tuple[Inflections, set[str]]:
    """The common nouns, and the forms of all other entries."""
    nouns: Inflections = defaultdict(set)
    names: set[str] = set()
    for row in csv.DictReader(WIKTIONARY_DE.text("german_nouns/nouns.csv").splitlines()):
        lemma = row["lemma"]
        # A column with a star holds a dated form, such as "dem Tische".
        forms = {form.casefold() for column, form in row.items() if column.startswith(CASES) and "*" not in column}
        if row["pos"] in COMMON_NOUN and lemma.istitle():
            nouns[lemma.casefold()] |= forms
        else:
            names |= forms | {lemma.casefold(), f"{lemma.casefold()}s"}
    return nouns, names


def _comparisons(adjectives: set[str], words: Iterable[str]) -> set[str]:
    """The comparatives and superlatives among `words`, such as längere. The tables of adjectives have none."""
    matches = filter(None, map(COMPARISON.fullmatch, words))
    return {match[0] for match in matches if {match[1], match[1].translate(WITHOUT_UMLAUT)} & adjectives}


def _inflections(package: Package, name: str) -> Inflections:
    tables = package.json(f"dist/{name}.json")
    return {
        word.casefold(): {form.casefold() for form in forms_in(table)}
        for word, table in tables.items()
        if word[1:].islower()
    }


def _lines(package: Package, name: str) -> list[str]:
    path = package.path(f"{package.name.replace('-', '_')}/data/{name}.txt.gz")
    return gzip.decompress(path.read_bytes()).decode().splitlines()
