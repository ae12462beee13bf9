import json

import pytest
from click.testing import CliRunner

from treegen import build_tree, load_tree, make_game, save_tree
from treegen.cli.app import treegen

UMPY = ["bumpy", "dumpy", "jumpy"]


@pytest.fixture(autouse=True)
def tree(tmp_path):
    save_tree(build_tree(make_game(UMPY, ["jibed"])), tmp_path / "tree.json")
    return tmp_path / "tree.json"


def review(*arguments):
    return CliRunner().invoke(treegen, ["review", *map(str, arguments)], catch_exceptions=False)


def test_each_turn_gets_a_line_in_plain_words(tree):
    assert review(tree, "these", "bumpy", "jumpy").stdout.splitlines() == [
        "these left 3 words. jibed would have saved about 1.0 guesses.",
        "bumpy left 2 words. It was about as good as treegen's jibed.",
        "jumpy won, out of 2 words. It was about as good as treegen's dumpy.",
        "",
        "Solved in 3. treegen needs 2.00 guesses on average.",
        "Your choices cost 1.00, and luck cost nothing.",
    ]


@pytest.mark.parametrize(
    ("weights", "options", "guesses", "told"),
    [
        ((1, 1, 1), {}, "jibed,jumpy", "jumpy won, as the only word left. treegen plays it too."),
        ((9, 1, 1), {"openers": "bumpy"}, "jumpy", "out of 3 words. bumpy is about 0.7 guesses quicker on average."),
        ((9, 1, 1), {"openers": "jibed"}, "bumpy", "It was quicker than treegen's jibed, by about 0.7 guesses."),
        ((1, 0, 0), {}, "bumpy,dumpy", "bumpy left only 2 rare words. treegen plays it too.\ndumpy won, out of 2 rare"),
        ((1, 0, 0), {}, "jumpy", "jumpy won, though it is a rare word."),
        (
            (1, 0, 0),
            {"strategy": "best", "max_guesses": 2},
            "bumpy",
            "only likely word left. It was quicker than jibed,",
        ),
        ((1, 1, 1), {"max_guesses": 2}, "bumpy,dumpy", "It cut the chance of a win to 67%, from 100% with jibed."),
    ],
)
def test_what_a_guess_is_told(tree, weights, options, guesses, told):
    save_tree(build_tree(make_game(dict(zip(UMPY, weights, strict=True)), ["jibed"]), **options), tree)
    assert told in review(tree, guesses).stdout


def test_the_table_has_a_row_for_each_turn(tree):
    lines = review(tree, "BUMPY", "jumpy", "--table", "--max-guesses", 2).stdout.splitlines()
    assert " ".join(lines[2].split()) == "bumpy BGGGG 2 0.92 0.58 jibed 1.00 1.00 +0.00 -0.50"
    assert "bumpy cut the chance of a win to 67%, from 100% with jibed." in lines
    assert max(map(len, lines)) <= 80
    assert review(tree, "jumpy", "--table", "--json").exit_code == 2


def test_the_tree_is_wordle_unless_it_is_given():
    path = load_tree("wordle").paths()[0]
    assert review(*path).stdout == review(",".join(path)).stdout == review("wordle", *path).stdout != ""


def test_a_line_of_the_paths_format_is_a_game(run):
    turns = json.loads(run("review", "tree.json", "jibed,jumpy", "--json").stdout)
    assert " ".join(turns[0]) == (
        "guess feedback words_before words_left rare_before rare_left bits_expected bits_gained suggestion "
        "after_guess after_suggestion skill luck"
    )
    assert [(turn["guess"], turn["words_left"]) for turn in turns] == [("jibed", 1), ("jumpy", 1)]


@pytest.mark.parametrize(("word", "status", "message"), [("guano", 1, "outside"), ("bump", 2, "5 letters")])
def test_a_game_that_cannot_be_reviewed_gets_a_message(run, word, status, message):
    result = run("review", "tree.json", word)
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr


def test_a_lost_game_is_not_called_solved(run):
    assert "The answer was jumpy.\n\nNot solved in 6" in run("review", "tree.json", *["bumpy"] * 6, "jumpy").stdout
