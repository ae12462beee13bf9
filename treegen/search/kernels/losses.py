"""Can a set be solved in time, and if rare words may be lost, how few need be?"""

from treegen.search.kernels.candidates import list_promising, list_splitters
from treegen.search.kernels.compiling import inlined, routine
from treegen.search.kernels.counting import count_parts
from treegen.search.kernels.lanes import Array
from treegen.search.kernels.legality import narrow
from treegen.search.kernels.memo import LOSSES, UNKNOWN, key_of, recall, remember
from treegen.search.kernels.splitting import rows_of, split, tells_nothing
from treegen.search.kernels.state import EVERY_GUESS, IMPOSSIBLE, NO_GUESS, Rules, Stack, Table

_GUESS_BITS = 21  # A memo value is the losses, then the guess plus one: 0 there marks a mere floor.
_MANY = 1 << 30


@inlined
def _largest_family(table: Table, stack: Stack, rows: Array, depth: int) -> int:
    """Copy out the most answers that differ in one place only, such as bills, fills and hills. Returns how many."""
    tally, size, place, name = stack.tally, 0, 0, 0
    for each in range(len(table.families)):
        for row in rows:
            family = table.families[each, row]
            tally[family] += 1
            if tally[family] > size:
                size, place, name = tally[family], each, family
        for row in rows:
            tally[table.families[each, row]] = 0
    size = 0
    for row in rows:
        if table.families[place, row] == name:
            stack.family[depth, size] = row
            size += 1
    return size


@routine
def fewest_losses(
    table: Table, rules: Rules, memo: Array, stack: Stack, rows: Array, depth: int, last: int, left: int, ceiling: int
) -> tuple[int, int]:
    """The fewest words that a set loses, and a guess that keeps to that. `last` is the guess that led to the set.

    Losses that reach the ceiling may come back as IMPOSSIBLE, with no guess.
    """
    size, first = len(rows), table.column_of[rows[0]]
    if size <= left:  # Playing the answers one by one is legal in every mode.
        return 0, first
    if left <= 1:
        return (size - left if rules.lose_rare and rows[left] >= table.likely else IMPOSSIBLE), first
    ceiling = min(ceiling, size if rules.lose_rare else 1)
    key = key_of(table, stack.legal, rows, depth, last, LOSSES + left)
    known = recall(memo, key)
    if known != UNKNOWN:
        losses, guess = known >> _GUESS_BITS, (known & (1 << _GUESS_BITS) - 1) - 1
        if guess != NO_GUESS or losses >= ceiling:
            return (IMPOSSIBLE if guess == NO_GUESS else losses), guess
    floor, fewest, best = 0, ceiling, NO_GUESS
    if left > 2:
        # A set loses no fewer than any subset of it. Families are small, often met before, and what usually fails.
        # A family is its own largest family, so the call below writes the same rows over them and goes no further.
        family = stack.family[depth, : _largest_family(table, stack, rows, depth)]
        if left < len(family) < size:
            floor, _ = fewest_losses(table, rules, memo, stack, family, depth, last, left, ceiling)
    if depth > 0:
        narrow(table, stack.legal, depth, last, first)
    if left == 2:
        _, best = count_parts(table, stack, rows, depth, size, True)
        fewest, floor = (ceiling, 1) if best == NO_GUESS else (0, 0)
    # Most sets are easy, so a first round tries two guesses before a second lists them all.
    for width in (2, rules.loss_width):
        if fewest <= floor:
            break
        if width == EVERY_GUESS:
            count = list_splitters(table, stack, rows, depth, size - fewest + 1 if left == 2 else 2)
        else:
            count = list_promising(table, stack, rows, depth, width, True)
        for guess in stack.candidates[depth, :count]:
            parts = split(table, stack, rows, depth, guess)
            losses = _MANY if tells_nothing(stack, rows, depth, parts) else 0
            for index in range(parts):
                if losses < fewest:
                    part = rows_of(stack, depth, index)
                    more, _ = fewest_losses(
                        table, rules, memo, stack, part, depth + 1, guess, left - 1, fewest - losses
                    )
                    losses += more
            if losses < fewest:
                fewest, best = max(losses, floor), guess
                if fewest == floor:
                    break
    remember(memo, key, fewest << _GUESS_BITS | best + 1, size)
    return (IMPOSSIBLE if best == NO_GUESS else fewest), best


@routine
def keeps_losses(
    table: Table, rules: Rules, memo: Array, stack: Stack, depth: int, guess: int, parts: int, left: int, allowed: int
) -> bool:
    """Whether the parts that `guess` has just made, with `left` guesses each, lose no more than `allowed` together."""
    for index in range(parts):
        # The exact search takes seconds over a large part, where a small one often fails at once.
        part = rows_of(stack, depth, parts - 1 - index if rules.loss_width == EVERY_GUESS else index)
        losses, _ = fewest_losses(table, rules, memo, stack, part, depth + 1, guess, left, allowed + 1)
        allowed -= losses
        if allowed < 0:
            return False
    return True
