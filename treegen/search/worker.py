"""A search's tables on one machine, and the tasks that it is cut into. They run alike on a thread and on a cluster."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from treegen.common.files import FilePath
from treegen.common.messages import Reporter
from treegen.search.branch import Branch, IndexedTurn
from treegen.search.checkpoint import Checkpoint, kept_checkpoint
from treegen.search.effort import Effort
from treegen.search.focus import Focused, is_large
from treegen.search.goal import Goal, Opening
from treegen.search.lexicon import Lexicon, Word
from treegen.search.pool import Pool, Threads, thread_pool
from treegen.search.request import Request
from treegen.search.solver import Cost, Problem, Solver
from treegen.tree.tree import Node, measure

_BATCH_SECONDS = 0.25
_FOCUSED_BRANCHES_KEPT = 4

Prices = dict[Opening, Cost]
Price = Callable[["Worker", Opening, int | None], Prices]
"""Gives the cost of a candidate, or of the openings that it stands for, if that is under the ceiling."""


class SentBranch(NamedTuple):
    """A branch without its lexicon, which each worker has already."""

    answers: tuple[Word, ...]
    turns: tuple[IndexedTurn, ...]

    @classmethod
    def of(cls, branch: Branch) -> "SentBranch":
        return cls(tuple(branch.answers.tolist()), branch.turns)

    def received(self, lexicon: Lexicon) -> Branch:
        return Branch(lexicon, np.array(self.answers, np.uint32), turns=self.turns)


@dataclass(frozen=True)
class Subtree:
    """A solved branch. `worst` counts from the root."""

    nodes: list[Node]
    total: int
    worst: int


class Worker:
    def __init__(self, problem: Problem, threads: Threads | None = None, lexicon: Lexicon | None = None) -> None:
        self.problem = problem
        self.lexicon = lexicon = lexicon or Lexicon(problem.game, problem.goal.avoided)
        self.root = Branch(self.lexicon, self.lexicon.answers)
        self.solver = solver = Solver(self.lexicon, problem, threads or Threads(None))
        self._focusing = threading.Lock()
        # Were `self` in here, the cycle would keep this worker's table in memory beside the next one's.
        self._focused = lru_cache(_FOCUSED_BRANCHES_KEPT)(lambda sent: Focused(solver, sent.received(lexicon)))

    def stop(self) -> None:
        self.solver.stop()
        self._focused.cache_clear()

    def focused(self, sent: SentBranch) -> Focused:
        """A branch whose guesses are shared out. All its tasks on this machine use one table."""
        with self._focusing:
            return self._focused(sent)

    def promising_openers(self, count: int) -> list[Word]:
        return self.solver.promising_openers(count, self.problem.limit)

    def openers_under(self, ceiling: int | None) -> list[Word]:
        return self.solver.openers_under(self.root, self.problem.limit, ceiling)

    def price_some(self, price: Price, candidates: list[Opening], ceiling: int | None) -> list[Prices]:
        """Price the first few candidates: as many as take a moment, so that results are saved and shared soon."""
        priced = []
        deadline = time.monotonic() + _BATCH_SECONDS
        for candidate in candidates:
            priced.append(price(self, candidate, ceiling))
            lowers_ceiling = any(cost.total + 1 != ceiling for cost in priced[-1].values())
            if lowers_ceiling or time.monotonic() > deadline:
                break
        return priced

    def are_solvable(self, branches: list[SentBranch], limit: int) -> bool:
        return all(self.solver.is_solvable(branch.received(self.lexicon), limit) for branch in reversed(branches))

    def solve(self, sent: SentBranch, limit: int, ceiling: int | None, any_tie: bool) -> Subtree | None:
        """A branch's best tree, or None if there is none under the ceiling.

        With `any_tie`, any of the trees that tie will do, so the one that the memo already leads to is taken.
        """
        branch = sent.received(self.lexicon)
        if is_large(self.problem.effort, branch) and not any_tie:
            return self._subtree(Focused(self.solver, branch).best_tree(limit, ceiling), sent)
        return self._subtree(self.solver.best_tree(branch, limit, ceiling), sent)

    def solve_shared(self, sent: SentBranch, limit: int, total: int | None) -> Subtree | None:
        """The best tree of a branch whose guesses were shared out to find its total, if it has one."""
        if total is None:
            return None
        return self._subtree(self.focused(sent).best_tree(limit, total + 1, floor=total), sent)

    def _subtree(self, nodes: list[Node] | None, sent: SentBranch) -> Subtree | None:
        if nodes is None:
            return None
        figures = measure(nodes)
        total = figures.rare.total if figures.rare and not self.solver.layout.table.likely else figures.total
        return Subtree(nodes, total, len(sent.turns) + figures.worst)


@dataclass(frozen=True)
class Search:
    """A search under way: its goal and effort, who works on it, and what is settled."""

    goal: Goal
    effort: Effort
    limit: int
    pool: Pool
    checkpoint: Checkpoint
    report: Reporter

    def key(self, subject: str, limit: int) -> str:
        """Such as "salet in 6 guarded". The marks tell attempts apart. Stored checkpoints hold these keys."""
        is_best = self.checkpoint.recipe.strategy == "best"
        marks = {
            "guarded": self.effort.guarded,
            "beam": is_best and not self.effort.is_exhaustive,
            "losing": is_best and self.goal.allows_losses,
            "familiar": bool(self.goal.preferred),
        }
        return " ".join([f"{subject} in {limit}", *(mark for mark, holds in marks.items() if holds)])


@contextmanager
def start_search(
    request: Request, root: Branch, goal: Goal, effort: Effort, threads: Threads, checkpoint: FilePath | None
) -> Iterator[Search]:
    """Lay out the table, here or on each machine of a cluster, and resume from the checkpoint."""
    game, limit, resources = root.lexicon.game, request.position.guesses_left or 0, request.resources
    problem = Problem(game, limit, goal, effort, resources.memory)
    with kept_checkpoint(game, replace(request.recipe, max_guesses=limit), checkpoint) as settled:
        if resources.scheduler:
            from treegen.search.cluster import cluster_pool

            workers = cluster_pool(partial(Worker, problem), resources.scheduler)
        else:
            workers = thread_pool(Worker(problem, threads, root.lexicon), threads)
        with workers as pool:
            yield Search(goal, effort, limit, pool, settled, resources.report)
