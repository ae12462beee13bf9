from dataclasses import replace

import pytest

from treegen import InputError, VerificationError, load_tree, make_game, verify_tree
from treegen.building.library import read_tree
from treegen.common import limits
from treegen.game.avoid import Avoid
from treegen.game.game import fingerprint
from treegen.tree import verify
from treegen.tree.recipe import Recipe
from treegen.tree.tree import Node, make_tree


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"nodes.9.children": {"BBBBBB": 0}}, "form a cycle"),
        ({"nodes.9.children": {"BBBBBB": 9}}, "form a cycle"),
        ({"nodes.8.children.GGBBGG": 11}, "node 11, which does not exist"),
        ({"nodes.8.children.GGBBGG": -2}, "node -2, which does not exist"),
        ({"nodes.8.children.BBBBBB": 9}, "node 9 has more than one parent"),
        ({"nodes.8.children": ...}, "node 9 has no parent"),
        ({"nodes.1.guess": "canards"}, "does not have 6 letters"),
        ({"nodes.1.guess": "renard"}, "does not start with the given letter"),
        ({"nodes.1.weight": -1}, "out of range"),
        ({"nodes.9.guess": "camion", "nodes.0.remaining": 9}, "a branch for GGBBGG, which no answer gives"),
        ({"nodes.9.guess": "cloque"}, "wrong about whether it can win"),
        ({"nodes.0.weight": 1, "nodes.0.remaining": 11}, "not those that the header's hash stands for"),
        ({"nodes.8.children": {"GGBBGB": 9}}, "no branch for GGBBGG, so carton is never found"),
        ({"nodes.9.weight": ...}, "says that 10 answers remain, but 9 do"),
        ({"nodes.2.remaining": 4}, "says that 4 answers remain, but 5 do"),
        ({"nodes.1.guess": "cadran"}, "not those that the header's hash stands for"),
        ({"nodes.1.weight": 2}, "not those that the header's hash stands for"),
        ({"figures.total": 47}, "gives total as 47, but it is 48"),
        ({"figures.rare": None}, "gives rare as None"),
        ({"recipe.max_guesses": 2}, "needs 3 guesses, over the recipe's limit of 2"),
        ({"recipe.openers": ["cubain"]}, "opens with cubain, but the tree with cloque"),
        ({"proof": "optimal"}, "its recipe cannot prove"),
        ({"proof": "optimal", "recipe.strategy": "optimal"}, "its recipe cannot prove"),
        ({"recipe.openers": [], "recipe.avoid": {"words": ["cloque"]}}, "cloque, .* cannot be the answer"),
        ({"recipe.openers": [], "recipe.avoid": {"familiar": True}}, "cloque, .* cannot be the answer"),
    ],
)
def test_each_fault_is_named(changes, fault, tampered):
    with pytest.raises(VerificationError, match=fault):
        verify_tree(read_tree(tampered(changes)))


def test_openers_likely_words_and_last_rare_words_are_not_avoided(tampered):
    avoid = {"familiar": True, "words": ["cloque", "cabane", "carton"]}
    assert verify_tree(load_tree(tampered({"recipe.avoid": avoid}))).answers == 10


def test_an_avoided_answer_waits_for_the_likely_words():
    game = make_game({"bumpy": 0, "dumpy": 1})
    nodes = [Node("bumpy", 2, 0, {"BGGGG": 1}), Node("dumpy", 1, 1)]
    with pytest.raises(VerificationError, match="the likely word dumpy is left"):
        verify_tree(make_tree(game, Recipe("first", avoid=Avoid(words=("bumpy",))), "none", nodes))


def test_the_offensive_list_is_checked_only_if_it_is_the_one_that_was_avoided(tampered, monkeypatch):
    tree = load_tree(tampered({"recipe.openers": [], "recipe.avoid": {"offensive": vars(fingerprint(["cloque"]))}}))
    monkeypatch.setattr(verify, "offensive_words", lambda game, words: ["cloque", "cubain"])
    assert "another list of them" in verify_tree(tree).unchecked[-1]
    monkeypatch.setattr(verify, "offensive_words", lambda game, words: ["cloque"])
    with pytest.raises(VerificationError, match="cloque, at node 0, is a word to avoid"):
        verify_tree(tree)


def test_the_best_strategy_may_claim_a_proof(tampered):
    tree = load_tree(tampered({"proof": "optimal-for-opener", "recipe.strategy": "best"}))
    assert "optimal-for-opener" in verify_tree(tree).unchecked[-1]


def tree_that_loses_dumpy(recipe, weight, proof="none"):
    nodes = [Node("bumpy", 2, 1, {"BGGGG": 1}), Node("dumpy", 1, weight)]
    return make_tree(make_game({"bumpy": 1, "dumpy": weight}), recipe, proof, nodes)


@pytest.mark.parametrize("recipe", [Recipe("beam", max_guesses=1, lose_rare=True), Recipe("best", max_guesses=1)])
def test_a_recipe_that_loses_rare_words_holds_only_the_likely_ones_to_its_limit(recipe):
    assert verify_tree(tree_that_loses_dumpy(recipe, weight=0)).answers == 2
    with pytest.raises(VerificationError, match="dumpy needs 2 guesses"):
        verify_tree(tree_that_loses_dumpy(recipe, weight=1))


@pytest.mark.parametrize(("strategy", "proof"), [("beam", "none"), ("best", "optimal")])
def test_any_other_recipe_and_any_proof_hold_the_rare_words_to_the_limit_too(strategy, proof):
    with pytest.raises(VerificationError, match="dumpy needs 2 guesses"):
        verify_tree(tree_that_loses_dumpy(Recipe(strategy, max_guesses=1), weight=0, proof=proof))


def test_guesses_must_keep_to_the_mode():
    tree = load_tree("wordle-original")
    with pytest.raises(VerificationError, match=r"may not be played after \w+=[GYB]+ in hard mode"):
        verify_tree(replace(tree, game=replace(tree.game, mode="hard")))


def test_guesses_must_be_in_a_bundled_list():
    tree = load_tree("wordle-original")
    nodes = (replace(tree.nodes[0], guess="aeiou"), *tree.nodes[1:])
    with pytest.raises(VerificationError, match="aeiou, at node 0, is not in the guess list"):
        verify_tree(replace(tree, nodes=nodes))


def test_a_guess_list_from_a_file(version_1, tmp_path):
    def unchecked(words):
        (tmp_path / "guesses.txt").write_text(words)
        return verify_tree(load_tree(version_1), tmp_path / "guesses.txt").unchecked

    assert unchecked("cloque cubain") == ()
    assert "built with another" in unchecked("cloque")[0]
    with pytest.raises(VerificationError, match="cloque, at node 0, is not in the guess list"):
        unchecked("cubain")


def test_it_says_what_it_could_not_check(tampered):
    tree = load_tree(tampered({"proof": "optimal-for-opener", "recipe.strategy": "optimal"}))
    guesses, proof = verify_tree(tree).unchecked
    assert "`guesses`" in guesses
    assert "optimal-for-opener" in proof


def test_the_limit_on_depth(version_1, monkeypatch):
    monkeypatch.setattr(limits, "MAX_DEPTH", 3)
    assert verify_tree(load_tree(version_1)).answers == 10
    monkeypatch.setattr(limits, "MAX_DEPTH", 2)
    with pytest.raises(VerificationError, match="deeper than the limit of 2"):
        verify_tree(read_tree(version_1))
    with pytest.raises(InputError, match="not a sound tree"):
        load_tree(version_1)
