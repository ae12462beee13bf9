"""What the shipped trees promise to people who play on a real site. test_library.py verifies each tree."""

from statistics import fmean

import pytest

from tools.trees import recipes
from treegen import load_game, load_tree
from treegen.building.library import shipped_headers
from treegen.tree.tree import walk
from treegen.words.bundled import bundled_languages, wordle_list
from treegen.words.commonness import WELL_KNOWN


def paths_of(name):
    return {path[-1]: path for path in load_tree(name).paths()}


def test_every_shipped_tree_avoids_offensive_words():
    assert all(tree.recipe.avoid.offensive for tree in shipped_headers().values())


def test_every_language_has_its_tree_for_play():
    for_play = {name for name, recipe in recipes().items() if recipe == {"for_play": True}}
    assert for_play == {name for name in shipped_headers() if not name.startswith(("wordle-o", "motus"))}
    assert for_play >= {"wordle", "wordle-hard", *(f"{code}-5" for code in bundled_languages())}


@pytest.mark.parametrize("name", ["wordle", *(f"{code}-5" for code in bundled_languages())])
def test_five_letter_trees_solve_every_harmless_word_with_everyday_probes(name):
    game, paths = load_game(name), paths_of(name)
    likely = [word for word, weight in game.answers.items() if weight]
    everyday = game.everyday.union(likely)
    assert paths.keys() == {guess for path in paths.values() for guess in path} == {*game.guesses} - game.offensive
    assert max(map(len, paths.values())) == 6
    assert fmean(len(paths[word]) for word in likely) <= 3.49
    assert fmean(not everyday.issuperset(paths[word]) for word in likely) <= 0.02


@pytest.mark.parametrize("name", ["wordle", "wordle-hard", "wordle-optimal"])
def test_the_commoner_of_two_twins_is_found_first(name):
    paths = paths_of(name)
    for common, obscure in [("mommy", "mokky"), ("uvula", "mvula")]:
        assert obscure not in paths[common]


def test_long_words_have_no_cliff():
    assert {"closing", "married"} <= paths_of("en-7").keys()


def test_hard_mode_keeps_six_guesses_for_the_words_that_people_know():
    game, paths = load_game("wordle-hard"), paths_of("wordle-hard")
    likely = wordle_list("original-answers")
    assert paths.keys() == {*game.guesses} - game.offensive
    known = [word for word in paths if game.commonness.get(word, 0) >= WELL_KNOWN]
    assert max(len(paths[word]) for word in likely + known) == 6
    assert fmean(len(paths[word]) for word in likely) <= 3.56


def test_the_record_tree_plays_an_offensive_word_among_others_only_where_time_is_short():
    tree, offensive = load_tree("wordle-optimal"), load_game("wordle-optimal").offensive
    assert (tree.figures.total, tree.figures.worst, tree.proof, len(tree.answers())) == (7978, 6, "optimal", 14855)
    assert all(len(path) >= 5 for node, path in walk(tree.nodes) if node.guess in offensive and node.children)


def test_wordle_saves_a_coarse_likely_word_until_few_are_left():
    tree = load_tree("wordle")
    early = [index for index, node in enumerate(tree.nodes) if node.guess in ("spunk", "semen", "prick")]
    assert max(sum(map(bool, tree.answers(index).values())) for index in early) in (1, 2)
