"""The letters of a PDF that DejaVu lacks, that join or that have marks. HarfBuzz shapes them into outlines."""

import unicodedata
from collections.abc import Sequence

import uharfbuzz
from fontTools.pens.basePen import BasePen  # type: ignore[import-untyped]
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from treegen.common.files import FilePath, read_bytes
from treegen.errors import InputError
from treegen.sheets import style
from treegen.sheets.sheet import runs_from_right
from treegen.words.spelling import Tiling

_Point = tuple[float, float]
_FILL_NON_ZERO = 1  # The rule by which a font's overlapping outlines are filled.
_WITH_MARKS = Tiling()
_USE_HTML = "or write the sheet as .html, and print that from a browser."


def letters_of(text: str) -> Sequence[str]:
    """Each with its marks."""
    return text if text.isascii() else _WITH_MARKS.cut(text)


def backwards(text: str) -> str:
    return "".join(reversed(letters_of(text)))


def needs_shaping(letter: str, font: str) -> bool:
    if letter.isascii():
        return False
    if len(letter) > 1:  # Only a font's own tables say where a mark goes.
        return True
    is_arabic = unicodedata.name(letter, "").startswith("ARABIC")
    return is_arabic or letter in "\u200c\u200d" or not style.has_letter(font, letter)


class Shaper:
    """Draws in the user's font or, where that lacks a letter, in DejaVu, which has Arabic."""

    def __init__(self, file: FilePath | None) -> None:
        files = [style.font_file(style.TEXT_FONT)] if file is None else [file, style.font_file(style.TEXT_FONT)]
        self._fonts = [_open(each) for each in files]

    def draw(self, canvas: Canvas, run: str, x: float, y: float, size: float, room: float) -> float:
        """Draw letters that are given from left to right, narrowed to `room` ems at most. Give their width."""
        font, glyphs = self._shaped(run)
        pen, advance = _Pen(canvas.beginPath()), 0
        for glyph, position in zip(glyphs.glyph_infos, glyphs.glyph_positions, strict=True):
            pen.origin = advance + position.x_offset, position.y_offset
            font.draw_glyph_with_pen(glyph.codepoint, pen)
            advance += position.x_advance
        scale = size / font.face.upem
        across: float = min(scale, room * size / max(advance, 1))
        canvas.saveState()
        canvas.transform(across, 0, 0, scale, x, y)
        canvas.drawPath(pen.path, stroke=0, fill=1, fillMode=_FILL_NON_ZERO)
        canvas.restoreState()
        return advance * across

    def width(self, run: str, room: float) -> float:
        """As drawn, in ems."""
        font, glyphs = self._shaped(run)
        natural: float = sum(position.x_advance for position in glyphs.glyph_positions) / font.face.upem
        return min(natural, room)

    def _shaped(self, run: str) -> tuple[uharfbuzz.Font, uharfbuzz.Buffer]:
        if any(map(runs_from_right, run)):
            run = backwards(run)
        font = self._font_for(run)
        glyphs = uharfbuzz.Buffer()
        glyphs.add_str(run)
        glyphs.guess_segment_properties()
        glyphs.language = "und"  # Else the machine's locale would choose among a font's variants.
        uharfbuzz.shape(font, glyphs)
        return font, glyphs

    def _font_for(self, run: str) -> uharfbuzz.Font:
        letters = [letter for letter in run if unicodedata.category(letter) != "Cf"]
        lacking = [[letter for letter in letters if not _has_outline(font, letter)] for font in self._fonts]
        if [] in lacking:
            return self._fonts[lacking.index([])]
        letter = lacking[0][0]
        raise InputError(
            f"a PDF sheet cannot show the letter {letter} (U+{ord(letter):04X}): its font lacks it. "
            f"Give `font` a font file that has it, {_USE_HTML}"
        )


def _has_outline(font: uharfbuzz.Font, letter: str) -> bool:
    """A font of coloured emoji has pictures instead."""
    glyph = font.get_nominal_glyph(ord(letter))
    return bool(glyph) and not (font.face.has_color_png or font.face.has_color_paint)


def _open(file: FilePath) -> uharfbuzz.Font:
    face = uharfbuzz.Face(read_bytes(file))
    if not face.glyph_count:
        raise InputError(f"{file} is not a font. Give a .ttf, .otf or .ttc file, {_USE_HTML}")
    return uharfbuzz.Font(face)


class _Pen(BasePen):  # type: ignore[misc]
    """Adds glyphs to a path, each at `origin`. The base class turns quadratic curves into the cubic ones of PDF."""

    def __init__(self, path: PDFPathObject) -> None:
        super().__init__()
        self.path = path
        self.origin: _Point = (0, 0)

    def _moveTo(self, point: _Point) -> None:
        self.path.moveTo(*self._placed(point))

    def _lineTo(self, point: _Point) -> None:
        self.path.lineTo(*self._placed(point))

    def _curveToOne(self, first: _Point, second: _Point, end: _Point) -> None:
        self.path.curveTo(*self._placed(first), *self._placed(second), *self._placed(end))

    def _closePath(self) -> None:
        self.path.close()

    def _placed(self, point: _Point) -> _Point:
        return point[0] + self.origin[0], point[1] + self.origin[1]
