"""What is known about the sets met so far: a hash table that all threads share without locks, and that grows with use.

A key is the XOR of 128 random bits for each thing that a result depends on, so two different questions share a key
with odds of one in 2**128. An entry holds its value, and each half of its key XOR that value: one that two threads
wrote at once no longer matches any key. A full table forgets, which costs time and changes no result.
"""

from treegen.common.limits import MAX_LIMIT
from treegen.search.kernels.lanes import LANES, Array, lowest_bit
from treegen.search.kernels.legality import copies, list_legal
from treegen.search.kernels.state import HARD, NORMAL, AnswerSet, Key, Memo, State, Table, is_halted
from treegen.search.native.marks import inlined, routine

UNKNOWN = -1
_ENTRY_WORDS = 4  # The key's halves, the value, and the set's size beside a note: a guess, or whether a cost is exact.
BUCKET_WORDS = 2 * _ENTRY_WORDS
_IN_USE, _GIVEN = range(2)  # In `Memo.usage`.
_SAMPLE = 64  # Entries are counted in one bucket out of this many, so that threads seldom write the same count.

# `Table.keys` holds the rows' keys, then these, then the columns' (strict mode) or the shown letters' (hard mode).
COST, SAFE, LOSSES, _GREENS = range(0, 4 * (MAX_LIMIT + 1), MAX_LIMIT + 1)  # A question, plus the guesses left.
FIXED_KEYS = _GREENS + 16


@inlined
def _mixed(keys: Array, key: Key, index: int) -> Key:
    return key[0] ^ keys[index, 0], key[1] ^ keys[index, 1]


@routine
def key_of(state: State, answers: AnswerSet, question: int) -> Key:
    """The key of a question, COST, SAFE or LOSSES, about a set with its guesses left and its legal guesses."""
    table = state.table
    # Every guess that is tried rules out an answer or more, so a set cannot use more guesses than it has answers.
    keys, first = table.keys, len(table.costs) + question + min(answers.left, len(answers.rows))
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
def recall(memo: Memo, key: Key) -> tuple[int, int]:
    """The value and the note that were remembered, or UNKNOWN for both."""
    bucket = memo.buckets[key[0] & memo.usage[_IN_USE] - 1]
    for entry in (0, _ENTRY_WORDS):
        value, details = bucket[entry + 2], bucket[entry + 3]
        if bucket[entry] ^ value == key[0] and bucket[entry + 1] ^ value ^ details == key[1]:
            return value, (details & 0xFFFFFFFF) - 1
    return UNKNOWN, UNKNOWN


@inlined
def remember(state: State, key: Key, value: int, note: int, size: int) -> None:
    if not is_halted(state):
        write_entry(state.memo, key, value, note, size)


@routine
def write_entry(memo: Memo, key: Key, value: int, note: int, size: int) -> None:
    """A bucket's first entry keeps the largest set, which is the dearest to work out again; its second, the latest."""
    index = key[0] & memo.usage[_IN_USE] - 1
    bucket, details = memo.buckets[index], size << 32 | note + 1
    entry = 0 if size >= bucket[3] >> 32 else _ENTRY_WORDS
    is_new = bucket[entry] ^ bucket[entry + 2] != key[0]
    if is_new and entry == 0:
        for word in range(_ENTRY_WORDS):
            bucket[_ENTRY_WORDS + word] = bucket[word]
    bucket[entry] = key[0] ^ value
    bucket[entry + 1] = key[1] ^ value ^ details
    bucket[entry + 2] = value
    bucket[entry + 3] = details
    if is_new and index % _SAMPLE == 0:
        memo.usage[_GIVEN] += _SAMPLE
        if memo.usage[_IN_USE] < min(memo.usage[_GIVEN], len(memo.buckets)):
            _double(memo)


@inlined
def _double(memo: Memo) -> None:
    """One more bit of each key now picks its bucket. What other threads write meanwhile may be forgotten."""
    buckets, half = memo.buckets, memo.usage[_IN_USE]
    if half == len(buckets):  # Another thread was first.
        return
    memo.usage[_IN_USE] = 2 * half
    for index in range(half):
        for entry in (0, _ENTRY_WORDS):
            if (buckets[index, entry] ^ buckets[index, entry + 2]) & half:
                for word in range(entry, entry + _ENTRY_WORDS):
                    buckets[index + half, word], buckets[index, word] = buckets[index, word], 0
