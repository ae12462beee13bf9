"""treegen export"""

import click

from treegen.cli.options import output_option
from treegen.cli.output import write_output
from treegen.export import FORMATS, export_tree
from treegen.library import load_tree


@click.command("export")
@click.argument("source", metavar="TREE")
@click.option("--format", type=click.Choice(FORMATS), required=True)
@output_option
def command(source: str, format: str, output: str | None) -> None:
    """Write a tree in another format.

    \b
    Example:
      treegen export wordle-original --format paths -o paths.txt
    """
    write_output(export_tree(load_tree(source), format), output)
