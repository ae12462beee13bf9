"""The commoner of the rare words is found sooner and lost last, and an offensive one comes after all the others."""

import random
import re
from dataclasses import replace
from itertools import product

import pytest

from tests.search import naive
from tests.search.test_soundness import BATCHES, GAMES, cases
from treegen import NoTreeError, advise, build_tree, make_game, rank_openers
from treegen.building.options import Options
from treegen.errors import NegativeResult
from treegen.game.position import Position
from treegen.play.session import Session
from treegen.search.advice import advise as advise_at
from treegen.tree.recipe import Recipe
from treegen.tree.verify import check_rules
from treegen.words.commonness import odds_of
from treegen.words.offensive import offensive_words

FAMILY = ["bills", "dills", "fills", "hills", "mills", "pills"]


def with_commonness(case):
    dice = random.Random(case.seed)
    return replace(case.game, commonness={word: dice.choice([1, 8, 20, 21, 50]) for word in case.game.guesses})


def standing(tree, game, limit):
    rare = [(len(path), odds_of(game.commonness[path[-1]])) for path in tree.paths() if not game.answers[path[-1]]]
    losses = sum(odds for guesses, odds in rare if guesses > limit)
    return losses, tree.figures.total, tree.figures.worst, sum(guesses * odds for guesses, odds in rare)


def best(case, game, **options):
    odds = {word: odds_of(commonness) for word, commonness in game.commonness.items()}
    rules = game.mode, case.limit, case.openers
    return naive.brute_force(game.answers, game.guesses, *rules, avoided=case.avoided, odds=odds, **options)


@pytest.mark.parametrize("batch", BATCHES)
def test_optimal_equals_brute_force_with_rare_words_counted_by_their_odds(batch):
    for case in cases(batch, GAMES // 2):
        if 0 in case.game.answers.values():
            game = with_commonness(case)
            tree = case._replace(game=game).built("optimal", jobs=1)
            assert (tree and standing(tree, game, case.limit)) == best(case, game), case.seed


def test_the_heaviest_weights_leave_room_for_the_odds():
    words = ["".join(letters) for letters in random.Random(1).sample([*product("abcdefghij", repeat=4)], 400)]
    game = make_game(dict.fromkeys(words[:200], 1_000_000), words, cover="guesses")
    totals = {
        build_tree(replace(game, commonness=commonness), "optimal", openers=words[:2]).figures.total
        for commonness in ({}, dict.fromkeys(words, 89))
    }
    assert len(totals) == 1


@pytest.mark.parametrize("common", FAMILY)
@pytest.mark.parametrize(("strategy", "options"), [("entropy", {}), ("beam", {"lose_rare": True, "max_guesses": 2})])
def test_the_commonest_word_is_found_first_and_lost_last(common, strategy, options):
    game = make_game(["crane"], FAMILY, cover="guesses")
    tree = build_tree(
        replace(game, commonness=dict.fromkeys(FAMILY, 5) | {common: 30}), strategy, openers="crane", **options
    )
    assert ("crane", common) in tree.paths()
    advice = advise(tree, "crown=BBBBB")
    assert advice.guess == advice.remaining[0] == common


def test_a_ranking_among_rare_words_counts_each_once():
    game = make_game(["crane"], FAMILY, cover="guesses")
    first, second = (
        rank_openers(each, turns="crane=BBBBB", max_guesses=7)
        for each in (game, replace(game, commonness={"pills": 40}))
    )
    assert first == second


@pytest.mark.parametrize(("commonness", "guess"), [(1, "bills"), (40, "dhmzz")])
def test_only_a_word_that_people_know_is_worth_a_likely_words_guess(commonness, guess):
    game = make_game(["bills"], ["dills", "hills", "mills", "dhmzz", "crane"], cover="guesses")
    tree = build_tree(replace(game, commonness=dict.fromkeys(game.guesses, commonness)), max_guesses=6)
    assert advise(tree, "crown=BBBBB", max_guesses=3, guesses=game.guesses).guess == guess


def wins_in_time(session, secret):
    played = len(session.turns)
    while not session.won and session.position.guesses_left:
        session.record(naive.colours(session.suggestion, secret))
    won = session.won
    for _ in session.turns[played:]:
        session.undo()
    return won


def test_a_win_that_is_called_certain_is_won():
    certain = 0
    for case in cases(0, GAMES // 2, (3, 4), most_answers=16):
        game = with_commonness(case)
        likely = [word for word, weight in game.answers.items() if weight]
        tree = build_tree(game)
        session = Session(tree, options=Options(exclude=likely[1::2], max_guesses=case.limit))
        for secret in random.Random(case.seed).sample(sorted(game.answers), 1):
            session.record(naive.colours(game.guesses[0], secret), game.guesses[0])
        if not session.won and session.advice.chance == 1:
            certain += 1
            assert all(wins_in_time(session, secret) for secret in session.likely or session.remaining), case.seed
    assert certain > 50


def test_the_odds_after_excluding_an_answer_are_those_of_the_moves_that_follow():
    session = Session("wordle", options=Options(mode="hard", exclude=["mania"]))
    for turn in ["psoas=BBBYB", "cameo=BGYBB", "karma=BGBYG"]:
        session.enter(turn)
    assert session.advice.chance == 1
    assert all(wins_in_time(session, secret) for secret in [*session.likely, "mania", "manta"])


@pytest.fixture(scope="module")
def slur():
    return offensive_words(make_game(["crane"]), ())[0]


@pytest.mark.parametrize("strategy", ["entropy", "first", "beam", "optimal"])
def test_a_tree_that_must_solve_an_offensive_word_plays_it_last(strategy, slur):
    twins = [slur[:-1] + letter for letter in "qz"]
    game = make_game(["zzzzz"], [slur, *twins], language="en", cover="guesses")
    tree = build_tree(replace(game, commonness={slur: 50}), strategy, avoid="offensive", openers="zzzzz")
    assert [node.remaining for node in tree.nodes if node.guess == slur] == [1]
    check_rules(tree, game.guesses)


def test_it_plays_one_sooner_where_a_word_would_be_lost_otherwise():
    game = make_game(["zzzzz"], offensive_words(make_game(["crane"]), ())[:2], language="en", cover="guesses")
    assert build_tree(game, "optimal", avoid="offensive", max_guesses=3, openers="zzzzz").figures.worst == 3
    with pytest.raises(NoTreeError):
        build_tree(game, "optimal", avoid="offensive", max_guesses=2, openers="zzzzz")


@pytest.mark.parametrize("name", ["wordle", "wordle-optimal", "en-5"])
@pytest.mark.parametrize(
    "turns", ["trace=BBYBB solid=BBBYB pizza=BGBBG", "crate=BBYBB sonly=BBYBB pagan=BYGBY", "stare=BBYBB panic=BYYYB"]
)
@pytest.mark.slow
def test_advice_names_no_offensive_word_while_a_harmless_one_fits(name, turns):
    advice, listed = advise(name, turns), set(offensive_words(make_game(["crane"]), ()))
    assert set(advice.remaining) <= listed or not listed & {advice.guess, *advice.remaining}


def test_advice_leaves_a_tree_that_would_play_one_and_names_one_where_nothing_else_fits(slur):
    twin = slur[:-1] + "z"
    tree = build_tree(make_game(["zzzzz"], [slur, twin], language="en", cover="guesses"), "first", openers="zzzzz")
    first = [("zzzzz", naive.colours("zzzzz", slur))]
    other = make_game(["zzzzz"], [slur, slur[:-1] + "y"], language="en", cover="guesses")
    assert tree.root.step(first[0][1]).guess == advise(tree, first).guess == slur
    tree = build_tree(other, "first", openers="zzzzz")
    assert tree.root.step(first[0][1]).guess == slur
    assert advise(tree, first).remaining == [advise(tree, first).guess] == [slur[:-1] + "y"]


def test_neither_a_ranking_nor_a_correction_names_an_offensive_word_beside_a_harmless_one():
    turns, listed = "crate=BBYBB sonly=BBYBB pagan=BYGBY", offensive_words(make_game(["crane"]), ())
    ranking = rank_openers("wordle", turns=turns, top=3)
    assert len(ranking) == 3
    assert not {row.opener for row in ranking} & set(listed)
    with pytest.raises(NegativeResult, match="would leave") as error:
        advise("wordle-optimal", turns.replace("BYGBY", "BYGYY"))
    assert not set(re.findall("[a-z]+", str(error.value))) & set(listed)


def test_a_past_answer_does_not_become_offensive_by_being_excluded():
    assert advise("wordle", "outer=BGBGG", exclude=["queer"]).remaining.count("queer") == 1


def test_among_rare_words_a_known_one_is_played_where_it_does_nearly_as_well():
    game = make_game(["crown"], ["aabbd", "aabbe", "aabbf", "aadef"], cover="guesses")
    game = replace(game, commonness={"aabbd": 24, "aabbe": 23, "aabbf": 23, "aadef": 23})
    position = Position(game).after("crown", "BBBBB")
    assert advise_at(position, Recipe("best")).guess == "aadef"
    assert advise_at(position, Recipe("best", prefer_familiar=True)).guess == "aabbd"
