"""Reading a column of counts or frequencies, and scaling it to whole weights."""

import re
from decimal import Decimal

from treegen.errors import InputError
from treegen.limits import MAX_WEIGHT
from treegen.phrases import quote
from treegen.words.columns import cell_at
from treegen.words.rows import Cells, Listing


class _Notation:
    """One way to write numbers: 1,234.5 or 1.234,5."""

    def __init__(self, point: str, thousands: str) -> None:
        self._plain = str.maketrans(point, ".", f"{thousands}'’% \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}")
        whole = rf"[1-9]\d{{0,2}}(?:[{thousands}'’ \xa0\u202f]\d{{3}})+|\d*"
        self._pattern = re.compile(rf"\+?(?=[{point}]?\d)(?:{whole})(?:[{point}]\d*)?(?:[eE][-+]?\d{{1,3}})? ?%?")

    def parse(self, text: str) -> Decimal | None:
        if len(text) > 100 or not self._pattern.fullmatch(text):
            return None
        number = Decimal(text.translate(self._plain))
        return number / 100 if text.endswith("%") else number


_POINT, _COMMA = _Notation(".", ","), _Notation(",", ".")


def read_numbers(listing: Listing, header: Cells, column: int, indices: list[int]) -> list[Decimal]:
    """The numbers in one column of some rows, all in one notation."""
    cells = [cell_at(listing.rows[index], column) for index in indices]
    if listing.separator in (",", " ") and not cell_at(header, column + 1):
        _refuse_split_numbers(listing, column, indices)
    with_point, with_comma = ([notation.parse(cell) for cell in cells] for notation in (_POINT, _COMMA))
    readings = [[number for number in reading if number is not None] for reading in (with_point, with_comma)]
    readings = [reading for reading in readings if len(reading) == len(cells)]
    if not readings:
        position = max(with_point.index(None), with_comma.index(None))
        raise InputError(f"{listing.place(indices[position])}: {_complaint(cells[position])}")
    numbers, other = readings[0], readings[-1]
    if not any(numbers):
        raise InputError(
            f"{listing.place(indices[0])}: this weight is 0, and so are all the others. Give a word a weight above 0."
        )
    # A file of commas or of JSON has decimal points. Elsewhere the notation matters only if it changes proportions.
    if listing.separator not in (",", None) and len({a / b for a, b in zip(numbers, other, strict=True) if b}) > 1:
        position = next(position for position, number in enumerate(numbers) if number != other[position])
        raise InputError(
            f"{listing.place(indices[position])}: the weight {quote(cells[position])} may mean {numbers[position]} or "
            f"{other[position]}. Leave out thousands separators, or add a 0 to the decimals."
        )
    return numbers


def scale(numbers: dict[str, Decimal]) -> dict[str, int]:
    """Shift the decimal point until all are whole or, if that passes MAX_WEIGHT, make the largest MAX_WEIGHT."""
    decimals = max(-int(number.normalize().as_tuple().exponent) for number in numbers.values())
    factor = min(Decimal(10) ** max(decimals, 0), MAX_WEIGHT / max(numbers.values()))
    return {word: max(round(number * factor), 1) if number else 0 for word, number in numbers.items()}


def _refuse_split_numbers(listing: Listing, column: int, indices: list[int]) -> None:
    """In `cigar,1,250` the weight may be 1, 1.25 or 1250."""
    for index in indices:
        row = listing.rows[index]
        if (
            cell_at(row, column + 1)[:1].isdigit()
            and row[column].isdigit()
            and _POINT.parse(row[column + 1]) is not None
        ):
            raise InputError(
                f"{listing.place(index)}: {quote(row[column])} and {quote(row[column + 1])} may be one weight or two "
                "columns. Write weights like 1250 or 1.25, or name every column in a header."
            )


def _complaint(cell: str) -> str:
    if not cell:
        return "the weight is missing. Give every word a weight, or none."
    if cell.startswith(("-", "−")) and _POINT.parse(cell[1:].replace(",", ".")):
        return f"the weight {quote(cell)} is negative. Use counts or frequencies, of 0 or more."
    if _POINT.parse(cell) or _COMMA.parse(cell):
        return f"the weight {quote(cell)} has another decimal mark than those above it. Use one throughout."
    return f"the weight {quote(cell)} is not a number. Write one like 12, 0.5 or 1e-6, or start the line with #."
