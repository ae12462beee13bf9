"""Branch and bound for the lowest cost."""

from treegen.search.kernels.candidates import floor_by_merit, list_all, list_promising
from treegen.search.kernels.compiling import inlined, routine
from treegen.search.kernels.floors import Floor, cost_of, floor_by_answers, floor_by_parts, floor_by_size
from treegen.search.kernels.lanes import Array
from treegen.search.kernels.legality import narrow
from treegen.search.kernels.losses import fewest_losses, keeps_losses
from treegen.search.kernels.memo import COST, UNKNOWN, key_of, recall, remember
from treegen.search.kernels.splitting import rows_of, split, tells_nothing
from treegen.search.kernels.state import EVERY_GUESS, IMPOSSIBLE, NO_GUESS, Rules, Stack, Table

_POLISHED = 6
"""A beam's first few guesses may win on rare words alone; the others must lower the total."""


@routine
def floor_from_memo(
    table: Table, rules: Rules, memo: Array, stack: Stack, rows: Array, depth: int, last: int, left: int, scan: bool
) -> Floor:
    """The memo's floor for a set. If it has none: with `scan` the floor by parts, and without, UNKNOWN."""
    key = key_of(table, stack.legal, rows, depth, last, COST + left)
    known = recall(memo, key)
    if known != UNKNOWN:
        return known >> 1, known & 1 == 1
    if not scan:
        return UNKNOWN, False
    if depth > 0:
        narrow(table, stack.legal, depth, last, table.column_of[rows[0]])
    floor, exact = floor_by_parts(table, rules, stack, rows, depth, left)
    remember(memo, key, floor << 1 | exact, len(rows))
    return floor, exact


@routine
def _weigh(
    table: Table, rules: Rules, memo: Array, stack: Stack, rows: Array, depth: int, guess: int, left: int, ceiling: int
) -> tuple[int, int]:
    """Split a set by `guess`, and raise its parts' floors in stages until their sum reaches the ceiling.

    Returns that sum, the guess included, and the number of parts.
    """
    stack.nodes[0] += 1
    count, parts = split(table, stack, rows, depth, guess), stack.parts[depth]
    cost, unsettled = cost_of(table, rows), 0
    for index in range(count):
        part = parts[index]
        part.cost, part.exact = floor_by_size(table, rules, rows_of(stack, depth, index), left - 1)
        part.scanned = False
        cost = min(cost + part.cost, IMPOSSIBLE)
        unsettled = unsettled if part.exact else index + 1
    for scan in (False, True):
        for index in range(unsettled):
            if cost >= ceiling:
                return cost, count
            part, subset = parts[index], rows_of(stack, depth, index)
            if part.exact or part.scanned:
                continue
            floor = part.cost
            if not scan:
                floor, part.exact = floor_by_answers(table, rules, stack, subset, left - 1)
            if not part.exact:
                higher, part.exact = floor_from_memo(
                    table, rules, memo, stack, subset, depth + 1, guess, left - 1, scan
                )
                floor, part.scanned = max(floor, higher), higher != UNKNOWN
            cost, part.cost = cost + floor - part.cost, floor
    return cost, count


@routine
def open_node(
    table: Table, rules: Rules, memo: Array, stack: Stack, rows: Array, depth: int, last: int, left: int, ceiling: int
) -> tuple[int, int]:
    """List the guesses to try on a set. Returns how many, and the losses that they must keep to, if that is known."""
    losses, safe = UNKNOWN, NO_GUESS
    # Until some tree is known, costs prune nothing, and counting losses is the quicker way to find that there is none.
    if rules.guarded or (rules.width == EVERY_GUESS and ceiling == IMPOSSIBLE):
        losses, safe = fewest_losses(table, rules, memo, stack, rows, depth, last, left, IMPOSSIBLE)
        if losses == IMPOSSIBLE:
            return 0, losses
    if depth > 0:
        narrow(table, stack.legal, depth, last, table.column_of[rows[0]])
    if rules.width == EVERY_GUESS:
        return list_all(table, stack, rows, depth, ceiling), losses
    width = rules.width if rows[0] < table.likely else min(rules.width, _POLISHED)
    count = list_promising(table, stack, rows, depth, width, False)
    stack.candidates[depth, count] = safe
    return count + (safe != NO_GUESS), losses


@inlined
def whole_total(table: Table, rules: Rules, ceiling: int) -> int:
    """A beam rounds ceilings up to a whole total, so that what it finds for a set never depends on the ceiling."""
    rounded = -(-ceiling // table.unit) * table.unit
    return ceiling if rules.width == EVERY_GUESS else min(rounded, IMPOSSIBLE)


@routine
def cheapest(
    table: Table,
    rules: Rules,
    memo: Array,
    stack: Stack,
    rows: Array,
    depth: int,
    left: int,
    window: tuple[int, int],
    opened: tuple[int, int],
) -> tuple[int, int]:
    """The lowest cost among the listed guesses, and the first to reach it.

    `window` is a known floor and a ceiling. `opened` is what `open_node` returned for the set.
    """
    (floor, lowest), (count, losses), best = window, opened, NO_GUESS
    for turn in range(count):
        guess, ceiling = stack.candidates[depth, turn], lowest
        if rules.width == EVERY_GUESS:
            # A lone guess may be an opener that was given, and so has no merit.
            if count > 1 and floor_by_merit(table, stack, rows, depth, guess) >= lowest:
                break
        elif turn >= _POLISHED and best != NO_GUESS:
            ceiling -= ceiling % table.unit
        cost, parts = _weigh(table, rules, memo, stack, rows, depth, guess, left, ceiling)
        if cost >= ceiling or (depth > 0 and tells_nothing(stack, rows, depth, parts)):
            continue
        check_losses = rules.guarded or (losses != UNKNOWN and ceiling == IMPOSSIBLE)
        if check_losses and not keeps_losses(table, rules, memo, stack, depth, guess, parts, left - 1, losses):
            continue
        for index in range(parts - 1, -1, -1):  # The small parts first: each one settled leaves the large less slack.
            part, subset = stack.parts[depth, index], rows_of(stack, depth, index)
            if part.exact or cost >= ceiling:
                continue
            room = whole_total(table, rules, ceiling if ceiling == IMPOSSIBLE else ceiling - cost + part.cost)
            below = open_node(table, rules, memo, stack, subset, depth + 1, guess, left - 1, room)
            found, _ = cheapest(table, rules, memo, stack, subset, depth + 1, left - 1, (part.cost, room), below)
            key = key_of(table, stack.legal, subset, depth + 1, guess, COST + left - 1)
            remember(memo, key, found << 1 | (found < room), len(subset))
            cost += found - part.cost
        if cost < ceiling:
            lowest, best = cost, guess
            if lowest <= floor:
                break
    return lowest, best
