"""What the exact search and the beam share: a floor under one guess, raised part by part until it is its cost."""

from treegen.common.limits import MAX_LIMIT
from treegen.search.kernels.floors import (
    Floor,
    cost_of,
    floor_by_answers,
    floor_by_parts,
    floor_by_size,
    floor_by_spread,
    is_mixed,
    likely_words,
)
from treegen.search.kernels.lanes import LANES
from treegen.search.kernels.legality import allow_answers, enter
from treegen.search.kernels.memo import COST, UNKNOWN, key_of, recall, remember
from treegen.search.kernels.parts import part_of, split
from treegen.search.kernels.state import EVERY_GUESS, IMPOSSIBLE, NORMAL, AnswerSet, State, is_halted
from treegen.search.native.marks import inlined, routine

_WITHOUT_COUNTING, _COUNTING_SMALL_PARTS, _COUNTING_ALL_PARTS = range(3)


@routine
def weigh(state: State, answers: AnswerSet, guess: int, ceiling: int) -> tuple[int, int]:
    """Split a set by `guess`, and raise its parts' floors, the cheapest first, until their sum reaches the ceiling.

    Returns that sum, the guess included, and the number of parts. Each part's floor is left in `stack.parts`.
    """
    state.stack.nodes[0] += 1
    count, parts = split(state, answers, guess), state.stack.parts[answers.depth]
    cost, unsettled, most_parts = _price_of_guess(state, answers, guess), 0, state.table.most_parts
    for index in range(count):
        part = parts[index]
        part.cost, part.exact = floor_by_size(state, part_of(state, answers, guess, index))
        if not part.exact and part.end - part.start > most_parts:
            part.cost = max(part.cost, floor_by_spread(state, part_of(state, answers, guess, index)))
        part.counted = False
        cost = min(cost + part.cost, IMPOSSIBLE)
        unsettled = unsettled if part.exact else index + 1
    for step in (_WITHOUT_COUNTING, _COUNTING_SMALL_PARTS, _COUNTING_ALL_PARTS):
        for index in range(unsettled):
            if cost >= ceiling:
                return cost, count
            part, below = parts[index], part_of(state, answers, guess, index)
            # Counting comes last for the largest parts, where it takes longest and adds least to the floor by spread.
            if part.exact or part.counted or (step == _COUNTING_SMALL_PARTS and len(below.rows) > 2 * most_parts):
                continue
            floor = part.cost
            if step == _WITHOUT_COUNTING:
                floor, part.exact = floor_by_answers(state, below)
                floor = floor if part.exact else max(floor, part.cost, _floor_by_likely_words(state, below))
            if not part.exact:
                higher, part.exact = best_known_floor(state, below, step != _WITHOUT_COUNTING)
                floor, part.counted = max(floor, higher), higher != UNKNOWN
            cost, part.cost = cost + floor - part.cost, floor
    return cost, count


@routine
def best_known_floor(state: State, answers: AnswerSet, may_count: bool) -> Floor:
    """The memo's floor for a set. If it has none: the floor by parts if that may be counted, and else UNKNOWN."""
    key = key_of(state, answers, COST)
    known, note = recall(state.memo, key)
    if known != UNKNOWN or not may_count:
        return known, note == 1
    known = _floor_by_higher_limit(state, answers)
    if known != UNKNOWN:
        return known, False
    state.stack.budget[0] -= len(answers.rows) * (answers.depth > 1)
    if is_halted(state):
        return IMPOSSIBLE, False
    enter(state, answers)
    keep_preferred(state, answers)
    floor, exact = floor_by_parts(state, answers)
    remember(state, key, floor, int(exact), len(answers.rows))
    return floor, exact


@inlined
def _floor_by_higher_limit(state: State, answers: AnswerSet) -> int:
    """A set costs no less than what is proven of it with one more guess left, since a limit only takes trees away.

    In the other modes, and with two guesses left, counting tells more or costs less.
    """
    rows, table = answers.rows, state.table
    is_proven = state.rules.width == EVERY_GUESS and rows[-1] < table.likely
    if not is_proven or table.mode != NORMAL or not 2 < answers.left < MAX_LIMIT:
        return UNKNOWN
    return recall(state.memo, key_of(state, AnswerSet(rows, answers.depth, answers.last, answers.left + 1), COST))[0]


@inlined
def _floor_by_likely_words(state: State, answers: AnswerSet) -> int:
    """A set costs no less than what is proven of its likely words alone."""
    if state.rules.width != EVERY_GUESS or not is_mixed(state, answers):
        return UNKNOWN
    return best_known_floor(state, likely_words(state, answers), False)[0]


@inlined
def cost_to_beat(state: State, lowest: int, tried: int) -> int:
    """The ceiling of a set's next guess, once `tried` have given the cost `lowest`."""
    only_totals = state.rules.rare_width != EVERY_GUESS and tried >= state.rules.rare_width
    return lowest - lowest % state.table.unit if only_totals and lowest != IMPOSSIBLE else lowest


@inlined
def room_for(state: State, part_floor: int, cost: int, ceiling: int) -> int:
    """The ceiling of one part: what the guess's ceiling leaves once the other parts have had their floors."""
    return ceiling if ceiling == IMPOSSIBLE else rounded(state, ceiling - cost + part_floor)


@inlined
def rounded(state: State, ceiling: int) -> int:
    """Where rare words get only a few tries, ceilings are whole totals, so that no result depends on its ceiling."""
    unit = 1 if state.rules.rare_width == EVERY_GUESS else state.table.unit
    return min(-(-ceiling // unit) * unit, IMPOSSIBLE)


@routine
def remember_cost(state: State, answers: AnswerSet, cost: int, ceiling: int) -> None:
    """A search's result is the exact cost if it is under the ceiling, and else a floor."""
    remember(state, key_of(state, answers, COST), cost, int(cost < ceiling), len(answers.rows))


@inlined
def keep_preferred(state: State, answers: AnswerSet) -> None:
    """Drop the obscure guesses from `stack.legal[depth]`, until the set is entered again.

    Such a guess costs more than any floor that is counted among the preferred ones, so floors may leave it out.
    Whether a limit can be met still depends on all the legal guesses.
    """
    if state.rules.obscure_price:
        legal = state.stack.legal[answers.depth]
        for block in range(len(legal)):
            legal[block] &= state.table.preferred[block]
        allow_answers(state, answers, legal)


@inlined
def _price_of_guess(state: State, answers: AnswerSet, guess: int) -> int:
    """What playing a guess costs, before its parts."""
    table, cost = state.table, cost_of(state.table, answers.rows)
    if not state.rules.obscure_price or table.preferred[guess // LANES] >> guess % LANES & 1:
        return cost
    if answers.rows[0] >= table.likely:
        for row in answers.rows:
            if table.column_of[row] == guess:
                return cost
    return int(cost * (1 + state.rules.obscure_price))
