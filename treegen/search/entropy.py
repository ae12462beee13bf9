"""The entropy strategy: play the guess whose feedback is the hardest to predict.

Few guesses need be measured. The answers' letters alone give each a ceiling, which rules most of them out, and a rough
score, which makes a shortlist.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from treegen.search.branch import Branch
from treegen.search.kernels.lanes import LANES
from treegen.search.kernels.patterns import sum_by_letter
from treegen.search.lexicon import Lexicon, Word, Words, merged
from treegen.search.pool import Threads

Scores = NDArray[np.float64]
Measure = Callable[[Branch, Words], Scores]

TIE = 1e-9
"""Entropies within this many bits are equal."""

_PAIRS_WORTH_CEILINGS = 30_000
_PAIRS_PER_LETTER = 20
"""The ceilings cost as much as scoring the first number of pairs, and the second for each letter at each place."""
_MANY_PAIRS = 50_000**2
"""Of a guess and an answer. With more, scoring every guess at every branch would be most of the build."""
_SAMPLE_PER_ANSWER = 100
_LEAST_SAMPLE = 2_000


def entropy(branch: Branch, threads: Threads, shortlist: int | None = None) -> Iterator[Word]:
    """Guesses by falling entropy of the weighted answers.

    Ties go to the guess likeliest to win, then to the entropy of all the answers counted alike, then to a possible
    answer and the commoner of those, then to the first word by code point. Most callers take only the first guess, so
    that is found on its own.
    """
    first = _obvious_guess(branch, threads)
    if first is not None:
        yield first
    if len(branch.answers) == 1:
        return
    guesses = branch.guesses if shortlist is None else shortlisted(branch, shortlist)
    if first is None:
        for first in islice(_in_order(branch, contenders(branch, guesses, threads), threads), 1):
            yield first
    yield from (guess for guess in _in_order(branch, guesses, threads) if guess != first)


def contenders(branch: Branch, guesses: Words, threads: Threads) -> Words:
    """Some of the guesses, among them all that tie for the most entropy. Often one in a hundred is left."""
    lexicon, (answers, weights) = branch.lexicon, _deciding_answers(branch)
    cost = _PAIRS_WORTH_CEILINGS + _PAIRS_PER_LETTER * lexicon.alphabet_size * lexicon.game.length
    if len(guesses) < 2 * LANES or len(guesses) * len(answers) < cost:
        return guesses
    ceilings = entropy_ceilings(lexicon, guesses, answers, weights)
    # The highest ceiling in each stretch of the list is much quicker to find than the highest ones of all.
    stretch = len(guesses) // LANES
    promising = ceilings[: LANES * stretch].reshape(LANES, stretch).argmax(axis=1) + stretch * np.arange(LANES)
    reached = float(lexicon.entropies(guesses[promising], answers, weights, threads).max())
    return guesses[ceilings >= reached - 2 * TIE]  # The second TIE allows for rounding.


def _deciding_answers(branch: Branch) -> tuple[Words, NDArray[np.uint64]]:
    """The likely words with their weights or, where there is none, the rare words counted alike."""
    weights = branch.lexicon.weights[branch.answers]
    (likely,) = weights.nonzero()
    return (branch.answers[likely], weights[likely]) if len(likely) else (branch.answers, np.ones_like(weights))


def _in_order(branch: Branch, guesses: Words, threads: Threads) -> Iterator[Word]:
    measures = partial(_weighted_entropy, threads), _weight_won, partial(_plain_entropy, threads), _odds_of_winning
    for tied in _ranked(branch, guesses, *measures):
        patterns = branch.lexicon.patterns(int(tied[0]), branch.answers)
        if (patterns == patterns[0]).all():
            return  # These tell nothing, and nor do those after them.
        yield from map(int, tied)


def _ranked(branch: Branch, guesses: Words, *measures: Measure) -> Iterator[Words]:
    """Groups of guesses that tie on every measure, best first. A measure is taken only of those that tie before it."""
    if not measures or len(guesses) == 1:
        yield guesses
        return
    scores = measures[0](branch, guesses)
    while len(guesses):
        best = scores >= scores.max() - TIE
        yield from _ranked(branch, guesses[best], *measures[1:])
        scores, guesses = scores[~best], guesses[~best]


def _weighted_entropy(threads: Threads, branch: Branch, guesses: Words) -> Scores:
    weights = branch.lexicon.weights
    likely = branch.answers[weights[branch.answers] > 0]
    if len(likely) <= 1:
        return np.zeros(len(guesses))
    return branch.lexicon.entropies(guesses, likely, weights[likely], threads)


def _weight_won(branch: Branch, guesses: Words) -> Scores:
    return branch.lexicon.weights[guesses] * _is_answer(branch, guesses)


def _plain_entropy(threads: Threads, branch: Branch, guesses: Words) -> Scores:
    return branch.lexicon.entropies(guesses, branch.answers, np.ones(len(branch.answers), np.uint64), threads)


def _is_answer(branch: Branch, guesses: Words) -> Scores:
    return branch.are_answers(guesses).astype(np.float64)


def _odds_of_winning(branch: Branch, guesses: Words) -> Scores:
    return (1.0 + branch.lexicon.commonness[guesses]) * _is_answer(branch, guesses)


def _obvious_guess(branch: Branch, threads: Threads) -> Word | None:
    """The first guess, where that is plain without a look at all the others.

    No guess has more entropy than a likely answer that tells the likely ones apart, and ties go to the heaviest.
    """
    lexicon, answers = branch.lexicon, branch.answers
    if len(answers) <= 2:
        return _heaviest(branch, answers)
    deciding, _ = _deciding_answers(branch)
    if len(deciding) == 1:
        return int(deciding[0])
    if len(deciding) > 100:  # Too unlikely to be worth a look of its own.
        return None
    bits = lexicon.entropies(deciding, deciding, np.ones(len(deciding), np.uint64), threads)
    perfect = deciding[bits > math.log2(len(deciding)) - TIE]
    if len(perfect) > 1 and len(deciding) < len(answers):
        perfect = next(_ranked(branch, perfect, _weight_won, partial(_plain_entropy, threads)))
    return _heaviest(branch, perfect) if len(perfect) else None


def _heaviest(branch: Branch, answers: Words) -> Word:
    """Of rare words the commonest, and the first of them if several tie."""
    weight, commonness = branch.lexicon.weights.item, branch.lexicon.commonness.item
    return int(max(answers.tolist(), key=lambda word: (weight(word), commonness(word))))


def entropy_ceilings(lexicon: Lexicon, guesses: Words, answers: Words, weights: NDArray[np.uint64]) -> Scores:
    """For each guess, a number of bits that its entropy cannot exceed.

    Each letter of a guess asks whether the answer has it here, elsewhere or nowhere. A repeated letter asks whether the
    answer has it here, and whether it has that many copies. The replies settle the feedback, and together they tell
    no more than the sum of what each tells alone.
    """
    masses = weights.astype(np.float64)
    here, anywhere, again = _tally_letters(lexicon, answers, masses)
    whole = masses.sum()
    again = np.minimum(again, whole / 2)  # It overcounts, and a question tells most when half say yes.

    def bits(*replies: Scores) -> Scores:
        shares: Scores = np.array(replies) / whole
        return -shares * np.log2(np.where(shares > 0, shares, 1))

    for_here, elsewhere, not_here = bits(here, anywhere - here, whole - here)
    nowhere, copies, fewer_copies = bits(whole - anywhere, again, whole - again)
    first, repeated = for_here + elsewhere + nowhere, for_here + not_here + (copies + fewer_copies)
    return _summed_over_letters(lexicon, guesses, first, repeated)


def shortlisted(branch: Branch, size: int) -> Words:
    """The `size` most promising guesses, and the answers themselves when no more than that remain, in order."""
    guesses = _guesses_to_score(branch, size)
    if len(guesses) <= size:
        return guesses
    scores = letter_scores(branch, guesses)
    cut = np.partition(scores, -size)[-size]
    above, level = guesses[scores > cut], guesses[scores == cut]
    answers = branch.playable_answers if len(branch.answers) <= size else branch.answers[:0]
    return merged(above, level[: size - len(above)], answers)


def _guesses_to_score(branch: Branch, size: int) -> Words:
    """All of them or, on huge lists, an even sample. The answers join it, so that some guess always tells something."""
    lexicon = branch.lexicon
    step = len(lexicon.guesses) // max(_SAMPLE_PER_ANSWER * len(branch.answers), _LEAST_SAMPLE, size)
    if len(lexicon.guesses) * len(lexicon.answers) <= _MANY_PAIRS or step <= 1:
        return branch.guesses
    sample = np.ascontiguousarray(lexicon.guesses[::step])
    return merged(branch.guesses_among(sample), branch.playable_answers)


def letter_scores(branch: Branch, guesses: Words) -> Scores:
    """For each guess, how evenly its letters cut the answers.

    A letter that f of n answers have scores f(n - f): once for its place, and once for standing anywhere.
    """
    lexicon, answers = branch.lexicon, branch.answers
    weights = lexicon.weights[answers].astype(float)
    if np.count_nonzero(weights) < 2:
        weights[:] = 1
    whole = weights.sum()
    here, anywhere, _ = _tally_letters(lexicon, answers, weights)
    for_place = here * (whole - here)
    return _summed_over_letters(lexicon, guesses, for_place + anywhere * (whole - anywhere), for_place)


def _tally_letters(lexicon: Lexicon, answers: Words, weights: Scores) -> tuple[Scores, Scores, Scores]:
    """The weight of the answers that have a letter: `here[place, letter]` and `anywhere[letter]`.

    The third, `again[letter]`, counts an answer once for each copy of the letter after its first.
    """
    size = lexicon.alphabet_size
    by_slot = np.array([np.bincount(slots, weights, 2 * size) for slots in lexicon.slots.take(answers, axis=1)])
    overall = by_slot.sum(axis=0)
    return by_slot[:, :size] + by_slot[:, size:], overall[:size], overall[size:]


def _summed_over_letters(lexicon: Lexicon, guesses: Words, first: Scores, repeated: Scores) -> Scores:
    """A letter of a guess is worth `first[place, letter]`, or `repeated[place, letter]` if it stands earlier too."""
    sums = np.zeros(len(guesses))
    sum_by_letter(np.concatenate([first, repeated], axis=1), lexicon.slots, guesses, sums)
    return sums
