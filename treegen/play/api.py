"""The public functions for a game in progress and for a finished one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from treegen.building.options import PLAYERS_OPTIONS, Options
from treegen.common.files import FilePath, WordList
from treegen.common.messages import counted
from treegen.game.feedback import Turn, listed_turns
from treegen.play.review import ReviewedTurn, review_turns
from treegen.play.session import Session
from treegen.tree.tree import Tree


@dataclass(frozen=True)
class NextGuess:
    """What `treegen next` knows."""

    guess: str | None
    """None once the game is won."""
    chance: float
    """Of a win in the guesses left."""
    expected: float
    """The guesses still needed, this one included."""
    remaining: list[str]
    """Every word that still fits, the likeliest first."""

    def __repr__(self) -> str:
        figures = f"chance {self.chance:.4g}, expected {self.expected:.4f}, {counted(len(self.remaining), 'word')} left"
        return f"<NextGuess {self.guess}: {figures}>"


def advise(
    tree: Tree | FilePath,
    turns: str | Iterable[str | Turn] | None = (),
    *,
    guesses: WordList | None = None,
    encoding: str = "utf-8",
    **rules: Any,
) -> NextGuess:
    """What to play after `turns`. `rules` are the keywords of `load_tree`, but no whole tree is built for them."""
    session = Session(tree, guesses, encoding, _options(rules))
    for turn in _as_typed(turns):
        session.enter(turn)
    if session.won:
        return NextGuess(None, 1.0, 0.0, session.remaining)
    advice = session.advice
    return NextGuess(advice.guess, advice.chance, float(advice.expected), session.remaining)


def review_game(
    tree: Tree | FilePath,
    turns: str | Iterable[str | Turn],
    *,
    guesses: WordList | None = None,
    encoding: str = "utf-8",
    **rules: Any,
) -> list[ReviewedTurn]:
    """A record for each turn, as `treegen review --json` prints. Give the answer last, or every turn's feedback."""
    return review_turns(Session(tree, guesses, encoding, _options(rules)), _as_typed(turns)).turns


def _options(rules: dict[str, Any]) -> Options:
    if unknown := rules.keys() - PLAYERS_OPTIONS:
        raise TypeError(f"got an unexpected keyword argument {min(unknown)!r}")
    return Options(**rules)


def _as_typed(turns: str | Iterable[str | Turn] | None) -> list[str]:
    return [turn if isinstance(turn, str) else "=".join(turn) for turn in listed_turns(turns)]
