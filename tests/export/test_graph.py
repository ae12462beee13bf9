import json
import subprocess

import networkx as nx
import pytest

from treegen import InputError, export_tree


def graph_of(tree, **options):
    return nx.parse_graphml(export_tree(tree, "graphml", **options), node_type=int)


def test_graphml_holds_every_node_and_edge(tree):
    graph = graph_of(tree)
    assert len(graph) == len(tree.nodes)
    for index, node in enumerate(tree.nodes):
        found = graph.nodes[index]
        assert (found["guess"], found["remaining"], found.get("weight")) == (node.guess, node.remaining, node.weight)
        assert {edge["feedback"]: child for child, edge in graph[index].items()} == node.children


def test_graphviz_draws_every_word_as_text(tree, program):
    done = subprocess.run([program("dot"), "-Tjson"], input=export_tree(tree, "dot"), capture_output=True)
    drawn = json.loads(done.stdout)
    texts = {
        int(node["name"]): [step["text"] for step in node["_ldraw_"] if "text" in step] for node in drawn["objects"]
    }
    assert {index: lines[0] for index, lines in texts.items()} == dict(enumerate(node.guess for node in tree.nodes))
    feedbacks = [feedback for node in tree.nodes for feedback in node.children]
    assert sorted(edge["label"] for edge in drawn.get("edges", [])) == sorted(feedbacks)


def test_a_subtree_follows_a_guess_of_any_letters_or_symbols(tree):
    for feedback, child in list(tree.nodes[0].children.items())[:2]:
        for turn in (feedback, f"{tree.figures.opener}={feedback}"):
            assert list(graph_of(tree, subtree=turn, depth=1)) == [child]


def test_depth_counts_guesses_and_marks_the_cuts(wordle):
    graph = graph_of(wordle, depth=2)
    assert len(graph) == 1 + 148
    assert [node["cut"] for node in graph.nodes.values()][1:] == [bool(wordle.nodes[i].children) for i in graph[0]]


@pytest.mark.parametrize(
    "spelling", ["salet=BYBBB,{guess}={feedback}", " 01000, {feedback}", "SALET=.y...,{feedback},"]
)
def test_a_subtree_starts_after_its_turns(wordle, spelling):
    second = wordle.nodes[wordle.nodes[0].children["BYBBB"]]
    feedback, start = next(iter(second.children.items()))
    graph = graph_of(wordle, subtree=spelling.format(guess=second.guess, feedback=feedback))
    assert sorted(node["guess"] for node in graph.nodes.values() if node["wins"]) == list(wordle.answers(start))
    assert graph.nodes[start]["turn"] == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"subtree": "crane=BBBBB"}, "guess 1 is jibed"),
        ({"subtree": "YYYYY"}, "no guess after jibed=YYYYY"),
        ({"subtree": "BBBYB,GGGGG"}, "Leave that turn out"),
        ({"subtree": "BB"}, "cannot read the feedback"),
        ({"depth": 0}, "shows nothing"),
    ],
)
def test_bad_options(small, options, message):
    with pytest.raises(InputError, match=message):
        export_tree(small, "dot", **options)
