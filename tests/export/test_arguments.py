from pathlib import Path

import pytest

from treegen import InputError, export_tree, import_tree, lookup, make_game, save_tree, verify_tree


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda tree: verify_tree("t.json"), r"load_tree\('t.json'\)"),
        (lambda tree: verify_tree(lookup.load("wordle-original")), "Pass a treegen.Tree"),
        (lambda tree: verify_tree(tree, ["jibed"]), "path"),
        (lambda tree: export_tree("t.json", "paths"), r"load_tree\('t.json'\)"),
        (lambda tree: export_tree([tree, Path("t.json")], "web"), r"load_tree\('t.json'\)"),
        (lambda tree: export_tree(None, "paths"), "Pass a treegen.Tree"),
        (lambda tree: export_tree(tree, None), "unknown format"),
        (lambda tree: export_tree(tree, "dot", depth="2"), "whole number"),
        (lambda tree: export_tree(tree, "dot", subtree=["BBBYB"]), "in one string"),
        (lambda tree: export_tree(tree, "c", prefix=7), "a C name"),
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
