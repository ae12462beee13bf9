"""Whether a limit can be met and, where it cannot, how few words need be lost. Neither search adds up any guesses."""

from treegen.search.effort import FEW_GUESSES_LEFT, LOSING_SET, SMALL_SET
from treegen.search.kernels.candidates import ALL, list_by_merit, list_promising
from treegen.search.kernels.cores import (
    find_core,
    has_cores,
    keep_blamed_as_core,
    keep_core,
    keep_core_of_two,
    rule_out,
)
from treegen.search.kernels.floors import Family, cost_of, largest_family, least_parts_of_family, likely_words
from treegen.search.kernels.lanes import LANES
from treegen.search.kernels.legality import enter
from treegen.search.kernels.memo import LOSSES, SAFE, UNKNOWN, key_of, recall, remember
from treegen.search.kernels.parts import count_parts, part_of, split, subset, tells_nothing
from treegen.search.kernels.state import EVERY_GUESS, IMPOSSIBLE, NO_GUESS, NORMAL, AnswerSet, State, is_halted
from treegen.search.native.marks import inlined, routine


@routine
def safe_guess(state: State, answers: AnswerSet) -> int:
    """The first safe guess in a fixed order, or NO_GUESS. That is a proof wherever every guess is tried."""
    size, left, depth = len(answers.rows), answers.left, answers.depth
    # 1. Playing the answers one by one, the heaviest first, is legal in every mode.
    if size <= left:
        return int(state.table.column_of[answers.rows[0]])
    if left <= 1:
        return NO_GUESS
    key = key_of(state, answers, SAFE)
    known, safe = recall(state.memo, key)
    if known != UNKNOWN:
        return safe
    # 2. A set has no safe guess if it holds a core, or a family that has none.
    if has_cores(state) and find_core(state, answers):
        return NO_GUESS
    if left == 2:
        safe = _tell_all_apart(state, answers)
        remember(state, key, 0, safe, size)
        return safe
    family = largest_family(state, answers)
    is_family = len(family.with_avoided.rows) == size
    if left < family.size and not is_family and safe_guess(state, family.with_avoided) == NO_GUESS:
        return NO_GUESS
    # 3. Most sets are easy, so a first round tries two guesses before a second lists them all.
    enter(state, answers)
    start_trying(state, answers)
    for first_round in (True, False):
        listed = (
            list_promising(state, answers, 2, True) if first_round else _list_all(state, answers, is_family, family)
        )
        for guess in state.stack.candidates[depth, :listed]:
            if is_halted(state):
                return NO_GUESS
            if not is_untried(state, answers, guess):
                continue
            state.stack.nodes[0] += 1
            parts = split(state, answers, guess)
            is_unsafe = tells_nothing(state, answers, parts)
            # 4. A guess is safe if each part has a safe guess. The parts' families go first, since they fail quickly.
            for index in range(0 if left > 3 else parts, 2 * parts):
                part = part_of(state, answers, guess, index % parts)
                if is_unsafe or len(part.rows) < left:
                    continue
                part = largest_family(state, part).with_avoided if index < parts else part
                is_unsafe = safe_guess(state, part) == NO_GUESS
                # 5. A guess that keeps the same answers together fails in the same way.
                if is_unsafe:
                    _rule_out_alike(state, answers, part)
            if not is_unsafe:
                remember(state, key, 0, guess, size)
                return int(guess)
    if has_cores(state) and tries_every_guess(state, answers):
        if is_family:  # The guesses that were not even listed failed on the family's size.
            keep_core(state, answers)
        else:
            keep_blamed_as_core(state, answers)
    remember(state, key, 0, NO_GUESS, size)
    return NO_GUESS


@routine
def is_safe(state: State, answers: AnswerSet, guess: int, parts: int, thorough: bool) -> bool:
    """Whether the guess that has just split a set is safe. Unless `thorough`, only the quick faults are looked for."""
    is_normal = state.table.mode == NORMAL
    for step in range((1 + thorough) * parts):
        # The largest part is the likeliest to fail. Where few guesses stay legal, a small one fails far sooner.
        part = part_of(state, answers, guess, step % parts if is_normal else parts - 1 - step % parts)
        if len(part.rows) <= part.left:
            continue
        if step < parts and (is_normal or len(part.rows) > SMALL_SET):
            part = largest_family(state, part).with_avoided
        is_quick = len(part.rows) <= SMALL_SET and part.left <= FEW_GUESSES_LEFT
        if (thorough or is_quick) and safe_guess(state, part) == NO_GUESS:
            _rule_out_alike(state, answers, part)
            return False
    return True


@inlined
def _rule_out_alike(state: State, answers: AnswerSet, unsafe: AnswerSet) -> None:
    """A beam's failure proves nothing, and so rules nothing out."""
    if has_cores(state) and tries_every_guess(state, unsafe):
        rule_out(state, answers, unsafe)


@inlined
def _tell_all_apart(state: State, answers: AnswerSet) -> int:
    """The last guess wins for one answer of each part, so the one before it must leave no two together."""
    enter(state, answers)
    _, guess = count_parts(state, answers.rows, answers.depth, len(answers.rows), True)
    if guess == NO_GUESS and has_cores(state):
        keep_core_of_two(state, answers)
    return guess


@inlined
def is_untried(state: State, answers: AnswerSet, guess: int) -> bool:
    return bool(state.stack.untried[answers.depth, guess // LANES] >> guess % LANES & 1)


@inlined
def start_trying(state: State, answers: AnswerSet) -> None:
    stack, depth = state.stack, answers.depth
    for block in range(stack.legal.shape[1]):
        stack.untried[depth, block] = stack.legal[depth, block]
    for row in answers.rows:
        stack.blamed[depth, row] = False


@inlined
def _list_all(state: State, answers: AnswerSet, is_family: bool, family: Family) -> int:
    if not tries_every_guess(state, answers):
        return list_promising(state, answers, state.rules.safe_width, True)
    if is_family:
        members, least = least_parts_of_family(state, answers, family)
        if least >= 2:
            return list_by_merit(state, members, answers.depth, least, ALL) if least <= len(members) else 0
    return list_by_merit(state, answers.rows, answers.depth, 2, ALL)


@inlined
def tries_every_guess(state: State, answers: AnswerSet) -> bool:
    """Whether the search for a set's safe guess is exact.

    In a beam it is so for small sets, and for likely words where words may be lost, so that none is lost without need.
    """
    rules, all_likely = state.rules, answers.rows[-1] < state.table.likely
    is_small = len(answers.rows) <= rules.fully_searched_set
    return rules.safe_width == EVERY_GUESS or is_small or (rules.may_lose and all_likely)


@routine
def fewest_losses(state: State, whole: AnswerSet, ceiling: int) -> tuple[int, int]:
    """A set's fewest losses, and a guess that keeps to them. Those at the ceiling may come back as IMPOSSIBLE.

    A likely word outweighs all the rare ones together.
    """
    table, rules = state.table, state.rules
    likely = likely_words(state, whole)
    answers = _unpriced_words(state, whole)
    rows, left = answers.rows, answers.left
    if len(rows) <= left or (left <= 1 and rules.may_lose):  # The heaviest answers are played, and the others lost.
        return cost_of(table, rows[left:]), table.column_of[whole.rows[0]]
    safe = safe_guess(state, answers)
    if safe != NO_GUESS or not rules.may_lose:
        return IMPOSSIBLE if safe == NO_GUESS else 0, safe
    key = key_of(state, answers, LOSSES)
    known, best = recall(state.memo, key)
    if known != UNKNOWN and (best != NO_GUESS or known >= ceiling):
        return IMPOSSIBLE if best == NO_GUESS else known, best
    # A set loses no less than its lightest answer, than its largest family, or than its likely words alone.
    floor, for_likely = table.costs[rows[-1]], NO_GUESS
    family = largest_family(state, answers)
    if left < family.size and len(family.with_avoided.rows) < len(rows):
        floor = max(floor, fewest_losses(state, family.with_avoided, ceiling)[0])
    if 0 < len(likely.rows) < len(rows):
        of_likely, for_likely = fewest_losses(state, likely, ceiling)
        floor = max(floor, of_likely)
    fewest, best = ceiling, NO_GUESS
    listed = _list_for_losses(state, answers, for_likely) if floor < ceiling else 0
    for guess in state.stack.candidates[answers.depth, :listed]:
        if is_halted(state):
            break
        state.stack.nodes[0] += 1
        parts = split(state, answers, guess)
        losses = IMPOSSIBLE if tells_nothing(state, answers, parts) else 0
        for index in range(parts):
            if losses < fewest:
                losses += fewest_losses(state, part_of(state, answers, guess, index), fewest - losses)[0]
        if losses < fewest:
            fewest, best = max(losses, floor), guess
            if fewest == floor:
                break
    remember(state, key, fewest, best, len(rows))
    return IMPOSSIBLE if best == NO_GUESS else fewest, best


@inlined
def _unpriced_words(state: State, answers: AnswerSet) -> AnswerSet:
    count = len(answers.rows)
    while count and answers.rows[count - 1] >= state.table.unpriced:
        count -= 1
    return subset(answers, answers.rows[:count])


@inlined
def _list_for_losses(state: State, answers: AnswerSet, for_likely: int) -> int:
    """The guess that is best for the likely words alone comes last, so that rare words never cost a likely one."""
    enter(state, answers)
    rows, rules = answers.rows, state.rules
    if rows[-1] >= state.table.likely or len(rows) > LOSING_SET:
        listed = list_promising(state, answers, rules.width, True)
    elif answers.left == 2:
        listed = list_by_merit(state, rows, answers.depth, 2, ALL)
    else:
        listed = list_promising(state, answers, rules.safe_width, True)
    state.stack.candidates[answers.depth, listed] = for_likely
    return listed + (for_likely != NO_GUESS)


@routine
def keeps_losses(state: State, answers: AnswerSet, guess: int, parts: int, allowed: int) -> bool:
    """Whether the parts that `guess` has just made lose no more than `allowed` together."""
    for index in range(parts):
        allowed -= fewest_losses(state, part_of(state, answers, guess, index), allowed + 1)[0]
        if allowed < 0:
            return False
    return True
