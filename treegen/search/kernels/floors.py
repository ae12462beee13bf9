"""Floors under a set's cost, from the cheapest to the dearest. Each returns a floor, and whether it is the exact cost.

They all grow from one fact: a guess wins for one answer at most. So after any guess, the heaviest answer of each part
needs at least one more, and all the others at least two.

Answers that differ in one place only, such as bills, fills and hills, are a family. Families are what breaks a limit.
"""

from typing import NamedTuple

from treegen.search.kernels.lanes import Array
from treegen.search.kernels.parts import count_parts, measure_parts, subset
from treegen.search.kernels.state import IMPOSSIBLE, AnswerSet, State, Table
from treegen.search.native.marks import inlined, routine

Floor = tuple[int, bool]

_FEW = 12
"""Among more answers than this, one that tells nearly all apart is too rare to look for."""


class Family(NamedTuple):
    with_avoided: AnswerSet  # Its members, and the avoided answers of the set that it is part of.
    size: int  # Of the family alone.
    place: int  # Where its members differ.
    name: int  # Its number in `Table.families`.


@inlined
def cost_of(table: Table, rows: Array) -> int:
    """The cost of one guess for each of `rows`."""
    cost, costs = 0, table.costs
    for row in rows:
        cost += costs[row]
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
def is_mixed(state: State, answers: AnswerSet) -> bool:
    """Whether a set has both likely and rare words."""
    return bool(answers.rows[0] < state.table.likely <= answers.rows[-1])


@inlined
def likely_words(state: State, answers: AnswerSet) -> AnswerSet:
    rows = answers.rows
    return subset(answers, rows[: leading(state.table, rows) if rows[0] < state.table.likely else 0])


@inlined
def floor_by_size(state: State, answers: AnswerSet) -> Floor:
    """At best the heaviest answer is played, and tells all the others apart."""
    table, rows = state.table, answers.rows
    floor = 2 * cost_of(table, rows) - table.costs[rows[0]]
    if answers.left > 1 or len(rows) <= answers.left:
        return floor, len(rows) <= 2
    if not state.rules.may_lose:
        return IMPOSSIBLE, True
    for row in rows[answers.left :]:  # The game is over for these, so the floor stands for their cost.
        floor += table.loss_prices[row]
    return floor, True


@routine
def floor_by_answers(state: State, answers: AnswerSet) -> Floor:
    """Try the leading answers as guesses. Any other guess costs each of them at least two."""
    table, rows, left = state.table, answers.rows, answers.left
    lead, twice = leading(table, rows), 2 * cost_of(table, rows)
    if lead > _FEW:
        return twice - table.costs[rows[0]], False
    floor, exact = twice - cost_of(table, rows[lead : lead + 1]), False  # Another guess may win for a rare word.
    for answer in rows[:lead]:
        cost = twice - table.costs[answer]
        if cost > floor or (exact and cost == floor):  # The answers that follow are no heavier.
            break
        _, largest, third_guesses = measure_parts(state, rows, table.column_of[answer])
        cost += third_guesses
        reached = largest <= min(2, left - 1)  # A pair is solved at its floor, given two more guesses.
        in_time = reached or left > 2 or state.rules.may_lose
        if in_time and (cost < floor or (cost == floor and reached)):
            floor, exact = cost, reached
    return floor, exact


@inlined
def cost_before_savings(table: Table, rows: Array, lead: int) -> int:
    """Three guesses for each leading answer, and two for each of the others, less the one that could win."""
    return 3 * cost_of(table, rows[:lead]) + 2 * cost_of(table, rows[lead:]) - cost_of(table, rows[lead : lead + 1])


@inlined
def floor_for_parts(table: Table, rows: Array, parts: int) -> int:
    """A guess that makes so many parts saves a guess for as many answers, at best the heaviest, and one if it wins."""
    lead = leading(table, rows)
    savings: int = table.costs[rows[0]] + cost_of(table, rows[: min(parts, lead)])
    return cost_before_savings(table, rows, lead) - savings


@inlined
def floor_by_spread(state: State, answers: AnswerSet) -> int:
    """Like `floor_by_parts`, with no counting: no guess makes more parts of a set than the best does of all answers."""
    return floor_for_parts(state.table, answers.rows, state.table.most_parts)


@routine
def floor_by_parts(state: State, answers: AnswerSet) -> Floor:
    """A guess that makes k parts saves a guess for k answers, at best the k heaviest, and one more if it wins."""
    table, rows = state.table, answers.rows
    lead, size = leading(table, rows), len(rows)
    # Otherwise a game may end unsolved, or an obscure guess, which is not counted here, may make more parts.
    parts_decide = not (state.rules.may_lose or state.rules.obscure_price)
    must_tell_all = parts_decide and answers.left == 2  # The last guess wins for one answer of each part.
    most, _ = count_parts(state, rows[:lead], answers.depth, lead if must_tell_all else 1, lead == size)
    if must_tell_all and most < lead:
        return IMPOSSIBLE, True
    if most == size:  # That guess costs every answer two, so only an answer can do better.
        floor, _ = floor_by_answers(state, answers)
        return floor, floor == 2 * cost_of(table, rows)
    alike = table.costs[rows[0]] == table.costs[rows[lead - 1]]
    savings = _most_savings(state, rows[:lead], answers.depth, most, alike)
    # With answers that all weigh the same, a guess that leaves one pair reaches its floor.
    exact = alike and lead == size and most == size - 1 and answers.left > 2
    beyond_three = _cost_beyond_three(state, subset(answers, rows[:lead])) if parts_decide else 0
    return cost_before_savings(table, rows, lead) - savings + beyond_three, exact


@inlined
def _cost_beyond_three(state: State, answers: AnswerSet) -> int:
    """What a set's largest family costs after the third guess. It is worth counting only where it is most of the set.

    A guess leaves a family together, except for the members that it picks out. So t guesses win for at most one member
    more than the first t - 1 of them can pick out.
    """
    family = largest_family(state, answers)
    if family.size < 4 or 2 * family.size < len(answers.rows):
        return 0
    members, most = _most_parts_of_family(state, answers, family)
    cost, picked = 0, most - 1
    for index in range(2 * picked + 1, len(members)):
        cost += state.table.costs[members[index]] * ((index - 1) // picked - 1)
    return cost


@inlined
def _most_savings(state: State, rows: Array, depth: int, most: int, alike: bool) -> int:
    """The most that any guess saves, just after `count_parts` has found that none makes over `most` parts."""
    table = state.table
    savings = by_parts = cost_of(table, rows[:most])
    for answer in rows:
        win, parts = table.costs[answer], min(state.stack.merits[depth, table.column_of[answer]], most)
        if win + by_parts > savings:
            savings = max(savings, win + (parts * win if alike else cost_of(table, rows[:parts])))
    return savings


@routine
def largest_family(state: State, answers: AnswerSet) -> Family:
    """A set's largest family.

    A tree for a set is also one for each subset that has all its avoided answers. Without one of those, the tree could
    not play it. The result is its own largest family, so a call on it writes the same rows over themselves.
    """
    families, avoided, rows = state.table.families, state.table.avoided, answers.rows
    size, place, name = _most_alike(families, rows, state.stack.tally)
    members, count = state.stack.family[answers.depth], 0
    for row in rows:
        if families[place, row] == name or avoided[row]:
            members[count] = row
            count += 1
    return Family(subset(answers, members[:count]), size, place, name)


@inlined
def _most_alike(families: Array, rows: Array, tally: Array) -> tuple[int, int, int]:
    size = place = name = 0
    for each in range(len(families)):
        for row in rows:
            family = families[each, row]
            tally[family] += 1
            if tally[family] > size:
                size, place, name = tally[family], each, family
        for row in rows:
            tally[families[each, row]] = 0
    return size, place, name


@inlined
def least_parts_of_family(state: State, answers: AnswerSet, family: Family) -> tuple[Array, int]:
    """The members of a set's largest family, in `stack.seen`, and the parts that a safe guess must make of them.

    A guess picks out the members whose free letter it tests, and leaves the others together. Before the last guess,
    all but one must have been picked out.
    """
    members, most = _most_parts_of_family(state, answers, family)
    return members, len(members) - (answers.left - 2) * (most - 1)


@routine
def _most_parts_of_family(state: State, answers: AnswerSet, family: Family) -> tuple[Array, int]:
    """The members of a set's largest family, in `stack.seen`, and the most parts that a guess makes of them.

    No later guess makes more than the best that is legal now, or than an avoided answer, which may become so.
    """
    table, members = state.table, state.stack.seen
    size = 0
    for row in answers.rows:
        members[size] = row
        size += table.families[family.place, row] == family.name
    most, _ = count_parts(state, members[:size], answers.depth, 1, True)
    for row in answers.rows:
        if table.avoided[row]:
            most = max(most, measure_parts(state, members[:size], table.column_of[row])[0])
    return members[:size], most
