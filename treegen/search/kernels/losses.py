"""Can a set be solved in time, and if rare words may be lost, how few need be?"""

from treegen.search.kernels.candidates import ALL, list_by_merit, list_promising
from treegen.search.kernels.compiling import inlined, routine
from treegen.search.kernels.counting import count_parts
from treegen.search.kernels.legality import enter
from treegen.search.kernels.memo import LOSSES, UNKNOWN, key_of, recall, remember
from treegen.search.kernels.splitting import part_of, split, subset, tells_nothing
from treegen.search.kernels.state import EVERY_GUESS, IMPOSSIBLE, NO_GUESS, AnswerSet, State

_GUESS_BITS = 21  # A memo value is the losses, then the guess plus one: 0 there marks a mere floor.


@inlined
def _largest_family(state: State, answers: AnswerSet) -> AnswerSet:
    """The most answers that differ in one place only, such as bills, fills and hills."""
    families, tally, rows = state.table.families, state.stack.tally, answers.rows
    size, place, name = 0, 0, 0
    for each in range(len(families)):
        for row in rows:
            family = families[each, row]
            tally[family] += 1
            if tally[family] > size:
                size, place, name = tally[family], each, family
        for row in rows:
            tally[families[each, row]] = 0
    members, size = state.stack.family[answers.depth], 0
    for row in rows:
        if families[place, row] == name:
            members[size] = row
            size += 1
    return subset(answers, members[:size])


@routine
def fewest_losses(state: State, answers: AnswerSet, ceiling: int) -> tuple[int, int]:
    """The fewest words that a set loses, and a guess that keeps to that.

    Losses that reach the ceiling may come back as IMPOSSIBLE, with no guess.
    """
    table, rules, rows, left = state.table, state.rules, answers.rows, answers.left
    size, first = len(rows), table.column_of[rows[0]]
    if size <= left:  # Playing the answers one by one is legal in every mode.
        return 0, first
    if left <= 1:
        return (size - left if rules.lose_rare and rows[left] >= table.likely else IMPOSSIBLE), first
    ceiling = min(ceiling, size if rules.lose_rare else 1)
    key = key_of(state, answers, LOSSES)
    known = recall(state.memo, key)
    if known != UNKNOWN:
        losses, guess = known >> _GUESS_BITS, (known & (1 << _GUESS_BITS) - 1) - 1
        if guess != NO_GUESS or losses >= ceiling:
            return (IMPOSSIBLE if guess == NO_GUESS else losses), guess
    floor, fewest, best = 0, ceiling, NO_GUESS
    if left > 2:
        # A set loses no fewer than any subset of it. Families are small, often met before, and what usually fails.
        # A family is its own largest family, so the call below writes the same rows over them and goes no further.
        family = _largest_family(state, answers)
        if left < len(family.rows) < size:
            floor, _ = fewest_losses(state, family, ceiling)
    enter(state, answers)
    if left == 2:  # The last guess wins for one answer of each part, so none is lost only if this one tells all apart.
        _, best = count_parts(state, rows, answers.depth, size, True)
        fewest, floor = (ceiling, 1) if best == NO_GUESS else (0, 0)
    # Most sets are easy, so a first round tries two guesses before a second lists them all.
    for width in (2, rules.loss_width):
        if fewest <= floor:
            break
        if width == EVERY_GUESS:
            count = list_by_merit(state, rows, answers.depth, max(size - fewest + 1 if left == 2 else 2, 2), ALL)
        else:
            count = list_promising(state, answers, width, True)
        for guess in state.stack.candidates[answers.depth, :count]:
            parts = split(state, answers, guess)
            losses = IMPOSSIBLE if tells_nothing(state, answers, parts) else 0
            for index in range(parts):
                if losses < fewest:
                    losses += fewest_losses(state, part_of(state, answers, guess, index), fewest - losses)[0]
            if losses < fewest:
                fewest, best = max(losses, floor), guess
                if fewest == floor:
                    break
    remember(state.memo, key, fewest << _GUESS_BITS | best + 1, size)
    return (IMPOSSIBLE if best == NO_GUESS else fewest), best


@routine
def keeps_losses(state: State, answers: AnswerSet, guess: int, parts: int, allowed: int) -> bool:
    """Whether the parts that `guess` has just made lose no more than `allowed` together."""
    for index in range(parts):
        # The exact search takes seconds over a large part, where a small one often fails at once.
        part = part_of(state, answers, guess, parts - 1 - index if state.rules.loss_width == EVERY_GUESS else index)
        allowed -= fewest_losses(state, part, allowed + 1)[0]
        if allowed < 0:
            return False
    return True
