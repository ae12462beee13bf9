"""treegen review"""

import click

from treegen.cli.options import guess_list_options, json_option
from treegen.cli.output import print_json, print_table
from treegen.library import load_tree
from treegen.phrases import counted
from treegen.play.review import Turn, review_game
from treegen.play.session import Session

_COLUMNS = {
    "\nGuess": "{guess}",
    "\nColours": "{feedback}",
    "Words\n left": "{words_left:5}",
    "    Bits\nexpected": "{bits_expected:8.2f}",
    "  Bits\ngained": "{bits_gained:6.2f}",
    "treegen\nplays": "{suggestion}",
    "To go\n  you": "{after_guess:5.2f}",
    "  To go\ntreegen": "{after_suggestion:7.2f}",
    "\nSkill": "{skill:+z.2f}",
    "\n Luck": "{luck:+z.2f}",
}


@click.command("review")
@click.argument("source", metavar="TREE")
@click.argument("played", metavar="GUESS...", nargs=-1, required=True)
@json_option
@guess_list_options
def command(source: str, played: tuple[str, ...], as_json: bool, guesses: str | None, encoding: str) -> None:
    """Tell skill from luck in a finished game. Give its guesses in order, the answer last.

    "To go" is the number of further guesses expected. Skill is how many your choice saved over treegen's, and luck is
    how many the colours saved over the average.

    \b
    Example:
      treegen review wordle-original adieu story crown
    """
    session = Session(load_tree(source), guesses, encoding)
    turns = review_game(session, [word for argument in played for word in argument.split(",")])
    if as_json:
        print_json(turns)
        return
    print_table(list(_COLUMNS), [[cell.format_map(vars(turn)) for cell in _COLUMNS.values()] for turn in turns])
    click.echo(f"\n{_summary(turns)}")


def _summary(turns: list[Turn]) -> str:
    skill, luck = sum(turn.skill for turn in turns), sum(turn.luck for turn in turns)
    return (
        f"Solved in {len(turns)}, out of {counted(turns[0].words_before, 'word')}. "
        f"treegen expects {1 + turns[0].after_suggestion:.2f}: skill {skill:+z.2f}, luck {luck:+z.2f}."
    )
