"""The searching kernels that Python calls. Each takes a set as its rows, the guesses played and the guesses left."""

from treegen.search.kernels.beam import beam_cost, list_for_beam, whole_total
from treegen.search.kernels.candidates import list_promising, list_under_ceiling
from treegen.search.kernels.compiling import inlined, kernel, routine
from treegen.search.kernels.exact import exact_cost, list_for_exact
from treegen.search.kernels.floors import floor_by_answers, floor_by_size
from treegen.search.kernels.lanes import Array
from treegen.search.kernels.legality import enter
from treegen.search.kernels.safety import safe_guess
from treegen.search.kernels.state import EVERY_GUESS, NO_GUESS, AnswerSet, State
from treegen.search.kernels.weighing import best_known_floor


@kernel
def search_cost(state: State, rows: Array, played: Array, left: int, ceiling: int, only: int) -> tuple[int, int]:
    """A set's cost and the first guess to reach it; at the ceiling, no guess. `only` may name the one guess to try."""
    answers = replay(state, rows, played, left)
    if only == NO_GUESS:
        return _lowest_cost(state, answers, ceiling)
    state.stack.candidates[answers.depth, 0] = only
    if state.rules.width == EVERY_GUESS:
        return exact_cost(state, answers, 1, 0, ceiling)
    return beam_cost(state, answers, 1, 0, 0, ceiling)


@kernel
def search_safe(state: State, rows: Array, played: Array, left: int) -> int:
    """A set's first safe guess, or NO_GUESS."""
    return safe_guess(state, replay(state, rows, played, left))


@kernel
def search_openers(state: State, rows: Array, width: int, by_pairs: bool) -> int:
    """List the most promising openers in `stack.candidates[0]`, and return how many."""
    answers = AnswerSet(rows, 0, NO_GUESS, 0)
    enter(state, answers)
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
def _lowest_cost(state: State, answers: AnswerSet, ceiling: int) -> tuple[int, int]:
    floor, exact = floor_by_size(state, answers)
    if exact:
        return floor, state.table.column_of[answers.rows[0]] if floor < ceiling else NO_GUESS
    floor, exact = floor_by_answers(state, answers)
    if not exact:
        floor, exact = best_known_floor(state, answers, True)
    if floor >= ceiling:
        return floor, NO_GUESS
    if exact:  # The cost is known, and only its guess is still to be found.
        ceiling = floor + 1
    if state.rules.width == EVERY_GUESS:
        return exact_cost(state, answers, list_for_exact(state, answers, ceiling), floor, ceiling)
    listed, losses = list_for_beam(state, answers)
    cost, guess = beam_cost(state, answers, listed, losses, floor, whole_total(state, ceiling))
    if exact and cost > floor:  # A floor that is exact may rest on a guess that lies outside the beam.
        return beam_cost(state, answers, list_under_ceiling(state, answers, ceiling), losses, floor, ceiling)
    return cost, guess
