"""A point in a game. Every question to the search is about one."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import log2

from treegen.common.limits import USUAL_LIMIT
from treegen.game.feedback import Turn, is_allowed, score
from treegen.game.game import Game, fitting
from treegen.words.spelling import Tiling


@dataclass(frozen=True)
class Position:
    """A game and the turns played in it, spelled as the game does. With no turns it is the empty board."""

    game: Game
    turns: tuple[Turn, ...] = ()
    limit: int | None = USUAL_LIMIT
    """The guesses that the whole game allows, or None for any number."""

    def after(self, guess: str, feedback: str) -> "Position":
        following = replace(self, turns=(*self.turns, (guess, feedback)))
        vars(following)["before"] = self  # Its lists are then narrowed from these, and not from the whole game's.
        return following

    @property
    def guesses_left(self) -> int | None:
        return None if self.limit is None else max(self.limit - len(self.turns), 0)

    @cached_property
    def answers(self) -> dict[str, int]:
        """The answers that fit every turn, with their weights."""
        if not self.turns:
            return dict(self.game.answers)
        return fitting(self.before.answers, *self.turns[-1], self.game.tiling)

    @cached_property
    def harmless_answers(self) -> dict[str, int]:
        """No site picks an offensive word, so those are answers only where nothing else fits."""
        offensive = self.game.offensive_among(self.answers) if 0 in self.answers.values() else ()
        return {word: weight for word, weight in self.answers.items() if word not in offensive} or self.answers

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        """The guesses that the mode still allows."""
        if not self.turns or self.game.mode == "normal":
            return self.game.guesses
        (guess, feedback), mode, tiling = self.turns[-1], self.game.mode, self.game.tiling
        return tuple(word for word in self.before.guesses if is_allowed(word, guess, feedback, mode, tiling))

    @cached_property
    def game_left(self) -> Game:
        """What is left to play, as a game of its own."""
        return replace(self.game, answers=self.answers, guesses=self.guesses, name=None) if self.turns else self.game

    @cached_property
    def before(self) -> "Position":
        """The position before the last turn."""
        return replace(self, turns=self.turns[:-1])


def later_opener(
    openers: Iterable[str], game: Game, turns: Sequence[Turn], answers: Collection[str], few: int = 1
) -> str | None:
    """The next of an opening's later words. One is skipped where it is illegal or tells nothing, and all are once only
    `few` answers are left. page/script/advice.js has a copy of this rule.
    """
    for word in openers if len(answers) > few else ():
        is_legal = all(is_allowed(word, *turn, game.mode, game.tiling) for turn in turns)
        first, feedbacks = score(word, min(answers), game.tiling), (score(word, each, game.tiling) for each in answers)
        if is_legal and any(feedback != first for feedback in feedbacks):
            return word
    return None


def parts_of(answers: Iterable[str], guess: str, tiling: Tiling) -> dict[str, list[str]]:
    """The answers that give each feedback."""
    parts: dict[str, list[str]] = {}
    for word in answers:
        parts.setdefault(score(guess, word, tiling), []).append(word)
    return parts


def bits_of(weights: Collection[int]) -> float:
    """The entropy of parts of these weights."""
    whole = sum(weights)
    return sum(weight / whole * log2(whole / weight) for weight in weights)
