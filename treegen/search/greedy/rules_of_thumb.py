"""Rules of thumb. Each plays only answers that fit the feedback, whatever their weights, and breaks ties by code point.

A player who does not know the list of answers is the same rule in a game that covers its guesses.
"""

import random as randomness
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from treegen.search.branch import Branch
from treegen.search.lexicon import Word


def first(branch: Branch) -> Iterator[Word]:
    """The first word that fits."""
    return map(int, branch.playable_answers)


def random(branch: Branch, seed: int) -> Iterator[Word]:
    """A random word that fits. The opener repeats no letter, if any word can do without."""
    # Seeding by the branch keeps one branch's luck apart from what was drawn for the others.
    dice = randomness.Random(f"{seed} {branch.turns}")
    luck = np.array([dice.random() for _ in branch.answers])
    if not branch.turns:
        luck -= branch.lexicon.repeats[:, branch.answers].any(axis=0)
    return _best_first(branch, luck)


def frequency(branch: Branch) -> Iterator[Word]:
    """The fitting word whose distinct letters are commonest in the whole list of answers."""
    lexicon, answers = branch.lexicon, branch.answers
    distinct = lexicon.repeats[:, answers] == 0
    return _best_first(branch, (lexicon.letter_counts[lexicon.letters[:, answers]] * distinct).sum(axis=0))


def positional(branch: Branch) -> Iterator[Word]:
    """The fitting word with the highest sum of letter counts by place, among the fitting words."""
    places = branch.lexicon.letters[:, branch.answers]
    return _best_first(branch, np.sum([np.bincount(letters)[letters] for letters in places], axis=0))


def _best_first(branch: Branch, scores: NDArray[np.number]) -> Iterator[Word]:
    ranked = branch.answers[np.argsort(-scores, kind="stable")]
    return map(int, ranked if branch.playable_answers is branch.answers else ranked[~branch.lexicon.avoided[ranked]])
