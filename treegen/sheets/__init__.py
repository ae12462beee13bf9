"""Cheat sheets to print: a card for the first choice, or a booklet of the whole tree.

rows.py and sheet.py settle what a sheet says, in the words of treegen/texts. style.py and tiles.py settle how it looks,
and pages.py where it stands on paper. pdf.py, html.py and tables.py write it out.
"""

from collections.abc import Callable

from treegen.common.files import FilePath
from treegen.errors import InputError, check_choice, whole_number
from treegen.page.credits import sources_of
from treegen.sheets.rows import outline, unfit_to_print, without_unfit_guesses
from treegen.sheets.sheet import PAPERS, Sheet
from treegen.texts import LANGUAGES, bundled_language, checked_title, is_of_symbols, read_texts, wording_for
from treegen.tree.tree import Tree, check_tree
from treegen.tree.treefile import check_text

FORMATS = ("pdf", "html", "md", "csv")
LAYOUTS = ("card", "booklet")


def make_sheet(
    tree: Tree,
    format: str,
    *,
    layout: str = "card",
    paper: str = "a4",
    headings: str | None = None,
    rare: bool | None = None,
    pages: int | None = None,
    title: str | None = None,
    texts: FilePath | None = None,
    font: FilePath | None = None,
) -> bytes:
    """The content of a file that holds a sheet for `tree`. The same arguments give the same bytes.

    `headings` is a bundled language, by default the tree's or else "en".
    `rare` keeps all the rare words or none. By default a CSV has all, and other formats those that most people know.
    `pages` is the most that a card may take: by default one if that holds it, else two.
    `title` heads the sheet, the file `texts` replaces its texts, and `font` has the letters that a PDF's own lacks.
    """
    check_tree(tree)
    own = read_texts(texts)
    if headings is None:
        headings = bundled_language(own.language, tree.game.language)
    check_choice("format", format, FORMATS)
    check_choice("layout", layout, LAYOUTS)
    check_choice("paper", paper, PAPERS)
    check_choice("headings", headings, LANGUAGES)
    if format == "csv" and (title is not None or texts is not None):
        raise InputError("a CSV has no title and no instructions. Leave out `title` and `texts`.")
    if format != "pdf" and font is not None:
        raise InputError("`font` is for a PDF. Leave it out.")
    if pages is not None:
        if layout != "card":
            raise InputError(
                "a booklet takes the pages that it needs. Leave out `pages`. For fewer pages, give `rare=False`."
            )
        if (pages := whole_number("pages", pages)) < 1:
            raise InputError(f"a card cannot have {pages} pages. Give 1 or more.")
    check_text(tree, "the tree")
    wording = wording_for("sheet", headings, own, is_of_symbols(tree))
    is_whole = format == "csv"  # It is read by programs, and cannot say that rows are missing.
    if rare is None and (is_whole or not tree.commonness):
        rare = True
    title, sources, unfit = checked_title(title), sources_of(tree), unfit_to_print(tree)
    tree = without_unfit_guesses(tree, unfit)
    sheet = Sheet(
        tree=tree,
        outline=outline(tree, rare, hidden=frozenset() if is_whole else unfit),
        is_card=layout == "card",
        paper=PAPERS[paper],
        most_pages=pages,
        wording=wording,
        has_rare=rare is None or rare,
        own_title=title,
        font=font,
        sources=sources,
    )
    return _writer(format)(sheet)


def _writer(format: str) -> Callable[[Sheet], bytes]:
    """It is imported only now, since the printed formats need heavy libraries."""
    if format == "pdf":
        from treegen.sheets.pdf import write_pdf

        return write_pdf
    if format == "html":
        from treegen.sheets.html import write_html

        return write_html
    from treegen.sheets.tables import write_csv, write_markdown

    return write_csv if format == "csv" else write_markdown
