"""Finding a table's column of counts or frequencies, and scaling it to whole weights."""

import logging
import re
from decimal import Decimal
from itertools import chain, product
from typing import NamedTuple

from treegen.common.limits import MAX_WEIGHT
from treegen.common.messages import quote
from treegen.errors import InputError
from treegen.words.cells import (
    DATE,
    DATE_AS_NUMBER,
    PERHAPS_DATE,
    mentions_ranks,
    names_no_weights,
    names_weights,
    tidy,
    with_dates_apart,
)
from treegen.words.rows import SAMPLE_SIZE, Cells, Listing
from treegen.words.word_column import ListLayout, cell_at

log = logging.getLogger(__name__)

_NUMBER = re.compile(r"[-+−]?[.,]?\d(?:[\d.,'’\s]*\d)?(?:[eE][-+]?\d+)?\s?%?")
_ODD_COUNT = re.compile(r"[^\w#]*+(?:x|\w+[=:] ?)?\d[\d.,/eE-]*+\D{0,12}")
"""Such as 1.2k, ~900 or "900 times": no number, but meant as one."""
_MIN_RANKS = 10
"""So many numbers in a row do not count up by chance."""
_MIN_SERIAL = 100
"""Nor do two, if they are as large as this."""


class Terms(NamedTuple):
    """How messages speak of a file's numbers. Only a list of answers has the option `weights`."""

    noun: str
    how_to_choose: str
    how_to_ignore: str = ""


WEIGHTS = Terms(
    "weight",
    "Give `weights` a column's name or number, or `weights='none'`.",
    " To ignore the numbers, give `weights='none'`.",
)
COUNTS = Terms("count", "Keep only the right one, and call it 'count'.")


class _Notation:
    """One way to write numbers: 1,234.5 or 1.234,5."""

    def __init__(self, point: str, thousands: str) -> None:
        self._plain = str.maketrans(point, ".", f"{thousands}'’% \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}")
        whole = rf"[1-9]\d{{0,2}}(?:[{thousands}'’ \xa0\u202f]\d{{3}})+|\d*"
        self._pattern = re.compile(rf"\+?(?=[{point}]?\d)(?:{whole})(?:[{point}]\d*)?(?:[eE][-+]?\d{{1,3}})?\s?%?")

    def parse(self, text: str) -> Decimal | None:
        if len(text) > 100 or not self._pattern.fullmatch(text):
            return None
        number = Decimal(text.translate(self._plain))
        return number / 100 if text.endswith("%") else number


_POINT, _COMMA = _Notation(".", ","), _Notation(",", ".")


def find_weight_column(
    listing: Listing, layout: ListLayout, indices: list[int], choice: str | None, terms: Terms
) -> int | None:
    """The column that the user chose, or else the only one that can be meant. `indices` are the words' rows."""
    if choice is not None and choice.lower() == "none":
        return None
    if layout.word_column is None and _has_a_number_for_each(listing, len(indices)):
        raise InputError(f"{listing.path} has a number for each word. Give each pair a line.{terms.how_to_ignore}")
    rows = [listing.rows[index] for index in indices if layout.word_column is not None]
    width = 0 if layout.word_column is None else min(max(map(len, [layout.header, *rows])), SAMPLE_SIZE)
    names = {column: cell_at(layout.header, column) for column in range(width) if column != layout.word_column}
    examples = {column: name or with_dates_apart(cell_at(rows[0], column)) for column, name in names.items()}
    labels = {column: f"{column + 1} ({quote(example)})" for column, example in examples.items()}
    if choice is None:
        columns, is_sure = _possible_columns(listing, layout, rows, names)
    else:
        columns = [column for column, name in names.items() if name and tidy(name) == tidy(choice)]
        columns = columns or [column for column in names if str(column + 1) == choice]
        is_sure = len(columns) == 1
    if not is_sure:
        doubt = f"tell whether a column holds {terms.noun}s" if choice is None else f"find the column {choice!r}"
        raise InputError(
            f"{listing.path}: cannot {doubt}. "
            f"The columns beside the words are: {', '.join(labels.values()) or 'none'}. {terms.how_to_choose}"
        )
    if names:
        chosen = f"column {labels[columns[0]]}" if columns else "no column"
        log.info("%s: %s gives the %ss.", listing.path, chosen, terms.noun)
    return columns[0] if columns else None


def read_numbers(listing: Listing, header: Cells, column: int, indices: list[int], terms: Terms) -> list[Decimal]:
    """The numbers in one column of some rows, all in one notation."""
    cells = [cell_at(listing.rows[index], column) for index in indices]
    noun = terms.noun

    def refuse(cell: str, reason: str) -> InputError:
        return InputError(f"{listing.place(indices[cells.index(cell)])}: {reason}")

    if listing.separator in (",", " ") and cell_at(header, column) and not cell_at(header, column + 1):
        for index in (index for index in indices if _is_number(cell_at(listing.rows[index], column + 1))):
            halves = " and ".join(map(quote, listing.rows[index][column : column + 2]))
            raise InputError(f"{listing.place(index)}: {halves} may be one {noun} or two columns. Write 1250 or 1.25.")
    readings = [{cell: notation.parse(cell) for cell in dict.fromkeys(cells)} for notation in (_POINT, _COMMA)]
    sound = [{cell: number for cell, number in reading.items() if number is not None} for reading in readings]
    sound = [reading for reading in sound if len(reading) == len(readings[0])]
    if not sound:
        cell = max((next(cell for cell in reading if reading[cell] is None) for reading in readings), key=cells.index)
        raise refuse(cell, _complaint(cell, terms))
    numbers, other = sound[0], sound[-1]
    if not any(numbers.values()):
        raise refuse(cells[0], f"this {noun} is 0, and so are all the others. Give a word a {noun} above 0.")
    # A file of commas or of JSON has decimal points. Elsewhere the notation matters only if it changes proportions.
    if listing.separator not in (",", None) and len({numbers[cell] / b for cell, b in other.items() if b}) > 1:
        cell = next(cell for cell in numbers if numbers[cell] != other[cell])
        doubt = f"the {noun} {quote(cell)} may mean {numbers[cell]} or {other[cell]}"
        raise refuse(cell, f"{doubt}. Leave out thousands separators, or add a 0 to the decimals.")
    return [numbers[cell] for cell in cells]


def scale(numbers: dict[str, Decimal]) -> dict[str, int]:
    """Shift the decimal point until all are whole or, if that passes MAX_WEIGHT, make the largest MAX_WEIGHT."""
    decimals = max(-int(number.normalize().as_tuple().exponent) for number in set(numbers.values()))
    factor = min(Decimal(10) ** max(decimals, 0), MAX_WEIGHT / max(numbers.values()))
    return {word: max(round(number * factor), 1) if number else 0 for word, number in numbers.items()}


def is_sum(listing: Listing, layout: ListLayout, index: int) -> bool:
    """Whether a row holds a column's sum. That may have been rounded, or count words that were left out."""
    others = [*listing.rows[layout.start : index], *listing.rows[index + 1 :]]
    for (column, cell), notation in product(enumerate(listing.rows[index][:SAMPLE_SIZE]), (_POINT, _COMMA)):
        name = cell_at(layout.header, column)
        may_be_weights = not names_no_weights(name) if name else column > (layout.word_column or 0)
        if may_be_weights and (total := notation.parse(cell)):
            parts = [notation.parse(text) for row in others if _NUMBER.fullmatch(text := cell_at(row, column))]
            if len(parts) > 1 and None not in parts and 10 * total >= 9 * sum(filter(None, parts)):
                return True
    return False


def _is_number(cell: str) -> bool:
    """Whether a cell looks like a number in any notation, sound or not."""
    return bool(_NUMBER.fullmatch(cell)) and not DATE.fullmatch(cell)


def _complaint(cell: str, terms: Terms) -> str:
    if not cell:
        return f"the {terms.noun} is missing. Give every word a {terms.noun}.{terms.how_to_ignore}"
    subject = f"the {terms.noun} {quote(cell)}"
    if cell.startswith(("-", "−")) and _POINT.parse(cell[1:].replace(",", ".")):
        return f"{subject} is negative. Use counts or frequencies, of 0 or more."
    if _POINT.parse(cell) or _COMMA.parse(cell):
        return f"{subject} has another decimal mark than those above it. Use one throughout."
    return f"{subject} is not a number. Write one like 12, 0.5 or 1e-6.{terms.how_to_ignore}"


# Telling weights from the other numbers that a table may hold: ranks, dates and the numbers of puzzles.


def _possible_columns(
    listing: Listing, layout: ListLayout, rows: list[Cells], names: dict[int, str]
) -> tuple[list[int], bool]:
    """The columns that may hold weights, and whether that leaves no doubt."""
    after_words = (layout.word_column or 0) + 1
    if named := [column for column, name in names.items() if names_weights(name)]:
        is_plain = re.search("weight|count", tidy(names[named[0]]))  # "N" and "frequency" also stand over ranks.
        return named, len(named) == 1 and bool(is_plain or not _may_be_ranks(listing, layout, named[0]))
    columns = [
        column
        for column, name in names.items()
        if not names_no_weights(name or _caption(listing, layout, rows[0], column))
        and _has_numbers([cell_at(row, column) for row in rows], loosely=column >= after_words)
    ]
    is_date = len(columns) > 1 and columns[-1] < after_words and not layout.header  # As in "30 3 2022 CIGAR".
    columns = [
        column
        for column in columns
        if not _labels_rows(_whole_numbers(listing, layout, column), not names[column] and column < after_words)
    ]
    if is_date or not columns:
        return [], True
    title = [] if layout.header else chain(listing.names, *listing.rows[: listing.rows.index(rows[0])])
    is_in_doubt = mentions_ranks(" ".join(title)) or _may_be_labels(_whole_numbers(listing, layout, after_words))
    return columns, columns == [after_words] and not names[after_words] and not is_in_doubt


def _caption(listing: Listing, layout: ListLayout, row: Cells, column: int) -> str:
    """What may name a number in its own row, as in "Wordle 1,234"."""
    return cell_at(row, column - 1) if listing.separator == " " and column - 1 not in (-1, layout.word_column) else ""


def _has_a_number_for_each(listing: Listing, word_count: int) -> bool:
    """As in "cigar 9 rebut 5", which is no table."""
    cells = list(filter(None, chain.from_iterable(listing.rows)))
    return 1 < word_count == sum(map(str.isdecimal, cells)) <= len(cells) / 2


def _has_numbers(cells: list[str], loosely: bool) -> bool:
    sample = cells[:SAMPLE_SIZE]
    odd_counts = [cell for cell in sample if _ODD_COUNT.fullmatch(cell) and not DATE.search(cell)]
    return (loosely and 2 * len(odd_counts) > len(sample)) or any(map(_is_number, cells))


def _whole_numbers(listing: Listing, layout: ListLayout, column: int) -> list[str]:
    return [cell[-20:] for row in listing.rows[layout.start :] if (cell := cell_at(row, column)).isdecimal()]


def _counts_up(numbers: list[int]) -> bool:
    return bool(numbers) and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _labels_rows(cells: list[str], is_before_words: bool) -> bool:
    """Whether whole numbers can only be dates, or the numbers of puzzles or rows."""
    numbers = list(map(int, cells))
    is_serial = len(numbers) > 1 and min(numbers) >= _MIN_SERIAL and _counts_up(sorted(numbers))
    is_dated = len(numbers) > 0 and all(map(DATE_AS_NUMBER.fullmatch, cells))
    return is_serial or is_dated or (is_before_words and _counts_up(numbers))


def _may_be_labels(cells: list[str]) -> bool:
    """Whether whole numbers look like dates, or like ranks or puzzles' numbers with some left out."""
    numbers = list(map(int, cells))
    if len(numbers) < 2 or numbers == list(range(len(numbers), 0, -1)):  # A countdown favours the first words.
        return False
    is_long, are_unique = len(numbers) >= _MIN_RANKS, len(set(numbers)) == len(numbers)
    are_close = max(numbers) - min(numbers) < 2 * len(numbers) and (is_long or min(numbers) >= _MIN_SERIAL)
    rise = is_long and numbers == sorted(numbers)
    return (are_unique and (are_close or rise)) or all(map(PERHAPS_DATE.fullmatch, cells))


def _may_be_ranks(listing: Listing, layout: ListLayout, column: int) -> bool:
    """Whether a column holds a run such as 1, 2, 3 in any order. A countdown favours the first words, as meant."""
    numbers = list(map(int, _whole_numbers(listing, layout, column)))
    is_telling = len(numbers) >= _MIN_RANKS or column < (layout.word_column or 0)
    return is_telling and _counts_up(sorted(numbers)) and not _counts_up(numbers[::-1])
