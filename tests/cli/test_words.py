import shlex
from dataclasses import replace

import pytest

from treegen import load_game, load_tree


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("es-4", {"language": "es"}),
        ("wordle-hard", {"language": "en", "mode": "hard", "cover": "guesses"}),
        ("wordle-original", {"language": "en"}),
        ("motus-6-z", {"name": "motus-6-z"}),
    ],
)
def test_the_lists_give_the_game_again(run, tmp_path, caplog, name, rules):
    result = run("words", name, "-o", "my lists")
    files = {kind: tmp_path / "my lists" / f"{kind}.txt" for kind in ("answers", "guesses", "frequencies")}
    assert load_game(**rules, **files) == replace(load_game(name), name=None)
    assert "skipped" not in caplog.text
    assert all(value in shlex.split(result.stderr.splitlines()[1]) for value in [*rules.values(), "--frequencies"])


def test_the_command_that_it_prints_keeps_the_weights(run, tmp_path):
    (tmp_path / "mine.csv").write_text("cigar,3\nrebut,1\nsissy,0\n")
    (tmp_path / "more.txt").write_text("aahed\n")
    hint = run("words", "--answers", "mine.csv", "--guesses", "more.txt", "-o", "lists").stderr.splitlines()[-1]
    assert run(*shlex.split(hint)[1:]).returncode == 0
    assert load_tree(tmp_path / "tree.json").answers() == {"cigar": 3, "rebut": 1, "sissy": 0}


@pytest.mark.parametrize(
    ("name", "for_play"), [("it-4", True), ("wordle", True), ("Wordle-Original", False), ("motus-6-z", False)]
)
def test_a_languages_lists_are_built_for_play(run, name, for_play):
    assert ("--for-play" in run("words", name, "-o", "lists").stderr) == for_play


def test_edits_are_never_lost(run, tmp_path):
    assert [run("words", "es-4", "-o", "lists").returncode for _ in range(2)] == [0, 0]
    (tmp_path / "lists/answers.txt").write_text("casa\n")
    result = run("words", "es-4", "-o", "lists")
    assert (result.returncode, (tmp_path / "lists/answers.txt").read_text()) == (2, "casa\n")
    assert "Choose another folder" in result.stderr
