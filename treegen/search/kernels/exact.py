"""The exact search: branch and bound over every legal guess."""

from treegen.search.kernels.candidates import floor_by_merit, list_under_ceiling
from treegen.search.kernels.costs import cost_to_beat, remember_cost, room_for, weigh
from treegen.search.kernels.floors import is_mixed, likely_words
from treegen.search.kernels.lanes import Array
from treegen.search.kernels.legality import enter
from treegen.search.kernels.parts import part_of, tells_nothing
from treegen.search.kernels.safety import is_safe, is_untried, safe_guess, start_trying
from treegen.search.kernels.state import IMPOSSIBLE, NO_GUESS, NORMAL, AnswerSet, State, is_halted
from treegen.search.native.marks import inlined, routine


@routine
def list_for_exact(state: State, answers: AnswerSet, ceiling: int) -> int:
    """List every guess that may get under the ceiling, and return how many."""
    if _asks_about_limit(state, answers, ceiling) and safe_guess(state, answers) == NO_GUESS:
        return 0
    enter(state, answers)
    start_trying(state, answers)
    return list_under_ceiling(state, answers, ceiling)


@routine
def exact_cost(state: State, answers: AnswerSet, guesses: Array, floor: int, ceiling: int) -> tuple[int, int]:
    """The lowest cost among `guesses`, and the first to reach it; or else the ceiling, and no guess.

    The guesses are those that `list_for_exact` has just listed, or else a single one.
    """
    lowest, best = ceiling, NO_GUESS
    for tried in range(len(guesses)):
        guess, to_beat = guesses[tried], cost_to_beat(state, lowest, tried)
        if is_halted(state):
            break
        # 1. No guess gets under the set's floor. And guesses come by falling merit, so their own floors only rise.
        if floor >= to_beat or (len(guesses) > 1 and floor_by_merit(state, answers, guess) >= to_beat):
            break
        # 2. A guess is unsafe if it keeps together the answers that made an earlier one so.
        if len(guesses) > 1 and not is_untried(state, answers, guess):
            continue
        # 3. A tree for a set is also one for its likely words, and those alone are far quicker to search.
        alone, likely = guesses[tried : tried + 1], likely_words(state, answers)
        if is_mixed(state, answers) and exact_cost(state, likely, alone, floor, to_beat)[1] == NO_GUESS:
            continue
        # 4. A guess costs no less than the floors of its parts.
        cost, parts = weigh(state, answers, guess, to_beat)
        if cost >= to_beat or (len(guesses) > 1 and tells_nothing(state, answers, parts)):
            continue
        # 5. An unsafe guess has no tree.
        if not is_safe(state, answers, guess, parts, _asks_about_limit(state, answers, to_beat)):
            continue
        # 6. Turn each floor into a cost. The small parts go first: each one settled leaves the large less room.
        for index in range(parts - 1, -1, -1):
            part, below = state.stack.parts[answers.depth, index], part_of(state, answers, guess, index)
            if not part.exact and cost < to_beat:
                room = room_for(state, part.cost, cost, to_beat)
                listed = state.stack.candidates[below.depth, : list_for_exact(state, below, room)]
                found, _ = exact_cost(state, below, listed, part.cost, room)
                remember_cost(state, below, found, room)
                cost += found - part.cost
        if cost < to_beat:
            lowest, best = cost, guess
    return lowest, best


@inlined
def _asks_about_limit(state: State, answers: AnswerSet, ceiling: int) -> bool:
    """Costs are slow to show a broken limit among rare words, with no cost to beat, or late in a hard game."""
    is_late = state.table.mode != NORMAL and answers.left <= 4 and len(answers.rows) <= 64
    return answers.rows[-1] >= state.table.likely or ceiling == IMPOSSIBLE or is_late
