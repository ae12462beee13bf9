"""Which guesses to try at a node, and in what order. No order depends on the memo, so neither does any tree."""

from treegen.search.kernels.compiling import inlined, routine
from treegen.search.kernels.counting import count_parts
from treegen.search.kernels.floors import cost_before_savings, cost_of, leading
from treegen.search.kernels.lanes import LANES, Array, chosen, like, load, lowest_bit
from treegen.search.kernels.splitting import rows_of, split
from treegen.search.kernels.state import Stack, Table


@routine
def _list_by_merit(table: Table, stack: Stack, rows: Array, depth: int, least: int, room: int) -> int:
    """List up to `room` legal guesses of merit `least` or more, best first, and return how many.

    A guess's merit is its parts of the set, plus one if it can win.
    """
    merits, legal, candidates = stack.merits, stack.legal[depth], stack.candidates[depth]
    most, _ = count_parts(table, stack, rows, depth, max(least - 1, 1), False)
    for row in rows:
        merits[depth, table.column_of[row]] += 1
    count = 0
    for merit in range(most + 1, least - 1, -1):
        for block in range(len(legal)):
            found = legal[block] & chosen(load(merits, depth, block * LANES) == like(merits, merit))
            while found:
                candidates[count] = block * LANES + lowest_bit(found)
                found &= found - 1
                count += 1
                if count == room:
                    return count
    return count


@routine
def list_all(table: Table, stack: Stack, rows: Array, depth: int, ceiling: int) -> int:
    """List every guess whose merit does not already put its cost at the ceiling."""
    lead = leading(table, rows)
    floor, least = cost_before_savings(table, rows, lead) - table.costs[rows[0]], 1
    while floor >= ceiling:
        if least > lead:
            return 0
        floor -= table.costs[rows[least - 1]]
        least += 1
    return _list_by_merit(table, stack, rows[:lead], depth, least, stack.candidates.shape[1])


@inlined
def floor_by_merit(table: Table, stack: Stack, rows: Array, depth: int, guess: int) -> int:
    """A floor under the cost of a guess from `list_all`, and of all that follow it."""
    lead = leading(table, rows)
    savings: int = table.costs[rows[0]] + cost_of(table, rows[: stack.merits[depth, guess] - 1])
    return cost_before_savings(table, rows, lead) - savings


@routine
def list_splitters(table: Table, stack: Stack, rows: Array, depth: int, least: int) -> int:
    """List every guess that may make `least` parts or more of the whole set."""
    return _list_by_merit(table, stack, rows, depth, max(least, 2), stack.candidates.shape[1])


@inlined
def _estimate(table: Table, stack: Stack, rows: Array, depth: int, guess: int, by_pairs: bool) -> float:
    """The pairs of answers that a guess leaves together, or else about what its parts will cost."""
    score = 0.0
    for index in range(split(table, stack, rows, depth, guess)):
        part = rows_of(stack, depth, index)
        if by_pairs:
            score += len(part) ** 2
        else:
            lead = leading(table, part)
            score += cost_of(table, part[:lead]) * (2 + table.surplus[lead]) - table.costs[part[0]]
            score += (len(part) - lead) * (2 + table.surplus[len(part)])
    return score


@routine
def list_promising(table: Table, stack: Stack, rows: Array, depth: int, width: int, by_pairs: bool) -> int:
    """List the `width` guesses with the best estimates, out of a wider pool of the highest merits."""
    candidates, scores = stack.candidates[depth], stack.scores
    counted = rows if by_pairs else rows[: leading(table, rows)]
    pool = _list_by_merit(table, stack, counted, depth, min(len(counted), 2), 4 * width + (0 if by_pairs else 32))
    for row in counted[: min(width, 8)]:  # Merit knows nothing of weights, so the heaviest answers get a place too.
        candidates[pool] = table.column_of[row]
        pool += 1
    count = 0
    for index in range(pool):
        guess = candidates[index]
        score = _estimate(table, stack, rows, depth, guess, by_pairs)
        slot = count
        while slot > 0 and scores[slot - 1] > score:
            slot -= 1
        twin = slot
        while twin > 0 and scores[twin - 1] == score and candidates[twin - 1] != guess:
            twin -= 1
        if slot < width and not (twin > 0 and candidates[twin - 1] == guess):
            count = min(count + 1, width)
            for later in range(count - 1, slot, -1):
                candidates[later], scores[later] = candidates[later - 1], scores[later - 1]
            candidates[slot], scores[slot] = guess, score
    return count
