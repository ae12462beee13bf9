"""Measure the page's advice after a player's own opener.

python -m tools.page_advice crane adieu

It plays every likely answer with the page's own modules, under Node. Run nothing else meanwhile, or give --cpu.
"""

import json
import statistics
import subprocess
from pathlib import Path
from typing import Any

import click

from treegen.building.library import load_tree
from treegen.common.limits import USUAL_LIMIT
from treegen.page.entries import make_entries
from treegen.tree.guesses import game_of
from treegen.tree.tree import Tree

_PLAYER = Path(__file__).with_suffix(".js")


def play_every_answer(tree: Tree, opener: str, mode: str, with_rare: bool = False) -> dict[str, Any]:
    """`wins` has each word's weight and turns. `suggestions` has each position's times, and the games that reach it."""
    [entry] = make_entries([tree], [game_of(tree)])
    question = json.dumps({"entry": entry.with_content(), "opener": opener, "mode": mode, "withRare": with_rare})
    played = subprocess.run(["node", _PLAYER], input=question, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    result: dict[str, Any] = json.loads(played.stdout)
    return result


@click.command()
@click.argument("openers", nargs=-1, required=True)
@click.option("--tree", "source", default="wordle", help="A tree's name or file. Default: wordle.")
@click.option("--hard", is_flag=True, help="Switch hard mode on.")
@click.option("--rare", is_flag=True, help="Play the rare words too, and count those that are lost.")
@click.option("--cpu", is_flag=True, help="Measure processor time, not wall time.")
def main(openers: tuple[str, ...], source: str, hard: bool, rare: bool, cpu: bool) -> None:
    """Print a row for each opener."""
    tree = load_tree(source)
    click.echo("| Opener | Words | Average | Likely words lost | Rare words lost | 95% within | Slowest |")
    click.echo("|---" * 7 + "|")
    for opener in openers:
        result = play_every_answer(tree, opener, "hard" if hard else tree.game.mode, rare)
        turns = [win["turns"] for win in result["wins"] if win["weight"]]
        lost = [win["weight"] for win in result["wins"] if win["turns"] > USUAL_LIMIT]
        times = [asked["cpu" if cpu else "wall"] for asked in result["suggestions"] for _ in range(asked["games"])]
        within = [statistics.quantiles(times, n=20)[-1], max(times)]
        cells = [opener, len(turns), f"{statistics.mean(turns):.3f}", len(lost) - lost.count(0)]
        cells += [lost.count(0) if rare else "not played", *(f"{seconds:.2f} s" for seconds in within)]
        click.echo(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()
