"""The two tabs under Node: what they keep, take back and say."""

import json

import pytest

from treegen import build_tree, make_game
from treegen.game.feedback import score


def practising(secret, *guesses):
    return {"name": "practice", "kept": json.dumps([{"secret": secret, "guesses": guesses}])}


@pytest.mark.parametrize(
    "step",
    [
        ["press", "confirm"],
        ["press", "refuse"],
        ["press", "restart"],
        ["choose", "cub"],
        ["correct", 0, {"guess": "dog", "feedback": "BGB"}],
    ],
)
def test_every_step_survives_a_reload_and_is_undone_with_its_colours(open_tab, small, step):
    tab = open_tab(small).colour("BBB").call(["cycle", 1], ["cycle", 1])
    assert tab.guess == "cub"
    before = tab.view
    after = tab.call(step).view
    assert after != before
    assert tab.reload().view == after
    assert tab.press("undo").view == before


@pytest.mark.parametrize(
    "kept",
    [
        "{",
        "[]",
        "[null]",
        "7",
        '[{"rows": 3, "guesses": 3}]',
        '[{"rows": [null], "refused": [], "begun": null, "secret": "cat", "guesses": [null]}]',
        '[{"rows": [{"guess": "dog", "feedback": "GQB"}], "refused": [], "begun": null, "secret": "z", "guesses": []}]',
        '[{"rows": [], "refused": [], "begun": {"guess": "horse", "feedback": "BBBBB"}}]',
    ],
)
def test_a_damaged_game_gives_way_to_a_new_one(open_tab, small, kept):
    assert open_tab(small, kept=kept).view["headline"] == "Play DOG"
    assert open_tab(small, "practice", kept=kept).view["headline"] == "Guess 1 of 6"


def test_colour_keys_that_turn_out_to_begin_a_word_leave_no_colour(open_tab, small):
    tab = open_tab(small).call(["paint", "g"], ["paint", "y"], ["beginWord"])
    assert tab.view["row"] == {"kind": "typing", "guess": "gy"}
    assert tab.press("cancel").view["row"]["feedback"] == "BBB"


def test_refused_words_are_listed_and_can_be_taken_back(open_tab, small):
    tab = open_tab(small).press("refuse")
    second = tab.guess
    assert [refusal["word"] for refusal in tab.press("refuse").view["refusals"]] == ["DOG", second.upper()]
    assert tab.guess not in ("dog", second)
    assert tab.press("DOG").guess == "dog"


def test_refusing_the_last_word_does_not_blame_the_colours(open_tab, small):
    tab = open_tab(small).colour("BGB").press("refuse")
    assert tab.text == "No answer is left\nYour game refused all that fit: COT. Its answer may not be in this list."


def test_a_played_row_is_corrected_in_colour_or_word_and_the_later_ones_stay(open_tab, small):
    tab = open_tab(small).colour("YBB").play("hat", "cub")
    tab.call(["reopen", 0], ["cycle", 0], ["cycle", 0]).press("confirm")
    assert (tab.played, tab.view["left"]) == (["dog", "cub"], 2)
    tab.call(["reopen", 0]).press("changeWord").enter("hum").press("confirm")
    assert (tab.played, tab.guess) == (["hum", "cub"], "dog")
    assert "Solved in one guess" in tab.call(["reopen", 0]).colour("GGG").text


def test_a_tile_left_grey_is_among_the_remedies_rows_later(open_wordle):
    tab = open_wordle().enter("leant").colour("BBGBB")
    while "row" in tab.view and len(tab.played) < 5:
        tab.colour(score(tab.guess, "brawl"))
    assert "Row 1: mark L “elsewhere”" in tab.remedies
    assert tab.press("Row 1: mark L “elsewhere”").view["rows"][0]["feedback"] == "YBGBB"
    assert tab.press("undo").view["rows"][0]["feedback"] == "BBGBB"


def test_no_remedy_claims_a_win(open_tab, small):
    assert open_tab(small).colour("GGB").remedies == ["Row 1: mark D “absent”"]


def test_when_only_rare_words_are_left_it_says_so_and_doubts_a_colour(open_tab):
    tab = open_tab(build_tree(make_game({"dog": 1, "cat": 1, "cot": 0}), openers="dog")).colour("BGB")
    assert (tab.guess, tab.remedies) == ("cot", ["Row 1: mark O “absent”"])
    assert "Only rare words are left." in tab.text


@pytest.mark.parametrize(
    ("calls", "message"),
    [
        ([["choose", "zzz"]], "ZZZ is not in the list. If your game took it, go on."),
        ([["choose", "dog"]], "You have already played DOG."),
        ([["type", "ca"], ["submit"]], "A guess needs 3 letters."),
        ([["choose", "cot"], ["paste", "GGG"], ["submit"]], "But COT does not fit the colours of row 1."),
        ([["choose", "zzz"], ["paste", "GGG"], ["submit"]], "ZZZ is not among this game’s answers."),
        ([["choose", "cat"], ["paste", "BGG"], ["submit"], ["choose", "hat"]], "start coloured"),
        ([["paste", "Wordle 1,234 2/6\r\n\r\n⬛🟨⬛\r\n🟩🟩🟩"]], "Paste one row at a time."),
        ([["paste", "🟩🟨🟦"]], "different things in different games"),
        ([["choose", "zzz"], ["paste", ":large_red_square:" * 3], ["submit"]], "ZZZ is not among this game’s answers."),
        ([["paste", "🟩🟩"]], "Paste one row of colours"),
        ([["type", "c"], ["paste", "🟩🟩⬛"]], "Enter the guess first"),
        ([["paste", " CAT\n"], ["submit"]], "You play CAT"),
        ([["restart"]], "Undo brings back the last game."),
    ],
)
def test_solve_says_what_it_made_of_an_input(open_tab, small, calls, message):
    assert message in open_tab(small).colour("BBB").call(*calls).text


def test_practice_turns_words_down_with_a_reason(open_tab, small):
    tab = open_tab(small, isHard=True, **practising("cat", "cub"))
    reasons = {"ca": "needs 3 letters", "zzz": "not in the list", "cub": "already played", "hum": "Hard mode"}
    for word, reason in reasons.items():
        assert reason in tab.enter(word).text
        assert "Change it first" not in tab.text
        assert "Change it first" in tab.call(["submit"]).text
    assert "Paste one guess" in tab.call(["paste", "Wordle 2/6\n⬛🟨⬛"]).text
    assert tab.played == ["cub"]


def test_a_slow_hint_leaves_what_was_typed_meanwhile(open_tab, small):
    tab = open_tab(small, **practising("cat", "hum"))
    assert tab.call(["press", "hint"], ["type", "ca"]).guess == "ca"
    assert len(tab.press("hint").guess) == 3


def test_a_new_practice_game_can_be_undone_but_a_guess_cannot(open_tab, small):
    tab = open_tab(small, **practising("cat", "hum")).press("restart")
    assert tab.played == []
    assert tab.reload().press("undoRestart").played == ["hum"]
    assert [action["name"] for action in tab.enter("dog").view["actions"]] == ["hint", "restart"]
    assert "Solved in 3" in tab.enter("cat").text


def test_practice_counts_no_rare_word_and_tells_the_secret_of_a_lost_game(open_tab):
    rare = ["bat", "hat", "mat", "pat", "rat", "vat"]
    tab = open_tab(build_tree(make_game(dict.fromkeys(rare, 0) | {"cat": 1})), "practice")
    assert tab.view["left"] == 1
    for word in rare:
        tab.enter(word)
    assert tab.view["headline"] == "The answer was CAT"


def test_the_grid_names_the_game_follows_the_contrast_and_is_shown_if_it_cannot_be_copied(open_tab, shipped):
    tab = open_tab(shipped("wordle-original"), contrast="high", **practising("cigar", "crane", "cigar")).press("copy")
    assert "The browser refused to copy" in tab.text
    assert tab.text.endswith("treegen · Wordle of 2021 · 2/6\n\n🟧🟦🟦⬛⬛\n🟧🟧🟧🟧🟧")


def test_a_hebrew_grid_runs_from_right_to_left(open_tab):
    tree = build_tree(make_game(["שלום", "שמלה"], language="he"))
    tab = open_tab(tree, **practising("שלומ", "שמלה", "שלומ")).press("copy")
    assert tab.text.endswith("\n\u200f🟩🟨🟨⬛\u200f\n\u200f🟩🟩🟩🟩\u200f")


@pytest.mark.parametrize("first_key", ["z", "e"])
def test_a_given_first_letter_may_be_typed_or_not(open_tab, shipped, first_key):
    tab = open_tab(shipped("motus-6-z"), "practice").call(["type", first_key])
    assert tab.guess == {"z": "z", "e": "ze"}[first_key]
