import shutil
from dataclasses import replace

import pytest

from treegen import InputError, building, catalog, export_tree, library, load_game, load_tree, make_game, verify_tree
from treegen.tree import header_of
from treegen.treefile import encode


@pytest.mark.parametrize("name", library.shipped_names())
def test_every_shipped_tree_solves_its_game(name):
    tree = load_tree(name)
    assert tree.game == header_of(load_game(name)), "its lists have changed: build it again"
    assert [claim for claim in verify_tree(tree).unchecked if "proof" not in claim] == []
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
    [("tree.jsn", "no file or shipped tree"), ("./wordle-original", "cannot read"), ("xx-5", "unknown game")],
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
    monkeypatch.delattr(building, "build_tree")
    assert load_tree("motus-6-j") == tree
    assert tree.game == header_of(load_game("motus-6-j"))


def test_a_beam_takes_over_where_entropy_would_lose_a_game(cache):
    assert building.build_tree(load_game("nl-4")).figures.worst > 6
    tree = load_tree("nl-4")
    assert (tree.recipe.strategy, tree.figures.worst) == ("beam", 6)


def test_entropy_stays_where_no_tree_keeps_to_six(cache, monkeypatch):
    trap = replace(make_game(first + "ill" for first in "bdfghkmp"), name="en-4")
    monkeypatch.setattr(catalog, "load_game", lambda name: trap)
    tree = load_tree("en-4")
    assert (tree.recipe.strategy, tree.figures.worst) == ("entropy", 8)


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
