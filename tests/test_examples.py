"""The scripts in examples/ that write word lists."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from treegen import build_tree, load_game, verify_tree

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.fixture
def game_of(tmp_path):
    def run(script, *arguments):
        (tmp_path / "list.txt").write_bytes(subprocess.check_output([sys.executable, EXAMPLES / script, *arguments]))
        return load_game(answers=tmp_path / "list.txt", symbols="0123456789+-*/=")

    return run


def test_primel(game_of):
    primes = game_of("primel.py").guesses
    assert (len(primes), primes[0], primes[-1]) == (8363, "10007", "99991")


def test_nerdle(game_of):
    equations = game_of("nerdle.py").guesses
    assert len(equations) == 17_723
    for equation in equations:
        left, right = equation.split("=")
        assert re.fullmatch(r"[1-9]\d*([-+*/][1-9]\d*)+", left)
        assert abs(eval(left) - int(right)) < 1e-9


def test_mini_nerdles_optimum(game_of):
    game = game_of("nerdle.py", "6")
    tree = build_tree(game, "optimal")
    verify_tree(tree)
    assert (len(game.answers), tree.figures.total, tree.proof) == (206, 544, "optimal")
