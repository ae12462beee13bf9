"""One game in progress: on the tree while the player follows it, and planned by entropy once they leave it."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from treegen.catalog import game_of, knows_guesses
from treegen.errors import InputError
from treegen.feedback import Turn, is_refusal, is_win, parse_feedback
from treegen.files import FilePath
from treegen.game import Game, fitting, likeliest_first
from treegen.play.slips import NoWordFits, explain_no_fit
from treegen.tree import Tree
from treegen.turns import read_guess, read_word, split_turn

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Position:
    answers: Mapping[str, int]
    node: int | None
    """The index of this turn's node, or None off the tree."""
    rows: tuple[Turn, ...] = ()
    refused: frozenset[str] = frozenset()


class Session:
    """A game played with `tree`. `guesses` is the file of its guess list, if that is not a bundled one.

    A call that raises changes nothing.
    """

    def __init__(self, tree: Tree, guesses: FilePath | None = None, encoding: str = "utf-8") -> None:
        self.tree = tree
        self._history = [_Position(tree.answers(), node=0)]
        self._plans: dict[tuple[tuple[Turn, ...], frozenset[str]], str] = {}
        if guesses is not None:  # Read at once, so that a bad file is not found out in the middle of a game.
            self.game = game_of(tree, guesses, encoding)

    @cached_property
    def game(self) -> Game:
        """The whole game, before any guess."""
        return game_of(self.tree)

    def is_unlisted(self, word: str) -> bool:
        """Whether the tree's guess list is known, and lacks `word`."""
        return self._knows_guesses and word not in self.game.guesses

    @property
    def rows(self) -> tuple[Turn, ...]:
        """Each guess so far, with its feedback."""
        return self._now.rows

    @property
    def won(self) -> bool:
        return bool(self.rows) and is_win(self.rows[-1][1])

    @property
    def answers(self) -> Mapping[str, int]:
        """The answers that still fit, with their weights."""
        return self._now.answers

    @property
    def remaining(self) -> list[str]:
        """The answers that still fit, the likeliest first."""
        return likeliest_first(self.answers)

    @property
    def node(self) -> int | None:
        """The index of the node that gives the suggestion, or None off the tree."""
        index = self._now.node
        return None if index is None or self.tree.nodes[index].guess in self._now.refused else index

    @property
    def suggestion(self) -> str:
        """The word to play now. Once the game is won, it is the answer."""
        if self.node is not None:
            return self.tree.nodes[self.node].guess
        if len(self.answers) == 1:
            return self.remaining[0]
        key = self.rows, self._now.refused
        if key not in self._plans:
            from treegen.building import build_tree  # Only a game that leaves the tree pays for numba's start.

            if not self._plans and not self._knows_guesses:
                log.info("Planning with the tree's own words. For better guesses, give its guess list with --guesses.")
            self._plans[key] = build_tree(self.game_left()).figures.opener
        return self._plans[key]

    def game_left(self) -> Game:
        """The answers that still fit, and the guesses that are still legal."""
        game = replace(self.game, answers=self.answers)
        for row in self.rows:
            game = game.after(*row)
        return replace(game, guesses=tuple(word for word in game.guesses if word not in self._now.refused))

    def enter(self, text: str) -> None:
        """Take a turn as the player types it. All Ns for the colours say that the game refused the word."""
        guess, colours = split_turn(text, self.tree.game)
        if is_refusal(colours):
            self.refuse(guess)
        else:
            self.record(colours, guess)

    def record(self, feedback: str, guess: str | None = None) -> None:
        """Play `guess`, or else the suggestion. Raises NoWordFits if no answer gives `feedback`, in any spelling."""
        self._check_not_won()
        guess = self.suggestion if guess is None else read_guess(guess, self.tree.game, self.rows)
        feedback = parse_feedback(feedback, self.tree.game.length)
        rows = (*self.rows, (guess, feedback))
        # The game has the last word on a win, even for an answer that is outside the list.
        answers = {guess: self.answers.get(guess, 0)} if is_win(feedback) else fitting(self.answers, guess, feedback)
        if not answers:
            raise NoWordFits(explain_no_fit(self.game, rows, self._now.refused))
        node = self._child(guess, feedback)
        if node is None and not is_win(feedback) and self.is_unlisted(guess):
            log.warning("%s is not in the tree's guess list. Check its spelling.", guess)
        self._history.append(replace(self._now, answers=answers, node=node, rows=rows))

    def refuse(self, guess: str | None = None) -> None:
        """The game would not take `guess`, or else the suggestion. So it is no answer, and is not offered again."""
        self._check_not_won()
        guess = self.suggestion if guess is None else read_word(guess, self.tree.game)
        answers = {word: weight for word, weight in self.answers.items() if word != guess}
        refused = self._now.refused | {guess}
        if not answers:
            raise NoWordFits(explain_no_fit(self.game, self.rows, refused))
        self._history.append(replace(self._now, answers=answers, refused=refused))

    def undo(self) -> None:
        """Take back the last row or refusal."""
        if len(self._history) == 1:
            raise InputError("there is nothing to undo.")
        self._history.pop()

    @property
    def _now(self) -> _Position:
        return self._history[-1]

    @property
    def _knows_guesses(self) -> bool:
        return knows_guesses(self.game, self.tree)

    def _child(self, guess: str, feedback: str) -> int | None:
        if self.node is None or self.tree.nodes[self.node].guess != guess:
            return None
        return self.tree.nodes[self.node].children.get(feedback)

    def _check_not_won(self) -> None:
        if self.won:
            raise InputError(f"{self.suggestion} has already won the game. Leave out the rows after it.")
