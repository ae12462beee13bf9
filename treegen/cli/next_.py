"""treegen next"""

import click

from treegen.cli.options import guess_list_options
from treegen.cli.turn_arguments import TurnsCommand, join_tiles
from treegen.library import load_tree
from treegen.play.session import Session


@click.command("next", cls=TurnsCommand)
@click.argument("source", metavar="TREE")
@click.argument("turns", metavar="[GUESS=FEEDBACK]...", nargs=-1)
@click.option("--remaining", is_flag=True, help="List the answers left instead, the likeliest first.")
@guess_list_options
def command(source: str, turns: tuple[str, ...], remaining: bool, guesses: str | None, encoding: str) -> None:
    """Print the next guess, given the turns so far.

    FEEDBACK is G, Y and B for green, yellow and grey, or 2, 1 and 0, or a pasted row of squares. NNNNN says that the
    game refused the word. GUESS may be any word; without it, the tree's own guess is meant.

    \b
    Example:
      treegen next wordle-original salet=BYBBB
    """
    session = Session(load_tree(source), guesses, encoding)
    for turn in join_tiles(turns):
        session.enter(turn)
    if not session.won:
        click.echo("\n".join(session.remaining) if remaining else session.suggestion)
