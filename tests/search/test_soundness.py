"""The search against brute force. `TREEGEN_GAMES=20000 pytest tests/search/test_soundness.py` plays more games."""

import os
import random
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pytest

from tests.search import naive
from treegen import Game, NoTreeError, build_tree, make_game, rank_openers
from treegen.game.avoid import Avoid
from treegen.game.position import Position
from treegen.search import focus, plan, solver, subtrees
from treegen.search.advice import advise
from treegen.search.effort import Effort
from treegen.search.kernels.state import Memo
from treegen.tree.tree import lost
from treegen.tree.treefile import encode
from treegen.tree.verify import check_rules

GAMES = int(os.environ.get("TREEGEN_GAMES", 2000))
BATCHES = [pytest.param(batch, marks=pytest.mark.slow if batch else pytest.mark.bounds) for batch in range(5)]


class Case(NamedTuple):
    seed: int
    game: Game
    limit: int
    openers: tuple
    avoided: tuple

    def built(self, strategy, **options):
        options = {"max_guesses": self.limit, "openers": self.openers, "avoid": Avoid(words=self.avoided)} | options
        try:
            tree = build_tree(self.game, strategy, **options)
        except NoTreeError as error:
            assert error.proven == (strategy != "beam")
            return None
        check_rules(tree, self.game.guesses)
        return tree

    def best(self, lose_rare=False):
        game = self.game
        return naive.brute_force(
            game.answers, game.guesses, game.mode, self.limit, self.openers, lose_rare, self.avoided
        )


def cases(batch, games=GAMES, limits=(1, 2, 3, 3, 3, 4, 4, 5, 6), **sizes):
    """A third are made of families. Half avoid no word, and the others some or all of those that can be avoided."""
    for seed in range(batch, games, len(BATCHES)):
        weights, guesses, mode = (naive.random_game if seed % 3 else naive.family_game)(seed, **sizes)
        dice = random.Random(seed)
        openers = dice.sample(guesses, min(len(guesses), dice.choice([0, 0, 0, 1, 1, 3])))
        share = dice.choice([0, 0, 0, 0.2, 0.5, 1])
        avoided = tuple(word for word in guesses if not weights.get(word) and dice.random() < share)
        yield Case(seed, make_game(weights, guesses, mode=mode), dice.choice(limits), tuple(openers), avoided)


def standing(tree):
    if tree is None:
        return None
    figures, rare = tree.figures, tree.figures.rare
    losses = lost(rare.histogram, tree.recipe.limit) if rare else 0
    return losses, figures.total, figures.worst, rare.total if rare else 0


def one_bucket(_megabytes):
    return Memo(np.zeros((1, 8), np.int64), np.array([1, 0]))


@pytest.mark.parametrize("batch", BATCHES)
def test_optimal_equals_brute_force(batch):
    for case in cases(batch):
        assert standing(case.built("optimal", jobs=1)) == case.best(), case.seed


@pytest.mark.parametrize("batch", BATCHES)
def test_optimal_equals_brute_force_on_games_of_several_blocks(batch):
    for case in cases(batch, GAMES // 50, (3, 4), most_answers=30, most_extras=110):
        assert standing(case.built("optimal")) == case.best(), case.seed


@pytest.mark.parametrize("batch", BATCHES)
def test_optimal_equals_brute_force_when_every_branch_counts_as_large(batch, monkeypatch):
    monkeypatch.setattr(subtrees, "_WORTH_ALL_WORKERS", 1)
    monkeypatch.setattr(subtrees, "_GUESSES_A_SHARE", 3)
    for name in ("_LARGE", "_ROWS_WORTH_A_TABLE"):
        monkeypatch.setattr(focus, name, 1)
    for case in cases(batch, GAMES // 4):
        assert standing(case.built("optimal")) == case.best(), case.seed


@pytest.mark.parametrize("batch", BATCHES)
def test_few_tries_for_rare_words_still_prove_the_total_and_the_worst_case(batch, monkeypatch):
    monkeypatch.setattr(plan, "_MOST_PROVEN_RARE_WORDS", 0)
    for case in cases(batch, GAMES // 4):
        if 0 in case.game.answers.values():
            monkeypatch.setattr(Effort, "rare_width", 1 + case.seed % 2)  # Small games seldom need more than six.
            found, optimum = standing(case.built("optimal", jobs=1)), case.best()
            assert (found and found[:3]) == (optimum and optimum[:3]), case.seed


@pytest.mark.parametrize("batch", BATCHES)
def test_few_tries_for_rare_words_give_the_same_bytes_whatever_the_memo_holds(batch, monkeypatch):
    """A large branch's table orders its guesses anew, so it must not trust the rare words' costs from another."""
    monkeypatch.setattr(plan, "_MOST_PROVEN_RARE_WORDS", 0)
    monkeypatch.setattr(Effort, "rare_width", 1)
    monkeypatch.setattr(focus, "_LARGE", 3)
    for seed in range(batch, GAMES // 50, len(BATCHES)):
        dice = random.Random(seed)
        words = sorted({"".join(dice.choices("abcdefghij", k=3)) for _ in range(100)})
        weights = dict.fromkeys(words, 0) | dict.fromkeys(dice.sample(words, dice.choice([3, 12])), 1)
        case = Case(seed, make_game(weights, mode="normal" if seed % 4 else "hard"), 10, (), ())
        roomy = case.built("optimal", jobs=1)
        with monkeypatch.context() as patch:
            patch.setattr(solver, "new_memo", one_bucket)
            assert encode(case.built("optimal", jobs=3)) == encode(roomy), seed


@pytest.mark.parametrize("batch", BATCHES)
def test_a_ranking_has_just_the_safe_openers_where_the_limit_is_tight(batch, monkeypatch):
    """These games are large enough for cores to be met again, and for a beam to leave guesses out."""
    monkeypatch.setattr(plan, "_MOST_PROVEN_RARE_WORDS", 0)
    verdicts = set()
    for seed in range(batch, GAMES // 20, len(BATCHES)):
        weights, guesses, mode, avoided = naive.tight_game(seed)
        game, (_, is_safe) = make_game(weights, guesses, mode=mode), naive.solvability(weights, mode, avoided)
        for limit in (3, 4):
            openers = naive.playable(guesses, weights, weights, avoided)
            safe = [word for word in openers if is_safe(word, tuple(weights), guesses, limit)]
            case, verdicts = Case(seed, game, limit, (), avoided), verdicts | {bool(safe)}
            assert bool(case.built("optimal", jobs=1)) == bool(safe), seed
            assert safe or not case.built("beam", width=2), seed
            if safe:
                ranking = rank_openers(game, top=len(guesses), max_guesses=limit, avoid=Avoid(words=avoided), jobs=1)
                assert sorted(row.opener for row in ranking) == safe, seed
    assert verdicts == {False, True}


@pytest.mark.parametrize("batch", BATCHES)
def test_a_beam_as_wide_as_the_game_finds_the_best_total_and_a_narrow_one_no_better(batch):
    for case in cases(batch, GAMES // 4):
        wide, narrow, optimum = (
            standing(case.built("beam", width=40)),
            standing(case.built("beam", width=1)),
            case.best(),
        )
        assert (wide and wide[1]) == (optimum and optimum[1]), case.seed
        assert narrow is None or narrow >= optimum, case.seed


@pytest.mark.parametrize("batch", BATCHES)
def test_a_wide_beam_loses_the_fewest_rare_words_and_a_narrow_one_no_likely_word(batch):
    for case in cases(batch, GAMES // 4, (1, 2, 3, 3, 4)):
        tree, optimum = case.built("beam", width=40, lose_rare=True), case.best(lose_rare=True)
        assert (tree and standing(tree)[:2]) == (optimum and optimum[:2]), case.seed
        assert (case.built("beam", width=1, lose_rare=True) is None) == (optimum is None), case.seed


@pytest.mark.parametrize("batch", BATCHES)
def test_best_proves_small_games_and_has_a_tree_whenever_the_likely_words_have(batch):
    for case in cases(batch, GAMES // 4, (2, 3, 3, 4)):
        tree = case.built("best")
        if optimum := case.best():
            assert (standing(tree), tree.proof) == (optimum, tree.recipe.best_proof), case.seed
        else:
            assert (tree and tree.proof) == (case.best(lose_rare=True) and "none"), case.seed


@pytest.mark.parametrize("batch", BATCHES)
def test_advice_loses_the_least_weight_and_is_exact_without_rare_words(batch):
    for case in cases(batch, GAMES // 4, (1, 2, 3, 3, 4)):
        game, weight = case.game, sum(case.game.answers.values())
        advice = advise(Position(game, limit=case.limit))
        least = naive.least_lost_weight(game.answers, game.guesses, game.mode, case.limit)
        assert advice.chance == pytest.approx(1 - least / weight), case.seed
        if not least and all(game.answers.values()):
            optimum = case._replace(openers=(), avoided=()).best()
            assert advice.expected == pytest.approx(optimum[1] / weight), case.seed


@pytest.mark.parametrize("batch", BATCHES)
def test_entropy_equals_its_twin_with_and_without_a_limit(batch):
    for case in cases(batch, GAMES // 2, (1, 2, 3, 3, 4, 4)):
        game = case.game
        for limit in (None, case.limit):
            tree = case.built("entropy", max_guesses=limit)
            expected = naive.greedy_paths(
                game.answers, game.guesses, game.mode, limit or 99, case.openers, case.avoided
            )
            assert (tree and tree.paths()) == expected, case.seed


@pytest.mark.parametrize("batch", BATCHES)
@pytest.mark.parametrize("strategy", ["first", "frequency", "positional", "random"])
def test_rules_of_thumb_keep_to_avoided_words(strategy, batch):
    for case in cases(batch, GAMES // 20, (3, 4)):
        assert (case.built(strategy) is None) == (case.best() is None), case.seed  # `built` verifies the rule.


@pytest.mark.parametrize("batch", BATCHES)
def test_ranking_after_a_turn_equals_brute_force(batch):
    for case in cases(batch, GAMES // 10, most_answers=14):
        dice, game = random.Random(case.seed), case.game
        guess, secret = (
            dice.choice(game.guesses),
            dice.choice([word for word, weight in game.answers.items() if weight]),
        )
        turns = [(guess, naive.colours(guess, secret))] if guess != secret and case.seed % 2 else []
        left = replace(game.after(*turns[0]) if turns else game)
        results = {
            word: case._replace(game=left, openers=(word,)).best()
            for word in naive.playable(left.guesses, left.answers, left.answers, case.avoided)
        }
        if expected := sorted((result[1], word, result[2]) for word, result in results.items() if result):
            limit, avoid = case.limit + len(turns), Avoid(words=case.avoided)
            ranking = rank_openers(game, turns=turns, top=4, max_guesses=limit, avoid=avoid)
            assert [(row.total, row.opener, row.worst) for row in ranking] == expected[:4], case.seed


@pytest.mark.parametrize("batch", BATCHES)
def test_neither_threads_nor_a_memo_of_one_bucket_change_a_byte(batch, monkeypatch):
    for case in cases(batch, GAMES // 20, (4, 4, 5, 6), most_answers=60, most_extras=60):
        for strategy, options in (("optimal", {}), ("beam", {"width": 8}), ("beam", {"width": 8, "lose_rare": True})):
            roomy = case.built(strategy, jobs=1, **options)
            with monkeypatch.context() as patch:
                patch.setattr(solver, "new_memo", one_bucket)
                cramped = case.built(strategy, jobs=3, **options)
            assert (roomy and encode(roomy)) == (cramped and encode(cramped)), (case.seed, options)
