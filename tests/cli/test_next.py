import json
import os
import random
import re

import pytest
from click.testing import CliRunner

from treegen import build_tree, load_tree, lookup, make_game, save_tree
from treegen.cli.app import treegen
from treegen.cli.quick import quick_next
from treegen.game.feedback import score
from treegen.play.remarks import remark_on_odds, remark_on_words
from treegen.play.session import Session

IMPORTS = {"PYTHONPROFILEIMPORTTIME": "1"}


@pytest.fixture
def tree(tmp_path):
    """crane, then stork after BYBBB."""
    path = tmp_path / "tree.json"
    save_tree(build_tree(make_game(["crane", "stork", "bumpy", "dumpy", "jumpy"]), openers=["crane"]), path)
    return path


def next_(*arguments):
    return CliRunner().invoke(treegen, ["next", *map(str, arguments)], catch_exceptions=False)


def imported(result):
    return set(re.findall(r"\| +(\w+)$", result.stderr, re.MULTILINE))


@pytest.mark.parametrize(
    "turn",
    ["crane=BYBBB", "CRANE=xyxxx", "-Y---", "crane=.y_--", "01000", "-j---", "⬛️ 🟨 ⬜ ⬛ ⬛", "crane=⬜🟦⬜⬜⬜"],
)
def test_the_quick_path_and_the_full_command_read_every_spelling(tree, turn):
    assert quick_next(["next", str(tree), turn]) == "stork"
    assert next_(tree, turn).stdout == "stork\n"


def test_feedback_with_spaces_needs_no_quotes(tree):
    assert next_(tree, "crane=⬛", "🟨", "⬛️", "⬛", "⬛").stdout == "stork\n"


@pytest.mark.parametrize("turn", ["crane BYBBB", "crane -Y---", "crane = BYBBB", "crane= 01000", "crane B Y B B B"])
def test_a_space_may_part_a_word_from_its_colours(run, tree, turn):
    assert run("next", tree, *turn.split()).stdout == "stork\n"


def test_turns_with_and_without_an_equals_sign_mix():
    assert next_("crane", "BBGBG", "stulm=GBBGB").stdout == next_("crane=BBGBG", "stulm", "GBBGB").stdout == "shale\n"


def test_remaining_lists_the_answers_left(run, tree):
    assert run("next", tree, "-----", "--remaining").stdout == "bumpy\ndumpy\njumpy\n"


def test_nothing_follows_a_win(run, tree):
    result = run("next", tree, "BYBBB", "stork=GGGGG")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


@pytest.mark.parametrize(("turn", "guess"), [("bumps=BBBBY", "stork"), ("crane=NNNNN", "bumpy")])
def test_an_own_or_refused_word_leaves_the_tree(run, tree, turn, guess):
    assert run("next", tree, turn).stdout == f"{guess}\n"


@pytest.mark.parametrize(
    ("turns", "status", "message"),
    [
        (["crane=BYBBY"], 1, "crane=BYBBB (letter 5 grey) would leave stork"),
        (["crane=BYBB"], 2, "Give 5 colours"),
        (["crane"], 2, "WORD=COLOURS"),
        (["crane", "stork"], 2, "Give 5 colours"),
        (["GGGGG", "BBBBB"], 2, "already won"),
        (["--remainder"], 2, "No such option"),
        (["--guesses", "missing.txt"], 2, "cannot read missing.txt"),
    ],
)
def test_what_cannot_be_answered_gets_a_message(run, tree, turns, status, message):
    result = run("next", tree, *turns)
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr


def test_a_game_on_the_tree_imports_nothing_heavy(run, tree):
    heavy = {"numpy", "numba", "networkx"}
    assert imported(run("next", tree, "BYBBB", env=IMPORTS)) & {"json", "click", *heavy} == {"json"}
    assert imported(run("next", tree, "BYBBB", "--remaining", env=IMPORTS)) & {"click", *heavy} == {"click"}


@pytest.mark.parametrize("name", ["wordle", "wordle-hard", "wordle-original", "ru-5"])
def test_the_quick_path_answers_a_shipped_tree_only_as_the_full_command_would(name):
    session = Session(load_tree(name))
    assert quick_next(["next", name.upper()]) == session.suggestion
    for answer in random.Random(1).sample(list(session.answers), 6):
        while not session.won:
            if guess := quick_next(["next", name, *map("=".join, session.turns)]):
                assert (guess, remark_on_words(session), remark_on_odds(session)) == (session.suggestion, None, None)
            else:
                assert not session.likely
            session.record(score(session.suggestion, answer))
        while session.turns:
            session.undo()


@pytest.mark.parametrize("turn", [None, "{}=BYBBB", "{} BYBBB", "-Y---", "01000", "⬛🟨⬛⬛⬛"])
def test_the_tree_is_wordle_unless_it_is_given(turn):
    root = lookup.load("wordle").root
    turns, guess = ([turn.format(root.guess)], root.step("BYBBB").guess) if turn else ([], root.guess)
    assert next_(*turns).stdout == f"{quick_next(['next', *turns])}\n" == f"{guess}\n"


def test_a_file_is_a_tree_even_if_its_name_is_a_turn(tree, monkeypatch):
    monkeypatch.chdir(tree.parent)
    tree.rename("BBBBB")
    assert next_("BBBBB").stdout == f"{quick_next(['next', 'BBBBB'])}\n" == "crane\n"


@pytest.mark.parametrize(
    ("first", "message"),
    [
        ("wordel", "no file or shipped tree named 'wordel'"),
        ("mine.json", "no file or shipped tree"),
        ("sutom", "motus-LENGTH-LETTER"),
        ("cran=BBBBB", "not a word of 5 letters"),
    ],
)
def test_a_mistyped_tree_and_a_mistyped_turn_are_told_apart(first, message):
    assert quick_next(["next", first, "BBBBB"]) is None
    assert message in next_(first, "BBBBB").stderr


def test_the_only_likely_word_is_played():
    assert next_("wordle", "crane=BBGBG", "stulm=GBBGB").stdout == "shale\n"


def test_a_sixth_guess_can_win_and_its_odds_stay_off_standard_output():
    result = next_("wordle", "crane=BBBGB", *(f"{first}ound=BGGGG" for first in "pfms"))
    assert result.stdout in ("bound\n", "hound\n", "wound\n")
    assert re.fullmatch(r"A win is not certain: the chance is 3\d%, with 1 guess left.\n", result.stderr)


def test_a_tree_that_can_lose_is_left_to_the_full_command_which_warns(run, tmp_path):
    save_tree(build_tree(make_game(first + "ill" for first in "bdfghkmp")), tmp_path / "deep.json")
    result = run("next", "deep.json", *["BGGG"] * 6, env=IMPORTS)
    assert (result.returncode, result.stdout) == (0, "mill\n")
    assert "The game is lost" in result.stderr
    assert "numpy" not in imported(result)


def test_an_answer_outside_the_tree_is_no_dead_end():
    result = next_("wordle-original", *(f"{guess}={score(guess, 'guano')}" for guess in ["salet", "crony", "guava"]))
    assert (result.exit_code, result.stdout) == (0, "guano\n")
    assert "whole dictionary" in result.stderr


@pytest.mark.parametrize("opener", ["-1+3=2", "--h=12", "+1+3=4", "-h+3=2", "102110"])
def test_a_guess_may_hold_an_equals_sign_or_start_like_an_option(tmp_path, opener):
    game = make_game([opener, "5+5=10"], symbols="+-=0123456789")
    save_tree(build_tree(game, openers=[opener]), path := tmp_path / "sums.json")
    turn = f"{opener}={score(opener, '5+5=10').translate(str.maketrans('BYG', '012'))}"
    assert next_(path, turn).stdout == f"{quick_next(['next', str(path), turn])}\n" == "5+5=10\n"


@pytest.mark.parametrize(
    "damage",
    [
        lambda tree: tree["nodes"][-1].update(guess="\x1b[2Ja"),
        lambda tree: tree["nodes"][-1].update(guess=list("stork")),
        lambda tree: tree["nodes"][-1].update(guess="storks"),
        lambda tree: tree["nodes"][-1].update(children={"BBBBB": 0}),
        lambda tree: tree["nodes"][-1].update(remaining=0),
        lambda tree: tree["nodes"][-1].pop("weight"),
        lambda tree: tree["figures"].update(total=1),
        lambda tree: tree["game"].update(mode="easy"),
        lambda tree: tree.update(version=99),
        lambda tree: tree.pop("recipe"),
    ],
)
def test_a_damaged_tree_gets_no_quick_answer(tree, damage):
    document = json.loads(tree.read_bytes())
    damage(document)
    tree.write_text(json.dumps(document))
    assert quick_next(["next", str(tree)]) is None
    result = next_(tree)
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.skipif(not os.path.exists("/dev/stdin"), reason="needs /dev/stdin")
def test_a_tree_from_a_pipe_is_left_for_the_full_command(run, tree):
    assert run("next", "/dev/stdin", "BYBBB", "--remaining", input=tree.read_text()).stdout == "stork\n"
