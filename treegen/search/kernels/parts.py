"""The parts that a guess makes of a set: cutting them for one guess, and counting them for all, 64 at a time.

Most of a proof's time is spent in `count_parts`.
"""

from treegen.search.kernels.lanes import (
    LANES,
    Array,
    Lanes,
    chosen,
    count_bits,
    lane_bits,
    like,
    load,
    lowest_bit,
    prefetch,
    store,
)
from treegen.search.kernels.state import NO_GUESS, NORMAL, AnswerSet, State, Table
from treegen.search.native.marks import inlined, routine

_Four = tuple[Lanes, Lanes, Lanes, Lanes]

_SPARSE = 12
"""Where under one guess in this many is legal, picking the legal ones out is quicker than counting for all."""


@routine
def split(state: State, answers: AnswerSet, guess: int) -> int:
    """Fill `stack.parts[depth]` and return their number: first those of three or more answers, largest first."""
    table, stack, rows = state.table, state.stack, answers.rows
    codes, column_of, tally, seen = stack.codes, table.column_of, stack.tally, stack.seen
    _fetch_codes(state, rows, guess)
    size, count = len(rows), 0
    stack.steps[0] -= size
    for index in range(size):
        code = seen[count] = codes[index]
        wins = column_of[rows[index]] == guess
        count += (tally[code] == 0) & (not wins)
        tally[code] += not wins
    _place_parts(stack.parts[answers.depth], seen[:count], tally)
    arranged = stack.rows[answers.depth]
    for index in range(size):
        if column_of[rows[index]] != guess:
            code = codes[index]
            arranged[tally[code]] = rows[index]
            tally[code] += 1
    for index in range(count):
        tally[seen[index]] = 0
    return count


@inlined
def _fetch_codes(state: State, rows: Array, guess: int) -> None:
    """Fill `stack.codes`. In a loop that does nothing else, the waits for the table's memory overlap."""
    for index in range(len(rows)):
        state.stack.codes[index] = state.table.codes[rows[index], guess]


@inlined
def _place_parts(parts: Array, codes: Array, tally: Array) -> None:
    """Give each code's part its slice, and turn `tally` from the part's size into the slice's start."""
    large, small, start = 0, len(codes), 0
    for code in codes:
        length, slot = tally[code], large
        if length < 3:
            small -= 1
            slot = small
        else:
            large += 1
            while slot > 0 and parts[slot - 1].end - parts[slot - 1].start < length:
                parts[slot].start, parts[slot].end = parts[slot - 1].start, parts[slot - 1].end
                slot -= 1
        parts[slot].start, parts[slot].end = start, start + length
        tally[code] = start
        start += length


@inlined
def measure_parts(state: State, rows: Array, guess: int) -> tuple[int, int, int]:
    """How many parts a guess makes, a win included; the largest's size; and the cost of all but each one's heaviest."""
    codes, costs, tally = state.stack.codes[: len(rows)], state.table.costs, state.stack.tally
    _fetch_codes(state, rows, guess)
    parts = largest = cost = 0
    for index in range(len(rows)):
        code = codes[index]
        parts += tally[code] == 0
        cost += costs[rows[index]] * (tally[code] > 0)
        tally[code] += 1
        largest = max(largest, tally[code])
    for code in codes:
        tally[code] = 0
    return parts, largest, cost


@inlined
def part_of(state: State, answers: AnswerSet, guess: int, index: int) -> AnswerSet:
    """One of the parts that `split` has just made."""
    part = state.stack.parts[answers.depth, index]
    rows = state.stack.rows[answers.depth, part.start : part.end]
    return AnswerSet(rows, answers.depth + 1, guess, answers.left - 1)


@inlined
def subset(answers: AnswerSet, rows: Array) -> AnswerSet:
    """Some of a set's answers, at the same point of the game."""
    return AnswerSet(rows, answers.depth, answers.last, answers.left)


@inlined
def tells_nothing(state: State, answers: AnswerSet, parts: int) -> bool:
    """Such a guess is never needed: it spends a turn, and can only make fewer guesses legal."""
    part = state.stack.parts[answers.depth, 0]
    whole: bool = part.end - part.start == len(answers.rows)
    return parts == 1 and whole


@routine
def count_parts(state: State, rows: Array, depth: int, need: int, best_only: bool) -> tuple[int, int]:
    """Set `stack.merits[depth]`, for each legal guess, to its parts of the set, a win counting as one.

    Where that is under `need`, it may be any larger number that is still under `need`. With `best_only`, `need` rises
    to the most parts so far, and the first guess that tells all the rows apart ends the count.
    Returns the most parts and the first guess to make them, or `need - 1` and no guess.
    """
    table, stack, size = state.table, state.stack, len(rows)
    legal, merits, block, picked = stack.legal[depth], stack.merits, stack.block, stack.picked
    sparse = _is_sparse(table, legal)
    source, source_rows = (block, stack.in_order[:size]) if sparse else (table.codes, rows)
    alike = table.costs[rows[0]] == table.costs[rows[-1]]  # Otherwise floors gain from exact counts under `need` too.
    most, best, start, blocks = need - 1, NO_GUESS, 0, 0
    while start < len(legal) * LANES and not (best_only and most == size):
        column, lanes, offset = start, LANES, 0 if sparse else start
        if sparse:
            lanes, spread, start = _pick(table, legal, rows, start, picked, block)
            mask = -1 if lanes == LANES else (1 << lanes) - 1
        else:
            mask, spread, start = legal[column // LANES], table.block_spread[column // LANES], start + LANES
            if spread < need or mask == 0:  # No subset has more parts than all the answers have.
                store(merits, depth, column, load(table.spread, 0, column))
                continue
        # Comparing pairs is quadratic, so it is for small sets, and for when a few repeats are enough to give up.
        if size < 16 + 2 * spread // lane_bits(block) or size - 4 < need <= spread:
            counts = _count_by_pairs(source, source_rows, offset, block, mask, min(need, size))
        else:
            counts = _count_by_bits(source, source_rows, offset, block, spread, min(need, size) * alike)
        store(block, 0, 0, counts)
        blocks += 1 + (lanes // 4 if sparse else 0)  # Picking the legal guesses out takes the longer.
        if sparse:
            for lane in range(lanes):
                merits[depth, picked[lane]] = block[0, lane]
        else:
            store(merits, depth, column, counts)
        better = chosen(counts > like(block, most)) & mask if most < spread else 0
        while better:
            lane = lowest_bit(better)
            better &= better - 1
            if block[0, lane] > most:
                most, best = block[0, lane], picked[lane] if sparse else column + lane
                need = most if best_only else need
    stack.steps[0] -= blocks * size + len(legal)
    return most, best


@inlined
def _count_by_pairs(source: Array, rows: Array, column: int, block: Array, legal: int, need: int) -> Lanes:
    """A row that equals no earlier row starts a part. Gives up once no legal lane can reach `need`.

    Rows are compared four against four, which takes a quarter of the loads and of the jumps.
    """
    parts = most = like(block, 0)
    for start in range(0, len(rows), 4):
        for index in range(4):
            row = rows[min(start + index, len(rows) - 1)]  # Repeating the last row makes no new part.
            prefetch(source, row, column)  # A set's rows are too many for the processor to foresee.
            store(block, start + index, 0, load(source, row, column))
        a, b, c, d = _four_rows(block, start)
        new_a, new_b, new_c, new_d = like(block, -1), b != a, (c != a) & (c != b), (d != a) & (d != b) & (d != c)
        for before in range(0, start, 4):
            earlier = _four_rows(block, before)
            new_a &= _is_none_of(a, earlier)
            new_b &= _is_none_of(b, earlier)
            new_c &= _is_none_of(c, earlier)
            new_d &= _is_none_of(d, earlier)
        parts -= new_a + new_b + new_c + new_d
        most = parts + like(block, max(len(rows) - start - 4, 0))
        if legal & ~chosen(like(block, need) > most) == 0:
            break
    return most


@inlined
def _four_rows(block: Array, start: int) -> _Four:
    return load(block, start, 0), load(block, start + 1, 0), load(block, start + 2, 0), load(block, start + 3, 0)


@inlined
def _is_none_of(codes: Lanes, others: _Four) -> Lanes:
    return (codes != others[0]) & (codes != others[1]) & (codes != others[2]) & (codes != others[3])


@inlined
def _count_by_bits(source: Array, rows: Array, column: int, block: Array, spread: int, need: int) -> Lanes:
    """Each lane keeps the set of its codes as bits, four words of them a pass: more would not fit the registers.

    Gives up once no lane can reach `need`, even if each row that is left for later passes makes a part of its own.
    That is soon, since common patterns have low codes.
    """
    word_bits, size = lane_bits(block), len(rows)
    count = zero = like(block, 0)
    for first in range(0, (spread + word_bits - 1) // word_bits, 4):
        a = b = c = d = later = zero
        for row in rows:
            prefetch(source, row, column)
            codes = load(source, row, column)
            word = codes >> like(block, lowest_bit(word_bits))
            bit = like(block, 1) << (codes & like(block, word_bits - 1))
            a |= bit & (word == like(block, first))
            b |= bit & (word == like(block, first + 1))
            c |= bit & (word == like(block, first + 2))
            d |= bit & (word == like(block, first + 3))
            later -= word > like(block, first + 3)
        count += count_bits(a) + count_bits(b) + count_bits(c) + count_bits(d)
        if size < 1 << word_bits and chosen(like(block, need) > count + later) == -1:  # A lane holds no larger size.
            return count + later
    return count


@inlined
def _is_sparse(table: Table, legal: Array) -> bool:
    if table.mode == NORMAL:
        return False
    count = 0
    for bits in legal:
        count += count_bits(bits)
    return count * _SPARSE < len(legal) * LANES


@inlined
def _pick(table: Table, legal: Array, rows: Array, start: int, picked: Array, block: Array) -> tuple[int, int, int]:
    """Copy the codes of up to 64 legal columns from `start` on. Returns how many, their spread, and the next start."""
    lanes, spread = 0, 0
    while lanes < LANES and start < len(legal) * LANES:
        bits = legal[start // LANES] & (-1 << start % LANES)
        if bits == 0:
            start = (start | (LANES - 1)) + 1
            continue
        column = (start & -LANES) + lowest_bit(bits)
        picked[lanes] = column
        spread = max(spread, table.spread[0, column])
        lanes, start = lanes + 1, column + 1
    for index in range(len(rows)):
        codes = table.codes[rows[index]]
        for lane in range(lanes):
            block[index, lane] = codes[picked[lane]]
    return lanes, spread, start
