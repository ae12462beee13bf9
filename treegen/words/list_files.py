"""Reading word lists as people keep them: their words, weights and frequencies. docs/word-lists.md gives the rules.

rows.py cuts a file into cells, word_column.py finds the words among those, and weights.py reads the numbers.
"""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from treegen.common.files import GivenWords, WordSource
from treegen.common.limits import MAX_LENGTH, MIN_LENGTH
from treegen.common.messages import counted, first_few, quote
from treegen.errors import InputError
from treegen.words.cells import TOTAL_NAMES, may_be_decorated, mentions_ranks, tidy, undecorated, with_dates_apart
from treegen.words.commonness import MOST_COMMON, Commonness, Shares
from treegen.words.languages import check_needs_no_language
from treegen.words.rows import SEPARATORS, Cells, Listing, read_listing
from treegen.words.spelling import Folding, Tiling, fold, fold_all, is_word, learn_cuts
from treegen.words.weights import COUNTS, WEIGHTS, Terms, find_weight_column, is_sum, read_numbers, scale
from treegen.words.word_column import ListLayout, cell_at, find_layout

log = logging.getLogger(__name__)

_LONGEST_SORTED_BY_CHANCE = 100


@dataclass(frozen=True)
class FoundWords:
    """The words of a list, and where they stand in it."""

    listing: Listing
    layout: ListLayout
    indices: list[int]
    """In a table, the rows that hold words of the right length."""
    words: list[str]
    """Those words, folded."""
    tiling: Tiling
    """The one that was given, and what the file adds to it by spacing its words."""


class Frequencies(NamedTuple):
    shares: Shares
    everyday: frozenset[str] | None
    """None if the file does not say."""


def find_words(
    path: WordSource,
    *,
    folding: Folding,
    tiling: Tiling | None = None,
    length: int | None = None,
    encoding: str = "utf-8",
    symbols: str = "",
    allow_empty: bool = False,
    suggest_language: bool = False,
) -> FoundWords:
    """A file's folded words, all of one length. Without a `tiling`, a tile is a letter with its marks."""
    if length is not None:
        check_length(length)
    listing = read_listing(path, encoding, symbols)
    tiling = learn_cuts(tiling or Tiling(), listing.spaced_words, folding, path)
    layout = find_layout(listing, folding, tiling, length, symbols)
    cells = _word_cells(listing, layout, symbols)
    if may_be_decorated("".join(list(filter(None, cells))[1:]), symbols):  # The first alone may be a title.
        # Outside a table's column of words, emphasis may set off a remark, as in "cigar *slang*".
        remarks = ("*", "_") if layout.word_column is None else ()
        cells = [cell if cell.isalpha() or cell.startswith(remarks) else undecorated(cell, symbols) for cell in cells]
    if suggest_language:
        check_needs_no_language(cells, str(path))
    folded = fold_all(cells, folding)
    length_of = tiling.measure_for(folded)
    lengths = [length_of(text) if is_word(text, symbols) else 0 for text in folded]
    # One word above a column of non-words is its heading.
    counts = Counter(filter(None, lengths)) if sum(map(bool, cells)) <= 3 or any(lengths[1:]) else Counter()
    if counts and length is None:
        length = _main_length(path, counts)
    positions = [position for position, found in enumerate(lengths) if counts and found == length]
    if positions:
        _report_skipped(listing, layout, cells, lengths, length)
    elif allow_empty:
        log.warning(_no_words(path, length, counts, cells))
    else:
        raise InputError(_no_words(path, length, counts, cells))
    may_have_sum = layout.word_column is not None and len(positions) > 1 and not isinstance(path, GivenWords)
    for end in (-1, 0) if may_have_sum else ():
        index = layout.start + positions[end]
        if fold(cells[positions[end]], {}) in TOTAL_NAMES and is_sum(listing, layout, index):
            log.warning("%s: skipped the sum of the other rows.", listing.place(index))
            del positions[end]
    indices = [layout.start + position for position in positions]
    return FoundWords(listing, layout, indices, [folded[position] for position in positions], tiling)


def read_words(path: WordSource, **options: Any) -> list[str]:
    """The words of `find_words`, in the file's order and without repeats."""
    return list(dict.fromkeys(find_words(path, **options).words))


def weigh(found: FoundWords, weights: str | int | None, terms: Terms = WEIGHTS) -> dict[str, int]:
    """The words with their weights, or with 1. `weights` is a column's name or number, or "none"."""
    listing, layout, indices = found.listing, found.layout, found.indices
    column = find_weight_column(listing, layout, indices, None if weights is None else str(weights), terms)
    if column is None:
        return dict.fromkeys(found.words, 1)
    numbers = read_numbers(listing, layout.header, column, indices, terms)
    rests = fold_all([_without(listing.rows[index], column) for index in indices], {})
    sums: dict[str, Decimal] = defaultdict(Decimal)
    # A repeated row counts once. Rows of one word that differ in any cell, such as côte and côté, add up.
    for word, _, number in dict.fromkeys(zip(found.words, rests, numbers, strict=True)):
        sums[word] += number
    return scale(sums)


def read_frequencies(found: FoundWords) -> Frequencies:
    """A list with counts, or the table that `treegen words` writes."""
    marks = _numbers_under(found, "everyday", 1)
    everyday = None if marks is None else frozenset(word for word, mark in marks.items() if mark)
    if (commonness := _numbers_under(found, "commonness", MOST_COMMON)) is not None:
        return Frequencies({word: 10 ** ((number - MOST_COMMON) / 10) for word, number in commonness.items()}, everyday)
    counts = _counts(found)
    text_size = 10 * sum(counts.values())  # The words of one length make up about a tenth of all text.
    return Frequencies({word: count / text_size for word, count in counts.items()}, everyday)


def frequency_rows(commonness: Commonness, everyday: Collection[str]) -> list[tuple[str, ...]]:
    """A header, and then the commonest word first."""
    words = sorted({*commonness, *everyday}, key=lambda word: (-commonness.get(word, 0), word))
    rows = [(word, str(commonness.get(word, 0)), str(int(word in everyday))) for word in words]
    return [row[: 3 if everyday else 2] for row in [("word", "commonness", "everyday"), *rows]]


def check_length(length: int) -> None:
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(f"cannot use words of {length} letters. Give a `length` from {MIN_LENGTH} to {MAX_LENGTH}.")


def _word_cells(listing: Listing, layout: ListLayout, symbols: str) -> list[str]:
    rows = listing.rows[layout.start :]
    if layout.word_column is not None:
        # A row with nothing in the words' column is reported by whatever else it holds.
        return [cell_at(row, layout.word_column) or ",".join(filter(None, row)) for row in rows]
    cells = [cell for row in rows for cell in row if cell]
    filled_rows = sum(map(any, rows))
    if filled_rows < len(cells) < 1.5 * filled_rows:
        # Where most lines hold one word, a line such as "hello, world!" stands or falls as a whole.
        cells = [",".join(filter(None, row)) for row in rows if any(row)]
    # Lists typed by hand may use more than one separator.
    separator = re.compile("[{}]".format("".join(mark for mark in SEPARATORS if mark not in symbols)))
    if not separator.search("".join(cells)):
        return cells
    words: list[str] = []
    for cell in cells:
        pieces = [piece.strip() for piece in separator.split(cell) if piece.strip()]
        words += pieces if all(is_word(piece, symbols) for piece in pieces) else [cell]
    return words


def _main_length(path: WordSource, counts: Counter[int]) -> int:
    """The length of all the words but a few strays."""
    [(length, count)] = counts.most_common(1)
    few = max(count // 20, min(5, (count + 1) // 3))
    if counts.total() - count > few:
        raise InputError(
            f"{path} mixes words of several lengths ({_tally(counts)}). Choose one with `length`. "
            "If some letters share a tile, as the Welsh ch does, name the language with `language`."
        )
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(f"{path} has words of length {length}. Use words of {MIN_LENGTH} to {MAX_LENGTH} letters.")
    return length


def _no_words(path: WordSource, length: int | None, counts: Counter[int], cells: list[str]) -> str:
    if counts:
        return (
            f"{path} has no words of {length} letters (it has {_tally(counts)}). Check the list and the game's length."
        )
    example = next((f" ({_quote_cell(cell)} is not one)" for cell in cells if cell and not is_word(cell)), "")
    advice = " Write one word a line." * (not isinstance(path, GivenWords))
    return f"{path} has no words{example}.{advice}{' Digits and signs need `symbols`.' * bool(example)}"


def _quote_cell(cell: str) -> str:
    return quote(with_dates_apart(cell))


def _tally(counts: Counter[int]) -> str:
    return first_few([f"{count:,} of length {length}" for length, count in counts.most_common(4)])


def _report_skipped(
    listing: Listing, layout: ListLayout, cells: list[str], lengths: list[int], length: int | None
) -> None:
    top = [with_dates_apart(" ".join(row)) for row in listing.rows[: layout.start] if any(row)]
    parts = [f"the header {quote(top.pop())}"] if layout.header and top else []
    if tuple(layout.header[:2]) == ("word", "commonness"):  # `treegen words` wrote it.
        parts.clear()
    parts += [f"the title {quote(top[0])}"] if top else []
    non_words = [cell for cell, found in zip(cells, lengths, strict=True) if cell and not found]
    strays = [cell for cell, found in zip(cells, lengths, strict=True) if found and found != length]
    for skipped, noun, kind in ((non_words, "non-word", ""), (strays, "word", f" not of {length} letters")):
        parts += [f"{counted(len(skipped), noun)}{kind} ({first_few(skipped, _quote_cell)})"] if skipped else []
    if parts:
        advice = " Digits and signs need `symbols`." if len(non_words) > max(1, len(cells) / 10) else ""
        log.warning("%s: skipped %s.%s", listing.path, "; ".join(parts), advice)


def _without(row: Cells, column: int) -> str:
    return "\t".join([*row[:column], *row[column + 1 :]]).rstrip("\t")


def _numbers_under(found: FoundWords, name: str, most: int) -> dict[str, int] | None:
    """Words that fold together get the largest of their numbers."""
    names = list(map(tidy, found.layout.header))
    if name not in names:
        return None
    numbers: dict[str, int] = {}
    allowed = {str(number): number for number in range(most + 1)} | {"": 0}
    for word, index in zip(found.words, found.indices, strict=True):
        cell = cell_at(found.listing.rows[index], names.index(name))
        if cell not in allowed:
            raise InputError(
                f"{found.listing.place(index)}: the column {name} has {quote(cell)}. Write a number from 0 to {most}."
            )
        numbers[word] = max(allowed[cell], numbers.get(word, 0))
    return numbers


def _counts(found: FoundWords) -> dict[str, int]:
    """A list without counts is taken to start with its commonest word. By Zipf's law, the nth is n times rarer."""
    counts = weigh(found, None, COUNTS)
    if set(counts.values()) != {1}:
        return counts
    _check_order_of_ranks(found)
    initials = [word[0] for word in counts]
    changes = sum(map(str.__ne__, initials, initials[1:]))
    if len(counts) > _LONGEST_SORTED_BY_CHANCE and 3 * changes < len(counts):
        raise InputError(
            f"{found.listing.path} has no counts, and is in alphabetical order, so it does not say which words are "
            "common. Write a count after each word, or put the commonest words first."
        )
    return {word: len(counts) * 100 // rank for rank, word in enumerate(counts, 1)}


def _check_order_of_ranks(found: FoundWords) -> None:
    """Only the order of the rows is read, so a column of ranks must agree with it."""
    for column, name in enumerate(found.layout.header):
        cells = (cell_at(found.listing.rows[index], column) for index in found.indices)
        if mentions_ranks(name) and (ranks := [Decimal(cell) for cell in cells if cell.isdecimal()]) != sorted(ranks):
            raise InputError(
                f"{found.listing.path} has no counts, and is not in the order of its column {quote(name)}. "
                "Sort it by that column, or write a count after each word."
            )
