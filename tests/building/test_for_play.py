"""--for-play, and the named trees that it builds."""

from dataclasses import replace

import pytest

from treegen import InputError, advise, build_tree, load_game, load_tree, make_game, save_tree, verify_tree
from treegen.building import library
from treegen.search import openers
from treegen.tree.guesses import game_of
from treegen.tree.treefile import encode
from treegen.words.offensive import offensive_words

LIKELY = ["bills", "fills", "hills", "crane", "thumb", "shelf"]
OBSCURE = ["fohub", "mills", "pills"]


def test_it_solves_the_dictionary_and_probes_with_likely_words():
    game = make_game(LIKELY, OBSCURE)
    tree = build_tree(game, for_play=True, openers="crane")
    paths = {path[-1]: path for path in tree.paths()}
    assert tree.answers() == dict.fromkeys(LIKELY, 1) | dict.fromkeys(OBSCURE, 0)
    assert {guess for word in LIKELY for guess in paths[word]} == set(LIKELY)
    assert not verify_tree(tree).unchecked


def test_weights_and_the_users_own_options_are_kept():
    game = make_game({"bills": 5, "fills": 1, "crane": 1}, OBSCURE, mode="hard")
    tree = build_tree(game, for_play=True, openers="crane", max_guesses=7, avoid=["fohub"])
    recipe = tree.recipe
    assert (tree.answers()["bills"], tree.game.mode, tree.figures.opener) == (5, "hard", "crane")
    assert (recipe.max_guesses, recipe.avoid.words, recipe.avoid.offensive is not None) == (7, ("fohub",), True)


def test_in_hard_mode_few_openers_are_tried_for_a_tree_that_loses_nothing(monkeypatch):
    goals, tree_after = [], openers.tree_after_openers
    monkeypatch.setattr(openers, "tree_after_openers", lambda *given: goals.append(given[0].goal) or tree_after(*given))
    family = [first + last + "lls" for first in "bcdfghjkmnprtvwz" for last in "aei"]
    tree = build_tree(make_game(["bills", "crane", "moist", "dumpy"], family, mode="hard"), for_play=True)
    assert [goal.allows_losses for goal in goals[:3]] == [False, False, True]
    assert max(tree.figures.histogram) <= 6 < tree.figures.worst


def test_it_holds_no_offensive_word_unless_that_is_a_likely_word():
    likely, *offensive = offensive_words(make_game(LIKELY), ())[:30]
    tree = build_tree(make_game([*LIKELY, likely], offensive, language="en"), for_play=True)
    assert {node.guess for node in tree.nodes} == {*LIKELY, likely}
    assert tree.recipe.avoid.offensive


@pytest.mark.parametrize(
    "game",
    [make_game(["haul", "afal"], ["nant"], language="cy"), make_game(["1+1=2", "1+2=3"], symbols="123+=")],
    ids=["a language without a list", "no language"],
)
def test_it_needs_no_list_of_offensive_words(game):
    assert build_tree(game, for_play=True).recipe.avoid is None


def test_of_a_dictionary_that_is_too_large_it_solves_the_commonest_words(monkeypatch):
    game = replace(make_game(LIKELY, OBSCURE), commonness={"pills": 40, "mills": 35})
    for room, rare in [(3, OBSCURE), (2, ["mills", "pills"]), (1, ["pills"]), (-1, [])]:
        monkeypatch.setattr("treegen.building.options.MOST_WORDS_SOLVED", len(LIKELY) + room)
        assert build_tree(game, for_play=True).answers() == dict.fromkeys(LIKELY, 1) | dict.fromkeys(rare, 0)
    assert len(build_tree(make_game(LIKELY, OBSCURE), for_play=True).answers()) == len(game.guesses)


def test_it_probes_with_everyday_words_too():
    family, probes = ["bills", "fills", "hills", "mills", "pills"], ["bumph", "fohmb"]
    game = replace(make_game(family, probes), commonness={"bumph": 20})
    assert build_tree(game, for_play=True).figures.opener in family
    assert build_tree(replace(game, everyday=frozenset(["fohmb"])), for_play=True).figures.opener == "fohmb"


def test_another_strategy_is_refused():
    with pytest.raises(InputError, match="Leave out `strategy='optimal'`"):
        build_tree(make_game(LIKELY), "optimal", for_play=True)


def test_a_shipped_tree_a_tree_on_demand_and_its_header_all_give_the_same_bytes(tmp_path, monkeypatch):
    shipped = load_tree("it-5")
    monkeypatch.setattr(library, "SHIPPED", tmp_path / "none")
    monkeypatch.setattr(library, "cache_folder", lambda: tmp_path)
    recipe = shipped.recipe
    from_header = build_tree(game_of(shipped), recipe.strategy, avoid=recipe.avoid, prefer_familiar=True)
    for_play_tree = build_tree(load_game("it-5"), for_play=True)
    assert encode(shipped) == encode(for_play_tree) == encode(load_tree("it-5")) == encode(from_header)


def test_a_tree_for_play_needs_no_guess_list_though_it_leaves_offensive_words_out(tmp_path, caplog):
    save_tree(
        build_tree(make_game(["ninja", "title"], ["bitch", "ditch"], language="en"), for_play=True), tmp_path / "t"
    )
    tree = load_tree(tmp_path / "t")
    assert (tree.game.guesses.count, len(tree.answers())) == (4, 3)
    assert verify_tree(tree).unchecked == ()
    caplog.set_level("INFO")
    assert advise(tree, "zzzzz=BBBBB").guess in tree.answers()
    assert "`guesses`" not in caplog.text


def test_it_says_once_whose_offensive_words_it_avoids(caplog):
    caplog.set_level("INFO")
    build_tree(make_game(LIKELY), for_play=True, avoid="offensive")
    assert caplog.text.count("the English offensive words") == 1
