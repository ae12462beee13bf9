"""The command that builds trees."""

import logging
import os
import time
from collections.abc import Sequence
from typing import Any

import click

from treegen.cli.options import (
    list_options,
    prefer_familiar_option,
    recipe_options,
    search_keywords,
    work_options,
)
from treegen.cli.output import make_folder, print_table, progress_bar, write_output
from treegen.common.messages import counted
from treegen.errors import InputError, NegativeResult, TreegenError
from treegen.game.catalog import expand_names, is_game_name, is_pattern
from treegen.game.game import Game
from treegen.tree import treefile
from treegen.tree.recipe import STRATEGIES
from treegen.tree.tree import Tree
from treegen.words.spelling import as_spelt

log = logging.getLogger(__name__)


@click.command("build")
@click.argument("names", metavar="[GAME]...", nargs=-1)
@list_options
@click.option("--for-play", is_flag=True, help="The tree for a real site: it knows rare words, plays everyday ones.")
@click.option("--strategy", type=click.Choice(STRATEGIES), help="How each guess is chosen. Default: entropy.")
@recipe_options
@click.option("--lose-rare", is_flag=True, help="beam: let as few rare words as it can go over the limit.")
@prefer_familiar_option
@click.option("--few", type=int, metavar="N", help="Drop the later openers once N or fewer words remain.")
@work_options
@click.option("-o", "--output", metavar="FILE|FOLDER", help="FILE, or FOLDER/GAME.json. Default: standard output.")
def build_command(names: tuple[str, ...], output: str | None, **options: Any) -> None:
    """Build the whole tree of a game by name, of a dictionary, or of your own word lists.

    Several games, or a pattern such as 'fr-*', go into a folder, and one table compares them.

    \b
    Examples:
      treegen build wordle-original -o tree.json
      treegen build --answers mine.txt --strategy best --mode hard -o mine.json
      treegen build --dictionary de_DE.dic --language de --length 5 --for-play -o de.json
      treegen build "fr-*" en-6 --for-play -o trees
    """
    if options["for_play"] and options["cover"] == "answers":
        raise InputError(
            "--for-play solves the whole dictionary, and --cover answers does not. Leave out one of them. "
            "The rest of --for-play is --strategy best --prefer-familiar --avoid offensive."
        )
    output = None if output == "-" else output
    into_folder = output is not None and (os.path.isdir(output) or not os.path.basename(output))
    if len(names) > 1 or any(map(is_pattern, names)) or (names and into_folder):
        _build_several(expand_names(names), output, options)
    else:
        _build(names[0] if names else None, output, options)


def _build(name: str | None, output: str | None, options: dict[str, Any]) -> Tree:
    from treegen.building.build import build_tree  # The search is slow to load, and --help does without it.

    game, keywords = search_keywords(options | {"name": name}, output)
    with progress_bar() as progress:
        tree = build_tree(game, **keywords, progress=progress)
    write_output(treefile.encode(tree), output)
    _summarise(tree)
    if not options["for_play"] and not options["avoid"]:
        _warn_of_offensive_words(tree, game)
    return tree


def _warn_of_offensive_words(tree: Tree, game: Game) -> None:
    """A tree has to name such a word where it is the last one left."""
    played = {node.guess for node in tree.nodes if node.remaining > 1}.difference(tree.recipe.openers)
    if offensive := game.offensive_among(played):
        log.warning(
            "this tree plays %s. For a tree that people will use, add --for-play, which plays none.",
            counted(len(offensive), "offensive word"),
        )


def _build_several(names: list[str], folder: str | None, options: dict[str, Any]) -> None:
    """A game that fails does not stop the others. The exit status is that of the worst failure."""
    if folder is None or (folder.lower().endswith(".json") and not os.path.isdir(folder)):
        raise InputError("several games need a folder for their trees. Name one, such as -o trees.")
    if options["checkpoint"] and len(names) > 1:
        raise InputError("a checkpoint belongs to one game. Leave out --checkpoint, or build the games one by one.")
    make_folder(folder)
    rows: list[Sequence[object]] = []
    failures: dict[str, TreegenError] = {}
    for number, name in enumerate(names, 1):
        log.info("Building %s (%d of %d).", name, number, len(names))
        start = time.monotonic()
        try:
            # What is no game's name is refused by `_build`, and must not be taken for a path before that.
            tree = _build(name, os.path.join(folder, f"{name}.json") if is_game_name(name) else None, options)
        except TreegenError as error:
            log.warning("%s failed: %s", name, error)
            failures[name] = error
            rows.append((name, "", "", "", "", "", "", "failed", ""))
        else:
            rows.append((name, *_figures_of(tree), round(time.monotonic() - start)))
    print_table(["game", "likely", "rare", "opener", "average", "worst", "lost", "proof", "seconds"], rows)
    if failures:
        kind = InputError if any(isinstance(error, InputError) for error in failures.values()) else NegativeResult
        raise kind(f"{len(failures)} of {counted(len(names), 'game')} failed: {', '.join(failures)}.")


def _figures_of(tree: Tree) -> Sequence[object]:
    figures = tree.figures
    lost = sum(figures.lost(tree.recipe.guesses_allowed))
    return figures.answers, figures.rare_count, _opener_of(tree), figures.average, figures.worst, lost, tree.proof


def _opener_of(tree: Tree) -> str:
    return as_spelt(tree.figures.opener, tree.game.folding)


def _summarise(tree: Tree) -> None:
    figures = tree.figures
    log.info(
        f"Opener {_opener_of(tree)}: {figures.counted_likely}, total {figures.total}, "
        f"average {figures.average:.4f}, worst {figures.worst}, proof {tree.proof}."
    )
    limit = tree.recipe.guesses_allowed
    likely, rare = figures.lost(limit)
    if likely or rare:
        advice = "" if tree.recipe.limit else f" Add --max-guesses {limit} to forbid that."
        which = "words" if likely else "rare words"
        log.warning(f"this tree needs more than {limit} guesses for {likely + rare:,} of its {which}.{advice}")
