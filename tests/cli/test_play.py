import os
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from treegen import build_tree, load_tree, make_game, save_tree
from treegen.cli.app import treegen
from treegen.game.feedback import score


@pytest.mark.parametrize("answer", ["roses", "metre", "guano"])
def test_the_default_tree_solves_words_outside_the_original_list(run, answer):
    [path] = [path for path in load_tree("wordle").paths() if path[-1] == answer]
    lines = "".join(f"{score(guess, answer)}\r\n" for guess in path)
    result = run("play", input=lines, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert tuple(re.findall(r"Guess \d: (\w+)", result.stdout)) == path
    assert result.stdout.endswith(f"Solved in {len(path)}: {answer}\n")
    assert "click" in result.stderr
    assert ("search.kernels" in result.stderr) == ("could win now" in result.stdout)


def play(*arguments, input=""):
    return CliRunner().invoke(treegen, ["play", *arguments], input=input, catch_exceptions=False).stdout


@pytest.mark.parametrize(
    ("name", "lines"), [("sutom", "seven\n12\n7\nx\n??\nÉ\n"), ("Motus-7", "e\n"), ("sutom-7-e", "")]
)
def test_motus_asks_for_what_its_name_leaves_open(name, lines):
    output = play(name, input=lines)
    assert output.endswith(f"Guess 1: {load_tree('motus-7-e').figures.opener}\n")
    assert output.count("Not taken") == max(lines.count("\n") - 2, 0)


@pytest.mark.parametrize("lines", ["", "7\n", "quit\n7\ne\n"])
def test_motus_may_be_left_before_it_starts(lines):
    assert "Guess" not in play("motus", input=lines)


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
@pytest.mark.parametrize("name", ["next", "play"])
def test_a_narrow_console_does_not_crash(tmp_path, name):
    """It takes a terminal, since a pipe always carries UTF-8."""
    save_tree(build_tree(make_game(["слово", "книга"])), tmp_path / "ru.json")
    screen, terminal = os.openpty()
    with open(screen, "rb", buffering=0) as shown, open(terminal, "wb") as console:
        result = subprocess.run(
            [sys.executable, "-m", "treegen", name, tmp_path / "ru.json"],
            input="🟩🟍\nGGGGG\n".encode(),
            stdout=console,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONIOENCODING": "cp1252"},
            timeout=60,
        )
        assert (result.returncode, result.stderr) == (0, b"")
        assert rb"\u043a" in shown.read(4096)


def test_colours_are_for_terminals_only(run):
    lines = "BYBBB\n"
    assert "\x1b" not in run("play", "wordle-original", input=lines).stdout
    assert "\x1b" in run("play", "wordle-original", input=lines, env={"FORCE_COLOR": "1", "TERM": "xterm"}).stdout


def test_a_practice_game_can_be_won_once_its_secret_is_known(run):
    practice = "play", "wordle-original", "--practice", "--seed", 7
    secret = re.search(r"The answer was (\w+)", run(*practice, input="quit\n").stdout)[1]
    assert run(*practice, input=f"\ufeff{secret}\n").stdout.endswith(f"Solved in 1: {secret}\n")
