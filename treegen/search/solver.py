"""The searching kernels behind a Python face that speaks of branches, words and totals."""

import copy
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from treegen.common.limits import MAX_LIMIT
from treegen.game.game import Game
from treegen.search.branch import Branch, grow, harmless_first
from treegen.search.effort import Effort
from treegen.search.entropy import TIE, entropy
from treegen.search.goal import LIKELY_ODDS, OBSCURE_PRICE, Goal
from treegen.search.kernels.entry import (
    FLOORS_OF_PARTS,
    GUESSES_UNDER_CEILING,
    LOWEST_COST,
    SAFE_GUESS,
    search_openers,
    search_set,
)
from treegen.search.kernels.lanes import Array
from treegen.search.kernels.memo import BUCKET_WORDS
from treegen.search.kernels.state import EVERY_GUESS, IMPOSSIBLE, NO_GUESS, UNFINISHED, Memo, Rules, State
from treegen.search.layout import Layout
from treegen.search.lexicon import Lexicon, Word, Words, aligned_zeros
from treegen.search.pool import Threads
from treegen.tree.tree import Node
from treegen.words.commonness import is_known

_FIRST_BUCKETS = 1024
_FIRST_MEGABYTES = 64
_MEMO_HEADROOM = 8
"""A kernel cannot allocate, so it starts with room for this many times the memo in use, or the game's table."""
_HARMLESS_GUESSES_TRIED = 200
_RIVALS, _MOST_ANSWERS_IN_A_TIE = 10, 200
_FEW_LIKELY_WORDS = 2
_SPARE_DEPTHS = 3
"""Rows of the stack beyond the limit: for the root, for the parts of a last guess, and for scratch."""


@dataclass(frozen=True)
class Problem:
    game: Game
    """What is left to play."""
    limit: int
    """The guesses left."""
    goal: Goal
    effort: Effort
    memory: int
    """The most that the memo may take, in megabytes."""


class Cost(NamedTuple):
    total: int
    rare: int
    """The guesses spent on rare words."""


class Unfinished:
    """In place of an answer: the search needed more than its budget."""


class _NoTree(Exception):
    pass


def new_memo(megabytes: int) -> Memo:
    """All the buckets are reserved at once, but the system gives memory only to those that come into use."""
    buckets = 1 << (megabytes * 2**20 // (8 * BUCKET_WORDS)).bit_length() - 1
    try:
        table = aligned_zeros((min(buckets, 2**31), BUCKET_WORDS), np.dtype(np.int64))
    except MemoryError:
        if megabytes == 1:
            raise
        return new_memo(megabytes // 2)
    return Memo(table, np.array([_FIRST_BUCKETS, 0]))


class _GrowingMemo:
    """Reserves `most` megabytes only for a search that nears them, since a system may cap what is reserved."""

    def __init__(self, table_bytes: int, most: int) -> None:
        self._most, self._lock = most, threading.Lock()
        self._megabytes = min(max(_MEMO_HEADROOM * table_bytes >> 20, _FIRST_MEGABYTES), most)
        self._memo = new_memo(self._megabytes)

    def with_room(self) -> Memo:
        """Kernels that are running keep the old buckets, and what they still write there is forgotten."""
        with self._lock:
            old, usage = self._memo.buckets, self._memo.usage
            if self._megabytes < self._most and _MEMO_HEADROOM * usage[0] > len(old):
                self._megabytes = min(_MEMO_HEADROOM * self._megabytes, self._most)
                new, usage = new_memo(self._megabytes).buckets, usage.copy()
                if len(new) > len(old):
                    new[: usage[0]] = old[: usage[0]]
                    self._memo = Memo(new, usage)
            return self._memo


def _rules(goal: Goal, effort: Effort) -> Rules:
    return Rules(
        may_lose=goal.allows_losses,
        obscure_price=OBSCURE_PRICE if goal.preferred else 0,
        guarded=effort.guarded,
        width=effort.width or EVERY_GUESS,
        safe_width=effort.safe_width or EVERY_GUESS,
        rare_width=effort.rare_width or EVERY_GUESS,
        preferred_width=effort.preferred_width,
        fully_searched_set=effort.fully_searched_set,
    )


class Solver:
    """Any thread may ask. A `limit` counts from the start of the game; a `ceiling` is a total of no interest."""

    def __init__(self, lexicon: Lexicon, problem: Problem, threads: Threads) -> None:
        self.goal, self.effort = problem.goal, problem.effort
        self.layout = Layout(lexicon, threads, problem.goal)
        self.rules = _rules(self.goal, self.effort)
        self._memo = _GrowingMemo(self.layout.table.codes.nbytes, problem.memory)
        self._threads, self._highest_limit = threads, problem.limit
        # The exact search tries guesses by their parts of the likely words, and lets only the first few break a tie.
        is_rough = self.effort.is_exhaustive and not self.effort.proves_rare and self.layout.table.unit > 1
        self._breaks_ties_again = is_rough and is_known(lexicon.game.commonness)
        self._stop = np.zeros(1, np.bool_)
        self._local = threading.local()
        self._counters: list[Array] = []

    @property
    def nodes(self) -> int:
        """How many guesses have been tried."""
        return sum(int(counter[0]) for counter in self._counters)

    def stop(self) -> None:
        """Make every running kernel, and every later one, end early. Their callers raise CancelledError."""
        self._stop[0] = True

    def allow(self, steps: int) -> None:
        """Give the calling thread a new allowance, in place of its effort's."""
        self.state().stack.steps[0] = steps

    @property
    def steps_left(self) -> int:
        return max(int(self.state().stack.steps[0]), 0)

    def focused_on(self, lexicon: Lexicon) -> "Solver":
        """A solver for a part of this one's game, with the same memo and stop flag."""
        focused = copy.copy(self)
        focused.layout = Layout(lexicon, self._threads, whole=self.layout)
        focused._local = threading.local()
        return focused

    def promising_guesses(self, count: int, by_pairs: bool = False, only_preferred: bool = False) -> list[Word]:
        """The first guesses that have the best estimated totals, or that leave the fewest pairs of answers together."""
        layout, state = self.layout, self.state()
        listed = search_openers(state, state.stack.in_order, min(count, len(layout.guesses)), by_pairs, only_preferred)
        guesses: list[Word] = layout.guesses[state.stack.candidates[0, :listed]].tolist()
        return guesses

    def promising_openers(self, count: int, limit: int) -> list[Word]:
        """Those with the best estimated totals; in a guarded search, then those likeliest to keep to the limit."""
        goal, openers = self.goal, []
        for only_preferred in (True, False) if goal.preferred else (False,):
            for by_pairs in (False, True) if self.effort.guarded else (False,):
                openers += self.promising_guesses(count, by_pairs, only_preferred)
        openers = list(dict.fromkeys(openers))
        root = Branch(self.layout.lexicon, self.layout.lexicon.answers)
        likely = root.likely_words()
        if goal.preferred or (len(likely.answers) < len(root.answers) and not goal.allows_losses):
            leading = openers[: self.effort.openers_sorted_by_likely_words]
            leading.sort(key=lambda opener: self.opener_cost(likely, opener, limit, None) or (IMPOSSIBLE,))
            openers[: len(leading)] = leading
        if goal.allows_losses:  # These might all lose a likely word where another opener need not.
            safe = self.safe_guess(likely, limit)
            if safe is not None:
                openers.append(safe)
            elif goal.may_lose == "rare words" and self.layout.table.likely:
                return []
        return openers

    def openers_under(self, root: Branch, limit: int, ceiling: int | None) -> list[Word]:
        """In order, all the first guesses but those that make too few parts to get under the ceiling."""
        if ceiling is None:
            return list(root.guesses.tolist())
        _, count = self._ask(GUESSES_UNDER_CEILING, root, limit, 0, ceiling)
        return sorted(self.layout.guesses[self.state().stack.candidates[0, :count]].tolist())

    def lowest_cost(
        self, branch: Branch, limit: int, ceiling: int | None, floor: int = 0, only: Sequence[Word] = ()
    ) -> tuple[Cost, Word] | None:
        """A branch's lowest cost and the first guess to reach it, or None if there is none under the ceiling."""
        found = self.lowest_cost_within(IMPOSSIBLE, branch, limit, ceiling, floor, only)
        if isinstance(found, Unfinished):
            assert self.effort.steps, "only an effort that proves nothing may give up"
            return None
        return found

    def lowest_cost_within(
        self, budget: int, branch: Branch, limit: int, ceiling: int | None, floor: int = 0, only: Sequence[Word] = ()
    ) -> tuple[Cost, Word] | Unfinished | None:
        """As `lowest_cost`, unless that has to count the parts of more than `budget` rows."""
        cost, column = self._ask(LOWEST_COST, branch, limit, floor, ceiling, only, budget)
        if column == UNFINISHED:
            return Unfinished()
        return (
            None
            if column == NO_GUESS
            else (Cost(*divmod(cost, self.layout.table.unit)), int(self.layout.guesses[column]))
        )

    def opener_cost(self, root: Branch, opener: Word, limit: int, ceiling: int | None) -> Cost | None:
        """The cost of the best tree after `opener`, or None if there is none under the ceiling."""
        found = self.lowest_cost(root, limit, ceiling, only=[opener])
        return found[0] if found else None

    def weighed_parts(self, root: Branch, opener: Word, limit: int, ceiling: int) -> list[tuple[Words, int, bool]]:
        """The parts that an opener makes, each with its floor and whether that is exact."""
        _, count = self._ask(FLOORS_OF_PARTS, root, limit, 0, ceiling, [opener])
        stack = self.state().stack
        return [
            (np.sort(self.layout.answers[stack.rows[0, start:end]]), floor, exact)
            for start, end, floor, exact, _ in stack.parts[0, :count].tolist()
        ]

    def best_tree(self, branch: Branch, limit: int, ceiling: int | None, floor: int = 0) -> list[Node] | None:
        """A branch's best tree, or None if there is none under the ceiling."""

        def choose(below: Branch) -> Word:
            guess = self.best_guess(below, limit, ceiling, floor) if below is branch else self.best_guess(below, limit)
            if guess is None:
                raise _NoTree
            return guess

        try:
            return grow(branch, choose)
        except _NoTree:
            return None

    def best_guess(self, branch: Branch, limit: int, ceiling: int | None = None, floor: int = 0) -> Word | None:
        """The guess that starts a branch's best tree, or None if there is none under the ceiling."""
        if self.goal.allows_losses and len(branch.turns) >= limit:
            return next(self._by_entropy(branch))  # Words that are lost anyway are still solved.
        if not (found := self.lowest_cost(branch, limit, ceiling, floor)):
            return None
        cost, guess = found
        if self._breaks_ties_again and 2 < len(branch.answers) <= _MOST_ANSWERS_IN_A_TIE:
            rivals = [guess, *self._best_for_rare_words(branch)]
            _, guess = self.lowest_cost(branch, limit, cost.total + 1, cost.total, only=rivals) or found
        if branch.lexicon.game.guesses[guess] in self.goal.coarse and (rivals := self._in_place_of_coarse(branch)):
            _, guess = self.lowest_cost(branch, limit, ceiling, only=rivals) or found
        # Only rare words are left where an offensive word is played, so another guess changes no total.
        if self.layout.table.unit > 1 and branch.lexicon.is_offensive(guess):
            others = islice(self._by_entropy(branch), _HARMLESS_GUESSES_TRIED)
            return next((other for other in others if self.is_safe(branch, other, limit)), guess)
        return guess

    def _best_for_rare_words(self, branch: Branch) -> list[Word]:
        """The likeliest answers, and the guesses that tell most when each answer counts by its odds."""
        lexicon, layout, answers = branch.lexicon, self.layout, branch.answers
        odds = np.minimum(layout.table.costs[layout.row_of[answers]], LIKELY_ODDS).astype(np.uint64)
        bits = lexicon.entropies(branch.guesses, answers, odds, self._threads)
        telling = branch.guesses[np.argsort(-bits.round(9), kind="stable")[:_RIVALS]]
        return [
            *lexicon.likeliest_first(branch.playable_answers)[:_RIVALS].tolist(),
            *telling[: np.count_nonzero(bits > TIE)].tolist(),
        ]

    def _in_place_of_coarse(self, branch: Branch) -> list[Word]:
        """The everyday words that tell most, unless so few likely words are left that it is time to try one."""
        if np.count_nonzero(branch.lexicon.weights[branch.answers]) <= _FEW_LIKELY_WORDS:
            return []
        words, polite = branch.lexicon.game.guesses, self.goal.preferred - self.goal.coarse
        others = (guess for guess in self._by_entropy(branch) if words[guess] in polite)
        return list(islice(others, _HARMLESS_GUESSES_TRIED))

    def _by_entropy(self, branch: Branch) -> Iterator[Word]:
        return harmless_first(partial(entropy, threads=self._threads), branch)

    def safe_guess(self, branch: Branch, limit: int) -> Word | None:
        """A guess after which every answer can be found within the limit, or None if there is none."""
        _, column = self._ask(SAFE_GUESS, branch, limit)
        return None if column in (NO_GUESS, UNFINISHED) else int(self.layout.guesses[column])

    def is_solvable(self, branch: Branch, limit: int) -> bool:
        """Whether every answer can be found within the limit, after the openers that are due."""
        if branch.opener is None:
            return self.safe_guess(branch, limit) is not None
        return self.is_safe(branch, branch.opener, limit)

    def is_safe(self, branch: Branch, guess: Word, limit: int) -> bool:
        parts = sorted(branch.split(guess).values(), key=lambda part: len(part.answers))
        return len(branch.turns) < limit and all(self.is_solvable(part, limit) for part in parts)

    def _ask(
        self,
        question: int,
        branch: Branch,
        limit: int,
        floor: int = 0,
        ceiling: int | None = None,
        given: Sequence[Word] = (),
        budget: int = IMPOSSIBLE,
    ) -> tuple[int, int]:
        """Kernels check no index, so this is where a branch is made sure to fit the stack and the memo's keys."""
        if not (len(branch.answers) and limit <= self._highest_limit <= MAX_LIMIT):
            raise ValueError(f"a solver for {self._highest_limit} guesses was asked about {limit}, or about no answers")
        left = limit - len(branch.turns)
        if left < 1:
            return IMPOSSIBLE, NO_GUESS
        layout, state, unit = self.layout, self.state(), self.layout.table.unit
        rows = np.sort(layout.row_of[branch.answers])
        played = layout.column_of[[guess for guess, _ in branch.turns]]
        highest = IMPOSSIBLE if ceiling is None else ceiling * unit
        state.stack.budget[0] = budget
        found = search_set(state, rows, played, left, question, floor * unit, highest, layout.column_of[list(given)])
        state.stack.budget[0] = IMPOSSIBLE
        if self._stop[0]:
            raise CancelledError
        return found

    def state(self) -> State:
        """The calling thread's."""
        memo = self._memo.with_room()
        if not hasattr(self._local, "state"):
            stack = self.layout.new_stack(self._highest_limit + _SPARE_DEPTHS, self.effort.steps, self._stop)
            self._local.state = State(self.layout.table, self.rules, memo, self.layout.new_cores(), stack)
            self._counters.append(stack.nodes)
        elif self._local.state.memo is not memo:
            self._local.state = self._local.state._replace(memo=memo)
        state: State = self._local.state
        return state
