from math import log2

import pytest

from treegen import InputError, build_tree, load_game, make_game
from treegen.play.review import review_turns
from treegen.play.session import Session
from treegen.play.slips import NoWordFits

UMPY = ["bumpy", "dumpy", "jumpy"]


def review(answers, *guesses):
    return review_turns(Session(build_tree(make_game(answers, ["jibed"]))), guesses).turns


def test_a_poor_guess_that_wins_is_luck_and_not_skill():
    first, second = review(UMPY, "bumpy", "jumpy")
    assert (first.words_before, first.words_left, first.suggestion) == (3, 2, "jibed")
    assert (first.bits_expected, first.bits_gained) == pytest.approx((log2(3) - 2 / 3, log2(3 / 2)))
    assert (first.after_guess, first.after_suggestion, first.luck) == pytest.approx((1, 1, -0.5))
    assert (second.after_guess, second.skill, second.luck) == pytest.approx((0.5, 0, 0.5))


def test_a_guess_that_tells_nothing_costs_a_whole_turn():
    first, _ = review(UMPY, "these", "jumpy")
    assert (first.bits_expected, first.bits_gained, first.skill, first.luck) == pytest.approx((0, 0, -1, 0))


def test_expectations_follow_the_weights():
    [turn] = review({"bumpy": 3, "dumpy": 1}, "dumpy")
    assert (turn.after_guess, turn.after_suggestion, turn.bits_gained) == pytest.approx((0.75, 0.25, 2))


def test_a_rare_answer_has_finite_figures():
    first, second = review({"bumpy": 1, "dumpy": 0, "jumpy": 0}, "bumpy", "jumpy")
    assert (first.bits_expected, first.bits_gained) == pytest.approx((0, log2(3 / 2)))
    assert (second.bits_expected, second.after_guess) == pytest.approx((1, 0.5))


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_the_trees_average_less_skill_and_luck_is_the_games_length(mode):
    tree = build_tree(make_game(list(load_game("wordle-original").answers)[::8], mode=mode))
    path = max(tree.paths(), key=len)
    assert {turn.skill for turn in review_turns(Session(tree), path).turns} == {0}
    for guesses in (path, ["jumpy", path[-1]]):
        saved = sum(turn.skill + turn.luck for turn in review_turns(Session(tree), guesses).turns)
        assert tree.figures.average - saved == pytest.approx(len(guesses), abs=1e-4)


def test_the_answer_must_be_in_the_list_and_come_last():
    with pytest.raises(NoWordFits, match="guano is outside"):
        review(UMPY, "bumpy", "guano")
    with pytest.raises(InputError, match="once, last"):
        review(UMPY, "bumpy", "jumpy", "bumpy")


@pytest.mark.parametrize("options", [{"strategy": "best", "max_guesses": 2}, {"openers": "jibed"}])
def test_playing_the_only_likely_word_is_no_skill(options):
    tree = build_tree(make_game({"bumpy": 1, "dumpy": 0, "jumpy": 0}, ["jibed"]), **options)
    [turn] = review_turns(Session(tree), ["bumpy"]).turns
    assert (turn.suggestion, turn.skill, turn.luck) == ("jibed", 0, 1)


def test_feedback_may_be_given_for_any_guess():
    assert (
        review(UMPY, "BUMPY=⬛🟩🟩🟩🟩", "jumpy")
        == review(UMPY, "bumpy", "jumpy=22222")
        == review(UMPY, "bumpy", "jumpy")
    )


def test_a_game_without_its_answer_is_reviewed_from_its_colours():
    assert review(UMPY, "bumpy=BGGGG") == review(UMPY, "bumpy", "jumpy")[:1]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (["bumpy=BGGYG", "jumpy"], r"contradict the answer jumpy, which gives bumpy=BGGGG \(letter 4 green\)"),
        (["bumpy", "jumpy=BGGGG"], "Give the answer last"),
        (["⬛🟩🟩🟩🟩", "🟩🟩🟩🟩🟩"], "Give the words"),
        (["Wordle 1", "234 2/6\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"], "Give the words"),
        (["bgggg", "jumpy"], "Give the words"),
    ],
)
def test_colours_that_cannot_be_used_are_named(typed, message):
    with pytest.raises(InputError, match=message):
        review(UMPY, *typed)


def test_a_guess_that_is_quicker_by_risking_the_game_is_named_and_is_no_skill():
    session = Session(build_tree(make_game({"bumpy": 8, "dumpy": 1, "jumpy": 1}, ["jibed"]), max_guesses=2))
    review = review_turns(session, ["bumpy"])
    assert review.risks == ["cut the chance of a win to 90%, from 100% with jibed"]
    assert (review.turns[0].skill, review.turns[0].luck) == pytest.approx((0, 1))
