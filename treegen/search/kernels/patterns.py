"""Feedback as patterns: numbers in base 3, with 0 for grey, 1 for yellow and 2 for green, the first letter highest.

`letters[place, word]` spells all the words. A block is the same for 64 of them, so that each place is one set of lanes.
"""

import math
from typing import NamedTuple

from treegen.search.kernels.lanes import LANES, Array, Lanes, like, load, store
from treegen.search.native.marks import inlined, kernel, routine

_SAMPLE, _COMMON = 512, 3
"""A pattern is common if the first so many answers give it this often."""


class Workspace(NamedTuple):
    """One thread's working space."""

    blocks: Array
    patterns: Array  # [answer, lane]
    mass: Array  # By pattern; all zero between uses.
    seen: Array  # The patterns whose mass is not zero.
    x_log_x: Array  # For the masses that are small enough to look up.


@inlined
def _patterns(guesses: Array, answers: Array, out: Array) -> Lanes:
    """The pattern of each lane's guess against the same lane's answer, without a branch."""
    zero, one = like(guesses, 0), like(guesses, 1)
    pattern = like(out, 0)
    for place in range(len(guesses)):
        letter = load(guesses, place, 0)
        copies = zero  # Of this letter in the answer, unmatched by a green.
        claims = zero  # On those copies, by the same letter earlier in the guess.
        for other in range(len(guesses)):
            played, wanted = load(guesses, other, 0), load(answers, other, 0)
            copies -= (played != wanted) & (letter == wanted)
            if other < place:
                claims -= (played != wanted) & (letter == played)
        green = letter == load(answers, place, 0)
        colour = (green & one) + ((green | (copies > claims)) & one)
        pattern = pattern + pattern + pattern + like(out, colour)
    return pattern


@inlined
def _spell_each(letters: Array, words: Array, start: int, block: Array) -> None:
    """Fill a block with `words[start:]`. Lanes past the end repeat the last word."""
    for lane in range(LANES):
        word = words[min(start + lane, len(words) - 1)]
        for place in range(len(letters)):
            block[place, lane] = letters[place, word]


@inlined
def _spell_one(letters: Array, word: int, block: Array) -> None:
    for place in range(len(letters)):
        store(block, place, 0, like(block, letters[place, word]))


@routine
def _score_block(letters: Array, guesses: Array, start: int, answers: Array, blocks: Array, out: Array) -> None:
    """`out[row, lane]` becomes the pattern of `guesses[start + lane]` against `answers[row]`."""
    played, wanted = blocks[0], blocks[1]
    _spell_each(letters, guesses, start, played)
    for row in range(len(answers)):
        _spell_one(letters, answers[row], wanted)
        store(out, row, 0, _patterns(played, wanted, out))


@kernel
def score_guess(letters: Array, guess: int, answers: Array, blocks: Array, out: Array) -> None:
    """`out`, read row by row, becomes the patterns of one guess against `answers`."""
    played, wanted = blocks[0], blocks[1]
    _spell_one(letters, guess, played)
    for row in range(len(out)):
        _spell_each(letters, answers, row * LANES, wanted)
        store(out, row, 0, _patterns(played, wanted, out))


@inlined
def _disorder(workspace: Workspace, lane: int, weights: Array) -> float:
    """The sum of mass * log2(mass) over the parts of one lane's guess."""
    patterns, mass, seen, x_log_x = workspace.patterns, workspace.mass, workspace.seen, workspace.x_log_x
    parts = 0
    for row in range(len(weights)):
        pattern = patterns[row, lane]
        before = mass[pattern]
        mass[pattern] = before + weights[row]
        seen[parts] = pattern
        parts += before == 0
    disorder = 0.0
    for part in range(parts):
        weight = mass[seen[part]]
        mass[seen[part]] = 0
        disorder += x_log_x[weight] if weight < len(x_log_x) else weight * math.log2(weight)
    return disorder


@kernel
def measure_entropies(
    letters: Array, guesses: Array, answers: Array, weights: Array, workspace: Workspace, out: Array
) -> None:
    """`out[i]` becomes the entropy of the feedback to `guesses[i]`, in bits. No weight may be 0.

    It goes a block at a time, so that no table of all patterns is ever held.
    """
    whole = 0.0
    for weight in weights:
        whole += weight
    most = math.log2(whole)
    for start in range(0, len(guesses), LANES):
        _score_block(letters, guesses, start, answers, workspace.blocks, workspace.patterns)
        for lane in range(min(LANES, len(guesses) - start)):
            out[start + lane] = most - _disorder(workspace, lane, weights) / whole


@inlined
def _renumber(workspace: Workspace, lane: int, answers: int) -> int:
    """Turn one lane's patterns into codes, and return how many differ.

    Parts are counted sooner if common patterns have low codes. So patterns are numbered as they turn out to be common,
    and then the others as they first occur.
    """
    patterns, seen, sample = workspace.patterns, workspace.seen, min(answers, _SAMPLE)
    tally = numbers = workspace.mass  # One after the other: for long words it is very large.
    parts = 0
    for index in range(sample):
        pattern = patterns[index, lane]
        tally[pattern] += 1
        seen[parts] = pattern
        parts += tally[pattern] == _COMMON
    for index in range(sample):
        tally[patterns[index, lane]] = 0
    for part in range(parts):
        numbers[seen[part]] = part + 1
    for index in range(answers):
        pattern = patterns[index, lane]
        if numbers[pattern] == 0:
            seen[parts] = pattern
            parts += 1
            numbers[pattern] = parts
        patterns[index, lane] = numbers[pattern] - 1
    for part in range(parts):
        numbers[seen[part]] = 0
    return parts


@kernel
def tabulate(
    letters: Array,
    guesses: Array,
    answers: Array,
    rows: Array,
    workspace: Workspace,
    start: int,
    end: int,
    codes: Array,
    spread: Array,
) -> None:
    """Fill the table's columns from `start` to `end`. The answers may come in any order, each with its row."""
    patterns = workspace.patterns
    for block in range(start, end, LANES):
        _score_block(letters, guesses, block, answers, workspace.blocks, patterns)
        for lane in range(LANES):
            spread[0, block + lane] = _renumber(workspace, lane, len(answers))
        for index in range(len(answers)):
            store(codes, rows[index], block, load(patterns, index, 0))


@kernel
def sum_by_letter(worth: Array, slots: Array, guesses: Array, out: Array) -> None:
    """Add to `out[i]` the `worth[place, slot]` of each slot of `guesses[i]`."""
    for place in range(len(slots)):
        worth_here, slots_here = worth[place], slots[place]
        for index in range(len(guesses)):
            out[index] += worth_here[slots_here[guesses[index]]]
