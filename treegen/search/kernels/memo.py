"""What is known about the sets met so far: a hash table of fixed size that all threads share without locks.

A key is the XOR of 128 random bits for each thing that a result depends on, so two different questions share a key
with odds of one in 2**128. An entry holds its value, and each half of its key XOR that value: one that two threads
wrote at once no longer matches any key. A full table forgets, which costs time and changes no result.
"""

from treegen.limits import MAX_LIMIT
from treegen.search.kernels.compiling import inlined
from treegen.search.kernels.lanes import LANES, Array, lowest_bit
from treegen.search.kernels.legality import copies, narrow
from treegen.search.kernels.state import HARD, STRICT, Key, Table

UNKNOWN = -1
BUCKET_WORDS = 8  # Two entries of: key, key, value, size of the set.

# `Table.keys` holds the rows' keys, then these, then the columns' (strict mode) or the shown letters' (hard mode).
COST, LOSSES = 0, MAX_LIMIT + 1  # Plus the guesses left.
_GREENS = 2 * LOSSES
FIXED_KEYS = _GREENS + 16


@inlined
def _mixed(keys: Array, key: Key, index: int) -> Key:
    return key[0] ^ keys[index, 0], key[1] ^ keys[index, 1]


@inlined
def key_of(table: Table, legal: Array, rows: Array, depth: int, guess: int, question: int) -> Key:
    """The key of a question about a set that `guess` led to: COST or LOSSES, plus the guesses left."""
    keys, letters, fixed = table.keys, table.letters, len(table.costs)
    key = keys[fixed + question, 0], keys[fixed + question, 1]
    for row in rows:
        key = _mixed(keys, key, row)
    answer, length = table.column_of[rows[0]], len(letters)
    if table.mode == HARD and depth > 0:
        # A legal guess shows again all that earlier ones showed, so the last feedback alone fixes the legal guesses.
        for place in range(length):
            letter = letters[place, guess]
            earlier = copies(letters, guess, letter, place)
            if earlier < copies(letters, answer, letter, length):
                key = _mixed(keys, key, fixed + FIXED_KEYS + letter * length + earlier)
            if letter == letters[place, answer]:
                key = _mixed(keys, key, fixed + _GREENS + place)
    elif table.mode == STRICT and depth > 0:
        narrow(table, legal, depth, guess, answer)
        for block in range(legal.shape[1]):
            bits = legal[depth, block]
            while bits:
                key = _mixed(keys, key, fixed + FIXED_KEYS + block * LANES + lowest_bit(bits))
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
