"""Cores: small sets that have no safe guess. A set that holds one has none either, and needs no search.

That is so in normal mode, where all sets have the same legal guesses, and among sets that have no avoided answer.
Cores only ever rule out what a search would, so they change no result.
"""

from treegen.search.kernels.compiling import inlined, routine
from treegen.search.kernels.counting import count_parts
from treegen.search.kernels.lanes import LANES, Array, chosen, load
from treegen.search.kernels.legality import count_avoided
from treegen.search.kernels.state import EARLIER, LARGEST_CORE, LEFT, NO_GUESS, NORMAL, ROWS, SIZE, AnswerSet, State

_LOOKS = 16
"""Of the cores that start with one row, only the latest few are looked at."""


@inlined
def has_cores(state: State, answers: AnswerSet) -> bool:
    return state.table.mode == NORMAL and count_avoided(state, answers.rows) == 0


@routine
def find_core(state: State, answers: AnswerSet) -> int:
    """The number of a core that lies within the set and had at least as many guesses left, or 0."""
    records, marks, found = state.cores.records, state.cores.marks, 0
    for row in answers.rows:
        marks[row] = True
    for row in answers.rows:
        number, looks = state.cores.latest[row], 0
        while number and not found and looks < _LOOKS:
            record = records[number]
            if record[LEFT] >= answers.left and _all_marked(marks, record[ROWS : ROWS + record[SIZE]]):
                found = number
            number, looks = record[EARLIER], looks + 1
    for row in answers.rows:
        marks[row] = False
    return found


@inlined
def _all_marked(marks: Array, rows: Array) -> bool:
    count = 0
    while count < len(rows) and marks[rows[count]]:
        count += 1
    return count == len(rows)


@routine
def keep_core(state: State, rows: Array, left: int) -> None:
    cores = state.cores
    if len(rows) > LARGEST_CORE:
        return
    if cores.count[0] + 1 == len(cores.records):
        cores.count[0] = 0
        for row in range(len(cores.latest)):
            cores.latest[row] = 0
    cores.count[0] += 1
    record = cores.records[cores.count[0]]
    record[EARLIER], record[LEFT], record[SIZE] = cores.latest[rows[0]], left, len(rows)
    for index in range(len(rows)):
        record[ROWS + index] = rows[index]
    cores.latest[rows[0]] = cores.count[0]


@routine
def keep_core_of_two(state: State, answers: AnswerSet) -> None:
    """Keep the core of a set that no guess tells all apart: drop answers for as long as that stays so."""
    rows, size = state.stack.seen, len(answers.rows)
    _sort_by_likeness(state, answers.rows, rows)
    step, needed = max(size // 2, 1), 0
    while needed < size:
        dropped = min(step, size - needed)
        fewer = size - dropped
        if fewer > 2 and count_parts(state, rows[:fewer], answers.depth, fewer, True)[1] == NO_GUESS:
            size = fewer
        elif dropped > 1:
            step = dropped // 2
        else:  # The last answer is needed: move it to the front.
            last = rows[size - 1]
            for index in range(size - 1, 0, -1):
                rows[index] = rows[index - 1]
            rows[0] = last
            needed += 1
    keep_core(state, rows[:size], 2)


@inlined
def _sort_by_likeness(state: State, rows: Array, out: Array) -> None:
    """Answers that share more letters with the others are harder to tell apart, and so make smaller cores."""
    letters, column_of, likeness = state.table.letters, state.table.column_of, state.stack.scores
    for index in range(len(rows)):
        score = 0.0
        for other in rows[:32]:
            shared = 0
            for place in range(len(letters)):
                shared += letters[place, column_of[other]] == letters[place, column_of[rows[index]]]
            score += shared**3 * (other != rows[index])
        slot = index
        while slot > 0 and likeness[slot - 1] < score:
            out[slot], likeness[slot] = out[slot - 1], likeness[slot - 1]
            slot -= 1
        out[slot], likeness[slot] = rows[index], score


@routine
def keep_blamed_as_core(state: State, answers: AnswerSet) -> None:
    """Every guess was ruled out by some of the blamed answers, so these alone have no safe guess."""
    rows, size = state.stack.seen, 0
    for row in answers.rows:
        rows[size] = row
        size += state.stack.blamed[answers.depth, row]
    keep_core(state, rows[:size], answers.left)


@routine
def rule_out(state: State, answers: AnswerSet, unsafe: AnswerSet) -> None:
    """`unsafe` lies in a part of the set, and has no safe guess. Nor is any guess safe that keeps its core together."""
    table, untried, core = state.table, state.stack.untried[answers.depth], unsafe.rows
    number = find_core(state, unsafe) if has_cores(state, unsafe) else 0
    if number:
        core = state.cores.records[number, ROWS : ROWS + state.cores.records[number, SIZE]]
    for row in core:
        state.stack.blamed[answers.depth, row] = True
    for block in range(len(untried)):
        if untried[block]:
            together, first = untried[block], load(table.codes, core[0], block * LANES)
            for row in core[1:]:
                together &= chosen(load(table.codes, row, block * LANES) == first)
                if not together:
                    break
            if together and table.avoids_answers:
                together &= ~_joined_by_avoided(state, answers, core, block)
            untried[block] &= ~together


@inlined
def _joined_by_avoided(state: State, answers: AnswerSet, core: Array, block: int) -> int:
    """The guesses of a block that put another avoided answer into the core's part. Playing it might solve that part."""
    table, joined = state.table, 0
    first = load(table.codes, core[0], block * LANES)
    for row in answers.rows:
        if table.avoided[row] and not _holds(core, row):
            joined |= chosen(load(table.codes, row, block * LANES) == first)
    return joined


@inlined
def _holds(rows: Array, wanted: int) -> bool:
    found = False
    for row in rows:
        found |= row == wanted
    return found
