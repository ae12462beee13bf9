"""treegen play"""

import sys
from collections.abc import Iterator

import click

from treegen.cli.options import guess_list_options
from treegen.library import load_tree
from treegen.play.session import Session


@click.command("play")
@click.argument("source", metavar="[TREE]", default="wordle")
@click.option("--practice", is_flag=True, help="Let treegen pick a secret, and guess it yourself.")
@click.option("--seed", type=int, metavar="N", help="With --practice: the same N picks the same secret.")
@guess_list_options
def command(source: str, practice: bool, seed: int | None, guesses: str | None, encoding: str) -> None:
    """Get each guess suggested during a real game, or practise. TREE is wordle unless given.

    After each guess, type its colours: G, Y and B for green, yellow and grey, or 2, 1 and 0, or a pasted row of
    squares. Type WORD=COLOURS if you played another word, NNNNN if the game refused the word, and undo to take a turn
    back.

    \b
    Example:
      treegen play
      treegen play fr-5 --practice
    """
    from treegen.play.dialogue import Advice, Practice

    if seed is not None and not practice:
        raise click.UsageError("--seed picks the secret of a practice game. Add --practice.")
    session = Session(load_tree(source), guesses, encoding)
    dialogue = Practice(session, seed) if practice else Advice(session)
    dialogue.run(_typed_lines())


def _typed_lines() -> Iterator[str]:
    prompt = "> " if sys.stdin.isatty() else ""
    try:
        while True:
            yield input(prompt).removeprefix("\ufeff")
    except EOFError:
        click.echo(nl=bool(prompt))
