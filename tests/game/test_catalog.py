from dataclasses import replace

import pytest

from treegen import InputError, build_tree, load_game, load_tree, make_game
from treegen.game.catalog import is_game_name, unfinished_motus
from treegen.tree.guesses import find_guesses, game_of


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("cigar\nrebut\n")
    return path


@pytest.mark.parametrize(
    ("name", "rare", "guesses", "mode"),
    [
        ("wordle-original", 0, 12_972, "normal"),
        ("Wordle-Original-Hard", 0, 12_972, "hard"),
        ("wordle", 12_540, 14_855, "normal"),
        ("wordle-hard", 12_540, 14_855, "hard"),
    ],
)
def test_the_wordles(name, rare, guesses, mode):
    game = load_game(name)
    assert (sum(game.answers.values()), len(game.answers), len(game.guesses)) == (2315, 2315 + rare, guesses)
    assert (game.name, game.mode) == (name.lower(), mode)


def test_motus_gives_the_first_letter():
    game = load_game("motus-7-c")
    assert {(word[0], len(word)) for word in game.guesses} == {("c", 7)}
    assert (game.first_letter, game.language) == ("c", "fr")


@pytest.mark.parametrize(
    ("name", "lengths"), [("Sutom", [6, 7, 8, 9, 10]), ("tusmo-7", [7]), ("motus-7-c", None), ("motus-4", None)]
)
def test_a_motus_name_may_leave_things_open(name, lengths):
    assert is_game_name(name)
    assert unfinished_motus(name) == lengths


def test_sutom_is_motus():
    assert load_game("sutom-6-z") == load_game("motus-6-z")


def test_the_column_of_weights_may_be_chosen(words):
    words.write_text("word,a,b\ncigar,1,2\nrebut,3,4\n")
    chosen = [list(load_game(answers=words, weights=column).answers.values()) for column in ("a", 3, "none")]
    assert chosen == [[1, 3], [2, 4], [1, 1]]


def test_a_language_and_a_length_name_a_game():
    assert load_game(language="FR", length=4) == load_game("fr-4")


def test_a_changed_game_loses_its_name(words):
    assert load_game("wordle-original", mode="normal").name == "wordle-original"
    assert load_game("wordle-original", mode="hard").name is None
    game = load_game("wordle-original", exclude=words)
    assert (game.name, len(game.answers), len(game.guesses)) == (None, 2313, 12_972)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        (None, {}, "name a game"),
        (None, {"language": "fr"}, "name a game"),
        ("wordel", {}, "unknown game 'wordel'"),
        ("fr-12", {}, "Choose from fr-4 to fr-11. .* --dictionary FILE --language fr --length 12"),
        ("sv-40", {}, r"Swedish has no game of 40 letters. Choose from sv-4 to sv-11\.$"),
        ("ko-5", {}, "Korean has no game of 5 letters. To make one, run: treegen build --dictionary"),
        ("xx-5", {}, "unknown game 'xx-5'.*treegen list"),
        ("Swedish-5", {}, "The code of Swedish is sv"),
        ("dk-5", {}, "The code of Danish is da"),
        (None, {"language": "de_DE", "length": 5}, "unknown language 'de_de'. The code of German is de"),
        (None, {"dictionary": "de_DE.dic", "length": 5}, "such as `language='de'` and `length=5`"),
        (None, {"dictionary": "de_DE.dic", "language": "de"}, "such as `language='de'` and `length=5`"),
        (None, {"dictionary": "de_DE.dic", "language": "de", "length": 1}, "`length` from 2 to 15"),
        ("SUTOM", {}, "motus-LENGTH-LETTER"),
        ("motus", {}, "motus-LENGTH-LETTER"),
        ("motus-8", {}, "such as motus-8-c"),
        (5, {}, "Pass a game's name"),
        ("wordle", {"exclude": {b"cigar"}}, "a word in exclude"),
        ("wordle", {"guesses": 0}, "or a list of words"),
        ("wordle", {"length": "5"}, "whole number"),
        ("wordle", {"weights": "count"}, "`answers=FILE`"),
        ("wordle", {"mode": ["hard"]}, "unknown mode"),
        ("motus-5-a", {}, "unknown game"),
        ("fr-5", {"length": 6}, "its own length"),
        ("fr-5", {"language": "es"}, "this game is in French"),
    ],
)
def test_bad_names(name, options, message):
    with pytest.raises(InputError, match=message):
        load_game(name, **options)


def test_a_first_letter_that_no_answer_has(tmp_path):
    (tmp_path / "words.txt").write_text("cabane\nballon\n")
    with pytest.raises(InputError, match="Choose from b c"):
        load_game("motus-6-z", answers=tmp_path / "words.txt")


@pytest.mark.parametrize("name", [None, "wordle-original", "fr-5"])
def test_a_bundled_guess_list_is_found_by_its_hash(name, words):
    game = load_game(name, answers=words)
    tree = replace(build_tree(game), guess_list=())  # As if from a file.
    assert game_of(tree) == replace(game, commonness={}, everyday=frozenset())


def test_any_other_guess_list_must_be_given(tmp_path):
    game = make_game(["cigar", "rebut"], ["aahed"])
    tree = replace(build_tree(game), guess_list=())
    (tmp_path / "guesses.txt").write_text("AAHED\n")
    assert find_guesses(tree) is None
    assert find_guesses(tree, tmp_path / "guesses.txt") == game.guesses


def test_without_its_guess_list_a_tree_plays_its_own_words(version_1):
    tree = load_tree(version_1)
    assert set(game_of(tree).guesses) == {"cloque", *tree.answers()}
