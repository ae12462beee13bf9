"""A large tree for play is built piece by piece, in bounded work."""

import random
from dataclasses import replace

import pytest

from tests.search import naive
from treegen import NoTreeError, build_tree, load_game, make_game
from treegen.search import in_pieces, piece_tables, plan
from treegen.tree.tree import lost
from treegen.tree.treefile import encode
from treegen.tree.verify import check_rules


@pytest.fixture
def small_games_too(monkeypatch):
    """Even a small game has several tables, none of which holds every guess."""
    monkeypatch.setattr(plan, "_LARGE_GAME", 1)
    monkeypatch.setattr(piece_tables, "_LEAST_ROWS", 6)


def tight_games(count):
    for seed in range(count):
        weights, guesses, mode, _ = naive.tight_game(seed, (12, 30))
        game, dice = make_game(weights, guesses, mode=mode, cover="guesses"), random.Random(seed)
        yield replace(game, commonness={word: dice.randrange(50) for word in guesses} if seed % 2 else {})


def test_a_likely_word_is_lost_only_if_every_tree_loses_one(small_games_too):
    verdicts = set()
    for number, game in enumerate(tight_games(60)):
        limit = 3 + number % 3 // 2
        likely = {word: weight for word, weight in game.answers.items() if weight}
        solvable, _ = naive.solvability(likely, game.mode)
        try:
            tree = build_tree(game, for_play=True, max_guesses=limit)
            check_rules(tree, game.guesses)
        except NoTreeError:
            tree = None
        verdicts.add(tree is None)
        wins_all = tree is not None and not lost(tree.figures.histogram, limit)
        assert wins_all == solvable(tuple(likely), game.guesses, limit)
    assert verdicts == {True, False}


@pytest.mark.parametrize("steps", [0, 300])
def test_with_hardly_any_steps_or_columns_the_tree_is_still_whole_and_legal(steps, small_games_too, monkeypatch):
    for name in vars(in_pieces):
        if name.startswith("_STEPS") or name == "_LEAST_STEPS":
            monkeypatch.setattr(in_pieces, name, steps + 8)
    for name, size in {"_FEW_COLUMNS": 3, "_MANY_COLUMNS": 5, "_SAMPLE": 5, "_MOST_ROWS": 8}.items():
        monkeypatch.setattr(in_pieces, name, size)
    for game in tight_games(25):
        tree = build_tree(game, for_play=True)
        check_rules(tree, game.guesses)
        assert tree.answers() == game.answers


def test_the_openers_are_played_in_turn(small_games_too):
    tree = build_tree(load_game("it-4"), for_play=True, openers="sole,cima")
    assert tree.root.guess == "sole"
    assert {node.guess for node in tree.root.children.values() if node.remaining > 30} == {"cima"}


def test_threads_and_memory_change_nothing_and_progress_is_reported():
    game, reports = load_game("de-4"), []
    tree = build_tree(game, for_play=True, jobs=1, memory=1, progress=reports.append)
    assert encode(tree) == encode(build_tree(game, for_play=True, jobs=3))
    assert (reports[0].done, reports[-1].done) == (0, len(tree.answers()))


@pytest.mark.slow
def test_wordles_guesses_as_one_plain_list_are_solved_in_six():
    assert build_tree(make_game(load_game("wordle").guesses), for_play=True).figures.worst == 6
