"""The searching kernels that Python calls. Each takes a set as its rows, the guesses played and the guesses left."""

from treegen.search.kernels.beam import beam_cost, list_for_beam
from treegen.search.kernels.candidates import list_promising, list_under_ceiling
from treegen.search.kernels.costs import best_known_floor, keep_preferred, remember_cost, rounded, weigh
from treegen.search.kernels.exact import exact_cost, list_for_exact
from treegen.search.kernels.floors import floor_by_answers, floor_by_size
from treegen.search.kernels.lanes import Array
from treegen.search.kernels.legality import enter
from treegen.search.kernels.parts import part_of, split
from treegen.search.kernels.safety import is_safe, safe_guess
from treegen.search.kernels.state import EVERY_GUESS, IMPOSSIBLE, NO_GUESS, UNFINISHED, AnswerSet, State, is_halted
from treegen.search.native.marks import inlined, kernel, routine

LOWEST_COST, SAFE_GUESS, FLOORS_OF_PARTS, GUESSES_UNDER_CEILING = range(4)
"""The questions that `search_set` answers. A kernel for each would compile the whole search once for each."""


@kernel
def search_set(
    state: State, rows: Array, played: Array, left: int, question: int, floor: int, ceiling: int, given: Array
) -> tuple[int, int]:
    """Answer a question about a set. The second number is UNFINISHED if the search was halted.

    LOWEST_COST            Its cost and the first guess to reach it, of any that are `given`. At the ceiling, no guess.
    SAFE_GUESS             0, and its first safe guess or none.
    FLOORS_OF_PARTS        As `weigh` returns them for the one guess that is given.
    GUESSES_UNDER_CEILING  0, and how many guesses `list_under_ceiling` has listed.
    """
    answers = replay(state, rows, played, left)
    if question == SAFE_GUESS:
        found = 0, safe_guess(state, answers)
    elif question == FLOORS_OF_PARTS:
        enter(state, answers)
        found = weigh(state, answers, given[0], ceiling)
    elif question == GUESSES_UNDER_CEILING:
        enter(state, answers)
        found = 0, list_under_ceiling(state, answers, ceiling)
    elif len(given):
        found = _lowest_cost_among(state, answers, given, floor, ceiling)
    else:
        found = _lowest_cost(state, answers, floor, ceiling)
    return (0, UNFINISHED) if is_halted(state) else found


@inlined
def _lowest_cost_among(state: State, answers: AnswerSet, given: Array, floor: int, ceiling: int) -> tuple[int, int]:
    enter(state, answers)
    lowest, best = ceiling, NO_GUESS
    for index in range(len(given)):
        if state.rules.width == EVERY_GUESS:
            # The floors of a large set's parts take longer than finding that one of them breaks the limit.
            parts = split(state, answers, given[index])
            if not is_safe(state, answers, given[index], parts, lowest == IMPOSSIBLE):
                continue
            cost, guess = exact_cost(state, answers, given[index : index + 1], floor, rounded(state, lowest))
        else:
            cost, guess = beam_cost(state, answers, given[index : index + 1], 0, floor, rounded(state, lowest))
        if cost < lowest:
            lowest, best = cost, guess
    return lowest, best


@kernel
def search_openers(state: State, rows: Array, width: int, by_pairs: bool, only_preferred: bool) -> int:
    """List the most promising openers in `stack.candidates[0]`, and return how many."""
    answers = AnswerSet(rows, 0, NO_GUESS, 0)
    enter(state, answers)
    if only_preferred:
        keep_preferred(state, answers)
    return list_promising(state, answers, width, by_pairs)


@inlined
def replay(state: State, rows: Array, played: Array, left: int) -> AnswerSet:
    """Work out the legal guesses turn by turn."""
    answers = AnswerSet(rows, 0, NO_GUESS, left)
    for guess in played:
        answers = AnswerSet(rows, answers.depth + 1, guess, left)
        enter(state, answers)
    return answers


@routine
def _lowest_cost(state: State, answers: AnswerSet, known_floor: int, ceiling: int) -> tuple[int, int]:
    floor, exact = floor_by_size(state, answers)
    if exact:
        return floor, state.table.column_of[answers.rows[0]] if floor < ceiling else NO_GUESS
    floor, exact = floor_by_answers(state, answers)
    if not exact:
        floor, exact = best_known_floor(state, answers, True)
    if floor >= ceiling:
        return floor, NO_GUESS
    # If the cost is known, only its guess is still to be found.
    floor, ceiling = max(floor, known_floor), rounded(state, floor + 1 if exact else ceiling)
    candidates = state.stack.candidates[answers.depth]
    if state.rules.width == EVERY_GUESS:
        cost, guess = exact_cost(state, answers, candidates[: list_for_exact(state, answers, ceiling)], floor, ceiling)
    else:
        count, losses = list_for_beam(state, answers)
        cost, guess = beam_cost(state, answers, candidates[:count], losses, floor, ceiling)
    if exact and cost > floor:  # A floor that is exact may rest on a guess that was not tried, or not for rare words.
        return _reach(state, answers, floor)
    if not exact:
        remember_cost(state, answers, cost, ceiling)
    return cost, guess


@routine
def _reach(state: State, answers: AnswerSet, cost: int) -> tuple[int, int]:
    """The first guess that has this cost and leaves only pairs and single answers, as those behind exact floors do."""
    for guess in state.stack.candidates[answers.depth, : list_under_ceiling(state, answers, cost + 1)]:
        floor, parts = weigh(state, answers, guess, cost + 1)
        largest = 0
        for index in range(parts):
            largest = max(largest, len(part_of(state, answers, guess, index).rows))
        if floor == cost and largest <= min(2, answers.left - 1):
            return cost, guess
    return IMPOSSIBLE, NO_GUESS
