"""Small tables for parts of a large game, each searched on one thread within an allowance of steps."""

import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from treegen.search.branch import Branch
from treegen.search.entropy import letter_scores
from treegen.search.kernels.state import IMPOSSIBLE
from treegen.search.lexicon import Lexicon, Words, merged
from treegen.search.pool import Threads, result_of
from treegen.search.solver import Problem, Solver

_LEAST_ROWS = 400
"""Smaller branches share a table, which costs more to make than they do to solve."""
MEMO_MEGABYTES = 64
"""The size of the memo changes the count of steps, so the user does not set it here."""

Piece = list[Branch]
"""Branches that share a table, the largest first."""
Value = TypeVar("Value")


def pieces_of(branches: Sequence[Branch]) -> list[Piece]:
    """The largest first, since those take longest and are the likeliest to fail."""
    pieces: list[Piece] = []
    rows = _LEAST_ROWS
    for branch in sorted(branches, key=lambda branch: -len(branch.answers)):
        if rows >= _LEAST_ROWS:
            pieces.append([])
            rows = 0
        pieces[-1].append(branch)
        rows += len(branch.answers)
    return pieces


class Tables:
    """Makes the solvers of some tasks, and can stop them all."""

    def __init__(self, is_everyday: NDArray[np.bool_], threads: Threads) -> None:
        self._is_everyday, self._threads = is_everyday, threads
        self._running: set[Solver] = set()
        self._is_closed, self._lock = False, threading.Lock()

    def results(self, tasks: Sequence[Callable[["Tables"], Value]]) -> Generator[Value, None, None]:
        """In the order of the tasks. Closing the generator ends those that are left."""
        futures = [self._threads.submit(task, self) for task in tasks]
        try:
            yield from map(result_of, futures)
        finally:
            for future in futures:
                future.cancel()
            with self._lock:
                self._is_closed = True
                for solver in self._running:
                    solver.stop()

    @contextmanager
    def solver(self, piece: Piece, columns: int, problem: Problem) -> Iterator[tuple[Solver, Piece]]:
        """A solver for the piece's answers and so many other guesses, and the piece in that solver's numbering."""
        whole, answers = piece[0].lexicon, np.sort(np.concatenate([branch.answers for branch in piece]))
        played = np.array([guess for branch in piece for guess, _ in branch.turns], np.uint32)
        promising = self._promising(piece[0] if len(piece) == 1 else Branch(whole, answers), columns)
        kept = merged(promising, answers, played)
        lexicon, effort = whole.part(answers, kept, problem.goal.avoided), replace(problem.effort, steps=IMPOSSIBLE)
        solver = Solver(lexicon, replace(problem, game=lexicon.game, effort=effort), self._threads)
        with self._lock:
            if self._is_closed:
                raise CancelledError
            self._running.add(solver)
        try:
            yield solver, [_renumbered(branch, lexicon, kept) for branch in piece]
        finally:
            with self._lock:
                self._running.remove(solver)

    def _promising(self, branch: Branch, count: int) -> Words:
        """Everyday words come before any other."""
        guesses = branch.guesses
        if len(guesses) <= count:
            return guesses
        return guesses[np.lexsort((-letter_scores(branch, guesses), ~self._is_everyday[guesses]))[:count]]


def _renumbered(branch: Branch, lexicon: Lexicon, kept: Words) -> Branch:
    turns = tuple((int(kept.searchsorted(guess)), feedback) for guess, feedback in branch.turns)
    return Branch(lexicon, kept.searchsorted(branch.answers).astype(np.uint32), turns=turns)
