"""The commands that measure openers and strategies: rank and compare."""

import csv
import io
from collections.abc import Sequence
from dataclasses import asdict, fields
from typing import Any

import click

from treegen.cli.options import (
    TurnsCommand,
    game_files,
    game_options,
    jobs_option,
    join_colours,
    join_tiles,
    json_option,
    recipe_options,
    search_keywords,
    seed_option,
    split_options,
    work_options,
)
from treegen.cli.output import check_output, format_of, print_json, print_table, progress_bar, write_output
from treegen.game.catalog import load_game
from treegen.game.feedback import read_turns
from treegen.game.position import Position
from treegen.play.slips import NoWordFits, explain_no_fit
from treegen.tree.recipe import STRATEGIES
from treegen.words.spelling import is_word

_CHART_FORMATS_BY_ENDING = {"png": "png", "svg": "svg", "pdf": "pdf"}
_PROOFS = {"none": "upper bound", "optimal-for-opener": "proven"}


@click.command("rank", cls=TurnsCommand)
@game_options
@click.argument("turns", metavar="[GUESS=FEEDBACK]...", nargs=-1)
@click.option("--top", type=int, default=10, metavar="N", help="How many to list. Default: 10.")
@click.option("--words", type=int, default=1, metavar="1|2|3", help="Rank fixed openings of so many words.")
@click.option(
    "--strategy", type=click.Choice(STRATEGIES), help="Default: optimal, without the rare words if they are many."
)
@recipe_options
@work_options
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, with the same columns as the JSON.")
def rank_command(turns: tuple[str, ...], as_json: bool, as_csv: bool, **options: Any) -> None:
    """List the best openers, or the best guesses after some turns, with totals that are proven or upper bounds.

    With --opener, only those words compete, each played alone. With --words 2 or 3, they start the opening instead.
    Every word of an opening is played, unless the game is won before it.

    \b
    Examples:
      treegen rank wordle --top 3
      treegen rank wordle-original --opener adieu,crane,slate
      treegen rank wordle-original crane=BBGBG
      treegen rank wordle-original --words 2 --opener crane
    """
    from treegen.building.ranking import rank_openers

    if as_json and as_csv:
        raise click.UsageError("Choose --json or --csv, not both.")
    if {"=", " "} & set(options["name"] or ""):  # The game comes from files, so the first argument is a turn too.
        turns, options["name"] = (options["name"], *turns), None
    game, keywords = search_keywords(options, None)
    position = Position(game, read_turns(join_colours(join_tiles(turns)), game))
    if not position.answers:
        raise NoWordFits(explain_no_fit(position))
    with progress_bar() as progress:
        ranking = rank_openers(game, turns=position.turns, **keywords, progress=progress)
    if as_json:
        print_json(ranking)
    elif as_csv:
        _print_csv(ranking)
    else:
        figures = ["total", "average", "worst", "lost", "bits", "parts", "largest"]
        rows = [
            (game.as_spelt(row.opener), *(getattr(row, name) for name in figures), _PROOFS[row.proof])
            for row in ranking
        ]
        ranked = "opening" if options["words"] > 1 else "guess" if turns else "opener"
        print_table([ranked, *figures, "proof"], rows)


def _print_csv(ranking: Sequence[Any]) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, [field.name for field in fields(ranking[0])], lineterminator="\n")
    writer.writeheader()
    writer.writerows(asdict(row) | {"opener": _as_cell(row.opener)} for row in ranking)
    click.echo(text.getvalue(), nl=False)


def _as_cell(opening: str) -> str:
    """Letters and commas are plain text to a spreadsheet. Other symbols might make a formula or a number."""
    from treegen.sheets.tables import for_spreadsheet

    return opening if is_word(opening.replace(",", "")) else for_spreadsheet(opening)


@click.command("compare")
@game_options
@click.option(
    "--opener", "openers", metavar="WORD[,WORD...]", multiple=True, help="Add a row that plays these first, in order."
)
@click.option(
    "--strategy", type=click.Choice(STRATEGIES), default="entropy", help="What plays on after them. Default: entropy."
)
@click.option("--few", type=int, metavar="N", help="Drop your later openers once N or fewer words remain.")
@click.option("--tree", "trees", metavar="TREE", multiple=True, help="Add a row for a tree of the same game.")
@seed_option
@click.option(
    "--time-limit",
    type=float,
    default=60,
    metavar="SECONDS",
    help="Give up on a build that takes longer. Default: 60.",
)
@jobs_option
@json_option
@click.option("-o", "--output", metavar="FILE", help="Also draw the distributions, as .png, .svg or .pdf.")
def compare_command(as_json: bool, output: str | None, **options: Any) -> None:
    """Measure the well-known strategies, and your own openers and trees, on one game.

    A game is lost if it needs more than six guesses. --opener and --tree may be repeated.

    \b
    Examples:
      treegen compare wordle-original -o chart.png
      treegen compare wordle-original --opener crane --opener adieu,story --tree mine.json
    """
    if output is not None:
        chart_format = format_of(output, _CHART_FORMATS_BY_ENDING)
        check_output(output, *game_files(options), *options["trees"])
    for_game, for_comparison = split_options(options)
    game = load_game(**for_game)
    from treegen.compare import compare_strategies

    with progress_bar() as progress:
        rows = compare_strategies(game, **for_comparison, progress=progress)
    if as_json:
        print_json(rows)
    else:
        columns: dict[str, list[object]] = {
            "strategy": [row.label for row in rows],
            "opener": [game.as_spelt(row.opener) for row in rows],
            "average": [row.average for row in rows],
            "worst": [row.worst for row in rows],
            "lost": [row.lost for row in rows],
            **({"rare lost": [row.rare_lost for row in rows]} if game.has_rare_words else {}),
            "build ms": ["-" if row.build_seconds is None else round(row.build_seconds * 1000) for row in rows],
            "microseconds a game": [f"{row.microseconds_per_game:19.2f}" for row in rows],
        }
        print_table(list(columns), list(zip(*columns.values(), strict=True)))
    if output is not None:
        from treegen.compare import chart

        write_output(chart.render(rows, game.name, chart_format), output)
