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

    Ties go to the guess likeliest to win, then to the entropy of all the answers counted alike, then to a possible
    answer, then to the first word by code point.
    """
    obvious = _obvious_guess(branch)
    if obvious is not None:
        yield obvious
    if len(branch.answers) == 1:
        return
    lexicon, answers = branch.lexicon, branch.answers
    guesses = branch.guesses if shortlist is None else shortlisted(branch, shortlist)
    likely = answers[lexicon.weights[answers] > 0]
    weighted = (
        lexicon.entropies(guesses, likely, lexicon.weights[likely]) if len(likely) > 1 else np.zeros(len(guesses))
    )
    for as_telling in _tiers(weighted, guesses):
        for as_likely in _tiers(lexicon.weights[as_telling] * np.isin(as_telling, likely) * 1.0, as_telling):
            for alike in _tiers(_plain_entropies(branch, as_likely), as_likely):
                if not np.ptp(lexicon.patterns(int(alike[0]), answers)):
                    return  # These tell nothing, and none is worse.
                ranked = alike[np.argsort(~np.isin(alike, answers), kind="stable")]
                yield from (int(guess) for guess in ranked if guess != obvious)


def _obvious_guess(branch: Branch) -> Word | None:
    """The first guess, where that is plain without a look at all the others.

    No guess has more entropy than a likely answer that tells the likely ones apart, and ties go to the heaviest.
    """
    lexicon, answers = branch.lexicon, _heaviest_first(branch.lexicon, branch.answers)
    leading = answers[: np.count_nonzero(lexicon.weights[answers]) or len(answers)]
    if len(answers) <= 2 or len(leading) == 1:
        return int(answers[0])
    if len(leading) > 100:  # Too unlikely to be worth a look of its own.
        return None
    bits = lexicon.entropies(leading, leading, np.ones(len(leading), np.uint64))
    perfect = leading[bits > math.log2(len(leading)) - TIE]
    if len(perfect) > 1 and len(leading) < len(answers):
        heaviest = perfect[lexicon.weights[perfect] == lexicon.weights[perfect[0]]]
        perfect = next(_tiers(_plain_entropies(branch, heaviest), heaviest))
    return int(perfect[0]) if len(perfect) else None


def _plain_entropies(branch: Branch, guesses: Words) -> NDArray[np.float64]:
    return branch.lexicon.entropies(guesses, branch.answers, np.ones(len(branch.answers), np.uint64))


def _heaviest_first(lexicon: Lexicon, answers: Words) -> Words:
    return answers[np.argsort(~lexicon.weights[answers], kind="stable")]


def _tiers(scores: NDArray[np.float64], guesses: Words) -> Iterator[Words]:
    """The guesses that tie for the highest score, then those that tie for the highest among the rest, and so on."""
    while len(guesses):
        best = scores >= scores.max() - TIE
        yield guesses[best]
        scores, guesses = scores[~best], guesses[~best]
