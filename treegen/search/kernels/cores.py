"""Cores: small sets that have no safe guess. A set that holds one has none either, and needs no search.

That is so where the set has no more legal guesses than the core had, and no other avoided answer, which it could play.
In strict mode two sets seldom compare, so it keeps no cores.
Cores only ever rule out what a search would, so they change no result.
"""

from treegen.search.kernels.lanes import LANES, Array, chosen, load
from treegen.search.kernels.legality import copies, count_avoided, list_legal
from treegen.search.kernels.parts import count_parts, subset
from treegen.search.kernels.state import (
    EARLIER,
    HARD,
    LARGEST_CORE,
    LAST,
    LEFT,
    NO_GUESS,
    NORMAL,
    ROWS,
    SIZE,
    STRICT,
    AnswerSet,
    State,
    is_halted,
)
from treegen.search.native.marks import inlined, routine

_LOOKS = 16
"""Of the cores that start with one row, only the latest few are looked at."""


@inlined
def has_cores(state: State) -> bool:
    return state.table.mode != STRICT


@routine
def find_core(state: State, answers: AnswerSet) -> int:
    """The number of a core within the set that had at least its guesses left and its legal guesses, or 0."""
    records, marks, found = state.cores.records, state.cores.marks, 0
    avoided = count_avoided(state, answers.rows)
    for row in answers.rows:
        marks[row] = True
    for row in answers.rows:
        number, looks = state.cores.latest[row], 0
        while number and not found and looks < _LOOKS:
            record = records[number]
            core = record[ROWS : ROWS + record[SIZE]]
            if record[LEFT] >= answers.left and _all_marked(marks, core) and count_avoided(state, core) == avoided:
                found = number if _shows_as_much(state, answers.last, record[LAST] - 1, record[ROWS]) else 0
            number, looks = record[EARLIER], looks + 1
    for row in answers.rows:
        marks[row] = False
    return found


@inlined
def _shows_as_much(state: State, guess: int, other: int, row: int) -> bool:
    """Whether `guess` keeps the hints that `other` gets from an answer, and so leaves no more guesses legal."""
    if state.table.mode == NORMAL or other == NO_GUESS:
        return True
    letters, answer, keeps_hints = state.table.letters, state.table.column_of[row], guess != NO_GUESS
    for place in range(len(letters) * keeps_hints):
        letter = letters[place, other]
        shown = min(copies(letters, other, letter, len(letters)), copies(letters, answer, letter, len(letters)))
        keeps_hints &= letter != letters[place, answer] or letter == letters[place, guess]
        keeps_hints &= copies(letters, guess, letter, len(letters)) >= shown
    return keeps_hints


@inlined
def _all_marked(marks: Array, rows: Array) -> bool:
    count = 0
    while count < len(rows) and marks[rows[count]]:
        count += 1
    return count == len(rows)


@routine
def keep_core(state: State, core: AnswerSet) -> None:
    cores, rows = state.cores, core.rows
    if len(rows) > LARGEST_CORE or is_halted(state):
        return
    if cores.count[0] + 1 == len(cores.records):
        cores.count[0] = 0
        for row in range(len(cores.latest)):
            cores.latest[row] = 0
    cores.count[0] += 1
    record = cores.records[cores.count[0]]
    record[EARLIER], record[LAST], record[LEFT], record[SIZE] = (
        cores.latest[rows[0]],
        core.last + 1,
        core.left,
        len(rows),
    )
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
    keep_core(state, _with_avoided(state, answers, size))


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
    keep_core(state, _with_avoided(state, answers, size))


@routine
def _with_avoided(state: State, answers: AnswerSet, size: int) -> AnswerSet:
    """The first `size` rows of `stack.seen`, and those of the set that give them the same legal guesses.

    These are its avoided answers and, so that none of those becomes playable, one of its likely words.
    """
    table, rows, has_likely = state.table, state.stack.seen, False
    if count_avoided(state, answers.rows):
        for row in rows[:size]:
            has_likely |= row < table.likely
        for row in answers.rows:
            if size > LARGEST_CORE:  # It will not be kept.
                break
            if (table.avoided[row] or (row < table.likely and not has_likely)) and not _holds(rows[:size], row):
                rows[size], size, has_likely = row, size + 1, True
    return subset(answers, rows[:size])


@routine
def rule_out(state: State, answers: AnswerSet, unsafe: AnswerSet) -> None:
    """`unsafe` lies in a part of the set, and has no safe guess.

    Nor is any guess safe that keeps its core together and, in hard mode, keeps the hints that the core had.
    """
    table, untried, core, last = state.table, state.stack.untried[answers.depth], unsafe.rows, unsafe.last
    number = find_core(state, unsafe)
    if number:
        record = state.cores.records[number]
        core, last = record[ROWS : ROWS + record[SIZE]], record[LAST] - 1
    as_binding = untried
    if table.mode == HARD and last != NO_GUESS:
        as_binding = state.stack.legal[-1]
        list_legal(state, AnswerSet(core, unsafe.depth, last, 0), len(state.stack.legal) - 1)
    for row in core:
        state.stack.blamed[answers.depth, row] = True
    state.stack.steps[0] -= len(untried)
    for block in range(len(untried)):
        together = untried[block] & as_binding[block]
        if together:
            first = load(table.codes, core[0], block * LANES)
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
