"""Floors under a set's cost, from the cheapest to the dearest. Each returns a floor, and whether it is the exact cost.

They all grow from one fact: a guess wins for one answer at most. So after any guess, the heaviest answer of each part
needs at least one more, and all the others at least two. docs/search.md has the arguments in full.
"""

from treegen.search.kernels.compiling import inlined, routine
from treegen.search.kernels.counting import count_parts
from treegen.search.kernels.lanes import Array
from treegen.search.kernels.state import IMPOSSIBLE, Rules, Stack, Table

Floor = tuple[int, bool]

_FEW = 12
"""Among more answers than this, one that tells nearly all apart is too rare to look for."""


@inlined
def cost_of(table: Table, rows: Array) -> int:
    """The cost of one guess for each of `rows`."""
    cost = 0
    for row in rows:
        cost += table.costs[row]
    return cost


@inlined
def leading(table: Table, rows: Array) -> int:
    """How many of a set's first rows outweigh the rest: its likely words or, if it has none, all."""
    count = len(rows)
    if rows[0] < table.likely:
        while rows[count - 1] >= table.likely:
            count -= 1
    return count


@inlined
def floor_by_size(table: Table, rules: Rules, rows: Array, left: int) -> Floor:
    """At best the heaviest answer is played, and tells all the others apart."""
    out_of_time = left <= 1 and len(rows) > left
    if out_of_time and not rules.lose_rare:
        return IMPOSSIBLE, True
    return 2 * cost_of(table, rows) - table.costs[rows[0]], len(rows) <= 2 or out_of_time


@routine
def floor_by_answers(table: Table, rules: Rules, stack: Stack, rows: Array, left: int) -> Floor:
    """Try the answers themselves as guesses. Any other guess costs every answer at least two."""
    lead, whole, tally, seen = leading(table, rows), cost_of(table, rows), stack.tally, stack.seen
    if lead > _FEW:
        return 2 * whole - table.costs[rows[0]], False
    floor, exact = 2 * whole - (lead < len(rows)), False
    for answer in rows[:lead]:
        guess, cost, largest = table.column_of[answer], 2 * whole - table.costs[answer], 0
        if cost > floor or (exact and cost == floor):
            break
        for index in range(len(rows)):
            code = seen[index] = table.codes[rows[index], guess]
            cost += table.costs[rows[index]] * (tally[code] > 0)
            tally[code] += 1
            largest = max(largest, tally[code])
        for index in range(len(rows)):
            tally[seen[index]] = 0
        reached = largest <= min(2, left - 1)  # A pair is solved at its floor, given two more guesses.
        in_time = reached or left > 2 or rules.lose_rare
        if in_time and (cost < floor or (cost == floor and reached)):
            floor, exact = cost, reached
    return floor, exact


@inlined
def cost_before_savings(table: Table, rows: Array, lead: int) -> int:
    """Three guesses for each leading answer, and the floor by size for the others, less the one that could win."""
    return 3 * cost_of(table, rows[:lead]) + max(2 * (len(rows) - lead) - 1, 0)


@routine
def floor_by_parts(table: Table, rules: Rules, stack: Stack, rows: Array, depth: int, left: int) -> Floor:
    """A guess that makes k parts saves a guess for k answers, at best the k heaviest, and one more if it wins."""
    lead, size, costs = leading(table, rows), len(rows), table.costs
    must_tell_all = left == 2 and not rules.lose_rare
    most, _ = count_parts(table, stack, rows[:lead], depth, lead if must_tell_all else 1, lead == size)
    if must_tell_all and most < lead:
        return IMPOSSIBLE, True
    by_others, by_answers = cost_of(table, rows[:most]), 0
    if most == size:  # The count ended early, so the answers' merits are not there.
        floor, _ = floor_by_answers(table, rules, stack, rows, left)
        return floor, floor == 2 * cost_of(table, rows)  # That is what the guess that tells all apart costs.
    alike = costs[rows[0]] == costs[rows[lead - 1]]
    for answer in rows[:lead]:
        parts = min(stack.merits[depth, table.column_of[answer]], most)
        if costs[answer] + by_others > by_answers:
            by_answers = max(
                by_answers, costs[answer] + (parts * costs[answer] if alike else cost_of(table, rows[:parts]))
            )
    # With answers that all weigh the same, a guess that leaves one pair reaches its floor.
    exact = alike and lead == size and most == size - 1 and left > 2
    return cost_before_savings(table, rows, lead) - max(by_others, by_answers), exact
