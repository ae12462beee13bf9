"""The searching kernels behind a Python face that speaks of branches, words and totals."""

import copy
import threading
from typing import NamedTuple

import numpy as np

from treegen.search.branch import Branch
from treegen.search.exact.problem import Problem
from treegen.search.exact.table import Layout, aligned_zeros
from treegen.search.greedy.entropy import entropy
from treegen.search.growing import grow
from treegen.search.kernels.entry import search_cost, search_losses, search_openers
from treegen.search.kernels.lanes import Array
from treegen.search.kernels.memo import BUCKET_WORDS
from treegen.search.kernels.state import EVERY_GUESS, IMPOSSIBLE, NO_GUESS, Rules, State
from treegen.search.lexicon import Lexicon, Word
from treegen.tree import Node, Recipe

_LEAST_LOSS_WIDTH = 250
"""Hard sets need a far wider beam to be solved at all than to be solved cheaply."""


class Cost(NamedTuple):
    total: int
    rare: int
    """The guesses spent on rare words."""


class _NoTree(Exception):
    pass


def memo_buckets(answers: int, recipe: Recipe, guarded: bool, memory: int) -> int:
    """Memory that is never needed still takes time to clear, so small jobs get a small memo."""
    wanted = answers * (answers + 100) // (8 if recipe.openers else 1)
    if recipe.width and not guarded:
        wanted = min(wanted, answers * recipe.width * 10)
    return min(wanted, memory * 2**20 // (8 * BUCKET_WORDS), 2**31)


class Solver:
    """Any thread may ask. A `limit` counts from the start of the game; a `ceiling` is a total of no interest."""

    def __init__(self, lexicon: Lexicon, problem: Problem) -> None:
        recipe, memory, guarded = problem.recipe, problem.memory, problem.guarded
        self.layout = Layout(lexicon)
        self.recipe = recipe
        width = recipe.width or EVERY_GUESS
        loss_width = width if recipe.lose_rare or width == EVERY_GUESS else max(width, _LEAST_LOSS_WIDTH)
        self.rules = Rules(width, loss_width, guarded, recipe.lose_rare)
        buckets = memo_buckets(len(lexicon.answers), recipe, guarded, memory)
        self.memo = aligned_zeros((buckets, BUCKET_WORDS), np.dtype(np.int64))
        self._stop = np.zeros(1, np.bool_)
        self._local = threading.local()
        self._counters: list[Array] = []

    @property
    def nodes(self) -> int:
        """How many guesses have been weighed."""
        return sum(int(counter[0]) for counter in self._counters)

    def stop(self) -> None:
        """Make every running kernel, and every later one, raise Stopped."""
        self._stop[0] = True

    def focused_on(self, lexicon: Lexicon) -> "Solver":
        """A solver for a smaller game, with this one's memo and stop flag."""
        focused = copy.copy(self)
        focused.layout = Layout(lexicon)
        focused._local = threading.local()
        return focused

    def promising_openers(self, count: int) -> list[Word]:
        """Those with the best estimated totals; in a guarded search, then those likeliest to keep to the limit."""
        layout, state = self.layout, self._state()
        rows, openers = np.arange(len(layout.answers), dtype=np.uint32), []
        for by_pairs in (False, True)[: 1 + self.rules.guarded]:
            listed = search_openers(state, rows, min(count, len(layout.guesses)), by_pairs)
            openers += layout.guesses[state.stack.candidates[0, :listed]].tolist()
        return list(dict.fromkeys(openers))

    def opener_cost(self, root: Branch, opener: Word, limit: int, ceiling: int | None) -> Cost | None:
        """The cost of the best tree after `opener`, or None if there is none under the ceiling."""
        cost, _ = self._search(root, limit, ceiling, int(self.layout.column_of[opener]))
        return None if cost is None else Cost(*divmod(cost, self.layout.table.unit))

    def best_tree(self, branch: Branch, limit: int, ceiling: int | None) -> list[Node] | None:
        """A branch's best tree, or None if there is none under the ceiling."""

        def choose(below: Branch) -> Word:
            guess = self.best_guess(below, limit, ceiling if below is branch else None)
            if guess is None:
                raise _NoTree
            return guess

        try:
            return grow(branch, choose)
        except _NoTree:
            return None

    def best_guess(self, branch: Branch, limit: int, ceiling: int | None = None) -> Word | None:
        """The guess that starts a branch's best tree, or None if there is none under the ceiling."""
        if self.rules.lose_rare and len(branch.turns) >= limit:
            return next(entropy(branch))  # Words that are lost anyway are still solved.
        cost, column = self._search(branch, limit, ceiling, NO_GUESS)
        return None if cost is None else int(self.layout.guesses[column])

    def safe_guess(self, branch: Branch, limit: int) -> Word | None:
        """A guess that solves the branch within the limit, or None if there is none."""
        losses, column = search_losses(*self._arguments(branch, limit))
        return None if losses == IMPOSSIBLE else int(self.layout.guesses[column])

    def _search(self, branch: Branch, limit: int, ceiling: int | None, only: int) -> tuple[int | None, int]:
        highest = IMPOSSIBLE if ceiling is None else ceiling * self.layout.table.unit
        cost, column = search_cost(*self._arguments(branch, limit), highest, only)
        return (cost if cost < highest else None), column

    def _arguments(self, branch: Branch, limit: int) -> tuple[State, Array, Array, int]:
        layout = self.layout
        answers = np.sort(layout.row_of[branch.answers])
        played = layout.column_of[[guess for guess, _ in branch.turns]]
        return self._state(), answers, played, max(limit - len(played), 0)

    def _state(self) -> State:
        if not hasattr(self._local, "state"):
            depths = max(self.recipe.max_guesses or 0, len(self.recipe.openers)) + 3
            stack = self.layout.new_stack(depths, self._stop)
            self._local.state = State(self.layout.table, self.rules, self.memo, stack)
            self._counters.append(stack.nodes)
        state: State = self._local.state
        return state
