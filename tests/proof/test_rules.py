"""The checker's copy of the game's rules, against their naive twins."""

import itertools
import math
from types import SimpleNamespace

import numpy as np
import pytest

from tests.search import naive
from treegen.game.feedback import to_pattern
from treegen.proof import checker

WORDS = tuple(map("".join, itertools.product("abc", repeat=4)))
TILES = checker.cut_into_tiles(list(WORDS), [], [])


def test_feedback():
    table = np.empty((len(WORDS), len(WORDS)), np.uint8)
    checker.fill_table(TILES, table)
    assert table.tolist() == [[to_pattern(naive.colours(guess, answer)) for guess in WORDS] for answer in WORDS]


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_legal_guesses(mode):
    modes, words = np.full(len(WORDS), getattr(checker, mode.upper()), np.uint8), np.arange(len(WORDS))
    for number, guess in list(enumerate(WORDS))[:27]:
        for feedback in naive.parts(guess, WORDS):
            expected = naive.legal_after(WORDS, guess, feedback, mode)
            for wanted in 1, len(WORDS):
                legal = checker.still_legal(TILES, modes, words, number, to_pattern(feedback), wanted)
                assert tuple(WORDS[word] for word in legal) == expected[:wanted]


@pytest.mark.parametrize("win", [3**5 - 1, 3**6 - 1])
def test_counting_the_savings_in_a_full_batch(win):
    dice = np.random.default_rng(0)
    table = dice.integers(0, win + 1, (900, 3)).astype(np.min_scalar_type(win))
    holds = dice.random((len(table), 8, checker.LANES)) < dice.random((8, checker.LANES))
    holders = np.packbits(holds, axis=1, bitorder="little")[:, 0].copy()
    feedbacks = [set(table[holds[:, bit, lane], 2].tolist()) for bit, lane in np.ndindex(8, checker.LANES)]
    savings = np.array([len(found) + (win in found) for found in feedbacks], table.dtype).reshape(8, -1)
    assert not checker.has_too_few(table, win, holders, savings)[:, 2].any()
    assert (checker.has_too_few(table, win, holders, savings + 1)[:, 2] == 255).all()


@pytest.mark.parametrize("seed", range(20))
def test_the_value_of_a_guess_with_and_without_a_step(seed):
    dice, win = np.random.default_rng(seed), 80
    table = np.empty((len(WORDS), len(WORDS)), np.uint8)
    checker.fill_table(TILES, table)
    weights, left = -np.sort(-dice.integers(0, 4, len(WORDS))), dice.choice([2, 3, math.inf])
    game, guesses = SimpleNamespace(table=table, weights=weights, win=win), np.arange(len(WORDS))
    answers = np.unique(dice.integers(0, len(WORDS), dice.choice([2, 4, 30]), np.uint32))
    members, floors = dice.choice(answers, 3), dice.choice([1, 9, 30, math.inf], 3)
    step = [checker.Claim((), members[[number]], left, floor, ()) for number, floor in enumerate(floors)]
    alone, helped = (checker.values(game, answers, left, guesses, claims) for claims in ([], step))
    for guess in guesses:
        parts = [answers[table[answers, guess] == feedback] for feedback in set(table[answers, guess]) - {win}]
        by_size = [2 * weights[part].sum() - weights[part].max() for part in parts]
        claimed = [next(iter(floors[np.isin(members, part)]), 0) for part in parts]
        is_futile = (len(parts) == 1 and guess not in answers) or (left == 2 and any(len(part) > 1 for part in parts))
        first = math.inf if is_futile else weights[answers].sum()
        assert (alone[guess], helped[guess]) == (first + sum(by_size), first + sum(map(max, by_size, claimed)))


def test_words_are_cut_by_the_longest_match_or_as_the_header_says():
    tiles = checker.cut_into_tiles(["ngha", "nga", "ngngh", "ang"], ["ng", "ngh"], ["a ng", "ng ngh"])
    assert tiles.tolist() == [[0, 1], [2, 1], [2, 0], [1, 2]]
    assert checker.cut_into_tiles(["nga", "angng"], ["ng"], ["n g a"]).tolist() == [[0, 1, 2], [2, 3, 3]]
