import random
from dataclasses import replace

import pytest

from treegen import InputError, build_tree, load_game, make_game
from treegen.feedback import MODES, is_allowed, score
from treegen.play.session import Session
from treegen.play.slips import NoWordFits, Tile, likeliest_slips

UMPY = ["bumpy", "dumpy", "jumpy"]


def session_of(answers, guesses=(), **options):
    return Session(build_tree(make_game(answers, guesses, **options)))


@pytest.fixture(scope="module")
def small_game():
    game = load_game("wordle-original")
    return replace(game, answers=dict.fromkeys(list(game.answers)[::8], 1), name=None)


def test_following_the_suggestions_plays_the_trees_own_paths(small_game):
    tree = build_tree(small_game)
    for path in tree.paths():
        session = Session(tree)
        while not session.won:
            session.record(score(session.suggestion, path[-1]))
        assert tuple(guess for guess, _ in session.rows) == path


@pytest.mark.parametrize("mode", MODES)
def test_an_own_word_is_planned_from_in_the_trees_mode_with_its_guess_list(small_game, mode):
    game = replace(small_game, mode=mode)
    tree = build_tree(game)
    for answer in random.Random(1).sample(list(game.answers), 5):
        session, feedback = Session(tree), score("jumpy", answer)
        session.record(feedback, "jumpy")
        assert session.suggestion == build_tree(game.after("jumpy", feedback)).figures.opener
        while not session.won:
            assert all(is_allowed(session.suggestion, *row, mode) for row in session.rows)
            session.record(score(session.suggestion, answer))
        assert session.rows[-1] == (answer, "GGGGG")


def test_an_unknown_guess_list_gives_way_to_the_trees_own_words(tmp_path):
    tree = build_tree(make_game([*UMPY, "crane"], ["jibed"]), openers=["crane"])
    (tmp_path / "guesses.txt").write_text("JIBED\r\n")
    bare = build_tree(make_game([*UMPY, "crane"], ["vozhd"]), openers=["bumpy", "dumpy"])
    for session, expected in [(Session(tree, tmp_path / "guesses.txt"), "jibed"), (Session(bare), "bumpy")]:
        session.record("BBBBB", "these")
        assert session.suggestion == expected


def test_a_refused_word_is_neither_offered_again_nor_an_answer():
    session = session_of(UMPY)
    session.refuse()
    assert (session.suggestion, session.remaining, session.rows) == ("dumpy", ["dumpy", "jumpy"], ())
    session.record("BGGGG")
    assert session.suggestion == "jumpy"
    with pytest.raises(NoWordFits):
        session.refuse()


def test_a_word_refused_early_is_skipped_when_the_tree_reaches_it():
    session = session_of(UMPY)
    session.refuse("dumpy")
    session.record("BGGGG")
    assert session.suggestion == "jumpy"


def test_undo_takes_back_rows_and_refusals_and_returns_to_the_tree():
    session = session_of(UMPY)
    session.refuse()
    session.record("GGGGG")
    session.undo()
    assert (session.won, session.suggestion, session.node) == (False, "dumpy", None)
    session.undo()
    assert (session.suggestion, session.node, session.remaining) == ("bumpy", 0, UMPY)
    with pytest.raises(InputError, match="nothing to undo"):
        session.undo()


def test_feedback_that_no_word_fits_changes_nothing_and_names_the_slip():
    session = session_of(UMPY)
    with pytest.raises(NoWordFits, match=r"(?s)bumpy=BGGGG \(letter 1 grey\) would leave dumpy, jumpy.*outside"):
        session.record("YGGGG")
    assert (session.rows, session.remaining) == ((), UMPY)


def test_slips_are_found_in_earlier_rows_and_the_heaviest_comes_first():
    rows = [("bumpy", "BGGGB"), ("crane", "BBBBB")]
    slips = likeliest_slips({"dumpy": 1, "bumps": 5, "crane": 9}, rows)
    assert slips == [((Tile(0, 0, "G"),), ["bumps"]), ((Tile(0, 4, "G"),), ["dumpy"])]


def test_an_all_green_row_wins_even_outside_the_list_and_ends_the_game():
    session = session_of(UMPY)
    session.record("GGGGG", "guano")
    assert (session.won, session.remaining) == (True, ["guano"])
    with pytest.raises(InputError, match="already won"):
        session.record("BBBBB")


def test_the_likeliest_answers_are_listed_first():
    assert session_of({"bumpy": 0, "dumpy": 1, "jumpy": 7}).remaining == ["jumpy", "dumpy", "bumpy"]


@pytest.mark.parametrize(
    ("mode", "answer", "first", "second", "reason"),
    [
        ("hard", "catch", "cacti", "caput", "it needs a second c"),
        ("hard", "catch", "cacti", "batch", "it needs c as letter 1"),
        ("hard", "catch", "cacti", "cacao", "it needs the letter t"),
        ("strict", "camel", "tarse", "pagle", "it would have given BGBBG"),
    ],
)
def test_a_word_that_breaks_the_mode_is_refused_with_the_reason(mode, answer, first, second, reason):
    session = session_of([answer], mode=mode)
    session.record(score(first, answer), first)
    with pytest.raises(InputError, match=reason):
        session.record(score(second, answer), second)
    assert len(session.rows) == 1


def test_hard_mode_lets_a_yellow_move_to_any_place():
    session = session_of(["camel"], mode="hard")
    session.record("BGBBY", "tarse")
    session.record(score("pagle", "camel"), "pagle")
    assert session.suggestion == "camel"


def test_every_word_starts_with_the_given_letter():
    session = Session(build_tree(replace(make_game(["cheval", "chemin"]), first_letter="c")))
    with pytest.raises(InputError, match="starts with c"):
        session.record("BBBBBB", "bureau")


@pytest.mark.parametrize(
    ("language", "typed", "word"), [("fr", "CŒUR", "coeur"), ("de", "Größe", "grösse"), ("de", "Ka\u0308fig", "käfig")]
)
def test_typed_words_are_folded_as_the_trees_are(language, typed, word):
    session = session_of([word], language=language)
    session.record("G" * len(word), typed)
    assert session.rows[0][0] == word


@pytest.mark.parametrize("line", ["bgggg", "B G G G G", "bumpy=02222", " BUMPY = -gggg ", "bumpy ⬛️ 🟩 🟩 🟩 🟩"])
def test_a_turn_may_be_typed_in_many_ways(line):
    session = session_of(UMPY)
    session.enter(line)
    assert session.rows == (("bumpy", "BGGGG"),)


@pytest.mark.parametrize("line", ["crane", "BGGG", "=BGGGG", "cranes=BGGGG", "cr4ne=BGGGG", "crane=", "\x1b[2J=BGGGG"])
def test_an_unreadable_turn_is_refused_and_echoed_as_text(line):
    with pytest.raises(InputError) as refusal:
        session_of(UMPY).enter(line)
    assert "\x1b" not in str(refusal.value)
