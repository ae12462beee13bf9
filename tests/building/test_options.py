"""An option means one thing, on every command and in Python."""

import click
import numpy as np
import pytest
from click.testing import CliRunner

from treegen import InputError, advise, build_tree, load_game, load_tree, make_game, prove_tree, verify_tree
from treegen.building.options import Options, game_and_recipe
from treegen.cli.app import COMMANDS, treegen
from treegen.game.avoid import avoided_words, make_avoid
from treegen.game.position import Position
from treegen.search.plan import plan
from treegen.search.request import Request

WORDS = ["bills", "fills", "hills", "mills"]


def command(line):
    return CliRunner().invoke(treegen, line.split())


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_with_a_mode_takes_hard(name):
    taken = treegen.get_command(click.Context(treegen), name)
    options = {option for parameter in taken.params for option in parameter.opts}
    assert ("--hard" in options) == ("--mode" in options)
    if "--mode" in options:
        assert "not both" in command(f"{name} --mode strict --hard").stderr


def test_hard_builds_the_tree_of_hard_mode():
    hard = command("build motus-6-a --hard").stdout
    assert '"mode":"hard"' in hard
    assert hard == command("build motus-6-a --mode hard").stdout


@pytest.mark.parametrize("line", ["build en-4 --strategy best", "next", "stats en-4", "sheet en-4"])
def test_familiar_and_prefer_familiar_are_refused_together(line):
    result = command(f"{line} --familiar --prefer-familiar")
    assert result.exit_code == 2
    assert "--familiar guesses likely words only, and --prefer-familiar does not" in result.stderr


def test_an_error_names_the_keyword_in_python_and_the_option_on_the_command_line():
    with pytest.raises(InputError, match=r"`width` does nothing .* Add `strategy='beam'`"):
        build_tree("de-5", width=3)
    assert (
        "--width does nothing for the strategy entropy. Add --strategy beam." in command("build de-5 --width 3").stderr
    )


def test_advice_refuses_a_keyword_that_is_only_for_building():
    with pytest.raises(TypeError, match="width"):
        advise("wordle", width=3)


@pytest.mark.parametrize(("name", "weight"), [("wordle", 0), ("wordle-original", None)])
def test_excluded_words_are_the_same_for_a_build_and_for_a_player(name, weight):
    built = load_game(name, exclude=["cigar"])
    played, _ = game_and_recipe(load_game(name), Options(exclude=["cigar"]), load_tree(name).recipe)
    assert built.answers == played.answers
    assert built.answers.get("cigar") == weight
    assert "cigar" in built.guesses


def test_a_tree_for_play_solves_an_excluded_word_and_leaves_out_the_words_to_avoid():
    game = make_game(WORDS, ["pills"], exclude=["mills"])
    assert build_tree(game, for_play=True).answers().keys() == {*WORDS, "pills"}
    assert build_tree(game, for_play=True, avoid=["mills", "pills"]).answers().keys() == set(WORDS[:3])


def test_an_offensive_word_is_avoided_once_it_is_excluded_as_its_certificate_says(tmp_path):
    words = ["bitch", "batch", "ditch", "hitch", "pitch"]
    game = make_game(words, ["witch"], language="en", cover="guesses", exclude=["bitch"])
    assert avoided_words(game, make_avoid(game, "offensive")) == {"bitch"}
    tree = build_tree(game, "optimal", avoid="offensive")
    prove_tree(tree, tmp_path / "proof.gz")
    assert verify_tree(tree, certificate=tmp_path / "proof.gz").proven


def test_words_to_exclude_may_come_in_an_array():
    assert advise("motus-6-z", exclude=np.array(["zapper", "zebrer"])) == advise(
        "motus-6-z", exclude=["zapper", "zebrer"]
    )


def test_only_a_checkpoint_that_was_there_is_announced(tmp_path, caplog):
    caplog.set_level("INFO")
    for is_there in (False, True):  # These words need a second attempt, which opens the file again.
        build_tree(make_game(first + "ill" for first in "bdfghkmp"), "best", checkpoint=tmp_path / "run.json")
        assert caplog.text.count("Found the checkpoint") == is_there


@pytest.mark.parametrize(("limit", "method"), [(5, "pieces"), (6, "table")])
def test_a_dictionary_under_a_tight_limit_is_built_in_pieces(limit, method):
    game, recipe = game_and_recipe(load_game("wordle"), Options(strategy="best", max_guesses=limit))
    assert next(plan(Request(Position(game, limit=limit), recipe))).method == method
