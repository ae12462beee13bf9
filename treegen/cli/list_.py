"""treegen list"""

import click

from treegen.catalog import describe_games
from treegen.cli.output import print_table
from treegen.library import read_tree, shipped_names


@click.command("list")
def command() -> None:
    """Show the bundled games, and the shipped trees with their figures.

    \b
    Example:
      treegen list
    """
    rows = []
    for name in sorted(shipped_names(), key=lambda name: (name.startswith("motus"), not name.startswith("wordle"))):
        tree = read_tree(name)
        figures = tree.figures
        rare = figures.rare.answers if figures.rare else 0
        rows.append((name, figures.answers, rare, figures.opener, figures.average, figures.worst, tree.proof))
    print_table(["tree", "answers", "rare", "opener", "average", "worst", "proof"], rows)
    click.echo("\n" + click.wrap_text(f"Games: {describe_games()}. A game with no shipped tree is built on first use."))
