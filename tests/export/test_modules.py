"""A tree as one module of JavaScript or of Python."""

import json
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from treegen import export_tree

EXAMPLE = (Path(__file__).parents[2] / "examples" / "play.mjs").read_text()

REPLAY = r"""
import { readFileSync } from "node:fs";
import { GameOver, root } from "./tree.mjs";

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const turns = [];
  let node = root;
  try {
    for (const feedback of line.split(" ")) {
      turns.push([node.guess, node.remaining, node.weight]);
      node = node.step(feedback);
    }
  } catch (error) {
    console.log(JSON.stringify(error instanceof GameOver ? turns : error.name));
  }
}
"""


@pytest.fixture
def under_node(tmp_path, program):
    def run(tree, script, input):
        (tmp_path / "tree.mjs").write_bytes(export_tree(tree, "js"))
        (tmp_path / "main.mjs").write_text(script)
        command = [program("node"), "main.mjs"]
        return subprocess.run(command, input=input, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=60)

    return run


@pytest.fixture
def check_games(under_node, feedbacks_of):
    def check(tree):
        def turns(feedbacks):
            nodes = [tree.nodes[0]]
            for feedback in feedbacks.split()[:-1]:
                nodes.append(tree.nodes[nodes[-1].children[feedback]])
            return [[node.guess, node.remaining, node.weight] for node in nodes]

        games = feedbacks_of(tree)
        done = under_node(tree, REPLAY, games)
        assert list(map(json.loads, done.stdout.splitlines())) == list(map(turns, games.splitlines())), done.stderr

    return check


def test_javascript_plays_every_answer(tree, check_games):
    check_games(tree)
    assert b"<" not in export_tree(tree, "js")


def test_javascript_plays_wordle(wordle, check_games):
    check_games(wordle)


def test_steps_that_lead_nowhere_in_javascript(small, under_node):
    done = under_node(small, REPLAY, "yyyyy\nbbbyb bbbbb\nBBB\nBBXBB\n__proto__\n")
    assert list(map(json.loads, done.stdout.splitlines())) == ["NoAnswerFits"] * 2 + ["InvalidFeedback"] * 3


def test_the_example_keeps_its_place_after_slips(small, under_node):
    done = under_node(small, EXAMPLE, "yyyyy\nx\nbbbyb\nggggg\nbbbbb\n")
    assert (done.returncode, done.stdout.split()) == (0, ["jibed"] * 3 + ["crane"])
    assert "no answer" in done.stderr and "not 5 letters" in done.stderr


@pytest.fixture
def module_of(tmp_path):
    def run(tree):
        (tmp_path / "tree.py").write_bytes(export_tree(tree, "python"))
        return runpy.run_path(str(tmp_path / "tree.py"))

    return run


def test_every_node_in_python_is_as_the_lookup_has_it(tree, module_of):
    def described(node):
        children = {feedback: described(node.step(feedback.lower())) for feedback in node.children}
        return node.guess, node.tiles, node.remaining, node.weight, children

    assert described(module_of(tree)["root"]) == described(tree.root)


@pytest.mark.parametrize(
    ("feedback", "error"), [("YYYYY", "NoAnswerFits"), ("BBX", "InvalidFeedback"), ("GGGGG", "GameOver")]
)
def test_steps_that_lead_nowhere_in_python(small, module_of, feedback, error):
    module = module_of(small)
    with pytest.raises(module[error]):
        module["root"].step(feedback)


def test_python_needs_only_the_standard_library(small, tmp_path):
    (tmp_path / "tree.py").write_bytes(export_tree(small, "python"))
    script = "from tree import root; print(root.guess, root.step('BBBYB').guess)"
    assert subprocess.check_output([sys.executable, "-SE", "-c", script], cwd=tmp_path).split() == [b"jibed", b"crane"]
