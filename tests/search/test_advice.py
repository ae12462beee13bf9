"""Advice keeps to a counted amount of work in any position, and repeats."""

import pytest

from treegen import load_tree, make_game
from treegen.game.position import Position
from treegen.play.session import Session
from treegen.search import plan
from treegen.search.advice import advise
from treegen.search.effort import ADVICE_STEPS
from treegen.search.solver import Solver
from treegen.tree.recipe import Recipe


@pytest.fixture
def steps(monkeypatch):
    """The steps that each thread's state had left, by the solver's allowance."""
    states, state = {}, Solver.state

    def spy(solver):
        states[solver] = state(solver)
        return states[solver]

    monkeypatch.setattr(Solver, "state", spy)
    return lambda: sum(solver.effort.steps - int(each.stack.steps[0]) for solver, each in states.items())


@pytest.mark.parametrize(
    ("name", "turn"),
    [("wordle", "NNNNN"), ("wordle", "qajaq=BBBBB"), ("wordle-hard", "qajaq=BBBBB"), ("ru-5", "NNNNN")],
)
def test_a_poor_or_refused_opener_gets_good_advice_within_the_steps(name, turn, steps):
    session = Session(load_tree(name))
    session.enter(turn)
    advice = session.advice
    assert 0 < steps() < 1.05 * ADVICE_STEPS
    assert advice.guess in session.position.guesses
    assert (advice.chance, advice.lost) == (1, None)
    assert advice.expected < 3.45


def test_where_the_lighter_words_take_all_the_steps_the_heavier_are_still_made_sure_of():
    session = Session("wordle-hard")
    session.enter("stare=BBBYY")
    assert session.advice.chance == 1


def test_a_search_that_gives_up_does_so_at_the_same_point_in_every_run(monkeypatch):
    position = Position(Session(load_tree("wordle")).game).after("crane", "BBBBY")
    counted = []
    for allowed in (ADVICE_STEPS, 500_000, 1):
        monkeypatch.setattr(plan, "ADVICE_STEPS", 10 * allowed)
        first, again = advise(position), advise(position)
        assert first == again
        counted.append(first.lost is not None)
    assert counted == [True, False, False]


@pytest.mark.parametrize(("prefers", "guess"), [(False, "bdfg"), (True, "bill")])
def test_with_no_steps_the_entropy_strategy_advises_and_still_prefers_likely_words(prefers, guess, monkeypatch):
    monkeypatch.setattr(plan, "ADVICE_STEPS", 2)
    game = make_game(["bill", "dill", "fill", "gill", "hill"], ["bdfg"])
    assert advise(Position(game), Recipe("best", prefer_familiar=prefers)).guess == guess


def test_a_huge_position_is_studied_by_its_heaviest_answers_and_most_promising_guesses(monkeypatch):
    monkeypatch.setattr(plan, "ADVICE_ANSWERS", 3)
    monkeypatch.setattr(plan, "advice_guesses", lambda answers: 1)
    game = make_game({"bill": 1, "dill": 9, "fill": 9, "gill": 9, "hill": 1}, ["zzzz", "bhzz", "dfgz"])
    advice = advise(Position(game, limit=2))
    assert (advice.guess, advice.expected, advice.lost) == ("dfgz", 2, None)
    assert advise(Position(game), guess="zzzz").expected == 3
