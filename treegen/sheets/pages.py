"""Where everything stands on paper: the size of the type, and the rows of each column of each page.

PDF and HTML both print these pages.
"""

import logging
from dataclasses import dataclass
from math import ceil

from treegen.sheets import fonts, tiles
from treegen.sheets.rows import Row
from treegen.sheets.sheet import Sheet

log = logging.getLogger(__name__)

# In points.
MARGIN = 30
TITLE_SIZE, TITLE_HEIGHT = 18, 25
TEXT_SIZE, TEXT_HEIGHT = 8, 11
PARAGRAPH_GAP = 5
RUNNING_HEAD_SIZE, RUNNING_HEAD_HEIGHT = 10, 20
_FOLIO_WIDTH = 80
_CARD_SIZES = [half / 2 for half in range(28, 11, -1)]
_BOOKLET_SIZES = [half / 2 for half in range(24, 14, -1)]

# In ems of the rows' type.
_ROW_HEIGHT, _AIRY_ROW_HEIGHT = 1.25, 1.6
SPACE = 0.35
COLUMN_GAP = 1.2
INDENT = 1.0
GUIDE = 0.45  # Where, in an indent, a line runs down from the turn's number above.
_DIGIT = 0.61

SHADE = "#e6e6e6"
FAINT_INK = "#505050"
GUIDE_INK = "#a0a0a0"
CONTINUED = "…"

_MOST_INDENTS = 3  # Further down, only the turn's number tells rows apart, so that any depth fits the page.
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


def indents(row: Row) -> int:
    return min(max(row.turn - 3, 0), _MOST_INDENTS)


def word_font(row: Row) -> str:
    return fonts.RARE_WORD if not row.weight else fonts.SECOND_GUESS if row.turn == 2 else fonts.WORD


def labels(sheet: Sheet, row: Row) -> tuple[str, str]:
    """What stands before a row's tiles and after its word: the turn, and how many words remain."""
    if sheet.is_card:
        return "", str(row.remaining)
    return str(row.turn), "" if row.is_leaf else str(row.remaining)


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
        if _line_width(longer, fonts.TITLE) * RUNNING_HEAD_SIZE <= _text_width(sheet) - _FOLIO_WIDTH:
            return longer
    return after


def wrap(sheet: Sheet, paragraph: list[str]) -> list[str]:
    """The lines that a paragraph takes. Each of its texts starts a new one."""
    lines: list[str] = []
    for text in paragraph:
        first, *words = text.split(" ")
        lines.append(first)
        for word in words:
            if _line_width(longer := f"{lines[-1]} {word}", fonts.TEXT) * TEXT_SIZE <= _text_width(sheet):
                lines[-1] = longer
            else:
                lines.append(word)
    return lines


def is_ruled(sheet: Sheet, rows: list[Row], place: int) -> bool:
    """Whether a line runs above a row: in a booklet at each second guess, on a card where the first tiles change."""
    row = rows[place]
    if not sheet.is_card:
        return row.turn == 2
    leading = 2 if len(row.feedback) <= 5 else 3
    return place == 0 or rows[place - 1].feedback[:leading] != row.feedback[:leading]


def _card(sheet: Sheet) -> Pages:
    """All rows in the largest type that fits, or else the likeliest rows in the smallest."""
    rows, row_width = sheet.rows, _row_width(sheet)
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
    row_width, introduction = _row_width(sheet), _introduction(sheet, sheet.rows)
    choices = (_flow(sheet, row_width, size, introduction) for size in _BOOKLET_SIZES)
    return min(choices, key=lambda pages: len(pages.columns))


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


def _row_width(sheet: Sheet) -> float:
    """Of the widest row, in ems."""
    widths = (
        INDENT * indents(row) + fonts.width(word_font(row), row.guess) + _DIGIT * len("".join(labels(sheet, row)))
        for row in sheet.rows
    )
    return max(widths, default=0) + tiles.width("B" * len(sheet.opener.guess)) + 4 * SPACE


def _across(sheet: Sheet, row_width: float, size: float) -> tuple[int, float]:
    """How many columns a page has, and their width in points."""
    gap = COLUMN_GAP * size
    span = sheet.paper[0] - 2 * MARGIN + gap
    across = max(int(span / (row_width * size + gap)), 1)
    return across, span / across - gap


def _down(sheet: Sheet, size: float, introduction: list[list[str]]) -> int:
    """How many rows a column has, under this introduction."""
    height = sheet.paper[1] - 2 * MARGIN - (0 if sheet.is_card else RUNNING_HEAD_HEIGHT)
    if introduction:
        height -= TITLE_HEIGHT + sum(len(wrap(sheet, texts)) * TEXT_HEIGHT + PARAGRAPH_GAP for texts in introduction)
    return int(height / (_ROW_HEIGHT * size))


def _introduction(sheet: Sheet, kept: list[Row]) -> list[list[str]]:
    return [[sheet.subtitle], sheet.instructions(kept), sheet.worked_example()]


def _text_width(sheet: Sheet) -> float:
    return 0.97 * (sheet.paper[0] - 2 * MARGIN)  # A browser may use a slightly wider font.


def _line_width(line: str, font: str) -> float:
    return fonts.width(font, tiles.IN_TEXT.sub("", line)) + sum(map(tiles.width, tiles.IN_TEXT.findall(line)))
