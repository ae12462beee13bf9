"""A game as the kernels hold it, with words on the outside, so that a kernel and its naive twin can be compared."""

from typing import NamedTuple

import numpy as np

from tests.search import naive
from treegen import make_game
from treegen.search.effort import Effort
from treegen.search.goal import Goal
from treegen.search.lexicon import Lexicon
from treegen.search.pool import Threads
from treegen.search.solver import Problem, Solver

EXACT = Effort()


def random_words(dice, count, length, alphabet):
    return sorted({"".join(dice.choices(alphabet, k=length)) for _ in range(count)})


class Point(NamedTuple):
    """Where some guesses have led."""

    answers: tuple
    legal: tuple
    played: tuple = ()


class LaidOut:
    def __init__(self, weights, guesses, mode="normal", avoided=(), effort=EXACT, **goal):
        game = make_game(weights, guesses, mode=mode)
        problem = Problem(game, 8, Goal(frozenset(avoided), **goal), effort, 1)
        solver = Solver(Lexicon(game, problem.goal.avoided), problem, Threads(1))
        self.state, self.weights, self.mode, self.avoided = solver.state(), game.answers, mode, avoided
        self.answers = [game.guesses[word] for word in solver.layout.answers]
        self.guesses = [game.guesses[word] for word in solver.layout.guesses]
        self.costs = dict(zip(self.answers, self.state.table.costs.tolist(), strict=True))
        self.root = Point(tuple(game.answers), game.guesses)

    def after(self, point, guess):
        return [
            Point(part, naive.legal_after(point.legal, guess, feedback, self.mode), (*point.played, guess))
            for feedback, part in naive.parts(guess, point.answers).items()
        ]

    def points(self, dice, turns=2):
        """The root, and all the parts of a random guess, and so on down the largest part."""
        found = latest = [self.root]
        for _ in range(turns):
            if point := max(latest, key=lambda point: len(point.answers), default=None):
                latest = self.after(point, dice.choice(point.legal))
                found = found + latest
        return found

    def playable(self, point):
        return naive.playable(point.legal, self.weights, point.answers, self.avoided)

    def rows(self, words):
        return np.array(sorted(map(self.answers.index, words)), np.uint32)

    def at(self, point):
        """The first arguments of a kernel that searches."""
        return self.state, self.rows(point.answers), np.array(list(map(self.guesses.index, point.played)), np.int64)

    def guesses_in(self, bits):
        flags = np.unpackbits(bits.view(np.uint8), bitorder="little")
        return sorted(self.guesses[column] for column in np.flatnonzero(flags))

    def candidates(self, point, count):
        return [self.guesses[column] for column in self.state.stack.candidates[len(point.played), :count]]
