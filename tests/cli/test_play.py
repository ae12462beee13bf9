import re

import pytest

from treegen import build_tree, load_tree, make_game, save_tree
from treegen.feedback import score


@pytest.mark.parametrize("answer", ["roses", "metre", "guano"])
def test_the_default_tree_solves_words_outside_the_original_list(run, answer):
    [path] = [path for path in load_tree("wordle").paths() if path[-1] == answer]
    lines = "".join(f"{score(guess, answer)}\r\n" for guess in path)
    result = run("play", input=lines, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert tuple(re.findall(r"Guess \d: (\w+)", result.stdout)) == path
    assert result.stdout.endswith(f"Solved in {len(path)}: {answer}\n")
    assert "click" in result.stderr
    assert "numba" not in result.stderr


def test_a_tree_without_the_word_says_that_it_is_outside_its_list(run):
    lines = "".join(f"{guess}={score(guess, 'guano')}\n" for guess in ["salet", "crony", "guava"])
    assert re.search("outside the list.*guano", run("play", "wordle-original", input=lines).stdout)


def test_a_narrow_console_does_not_crash(run, tmp_path):
    save_tree(build_tree(make_game(["слово", "книга"])), tmp_path / "ru.json")
    for command in ("next", "play"):
        result = run(command, "ru.json", input="🟩🟍\nGGGGG\n", env={"PYTHONIOENCODING": "cp1252"})
        assert (result.returncode, result.stderr) == (0, "")
        assert r"\u043a" in result.stdout


def test_colours_are_for_terminals_only(run):
    lines = "BYBBB\n"
    assert "\x1b" not in run("play", "wordle-original", input=lines).stdout
    assert "\x1b" in run("play", "wordle-original", input=lines, env={"FORCE_COLOR": "1", "TERM": "xterm"}).stdout


def test_a_practice_game_can_be_won_once_its_secret_is_known(run):
    practice = "play", "wordle-original", "--practice", "--seed", 7
    secret = re.search(r"The answer was (\w+)", run(*practice, input="quit\n").stdout)[1]
    assert run(*practice, input=f"\ufeff{secret}\n").stdout.endswith(f"Solved in 1: {secret}\n")
