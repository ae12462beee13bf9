import unicodedata
from pathlib import Path

import pytest

from treegen import InputError, load_game, make_game
from treegen.common import limits
from treegen.words.commonness import MOST_COMMON


def test_lists_are_sorted_and_every_answer_is_a_guess():
    game = make_game(["Rebut", "cigar", "CIGAR"], ["aahed"])
    assert list(game.answers.items()) == [("cigar", 1), ("rebut", 1)]
    assert (game.guesses, game.length) == (("aahed", "cigar", "rebut"), 5)


@pytest.mark.parametrize(
    ("language", "spellings", "word"),
    [
        (None, ["Käfig", unicodedata.normalize("NFD", "Käfig")], "käfig"),
        ("de", ["Käfig", unicodedata.normalize("NFD", "KÄFIG")], "käfig"),
        ("de", ["Größe", "GRÖSSE"], "grösse"),
        ("fr", ["cœur", "COEUR"], "coeur"),
    ],
)
def test_spellings_of_one_word(language, spellings, word):
    assert make_game(spellings, language=language).answers == {word: 1}


def test_weights_of_words_that_fold_together_add_up():
    assert make_game({"côte": 2, "côté": 3}, language="fr").answers == {"cote": 5}


@pytest.mark.parametrize("make", [make_game, load_game])
@pytest.mark.parametrize(
    ("answers", "cover", "left"),
    [
        ({"cigar": 2, "rebut": 1}, "answers", {"cigar": 2}),
        ({"cigar": 2, "rebut": 1, "sissy": 0}, "answers", {"cigar": 2, "rebut": 0, "sissy": 0}),
        ({"cigar": 2, "rebut": 1}, "guesses", {"cigar": 2, "rebut": 0, "sissy": 0}),
        ({"cigar": 2, "rebut": 1, "sissy": 3}, "guesses", {"cigar": 2, "rebut": 0, "sissy": 3}),
    ],
)
def test_an_excluded_word_joins_the_rare_words_or_else_is_only_a_guess(make, answers, cover, left):
    game = make(answers=answers, guesses=["sissy"], cover=cover, exclude=["REBUT"])
    assert (game.answers, game.guesses) == (left, ("cigar", "rebut", "sissy"))
    assert (game.commonness, game.everyday) == ({"rebut": MOST_COMMON}, {"rebut"})


@pytest.mark.parametrize(
    ("cover", "left"), [("answers", {"cigar": 1}), ("guesses", {"cigar": 1, "rebut": 0, "sissy": 0})]
)
def test_a_game_that_is_made_already_excludes_in_the_same_way(cover, left):
    lists = {"answers": ["cigar", "rebut"], "guesses": ["sissy"], "cover": cover}
    game = make_game(**lists).excluding(["rebut"])
    assert (game.answers, game) == (left, make_game(**lists, exclude=["rebut"]))


def test_an_excluded_word_is_the_commonest_rare_word():
    game = load_game("wordle", exclude=["abase"])
    assert game.likeliest_first(["books", "abase", "cigar"]) == ["cigar", "abase", "books"]
    assert game.answers == load_game("wordle").excluding(["abase"]).answers


@pytest.mark.parametrize("make", [make_game, load_game])
@pytest.mark.parametrize("word", ["sissy", "aahed", "crane"], ids=["rare word", "guess", "unknown word"])
def test_excluding_any_but_a_likely_word_changes_nothing(make, word):
    lists = {"answers": {"cigar": 1, "sissy": 0}, "guesses": ["aahed"]}
    assert make(**lists, exclude=[word]) == make(**lists).excluding([word]) == make(**lists)


@pytest.mark.parametrize(
    ("mode", "guesses"),
    [("normal", ("bagel", "pagle", "sissy")), ("hard", ("bagel", "pagle")), ("strict", ("bagel",))],
)
def test_what_is_left_after_a_guess(mode, guesses):
    left = make_game({"bagel": 3, "sissy": 1}, ["pagle"], mode=mode).after("tarse", "BGBBY")
    assert (left.answers, left.guesses) == ({"bagel": 3}, guesses)


@pytest.mark.parametrize(
    ("answers", "options", "message"),
    [
        ([], {}, "no answer"),
        ({"cigar": 0}, {}, "no answer"),
        (["cigar"], {"exclude": ["cigar"]}, "`exclude` leaves no likely word"),
        ({"cigar": -1}, {}, "whole number"),
        ({"cigar": 0.5}, {}, "whole number"),
        ({"cigar": limits.MAX_WEIGHT + 1}, {}, "Scale the weights"),
        (["cigar", "apples"], {}, "differ in length"),
        (["can't"], {}, "not a word"),
        (["a"], {}, "2 to 15 letters"),
        (["a" * 16], {}, "2 to 15 letters"),
        (5, {}, "Pass a list of words"),
        (Path("words.txt"), {}, "use load_game"),
        ([10007], {"symbols": "0123456789"}, "as a str"),
        ([("cigar", 3)], {}, "as a str"),
        (["cigar\nrebut"], {}, "without a line break"),
        (["cigar"], {"exclude": [None]}, "None in exclude"),
        ({"cigar": "3"}, {}, "whole number"),
        ({"cigar": float("nan")}, {}, "whole number"),
        (["cigar"], {"language": 7}, "Pass a code"),
        (["cigar"], {"mode": "easy"}, "unknown mode"),
        (["cigar"], {"cover": "all"}, "cannot cover"),
        (["cigar"], {"language": "xx"}, "unknown language"),
    ],
)
def test_bad_games(answers, options, message):
    with pytest.raises(InputError, match=message):
        make_game(answers, **options)


@pytest.mark.parametrize("limit", ["MAX_ANSWERS", "MAX_GUESSES", "MAX_LETTERS"])
def test_limits_of_size(limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 2)
    assert len(make_game(["ab", "ba"]).answers) == 2
    with pytest.raises(InputError, match="over the limit of 2"):
        make_game(["ab", "ba", "ac"])


def test_one_text_is_one_word_and_none_is_no_words():
    game = make_game(iter(["bumpy", "jumpy"]), "dumpy", exclude="bumpy")
    assert (game.answers, game.guesses) == ({"jumpy": 1}, ("bumpy", "dumpy", "jumpy"))
    assert make_game("bumpy", None, exclude=None) == make_game({"bumpy": 1.0})


@pytest.mark.parametrize(
    "turn", [("SALET", "GGGBB"), ("salet", "gggbb"), (" Sâlet", "22200"), ("salet", "🟩🟩🟩⬛⬜"), ("salet", "GGG..")]
)
def test_a_turn_may_be_spelled_as_on_the_command_line(turn):
    assert make_game(["salad", "salty", "crane"], language="en").after(*turn).answers == {"salad": 1}


@pytest.mark.parametrize(
    "turn", [("sale", "GGGB"), ("sal3t", "GGGBB"), ("salet", "GGGB"), ("salet", "GGGBQ"), ("salet", 0), (None, "GGGBB")]
)
def test_any_other_turn_is_refused(turn):
    with pytest.raises(InputError):
        make_game(["salad"]).after(*turn)


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_turns_that_nothing_fits_leave_no_answers(mode):
    assert make_game(["salad"], mode=mode).after("crane", "GGGGB").after("salet", "BBBBB").answers == {}
