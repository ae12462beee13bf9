"""What is known about the sets met so far: a hash table of fixed size that all threads share without locks.

A key is the XOR of 128 random bits for each thing that a result depends on, so two different questions share a key
with odds of one in 2**128. An entry holds its value, and each half of its key XOR that value: one that two threads
wrote at once no longer matches any key. A full table forgets, which costs time and changes no result.
"""

from treegen.limits import MAX_LIMIT
from treegen.search.kernels.compiling import inlined, routine
from treegen.search.kernels.lanes import LANES, Array, lowest_bit
from treegen.search.kernels.legality import copies, list_legal
from treegen.search.kernels.state import HARD, NORMAL, AnswerSet, Key, State, Table

UNKNOWN = -1
BUCKET_WORDS = 8  # Two entries of: key, key, value, size of the set.

# `Table.keys` holds the rows' keys, then these, then the columns' (strict mode) or the shown letters' (hard mode).
COST, LOSSES = 0, MAX_LIMIT + 1  # Plus the guesses left.
_GREENS = 2 * LOSSES
FIXED_KEYS = _GREENS + 16


@inlined
def _mixed(keys: Array, key: Key, index: int) -> Key:
    return key[0] ^ keys[index, 0], key[1] ^ keys[index, 1]


@routine
def key_of(state: State, answers: AnswerSet, question: int) -> Key:
    """The key of a question, COST or LOSSES, about a set with its guesses left and its legal guesses."""
    table = state.table
    keys, first = table.keys, len(table.costs) + question + answers.left
    key = keys[first, 0], keys[first, 1]
    for row in answers.rows:
        key = _mixed(keys, key, row)
    if table.mode == NORMAL or answers.depth == 0:
        return key
    return _with_hints(table, answers, key) if table.mode == HARD else _with_legal_guesses(state, answers, key)


@inlined
def _with_hints(table: Table, answers: AnswerSet, key: Key) -> Key:
    """A legal guess shows again all that earlier ones showed, so the last feedback alone fixes the legal guesses."""
    keys, letters, fixed = table.keys, table.letters, len(table.costs)
    guess, answer, length = answers.last, table.column_of[answers.rows[0]], len(letters)
    for place in range(length):
        letter = letters[place, guess]
        earlier = copies(letters, guess, letter, place)
        if earlier < copies(letters, answer, letter, length):
            key = _mixed(keys, key, fixed + FIXED_KEYS + letter * length + earlier)
        if letter == letters[place, answer]:
            key = _mixed(keys, key, fixed + _GREENS + place)
    return key


@inlined
def _with_legal_guesses(state: State, answers: AnswerSet, key: Key) -> Key:
    """In strict mode they are few, and no one feedback fixes them. They are worked out in a spare row of the stack."""
    legal, first = state.stack.legal[-1], len(state.table.costs) + FIXED_KEYS
    list_legal(state, answers, len(state.stack.legal) - 1)
    for block in range(len(legal)):
        bits = legal[block]
        while bits:
            key = _mixed(state.table.keys, key, first + block * LANES + lowest_bit(bits))
            bits &= bits - 1
    return key


@inlined
def _bucket(memo: Array, key: Key) -> int:
    return (key[0] & 0x7FFFFFFF) * len(memo) >> 31


@inlined
def recall(memo: Array, key: Key) -> int:
    bucket = _bucket(memo, key)
    for entry in (0, 4):
        value: int = memo[bucket, entry + 2]
        if memo[bucket, entry] ^ value == key[0] and memo[bucket, entry + 1] ^ value == key[1]:
            return value
    return UNKNOWN


@inlined
def remember(memo: Array, key: Key, value: int, size: int) -> None:
    """A bucket's first entry keeps the largest set, which is the dearest to work out again; its second, the latest."""
    bucket = _bucket(memo, key)
    entry = 0 if size >= memo[bucket, 3] else 4
    if entry == 0 and memo[bucket, 0] ^ memo[bucket, 2] != key[0]:
        for word in range(4):
            memo[bucket, 4 + word] = memo[bucket, word]
    memo[bucket, entry] = key[0] ^ value
    memo[bucket, entry + 1] = key[1] ^ value
    memo[bucket, entry + 2] = value
    memo[bucket, entry + 3] = size
