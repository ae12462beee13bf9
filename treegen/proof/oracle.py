"""What the prover asks of the search, and the positions that it asks about.

Nothing here has to be trusted: a wrong reply gives a certificate that fails. Each reply is a fact about the game,
whatever the memo holds, so a certificate's bytes do not depend on the search.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from treegen.common.limits import MAX_LIMIT
from treegen.game.feedback import from_pattern
from treegen.game.game import Game
from treegen.proof import checker
from treegen.proof.checker import Array, Claim, Turns
from treegen.search.branch import Branch
from treegen.search.effort import Effort
from treegen.search.focus import part_cost
from treegen.search.goal import Goal
from treegen.search.kernels.entry import replay
from treegen.search.kernels.legality import enter
from treegen.search.kernels.parts import count_parts
from treegen.search.kernels.state import State
from treegen.search.lexicon import Lexicon
from treegen.search.native.marks import kernel
from treegen.search.pool import Threads
from treegen.search.solver import Problem, Solver

_MEMO_MEGABYTES = 256


class TooDeep(Exception):
    """A game with no limit needs more guesses than the search can plan for."""


class Subject(NamedTuple):
    """The position that a claim is about, in the checker's numbers for words and feedbacks."""

    game: checker.Game
    answers: Array
    """All or some of those that fit the turns, the heaviest first."""
    turns: Turns
    left: float

    @property
    def has_rare_words(self) -> bool:
        return bool(self.answers[-1] >= self.game.likely)

    @property
    def floor_by_size(self) -> int:
        return 2 * int(self.game.weights.take(self.answers).sum()) - int(self.game.weights[self.answers[0]])

    def only(self, answers: Array) -> "Subject":
        return Subject(self.game, answers, self.turns, self.left)

    def likely_words(self) -> "Subject":
        return self.only(self.answers[self.answers < self.game.likely]) if self.has_rare_words else self

    def guesses(self) -> Array:
        return np.flatnonzero(self.game.playable(self.answers, self.turns))

    def floors_after(self, guesses: Array, step: Sequence[Claim] = ()) -> Array:
        """What the checker makes of each guess, with a step that applies to all of them."""
        return checker.values(self.game, self.answers, self.left, guesses, step)

    def unsettled(self, guesses: Array, floor: float, step: Sequence[Claim]) -> Array:
        """Those of the guesses that the step does not lift to the floor, in the same order."""
        helped = guesses
        for earlier in step:
            if len(helped):
                helped = checker.where_it_applies(self.game, earlier, self.turns, helped)
        if not len(helped):
            return guesses
        is_settled = np.zeros(len(self.game.words), np.bool_)
        is_core = len(step) == 1 and step[0].floor == inf
        is_settled[helped] = is_core or self.floors_after(helped, step) >= floor
        return guesses[~is_settled[guesses]]

    def parts(self, guess: int, least: int) -> Iterator["Subject"]:
        """Those of at least so many answers, the largest first."""
        feedbacks = self.game.table[:, guess][self.answers]
        sizes = Counter(feedbacks.tolist())
        for _, feedback in sorted((-size, feedback) for feedback, size in sizes.items() if size >= least):
            if feedback != self.game.win:
                turns = (*self.turns, (guess, feedback))
                yield Subject(self.game, self.answers[feedbacks == feedback], turns, self.left - 1)

    def left_to_claim(self) -> float:
        """No best tree needs more guesses than there are answers, so such a claim serves under any limit."""
        return inf if self.left >= len(self.answers) else self.left


@kernel
def _count_parts_of_set(state: State, rows: Array, played: Array, only_most: bool) -> int:
    """The most parts that a guess makes, a win counting as two. That is unsure if one tells all the rows apart.

    Unless `only_most`, `stack.merits` then has the parts of each legal guess.
    """
    answers = replay(state, rows, played, 0)
    enter(state, answers)
    most = count_parts(state, rows, answers.depth, 1, only_most)[0]
    for row in rows:
        if state.stack.merits[answers.depth, state.table.column_of[row]] == most:
            return most + 1
    return most


class Oracle:
    def __init__(self, game: Game, numbered: checker.Game, avoided: frozenset[str], threads: Threads) -> None:
        self._limit = int(min(numbered.limit, MAX_LIMIT))
        self._lexicon = Lexicon(game, avoided)
        self.avoids_answers = not avoided.isdisjoint(game.answers)
        effort = Effort(guarded=game.has_rare_words)
        self._solver = Solver(
            self._lexicon, Problem(game, self._limit, Goal(avoided), effort, _MEMO_MEGABYTES), threads
        )
        self._index_of = np.array([self._lexicon.index(word) for word in numbered.words], np.uint32)
        self._row_of = self._solver.layout.row_of[self._index_of]
        self._column_of = self._solver.layout.column_of[self._index_of]

    def stop(self) -> None:
        """Make every question raise CancelledError, also one that another thread is waiting for."""
        self._solver.stop()

    def cost(self, position: Subject, floor: int, ceiling: float) -> float:
        """The position's cost, or the ceiling if that is lower."""
        branch, limit = self._branch(position), self._limit_for(position)
        highest = None if ceiling == inf else int(ceiling)
        may_focus = not position.has_rare_words  # A new table has no cores.
        cost = part_cost(self._solver, branch, limit, highest, floor, may_focus)
        return ceiling if cost is None else cost.total

    def is_solvable(self, position: Subject) -> bool:
        if len(position.answers) <= position.left:
            return True
        return self._solver.safe_guess(self._branch(position), self._limit_for(position)) is not None

    def most_parts(self, position: Subject) -> int:
        """With a win counting as two. From the number of answers up, it may be out by one."""
        return self._count_parts(position, True)

    def parts_made(self, position: Subject, guesses: Array) -> Array:
        self._count_parts(position, False)
        return self._solver.state().stack.merits[len(position.turns)][self._column_of[guesses]]

    def _count_parts(self, position: Subject, only_most: bool) -> int:
        self._limit_for(position)
        played = self._column_of[[guess for guess, _ in position.turns]]
        return _count_parts_of_set(self._solver.state(), np.sort(self._row_of[position.answers]), played, only_most)

    def _branch(self, position: Subject) -> Branch:
        length = position.game.length
        turns = tuple((int(self._index_of[guess]), from_pattern(pattern, length)) for guess, pattern in position.turns)
        return Branch(self._lexicon, np.sort(self._index_of[position.answers]), turns=turns)

    def _limit_for(self, position: Subject) -> int:
        if len(position.turns) >= self._limit:  # Kernels check no index, and their stack ends here.
            raise TooDeep
        return int(min(len(position.turns) + position.left, self._limit))
