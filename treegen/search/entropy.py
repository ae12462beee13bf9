"""The entropy strategy: play the guess whose feedback is the hardest to predict."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from treegen.game import Game
from treegen.search.lexicon import Lexicon, Word, Words
from treegen.search.position import Position
from treegen.search.shortlist import shortlisted
from treegen.search.threads import running_threads

TIE = 1e-9
"""Entropies within this many bits are equal."""


def entropy(position: Position, shortlist: int | None = None) -> Iterator[Word]:
    """Guesses by falling entropy of the weighted answers.

    Ties go to the entropy of all the answers counted alike, then to a possible answer, the heavier first,
    then to the first word by code point.
    """
    perfect = _answer_that_tells_all(position)
    if perfect is not None:
        yield perfect
    if len(position.answers) == 1:
        return
    lexicon, answers = position.lexicon, position.answers
    guesses = position.guesses if shortlist is None else shortlisted(position, shortlist)
    weights = lexicon.weights[answers]
    likely = weights > 0
    weighted = np.zeros(len(guesses))
    if likely.sum() > 1:
        weighted = lexicon.entropies(guesses, answers[likely], weights[likely])
    for tied in _tiers(weighted, guesses):
        for alike in _tiers(_plain_entropies(position, tied), tied):
            if not np.ptp(lexicon.patterns(int(alike[0]), answers)):
                return  # These tell nothing, and none is worse.
            possible = np.isin(alike, answers)
            ranked = np.concatenate([_heaviest_first(lexicon, alike[possible]), alike[~possible]])
            yield from (int(guess) for guess in ranked if guess != perfect)


def best_guesses(game: Game) -> Iterator[str]:
    """The guesses of `game` that tell something or can win, best first by entropy."""
    with running_threads(None) as threads:
        lexicon = Lexicon(game, threads)
        yield from (game.guesses[guess] for guess in entropy(Position(lexicon, lexicon.answers)))


def _answer_that_tells_all(position: Position) -> Word | None:
    """No guess has more entropy than one that tells all the answers apart, and ties go to answers."""
    answers = _heaviest_first(position.lexicon, position.answers)
    if len(answers) <= 2:
        return int(answers[0])
    if len(answers) > 100:  # Too unlikely to be worth a look of its own.
        return None
    perfect = answers[_plain_entropies(position, answers) > math.log2(len(answers)) - TIE]
    return int(perfect[0]) if len(perfect) else None


def _plain_entropies(position: Position, guesses: Words) -> NDArray[np.float64]:
    return position.lexicon.entropies(guesses, position.answers, np.ones(len(position.answers), np.uint64))


def _heaviest_first(lexicon: Lexicon, answers: Words) -> Words:
    return answers[np.argsort(~lexicon.weights[answers], kind="stable")]


def _tiers(bits: NDArray[np.float64], guesses: Words) -> Iterator[Words]:
    """The guesses that tie for the most bits, then those that tie for the most among the rest, and so on."""
    while len(guesses):
        best = bits >= bits.max() - TIE
        yield guesses[best]
        bits, guesses = bits[~best], guesses[~best]
