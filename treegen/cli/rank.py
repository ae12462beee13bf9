"""treegen rank"""

from typing import Any

import click

from treegen.catalog import load_game
from treegen.cli.options import game_options, json_option
from treegen.cli.output import print_json, print_table, progress_bar
from treegen.cli.search_options import recipe_options, split_options, work_options
from treegen.recipes import STRATEGIES


@click.command("rank")
@game_options
@click.option("--top", type=int, default=10, metavar="N", help="How many openers to list. Default: 10.")
@click.option("--strategy", type=click.Choice(STRATEGIES), default="optimal", show_default=True)
@recipe_options
@work_options
@json_option
def command(as_json: bool, **options: Any) -> None:
    """List the best openers with their totals, proven or as upper bounds.

    With --opener, only those words compete, each played alone.

    \b
    Examples:
      treegen rank wordle-original --top 5
      treegen rank wordle-original --opener adieu,crane,slate
    """
    for_game, for_search = split_options(options)
    game = load_game(**for_game)
    from treegen.building import rank_openers

    with progress_bar() as progress:
        ranking = rank_openers(game, **for_search, progress=progress)
    if as_json:
        print_json(ranking)
        return
    weight = sum(game.answers.values())
    rows = [(r.opener, r.total, r.total / weight, "upper bound" if r.proof == "none" else "proven") for r in ranking]
    print_table(["opener", "total", "average", "proof"], rows)
