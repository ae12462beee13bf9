"""The entropy strategy scores only the guesses whose letters may tell enough. That must never change its choice."""

import random

import pytest

from tests.search import naive
from tests.search.laid_out import random_words
from treegen import build_tree, make_game
from treegen.search import entropy
from treegen.search.branch import Branch
from treegen.search.lexicon import Lexicon
from treegen.search.pool import Threads

pytestmark = pytest.mark.bounds

WEIGHTS = [(1,), (1, 2, 900_000), (0, 0, 1, 20)]


@pytest.fixture(autouse=True)
def _ceilings_on_small_lists_too(monkeypatch):
    monkeypatch.setattr(entropy, "_PAIRS_WORTH_CEILINGS", 0)
    monkeypatch.setattr(entropy, "_PAIRS_PER_LETTER", 0)


@pytest.mark.parametrize(("length", "alphabet"), [(2, "abcdefghij"), (5, "abc"), (5, "aaaaaabcdefgh"), (11, "aaaab")])
def test_no_entropy_is_above_its_ceiling(length, alphabet):
    dice = random.Random(length)
    words = random_words(dice, 60, length, alphabet)
    for size in (1, 2, 3, 5, 10, 40) * 3:
        weights = {word: dice.choice([1, 1, 2, 30]) for word in dice.sample(words, size)}
        lexicon = Lexicon(make_game(weights, words))
        ceilings = entropy.entropy_ceilings(lexicon, lexicon.guesses, lexicon.answers, lexicon.weights[lexicon.answers])
        assert all(naive.bits(guess, weights) <= most + 1e-12 for guess, most in zip(words, ceilings, strict=True))


@pytest.mark.parametrize("choices", WEIGHTS)
def test_the_contenders_are_fewer_but_hold_every_guess_of_the_most_entropy(choices):
    dice = random.Random(1)
    words, sizes, kept = random_words(dice, 400, 4, "aabcdefghijklmnop"), (6, 8, 12, 20, 60), 0
    for size in sizes:
        weights = {word: dice.choice(choices) for word in dice.sample(words, size)} | {words[0]: 1, words[9]: 1}
        lexicon = Lexicon(make_game(weights, words))
        found = entropy.contenders(Branch(lexicon, lexicon.answers), lexicon.guesses, Threads(1))
        bits = [naive.bits(guess, weights) for guess in words]
        least = max(bits) - entropy.TIE
        assert {guess for guess, each in enumerate(bits) if each >= least} <= set(found.tolist())
        kept += len(found)
    assert kept < 0.7 * len(sizes) * len(words)


@pytest.mark.parametrize("choices", WEIGHTS)
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_tree_is_that_of_scoring_every_guess(mode, choices):
    dice = random.Random(2)
    words = random_words(dice, 200, 3, "aabcdefghijkl")
    weights = {word: dice.choice(choices) for word in words[::3]}
    tree = build_tree(make_game(weights, words, mode=mode), jobs=1)
    assert tree.paths() == naive.greedy_paths(weights, tuple(words), mode)
