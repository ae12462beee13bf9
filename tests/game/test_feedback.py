from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from treegen import InputError, make_game
from treegen.game.feedback import is_allowed, is_refusal, is_win, parse_feedback, read_turn, read_turns, score

words = st.text("abc", min_size=5, max_size=5)
seeded = settings(derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("guess", "answer", "feedback"),
    [
        ("error", "elder", "GBBBG"),
        ("geese", "those", "BBBGG"),
        ("added", "dread", "YYBYG"),
        ("sease", "essay", "YYYYB"),
        ("xxxix", "xixxx", "GYGYG"),
        ("assess", "sasses", "YYGYYG"),
        ("assess", "arises", "GYBYBG"),
        ("ёлка", "елка", "BGGG"),
    ],
)
def test_repeated_letters(guess, answer, feedback):
    assert score(guess, answer) == feedback


@seeded
@given(words, words)
def test_each_shared_copy_of_a_letter_is_coloured_once(guess, answer):
    feedback = score(guess, answer)
    coloured = Counter(letter for letter, colour in zip(guess, feedback, strict=True) if colour != "B")
    assert coloured == Counter(guess) & Counter(answer)
    assert [colour == "G" for colour in feedback] == [a == b for a, b in zip(guess, answer, strict=True)]
    assert is_win(feedback) == (guess == answer)


@seeded
@given(words, words)
def test_the_answer_is_legal_in_every_mode(guess, answer):
    assert all(is_allowed(answer, guess, score(guess, answer), mode) for mode in ("normal", "hard", "strict"))


@pytest.mark.parametrize(
    ("guess", "feedback", "word", "modes"),
    [
        ("cacti", "GGYYB", "caput", ["normal"]),
        ("cacti", "GGYYB", "catch", ["normal", "hard", "strict"]),
        ("tarse", "BGBBY", "pagle", ["normal", "hard"]),  # The yellow stays where it was.
        ("tarse", "BGBBY", "later", ["normal", "hard"]),  # Greys are played again.
        ("tarse", "BGBBY", "medal", ["normal"]),  # The green has moved.
    ],
)
def test_modes_that_allow_a_word(guess, feedback, word, modes):
    assert [mode for mode in ("normal", "hard", "strict") if is_allowed(word, guess, feedback, mode)] == modes


@pytest.mark.parametrize(
    "typed",
    [
        "GYBBB",
        "vjxxx",
        "gybbb",
        "GYxX.",
        "gy-_.",
        "21000",
        " G Y B B B\r\n",
        "🟩🟨⬛⬜\ufe0f⬛",
        "🟧🟦⬛⬛⬛",
        "🟥🟡🟦🟦🟦",
        "🟥🟨⬛⬛⬛",
        "🟩🟪⬛⬛⬛",
        ":large_green_square::large_yellow_square::black_large_square::white_large_square::black_large_square:",
        ":large_orange_square: :large_blue_square: :black_large_square: ⬛ ⬛",
        ":large_red_square::large_yellow_circle::large_blue_square::large_blue_square::large_blue_square:",
        ":green_square::purple_square::black_large_square::black_large_square::black_large_square:",
    ],
)
def test_every_spelling(typed):
    assert parse_feedback(typed, 5) == "GYBBB"


@pytest.mark.parametrize("typed", ["", "GYBB", "GYBBBB", "GYBB3", "salet", "NNNNN", "GYBB:smile:", "🟩🟨⬛⬛🟫"])
def test_other_text_is_refused(typed):
    with pytest.raises(InputError, match="Give 5 colours"):
        parse_feedback(typed, 5)


@pytest.mark.parametrize(
    ("game", "squares"),
    {"Wordle": "⬛🟨🟩", "high contrast": "⬜🟦🟧", "Nerdle": "⬛🟪🟩", "SUTOM": "🟦🟡🟥", "Tusmo": "⬛🟨🟥"}.items(),
)
def test_every_row_that_a_game_can_share(game, squares):
    for feedback in map("".join, product("BYG", repeat=4)):
        if feedback[0] == "G" or game not in ("SUTOM", "Tusmo"):  # These give the first letter.
            assert parse_feedback(feedback.translate(str.maketrans("BYG", squares)), 4) == feedback


@pytest.mark.parametrize(
    "row", ["🟩🟥🟦", "🟥🟩⬛", "🟩🟨🟥", "🟨🟥🟥", "🟥🟦⬛", "🟥🟨🟦", "🟩🟨🟦", "🟩🟧⬛", "🟩🟨🟪"]
)
def test_a_row_that_no_known_game_writes_is_refused(row):
    with pytest.raises(InputError, match=f"{row} is ambiguous"):
        parse_feedback(row, 3)


def test_a_refusal_is_all_ns():
    assert [is_refusal(text) for text in ("NNNNN", "n n n", "NNBNN", "")] == [True, True, False, False]


WORDS = make_game(["coeur"], language="fr")
SIGNS = replace(WORDS, symbols="*+-/0123456789=")


@pytest.mark.parametrize(
    ("game", "text", "guess"),
    [
        (WORDS, "gybbb", None),
        (WORDS, "G Y B B B", None),
        (WORDS, "vjxxx", None),
        (WORDS, "CŒUR=21000", "coeur"),
        (WORDS, "cœur gy---", "coeur"),
        (WORDS, " coeur = gy... ", "coeur"),
        (WORDS, "coeur\t🟩 🟨 ⬛️ ⬛ ⬛", "coeur"),
        (SIGNS, "21000", None),
        (SIGNS, "10211=21000", "10211"),
        (SIGNS, "10211 21000", "10211"),
        (SIGNS, "1+1=2=21000", "1+1=2"),
        (SIGNS, "1+1=2 21000", "1+1=2"),
        (SIGNS, "1+1=2 = GY---", "1+1=2"),
        (SIGNS, "-1=-1=GY---", "-1=-1"),
        (SIGNS, "+1=1==GYBBB", "+1=1="),
        (SIGNS, "+1=1= GYBBB", "+1=1="),
    ],
)
def test_every_way_to_type_a_turn(game, text, guess):
    assert read_turn(text, game) == (guess, "GYBBB")


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        (WORDS, "", "Give 5 colours"),
        (WORDS, "coeur", "WORD=COLOURS"),
        (WORDS, "coeur=", "Give 5 colours"),
        (WORDS, "=BGGGG", "not a word"),
        (WORDS, "coeurs=BGGGG", "not a word"),
        (WORDS, "c0eur=BGGGG", "not a word"),
        (WORDS, "BGGGG BYBBB", "Give 5 colours"),
        (WORDS, "\x1b[2J=BGGGG", r"'\\x1b\[2J'"),
        (SIGNS, "1+1=2", "WORD=COLOURS"),
        (SIGNS, "12347", "WORD=COLOURS"),
    ],
)
def test_anything_else_is_refused(game, text, message):
    with pytest.raises(InputError, match=message):
        read_turn(text, game)


def test_a_games_turns_may_be_texts_or_pairs():
    assert read_turns(["Salet=gy---", ("CŒUR", "22222")], WORDS) == (("salet", "GYBBB"), ("coeur", "GGGGG"))


@pytest.mark.parametrize(
    ("mode", "turns", "message"),
    [
        ("normal", ["GYBBB"], "names no guess"),
        ("normal", ["coeur=GGGGG", "salet=BBBBB"], "coeur has already won"),
        ("hard", ["cacti=GGYYB", "caput=GGBBY"], "it needs a second c"),
        ("hard", ["cacti=GGYYB", "batch=BGGGG"], "it needs c as letter 1"),
        ("hard", ["cacti=GGYYB", "cacao=GGYBB"], "it needs the letter t"),
        ("strict", ["tarse=BGBBY", "pagle=BGBYY"], "it would have given BGBBG"),
    ],
)
def test_a_turn_that_breaks_the_rules_is_refused_with_the_reason(mode, turns, message):
    with pytest.raises(InputError, match=message):
        read_turns(turns, replace(WORDS, mode=mode))
