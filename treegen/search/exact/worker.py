"""The tasks that a search is cut into. They run alike on a local thread and on a cluster."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from treegen.search.branch import Branch, IndexedTurn
from treegen.search.exact.focus import game_left
from treegen.search.exact.problem import Problem
from treegen.search.exact.solver import Cost, Solver
from treegen.search.lexicon import Lexicon, Word
from treegen.search.run.threads import Threads
from treegen.tree import Node, measure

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
        self.lexicon = lexicon or Lexicon(problem.game, Threads(1), problem.avoided)
        self.solver = Solver(self.lexicon, problem)

    def stop(self) -> None:
        self.solver.stop()

    def list_openers(self, count: int, limit: int) -> list[str]:
        return [self.problem.game.guesses[opener] for opener in self.solver.promising_openers(count, limit)]

    def opener_cost(self, opener: str, limit: int, ceiling: int | None) -> Cost | None:
        root = Branch(self.lexicon, self.lexicon.answers)
        return self.solver.opener_cost(root, self.lexicon.index(opener), limit, ceiling)

    def try_openers(
        self, cost_of: "CostOf", openers: list[str], limit: int, ceiling: int | None
    ) -> dict[str, Cost | None]:
        """The costs of the first few openers: as many as take a moment, so that results are saved and shared soon."""
        costs = {}
        deadline = time.monotonic() + _BATCH_SECONDS
        for opener in openers:
            cost = costs[opener] = cost_of(self, opener, limit, ceiling)
            lowers_ceiling = cost is not None and cost.total + 1 != ceiling
            if lowers_ceiling or time.monotonic() > deadline:
                break
        return costs

    def solve(
        self, answers: list[Word], turns: tuple[IndexedTurn, ...], limit: int, ceiling: int | None, any_tie: bool
    ) -> Subtree | None:
        """The best tree for the branch after `turns`, or None if there is none under the ceiling.

        With `any_tie`, any of the trees that tie will do, so the one that the memo already leads to is taken.
        """
        branch, left = Branch(self.lexicon, np.array(answers, np.uint32), turns=turns), limit - len(turns)
        if self.problem.objective.width is None and turns and len(answers) >= _LARGE_BRANCH and not any_tie:
            # A table of its own is small enough for the processor's cache, and puts the branch's best guesses first.
            lexicon = Lexicon(game_left(branch), self.lexicon.threads, self.problem.avoided)
            nodes = self.solver.focused_on(lexicon).best_tree(Branch(lexicon, lexicon.answers), left, ceiling)
        else:
            nodes = self.solver.best_tree(branch, limit, ceiling)
        if nodes is None or not self.problem.objective.allows(nodes, left):
            return None
        figures = measure(nodes)
        total = figures.rare.total if figures.rare and not self.solver.layout.table.likely else figures.total
        return Subtree(nodes, total, len(turns) + figures.worst)


CostOf = Callable[[Worker, str, int, int | None], Cost | None]
"""Like `Worker.opener_cost`, for whatever is being ranked."""
