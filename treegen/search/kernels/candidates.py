"""Which guesses to try on a set, and in what order. No order depends on the memo, so neither does any tree.

Each function fills `stack.candidates[depth]`, and returns how many guesses it has listed.
"""

from treegen.search.effort import HEAVIEST_ANSWERS, POOL_EXTRA, POOL_PER_GUESS
from treegen.search.kernels.floors import cost_before_savings, cost_of, floor_for_parts, leading
from treegen.search.kernels.lanes import LANES, Array, chosen, like, load, lowest_bit
from treegen.search.kernels.parts import count_parts, part_of, split
from treegen.search.kernels.state import AnswerSet, State, is_halted
from treegen.search.native.marks import inlined, routine

ALL = 1 << 30


@routine
def list_by_merit(state: State, rows: Array, depth: int, least: int, room: int) -> int:
    """Up to `room` legal guesses of merit `least` or more, best first."""
    merits, legal, candidates = state.stack.merits, state.stack.legal[depth], state.stack.candidates[depth]
    most, _ = count_parts(state, rows, depth, max(least - 1, 1), False)
    for row in rows:
        merits[depth, state.table.column_of[row]] += 1
    count = 0
    for merit in range(most + 1, least - 1, -1):
        for block in range(len(legal)):
            found = legal[block] & chosen(load(merits, depth, block * LANES) == like(merits, merit))
            while found:
                candidates[count] = block * LANES + lowest_bit(found)
                found &= found - 1
                count += 1
                if count == room:
                    return count
    return count


@routine
def list_under_ceiling(state: State, answers: AnswerSet, ceiling: int) -> int:
    """Every guess whose merit does not already put its cost at the ceiling."""
    table, rows = state.table, answers.rows
    lead = leading(table, rows)
    floor, least = cost_before_savings(table, rows, lead) - table.costs[rows[0]], 1
    while floor >= ceiling:
        if least > lead:
            return 0
        floor -= table.costs[rows[least - 1]]
        least += 1
    return list_by_merit(state, rows[:lead], answers.depth, least, ALL)


@inlined
def floor_by_merit(state: State, answers: AnswerSet, guess: int) -> int:
    """A floor under the cost of a guess from `list_under_ceiling`, and so of all that follow it."""
    return floor_for_parts(state.table, answers.rows, state.stack.merits[answers.depth, guess] - 1)


@routine
def list_promising(state: State, answers: AnswerSet, width: int, by_pairs: bool) -> int:
    """The `width` guesses with the best estimates, out of a wider pool of the highest merits."""
    candidates, scores = state.stack.candidates[answers.depth], state.stack.scores
    lead = answers.rows[: leading(state.table, answers.rows)]
    counted = answers.rows if by_pairs else lead
    room = POOL_PER_GUESS * width + (0 if by_pairs else POOL_EXTRA)
    pool = list_by_merit(state, counted, answers.depth, min(len(counted), 2), room)
    for row in lead[: min(width, HEAVIEST_ANSWERS)]:
        candidates[pool] = state.table.column_of[row]
        pool += 1
    count = 0
    for index in range(pool):
        if is_halted(state):
            break
        guess = candidates[index]
        count = _insert(candidates, scores, count, width, guess, _estimate(state, answers, guess, by_pairs))
    return count


@inlined
def _estimate(state: State, answers: AnswerSet, guess: int, by_pairs: bool) -> float:
    """The pairs of answers that a guess leaves together, or else about what its parts will cost."""
    table, score = state.table, 0.0
    for index in range(split(state, answers, guess)):
        rows = part_of(state, answers, guess, index).rows
        if by_pairs:
            score += len(rows) ** 2
        else:
            lead = leading(table, rows)
            score += cost_of(table, rows[:lead]) * (2 + table.surplus[lead]) - table.costs[rows[0]]
            score += cost_of(table, rows[lead:]) * (2 + table.surplus[len(rows)])
    return score


@inlined
def _insert(guesses: Array, scores: Array, count: int, room: int, guess: int, score: float) -> int:
    """Add a guess to the `count` best, kept by rising score, unless it is there already. Returns the new count."""
    slot = count
    while slot > 0 and scores[slot - 1] > score:
        slot -= 1
    twin = slot
    while twin > 0 and scores[twin - 1] == score and guesses[twin - 1] != guess:
        twin -= 1
    if slot >= room or (twin > 0 and guesses[twin - 1] == guess):
        return count
    count = min(count + 1, room)
    for later in range(count - 1, slot, -1):
        guesses[later], scores[later] = guesses[later - 1], scores[later - 1]
    guesses[slot], scores[slot] = guess, score
    return count
