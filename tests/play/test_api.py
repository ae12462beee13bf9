import json
import pickle
from dataclasses import asdict

import pytest

from treegen import InputError, advise, build_tree, load_game, load_tree, lookup, make_game, rank_openers, review_game


@pytest.fixture(scope="module")
def tree():
    return build_tree(make_game(["bumpy", "dumpy", "jumpy"], ["jibed"]))


@pytest.mark.parametrize("turns", ["bumpy=BGGGG", ["BUMPY=⬛🟩🟩🟩🟩"], [("bumpy", "bgggg")]])
def test_advice_after_turns_in_any_form(tree, turns):
    advice = advise(tree, turns)
    assert asdict(advice) == {"guess": "dumpy", "chance": 1, "expected": 1.5, "remaining": ["dumpy", "jumpy"]}
    assert repr(advice) == "<NextGuess dumpy: chance 1, expected 1.5000, 2 words left>"


def test_advice_at_the_start_under_a_limit_and_after_a_win(tree):
    assert (advise(tree).guess, advise(tree).expected) == ("jibed", 2)
    assert advise(tree, max_guesses=1).chance == pytest.approx(1 / 3)
    assert advise(tree, ["bumpy=GGGGG"]).guess is None


def test_a_review_holds_what_the_command_prints_and_counts_as_play_does(run):
    turns = review_game("wordle", "crate,swung,jolly")
    assert list(map(asdict, turns)) == json.loads(run("review", "wordle", "crate", "swung", "jolly", "--json").stdout)
    shown = run("play", input="BBBBB\n").stdout
    assert f"{turns[0].words_left} likely words left\n{turns[0].rare_left:,} rare words left" in shown
    assert (turns[0].words_before, turns[0].rare_before) == (2315, 12365)


@pytest.mark.parametrize(
    "call", [lambda tree: advise(5), lambda tree: advise(tree, [5]), lambda tree: review_game(tree, [])]
)
def test_arguments_that_cannot_be_used(tree, call):
    with pytest.raises(InputError):
        call(tree)


def test_a_trees_root_steps_as_the_lookups_does(version_1):
    tree = load_tree(version_1)
    pairs = [(tree.root, lookup.load(version_1).root)]
    for ours, theirs in pairs:
        assert (type(ours), repr(ours), ours.weight) == (lookup.Node, repr(theirs), theirs.weight)
        pairs += [(ours.step(feedback.lower()), child) for feedback, child in theirs.children.items()]
    assert len(pairs) == len(tree.nodes)
    assert pickle.loads(pickle.dumps(tree)) == tree == load_tree(version_1)
    with pytest.raises(lookup.GameOver):
        tree.root.step("GGGGGG")


def test_objects_print_in_one_line(tree):
    assert (
        repr(load_game("wordle"))
        == "<Game wordle: 2,315 likely words, 12,540 rare words, 14,855 legal words, normal mode>"
    )
    assert repr(tree) == "<Tree: 3 answers, opener jibed, average 2.0000, worst 2>"
    assert repr(tree.root) == repr(tree.nodes[0]) == "<Node jibed: 3 remaining>"
    assert repr(lookup.load("wordle-original")) == "<Tree: opener salet, 2,315 remaining>"
    ranking = rank_openers(make_game(["bumpy", "dumpy", "jumpy"], ["jibed"]))
    assert repr(ranking) == "<Ranking of 4: bumpy 6, dumpy 6, jibed 6, ...>"


def test_a_notebook_shows_the_histogram_and_words_stay_text():
    shown = build_tree(make_game(["<b>", "<i>"], symbols="<>"))._repr_html_()
    assert "Opener &lt;b&gt;" in shown
    assert f"  2       1 {'#' * 40}" in shown


@pytest.mark.parametrize(
    ("turns", "mode", "guess"),
    [
        ("audio=BBBBY strep=BBBBB flown=BBYBB hobby=BGBBG", None, "mommy"),
        ("stare=BBYBB canal=BGBBB bawdy=BGBBB maxim=BGBBB", "hard", "kazoo"),
        ("crane=BBYBG lapse=BGBBG gauze=BGBBG maybe=GGBBG", "hard", "matte"),
    ],
)
def test_a_known_rare_word_is_not_put_off_to_guard_against_unknown_ones(turns, mode, guess):
    assert advise("wordle", turns, mode=mode).guess == guess
