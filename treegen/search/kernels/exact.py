"""The exact search: branch and bound over every legal guess."""

from treegen.search.kernels.candidates import floor_by_merit, list_under_ceiling
from treegen.search.kernels.compiling import routine
from treegen.search.kernels.legality import enter
from treegen.search.kernels.safety import is_safe, safe_guess
from treegen.search.kernels.splitting import part_of
from treegen.search.kernels.state import IMPOSSIBLE, NO_GUESS, AnswerSet, State
from treegen.search.kernels.weighing import remember_cost, room_for, weigh


@routine
def list_for_exact(state: State, answers: AnswerSet, ceiling: int) -> int:
    """List every guess that may get under the ceiling, and return how many."""
    if _asks_about_limit(state, ceiling) and safe_guess(state, answers) == NO_GUESS:
        return 0
    enter(state, answers)
    return list_under_ceiling(state, answers, ceiling)


@routine
def exact_cost(state: State, answers: AnswerSet, listed: int, floor: int, ceiling: int) -> tuple[int, int]:
    """The lowest cost among the listed guesses, and the first to reach it; or else the ceiling, and no guess."""
    lowest, best = ceiling, NO_GUESS
    for guess in state.stack.candidates[answers.depth, :listed]:
        # 1. Guesses come by falling merit, so once one's floor reaches the best cost, so do those of the rest.
        if listed > 1 and floor_by_merit(state, answers, guess) >= lowest:
            break
        # 2. A guess costs no less than the floors of its parts.
        cost, parts = weigh(state, answers, guess, lowest)
        if cost >= lowest:
            continue
        # 3. A guess that leaves a part which cannot be solved in time has no tree.
        if _asks_about_limit(state, lowest) and not is_safe(state, answers, guess, parts):
            continue
        # 4. Turn each floor into a cost. The small parts go first: each one settled leaves the large less room.
        for index in range(parts - 1, -1, -1):
            part, below = state.stack.parts[answers.depth, index], part_of(state, answers, guess, index)
            if not part.exact and cost < lowest:
                room = room_for(part.cost, cost, lowest)
                found, _ = exact_cost(state, below, list_for_exact(state, below, room), part.cost, room)
                remember_cost(state, below, found, room)
                cost += found - part.cost
        if cost < lowest:
            lowest, best = cost, guess
            # 5. No guess gets under the set's floor.
            if lowest <= floor:
                break
    return lowest, best


@routine
def _asks_about_limit(state: State, ceiling: int) -> bool:
    """Until some tree is known, costs prune nothing, and asking about the limit is the quicker way to find none."""
    return state.rules.guarded or ceiling == IMPOSSIBLE
