"""Where everything stands on paper: the size of the type, and the rows of each column of each page.

PDF and HTML both print these pages.
"""

import logging
from dataclasses import dataclass
from math import ceil

from treegen.sheets import fonts, style, tiles
from treegen.sheets.rows import Row
from treegen.sheets.sheet import Sheet

log = logging.getLogger(__name__)

# Sizes of the rows' type, in points, the largest first.
_CARD_SIZES = [half / 2 for half in range(28, 11, -1)]
_BOOKLET_SIZES = [half / 2 for half in range(24, 14, -1)]

_ROW_HEIGHT, _AIRY_ROW_HEIGHT = 1.25, 1.6  # In ems.
_FOLIO_WIDTH = 80  # In points.
_MOST_REMINDERS = 5
_SHORTEST_COLUMN = 10


@dataclass(frozen=True)
class Column:
    reminders: list[Row]
    """The rows, from earlier columns, that the first row stands under."""
    rows: list[Row]


@dataclass(frozen=True)
class Pages:
    size: float
    """Of the rows' type, in points."""
    row_height: float
    column_width: float
    introduction: list[list[str]]
    """The paragraphs under the title."""
    columns: list[list[Column]]
    """Page by page."""


def lay_out(sheet: Sheet) -> Pages:
    return _card(sheet) if sheet.is_card else _booklet(sheet)


def running_head(sheet: Sheet, page: list[Column]) -> str:
    """The opener's first and last feedback on the page or, if they are the same, those of the second guess."""
    if not page:
        return ""
    first, last = page[0].rows[0].trail(), page[-1].rows[-1].trail()
    after = sheet.wording.after.format(opener=sheet.opener.guess) + f" [{first[0].feedback}]"
    if first[0] is not last[0]:
        return f"{after} … [{last[0].feedback}]"
    if len(first) > 1:
        longer = f"{after}, {first[0].guess} [{first[1].feedback}] … [{last[1].feedback}]"
        if _line_width(longer, fonts.TITLE) * style.RUNNING_HEAD_SIZE <= _text_width(sheet) - _FOLIO_WIDTH:
            return longer
    return after


def wrap(sheet: Sheet, paragraph: list[str]) -> list[str]:
    """The lines that a paragraph takes. Each of its texts starts a new one."""
    lines: list[str] = []
    for text in paragraph:
        first, *words = text.split(" ")
        lines.append(first)
        for word in words:
            if _line_width(longer := f"{lines[-1]} {word}", fonts.TEXT) * style.TEXT_SIZE <= _text_width(sheet):
                lines[-1] = longer
            else:
                lines.append(word)
    return lines


def _card(sheet: Sheet) -> Pages:
    """All rows in the largest type that fits, or else the likeliest rows in the smallest."""
    rows, row_width = sheet.rows, style.row_width(sheet)
    introduction = _introduction(sheet, rows)
    for size in _CARD_SIZES:
        across, column_width = _across(sheet, row_width, size)
        if len(rows) <= across * _down(sheet, size, introduction):
            break
    else:
        # The note on coverage takes room of its own, and is at its longest with all rows but one.
        room = across * _down(sheet, size, _introduction(sheet, rows[1:]))
        example = sheet.example_rows()
        likeliest = set(sorted(rows, key=lambda row: (row in example, row.weight, row.remaining), reverse=True)[:room])
        rows = [row for row in rows if row in likeliest]
        introduction = _introduction(sheet, rows)
        log.info("%s", sheet.coverage(rows))
    down = max(ceil(len(rows) / across), _SHORTEST_COLUMN)
    columns = [Column([], rows[start : start + down]) for start in range(0, len(rows), down)]
    row_height = min(_ROW_HEIGHT * _down(sheet, size, introduction) / down, _AIRY_ROW_HEIGHT)
    return Pages(size, row_height, column_width, introduction, [columns])


def _booklet(sheet: Sheet) -> Pages:
    """The fewest pages, in the largest type that needs no more."""
    row_width, introduction = style.row_width(sheet), _introduction(sheet, sheet.rows)
    choices = (_flow(sheet, row_width, size, introduction) for size in _BOOKLET_SIZES)
    best = min(choices, key=lambda pages: len(pages.columns))
    if len(best.columns) > 1 and not all(row.weight for row in sheet.rows):
        log.info("The booklet has %d pages. With --no-rare it leaves out the rare words.", len(best.columns))
    return best


def _flow(sheet: Sheet, row_width: float, size: float, introduction: list[list[str]]) -> Pages:
    across, column_width = _across(sheet, row_width, size)
    pages: list[list[Column]] = [[]]
    start = 0
    while start < len(sheet.rows):
        if len(pages[-1]) == across:
            pages.append([])
        reminders = sheet.rows[start].trail()[:-1]
        del reminders[1 : 1 - _MOST_REMINDERS]
        room = _down(sheet, size, introduction if len(pages) == 1 else []) - len(reminders)
        rows = sheet.rows[start : start + room]
        # A row at the foot of a column, with all its own rows in the next, moves there too.
        while not rows[-1].is_leaf and len(rows) > max(room - _MOST_REMINDERS, 1):
            rows.pop()
        pages[-1].append(Column(reminders, rows))
        start += len(rows)
    return Pages(size, _ROW_HEIGHT, column_width, introduction, pages)


def _across(sheet: Sheet, row_width: float, size: float) -> tuple[int, float]:
    """How many columns a page has, and their width in points."""
    gap = style.COLUMN_GAP * size
    span = sheet.paper[0] - 2 * style.MARGIN + gap
    across = max(int(span / (row_width * size + gap)), 1)
    return across, span / across - gap


def _down(sheet: Sheet, size: float, introduction: list[list[str]]) -> int:
    """How many rows a column has, under this introduction."""
    height = sheet.paper[1] - 2 * style.MARGIN - (0 if sheet.is_card else style.RUNNING_HEAD_HEIGHT)
    if introduction:
        height -= style.TITLE_HEIGHT + sum(
            len(wrap(sheet, texts)) * style.TEXT_HEIGHT + style.PARAGRAPH_GAP for texts in introduction
        )
    return int(height / (_ROW_HEIGHT * size))


def _introduction(sheet: Sheet, kept: list[Row]) -> list[list[str]]:
    return [[sheet.subtitle], sheet.instructions(kept), sheet.worked_example()]


def _text_width(sheet: Sheet) -> float:
    return 0.97 * (sheet.paper[0] - 2 * style.MARGIN)  # A browser may use a slightly wider font.


def _line_width(line: str, font: str) -> float:
    return fonts.width(font, tiles.IN_TEXT.sub("", line)) + sum(map(tiles.width, tiles.IN_TEXT.findall(line)))
