"""The beam: branch and bound over the most promising guesses only."""

from treegen.search.kernels.candidates import list_promising
from treegen.search.kernels.costs import cost_to_beat, keep_preferred, remember_cost, room_for, weigh
from treegen.search.kernels.floors import largest_family
from treegen.search.kernels.lanes import Array
from treegen.search.kernels.legality import enter
from treegen.search.kernels.parts import part_of, split, tells_nothing
from treegen.search.kernels.safety import fewest_losses, keeps_losses, tries_every_guess
from treegen.search.kernels.state import IMPOSSIBLE, NO_GUESS, AnswerSet, State, is_halted
from treegen.search.native.marks import inlined, routine


@routine
def list_for_beam(state: State, answers: AnswerSet) -> tuple[int, int]:
    """List the guesses to try on a set. Returns how many, and the losses that they must keep to."""
    rules, losses, safest = state.rules, 0, NO_GUESS
    # Estimates are blind to the limit, and most misleading where a family outnumbers the guesses left.
    if rules.guarded or (tries_every_guess(state, answers) and largest_family(state, answers).size > answers.left):
        losses, safest = fewest_losses(state, answers, IMPOSSIBLE)
        if losses == IMPOSSIBLE:
            return 0, losses
    enter(state, answers)
    has_likely = answers.rows[0] < state.table.likely
    width = rules.width if has_likely else min(rules.width, rules.rare_width)
    listed = _list_preferred(state, answers, width, losses) if rules.obscure_price else 0
    if listed == 0:
        listed = list_promising(state, answers, width, False)
    state.stack.candidates[answers.depth, listed] = safest  # Without it, no listed guess might keep to the losses.
    return listed + (safest != NO_GUESS), losses


@inlined
def _list_preferred(state: State, answers: AnswerSet, width: int, losses: int) -> int:
    """The most promising preferred guesses, or more of them if none of those keeps to the losses, or else none."""
    for wanted in (width, state.rules.preferred_width):
        keep_preferred(state, answers)
        listed = list_promising(state, answers, wanted, False)
        enter(state, answers)
        for guess in state.stack.candidates[answers.depth, :listed]:
            if is_halted(state) or keeps_losses(state, answers, guess, split(state, answers, guess), losses):
                return listed
    return 0


@routine
def beam_cost(
    state: State, answers: AnswerSet, guesses: Array, losses: int, floor: int, ceiling: int
) -> tuple[int, int]:
    """The lowest cost among the guesses that keep to `losses`, and the first to reach it; or else the ceiling.

    Its steps are 1, 4, 5 and 6 of `exact_cost`. The others rest on costs that are proven.
    """
    lowest, best = ceiling, NO_GUESS
    for tried in range(len(guesses)):
        guess, to_beat = guesses[tried], cost_to_beat(state, lowest, tried)
        if floor >= to_beat or is_halted(state):
            break
        cost, parts = weigh(state, answers, guess, to_beat)
        if cost >= to_beat or (len(guesses) > 1 and tells_nothing(state, answers, parts)):
            continue
        if state.rules.guarded and not keeps_losses(state, answers, guess, parts, losses):
            continue
        for index in range(parts - 1, -1, -1):
            part, below = state.stack.parts[answers.depth, index], part_of(state, answers, guess, index)
            if not part.exact and cost < to_beat:
                room = room_for(state, part.cost, cost, to_beat)
                count, losses_below = list_for_beam(state, below)
                listed = state.stack.candidates[below.depth, :count]
                found, _ = beam_cost(state, below, listed, losses_below, part.cost, room)
                remember_cost(state, below, found, room)
                cost += found - part.cost
        if cost < to_beat:
            lowest, best = cost, guess
    return lowest, best
