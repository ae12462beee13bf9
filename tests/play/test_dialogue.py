import random
import re
from dataclasses import replace
from itertools import product

import pytest

from treegen import build_tree, load_game, load_tree, make_game
from treegen.game.feedback import score
from treegen.play.remarks import remark_on_words
from treegen.play.session import Session
from treegen.play.terminal import Practice, RealGame

UMPY = ["bumpy", "dumpy", "jumpy"]


@pytest.fixture
def play(capsys):
    def play(dialogue, tree, lines, *options):
        dialogue(Session(tree), *options).run(lines)
        return capsys.readouterr().out

    return play


def suggestions(output):
    return re.findall(r"^Guess \d+: (\w+)$", output, re.MULTILINE)


@pytest.mark.parametrize("name", ["en-5", "fr-6", "ru-5"])
@pytest.mark.slow
def test_advice_gives_the_trees_own_paths(play, name):
    game = load_game(name)
    tree = build_tree(make_game(random.Random(1).sample(list(game.answers), 50), language=game.language))
    for path in tree.paths():
        output = play(RealGame, tree, [score(guess, path[-1]) for guess in path])
        assert tuple(suggestions(output)) == path
        assert output.endswith(f"Solved in {len(path)}: {path[-1]}\n")


def test_a_slip_is_named_and_the_turn_asked_for_again(play):
    output = play(RealGame, build_tree(make_game(UMPY)), ["YGGGG", "", "BGGGG", "UNDO", "NNNNN", "quit", "GGGGG"])
    assert suggestions(output) == ["bumpy", "bumpy", "dumpy", "bumpy", "dumpy"]
    assert re.search(r"(?s)no word.*bumpy=BGGGG.*outside the list.*undo", output)
    assert "2 answers left: dumpy jumpy" in output
    assert "Solved" not in output


def test_many_answers_are_counted_and_named_only_on_request(play):
    tree = build_tree(make_game([letter + "ight" for letter in "abcdeflmnrstw"]))
    assert "13 answers left\n" in play(RealGame, tree, [])
    assert "13 answers left: aight bight" in play(RealGame, tree, ["list"])


def test_list_names_every_likely_word_and_the_commonest_rare_ones(play):
    words = list(map("".join, product("abcd", repeat=4)))
    tree = build_tree(make_game(words[:40], words, cover="guesses"))
    commonness = {"dddd": 30, "cccc": 20}
    nodes = tuple(replace(node, commonness=commonness.get(node.guess, 0)) for node in tree.nodes)
    shown = " ".join(play(RealGame, replace(tree, nodes=nodes), ["list"]).split())
    assert f"40 likely words left: {' '.join(words[:40])} 216 rare" in shown
    assert f"216 rare words left: dddd cccc {' '.join(words[40:68])} and 186 more" in shown


def test_being_left_with_rare_words_is_pointed_out_once_with_the_likeliest_slip(play):
    others = dict.fromkeys(map("".join, product("cfgh", repeat=5)), 0)  # So that no one rare word is to be expected.
    tree = build_tree(make_game({"bumpy": 9, "jumps": 1, "dumpy": 0, "lumpy": 0} | others), openers="bumpy,dumpy")
    output = play(RealGame, tree, ["BGGGG", "BGGGG"])
    assert "Only rare words fit.\nIf a colour is mistyped, bumpy=BGGGB (letter 5 grey) would leave jumps." in output
    assert output.count("Only rare") == 1
    assert suggestions(output) == ["bumpy", "dumpy", "lumpy"]


@pytest.mark.parametrize("name", ["wordle", "wordle-hard", "wordle-original"])
@pytest.mark.parametrize("answer", ["guano", "snafu"])
@pytest.mark.slow
def test_correct_colours_for_a_rare_word_are_not_taken_for_a_slip(name, answer):
    session, remarks = Session(name), []
    while not session.won:
        session.record(score(session.suggestion, answer))
        remarks += filter(None, [remark_on_words(session)])
    assert len(remarks) == 1
    assert "mistyped" not in remarks[0]


def test_a_probe_beside_the_one_answer_is_explained(capsys):
    game = make_game({"jolly": 1, "dolly": 0, "folly": 0, "holly": 0, "stack": 1}, ["dfhzz"])
    RealGame(Session(build_tree(game, "best", openers="stack", max_guesses=3))).run(["BBBBB"])
    assert capsys.readouterr().out.endswith(
        "dfhzz makes sure of the 3 rare words too.\n"
        "jolly could win now, but if it is wrong, 2 rare words would not be found in time.\nGuess 2: dfhzz\n"
    )


def test_a_probe_among_a_few_answers_is_explained(play):
    tree = build_tree(make_game([*UMPY, "stack"], ["jibed"]), openers="stack")
    assert "jibed is none of the 3 answers, but will tell them apart.\nGuess 2" in play(RealGame, tree, ["BBBBB"])


def test_both_modes_of_wordle_count_alike(play):
    normal, hard = (play(RealGame, name, ["crate=BBGBB", "guava=GGGBB"]) for name in ("wordle", "wordle-hard"))
    assert re.findall(r".* left.*", normal)[:4] == re.findall(r".* left.*", hard)[:4]
    assert "2,315 likely words left" in hard
    assert re.search(r"Only rare words fit.\n\d rare words left: guano", hard)


def test_an_answer_outside_the_tree_is_announced_once_and_found(play):
    turns = [f"{guess}={score(guess, 'guano')}" for guess in ["salet", "crony", "guava"]]
    output = play(RealGame, load_tree("wordle-original"), [*turns, "GGGGG"])
    assert output.count("whole dictionary") == 1
    assert output.endswith("Solved in 4: guano\n")


def test_a_doubtful_game_has_its_odds_and_a_lost_one_is_called_lost(play):
    turns = [f"{guess}={score(guess, 'watch')}" for guess in ["crane", "tachi", "batch", "hatch", "latch", "match"]]
    output = play(RealGame, load_tree("wordle-hard"), turns)
    assert re.search(r"not certain: the chance is \d\d%, with 1 guess left.\nGuess 6", output)
    assert re.search(r"The game is lost.*\nGuess 7", output)


def test_a_tree_that_is_too_deep_says_so_from_the_start(play):
    output = play(RealGame, build_tree(make_game(first + "ill" for first in "bdfghkmp")), ["BGGG"] * 6)
    assert re.findall(r"(\d+)%", output) == ["75", "71", "67", "60", "50", "33"]
    assert "lost" in output


def test_rare_words_that_the_plan_gives_up_are_counted(play):
    tree = build_tree(make_game({first + "ill": int(first in "bd") for first in "bdfghkmp"}))
    assert "2 rare words would not be found in time" in play(RealGame, tree, ["BGGG"])


def test_turkish_tiles_have_their_own_capitals(play):
    assert " K  İ  L  I  M " in play(RealGame, build_tree(make_game(["kilım"], language="tr")), ["GGGGG"])


def test_practice_colours_words_hints_and_keeps_the_secret(play):
    tree = build_tree(make_game({"bumpy": 0, "jumpy": 1}))
    output = play(Practice, tree, ["zzzzz", "bumpy", "hint", "Jumpy"])
    assert "zzzzz is not in the word list" in output
    assert " B  U  M  P  Y   BGGGG" in output
    assert output.index("jumpy") == output.index("would play jumpy") + len("would play ")
    assert output.endswith("Solved in 2: jumpy\n")


def test_practice_is_lost_after_six_guesses(play):
    output = play(Practice, build_tree(make_game({"bumpy": 0, "jumpy": 1})), ["bumpy"] * 6 + ["jumpy"])
    assert output.endswith("The answer was jumpy.\n")


def test_the_seed_fixes_the_secret(play):
    tree = build_tree(make_game(UMPY))
    endings = [[play(Practice, tree, [], seed).split()[-1] for seed in range(20)] for _ in range(2)]
    assert endings[0] == endings[1]
    assert set(endings[0]) == {"bumpy.", "dumpy.", "jumpy."}


def test_a_word_that_is_also_a_command_is_played_unless_it_has_a_slash(play):
    output = play(Practice, build_tree(make_game({"hint": 1, "undo": 0})), ["undo", "/undo", "hint"])
    assert "/hint, /undo" in output
    assert output.endswith("Solved in 1: hint\n")
