"""Under Node: no input of the player's vanishes, and nothing that the page says outlives its reason."""

import json

import pytest

from treegen import build_tree, make_game

OUNDS = ["bound", "found", "hound", "mound", "pound", "round", "sound", "wound"]


def keys(text):
    return [["key", key] for key in text]


def buttons(tab):
    return [action["name"] for action in tab.view["actions"]]


@pytest.mark.parametrize("name", ["solve", "practice"])
def test_an_older_tab_takes_up_the_rows_of_a_newer_one(open_tab, small, js, name):
    tab = open_tab(small, name, kept=json.dumps([{"secret": "cat", "guesses": []}]))
    js("() => { tab.older = tab.activity; tab.reload(); }")
    tab.enter("hum").call(["submit"])
    assert js("() => [tab.older.catchUp(), tab.older.position.rows[0].guess, tab.older.catchUp()]") == [
        True,
        "hum",
        False,
    ]


@pytest.mark.parametrize("day", [{}, {"day": "Mon Jan 01 2024"}])
def test_an_old_game_is_called_old_and_takes_no_input_until_the_player_chooses(open_tab, small, day):
    kept = json.dumps([{"rows": [{"guess": "dog", "feedback": "BBB"}], "refused": [], "begun": None, **day}])
    tab = open_tab(small, kept=kept)
    before = tab.view
    assert (before["headline"], buttons(tab)) == ("This game is from an earlier day", ["restart", "goOn"])
    assert tab.call(["submit"], ["choose", "cat"], ["paste", "GGG"], ["reopen", 0], ["cycle", 0]).view == before
    assert tab.press("goOn").reload().view["headline"].startswith("Play")
    assert open_tab(small, kept=kept).press("restart").view["headline"] == "Play DOG"


def test_a_lost_game_leads_with_a_new_one(open_tab, small):
    tab = open_tab(small).play("cat", *["zzz"] * 6)
    assert (tab.view["headline"], buttons(tab)[0]) == ("The game is lost", "restart")


@pytest.mark.parametrize(
    ("calls", "feedback"),
    [
        ([["choose", "hum"], ["cycle", 0], ["press", "ownWord"], *keys("bat\n")], "YBB"),
        ([["choose", "hum"], ["cycle", 0], ["choose", "bat"]], "YBB"),
        ([["choose", "hum"], ["cycle", 0], ["paste", "bat"], ["submit"]], "YBB"),
        ([["choose", "hum"], ["cycle", 0], *keys("bat\n")], "YBB"),
        (keys("hum\n\nbat\n"), "BBB"),
        (keys("hum\n000bat\n"), "BBB"),
        (keys("hum\n1bat\n"), "YBB"),
        (keys("hum100\nbat\n"), "YBB"),
        (keys("humybbbat\n"), "YBB"),
        ([["paste", "hum 🟨⬛⬛"], *keys("bat\n")], "YBB"),
        ([["paste", "hum ⬛⬛⬛"], ["paste", "bat ⬛🟩🟩"]], "BBB"),
        ([["paste", "hum 🟨⬛⬛"], ["paste", "hum ⬛⬛⬛"], ["choose", "bat"]], "BBB"),
        ([["choose", "hum"], ["paste", "\u200f⬛⬛⬛\u200f"], *keys("bat\n")], "BBB"),
        ([["paste", "hum ⬛⬛⬛\r\n\r\nbat ⬛🟩🟩\r\n"]], "BBB"),
        ([["paste", "Pets 12 3/6\nhum=000\nbat"], ["submit"]], "BBB"),
        ([["paste", "HUM100"], *keys("bat\n")], "YBB"),
        ([["paste", "hum=ybb\n"], *keys("bat\n")], "YBB"),
    ],
)
def test_a_word_with_its_colours_is_kept_however_the_next_one_comes(open_tab, small, calls, feedback):
    tab = open_tab(small).call(*calls)
    assert (tab.view["rows"], tab.guess) == ([{"guess": "hum", "feedback": feedback}], "bat")


def test_a_pasted_row_of_known_greens_is_kept_through_a_reload(open_tab, small):
    tab = open_tab(small).call(["paste", "cot BBG\nbat BGG\nmat BGG"]).reload().enter("hat")
    assert tab.played == ["cot", "bat", "mat"]
    assert open_tab(small).call(["paste", "⬛⬛⬛"]).reload().enter("hat").played == ["dog"]


def test_a_game_may_be_pasted_again_as_it_grows_but_not_with_a_faulty_line(open_tab, small):
    tab = open_tab(small).call(["paste", "cot BBG\nbat BGG"], ["submit"])
    assert tab.call(["paste", "cot BBG\nbat BGG\nmat BGG"], ["submit"]).played == ["cot", "bat", "mat"]
    tab = open_tab(small).call(["paste", "cot BBG\nba BGG\nmat BGG"])
    assert (tab.played, tab.guess) == ([], "dog")
    assert "Paste one row" in tab.text


@pytest.mark.parametrize(
    ("first", "again", "rows"),
    [
        ("cot BBG\nbat BGB", "cot BBG\nbat BGG\nmat BGG", ["cot=BBG", "bat=BGG", "mat=BGG"]),
        ("cot BBG", "cot BBG", ["cot=BBG"]),
        ("cot BBG\nbat BGB", "bat BGG", ["cot=BBG", "bat=BGG"]),
    ],
)
def test_a_played_word_that_is_pasted_again_corrects_its_row(open_tab, small, first, again, rows):
    tab = open_tab(small).call(["paste", first], ["submit"], ["paste", again]).enter("hat")
    assert [f"{row['guess']}={row['feedback']}" for row in tab.view["rows"]] == rows


def test_a_word_with_no_colours_is_replaced_openly(open_tab, small):
    tab = open_tab(small).enter("hum")
    assert "changeWord" in buttons(tab)
    assert "This replaces HUM." in tab.enter("bat").text
    assert tab.press("undo").guess == "hum"


def test_a_row_that_was_taken_back_makes_way_for_another_word(open_tab, small):
    tab = open_tab(small).play("hat", "hum").press("undo").press("changeWord").enter("bat")
    assert (tab.played, tab.guess) == ([], "bat")


@pytest.mark.parametrize("way_out", [["reopen", 1], ["moveRow", 1], ["reopen", 2], ["choose", "mat"], ["submit"]])
def test_only_cancel_drops_a_correction(open_tab, small, way_out):
    tab = open_tab(small).play("hat", "dog", "cub").call(["reopen", 0], ["cycle", 1])
    assert tab.press("cancel").view["rows"][0]["feedback"] == "BBB"
    tab.call(["reopen", 0], ["cycle", 1]).reload().prefer(isHard=True)
    assert tab.call(way_out).view["rows"][0]["feedback"] == "BYB"


def test_the_odds_are_those_of_the_word_in_the_open_row(open_tab):
    game = make_game(dict.fromkeys(OUNDS[:4], 1) | {"wound": 0}, ["whomb", "zzzzz"])
    tab = open_tab(build_tree(game), game=game).play("bound", *["zzzzz"] * 4)
    assert "odds" not in tab.text
    assert "the odds are 50%" in tab.enter("bound").text
    assert "the odds are 25%" in tab.enter("zzzzz").text
    tab.colour("BBBBB")
    assert "the odds are 25%" in tab.text
    assert "WOUND fits, but it is not a likely word" in tab.enter("wound").text
    assert "WHOMB cannot be the answer" in tab.enter("whomb").text
    assert "%" not in tab.text


def test_a_hints_odds_leave_with_its_word(open_tab):
    kept = json.dumps([{"secret": "bound", "guesses": ["zzzzz"] * 5}])
    tab = open_tab(build_tree(make_game(OUNDS[:4])), "practice", kept=kept).press("hint")
    assert "25%" in tab.text
    assert "%" not in tab.call(["type", "zz"]).text


def test_a_coloured_suggestion_gives_way_when_the_position_changes(open_tab):
    game = make_game(OUNDS[:5], ["whomb", "zzzzz"])
    tab = open_tab(build_tree(game), game=game).play("mound", "pound").call(["cycle", 0])
    assert tab.guess == "whomb"
    assert tab.prefer(isHard=True).guess in OUNDS
    assert "The suggestion has changed. If you played WHOMB" in tab.text
    assert tab.prefer(isHard=False).view["row"]["feedback"] == "YBBBB"
    assert (
        tab.call(
            ["correct", 0, {"guess": "found", "feedback": "BGGGG"}],
            ["correct", 0, {"guess": "whomb", "feedback": "BBYYB"}],
        ).guess
        == "mound"
    )


def test_a_practice_game_keeps_its_mode(open_tab):
    game = make_game(OUNDS[:5], ["whomb"])
    tree = build_tree(game, "optimal", openers="pound")
    assert ("pound", "whomb", "mound") in tree.paths()
    kept = json.dumps([{"secret": "mound", "guesses": []}])

    tab = open_tab(tree, "practice", game=game, kept=kept).enter("pound").prefer(isHard=True)
    assert "This game keeps its mode" in tab.text
    tab.enter("whomb").enter("mound").press("copy")
    assert "3/6\n" in tab.text
    assert "POUND → WHOMB → MOUND" in tab.text

    tab = open_tab(tree, "practice", game=game, kept=kept, isHard=True).enter("mound").prefer(isHard=False)
    assert "1/6*" in tab.reload().press("copy").text
    assert "WHOMB" not in tab.text


@pytest.mark.parametrize("call", [["cycle", 0], ["paint", "0"], ["erase"], ["paste", "000000"]])
def test_a_given_first_letter_stays_green(open_tab, shipped, call):
    assert open_tab(shipped("motus-6-z")).call(call).view["row"]["feedback"] == "GBBBBB"


def test_a_solved_game_answers_a_new_word(open_tab, small):
    assert "This game is over" in open_tab(small).colour("GGG").call(*keys("c")).text
