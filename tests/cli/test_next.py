import json
import os
import re

import pytest

from treegen import build_tree, load_tree, make_game, save_tree
from treegen.cli.quick import quick_next

IMPORTS = {"PYTHONPROFILEIMPORTTIME": "1"}


@pytest.fixture
def tree(tmp_path):
    """crane, then stork after BYBBB."""
    path = tmp_path / "tree.json"
    save_tree(build_tree(make_game(["crane", "stork", "bumpy", "dumpy", "jumpy"]), openers=["crane"]), path)
    return path


def imported(result):
    return set(re.findall(r"\| +(\w+)$", result.stderr, re.MULTILINE))


@pytest.mark.parametrize(
    "turn",
    ["crane=BYBBB", "CRANE=xyxxx", "-Y---", "crane=.y_--", "01000", "⬛️ 🟨 ⬜ ⬛ ⬛", "crane=⬜🟦⬜⬜⬜"],
)
def test_the_quick_path_and_the_full_command_read_every_spelling(run, tree, turn):
    assert quick_next(["next", str(tree), turn]) == "stork"
    assert run("next", tree, turn, "--encoding", "utf-8").stdout == "stork\n"


def test_a_row_with_spaces_needs_no_quotes(run, tree):
    assert run("next", tree, "crane=⬛", "🟨", "⬛️", "⬛", "⬛").stdout == "stork\n"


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


def test_the_quick_path_finds_a_shipped_tree():
    assert quick_next(["next", "wordle-original"]) == load_tree("wordle-original").figures.opener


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
def test_a_damaged_tree_gets_no_quick_answer(run, tree, damage):
    document = json.loads(tree.read_bytes())
    damage(document)
    tree.write_text(json.dumps(document))
    result = run("next", tree)
    assert (result.returncode, result.stdout) == (2, "")


@pytest.mark.skipif(not os.path.exists("/dev/stdin"), reason="needs /dev/stdin")
def test_a_tree_from_a_pipe_is_left_for_the_full_command(run, tree):
    assert run("next", "/dev/stdin", "BYBBB", "--remaining", input=tree.read_text()).stdout == "stork\n"
