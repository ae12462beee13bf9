import random
from dataclasses import replace

import pytest

from treegen import InputError, build_tree, load_game, load_tree, make_game
from treegen.game.feedback import MODES, is_allowed, score
from treegen.game.position import Position
from treegen.play.session import Session
from treegen.play.slips import NoWordFits, Tile, likeliest_slips
from treegen.search.advice import advise

UMPY = ["bumpy", "dumpy", "jumpy"]


def session_of(answers, guesses=(), **options):
    return Session(build_tree(make_game(answers, guesses, **options)))


@pytest.fixture(scope="module")
def small_game():
    game = load_game("wordle-original")
    return replace(game, answers=dict.fromkeys(list(game.answers)[::8], 1), name=None)


@pytest.mark.slow
def test_following_the_suggestions_plays_the_trees_own_paths(small_game):
    tree = build_tree(small_game)
    session = Session(tree)
    for path in tree.paths():
        session.start(limit=6)
        while not session.won:
            session.record(score(session.suggestion, path[-1]))
        assert tuple(guess for guess, _ in session.turns) == path


@pytest.mark.parametrize("mode", MODES)
def test_an_own_word_is_planned_from_in_the_trees_mode_with_its_guess_list(small_game, mode):
    game = replace(small_game, mode=mode)
    tree = build_tree(game)
    for answer in random.Random(1).sample(list(game.answers), 5):
        session, feedback = Session(tree), score("jumpy", answer)
        session.record(feedback, "jumpy")
        assert session.suggestion == advise(Position(game).after("jumpy", feedback)).guess
        while not session.won:
            assert all(is_allowed(session.suggestion, *turn, mode) for turn in session.turns)
            session.record(score(session.suggestion, answer))
        assert session.turns[-1] == (answer, "GGGGG")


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
    assert (session.suggestion, session.remaining, session.turns) == ("dumpy", ["dumpy", "jumpy"], ())
    session.record("BGGGG")
    assert session.suggestion == "jumpy"
    with pytest.raises(NoWordFits):
        session.refuse()


def test_a_word_refused_early_is_skipped_when_the_tree_reaches_it():
    session = session_of(UMPY)
    session.refuse("dumpy")
    session.record("BGGGG")
    assert session.suggestion == "jumpy"


def test_undo_takes_back_turns_and_refusals_and_returns_to_the_tree():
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
    assert (session.turns, session.remaining) == ((), UMPY)


def test_slips_are_found_in_earlier_turns_and_the_heaviest_comes_first():
    turns = [("bumpy", "BGGGB"), ("crane", "BBBBB")]
    game = make_game({"dumpy": 1, "bumps": 5, "crane": 9})
    slips = likeliest_slips(Position(game, tuple(turns)), game.answers, most_tiles=2)
    assert slips == [((Tile(0, 0, "G"),), ["bumps"]), ((Tile(0, 4, "G"),), ["dumpy"])]


def test_an_all_green_turn_wins_even_outside_the_list_and_ends_the_game():
    session = session_of(UMPY)
    session.record("GGGGG", "guano")
    assert (session.won, session.remaining) == (True, ["guano"])
    with pytest.raises(InputError, match="already won"):
        session.record("BBBBB")


def test_the_likeliest_answers_are_listed_first():
    assert session_of({"bumpy": 0, "dumpy": 1, "jumpy": 7}).remaining == ["jumpy", "dumpy", "bumpy"]


def test_a_word_that_breaks_the_mode_changes_nothing():
    session = session_of(["catch"], mode="hard")
    session.record("GGYYB", "cacti")
    with pytest.raises(InputError, match="it needs a second c"):
        session.record("GGBBY", "caput")
    assert len(session.turns) == 1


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
    assert session.turns[0][0] == word


def test_a_correction_never_claims_a_win():
    session = session_of(["salet", "salty", "crane"])
    with pytest.raises(NoWordFits) as refusal:
        session.enter("salet=GGGGB")
    assert "salet=GGGBY (letter 4 grey, letter 5 yellow) would leave salty" in str(refusal.value)
    turns = [("salet", "GGGGB"), ("crane", "BBYBY")]
    assert likeliest_slips(Position(session.game, tuple(turns)), session.answers, most_tiles=2) == []


@pytest.mark.parametrize(
    ("options", "guess"), [({}, "jibed"), ({"avoid": ["jibed"]}, "bumpy"), ({"prefer_familiar": True}, "bumpy")]
)
def test_the_search_keeps_to_the_trees_rules_on_words(tmp_path, options, guess):
    (tmp_path / "guesses.txt").write_text("jibed\n")
    session = Session(build_tree(make_game(UMPY, ["jibed"]), "beam", **options), tmp_path / "guesses.txt")
    session.enter("stack=BBBBB")
    assert session.suggestion == guess


def test_a_word_of_the_dictionary_is_found_although_the_tree_lacks_it():
    session = Session(load_tree("wordle-original"))
    while not session.won:
        session.record(score(session.suggestion, "guano"))
    assert len(session.turns) <= 6
    while session.turns:
        session.undo()
    assert "guano" not in session.answers


def test_a_refused_word_stays_out_of_the_whole_dictionary():
    session = Session(load_tree("wordle-original"))
    session.enter("salet=GGGBY")
    session.refuse("salty")
    assert session.remaining == ["salto", "salts"]


def test_on_the_tree_the_odds_are_those_of_following_it():
    weights = {first + "ill": weight for weight, first in enumerate("bdfghkmp", 1)}
    tree = build_tree(make_game(weights), "first")
    assert tree.paths()[-1] == tuple(weights)
    session = Session(tree)
    assert (session.advice.chance, session.advice.lost) == (pytest.approx((15 + 8) / 36), 2)
    for _ in range(5):
        session.record("BGGG")
    assert (session.suggestion, session.advice.chance) == ("pill", pytest.approx(8 / 21))


def test_a_last_guess_on_the_tree_can_win():
    session = Session(build_tree(make_game(UMPY, ["jibed"])))
    assert session.suggestion == "jibed"
    session.start(limit=1)
    assert (session.suggestion, session.advice.chance) == ("bumpy", pytest.approx(1 / 3))


def test_the_limit_is_the_trees_own():
    assert [Session(build_tree(make_game(UMPY), max_guesses=limit)).limit for limit in (None, 8)] == [6, 8]
