"""The questions that Python puts to the searching kernels."""

from treegen.search.kernels.candidates import list_all, list_promising
from treegen.search.kernels.compiling import inlined, kernel
from treegen.search.kernels.costs import cheapest, floor_from_memo, open_node, whole_total
from treegen.search.kernels.floors import floor_by_answers, floor_by_size
from treegen.search.kernels.lanes import Array
from treegen.search.kernels.legality import narrow
from treegen.search.kernels.losses import fewest_losses
from treegen.search.kernels.memo import UNKNOWN
from treegen.search.kernels.state import EVERY_GUESS, NO_GUESS, Rules, Stack, Table


@kernel
def search(
    table: Table,
    rules: Rules,
    memo: Array,
    stack: Stack,
    rows: Array,
    played: Array,
    left: int,
    ceiling: int,
    only: int,
) -> tuple[int, int]:
    """The cost of the set that the guesses `played` led to, and the first guess to reach it.

    At the ceiling there is no guess. `only`, unless it is NO_GUESS, is the one opener to try.
    """
    depth, last = _replay(table, stack, rows, played)
    ceiling = whole_total(table, rules, ceiling)
    floor, exact = 0, False
    if only != NO_GUESS:
        stack.candidates[depth, 0] = only
        opened = (1, 0 if rules.guarded or rules.width == EVERY_GUESS else UNKNOWN)
    else:
        floor, exact = floor_by_size(table, rules, rows, left)
        if exact:
            return floor, table.column_of[rows[0]] if floor < ceiling else NO_GUESS
        floor, exact = floor_by_answers(table, rules, stack, rows, left)
        if not exact:
            floor, exact = floor_from_memo(table, rules, memo, stack, rows, depth, last, left, True)
        if floor >= ceiling:
            return floor, NO_GUESS
        ceiling = whole_total(table, rules, floor + 1) if exact else ceiling
        opened = open_node(table, rules, memo, stack, rows, depth, last, left, ceiling)
    cost, guess = cheapest(table, rules, memo, stack, rows, depth, left, (floor, ceiling), opened)
    if exact and cost > floor:  # A floor that is exact may rest on a guess that lies outside the beam.
        opened = list_all(table, stack, rows, depth, floor + 1), opened[1]
        cost, guess = cheapest(table, rules, memo, stack, rows, depth, left, (floor, floor + 1), opened)
    return cost, guess


@kernel
def search_losses(
    table: Table, rules: Rules, memo: Array, stack: Stack, rows: Array, played: Array, left: int, ceiling: int
) -> tuple[int, int]:
    """The fewest losses of the set that the guesses `played` led to, and a guess that keeps to them."""
    depth, last = _replay(table, stack, rows, played)
    return fewest_losses(table, rules, memo, stack, rows, depth, last, left, ceiling)


@kernel
def search_openers(table: Table, stack: Stack, rows: Array, width: int, by_pairs: bool) -> int:
    """List the most promising openers in `stack.candidates[0]`, and return how many."""
    return list_promising(table, stack, rows, 0, width, by_pairs)


@inlined
def _replay(table: Table, stack: Stack, rows: Array, played: Array) -> tuple[int, int]:
    last = NO_GUESS
    for turn in range(len(played)):
        last = played[turn]
        narrow(table, stack.legal, turn + 1, last, table.column_of[rows[0]])
    return len(played), last
