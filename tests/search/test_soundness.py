"""The search against brute force. `TREEGEN_GAMES=20000 pytest tests/search/test_soundness.py` plays more games."""

import os
import random

import pytest

from tests.search import naive
from treegen import NoTreeError, build_tree, make_game, rank_openers
from treegen.search.exact import solver, worker
from treegen.tree import lost
from treegen.treefile import encode
from treegen.verify import check_rules

GAMES = int(os.environ.get("TREEGEN_GAMES", 2000))
BATCHES = [pytest.param(batch, marks=[pytest.mark.bounds] if batch == 0 else []) for batch in range(10)]


def cases(batch, games=GAMES, **sizes):
    for seed in range(batch, games, 10):
        weights, guesses, mode = naive.random_game(seed, **sizes)
        dice = random.Random(seed)
        openers = dice.sample(guesses, min(len(guesses), dice.choice([0, 0, 0, 1, 1, 3])))
        yield seed, make_game(weights, guesses, mode=mode), dice.choice([1, 2, 3, 3, 3, 4, 4, 5, 6]), tuple(openers)


def built(game, strategy, **options):
    try:
        tree = build_tree(game, strategy, **options)
    except NoTreeError as error:
        assert error.proven == (strategy != "beam")
        return None
    check_rules(tree, game.guesses)
    return tree


def standing(tree):
    if tree is None:
        return None
    figures, rare = tree.figures, tree.figures.rare
    losses = lost(rare.histogram, tree.recipe.max_guesses) if rare else 0
    return losses, figures.total, figures.worst, rare.total if rare else 0


def best(game, limit, openers=(), lose_rare=False):
    return naive.brute_force(game.answers, game.guesses, game.mode, limit, openers, lose_rare)


@pytest.mark.parametrize("batch", BATCHES)
def test_optimal_equals_brute_force(batch):
    for seed, game, limit, openers in cases(batch):
        tree = built(game, "optimal", max_guesses=limit, openers=openers, jobs=1)
        assert standing(tree) == best(game, limit, openers), seed


@pytest.mark.parametrize("batch", BATCHES)
def test_optimal_equals_brute_force_on_games_of_several_blocks(batch):
    for seed, game, limit, openers in cases(batch, GAMES // 50, most_answers=30, most_extras=110):
        limit = min(max(limit, 3), 4)
        tree = built(game, "optimal", max_guesses=limit, openers=openers)
        assert standing(tree) == best(game, limit, openers), seed


@pytest.mark.parametrize("batch", BATCHES)
def test_optimal_equals_brute_force_when_every_branch_gets_its_own_table(batch, monkeypatch):
    monkeypatch.setattr(worker, "_LARGE_BRANCH", 1)
    for seed, game, limit, openers in cases(batch, GAMES // 4):
        tree = built(game, "optimal", max_guesses=limit, openers=openers)
        assert standing(tree) == best(game, limit, openers), seed


@pytest.mark.parametrize("batch", BATCHES)
def test_a_beam_as_wide_as_the_game_finds_the_best_total_and_a_narrow_one_no_better(batch):
    for seed, game, limit, openers in cases(batch, GAMES // 4):
        wide, narrow = (standing(built(game, "beam", max_guesses=limit, openers=openers, width=n)) for n in (40, 1))
        optimum = best(game, limit, openers)
        assert (wide and wide[1]) == (optimum and optimum[1]), seed
        assert narrow is None or narrow >= optimum, seed


@pytest.mark.parametrize("batch", BATCHES)
def test_a_wide_beam_loses_the_fewest_rare_words(batch):
    for seed, game, limit, openers in cases(batch, GAMES // 4):
        tree = built(game, "beam", max_guesses=min(limit, 3), openers=openers, width=40, lose_rare=True)
        optimum = best(game, min(limit, 3), openers, lose_rare=True)
        assert (tree and standing(tree)[:2]) == (optimum and optimum[:2]), seed


@pytest.mark.parametrize("batch", BATCHES)
def test_entropy_equals_its_twin_with_and_without_a_limit(batch):
    for seed, game, limit, openers in cases(batch, GAMES // 2):
        for max_guesses in (None, min(limit, 4)):
            tree = built(game, "entropy", max_guesses=max_guesses, openers=openers)
            expected = naive.greedy_paths(game.answers, game.guesses, game.mode, max_guesses or 99, openers)
            assert (tree and tree.paths()) == expected, seed


@pytest.mark.parametrize("batch", BATCHES)
def test_ranking_equals_brute_force(batch):
    for seed, game, limit, _ in cases(batch, GAMES // 20):
        totals = sorted((result[1], word) for word in game.guesses if (result := best(game, limit, (word,))))
        if totals:
            ranking = rank_openers(game, top=4, max_guesses=limit)
            assert [(entry.total, entry.opener) for entry in ranking] == totals[:4], seed


@pytest.mark.parametrize("batch", BATCHES)
def test_neither_threads_nor_a_memo_of_one_bucket_change_a_byte(batch, monkeypatch):
    for seed, game, limit, openers in cases(batch, GAMES // 20, most_answers=60, most_extras=60):
        for strategy, options in (("optimal", {}), ("beam", {"width": 8}), ("beam", {"width": 8, "lose_rare": True})):
            options = options | {"max_guesses": max(limit, 4), "openers": openers}
            roomy = built(game, strategy, jobs=1, **options)
            with monkeypatch.context() as patch:
                patch.setattr(solver, "memo_buckets", lambda *_: 1)
                cramped = built(game, strategy, jobs=3, **options)
            assert (roomy and encode(roomy)) == (cramped and encode(cramped)), (seed, options)
