"""Reading word lists as people keep them. docs/word-lists.md gives the rules."""

import logging
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from decimal import Decimal

from treegen.errors import InputError
from treegen.files import FilePath
from treegen.limits import MAX_LENGTH, MIN_LENGTH
from treegen.phrases import first_few, quote
from treegen.words.columns import Layout, cell_at, find_layout, find_weight_column, is_weight_name
from treegen.words.rows import SEPARATORS, Listing, read_listing
from treegen.words.spelling import Folding, fold, is_word
from treegen.words.weights import read_numbers, scale

log = logging.getLogger(__name__)

_TOTAL_NAMES = ("total", "totals", "sum", "totaal", "totale", "summe", "итого")


def read_answers(
    path: FilePath, *, folding: Folding, length: int | None = None, encoding: str = "utf-8"
) -> dict[str, int]:
    """A list's folded words, all of one length, each with its weight: 1 if the list gives none."""
    found = _find_words(path, folding, length, encoding, allow_empty=False)
    numbers = _read_weights(found) if found.layout.word_column is not None else None
    return scale(numbers) if numbers else dict.fromkeys(found.words, 1)


def read_words(
    path: FilePath, *, folding: Folding, length: int | None = None, encoding: str = "utf-8", allow_empty: bool = False
) -> list[str]:
    """A list's folded words, all of one length, in the file's order and without repeats. Weights are ignored."""
    return list(dict.fromkeys(_find_words(path, folding, length, encoding, allow_empty).words))


@dataclass(frozen=True)
class _Found:
    listing: Listing
    layout: Layout
    cells: list[str]
    """All that stands where words belong. In a table, one for each row from the layout's start."""
    positions: list[int]
    """Which cells are words of the right length."""
    words: list[str]
    """Those cells, folded."""


def _find_words(path: FilePath, folding: Folding, length: int | None, encoding: str, allow_empty: bool) -> _Found:
    if length is not None and not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(f"cannot use words of {length} letters. Give a --length from {MIN_LENGTH} to {MAX_LENGTH}.")
    listing = read_listing(path, encoding)
    layout = find_layout(listing, folding, length)
    cells = _word_cells(listing, layout)
    # One call folds them all much faster than one call each. No cell holds a line break.
    folded = fold("\n".join(cells), folding).split("\n") if cells else []
    lengths = [len(text) if is_word(text) else 0 for text in folded]
    counts = Counter(filter(None, lengths))
    if counts and length is None:
        length = _main_length(path, counts)
    positions = [position for position, found in enumerate(lengths) if found == length]
    if not positions and not allow_empty:
        raise InputError(_no_words(path, length, counts, cells))
    if layout.start or len(positions) < len(cells):
        _report_skipped(listing, layout, cells, lengths, length)
    return _Found(listing, layout, cells, positions, [folded[position] for position in positions])


def _read_weights(found: _Found) -> dict[str, Decimal] | None:
    """Each word's count or frequency, if the table has a column of them."""
    listing, layout = found.listing, found.layout
    indices = [layout.start + position for position in found.positions]
    rows = [listing.rows[index] for index in indices]
    column = find_weight_column(layout, rows)
    if column is None:
        if not layout.header and len(rows[0]) == 2 and rows[0][0].isdigit() and rows[0][0] not in ("0", "1"):
            log.warning(
                "%s: the numbers before the words are not used as weights. To use them, name their column 'count'.",
                listing.path,
            )
        return None
    name = cell_at(layout.header, column)
    if name and not is_weight_name(name):
        log.warning("%s: took the column %s as weights.", listing.path, quote(name))
    numbers = read_numbers(listing, layout.header, column, indices)
    spellings = [fold(found.cells[position], {}) for position in found.positions]
    entries = list(zip(found.words, spellings, numbers, strict=True))
    if len(entries) > 2 and found.words[-1] in _TOTAL_NAMES and numbers[-1] == sum(numbers[:-1]):
        log.warning("%s: skipped the sum of the weights.", listing.place(indices[-1]))
        entries.pop()
    sums: dict[str, Decimal] = defaultdict(Decimal)
    # A repeated row counts once; other rows of one word, such as côte and côté, add up.
    for word, _, number in dict.fromkeys(entries):
        sums[word] += number
    return sums


def _word_cells(listing: Listing, layout: Layout) -> list[str]:
    rows = listing.rows[layout.start :]
    if layout.word_column is not None:
        # A row with nothing in the words' column is reported by whatever else it holds.
        return [cell_at(row, layout.word_column) or ",".join(filter(None, row)) for row in rows]
    cells = [cell for row in rows for cell in row if cell]
    filled_rows = sum(map(any, rows))
    if filled_rows < len(cells) < 1.5 * filled_rows:
        # Where most lines hold one word, a line such as "hello, world!" stands or falls as a whole.
        cells = [",".join(filter(None, row)) for row in rows if any(row)]
    text = "".join(cells)
    if any(mark in text for mark in SEPARATORS):
        cells = [piece for cell in cells for piece in _split_if_words(cell)]
    return cells


def _split_if_words(cell: str) -> list[str]:
    """Lists typed by hand may use more than one separator."""
    pieces = [piece.strip() for piece in re.split(f"[{SEPARATORS}]", cell) if piece.strip()]
    return pieces if all(map(is_word, pieces)) else [cell]


def _main_length(path: FilePath, counts: Counter[int]) -> int:
    """The length of all the words but a few strays."""
    [(length, count)] = counts.most_common(1)
    few = max(count // 20, min(5, (count + 1) // 3))
    if counts.total() - count > few:
        raise InputError(f"{path} mixes words of several lengths ({_tally(counts)}). Choose one with --length.")
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(f"{path} has words of length {length}. Use words of {MIN_LENGTH} to {MAX_LENGTH} letters.")
    return length


def _no_words(path: FilePath, length: int | None, counts: Counter[int], cells: list[str]) -> str:
    if counts:
        return f"{path} has no words of {length} letters (it has {_tally(counts)}). Check the list and --length."
    example = next((f" ({quote(cell)} is not one)" for cell in cells if cell), "")
    return f"{path} has no words{example}. Write one word a line, in letters only."


def _tally(counts: Counter[int]) -> str:
    commonest = ", ".join(f"{count:,} of length {length}" for length, count in counts.most_common(3))
    return commonest + (", and others" if len(counts) > 3 else "")


def _report_skipped(listing: Listing, layout: Layout, cells: list[str], lengths: list[int], length: int | None) -> None:
    top = [" ".join(row).strip() for row in listing.rows[: layout.start] if any(row)]
    parts = [f"the header {quote(top.pop())}"] if layout.header else []
    parts += [f"the title {quote(top[0])}"] if top else []
    non_words = [cell for cell, found in zip(cells, lengths, strict=True) if cell and not found]
    strays = [cell for cell, found in zip(cells, lengths, strict=True) if found and found != length]
    for skipped, one, many in (
        (non_words, "non-word", "non-words"),
        (strays, f"word not of {length} letters", f"words not of {length} letters"),
    ):
        if skipped:
            examples = first_few(skipped, quote)
            parts.append(f"{len(skipped):,} {one if len(skipped) == 1 else many} ({examples})")
    if parts:
        log.warning("%s: skipped %s.", listing.path, "; ".join(parts))
