"""The beam: branch and bound over the most promising guesses only."""

from treegen.search.kernels.candidates import list_promising
from treegen.search.kernels.compiling import inlined, routine
from treegen.search.kernels.legality import enter
from treegen.search.kernels.losses import fewest_losses, keeps_losses
from treegen.search.kernels.splitting import part_of
from treegen.search.kernels.state import IMPOSSIBLE, NO_GUESS, AnswerSet, State
from treegen.search.kernels.weighing import remember_cost, room_for, weigh

_TRIED_FOR_RARE_WORDS = 6
"""A set's first few guesses may win on rare words alone; the others must lower the total."""


@routine
def list_for_beam(state: State, answers: AnswerSet) -> tuple[int, int]:
    """List the guesses to try on a set. Returns how many, and the losses that they must keep to."""
    losses, safe = 0, NO_GUESS
    if state.rules.guarded:
        losses, safe = fewest_losses(state, answers, IMPOSSIBLE)
        if losses == IMPOSSIBLE:
            return 0, losses
    enter(state, answers)
    has_likely = answers.rows[0] < state.table.likely
    width = state.rules.width if has_likely else min(state.rules.width, _TRIED_FOR_RARE_WORDS)
    listed = list_promising(state, answers, width, False)
    state.stack.candidates[answers.depth, listed] = safe  # Without it, no listed guess might keep to the losses.
    return listed + (safe != NO_GUESS), losses


@routine
def beam_cost(state: State, answers: AnswerSet, listed: int, losses: int, floor: int, ceiling: int) -> tuple[int, int]:
    """The lowest cost among the listed guesses that keep to `losses`, and the first to reach it.

    The steps are those of `exact_cost`. If no guess gets under the ceiling, returns that and no guess.
    """
    lowest, best = ceiling, NO_GUESS
    for tried in range(listed):
        guess, to_beat = state.stack.candidates[answers.depth, tried], lowest
        if tried >= _TRIED_FOR_RARE_WORDS and best != NO_GUESS:
            to_beat -= lowest % state.table.unit
        cost, parts = weigh(state, answers, guess, to_beat)
        if cost >= to_beat:
            continue
        if state.rules.guarded and not keeps_losses(state, answers, guess, parts, losses):
            continue
        for index in range(parts - 1, -1, -1):
            part, below = state.stack.parts[answers.depth, index], part_of(state, answers, guess, index)
            if not part.exact and cost < to_beat:
                room = whole_total(state, room_for(part.cost, cost, to_beat))
                listed_below, losses_below = list_for_beam(state, below)
                found, _ = beam_cost(state, below, listed_below, losses_below, part.cost, room)
                remember_cost(state, below, found, room)
                cost += found - part.cost
        if cost < to_beat:
            lowest, best = cost, guess
            if lowest <= floor:
                break
    return lowest, best


@inlined
def whole_total(state: State, ceiling: int) -> int:
    """A beam rounds ceilings up to a whole total, so that what it finds for a set never depends on the ceiling."""
    unit = state.table.unit
    return min(-(-ceiling // unit) * unit, IMPOSSIBLE)
