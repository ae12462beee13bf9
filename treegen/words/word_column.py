"""Telling where a listing keeps its words.

A listing is a table if it has a header, or numbers or notes beside its words. Otherwise every cell is a word.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, zip_longest
from statistics import median_low

from treegen.errors import InputError
from treegen.words.cells import DATE, WORD_NAMES, names_numbers, tidy
from treegen.words.rows import SAMPLE_SIZE, Cells, Listing
from treegen.words.spelling import Folding, Tiling, fold, is_word

_MAX_TITLE_ROWS = 10
_MAX_NUMBER_COLUMNS = 4
"""A longer row of numbers is a run of words, such as primes, and not a word with its weight."""
_SPARE_LETTERS = ord("一")
"""The first of thousands of letters in a row."""
_has_digit = re.compile(r"\d").search


@dataclass(frozen=True)
class ListLayout:
    start: int
    """The index of the first row under any title and header."""
    header: Cells
    """Empty if there is none."""
    word_column: int | None
    """None if every cell is a word."""


def find_layout(listing: Listing, folding: Folding, tiling: Tiling, length: int | None, symbols: str) -> ListLayout:
    indices = list(islice((index for index, row in enumerate(listing.rows) if any(row)), SAMPLE_SIZE))
    rows = [listing.rows[index][:SAMPLE_SIZE] for index in indices]
    sample: list[Cells] = [[fold(cell, folding) for cell in row] for row in rows]
    sample = _one_letter_a_tile(sample, tiling)
    sample = _in_letters(sample, length, symbols) if symbols else sample
    top, header = _find_header(listing, rows, sample, symbols)
    below = sample[top:]
    has_weights = len(below) > 1 and all(len(row) == 2 and row[1].isdigit() for row in rows[top:])
    has_columns = len(_filled([header])) > 1 or (listing.separator is None and len(header) > 1)
    if has_columns or has_weights or _is_table(below):
        column = _named_column(header)
        column = _wordiest_column(listing, below, length) if column is None else column
        return ListLayout(indices[top - 1] + 1 if top else 0, header, column)
    top = top or int(_has_title(sample, length))
    return ListLayout(indices[top - 1] + 1 if top else 0, header, None)


def cell_at(row: Cells, column: int) -> str:
    return row[column] if column < len(row) else ""


def _one_letter_a_tile(sample: list[Cells], tiling: Tiling) -> list[Cells]:
    """The sample with a spare letter in place of each longer tile, so that a word's length is that of its cell."""
    if tiling.is_plain_for(_filled(sample)):
        return sample
    spare: dict[str, str] = {}

    def letter(tile: str) -> str:
        return tile if len(tile) == 1 else spare.setdefault(tile, chr(_SPARE_LETTERS + len(spare)))

    return [["".join(map(letter, tiling.cut(cell))) if is_word(cell) else cell for cell in row] for row in sample]


def _in_letters(sample: list[Cells], length: int | None, symbols: str) -> list[Cells]:
    """The sample with a letter in place of each symbol of a word, so that the digits left belong to numbers."""
    letters = {ord(symbol): _SPARE_LETTERS + number for number, symbol in enumerate(symbols)}

    def tiles(cell: str) -> int:
        return len(cell) if is_word(cell, symbols) and not DATE.fullmatch(cell) else 0

    columns = zip_longest(*sample, fillvalue="")
    length = length or max((median_low(map(tiles, column)) for column in columns), default=0)

    def is_spelled(cell: str, row: Cells) -> bool:
        is_number = cell.isdigit() and len(cell) != length and len(row) <= _MAX_NUMBER_COLUMNS
        return tiles(cell) > 0 and not is_number

    return [[cell.translate(letters) if is_spelled(cell, row) else cell for cell in row] for row in sample]


def _find_header(listing: Listing, rows: list[Cells], sample: list[Cells], symbols: str) -> tuple[int, Cells]:
    """How many of the sample's rows are a title or a header, and the header."""
    if listing.separator is None and (listing.names or all(len(row) == 1 for row in rows)):
        return 0, listing.names
    # Above numbers or equations, "prime" is no word, although it has five letters.
    is_signs = [any(cell and not cell.strip(symbols) for cell in row) for row in rows]
    if 0 < (top := is_signs.count(False)) < min(len(rows), _MAX_TITLE_ROWS) and all(is_signs[top:]):
        return top, rows[top - 1] if len(rows[top - 1]) == len(rows[top]) else ()
    for position, row in enumerate(rows[:_MAX_TITLE_ROWS]):
        if _is_header(row, sample[:position], sample[position + 1 :], listing.separator):
            return position + 1, row
    for names in (listing.names, ["#", *listing.names]):
        if _named_column(names) is not None and len(names) == len(rows[0] if rows else ()) and _is_table(sample):
            return 0, names
    return 0, ()


def _named_column(header: Cells) -> int | None:
    names = list(map(tidy, header))
    return next((names.index(name) for name in WORD_NAMES if name in names), None)


def _is_header(row: Cells, above: list[Cells], below: list[Cells], separator: str | None) -> bool:
    """Names such as "words" and "count" are words too, so only their surroundings tell."""
    names, column = [tidy(cell) for cell in row if cell], _named_column(row)
    others = [column for column, cell in enumerate(row) if cell and not names_numbers(cell)]
    if len(others) == len(names) and below and len(below[0]) == len(row) and len(row[0]) != len(below[0][0]):
        others = [column for column in others if not _has_digit(below[0][column])]  # As in "name,score".
    if column is None and 0 < len(others) < len(names) and _is_table(below):
        column = others[0]
    if column is None or any(name[:1].isdigit() for name in names) or re.search(r"#\w*\d", " ".join(row)):
        return False
    words = [cell_at(other, column) for other in below]
    word_length = _usual_length(words)
    for other in above:
        word = cell_at(other, column)
        if is_word(word) and word_length in (None, len(word)) and len(_filled([other])) >= len(names):
            return False  # The list has already begun.
    if len(names) == 1:
        is_sorted = bool(words) and [*names, *words] == sorted([*names, *words])
        return word_length not in (None, len(names[0])) or (names[0] in ("word", "words") and not is_sorted)
    if separator == " " and not (_is_table(below) and len(row) == len(below[0])):
        return False  # A title, such as "my favourite words".
    if not below:
        return len(others) < len(names) < 10 and len(set(map(len, names))) > 1
    return set(map(len, names)) != {_usual_length(_filled(below))}


def _has_title(rows: list[Cells], length: int | None) -> bool:
    """Whether the first row is prose, such as "five letter words", of which no word belongs in the list under it."""
    cells, usual = _filled(rows[:1]), _usual_length(_filled(rows[1:]))
    is_prose = len(cells) > 1 and 2 * sum(len(cell) == usual for cell in cells) <= len(cells)
    return is_prose and usual is not None and length in (None, usual)


def _is_table(rows: list[Cells]) -> bool:
    """Whether numbers or notes stand beside the words."""
    wide_rows = [row for row in rows if len(_filled([row])) > 1]
    cells = _filled(wide_rows)
    if len(wide_rows) == 1 and sum(map(is_word, cells)) > 1:
        return False  # A whole list on one line, at most with a stray number in it.
    numbered_rows = sum(any(map(_has_digit, row)) for row in wide_rows)
    if 2 * numbered_rows > len(wide_rows) or sum(" " in cell for cell in cells) > max(1, len(cells) / 3):
        return True
    return numbered_rows > 0 and len(set(map(len, wide_rows))) == 1 and _usual_length(cells) is None


def _wordiest_column(listing: Listing, sample: list[Cells], length: int | None) -> int:
    """The column with the most different words: weekdays, months and parts of speech repeat."""
    columns = [set(filter(is_word, cells)) for cells in zip_longest(*sample, ("", ""), fillvalue="")]
    fitting = [{word for word in words if len(word) == length} for words in columns]
    if sum(map(bool, fitting)) == 1 and max(map(len, fitting)) > 1:
        columns = fitting
    best, rival, *_ = sorted(range(len(columns)), key=lambda column: -len(columns[column]))
    if len(columns[rival]) > max(1, 0.75 * len(columns[best])):
        advice = "Add a header that calls the right one 'word'." if listing.separator else "Keep only the right one."
        raise InputError(f"{listing.path} has words in column {best + 1} and in column {rival + 1}. {advice}")
    return best


def _usual_length(cells: Iterable[str]) -> int | None:
    """The length of the words that make up nearly all of `cells`, if there is one."""
    lengths = Counter(len(cell) if is_word(cell) else None for cell in cells)
    return next((length for length, count in lengths.items() if count >= 0.8 * lengths.total()), None)


def _filled(rows: list[Cells]) -> list[str]:
    return [cell for row in rows for cell in row if cell]
