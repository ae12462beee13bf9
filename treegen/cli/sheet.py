"""The command that makes cheat sheets."""

import sys
from typing import Any

import click

from treegen.building.library import tree_for
from treegen.building.options import Options
from treegen.cli.options import encoding_option, input_option, output_option, players_options, text_options
from treegen.cli.output import check_output, format_of, write_output
from treegen.errors import InputError
from treegen.sheets import FORMATS, LAYOUTS, make_sheet
from treegen.sheets.sheet import PAPERS
from treegen.texts import LANGUAGES

_FORMATS_BY_ENDING = {format: format for format in FORMATS} | {"htm": "html", "markdown": "md"}


@click.command("sheet")
@click.argument("source", metavar="TREE")
@players_options
@encoding_option
@click.option(
    "--layout",
    type=click.Choice(LAYOUTS, case_sensitive=False),
    default="card",
    help="The first choice after the opening, or the whole tree. Default: card.",
)
@click.option(
    "--pages",
    type=click.IntRange(min=1),
    metavar="N",
    help="The most pages that a card may take. Default: 1 if that holds it, else 2.",
)
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", help="Default: a4.")
@click.option(
    "--headings",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    help="The language of headings and instructions. Default: the tree's, or else en.",
)
@text_options
@input_option("--font", help="A font for the letters of a PDF that the built-in one lacks.")
@click.option("--rare", is_flag=True, help="Keep every rare word. Default: those that most people know.")
@click.option("--no-rare", is_flag=True, help="Leave out every rare word.")
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="Default: by the ending of FILE, and md on standard output.",
)
@output_option
def sheet_command(
    source: str,
    options: Options,
    encoding: str,
    rare: bool,
    no_rare: bool,
    format: str | None,
    output: str | None,
    **keywords: Any,
) -> None:
    """Make a cheat sheet to print, as PDF, HTML, Markdown or CSV.

    \b
    Example:
      treegen sheet wordle --opener crane -o card.pdf
      treegen sheet wordle --layout booklet --no-rare --paper letter -o booklet.pdf
    """
    if rare and no_rare:
        raise InputError("--rare keeps every rare word, and --no-rare leaves them all out. Give only one.")
    format = format or (format_of(output, _FORMATS_BY_ENDING, ", or give --format") if output else "md")
    if format == "pdf" and not output and sys.stdout.isatty():
        raise InputError("a terminal cannot show a PDF. Give -o FILE.pdf.")
    check_output(output, source, keywords["texts"], keywords["font"], options.exclude)
    tree = tree_for(source, options, encoding)
    write_output(make_sheet(tree, format, rare=rare if rare or no_rare else None, **keywords), output)
