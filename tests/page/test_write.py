from dataclasses import replace

import pytest

from treegen import build_tree, export_tree, make_game
from treegen.building.library import load_tree
from treegen.errors import InputError
from treegen.page.entries import make_entries
from treegen.tree.guesses import game_of


def test_the_wordle_page_is_under_a_megabyte_and_always_the_same():
    tree = load_tree("wordle")
    page = export_tree([tree], "web")
    assert len(page) < 1_000_000
    assert page == export_tree([tree], "web")


def test_a_page_needs_a_tree():
    with pytest.raises(InputError, match="needs a tree"):
        export_tree([], "web")


def test_trees_of_one_name_or_none_get_keys_of_their_own(small):
    named = replace(small, game=replace(small.game, name="pets"))
    trees = [named, replace(named, recipe=replace(small.recipe, max_guesses=7)), small]
    keys = [entry.summary["key"] for entry in make_entries(trees, list(map(game_of, trees)))]
    assert (keys[0], len(set(keys))) == ("pets", 3)


def test_hard_mode_belongs_to_wordle_and_not_to_its_record_tree(small):
    def named(name, mode="normal"):
        return replace(small, game=replace(small.game, name=name, mode=mode))

    trees = [named("wordle-optimal"), named("wordle"), named("wordle-hard", "hard")]
    families = [entry.summary["family"] for entry in make_entries(trees, list(map(game_of, trees)))]
    assert families == ["wordle-optimal", "wordle", "wordle"]


def test_a_page_says_when_it_lacks_its_guess_list(caplog):
    caplog.set_level("INFO")
    tree = build_tree(make_game(["cat", "dog"], ["zzz"]))
    export_tree([tree], "web")
    assert not caplog.text
    export_tree([replace(tree, guess_list=())], "web")
    assert "give its guess list" in caplog.text


def test_a_tree_for_play_lacks_no_guess_list_for_leaving_out_the_avoided_words(caplog):
    caplog.set_level("INFO")
    tree = build_tree(make_game(["γατα", "ζωνη"], ["ψαρι", "ξυλο"]), for_play=True, avoid=["ξυλο"])
    export_tree(replace(tree, guess_list=()), "web")
    assert "ξυλο" not in tree.answers()
    assert "give its guess list" not in caplog.text
