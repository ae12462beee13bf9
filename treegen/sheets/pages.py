"""Fitting a sheet to its paper: the size of the type, the rows that a full card keeps, and where each row stands.

PDF and HTML both print these pages.
"""

import logging
from bisect import bisect_left
from dataclasses import dataclass, replace
from operator import itemgetter

from treegen.sheets import style, tiles
from treegen.sheets.rows import Row
from treegen.sheets.sheet import Sheet

log = logging.getLogger(__name__)

# Sizes of the rows' type, in points, the largest first.
_CARD_SIZES = [half / 2 for half in range(28, 13, -1)]
_BOOKLET_SIZES = [half / 2 for half in range(24, 14, -1)]

# Heights of a row, in ems.
_ROW_HEIGHT, _CROWDED_ROW_HEIGHT = 1.25, 1.15
_CARD_ROW_HEIGHTS = [hundredths / 100 for hundredths in range(160, 124, -1)]

_BOTH_SIDES = 2  # The most pages of a card, unless the user says otherwise.
_FOLIO_WIDTH = 80  # The room for a page's number, in points.
_MOST_REMINDERS = 5


@dataclass(frozen=True)
class Column:
    reminders: list[Row]
    """The rows, from earlier columns, that the first row stands under."""
    rows: list[Row]


@dataclass(frozen=True)
class Contents:
    """What is to be spread over the pages."""

    title: list[str]
    """Its lines."""
    introduction: list[list[str]]
    """The paragraphs under the title. Each of their texts starts a new line."""
    introduction_height: float
    """With the title, in points."""
    rows: list[Row]
    row_width: float
    """In ems."""


@dataclass(frozen=True)
class Pages:
    sheet: Sheet
    """With its capitals, if it is printed in them."""
    contents: Contents
    size: float
    """Of the rows' type, in points."""
    row_height: float
    column_width: float
    has_running_heads: bool
    columns: list[list[Column]]
    """Page by page."""


def lay_out(sheet: Sheet) -> Pages:
    sheet = replace(sheet, capitals=style.capitals(sheet.tree))
    return _card(sheet) if sheet.is_card else _booklet(sheet)


def running_head(sheet: Sheet, page: list[Column]) -> str:
    """The opener's first and last feedback on the page or, if they are the same, those of the second guess."""
    if not page:
        return ""
    first, last = page[0].rows[0].trail(), page[-1].rows[-1].trail()
    after = sheet.wording.say("after", opener=sheet.spell(sheet.opener.guess)) + f" [{first[0].feedback}]"
    if first[0] is not last[0]:
        return f"{after} … [{last[0].feedback}]"
    if len(first) > 1:
        longer = f"{after}, {sheet.spell(first[0].guess)} [{first[1].feedback}] … [{last[1].feedback}]"
        if _line_width(longer, style.TITLE_FONT) * style.RUNNING_HEAD_SIZE <= _width_for_text(sheet) - _FOLIO_WIDTH:
            return longer
    return after


def wrap(sheet: Sheet, paragraph: list[str], font: str = style.TEXT_FONT, size: float = style.TEXT_SIZE) -> list[str]:
    """The lines that a paragraph takes. Each of its texts starts a new one."""
    lines: list[str] = []
    for text in paragraph:
        first, *words = text.split(" ")
        lines.append(first)
        for word in words:
            if _line_width(longer := f"{lines[-1]} {word}", font) * size <= _width_for_text(sheet):
                lines[-1] = longer
            else:
                lines.append(word)
    return lines


def _booklet(sheet: Sheet) -> Pages:
    """The fewest pages, in the largest type that needs no more."""
    contents = _contents_of(sheet, sheet.rows)
    choices = (_flow(sheet, contents, size, _ROW_HEIGHT, has_running_heads=True) for size in _BOOKLET_SIZES)
    best = min(choices, key=lambda pages: len(pages.columns))
    if len(best.columns) > 1 and not all(row.likely for row in sheet.rows):
        log.info("The booklet has %d pages. With `rare=False` it leaves out the rare words.", len(best.columns))
    return best


def _card(sheet: Sheet) -> Pages:
    """All rows in the largest type that fits, or else the likeliest rows in the smallest."""
    wanted = _rows_by_need(sheet)
    contents = _contents_of(sheet, _rows_leading_to(sheet, wanted))
    page_limits = [sheet.most_pages] if sheet.most_pages else [1, _BOTH_SIDES]
    for pages in page_limits:
        for size in _CARD_SIZES:
            if _fit(sheet, contents, size, _ROW_HEIGHT, pages):
                # The tallest rows that fit leave the last column least empty.
                return next(filter(None, (_fit(sheet, contents, size, height, pages) for height in _CARD_ROW_HEIGHTS)))
    return _crowded_card(sheet, wanted, page_limits[-1])


def _crowded_card(sheet: Sheet, wanted: list[Row], most_pages: int) -> Pages:
    """In capitals, unless small letters leave room for more rows."""

    def with_first(count: int, sheet: Sheet) -> Pages:
        contents = _contents_of(sheet, _rows_leading_to(sheet, wanted[:count]))
        return _flow(sheet, contents, _CARD_SIZES[-1], _CROWDED_ROW_HEIGHT, has_running_heads=most_pages > 1)

    def room(sheet: Sheet) -> int:
        counts = range(1, len(wanted) + 1)
        return bisect_left(counts, True, key=lambda count: len(with_first(count, sheet).columns) > most_pages)

    count, sheet = max(((room(each), each) for each in (sheet, replace(sheet, capitals={}))), key=itemgetter(0))
    card = with_first(count, sheet)
    if any(row.likely for row in wanted[count:]):
        share, needed = sheet.share_served(card.contents.rows), len(with_first(len(wanted), sheet).columns)
        log.info("The card has room for %.1f%% of games. With `pages=%d` it covers them all.", share, needed)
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

    return sorted((row for row in sheet.rows if row.is_choice or row in exceptions), key=need, reverse=True)


def _rows_leading_to(sheet: Sheet, wanted: list[Row]) -> list[Row]:
    needed = {row for last in wanted for row in last.trail()}
    return [row for row in sheet.rows if row in needed]


def _fit(sheet: Sheet, contents: Contents, size: float, row_height: float, most_pages: int) -> Pages | None:
    """The card, if it takes no more pages than that. Only a card of several pages has running heads."""
    card = _flow(sheet, contents, size, row_height, has_running_heads=False)
    if len(card.columns) > 1:
        card = _flow(sheet, contents, size, row_height, has_running_heads=True)
    return card if len(card.columns) <= most_pages else None


def _contents_of(sheet: Sheet, rows: list[Row]) -> Contents:
    title = wrap(sheet, [sheet.title()], style.TITLE_FONT, style.TITLE_SIZE)
    about = [sheet.subtitle(), *sheet.credit()]
    introduction = [
        min(about, [" · ".join(about)], key=lambda paragraph: len(wrap(sheet, paragraph))),
        sheet.legend(),
        sheet.instructions(rows),
        [*sheet.example_start(), *map(sheet.printed_step, sheet.example_rows())],
    ]
    height = len(title) * style.TITLE_HEIGHT + sum(
        len(wrap(sheet, paragraph)) * style.TEXT_HEIGHT + style.PARAGRAPH_GAP for paragraph in introduction
    )
    return Contents(title, introduction, height, rows, style.row_width(sheet, rows))


def _flow(sheet: Sheet, contents: Contents, size: float, row_height: float, has_running_heads: bool) -> Pages:
    """Fill column after column, on as many pages as it takes."""
    across, column_width = _across(sheet, contents.row_width, size)
    page_height = sheet.paper[1] - 2 * style.MARGIN
    if has_running_heads:
        page_height -= style.RUNNING_HEAD_HEIGHT
    pages: list[list[Column]] = [[]]
    start = 0
    while start < len(contents.rows):
        if len(pages[-1]) == across:
            pages.append([])
        height = page_height - contents.introduction_height if len(pages) == 1 else page_height
        column = _column(contents.rows, start, int(height / (row_height * size)))
        pages[-1].append(column)
        start += len(column.rows)
    return Pages(sheet, contents, size, row_height, column_width, has_running_heads, pages)


def _column(rows: list[Row], start: int, lines: int) -> Column:
    reminders = rows[start].trail()[:-1]
    del reminders[1 : 1 - _MOST_REMINDERS]
    end = start + lines - len(reminders)
    # A row at the foot of a column, with all its own rows in the next, moves there too.
    earliest_end = max(end - _MOST_REMINDERS, start + 1)
    while earliest_end < end < len(rows) and rows[end].parent is rows[end - 1]:
        end -= 1
    return Column(reminders, rows[start:end])


def _across(sheet: Sheet, row_width: float, size: float) -> tuple[int, float]:
    """How many columns a page has, and their width in points."""
    gap = style.COLUMN_GAP * size
    span = sheet.paper[0] - 2 * style.MARGIN + gap
    across = max(int(span / (row_width * size + gap)), 1)
    return across, span / across - gap


def _width_for_text(sheet: Sheet) -> float:
    return 0.97 * (sheet.paper[0] - 2 * style.MARGIN)  # A browser may use a slightly wider font.


def _line_width(line: str, font: str) -> float:
    return style.text_width(font, tiles.IN_TEXT.sub("", line)) + sum(map(tiles.width, tiles.IN_TEXT.findall(line)))
