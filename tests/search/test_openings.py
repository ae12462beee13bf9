"""Rankings of fixed openings against brute force over every opening, and their kernels against naive twins."""

import random
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from tests.search import naive
from tests.search.test_soundness import BATCHES, GAMES, cases
from treegen import InputError, NoTreeError, build_tree, load_game, make_game, rank_openers
from treegen.game.avoid import Avoid
from treegen.search import openings
from treegen.search.effort import Effort
from treegen.search.goal import Goal
from treegen.search.solver import Problem
from treegen.search.worker import Worker

LIMITS = (2, 3, 3, 4, 4, 5, 6)


def normal_cases(*arguments, **sizes):
    return (case._replace(game=replace(case.game, mode="normal")) for case in cases(*arguments, **sizes))


def brute_force(case, opening):
    game = case.game
    return naive.brute_force(
        game.answers, game.guesses, "normal", case.limit, opening, avoided=case.avoided, fixed=True
    )


def every_opening(case, words, given=()):
    """(total, opening, worst) of each set of words that has a tree, in its best order. The best come first."""
    free, found = [word for word in case.game.guesses if word not in case.avoided and word not in given], {}
    for rest in permutations(free, words - len(given)):
        if best := brute_force(case, (*given, *rest)):
            row = best[1], ",".join((*given, *rest)), best[2]
            found[frozenset(rest)] = min(row, found.get(frozenset(rest), row))
    return sorted(found.values())


def ranked(case, strategy="optimal", **options):
    try:
        rows = rank_openers(case.game, strategy, max_guesses=case.limit, avoid=Avoid(words=case.avoided), **options)
    except NoTreeError as error:
        assert error.proven == (strategy == "optimal")
        return []
    except InputError as error:
        assert "Lower `words`" in str(error)
        return []
    assert {row.proof for row in rows} == {"optimal-for-opener" if strategy == "optimal" else "none"}
    return [(row.total, row.opener, row.worst) for row in rows]


@pytest.mark.parametrize("batch", BATCHES)
def test_the_best_pairs_are_those_of_brute_force(batch, monkeypatch):
    # With a poor start and small batches, the proof has to find the best pairs itself.
    monkeypatch.setattr(Effort, "next_words", 1)
    monkeypatch.setattr(Effort, "openings_kept", 1)
    monkeypatch.setattr(openings, "_WEIGHED_AT_ONCE", 3)
    for case in normal_cases(batch, GAMES // 50, LIMITS, most_answers=9, most_extras=5):
        expected, given = every_opening(case, 2), case.openers[:2]
        for top in (1, 4, 1000 if case.seed < 10 else 2):
            assert ranked(case, words=2, top=top) == expected[:top], (case.seed, top)
        if given:
            assert ranked(case, words=2, top=3, openers=given) == every_opening(case, 2, given)[:3], case.seed


@pytest.mark.parametrize("batch", BATCHES)
def test_a_beam_as_wide_as_the_game_finds_the_best_triples(batch):
    for case in normal_cases(batch, GAMES // 100, LIMITS[1:], most_answers=6, most_extras=2):
        given = case.openers[: case.seed % 3]
        found = ranked(case, "beam", words=3, top=3, width=60, openers=given)
        assert [row[:2] for row in found] == [row[:2] for row in every_opening(case, 3, given)[:3]], case.seed


def floor_by_parts(game, first, word):
    """All but the heaviest answer of each part that the two words make need four guesses."""
    total = game.answers.get(first, 0) - game.answers.get(word, 0)
    for part in naive.parts(first, game.answers).values():
        weights = sorted((game.answers[answer] for answer in part), reverse=True)
        parts = len({naive.colours(word, answer) for answer in part if game.answers[answer]})
        total += 4 * sum(weights) - sum(weights[:parts])
    return total


@pytest.mark.parametrize("batch", BATCHES)
def test_the_sieve_equals_its_twin_and_weighing_stays_under_the_total(batch):
    """Games of several blocks of guesses, so that whole blocks drop out."""
    for case in normal_cases(batch, GAMES // 200, (4, 5), most_answers=25, most_extras=200):
        game, dice = case.game, random.Random(case.seed)
        first, worker = dice.choice(game.guesses), Worker(Problem(game, case.limit, Goal(), Effort(), 1))
        unfinished = openings.UnfinishedOpening(worker.solver, worker.root.opened_with([first]), case.limit)
        twins = sorted((floor_by_parts(game, first, word), i) for i, word in enumerate(game.guesses) if word != first)
        for ceiling in (10**9, *(floor for floor, _ in twins[len(twins) // 3 :][:1])):
            sieved = zip(*unfinished._sieve(ceiling), strict=True)
            assert list(sieved) == [twin for twin in twins if twin[0] < ceiling], case.seed
        words = np.array([word for _, word in dice.sample(twins, min(len(twins), 4))], np.intp)
        for word, floors, exact in zip(words, *unfinished._weigh(words, 10**9), strict=True):
            if best := brute_force(case._replace(avoided=()), (first, game.guesses[word])):
                floor = sum(game.answers.values()) + floors.sum()
                assert floor == best[1] if exact.all() else floor <= best[1], case.seed


@pytest.mark.slow
def test_the_published_pairs():
    """Alex Selby's totals are for the 2,309 answers that the New York Times kept."""
    original, dropped = load_game("wordle-original"), ["agora", "fibre", "lynch", "pupal", "slave", "wench"]
    game = make_game(original.answers, original.guesses, exclude=dropped)
    published = [("parse,clint", 8302), ("crane,spilt", 8313), ("crine,spalt", 8316)]
    assert [(row.opener, row.total) for row in rank_openers(game, "beam", words=2, top=3)] == published


def test_a_word_that_tells_nothing_is_played_in_a_ranking_and_skipped_in_a_build():
    game = make_game(["bills", "fills", "crane"], ["zzzzz"])
    assert rank_openers(game, words=2, openers="bills,zzzzz")[0].total == 1 + 3 + 3
    assert build_tree(game, "optimal", openers="bills,zzzzz").figures.total == 1 + 2 + 2


def test_a_ranking_resumes_and_shares_its_checkpoint_with_single_openers(tmp_path, monkeypatch):
    weights, guesses, _ = naive.random_game(5, most_answers=40, most_extras=60)
    game, path = make_game(weights, guesses), tmp_path / "run.json"
    expected = [rank_openers(game, words=words, top=3) for words in (1, 2)]
    assert [rank_openers(game, words=words, top=3, checkpoint=path) for words in (1, 2)] == expected
    again, price_some = [], Worker.price_some
    monkeypatch.setattr(Worker, "solve", None)
    monkeypatch.setattr(Worker, "price_some", lambda *given: again.extend(given[2]) or price_some(*given))
    assert [rank_openers(game, words=words, top=3, checkpoint=path) for words in (1, 2)] == expected
    assert 0 < len(again) < len(guesses) / 3  # Only the first words of the best pairs, to list those pairs again.


def test_best_ranks_openings_that_lose_words_unless_it_is_given_the_limit():
    family = {letter + "ills": weight for weight, letter in enumerate("bdfghjkmp")}
    game = make_game(family, ["chomp"])
    (row,) = rank_openers(game, "best", words=2, top=1, turns=["zzzzz=BBBBB"] * 4)
    assert (row.opener, row.lost, row.proof) == ("pills,mills", 7, "none")
    for strategy, verdict in (("optimal", "none exists"), ("best", "none found")):
        with pytest.raises(NoTreeError, match=f"within 2 guesses after an opening of 2 words: {verdict}"):
            rank_openers(game, strategy, words=2, max_guesses=2)
