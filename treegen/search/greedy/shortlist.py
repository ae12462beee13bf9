"""A cheap estimate of how telling each guess is, from letter frequencies alone."""

import numpy as np
from numpy.typing import NDArray

from treegen.search.branch import Branch
from treegen.search.lexicon import Words


def shortlisted(branch: Branch, size: int) -> Words:
    """The `size` most promising guesses, and the answers themselves when no more than that remain, in order."""
    guesses = branch.guesses
    if len(guesses) <= size:
        return guesses
    scores = letter_scores(branch, guesses)
    cut = np.partition(scores, -size)[-size]
    above, level = guesses[scores > cut], guesses[scores == cut]
    answers = branch.playable_answers if len(branch.answers) <= size else branch.answers[:0]
    return np.unique(np.concatenate([above, level[: size - len(above)], answers]))


def letter_scores(branch: Branch, guesses: Words) -> NDArray[np.float64]:
    """For each guess, how evenly its letters cut the answers.

    A letter that f of n answers have scores f(n - f): once for its place, and once for standing anywhere.
    """
    lexicon, answers = branch.lexicon, branch.answers
    weights = lexicon.weights[answers].astype(float)
    if np.count_nonzero(weights) < 2:
        weights[:] = 1
    whole, size = weights.sum(), lexicon.alphabet_size
    spelled = list(zip(lexicon.letters[:, answers], lexicon.repeats[:, answers], strict=True))
    anywhere = np.sum([np.bincount(letters, weights * (repeats == 0), size) for letters, repeats in spelled], axis=0)
    legal = slice(None) if guesses is lexicon.guesses else guesses
    scores = np.zeros(len(guesses))
    for place, (letters, _) in enumerate(spelled):
        here = np.bincount(letters, weights, size)
        for_place = here * (whole - here)
        by_slot = np.concatenate([for_place + anywhere * (whole - anywhere), for_place])
        scores += by_slot.take(lexicon.slots[place, legal])
    return scores
