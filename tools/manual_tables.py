"""Write the figures of the shipped trees into the manual's tables: python -m tools.manual_tables"""

import re
from collections.abc import Callable
from pathlib import Path

import click

from treegen import Tree, load_tree
from treegen.common.files import replace_file
from treegen.tree.tree import lost

PAGE = Path(__file__).parents[1] / "docs" / "languages.md"

COLUMNS: dict[str, Callable[[Tree], str]] = {
    "Opener": lambda tree: tree.figures.opener,
    "Total": lambda tree: str(tree.figures.total),
    "Average": lambda tree: f"{tree.figures.average:.4f}",
    "Likely words": lambda tree: f"{tree.figures.answers:,}",
    "Rare words": lambda tree: f"{tree.figures.rare_count:,}",
    "Rare words lost": lambda tree: f"{lost(tree.figures.rare.histogram) if tree.figures.rare else 0:,}",
    "Proof": lambda tree: f"`{tree.proof}`",
}
_TABLE = re.compile(r"^\| Tree \|.*\n(?:\|.*\n)+", re.MULTILINE)


def with_current_figures(text: str) -> str:
    """Fill in each table that is headed Tree. Its other headings name the figures, and its first cells the trees."""
    return _TABLE.sub(lambda table: _filled_in(table[0]), text)


def _filled_in(table: str) -> str:
    header, ruler, *rows = table.splitlines()
    _, *headings = _cells(header)
    lines = [header, ruler]
    for row in rows:
        name = _cells(row)[0]
        tree = load_tree(name.strip("`"))
        cells = [name, *(COLUMNS[heading](tree) for heading in headings)]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines) + "\n"


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.strip("|").split("|")]


@click.command()
def main() -> None:
    """Rewrite the tables of shipped trees in docs/languages.md."""
    replace_file(PAGE, with_current_figures(PAGE.read_text("utf-8")).encode())


if __name__ == "__main__":
    main()
