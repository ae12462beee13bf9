"""How a printed sheet looks, in PDF and in HTML alike: its fonts, its lengths, its inks, and the parts of a row."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from treegen.sheets import tiles
from treegen.sheets.rows import Row
from treegen.sheets.sheet import ARROW, Sheet
from treegen.tree.tree import Tree
from treegen.words.spelling import fold

# The DejaVu fonts come with matplotlib. They cover Latin with its accents, Cyrillic and Greek.
TEXT_FONT = "DejaVuSans"
TITLE_FONT = "DejaVuSans-Bold"
FIXED_FONT = "DejaVuSansMono"
PLAIN, BOLD, ITALIC = "", "-Bold", "-Oblique"
_UNKNOWN_WIDTH = 1000  # A browser takes a missing letter from another font, and few are wider than an em.

# In points.
MARGIN = 30
TITLE_SIZE, TITLE_HEIGHT = 18, 25
TEXT_SIZE, TEXT_HEIGHT = 8, 11
PARAGRAPH_GAP = 5
RUNNING_HEAD_SIZE, RUNNING_HEAD_HEIGHT = 10, 20

# In ems of the rows' type.
SPACE = 0.35
COLUMN_GAP = 0.7
INDENT = 1.0
GUIDE = 0.45  # Where, in an indent, a line runs down from the turn's number above.
_DIGIT = 0.61

SHADE = "#e6e6e6"
FAINT_INK = "#505050"
GUIDE_INK = "#a0a0a0"
CONTINUED = "…"

_MOST_INDENTS = 3  # Past the sixth turn only its number tells rows apart, so that any depth fits the page.


# Fonts


def font_file(name: str) -> Path:
    """Found without importing matplotlib, which is slow, unless a Linux distribution has moved its data."""
    package = find_spec("matplotlib")
    data = Path(package.origin).with_name("mpl-data") if package and package.origin else None
    if data is None or not (data / "fonts").is_dir():
        import matplotlib

        data = Path(matplotlib.get_data_path())
    return data / "fonts" / "ttf" / f"{name}.ttf"


@cache
def load_font(name: str) -> TTFont:
    """Read a font, and make it known to reportlab."""
    font = TTFont(name, font_file(name))
    pdfmetrics.registerFont(font)
    return font


def has_letter(font: str, letter: str) -> bool:
    return ord(letter) in load_font(font).face.charWidths


def text_width(font: str, text: str) -> float:
    """In ems."""
    widths: dict[int, float] = load_font(font).face.charWidths
    return sum([widths.get(ord(letter), _UNKNOWN_WIDTH) for letter in text]) / 1000


def capitals(tree: Tree) -> dict[int, str]:
    """A table for `str.translate`. It is empty unless every letter's capital can be printed, and read back as it."""
    folding = tree.game.folding
    own = {"ß": "ẞ"} | {small: capital for capital, small in folding.items() if capital in ("I", "İ")}
    # Unlike `upper`, `title` leaves Georgian as it is written.
    table = {letter: own.get(letter, letter.title()) for letter in set("".join(node.guess for node in tree.nodes))}
    for letter, capital in table.items():
        is_missing = has_letter(TEXT_FONT, letter) and not has_letter(TEXT_FONT, capital[0])
        if letter == "[" or is_missing or fold(capital, folding) != letter:
            return {}
    return {ord(letter): capital for letter, capital in table.items() if capital != letter}


# The parts of a row


def indents(row: Row) -> int:
    return min(max(row.turn - 3, 0), _MOST_INDENTS)


def row_word(sheet: Sheet, row: Row) -> str:
    return ARROW if row.is_next_in_opening else sheet.as_spelt(row.guess)


def emphasis(row: Row) -> str:
    return ITALIC if not row.likely else BOLD if row.turn == 2 else PLAIN


def word_font(sheet: Sheet, row: Row) -> str:
    """Words line up in a fixed-width font, but only the proportional one has all of Vietnamese and Cyrillic."""
    fixed = FIXED_FONT + emphasis(row)
    return fixed if all(has_letter(fixed, letter) for letter in row_word(sheet, row)) else TEXT_FONT + emphasis(row)


def labels(sheet: Sheet, row: Row) -> tuple[str, str]:
    """What stands before a row's tiles and after its word: the turn, and how many words remain."""
    remaining = str(row.likely or row.remaining)
    if sheet.is_card:
        return "", remaining
    return str(row.turn), "" if row.is_leaf else remaining


def is_shaded(sheet: Sheet, row: Row) -> bool:
    return sheet.is_nested and row.turn == 2


def is_ruled(sheet: Sheet, rows: list[Row], place: int) -> bool:
    """Whether a line runs above a row: at each shaded one or, on a plain card, where the first tiles change."""
    row = rows[place]
    if sheet.is_nested:
        return is_shaded(sheet, row)
    leading = 2 if len(row.feedback) <= 5 else 3
    return place == 0 or rows[place - 1].feedback[:leading] != row.feedback[:leading]


def row_width(sheet: Sheet, rows: list[Row]) -> float:
    """Of the widest row, in ems."""
    widths = (
        INDENT * indents(row)
        + text_width(word_font(sheet, row), row_word(sheet, row))
        + _DIGIT * len("".join(labels(sheet, row)))
        for row in rows
    )
    spaces = 3 if sheet.is_card else 4
    return max(widths, default=0) + tiles.width("B" * sheet.tree.game.length) + spaces * SPACE
