"""What the searching kernels work on, and their words for it.

row      An answer's index. Rows run from the likeliest answer to the rarest, and a set is an ascending array of rows.
column   A guess's index. Columns run from the most promising guess to the least.
code     A pattern, renumbered from 0 for each guess so that codes are small.
part     The answers of a set to which one guess gives one feedback, other than a win.
merit    The parts that a guess makes of a set, plus one if it can win.
depth    The guesses played so far. `left` is how many the limit still allows.
cost     The guesses that a set needs, each answer's counted `costs[row]` times. A rare word counts its odds, and a
         likely word its weight times `unit`. So costs compare by totals first, and by the rare words' guesses second.
floor    A cost that the true one is never below.
ceiling  A cost that is of no interest. A search returns the exact cost if that is lower, and else at least the ceiling.
safe     A guess after which every answer can still be found in time.
losses   The words of a set that are not found in time, each counted `costs[row]` times.
obscure  A guess that is not preferred, where some are.
core     A small set that has no safe guess.
"""

from typing import NamedTuple

from treegen.search.kernels.lanes import Array
from treegen.search.native.marks import inlined

IMPOSSIBLE = 1 << 61
"""The cost of a set that cannot be solved in time. The limits on weights and sizes keep every true cost below it."""

NORMAL, HARD, STRICT = range(3)
NO_GUESS = -1
UNFINISHED = -2
"""In place of a guess: the search was halted before it had its answer."""
EVERY_GUESS = 0
"""As a width: no beam, but the exact search."""

PART = [("start", "i8"), ("end", "i8"), ("cost", "i8"), ("exact", "?"), ("counted", "?")]
"""A slice of `Stack.rows`, and a floor under its cost."""

LARGEST_CORE = 60
EARLIER, LAST, LEFT, SIZE, ROWS = range(5)
"""A core's record: the number of the one before it with the same first row, and then its AnswerSet.

LAST is the last guess plus one, so that NO_GUESS fits an unsigned number.
"""

Key = tuple[int, int]


class Table(NamedTuple):
    """The game, shared by all threads and never written."""

    codes: Array  # [row, column]
    spread: Array  # [0, column]: the parts that a guess makes of all the answers.
    block_spread: Array  # [block]: the most of those in a block of columns.
    letters: Array  # [place, column]
    unavoided: Array  # [block]: one bit a column.
    preferred: Array  # [block]: one bit a column.
    column_of: Array  # [row]
    costs: Array  # [row]
    loss_prices: Array  # [row]: what a lost word adds to the cost, if it is not counted in the losses.
    avoided: Array  # [row]
    families: Array  # [place, row]: one number for all the answers that differ only in that place.
    surplus: Array  # [size]: an estimate of the guesses a word that the floor on a set of this size misses.
    keys: Array  # [index, 2]: random bits for the rows, the columns and so on: see memo.py.
    most_parts: int  # The most in `spread`.
    likely: int  # The rows before this one are likely words.
    unpriced: int  # The rows before this one are counted in the losses.
    unit: int
    mode: int
    avoids_answers: bool


class Rules(NamedTuple):
    """A goal and an effort, as the kernels read them: see goal.py and effort.py. One memo serves one set of rules."""

    may_lose: bool
    obscure_price: int  # Unless 0, some guesses are preferred, and any other counts as this many more.
    guarded: bool
    width: int
    safe_width: int
    rare_width: int
    preferred_width: int
    fully_searched_set: int


class Memo(NamedTuple):
    """Shared by all threads: see memo.py."""

    buckets: Array  # [bucket, word]
    usage: Array  # How many buckets are in use, and about how many entries they have been given.


class Cores(NamedTuple):
    """One thread's cores: see cores.py."""

    records: Array  # [number, field]. Number 0 stands for none.
    latest: Array  # [row]: the number of the last core that starts with this row.
    count: Array  # [0]
    marks: Array  # [row]: all false between uses.


class Stack(NamedTuple):
    """One thread's working space. Each depth has its own row of every array but the last few, which are scratch."""

    legal: Array  # [depth, block]: one bit a column.
    untried: Array  # [depth, block]: the legal guesses that may yet be safe.
    merits: Array  # [depth, column]
    candidates: Array  # [depth, index]: columns, in the order to try them.
    rows: Array  # [depth, index]: a set, rearranged part by part.
    parts: Array  # [depth, index]: records of PART.
    family: Array  # [depth, index]: rows.
    blamed: Array  # [depth, row]: whether the row has helped to rule a guess out.
    block: Array  # [index, lane]: codes copied from the table.
    codes: Array  # [index]: those of one guess.
    in_order: Array  # [index]: 0, 1, 2 and so on.
    picked: Array  # [lane]: columns.
    tally: Array  # [code] or [family]: all zero between uses.
    seen: Array  # [index]: codes or rows.
    scores: Array  # [index]
    nodes: Array  # [0]: how many guesses were tried.
    budget: Array  # [0]: for how many more rows floors may be counted, two guesses deep or more.
    steps: Array  # [0]: how many more steps may be taken. A step is one row, for one guess or one block of them.
    stop: Array  # [0]: shared by all threads.


class State(NamedTuple):
    """All that one thread's search reads and writes."""

    table: Table
    rules: Rules
    memo: Memo
    cores: Cores
    stack: Stack


class AnswerSet(NamedTuple):
    """A position as the kernels hold it."""

    rows: Array
    depth: int
    last: int  # The guess that led here.
    left: int


@inlined
def is_halted(state: State) -> bool:
    """Whether the caller has stopped the search, or it has used up its budget or its steps. Once true, it stays so.

    A halted search tries no further guess, so what it returns means nothing. It keeps none of that in the memo or among
    the cores, and `search_set` answers UNFINISHED.
    """
    return bool(state.stack.stop[0] or state.stack.budget[0] < 0 or state.stack.steps[0] < 0)
