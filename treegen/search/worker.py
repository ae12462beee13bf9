"""The tasks that a search is cut into. They run alike on a local thread and on a cluster."""

import time
from dataclasses import dataclass

import numpy as np

from treegen.game import Game
from treegen.search.focus import game_left
from treegen.search.growing import grow
from treegen.search.lexicon import Lexicon, Word
from treegen.search.position import Position, Turn
from treegen.search.solver import Cost, Solver
from treegen.tree import Recipe, measure

_BATCH_SECONDS = 0.25
_LARGE_BRANCH = 100


@dataclass(frozen=True)
class Job:
    """All that a worker needs to know. `guarded` searches make sure of the limit before they look at totals."""

    game: Game
    recipe: Recipe
    memory: int
    guarded: bool


@dataclass(frozen=True)
class Plan:
    """A solved position: its guesses in the order that `grow` asks for them. `worst` counts from the game's start."""

    guesses: tuple[str, ...]
    total: int
    worst: int


class _NoPlan(Exception):
    pass


class Worker:
    def __init__(self, job: Job, lexicon: Lexicon) -> None:
        self.job = job
        self.lexicon = lexicon
        self.solver = Solver(self.lexicon, job.recipe, job.memory, job.guarded)

    def list_openers(self, count: int) -> list[str]:
        return [self.job.game.guesses[opener] for opener in self.solver.promising_openers(count)]

    def try_openers(self, openers: list[str], limit: int, ceiling: int | None) -> dict[str, Cost | None]:
        """The costs of the first few openers: as many as take a moment, so that results are saved and shared soon."""
        root, costs = Position(self.lexicon, self.lexicon.answers), {}
        deadline = time.monotonic() + _BATCH_SECONDS
        for opener in openers:
            costs[opener] = self.solver.opener_cost(root, self.lexicon.index(opener), limit, ceiling)
            if costs[opener] is not None or time.monotonic() > deadline:
                break
        return costs

    def plan(self, answers: list[Word], rows: tuple[Turn, ...], limit: int, ceiling: int | None) -> Plan | None:
        """The best tree for the position after `rows`, or None if there is none under the ceiling."""
        start = Position(self.lexicon, np.array(answers, np.uint32), rows=rows)
        solver, turns, guesses = self.solver, limit, []
        if self.job.recipe.strategy == "optimal" and len(answers) >= _LARGE_BRANCH:
            # A table of its own is small enough for the processor's cache, and puts the branch's best guesses first.
            lexicon = Lexicon(game_left(start), self.lexicon.threads)
            solver = solver.focused_on(lexicon)
            start = Position(lexicon, lexicon.answers)
            turns = max(limit - len(rows), 0)

        def choose(position: Position) -> Word:
            guess = solver.best_guess(position, turns, ceiling if position is start else None)
            if guess is None:
                raise _NoPlan
            guesses.append(start.lexicon.game.guesses[guess])
            return guess

        try:
            figures = measure(grow(start, choose))
        except _NoPlan:
            return None
        held_to_limit = figures.histogram if self.job.recipe.lose_rare else [figures.worst]
        if any(len(rows) + needed > limit for needed in held_to_limit):
            return None
        return Plan(tuple(guesses), figures.total, len(rows) + figures.worst)
