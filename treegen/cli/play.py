"""The commands for a game in progress or a finished one: next, play, review and bot."""

import os
import sys
from collections.abc import Iterator
from importlib.util import find_spec

import click

from treegen.building.options import Options
from treegen.cli.options import (
    TurnsCommand,
    guess_list_options,
    join_colours,
    json_option,
    players_options,
    tree_and_turns,
)
from treegen.cli.output import print_json, print_table
from treegen.cli.quick import DEFAULT_TREE
from treegen.common.messages import counted
from treegen.errors import InputError, NegativeResult
from treegen.game.catalog import unfinished_motus
from treegen.game.feedback import is_win
from treegen.play.remarks import remark_on_odds, remark_on_words
from treegen.play.review import ReviewedTurn, review_turns
from treegen.play.session import Session

_SQUARES = str.maketrans("GYB", "🟩🟨⬛")
_COLUMNS = {
    "\nGuess": "{guess}",
    "\nColours": "{feedback}",
    " Likely\n   left": "{left:>7}",
    "    Bits\nexpected": "{bits_expected:8.2f}",
    "  Bits\ngained": "{bits_gained:6.2f}",
    "treegen\nplays": "{suggestion}",
    "To go\n  you": "{after_guess:5.2f}",
    "  To go\ntreegen": "{after_suggestion:7.2f}",
    "\nSkill": "{skill:+z.2f}",
    "\n Luck": "{luck:+z.2f}",
}
_WORTH_TELLING = 0.05
"""A smaller skill would be told as 0.0 guesses."""


@click.command("next", cls=TurnsCommand)
@click.argument("arguments", metavar="[TREE] [GUESS=FEEDBACK]...", nargs=-1)
@click.option("--remaining", is_flag=True, help="List the answers left instead, the likeliest first.")
@players_options
@guess_list_options
def next_command(
    arguments: tuple[str, ...], remaining: bool, options: Options, guesses: str | None, encoding: str
) -> None:
    """Print the next guess, given the turns so far. TREE is wordle unless given.

    FEEDBACK is G, Y and B for green, yellow and grey, or 2, 1 and 0, or a pasted row of squares. NNNNN says that the
    game refused the word. GUESS may be any word; without it, treegen's own guess is meant. Warnings, such as
    that a win is no longer certain, go to standard error.

    \b
    Examples:
      treegen next crane=BBGBG
      treegen next wordle-original salet=BYBBB
      treegen next --hard --familiar audio=BBBYB
    """
    source, turns = tree_and_turns(arguments)
    session = Session(source, guesses, encoding, options)
    for turn in join_colours(turns):
        session.enter(turn)
    if session.won:
        return
    for remark in filter(None, [remark_on_words(session), None if remaining else remark_on_odds(session)]):
        click.echo(remark, err=True)
    if remaining and (likely := len(session.likely)) and (rare := len(session.remaining) - likely):
        click.echo(f"{counted(likely, 'likely word')}, and then {counted(rare, 'rare word')}:", err=True)
    click.echo(session.game.as_spelt("\n".join(session.remaining) if remaining else session.suggestion))


@click.command("play")
@click.argument("source", metavar="[TREE]", default=DEFAULT_TREE)
@click.option("--practice", is_flag=True, help="Let treegen pick a secret, and guess it yourself.")
@click.option("--seed", type=int, metavar="N", help="With --practice: the same N picks the same secret.")
@players_options
@guess_list_options
def play_command(
    source: str, practice: bool, seed: int | None, options: Options, guesses: str | None, encoding: str
) -> None:
    """Get each guess suggested during a real game, or practise. TREE is wordle unless given.

    After each guess, type its colours: G, Y and B for green, yellow and grey, or 2, 1 and 0, or a pasted row of
    squares. Type WORD=COLOURS if you played another word, NNNNN if the game refused the word, and undo to take a turn
    back.

    \b
    Examples:
      treegen play
      treegen play --opener crane --familiar
      treegen play --hard --exclude past-answers.txt
      treegen play sutom
      treegen play fr-5 --practice
    """
    from treegen.play.terminal import Practice, RealGame, ask_for_game
    from treegen.search.warm_up import warm_up_in_background

    if seed is not None and not practice:
        raise click.UsageError("--seed picks the secret of a practice game. Add --practice.")
    lines = _typed_lines()
    lengths = None if os.path.isfile(source) else unfinished_motus(source)
    if (name := ask_for_game(lengths, lines) if lengths else source) is None:
        return
    session = Session(name, guesses, encoding, options)
    if sys.stdin.isatty():
        warm_up_in_background(session.game.length)
    dialogue = Practice(session, seed) if practice else RealGame(session)
    dialogue.run(lines)


def _typed_lines() -> Iterator[str]:
    prompt = "> " if sys.stdin.isatty() else ""
    try:
        while True:
            yield input(prompt).removeprefix("\ufeff")
    except EOFError:
        click.echo(nl=bool(prompt))


@click.command("bot")
@click.argument("address", metavar="URL")
@click.option("--tree", "source", metavar="TREE", default=DEFAULT_TREE, help="The tree to play. Default: wordle.")
@players_options
@guess_list_options
@click.option("--browser", metavar="PATH", help="Chromium or Chrome. Default: the one that is installed.")
@click.option("--show", is_flag=True, help="Show the browser's window.")
@click.option(
    "--timeout",
    "seconds",
    type=click.IntRange(1, 3600),
    default=20,
    metavar="SECONDS",
    help="How long to wait for the page at each step. Default: 20.",
)
def bot_command(
    address: str,
    source: str,
    options: Options,
    guesses: str | None,
    encoding: str,
    browser: str | None,
    show: bool,
    seconds: int,
) -> None:
    """Play the game at URL in a browser, and print the grid to share.

    URL may also be the path of a page on disk. The bot has been tested on local pages only.

    \b
    Example:
      treegen export wordle --format web -o page.html
      treegen bot page.html
    """
    if find_spec("playwright") is None:
        raise InputError('the bot needs Playwright. In treegen\'s folder, run: pip install ".[bot]"')
    import asyncio

    from treegen.play.bot import play_page

    session = Session(source, guesses, encoding, options)
    asyncio.run(play_page(session, address, browser=browser, seconds=seconds, show=show))
    rows = [feedback.translate(_SQUARES) for _, feedback in session.turns]
    # As bytes, since a console's own encoding may have no squares.
    click.echo("\n".join([f"treegen {len(rows) if session.won else 'X'}/{session.limit}", "", *rows]).encode())
    if not session.won:
        raise NegativeResult(f"the game was lost at guess {session.limit}. `treegen stats` shows what a tree needs.")


@click.command("review", cls=TurnsCommand)
@click.argument("arguments", metavar="[TREE] GUESS[=FEEDBACK]...", nargs=-1)
@click.option("--table", is_flag=True, help="Print each guess's figures in a table.")
@json_option
@players_options
@guess_list_options
def review_command(
    arguments: tuple[str, ...], table: bool, as_json: bool, options: Options, guesses: str | None, encoding: str
) -> None:
    """Tell skill from luck in a game. TREE is wordle unless given.

    Give the game's guesses in order, the answer last, or each with its feedback.

    \b
    Examples:
      treegen review adieu story crown
      treegen review wordle-original crane=BBGBG stulm=GBBGB shale --table
    """
    if table and as_json:
        raise click.UsageError("Choose --table or --json, not both.")
    source, played = tree_and_turns(arguments)
    session = Session(source, guesses, encoding, options)
    review = review_turns(session, played)
    if as_json:
        print_json(review.turns)
        return
    turns = zip(review.turns, review.risks, strict=True)
    if table:
        print_table(list(_COLUMNS), [list(map(session.game.as_spelt, _row(turn))) for turn in review.turns])
        lines = ["", *(f"{turn.guess} {risk}." for turn, risk in turns if risk)]
    else:
        lines = [f"{_outcome(turn)} {f'It {risk}.' if risk else _verdict(turn)}" for turn, risk in turns]
        if session.limit < len(lines) and is_win(review.turns[-1].feedback):
            lines[-1] = f"The answer was {review.turns[-1].guess}."
        lines.append("")
    click.echo(session.game.as_spelt("\n".join([*lines, _summary(review.turns, session.limit)])))


def _outcome(turn: ReviewedTurn) -> str:
    if not is_win(turn.feedback):
        left = counted(turn.words_left, "word") if turn.words_left else f"only {counted(turn.rare_left, 'rare word')}"
        return f"{turn.guess} left {left}."
    if turn.words_before and not turn.words_left:
        return f"{turn.guess} won, though it is a rare word."
    if (choices := turn.words_before or turn.rare_before) > 1:
        return f"{turn.guess} won, out of {counted(choices, 'word' if turn.words_before else 'rare word')}."
    return f"{turn.guess} won, as the only {'likely ' if turn.words_before and turn.rare_before else ''}word left."


def _verdict(turn: ReviewedTurn) -> str:
    if turn.guess == turn.suggestion:
        return "treegen plays it too."
    if abs(turn.skill) < _WORTH_TELLING:
        return f"It was about as good as treegen's {turn.suggestion}."
    if turn.skill > 0:
        return f"It was quicker than treegen's {turn.suggestion}, by about {turn.skill:.1f} guesses."
    if is_win(turn.feedback):
        return f"{turn.suggestion} is about {-turn.skill:.1f} guesses quicker on average."
    return f"{turn.suggestion} would have saved about {-turn.skill:.1f} guesses."


def _row(turn: ReviewedTurn) -> list[str]:
    left = f"{turn.words_left:,}" if turn.words_left else f"{turn.rare_left:,} rare"
    return [cell.format(left=left, **vars(turn)) for cell in _COLUMNS.values()]


def _summary(turns: list[ReviewedTurn], limit: int) -> str:
    skill, luck = sum(turn.skill for turn in turns), sum(turn.luck for turn in turns)
    if is_win(turns[-1].feedback) and len(turns) <= limit:
        outcome = f"Solved in {len(turns)}"
    else:
        outcome = f"Not solved in {min(len(turns), limit)}"
    return (
        f"{outcome}. treegen needs {1 + turns[0].after_suggestion:.2f} guesses on average.\n"
        f"Your choices {_effect(skill)}, and luck {_effect(luck)}."
    )


def _effect(saved: float) -> str:
    return f"{'saved' if saved > 0 else 'cost'} {abs(saved):.2f}" if round(saved, 2) else "cost nothing"
