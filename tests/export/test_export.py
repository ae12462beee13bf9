"""The arguments of `export_tree`, and trees with fewer rare words."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.sample_trees import grow
from treegen import InputError, export_tree, import_tree, load_tree, lookup, make_game, save_tree, verify_tree
from treegen.export import without_rare
from treegen.tree.recipe import Recipe
from treegen.tree.tree import Node, make_tree


@pytest.mark.parametrize("format", ["json", "packed"])
def test_the_likely_words_keep_their_paths_in_a_sound_tree(format, tmp_path):
    tree = load_tree("wordle")
    likely = {word: weight for word, weight in tree.answers().items() if weight}
    (tmp_path / "tree").write_bytes(export_tree(tree, format, rare=False))
    pruned = load_tree(tmp_path / "tree")
    assert pruned.answers() == likely and len(likely) < len(tree.answers())
    assert pruned.paths() == [path for path in tree.paths() if path[-1] in likely]
    assert (pruned.figures.total, pruned.figures.rare) == (tree.figures.total, None)
    assert verify_tree(pruned).unchecked == ()


def test_a_rare_word_on_the_way_stays_as_a_guess_and_the_proof_goes():
    game = make_game({"bumpy": 0, "dumpy": 2, "jumpy": 0})
    nodes = [Node("bumpy", 3, 0, {"BGGGG": 1}), Node("dumpy", 2, 2, {"BGGGG": 2}), Node("jumpy", 1, 0)]
    pruned = without_rare(make_tree(replace(game, name="en-5"), Recipe("optimal"), "optimal", nodes))
    assert pruned.nodes == (Node("bumpy", 1, None, {"BGGGG": 1}), Node("dumpy", 1, 2))
    assert (pruned.proof, pruned.game.name, verify_tree(pruned).answers) == ("none", None, 1)


def test_a_tree_without_rare_words_keeps_its_name_and_proof():
    tree = load_tree("wordle-original")
    assert export_tree(tree, "json", rare=False) == export_tree(tree, "json")


@pytest.fixture
def with_commonness():
    commonness = {"bitch": 50, "haiku": 30, "lumpy": 28, "jumpy": 26, "tumpy": 3}
    game = make_game({"crane": 1, "bumpy": 1, "pekau": 0} | dict.fromkeys(commonness, 0))
    return grow(replace(game, commonness=commonness))


@pytest.mark.parametrize("count", range(8))
def test_the_commonest_rare_words_stay_and_an_offensive_one_comes_last(with_commonness, count, tmp_path):
    (tmp_path / "tree").write_bytes(export_tree(with_commonness, "json", keep_rare=count))
    pruned = load_tree(tmp_path / "tree")
    kept = {"crane", "bumpy", *["haiku", "lumpy", "jumpy", "tumpy", "pekau", "bitch"][:count]}
    assert pruned.paths() == [path for path in with_commonness.paths() if path[-1] in kept]
    assert pruned.commonness == {word: number for word, number in with_commonness.commonness.items() if word in kept}
    assert verify_tree(pruned).answers == len(kept)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"keep_rare": 1}, "does not say how common"),
        ({"keep_rare": 1, "rare": False}, "only one"),
        ({"keep_rare": -1}, "0 or more"),
        ({"keep_rare": "1"}, "whole number"),
    ],
)
def test_rare_words_are_never_kept_by_guesswork(weighted, options, message):
    with pytest.raises(InputError, match=message):
        export_tree(weighted, "c", **options)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda tree: verify_tree("t.json"), r"load_tree\('t.json'\)"),
        (lambda tree: verify_tree(lookup.load("wordle-original")), "Pass a treegen.Tree"),
        (lambda tree: verify_tree(tree, 7), "of type int"),
        (lambda tree: export_tree("t.json", "paths"), r"load_tree\('t.json'\)"),
        (lambda tree: export_tree([tree, Path("t.json")], "web"), r"load_tree\('t.json'\)"),
        (lambda tree: export_tree(None, "paths"), "Pass a treegen.Tree"),
        (lambda tree: export_tree(tree, None), "unknown format"),
        (lambda tree: export_tree(tree, "dot", depth="2"), "whole number"),
        (lambda tree: export_tree(tree, "dot", subtree=["BBBYB"]), "in one string"),
        (lambda tree: save_tree("t.json", tree), "Pass a treegen.Tree"),
        (lambda tree: save_tree(tree, None), "path"),
        (lambda tree: import_tree(tree), "path"),
        (lambda tree: import_tree("t.txt", ["jibed"]), "load_game"),
        (lambda tree: import_tree("t.txt", make_game(["jibed"]), symbols="1"), "its own symbols"),
    ],
)
def test_a_wrong_kind_of_argument_is_refused_with_what_to_pass(call, message, small):
    with pytest.raises(InputError, match=message):
        call(small)
