"""Floors under a fixed opening's total, for each word that could come last. Figures here are totals, not costs.

The earlier words of the opening have left some branches, and the last word is played in each. The game is in normal
mode, so how a branch was reached does not matter.
"""

from typing import NamedTuple

from treegen.search.kernels.costs import weigh
from treegen.search.kernels.floors import Floor, cost_of, floor_by_answers, floor_by_size, leading
from treegen.search.kernels.lanes import LANES, Array, lowest_bit
from treegen.search.kernels.parts import count_parts, part_of, split
from treegen.search.kernels.state import IMPOSSIBLE, NO_GUESS, AnswerSet, State, is_halted
from treegen.search.native.marks import inlined, kernel, routine


class Branches(NamedTuple):
    """The branches that the earlier words leave, largest first."""

    rows: Array  # Their sets, one after another.
    starts: Array  # [branch]: where its set starts, and at last where all end.
    left: int


@kernel
def sieve_words(state: State, branches: Branches, room: int, wanted: Array, extras: Array) -> None:
    """Add to `extras[column]` the least weight that needs two more guesses after that word, and not just one.

    A word whose extra reaches `room` is counted no further. Nor is one that has no bit in `wanted`.
    """
    table, stack = state.table, state.stack
    spare = len(stack.legal) - 1
    counted, merits, extra_for = stack.legal[spare], stack.merits[spare], stack.candidates[spare]
    for block in range(len(wanted)):
        counted[block] = wanted[block]
    for index in range(len(branches.starts) - 1):
        rows = _branch(branches, index).rows
        rows = rows[: leading(table, rows)]
        if len(rows) == 1 or is_halted(state):
            continue
        count_parts(state, rows, spare, 1, False)
        # After a word that makes k parts, all but k answers, at best the heaviest, need two more guesses.
        extra = cost_of(table, rows) // table.unit
        for parts in range(1, len(rows) + 1):
            extra -= table.costs[rows[parts - 1]] // table.unit
            extra_for[parts] = extra
        for block in range(len(counted)):
            bits, ruled_out = counted[block], 0
            while bits:
                lane = lowest_bit(bits)
                bits &= bits - 1
                column = block * LANES + lane
                extras[column] += extra_for[merits[column]]
                ruled_out |= (extras[column] >= room) << lane
            counted[block] &= ~ruled_out


@kernel
def weigh_words(state: State, branches: Branches, words: Array, ceiling: int, floors: Array, exact: Array) -> None:
    """Raise `floors[index, branch]` for each of `words`, until their sum reaches the ceiling. No set is searched."""
    for index in range(len(words)):
        _weigh_word(state, branches, words[index], ceiling, floors[index], exact[index])


@inlined
def _weigh_word(state: State, branches: Branches, word: int, ceiling: int, floors: Array, exact: Array) -> None:
    """Every branch gets the quick floors before any gets those that count parts."""
    unit, total = state.table.unit, 0
    for floor in floors:
        total += floor
    for may_count in (False, True):
        for index in range(len(floors)):
            if total >= ceiling:
                return
            if exact[index]:
                continue
            answers, known = _branch(branches, index), floors[index]
            if may_count:
                cost, exact[index] = _counted_floor(state, answers, word, (ceiling - total + known) * unit)
            else:
                cost, exact[index] = _quick_floor(state, answers, word)
            floors[index] = max(min(cost, IMPOSSIBLE) // unit, known)
            total += floors[index] - known


@inlined
def _branch(branches: Branches, index: int) -> AnswerSet:
    return AnswerSet(branches.rows[branches.starts[index] : branches.starts[index + 1]], 0, NO_GUESS, branches.left)


@routine
def _quick_floor(state: State, answers: AnswerSet, word: int) -> Floor:
    cost, all_exact = cost_of(state.table, answers.rows), True
    for index in range(split(state, answers, word)):
        part = part_of(state, answers, word, index)
        floor, exact = floor_by_size(state, part)
        if not exact:
            floor, exact = floor_by_answers(state, part)
        cost, all_exact = min(cost + floor, IMPOSSIBLE), all_exact and exact
    return cost, all_exact


@routine
def _counted_floor(state: State, answers: AnswerSet, word: int, ceiling: int) -> Floor:
    cost, parts = weigh(state, answers, word, ceiling)
    all_exact = True
    for index in range(parts):
        all_exact = all_exact and state.stack.parts[answers.depth, index].exact
    return cost, all_exact
