"""Rules of thumb. Each plays only answers that fit the feedback, whatever their weights, and breaks ties by code point.

A player who does not know the list of answers is the same rule in a game that covers its guesses.
"""

import random as randomness
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from treegen.search.lexicon import Word
from treegen.search.position import Position


def first(position: Position) -> Iterator[Word]:
    """The first word that fits."""
    return map(int, position.answers)


def random(position: Position, seed: int) -> Iterator[Word]:
    """A random word that fits. The opener repeats no letter, if any word can do without."""
    # Seeding by the position keeps one branch's luck apart from what was drawn for the others.
    dice = randomness.Random(f"{seed} {position.rows}")
    luck = np.array([dice.random() for _ in position.answers])
    if not position.rows:
        luck -= position.lexicon.repeats[:, position.answers].any(axis=0)
    return _best_first(position, luck)


def frequency(position: Position) -> Iterator[Word]:
    """The fitting word whose distinct letters are commonest in the whole list of answers."""
    lexicon, answers = position.lexicon, position.answers
    distinct = lexicon.repeats[:, answers] == 0
    return _best_first(position, (lexicon.letter_counts[lexicon.letters[:, answers]] * distinct).sum(axis=0))


def positional(position: Position) -> Iterator[Word]:
    """The fitting word with the highest sum of letter counts by place, among the fitting words."""
    places = position.lexicon.letters[:, position.answers]
    return _best_first(position, np.sum([np.bincount(letters)[letters] for letters in places], axis=0))


def _best_first(position: Position, scores: NDArray[np.number]) -> Iterator[Word]:
    return map(int, position.answers[np.argsort(-scores, kind="stable")])
