"""Telling where a listing keeps its words and weights.

A listing is a table if it has a header, or numbers or notes beside its words. Otherwise every cell is a word.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, zip_longest

from treegen.errors import InputError
from treegen.phrases import quote
from treegen.words.rows import SAMPLE_SIZE, Cells, Listing
from treegen.words.spelling import Folding, fold, is_word

_MAX_TITLE_ROWS = 10
# In order of preference, for a header that has several.
_WORD_NAMES = (
    *("word", "words", "answer", "answers", "solution", "solutions", "guess", "guesses"),
    *("mot", "mots", "palabra", "palabras", "palavra", "palavras", "parola", "parole"),
    *("woord", "woorden", "wort", "wörter", "слово", "слова", "ortho", "term", "lemma"),
)
_WEIGHT_NAME = re.compile(
    r"\b(?:(?:count|weight|occurrence|prior|prob|peso)s?\b|probab|fr[eé]q|frecu|poids|gewicht|anzahl|häufig|частот)"
)
_NOT_WEIGHT_NAME = re.compile(
    r"\b(?:id|index|no|nr|num|number|rank|day|date|year|puzzle|len|length|letter|syllable)s?\b"
)
_NUMBER = re.compile(r"[-+−]?[\d.,][\d.,'’\s]*(?:[eE][-+]?\d+)?\s?%?")
_DATE = re.compile(r"\d\d?\.\d\d?\.\d+")
_has_digit = re.compile(r"\d").search


@dataclass(frozen=True)
class Layout:
    start: int
    """The index of the first row under any title and header."""
    header: Cells
    """In lower case, with spaces for underscores; empty if there is none."""
    word_column: int | None
    """None if every cell is a word."""


def find_layout(listing: Listing, folding: Folding, length: int | None) -> Layout:
    indices = list(islice((index for index, row in enumerate(listing.rows) if any(row)), SAMPLE_SIZE))
    sample: list[Cells] = [[fold(cell, folding) for cell in listing.rows[index][:SAMPLE_SIZE]] for index in indices]
    is_json_array = listing.separator is None and all(len(row) == 1 for row in sample)
    for position, row in enumerate([] if is_json_array else sample[:_MAX_TITLE_ROWS]):
        above, below = sample[:position], sample[position + 1 :]
        names = [name.replace("_", " ") for name in row]
        column = _named_word_column(names, below)
        if column is None or (listing.separator == " " and _is_prose(names, below)):
            continue
        if _is_header(names, column, above, below):
            is_heading = len(_filled([names])) == 1 and not _is_table(below)
            return Layout(indices[position] + 1, names, None if is_heading else column)
    if _is_table(sample):
        return Layout(0, [], _wordiest_column(listing, sample, length))
    has_title = len(sample) > 1 and _is_title(sample[0], sample[1:], length)
    return Layout(indices[1] if has_title else 0, [], None)


def find_weight_column(layout: Layout, rows: list[Cells]) -> int | None:
    """The column that the header calls a weight, or else the one after the words if it holds numbers."""
    if layout.word_column is None:
        return None
    for column, name in enumerate(layout.header):
        if column != layout.word_column and is_weight_name(name):
            return column
    column = layout.word_column + 1
    if _NOT_WEIGHT_NAME.search(cell_at(layout.header, column)):
        return None
    cells = (cell_at(row, column) for row in rows)
    return column if any(_NUMBER.fullmatch(cell) and not _DATE.fullmatch(cell) for cell in cells) else None


def is_weight_name(name: str) -> bool:
    return bool(_WEIGHT_NAME.search(name)) and not _NOT_WEIGHT_NAME.search(name)


def cell_at(row: Cells, column: int) -> str:
    return row[column] if column < len(row) else ""


def _named_word_column(row: Cells, below: list[Cells]) -> int | None:
    """The column that `row` would give to the words if it were a header."""
    if any(cell[:1].isdigit() for cell in row):
        return None
    for name in _WORD_NAMES:
        if name in row:
            return row.index(name)
    if not _is_table(below):
        return None
    others = [column for column, name in enumerate(row) if name and not _names_numbers(name)]
    if len(others) == len(_filled([row])):
        return None
    return next((column for column in others if any(is_word(cell_at(other, column)) for other in below)), None)


def _names_numbers(name: str) -> bool:
    return bool(_WEIGHT_NAME.search(name) or _NOT_WEIGHT_NAME.search(name))


def _is_prose(row: Cells, below: list[Cells]) -> bool:
    """Where spaces separate cells, a title such as "my favourite words" looks like a header."""
    return len(row) > 1 and not (_is_table(below) and len(row) == len(below[0]))


def _is_header(row: Cells, column: int, above: list[Cells], below: list[Cells]) -> bool:
    """Names such as "words" and "count" are words too, so only their surroundings tell."""
    names = _filled([row])
    words = [cell_at(other, column) for other in below]
    word_length = _usual_length(words)
    for other in above:
        word = cell_at(other, column)
        if is_word(word) and word_length in (None, len(word)) and len(_filled([other])) >= len(names):
            return False  # The list has already begun.
    if len(names) > 1 and not below:
        return any(map(_names_numbers, names)) and len(names) < 10 and len(set(map(len, names))) > 1
    if len(names) > 1:
        return set(map(len, names)) != {_usual_length(_filled(below))}
    if word_length not in (None, len(names[0])):
        return True
    is_sorted = bool(words) and [*names, *words] == sorted([*names, *words])
    return names[0] in ("word", "words") and not is_sorted


def _is_title(row: Cells, below: list[Cells], length: int | None) -> bool:
    """Whether a row such as "five letter words" is prose, of which no word belongs in the list under it."""
    cells, usual = _filled([row]), _usual_length(_filled(below))
    if len(cells) < 2 or usual is None or length not in (None, usual):
        return False
    return 2 * sum(len(cell) == usual for cell in cells) <= len(cells)


def _is_table(rows: list[Cells]) -> bool:
    """Whether numbers or notes stand beside the words."""
    wide_rows = [row for row in rows if len(_filled([row])) > 1]
    cells = _filled(wide_rows)
    if len(wide_rows) == 1 and sum(map(is_word, cells)) > 1:
        return False  # A whole list on one line, at most with a stray number in it.
    numbered_rows = sum(any(map(_has_digit, row)) for row in wide_rows)
    notes = sum(" " in cell for cell in cells)
    if 2 * numbered_rows > len(wide_rows) or notes > max(1, len(cells) / 3):
        return True
    is_grid = len(set(map(len, wide_rows))) == 1
    return numbered_rows > 0 and is_grid and _usual_length(cells) is None


def _wordiest_column(listing: Listing, sample: list[Cells], length: int | None) -> int:
    """The column with the most different words: weekdays, months and parts of speech repeat."""
    columns = [sorted(set(filter(is_word, cells))) for cells in zip_longest(*sample, fillvalue="")]
    fitting = [[word for word in words if len(word) == length] for words in columns]
    if sum(map(bool, fitting)) == 1 and max(map(len, fitting)) > 1:
        columns = fitting
    best, rival, *_ = sorted(range(len(columns)), key=lambda column: -len(columns[column]))
    if len(columns[rival]) > max(1, 0.75 * len(columns[best])):
        raise InputError(
            f"{listing.path} has words in column {best + 1} ({quote(columns[best][0])}) and in column {rival + 1} "
            f"({quote(columns[rival][0])}). Add a header that calls the right one 'word'."
        )
    return best


def _usual_length(cells: Iterable[str]) -> int | None:
    """The length of the words that make up nearly all of `cells`, if there is one."""
    lengths = Counter(len(cell) if is_word(cell) else None for cell in cells)
    return next((length for length, count in lengths.items() if count >= 0.8 * lengths.total()), None)


def _filled(rows: list[Cells]) -> list[str]:
    return [cell for row in rows for cell in row if cell]
