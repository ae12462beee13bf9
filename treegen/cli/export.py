"""The commands that turn a tree into another file, and back: export and import."""

import logging
import sys
from functools import partial
from typing import Any

import click

from treegen.building.library import expand_patterns, tree_for, with_hard_names
from treegen.building.options import Options
from treegen.cli.options import (
    game_files,
    game_options,
    guess_list_options,
    output_option,
    players_options,
    text_options,
)
from treegen.cli.output import check_output, format_of, write_output
from treegen.common.messages import counted
from treegen.errors import InputError
from treegen.export import FORMATS, PAGE_FORMATS, export_tree
from treegen.words.spelling import as_spelt

log = logging.getLogger(__name__)


_FORMATS_BY_ENDING = {
    "json": "json",
    "py": "python",
    "js": "js",
    "mjs": "js",
    "bin": "packed",
    "h": "c",
    "dot": "dot",
    "gv": "dot",
    "graphml": "graphml",
    "html": "web",
    "htm": "web",
}


@click.command("export")
@click.argument("sources", metavar="TREE [TREE...]", nargs=-1, required=True)
@click.option("--format", type=click.Choice(FORMATS, case_sensitive=False), help="Default: by the ending of FILE.")
@click.option("--depth", type=click.IntRange(min=1), metavar="N", help="In a graph, show only N guesses in a row.")
@click.option("--subtree", metavar="TURNS", help="Start a graph after these turns: [GUESS=]FEEDBACK, comma-separated.")
@click.option("--prefix", metavar="NAME", help="Of the names in a C header. Default: treegen.")
@click.option("--no-rare", is_flag=True, help="Leave out the rare words, for a smaller tree.")
@click.option("--keep-rare", type=click.IntRange(min=0), metavar="N", help="Keep only the N commonest rare words.")
@players_options
@guess_list_options
@text_options
@output_option
def export_command(
    sources: tuple[str, ...], format: str | None, no_rare: bool, options: Options, output: str | None, **keywords: Any
) -> None:
    """Write a tree in another format.

    \b
    paths          one line an answer, as on the public leaderboard
    selby, olson   the formats of Alex Selby's and Jonathan Olson's solvers
    dot, graphml   a graph, to draw or to analyse
    json           the tree file, of a shipped or a packed tree
    python, js     one Python or JavaScript module, with the data and a lookup
    packed         a small binary that every command reads, and MicroPython too
    c              one C99 header, with the data and a lookup
    web            one web page, which may hold several trees
    site           that page in a folder, for a phone to install from a static host

    \b
    Examples:
      treegen export wordle -o tree.py
      treegen export wordle --keep-rare 2800 -o tree.h
      treegen export "motus-*" -o motus.html
      treegen export wordle "*" --format site -o site
      treegen export wordle-original --subtree BYBGB --depth 2 -o tree.dot
    """
    if format is None:
        if output is None:
            raise InputError(f"give -o FILE, or --format with one of {', '.join(FORMATS)}.")
        format = format_of(output, _FORMATS_BY_ENDING, ", or give --format")
    if format == "packed" and output is None and sys.stdout.isatty():
        raise InputError("a packed tree is binary, and would garble the terminal. Give -o FILE.")
    if format == "site":
        from treegen.page.site import check_folder, unpack_site

        write = partial(unpack_site, folder=check_folder(output))
    else:
        check_output(output, *sources, keywords["guesses"], keywords["texts"], options.exclude)
        write = partial(write_output, output=output)
    names = expand_patterns(sources)
    if format in PAGE_FORMATS and options == Options() and not no_rare and keywords["keep_rare"] is None:
        names = with_hard_names(names)  # The page's Hard mode setting plays that tree.
    trees = [tree_for(name, options, keywords["encoding"]) for name in dict.fromkeys(names)]
    write(export_tree(trees, format, rare=not no_rare, **keywords))


@click.command("import")
@click.argument("path", metavar="FILE")
@game_options
@output_option
def import_command(path: str, output: str | None, encoding: str, **lists: Any) -> None:
    """Convert another solver's tree, and verify it against a game.

    FILE is in the paths format, Alex Selby's or Jonathan Olson's, which is told from its content. With no game and no
    lists, a tree for Wordle's lists is recognised, and any other is checked against its own words. A named game's
    tree may have the rare words and the weights of that game's shipped tree.

    Exits with status 1 if the tree breaks the game's rules.

    \b
    Example:
      treegen import salet.tree wordle-original -o tree.json
    """
    from treegen.game.catalog import load_game
    from treegen.importing import import_tree
    from treegen.tree.treefile import encode

    check_output(output, path, *game_files(lists))
    if any(value is not None for name, value in lists.items() if name not in ("symbols", "language")):
        tree = import_tree(path, load_game(encoding=encoding, **lists))
    else:
        tree = import_tree(path, symbols=lists.get("symbols") or "", language=lists.get("language"))
    write_output(encode(tree), output)
    figures, answers = tree.figures, counted(tree.game.answers.count, "answer")
    opener = as_spelt(figures.opener, tree.game.folding)
    log.info(f"Imported {answers}: opener {opener}, total {figures.total}, worst {figures.worst}.")
