"""Cheat sheets to print: a card for the second guess, or a booklet of the whole tree. See docs/sheets.md.

rows.py and sheet.py settle what a sheet says, pages.py where it stands, and one module a format writes it out.
"""

from importlib import import_module

from treegen.errors import check_choice
from treegen.sheets.sheet import PAPERS, compose
from treegen.sheets.wording import WORDINGS
from treegen.tree import Tree
from treegen.treefile import check_text

FORMATS = ("pdf", "html", "md", "csv")
LAYOUTS = ("card", "booklet")


def make_sheet(
    tree: Tree,
    format: str,
    *,
    layout: str = "card",
    paper: str = "a4",
    headings: str | None = None,
    rare: bool = True,
) -> bytes:
    """The content of a file that holds a sheet for `tree`. The same arguments give the same bytes.

    `headings` is "en" or "fr", by default "fr" for a French tree. With `rare=False`, rare words are left out.
    """
    if headings is None:
        headings = tree.game.language if tree.game.language in WORDINGS else "en"
    check_choice("format", format, FORMATS)
    check_choice("layout", layout, LAYOUTS)
    check_choice("paper", paper, PAPERS)
    check_choice("headings", headings, WORDINGS)
    check_text(tree, "the tree")  # From here on, nothing in the tree can pass for a formula or for markup.
    sheet = compose(tree, layout == "card", PAPERS[paper], WORDINGS[headings], rare)
    content: bytes = import_module(f"treegen.sheets.{format}").write(sheet)
    return content
