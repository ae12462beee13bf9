"""The tasks that a search is cut into. They run alike on a local thread and on a cluster."""

import time
from dataclasses import dataclass

import numpy as np

from treegen.search.branch import Branch, IndexedTurn
from treegen.search.exact.focus import game_left
from treegen.search.exact.problem import Problem
from treegen.search.exact.solver import Cost, Solver
from treegen.search.lexicon import Lexicon, Word
from treegen.search.run.threads import Threads
from treegen.tree import Node, keeps_limit, measure

_BATCH_SECONDS = 0.25
_LARGE_BRANCH = 100


@dataclass(frozen=True)
class Subtree:
    """A solved branch. `worst` counts from the root."""

    nodes: list[Node]
    total: int
    worst: int


class Worker:
    def __init__(self, problem: Problem, lexicon: Lexicon | None = None) -> None:
        self.problem = problem
        self.lexicon = lexicon or Lexicon(problem.game, Threads(1))
        self.solver = Solver(self.lexicon, problem)

    def stop(self) -> None:
        self.solver.stop()

    def list_openers(self, count: int) -> list[str]:
        return [self.problem.game.guesses[opener] for opener in self.solver.promising_openers(count)]

    def try_openers(self, openers: list[str], limit: int, ceiling: int | None) -> dict[str, Cost | None]:
        """The costs of the first few openers: as many as take a moment, so that results are saved and shared soon."""
        root, costs = Branch(self.lexicon, self.lexicon.answers), {}
        deadline = time.monotonic() + _BATCH_SECONDS
        for opener in openers:
            costs[opener] = self.solver.opener_cost(root, self.lexicon.index(opener), limit, ceiling)
            if costs[opener] is not None or time.monotonic() > deadline:
                break
        return costs

    def solve(
        self, answers: list[Word], turns: tuple[IndexedTurn, ...], limit: int, ceiling: int | None
    ) -> Subtree | None:
        """The best tree for the branch after `turns`, or None if there is none under the ceiling."""
        branch, left = Branch(self.lexicon, np.array(answers, np.uint32), turns=turns), limit - len(turns)
        if self.problem.recipe.strategy == "optimal" and len(answers) >= _LARGE_BRANCH:
            # A table of its own is small enough for the processor's cache, and puts the branch's best guesses first.
            lexicon = Lexicon(game_left(branch), self.lexicon.threads)
            nodes = self.solver.focused_on(lexicon).best_tree(Branch(lexicon, lexicon.answers), left, ceiling)
        else:
            nodes = self.solver.best_tree(branch, limit, ceiling)
        if nodes is None or not keeps_limit(nodes, left, self.problem.recipe.lose_rare):
            return None
        figures = measure(nodes)
        return Subtree(nodes, figures.total, len(turns) + figures.worst)
