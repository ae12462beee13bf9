"""A sheet as PDF: real text in embedded fonts, and tiles as shapes."""

import io
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from treegen.errors import InputError
from treegen.sheets import style, tiles
from treegen.sheets.glyphs import Shaper, backwards, letters_of, needs_shaping
from treegen.sheets.pages import Column, Pages, lay_out, running_head, wrap
from treegen.sheets.rows import Row
from treegen.sheets.sheet import Sheet, runs_from_right

_MIDDLE = 0.31  # Of a line of text, in ems above its baseline.
_BLACK = "#000000"
_colour = cache(HexColor)  # Parsing each word's ink anew is a quarter of a booklet's time.


def write_pdf(sheet: Sheet) -> bytes:
    title, file = sheet.title(), io.BytesIO()
    _check_direction(sheet)
    if sheet.is_right_to_left:
        sheet = replace(sheet, write_word=backwards)  # reportlab draws every text from the left.
    _Printer(lay_out(sheet), file).print(title)
    return file.getvalue()


class _Printer:
    """Positions are in points from the page's bottom left corner, as in PDF.

    A `start` is measured from the edge at which the game's words start, which may be the right one.
    """

    def __init__(self, layout: Pages, file: io.BytesIO) -> None:
        self.sheet = sheet = layout.sheet
        self.layout = layout
        self.shaper = Shaper(sheet.font)
        # `invariant` leaves out the date and the random identifier.
        self.canvas = Canvas(
            file,
            sheet.paper,
            invariant=True,
            lang=sheet.wording.language,
            initialFontName=style.load_font(style.TEXT_FONT).fontName,  # type: ignore[arg-type]  # The stubs take it for a number.
        )

    def print(self, title: str) -> None:
        self.canvas.setTitle(title)
        self.canvas.setSubject(self.sheet.subtitle())
        self.canvas.setAuthor("")
        self.canvas.setCreator("treegen")
        step = self.layout.column_width + style.COLUMN_GAP * self.layout.size
        for number, page in enumerate(self.layout.columns, 1):
            top = self.sheet.paper[1] - style.MARGIN
            if number == 1:
                top = self._introduction(top)
            if self.layout.has_running_heads:
                top = self._running_head(page, number, top)
            for place, column in enumerate(page):
                self._column(column, style.MARGIN + place * step, top)
            self.canvas.showPage()
        self.canvas.save()

    def _introduction(self, top: float) -> float:
        for line in self.layout.contents.title:
            self._text(line, style.MARGIN, top - style.TITLE_SIZE, style.TITLE_FONT, style.TITLE_SIZE)
            top -= style.TITLE_HEIGHT
        for paragraph in self.layout.contents.introduction:
            for line in wrap(self.sheet, paragraph):
                self._sentence(line, top - style.TEXT_SIZE, style.TEXT_FONT, style.TEXT_SIZE)
                top -= style.TEXT_HEIGHT
            top -= style.PARAGRAPH_GAP
        return top

    def _running_head(self, page: list[Column], number: int, top: float) -> float:
        size = style.RUNNING_HEAD_SIZE
        self._sentence(running_head(self.sheet, page), top - size, style.TITLE_FONT, size)
        folio = self.sheet.wording.say("page", page=number, pages=len(self.layout.columns))
        left = self.sheet.paper[0] - style.MARGIN - style.text_width(style.TEXT_FONT, folio) * style.TEXT_SIZE
        self._text(folio, left, top - size, style.TEXT_FONT, style.TEXT_SIZE)
        return top - style.RUNNING_HEAD_HEIGHT

    def _column(self, column: Column, start: float, top: float) -> None:
        size, width = self.layout.size, self.layout.column_width
        height = self.layout.row_height * size
        rows = column.reminders + column.rows
        for place, row in enumerate(rows):
            if style.is_shaded(self.sheet, row):
                self._box(start, top - height, width, height, style.SHADE)
            if style.is_ruled(self.sheet, rows, place):
                self._box(start, top - 0.2, width, 0.4, style.FAINT_INK)
            for level in range(style.indents(row)):
                self._box(
                    start + (level * style.INDENT + style.GUIDE) * size, top - height, 0.4, height, style.GUIDE_INK
                )
            self._row(row, start, top - height / 2 - _MIDDLE * size, is_reminder=place < len(column.reminders))
            top -= height

    def _row(self, row: Row, start: float, y: float, is_reminder: bool) -> None:
        size = self.layout.size
        space = style.SPACE * size
        turn, remaining = style.labels(self.sheet, row)
        start += style.indents(row) * style.INDENT * size + space / 2
        if turn:
            start = self._cell(turn, start, y, style.FIXED_FONT, style.FAINT_INK) + space
        width = tiles.width(row.feedback) * size
        self._tiles(row.feedback, self._left(start, width), y, size)
        word = self.sheet.write_word(style.row_word(self.sheet, row))
        start = self._cell(word, start + width + space, y, style.word_font(self.sheet, row)) + space
        if remaining:
            label = style.CONTINUED if is_reminder else remaining
            self._cell(label, start + space / 2, y, style.FIXED_FONT, style.FAINT_INK)

    def _cell(self, text: str, start: float, y: float, font: str, ink: str = _BLACK) -> float:
        """Draw a part of a row, and give the start of what follows it."""
        size = self.layout.size
        if not self.sheet.is_right_to_left:
            return self._text(text, start, y, font, size, ink)
        width = size * sum(
            self.shaper.width(run, room) if is_shaped else room for run, room, is_shaped in _runs(text, font)
        )
        self._text(text, self._left(start, width), y, font, size, ink)
        return start + width

    def _left(self, start: float, width: float) -> float:
        return self.sheet.paper[0] - start - width if self.sheet.is_right_to_left else start

    def _sentence(self, sentence: str, y: float, font: str, size: float) -> None:
        x: float = style.MARGIN
        for place, part in enumerate(tiles.IN_TEXT.split(sentence)):
            x = self._tiles(part, x, y, size) if place % 2 else self._text(part, x, y, font, size)

    def _text(self, text: str, x: float, y: float, font: str, size: float, ink: str = _BLACK) -> float:
        """Draw the text, and give the place where it ends."""
        self.canvas.setFillColor(_colour(ink))
        self.canvas.setFont(style.load_font(font).fontName, size)
        for run, room, is_shaped in _runs(text, font):
            if is_shaped:
                x += self.shaper.draw(self.canvas, run, x, y, size, room)
            else:
                self.canvas.drawString(x, y, run)
                x += room * size
        return x

    def _tiles(self, feedback: str, x: float, y: float, size: float) -> float:
        """Draw the tiles, and give the place where they end. The file holds each group's shapes only once."""
        em_across = size * tiles.squeeze(feedback)
        for group in tiles.groups(feedback, self.sheet.is_right_to_left):
            if not self.canvas.hasForm(group):
                self._define(group)
            self.canvas.saveState()
            self.canvas.transform(em_across, 0, 0, size, x, y + _MIDDLE * size)
            self.canvas.doForm(group)
            self.canvas.restoreState()
            x += (tiles.natural_width(group) + tiles.GROUP_GAP) * em_across
        return x - tiles.GROUP_GAP * em_across

    def _define(self, group: str) -> None:
        self.canvas.beginForm(group, -1, -1, len(group) + 1, 2)
        for place, colour in enumerate(group):
            tile = self.sheet.palette[colour]
            x, radius = (place + 0.5) * tiles.PITCH, tile.radius
            self.canvas.setFillColor(tile.fill)
            self.canvas.setStrokeColor(tile.outline)
            self.canvas.setLineWidth(tile.line)
            if tile.is_round:
                self.canvas.circle(x, 0, radius, fill=1)
            else:
                self.canvas.rect(x - radius, -radius, 2 * radius, 2 * radius, fill=1)
        self.canvas.endForm()

    def _box(self, start: float, y: float, width: float, height: float, ink: str) -> None:
        self.canvas.setFillColor(_colour(ink))
        self.canvas.rect(self._left(start, width), y, width, height, stroke=0, fill=1)


def _runs(text: str, font: str) -> Iterator[tuple[str, float, bool]]:
    """Each run of letters, the ems that the layout has left for it, and whether it must be shaped."""
    for is_shaped, letters in groupby(letters_of(text), lambda letter: needs_shaping(letter, font)):
        run = "".join(letters)
        yield run, style.text_width(font, run), is_shaped


def _check_direction(sheet: Sheet) -> None:
    """One word can be drawn from the right, but a sentence needs a browser's rules for mixing directions."""
    for letter in f"{sheet.own_title} {sheet.wording.texts}":
        if runs_from_right(letter):
            raise InputError(
                f"a PDF sheet cannot show a title or a text with the letter {letter}, which runs from right to left. "
                "Write the sheet as .html, and print that from a browser."
            )
