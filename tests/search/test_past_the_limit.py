"""Whole games up to the limit and past it. CI plays them again with bounds checks, as kernels check no index."""

import random

import pytest

from treegen import build_tree, load_game, load_tree, make_game
from treegen.game.feedback import is_win, score
from treegen.play.review import review_turns
from treegen.play.session import Session
from treegen.search.effort import Effort
from treegen.search.goal import Goal
from treegen.search.solver import Problem
from treegen.search.worker import Worker
from treegen.tree.verify import check_rules

pytestmark = pytest.mark.bounds


def rhymes_of(secret, words):
    return [word for word in words if sum(a != b for a, b in zip(word, secret, strict=True)) == 1]


@pytest.mark.parametrize("name", ["wordle", "wordle-hard", "wordle-original", "en-4", "en-5", "fr-7", "motus-7-c"])
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_a_player_who_tries_rhymes_gets_legal_advice_at_every_turn(name, seed):
    session, dice = Session(load_tree(name)), random.Random(seed)
    secret = max(dice.sample(session.remaining, 40), key=lambda word: len(rhymes_of(word, session.game.guesses)))
    for _ in range(session.limit + 4):
        guess = dice.choice(rhymes_of(secret, session.position.guesses) or [secret])
        if guess == secret:
            break
        session.record(score(guess, secret), guess)
        assert session.suggestion in session.position.guesses
        assert session.judge(guess).expected > 1
        assert session.position.guesses_left or session.advice.chance == 0
    while not is_win(feedback := score(session.suggestion, secret)):
        session.record(feedback)


def test_five_rhymes_in_a_row():
    turns = [f"{letter}ight=BGGGG" for letter in "mnsft"]
    session = Session(load_tree("en-5"))
    for turn in turns:
        session.enter(turn)
    assert session.suggestion in ("eight", "light", "right")
    assert len(review_turns(Session(session.tree), [*turns, "right=BGGGG", "eight=BGGGG", "light"]).turns) == 8


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_a_tree_that_prefers_likely_words_may_run_far_past_the_limit(mode):
    game = make_game([word for word in load_game("wordle").guesses if word.endswith("ills")][:12], mode=mode)
    tree = build_tree(game, "best", prefer_familiar=True)
    check_rules(tree, game.guesses)
    assert tree.figures.worst > 9


def test_a_solver_refuses_a_limit_that_its_stack_has_no_room_for():
    worker = Worker(Problem(make_game(["bills", "fills", "hills"]), 2, Goal(), Effort(), 1))
    with pytest.raises(ValueError, match="for 2 guesses was asked about 3"):
        worker.solver.safe_guess(worker.root, 3)
