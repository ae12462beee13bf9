"""Cut a set into the parts that one guess makes of it."""

from treegen.search.kernels.compiling import inlined, routine, view
from treegen.search.kernels.lanes import Array
from treegen.search.kernels.state import Stack, Stopped, Table


@routine
def split(table: Table, stack: Stack, rows: Array, depth: int, guess: int) -> int:
    """Fill `stack.parts[depth]` and return their number: first those of three or more answers, largest first."""
    if stack.stop[0]:
        raise Stopped
    tally, seen, parts, arranged = stack.tally, stack.seen, stack.parts[depth], stack.rows[depth]
    size = len(rows)
    count = 0
    for index in range(size):
        code = table.codes[rows[index], guess]
        seen[size + index] = code
        seen[count] = code
        wins = table.column_of[rows[index]] == guess
        count += (tally[code] == 0) & (not wins)
        tally[code] += not wins
    large, small, start = 0, count, 0
    for index in range(count):
        length, slot = tally[seen[index]], large
        if length < 3:
            small -= 1
            slot = small
        else:
            large += 1
            while slot > 0 and parts[slot - 1].end - parts[slot - 1].start < length:
                parts[slot].start, parts[slot].end = parts[slot - 1].start, parts[slot - 1].end
                slot -= 1
        parts[slot].start, parts[slot].end = start, start + length
        tally[seen[index]] = start
        start += length
    for index in range(size):
        if table.column_of[rows[index]] != guess:
            code = seen[size + index]
            arranged[tally[code]] = rows[index]
            tally[code] += 1
    for index in range(count):
        tally[seen[index]] = 0
    return count


@view
def rows_of(stack: Stack, depth: int, index: int) -> Array:
    part = stack.parts[depth, index]
    return stack.rows[depth, part.start : part.end]


@inlined
def tells_nothing(stack: Stack, rows: Array, depth: int, count: int) -> bool:
    """Such a guess is never needed: it spends a turn, and can only make fewer guesses legal."""
    return count == 1 and len(rows_of(stack, depth, 0)) == len(rows)
