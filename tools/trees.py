"""Rebuild the shipped trees from trees/recipes.toml: python -m tools.trees [--check] [NAME...]"""

import sys
import time
import tomllib
from fnmatch import fnmatch
from functools import cache
from typing import Any

import click

from treegen import Game, build_tree, load_game, save_tree
from treegen.building.library import SHIPPED
from treegen.building.options import game_for_play
from treegen.tree.treefile import encode
from treegen.words.bundled import language_answers


@cache
def recipes() -> dict[str, dict[str, Any]]:
    """The keywords of `build_tree`, by tree."""
    entries = tomllib.loads((SHIPPED / "recipes.toml").read_text("utf-8"))
    return {name: entry for pattern, entry in entries.items() for name in _names(pattern)}


def shipped_game(name: str) -> Game:
    """The game that the shipped tree solves."""
    game = load_game(name)
    return game_for_play(game) if recipes()[name].get("for_play") else game


def _names(pattern: str) -> list[str]:
    if not pattern.endswith("*"):
        return [pattern]
    letters = sorted({word[0] for word in language_answers("fr", int(pattern.split("-")[1]))})
    return [pattern.replace("*", letter) for letter in letters]


@click.command()
@click.argument("patterns", metavar="[NAME]...", nargs=-1)
@click.option("--check", is_flag=True, help="Write nothing, and fail if a tree's bytes would change.")
@click.option("--jobs", type=int, help="Threads to use.")
def main(patterns: tuple[str, ...], check: bool, jobs: int | None) -> None:
    """Rebuild the shipped trees, or those whose names match, such as 'fr-*'."""
    chosen = {name: recipe for name, recipe in recipes().items() if any(fnmatch(name, p) for p in patterns or "*")}
    if not chosen:
        raise click.UsageError("no shipped tree has such a name")
    changed = []
    for name, recipe in chosen.items():
        start, path = time.perf_counter(), SHIPPED / f"{name}.json"
        tree = build_tree(shipped_game(name), **recipe, jobs=jobs)
        if not path.exists() or path.read_bytes() != encode(tree):
            changed.append(name)
            if not check:
                save_tree(tree, path)
        figures, verdict = tree.figures, "changed" if name in changed else "same"
        seconds = time.perf_counter() - start
        click.echo(f"{name}: {figures.opener} {figures.total}, worst {figures.worst}, {seconds:.0f} s, {verdict}")
    sys.exit(check and bool(changed))


if __name__ == "__main__":
    main()
