"""treegen stats"""

from collections.abc import Mapping

import click

from treegen.cli.options import json_option
from treegen.cli.output import print_json
from treegen.game import USUAL_LIMIT
from treegen.library import load_tree
from treegen.phrases import counted
from treegen.tree import lost

_BAR_WIDTH = 40


@click.command("stats")
@click.argument("source", metavar="TREE")
@json_option
def command(source: str, as_json: bool) -> None:
    """Show a tree's figures, and how many guesses its answers need.

    \b
    Example:
      treegen stats wordle-original
    """
    tree = load_tree(source)
    figures, rare = tree.figures, tree.figures.rare
    if as_json:
        print_json(vars(figures) | {"proof": tree.proof})
        return
    weighted = f", weighing {figures.weight:,}" if figures.weight != figures.answers else ""
    click.echo(f"Opener {figures.opener}, {tree.game.mode} mode, strategy {tree.recipe.strategy}, proof {tree.proof}")
    click.echo(f"Most guesses needed: {figures.worst}")
    answers = counted(figures.answers, "answer")
    click.echo(f"\n{answers}{weighted}: total {figures.total}, average {figures.average:.4f}")
    _print_histogram(figures.histogram)
    if rare:
        click.echo(f"\n{counted(rare.answers, 'rare word')}: total {rare.total}, average {rare.average:.4f}")
        _print_histogram(rare.histogram)


def _print_histogram(histogram: Mapping[int, int]) -> None:
    most = max(histogram.values(), default=0)
    for turns in range(1, max(histogram, default=0) + 1):
        words = histogram.get(turns, 0)
        bar = "#" * -(-words * _BAR_WIDTH // most)
        click.echo(f"{turns:>3} {words:>7,} {bar}".rstrip())
    if lost(histogram):
        click.echo(f"Lost in a game of {USUAL_LIMIT} guesses: {lost(histogram):,}")
