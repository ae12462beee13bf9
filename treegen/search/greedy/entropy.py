"""The entropy strategy: play the guess whose feedback is the hardest to predict."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from treegen.search.branch import Branch
from treegen.search.greedy.shortlist import shortlisted
from treegen.search.lexicon import Lexicon, Word, Words

TIE = 1e-9
"""Entropies within this many bits are equal."""


def entropy(branch: Branch, shortlist: int | None = None) -> Iterator[Word]:
    """Guesses by falling entropy of the weighted answers.

    Ties go to the entropy of all the answers counted alike, then to a possible answer, the heavier first,
    then to the first word by code point.
    """
    perfect = _answer_that_tells_all(branch)
    if perfect is not None:
        yield perfect
    if len(branch.answers) == 1:
        return
    lexicon, answers = branch.lexicon, branch.answers
    guesses = branch.guesses if shortlist is None else shortlisted(branch, shortlist)
    weights = lexicon.weights[answers]
    likely = weights > 0
    weighted = np.zeros(len(guesses))
    if likely.sum() > 1:
        weighted = lexicon.entropies(guesses, answers[likely], weights[likely])
    for tied in _tiers(weighted, guesses):
        for alike in _tiers(_plain_entropies(branch, tied), tied):
            if not np.ptp(lexicon.patterns(int(alike[0]), answers)):
                return  # These tell nothing, and none is worse.
            possible = np.isin(alike, answers)
            ranked = np.concatenate([_heaviest_first(lexicon, alike[possible]), alike[~possible]])
            yield from (int(guess) for guess in ranked if guess != perfect)


def _answer_that_tells_all(branch: Branch) -> Word | None:
    """No guess has more entropy than one that tells all the answers apart, and ties go to answers."""
    answers = _heaviest_first(branch.lexicon, branch.answers)
    if len(answers) <= 2:
        return int(answers[0])
    if len(answers) > 100:  # Too unlikely to be worth a look of its own.
        return None
    perfect = answers[_plain_entropies(branch, answers) > math.log2(len(answers)) - TIE]
    return int(perfect[0]) if len(perfect) else None


def _plain_entropies(branch: Branch, guesses: Words) -> NDArray[np.float64]:
    return branch.lexicon.entropies(guesses, branch.answers, np.ones(len(branch.answers), np.uint64))


def _heaviest_first(lexicon: Lexicon, answers: Words) -> Words:
    return answers[np.argsort(~lexicon.weights[answers], kind="stable")]


def _tiers(bits: NDArray[np.float64], guesses: Words) -> Iterator[Words]:
    """The guesses that tie for the most bits, then those that tie for the most among the rest, and so on."""
    while len(guesses):
        best = bits >= bits.max() - TIE
        yield guesses[best]
        bits, guesses = bits[~best], guesses[~best]
