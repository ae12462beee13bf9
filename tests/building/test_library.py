import shutil
from dataclasses import replace

import pytest

from tools.trees import shipped_game
from treegen import (
    InputError,
    build_tree,
    export_tree,
    load_game,
    load_tree,
    make_game,
    save_tree,
    verify_tree,
)
from treegen.building import library
from treegen.tree.tree import header_of
from treegen.tree.treefile import encode


@pytest.mark.parametrize("name", library.shipped_names())
@pytest.mark.slow
def test_every_shipped_tree_solves_its_game(name):
    tree = load_tree(name)
    assert tree.game == header_of(shipped_game(name)), "its lists have changed: build it again"
    assert [claim for claim in verify_tree(tree).unchecked if "`certificate`" not in claim] == []
    assert encode(tree) == (library.SHIPPED / f"{name}.json").read_bytes()


def test_a_file_comes_before_a_shipped_tree_of_its_name(version_1, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_tree("Wordle-Original").game.name == "wordle-original"
    shutil.copy(version_1, "wordle-original")
    assert load_tree("wordle-original") == load_tree(version_1)


def test_a_packed_file_is_told_by_its_content(version_1, tmp_path):
    (tmp_path / "tree.json").write_bytes(export_tree(load_tree(version_1), "packed"))
    assert load_tree(tmp_path / "tree.json") == load_tree(version_1)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("tree.jsn", "no file or shipped tree"),
        ("./wordle-original", "cannot read"),
        ("xx-5", "unknown game"),
        ("German-5", "The code of German is de"),
    ],
)
def test_unknown_trees(source, message):
    with pytest.raises(InputError, match=message):
        load_tree(source)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache for trees, and no shipped ones."""
    monkeypatch.setattr(library, "SHIPPED", tmp_path / "shipped")
    monkeypatch.setattr(library, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def test_a_tree_that_is_not_shipped_is_built_once(cache, monkeypatch):
    tree = load_tree("motus-6-j")
    monkeypatch.setattr("treegen.building.build.tree_of", None)
    assert load_tree("motus-6-j") == tree
    assert tree.game == header_of(load_game("motus-6-j"))


def test_a_tree_built_on_demand_keeps_to_six_guesses_and_avoids_offensive_words(cache):
    tree = load_tree("de-6")
    assert tree.figures.worst <= 6
    assert tree.recipe.avoid.offensive
    verify_tree(tree)


def test_a_cached_tree_that_avoids_nothing_is_stale(cache):
    tree = load_tree("motus-6-j")
    save_tree(build_tree(load_game("motus-6-j"), tree.recipe.strategy), cache / "trees" / "motus-6-j.json")
    assert load_tree("motus-6-j") == tree


def test_openers_keep_the_shipped_trees_lists_weights_and_rule(cache, monkeypatch):
    game = replace(make_game({"bumpy": 20, "dumpy": 1, "jumpy": 0, "crane": 1}), name="en-5")
    shipped = build_tree(game, "beam", avoid=["jumpy"], prefer_familiar=True)
    library.SHIPPED.mkdir()
    save_tree(shipped, library.SHIPPED / "en-5.json")
    tree = load_tree("EN-5", openers="Crane, dumpy")
    assert (tree.game, tree.recipe.avoid, tree.recipe.prefer_familiar) == (shipped.game, shipped.recipe.avoid, True)
    assert (tree.recipe.strategy, tree.paths()[0]) == ("best", ("crane", "dumpy", "bumpy"))
    monkeypatch.setattr("treegen.building.build.tree_of", None)
    assert load_tree("en-5", openers=["crane", "dumpy"]) == tree
    assert load_tree("en-5", openers=shipped.figures.opener) == load_tree("en-5", openers=None) == shipped


@pytest.mark.parametrize(
    ("source", "openers", "message"),
    [
        ("wordle-original", "zzzzz", "not in the guess list"),
        ("wordle-original", "../up", "not a word"),
        ("wordle-original", 5, "Give a word"),
        ("wordle-original", [b"crane"], "Give a word"),
        ("./tree.json", "crane", "is a file"),
        (0, (), "path or a game's name"),
        (None, (), "path or a game's name"),
        (make_game(["crane"]), (), "call build_tree"),
    ],
)
def test_arguments_that_cannot_be_used(source, openers, message):
    with pytest.raises(InputError, match=message):
        load_tree(source, openers=openers)


def test_a_pattern_stands_for_the_shipped_trees_that_match():
    names = library.expand_patterns(["tree.json", "Wordle-orig*", "./wordle*"])
    assert names == ["tree.json", "wordle-original", "wordle-original-hard", "./wordle*"]
    with pytest.raises(InputError, match="no shipped tree matches"):
        library.expand_patterns(["xx-*"])


@pytest.mark.parametrize(("old", "new"), [(b"]}", b""), (b'"normal"', b'"hard"'), (b'"total":', b'"total":1')])
def test_a_damaged_or_stale_cache_is_built_again(old, new, cache):
    tree = load_tree("motus-6-j")
    kept = cache / "trees" / "motus-6-j.json"
    kept.write_bytes(kept.read_bytes().replace(old, new))
    assert load_tree("motus-6-j") == tree
    assert kept.read_bytes() == encode(tree)


def test_a_cache_that_cannot_be_written_is_only_a_warning(cache, caplog):
    cache.write_text("a file, where a folder should be")
    assert load_tree("motus-6-j").game.first_letter == "j"
    assert "TREEGEN_CACHE" in caplog.text
