"""The options of the commands that search."""

from typing import Any

import click

from treegen.cli.options import several
from treegen.recipes import DEFAULT_WIDTH
from treegen.resources import DEFAULT_MEMORY

_GAME_OPTIONS = ("name", "answers", "guesses", "language", "length", "encoding", "mode", "cover", "exclude")


def _joined(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> str:
    return ",".join(values)


opener_option = click.option(
    "--opener", "openers", metavar="WORD[,WORD...]", multiple=True, callback=_joined, help="Play these first, in order."
)

seed_option = click.option("--seed", type=int, metavar="N", help="random: which random tree. Default: 0.")

recipe_options = several(
    opener_option,
    click.option("--max-guesses", type=int, metavar="N", help="Default: 6 for beam and optimal, else no limit."),
    click.option("--width", type=int, metavar="N", help=f"beam: guesses tried at each node. Default: {DEFAULT_WIDTH}."),
    click.option("--shortlist", type=int, metavar="N", help="entropy: score only the N best by letter frequency."),
    seed_option,
)

jobs_option = click.option("--jobs", type=int, metavar="N", help="Threads to use. Default: one a core.")

work_options = several(
    jobs_option,
    click.option(
        "--memory", type=int, default=DEFAULT_MEMORY, metavar="MB", help=f"For the memo. Default: {DEFAULT_MEMORY}."
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Search on the Dask cluster that has this scheduler."),
    click.option("--checkpoint", metavar="FILE", help="Keep settled work in FILE, and resume from it."),
)


def split_options(options: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The arguments of `load_game`, and the rest."""
    rest = dict(options)
    return {name: rest.pop(name) for name in _GAME_OPTIONS}, rest
