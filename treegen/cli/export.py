"""treegen export"""

import sys
from typing import Any

import click

from treegen.cli.options import guess_list_options, output_option
from treegen.cli.output import check_output, write_output
from treegen.errors import InputError
from treegen.export import FORMATS, export_tree
from treegen.library import load_tree


@click.command("export")
@click.argument("sources", metavar="TREE [TREE...]", nargs=-1, required=True)
@click.option("--format", type=click.Choice(FORMATS, case_sensitive=False), required=True)
@click.option("--depth", type=click.IntRange(min=1), metavar="N", help="In a graph, show only N guesses in a row.")
@click.option("--subtree", metavar="ROWS", help="Start a graph after these rows: [GUESS=]FEEDBACK, comma-separated.")
@click.option("--prefix", metavar="NAME", help="Of the names in a C header. Default: treegen.")
@guess_list_options
@output_option
def command(sources: tuple[str, ...], format: str, output: str | None, **options: Any) -> None:
    """Write a tree in another format.

    \b
    paths          one line an answer, as on the public leaderboard
    selby, olson   the formats of Alex Selby's and Jonathan Olson's solvers
    dot, graphml   a graph, to draw or to analyse
    packed         a small binary that every command reads, and MicroPython too
    c              one C99 header, with the data and a lookup
    web            one web page, which may hold several trees

    \b
    Examples:
      treegen export wordle-original --format packed -o tree.bin
      treegen export wordle-original --format dot --subtree BYBGB --depth 2 -o tree.dot
    """
    if format == "packed" and output is None and sys.stdout.isatty():
        raise InputError("a packed tree is binary, and would garble the terminal. Give -o FILE.")
    check_output(output)
    write_output(export_tree([load_tree(source) for source in sources], format, **options), output)
