"""Fitting a sheet to its paper: the size of the type, the number of pages, and the rows that a full card keeps."""

import logging
from bisect import bisect_left

from treegen.sheets.pages import Contents, Pages, contents_of, flow
from treegen.sheets.rows import Row
from treegen.sheets.sheet import Sheet

log = logging.getLogger(__name__)

# Sizes of the rows' type, in points, the largest first.
_CARD_SIZES = [half / 2 for half in range(28, 13, -1)]
_BOOKLET_SIZES = [half / 2 for half in range(24, 14, -1)]

# Heights of a row, in ems.
_ROW_HEIGHT, _CROWDED_ROW_HEIGHT = 1.25, 1.15
_CARD_ROW_HEIGHTS = [hundredths / 100 for hundredths in range(160, 124, -1)]

_BOTH_SIDES = 2


def lay_out(sheet: Sheet) -> Pages:
    return _card(sheet) if sheet.is_card else _booklet(sheet)


def _booklet(sheet: Sheet) -> Pages:
    """The fewest pages, in the largest type that needs no more."""
    contents = contents_of(sheet, sheet.rows)
    choices = (flow(sheet, contents, size, _ROW_HEIGHT, has_running_heads=True) for size in _BOOKLET_SIZES)
    best = min(choices, key=lambda pages: len(pages.columns))
    if len(best.columns) > 1 and not all(row.likely for row in sheet.rows):
        log.info("The booklet has %d pages. With --no-rare it leaves out the rare words.", len(best.columns))
    return best


def _card(sheet: Sheet) -> Pages:
    """All rows in the largest type that fits, or else the likeliest rows in the smallest."""
    wanted = _rows_by_need(sheet)
    contents = contents_of(sheet, _rows_leading_to(sheet, wanted))
    page_limits = [sheet.most_pages] if sheet.most_pages else [1, _BOTH_SIDES]
    for pages in page_limits:
        for size in _CARD_SIZES:
            if _fit(sheet, contents, size, _ROW_HEIGHT, pages):
                # The tallest rows that fit leave the last column least empty.
                return next(filter(None, (_fit(sheet, contents, size, height, pages) for height in _CARD_ROW_HEIGHTS)))
    return _crowded_card(sheet, wanted, page_limits[-1])


def _crowded_card(sheet: Sheet, wanted: list[Row], most_pages: int) -> Pages:
    def with_first(count: int) -> Pages:
        contents = contents_of(sheet, _rows_leading_to(sheet, wanted[:count]))
        return flow(sheet, contents, _CARD_SIZES[-1], _CROWDED_ROW_HEIGHT, has_running_heads=most_pages > 1)

    count = bisect_left(range(1, len(wanted) + 1), True, key=lambda count: len(with_first(count).columns) > most_pages)
    card = with_first(count)
    if any(row.likely for row in wanted[count:]):
        share, needed = sheet.share_served(card.contents.rows), len(with_first(len(wanted)).columns)
        log.info("The card has room for %.1f%% of games. With --pages %d it covers them all.", share, needed)
    return card


def _rows_by_need(sheet: Sheet) -> list[Row]:
    """The rows that a reader of a card looks for, those that it can least spare first.

    A player who finds no row plays the opening's second word, so the exceptions to that come early. Among equally
    likely rows, those under a likelier row come first, since they share it.
    """
    example = sheet.example_rows()
    exceptions = {row for row in sheet.rows if row.skips and row.turn == 2 and row.likely}

    def need(row: Row) -> tuple[int, ...]:
        return row in example, row in exceptions, row.weight, row.parent.weight if row.parent else 0, row.remaining

    def is_fit_to_print(row: Row) -> bool:
        return bool(row.likely) or row.guess not in sheet.offensive

    wanted = [row for row in sheet.rows if (row.is_choice or row in exceptions) and is_fit_to_print(row)]
    return sorted(wanted, key=need, reverse=True)


def _rows_leading_to(sheet: Sheet, wanted: list[Row]) -> list[Row]:
    needed = {row for last in wanted for row in last.trail()}
    return [row for row in sheet.rows if row in needed]


def _fit(sheet: Sheet, contents: Contents, size: float, row_height: float, most_pages: int) -> Pages | None:
    """The card, if it takes no more pages than that. Only a card of several pages has running heads."""
    card = flow(sheet, contents, size, row_height, has_running_heads=False)
    if len(card.columns) > 1:
        card = flow(sheet, contents, size, row_height, has_running_heads=True)
    return card if len(card.columns) <= most_pages else None
