"""Which trees get a certificate."""

from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from tools import certify
from treegen import (
    InputError,
    NotOptimalError,
    VerificationError,
    build_tree,
    export_tree,
    import_tree,
    load_game,
    load_tree,
    make_game,
    prove_tree,
    verify_tree,
)
from treegen.game.game import Fingerprint
from treegen.proof import certificate, oracle, prover
from treegen.search.pool import running_threads
from treegen.tree import verify

RELEASED = Path(__file__).with_name("version-1")
ATCH = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


@pytest.fixture
def proven(tmp_path):
    def proven(tree, guesses=None):
        prove_tree(tree, tmp_path / "proof", guesses)
        verdict = verify_tree(tree, certificate=tmp_path / "proof")
        assert verdict.unchecked == ()
        return verdict.proven

    return proven


def test_the_tool_certifies_shipped_trees(tmp_path):
    done = CliRunner().invoke(certify.main, ["motus-6-[ad]", "motus-9-z", "wordle-hard", "--keep", str(tmp_path)])
    assert (done.exit_code, done.output.splitlines()[-1]) == (0, "3 of 3 certified. Failed: none.")
    assert done.output.count("s. Avoided words: ") == 3
    tree = load_tree("motus-6-d")
    assert f"total is {tree.figures.total}," in verify_tree(tree, certificate=tmp_path / "motus-6-d.gz").proven


def test_the_tool_fails_on_a_false_claim(monkeypatch):
    boasting = build_tree(load_game("motus-6-d"), "first", max_guesses=6)
    boasting = replace(boasting, proof="optimal", recipe=replace(boasting.recipe, strategy="optimal"))
    monkeypatch.setattr(certify, "load_tree", lambda name: boasting)
    done = CliRunner().invoke(certify.main, ["motus-6-d"])
    assert done.exit_code == 1 and "motus-6-d FAILED: a better tree exists" in done.output


def test_the_bytes_depend_on_neither_the_threads_nor_the_memo(monkeypatch, tmp_path):
    monkeypatch.setattr(prover, "_LARGE", 0)
    contents = set()
    for tree in load_tree("motus-6-d"), build_tree(load_game("motus-6-d", mode="hard"), "optimal"):
        for jobs, megabytes in (1, 1), (2, 256), (7, 16):
            monkeypatch.setattr(certificate, "running_threads", lambda _, jobs=jobs: running_threads(jobs))
            monkeypatch.setattr(oracle, "_MEMO_MEGABYTES", megabytes)
            prove_tree(tree, tmp_path / "proof")
            contents.add((tmp_path / "proof").read_bytes())
    assert [content[4:8] for content in contents] == [bytes(4)] * 2  # One for each tree, and with no date.


def test_tiles_of_several_code_points(proven):
    words = ["ll a n", "ll o n", "ch a n", "dd a n", "l a n", "ll e n", "a ll t", "c a ll", "d a l", "l l a"]
    tree = build_tree(make_game(words, mode="hard"), "optimal")
    assert tree.game.tiles and tree.game.cuts
    assert "Tiles: 3 in a word, cut by ['ch', 'dd', 'll'] except in ['l l a']" in proven(tree)


def test_an_imported_tree_has_no_limit(proven, tmp_path):
    game = make_game(ATCH)
    (tmp_path / "paths.txt").write_bytes(export_tree(build_tree(game), "paths"))
    statement = proven(import_tree(tmp_path / "paths.txt", game))
    assert "total is 28," in statement and "Limit: none" in statement


def test_openers_that_are_dropped_for_few_answers(proven, tmp_path):
    (tmp_path / "guesses.txt").write_text("clamp\nwhelp\n")
    tree = build_tree(make_game(ATCH, ["clamp", "whelp"]), openers="clamp,whelp", few=3)
    assert "Openers: 'clamp', 'whelp', all but the first only while more than 3 answers" in proven(
        tree, tmp_path / "guesses.txt"
    )


def test_a_header_that_claims_too_much_is_found_out(tmp_path):
    (tmp_path / "guesses.txt").write_text("clamp\n")
    tree = build_tree(make_game(ATCH, ["clamp"]), "first", max_guesses=7)
    boasting = replace(tree, proof="optimal", recipe=replace(tree.recipe, strategy="optimal"))
    with pytest.raises(NotOptimalError, match="opens with clamp and has a total of 17, where this one has 28"):
        prove_tree(boasting, tmp_path / "proof", tmp_path / "guesses.txt")


def test_a_certificate_avoids_words_only_where_that_raises_the_total(proven, tmp_path):
    (guesses := tmp_path / "guesses.txt").write_text("clamp\nwhelp\nnever\n")
    game = make_game(ATCH, ["clamp", "whelp", "never"])
    for avoid, total, count in (["never"], 17, "0"), (["clamp", "never"], 20, "2, SHA"):
        statement = proven(build_tree(game, "optimal", avoid=avoid), guesses)
        assert f"total is {total}," in statement and f"Avoided words: {count}" in statement
    with pytest.raises(VerificationError, match="differ in 'avoided'"):
        verify_tree(build_tree(game, "optimal", avoid=["clamp"]), certificate=tmp_path / "proof")


def test_a_tree_is_proven_whatever_became_of_the_offensive_words(proven):
    assert "Avoided words: 0" in proven(with_another_edition(load_tree("motus-6-a")))


def with_another_edition(tree):
    avoid = replace(tree.recipe.avoid, offensive=Fingerprint(1, "0" * 64))
    return replace(tree, recipe=replace(tree.recipe, avoid=avoid))


def test_a_proof_cannot_borrow_the_name_of_a_bundled_game(tmp_path):
    tree = build_tree(make_game(ATCH[:5]), "optimal")
    prove_tree(tree, tmp_path / "proof")
    for name in "wordle", "Wordle-Original", "en-5", "sutom-6-a":
        posing = replace(tree, game=replace(tree.game, name=name))
        assert verify_tree(posing).answers == 5
        with pytest.raises(VerificationError, match="its lists or its mode are not that game's"):
            verify_tree(posing, certificate=tmp_path / "proof")
    assert verify_tree(replace(tree, game=replace(tree.game, name="my-club")), certificate=tmp_path / "proof").proven


def test_a_proof_in_hard_mode_cannot_pass_for_one_in_normal_mode(proven):
    tree = build_tree(load_game("motus-9-z", mode="hard"), "optimal")
    with pytest.raises(VerificationError, match="its lists or its mode are not that game's"):
        proven(replace(tree, game=replace(tree.game, name="motus-9-z")))


def test_a_stored_tree_keeps_its_proof_when_the_lists_of_its_game_change(monkeypatch):
    """The sample is the shipped tree of release 0.3, with that release's certificate."""
    tree, certificate = load_tree(RELEASED / "motus-9-z.json"), RELEASED / "motus-9-z.gz"
    monkeypatch.setattr(verify, "load_game", lambda name: replace(make_game(ATCH), name=name))
    assert f"total is {tree.figures.total}," in verify_tree(tree, certificate=certificate).proven
    with pytest.raises(VerificationError, match="its lists or its mode are not that game's"):
        verify_tree(replace(tree, game=replace(tree.game, name="motus-9-y")), certificate=certificate)


def test_trees_that_cannot_have_a_certificate(tmp_path):
    avoiding = build_tree(make_game({**dict.fromkeys(ATCH[:5], 1), "clamp": 0}), "optimal", avoid=["clamp"])
    trees = {
        "needs the very guess list": replace(build_tree(make_game(ATCH, ["clamp", "never"])), guess_list=()),
        "needs up to 7 guesses": build_tree(make_game(ATCH), "best"),
        "offensive words has changed": with_another_edition(avoiding),
        "cannot be of type str": "motus-6-a",
    }
    for message, tree in trees.items():
        with pytest.raises(InputError, match=message):
            prove_tree(tree, tmp_path / "proof")
    assert not (tmp_path / "proof").exists()
