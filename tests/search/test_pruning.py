"""Each pruning rule against brute force: what it cuts off cannot have been the best, or safe."""

import random

import numpy as np
import pytest

from tests.search import naive
from tests.search.laid_out import LaidOut, random_words
from treegen import build_tree, make_game, rank_openers
from treegen.search import openers
from treegen.search.branch import Branch
from treegen.search.effort import Effort
from treegen.search.focus import lexicon_left
from treegen.search.kernels import candidates, floors, legality, safety
from treegen.search.kernels.entry import LOWEST_COST, SAFE_GUESS, replay, search_set
from treegen.search.kernels.state import IMPOSSIBLE, LAST, LEFT, NO_GUESS, ROWS, SIZE
from treegen.search.lexicon import Lexicon
from treegen.search.native.marks import kernel
from treegen.search.solver import Solver

pytestmark = pytest.mark.bounds


@kernel
def all_floors(state, rows, played, left):
    answers = replay(state, rows, played, left)
    return (
        floors.floor_by_size(state, answers),
        floors.floor_by_answers(state, answers),
        (floors.floor_by_spread(state, answers), False),
        floors.floor_by_parts(state, answers),
    )


@kernel
def list_with_floors(state, rows, played, ceiling, found):
    answers = replay(state, rows, played, 0)
    count = candidates.list_under_ceiling(state, answers, ceiling)
    for index in range(count):
        found[index] = candidates.floor_by_merit(state, answers, state.stack.candidates[answers.depth, index])
    return count


@kernel
def least_parts_of_family(state, rows, played, left):
    answers = replay(state, rows, played, left)
    legality.enter(state, answers)
    members, least = floors.least_parts_of_family(state, answers, floors.largest_family(state, answers))
    return len(members), least


@kernel
def fewest_losses(state, rows, played, left):
    return safety.fewest_losses(state, replay(state, rows, played, left), IMPOSSIBLE)


def searched(game, point, left, question):
    return search_set(*game.at(point), left, question, 0, IMPOSSIBLE, np.zeros(0, np.int64))


def true_cost(game, left, *openers):
    """With no word left at weight 0, brute force's total is the kernels' cost."""
    best = naive.brute_force(game.costs, game.guesses, game.mode, left, openers)
    return best[1] if best else IMPOSSIBLE


def test_no_floor_is_above_the_true_cost_and_the_exact_ones_equal_it():
    exact_floors = 0
    for seed in range(400):
        game, left = LaidOut(*naive.random_game(seed, most_answers=8)), 2 + seed % 3
        cost = true_cost(game, left)
        for floor, exact in all_floors(*game.at(game.root), left):
            assert floor == cost if exact else floor <= cost, seed
            exact_floors += exact
    assert exact_floors > 100


@pytest.mark.slow
def test_a_family_s_floor_is_not_above_its_cost():
    for seed in range(150):
        game = LaidOut(*naive.family_game(seed, most_answers=8))
        floor, _ = all_floors(*game.at(game.root), 8)[-1]
        assert floor <= true_cost(game, 8), seed


@pytest.mark.parametrize("weights", [[1] * 7, [9, 7, 7, 4, 2, 1, 1]])
def test_a_family_s_floor_is_its_cost_if_each_guess_tests_one_member(weights):
    answers = {first + "ill": weight for first, weight in zip("bdfghkm", weights, strict=True)}
    game = LaidOut(answers, tuple(answers), "hard")
    floor, _ = all_floors(*game.at(game.root), 8)[-1]
    assert floor == true_cost(game, 8)


@pytest.mark.slow
def test_what_is_proven_under_one_limit_leaves_the_costs_under_lower_ones_right():
    dearer = 0
    for seed in range(100):
        weights, guesses, _ = naive.family_game(seed, most_answers=11)
        game = LaidOut({word: weight or 1 for word, weight in weights.items()}, guesses)
        costs = [searched(game, game.root, left, LOWEST_COST)[0] for left in (6, 5, 4, 3)]
        assert costs == [true_cost(game, left) for left in (6, 5, 4, 3)], seed
        dearer += len(set(costs)) > 1
    assert dearer > 20


def test_a_guess_that_is_not_listed_costs_the_ceiling_and_a_listed_one_its_floor():
    unlisted = 0
    for seed in range(150):
        game = LaidOut(*naive.random_game(seed, most_answers=7, most_extras=5))
        costs = {guess: true_cost(game, 4, guess) for guess in game.guesses}
        for ceiling in set(costs.values()):
            found = np.zeros(len(costs), np.int64)
            listed = game.candidates(game.root, list_with_floors(*game.at(game.root), ceiling, found))
            assert all(costs[guess] >= ceiling for guess in costs if guess not in listed), seed
            assert all(min(map(costs.get, listed[index:])) >= found[index] for index in range(len(listed))), seed
            unlisted += len(costs) - len(listed)
    assert unlisted > 300


def family_among_avoided_words(seed):
    """The avoided answers test the family's free letter, and may be played once its one likely word is ruled out."""
    dice = random.Random(seed)
    family = [f"{letter}xyz" for letter in dice.sample("abcdefghij", dice.randint(4, 8))]
    avoided, probes = (
        random_words(dice, dice.randint(0, 2), 4, "abcdefghij"),
        random_words(dice, 5, 4, "abcdefghijvw" + "w" * 9),
    )
    weights = dict.fromkeys(family + avoided, 0) | {family[0]: 1}
    return family, LaidOut(weights, probes, dice.choice(["normal", "normal", "hard"]), avoided)


def test_a_safe_guess_makes_enough_parts_of_a_family():
    too_few = 0
    for seed in range(200):
        family, game = family_among_avoided_words(seed)
        _, is_safe = naive.solvability(game.weights, game.mode, game.avoided)
        for left in (3, 4, 5):
            size, least = least_parts_of_family(*game.at(game.root), left)
            ruled_out = [
                g for g in game.playable(game.root) if len({naive.colours(g, word) for word in family}) < least
            ]
            assert size == len(family)
            assert not any(is_safe(guess, game.root.answers, game.root.legal, left) for guess in ruled_out), seed
            too_few += len(ruled_out)
    assert too_few > 300


@pytest.mark.parametrize(
    "game_of",
    [lambda seed: LaidOut(*naive.tight_game(seed, sizes=(12, 24))), lambda seed: family_among_avoided_words(seed)[1]],
    ids=["tight", "family"],
)
def test_safe_guesses_the_guesses_ruled_out_and_the_cores_kept(game_of):
    unsafe_sets = ruled_out = cores = 0
    for seed in range(150):
        game = game_of(seed)
        solvable, is_safe = naive.solvability(game.weights, game.mode, game.avoided)
        for point in reversed(game.points(random.Random(seed))):
            for left in (2, 3, 4):
                untried = game.state.stack.untried[len(point.played)]
                untried[:] = game.state.table.unavoided
                _, column = searched(game, point, left, SAFE_GUESS)
                assert (column != NO_GUESS) == solvable(point.answers, point.legal, left), seed
                if column != NO_GUESS:
                    assert game.guesses[column] in game.playable(point), seed
                    assert is_safe(game.guesses[column], point.answers, point.legal, left), seed
                skipped = set(game.playable(point)) - set(game.avoided) - set(game.guesses_in(untried))
                assert not any(is_safe(guess, point.answers, point.legal, left) for guess in skipped), seed
                unsafe_sets, ruled_out = unsafe_sets + (column == NO_GUESS), ruled_out + len(skipped)
        for record in game.state.cores.records[1 : game.state.cores.count[0] + 1].tolist():
            core, legal = tuple(sorted(game.answers[row] for row in record[ROWS:][: record[SIZE]])), game.root.legal
            if record[LAST]:
                last = game.guesses[record[LAST] - 1]
                legal = naive.legal_after(legal, last, naive.colours(last, core[0]), game.mode)
            assert not solvable(core, legal, record[LEFT]), seed
            cores += 1
    assert min(unsafe_sets, ruled_out, cores) > 30


def test_a_beam_as_wide_as_the_game_finds_the_fewest_losses():
    losing = 0
    for seed in range(150):
        wide = Effort(100, guarded=True, persistence="low")
        game, left = LaidOut(*naive.family_game(seed, most_answers=10), effort=wide, may_lose="any word"), 2 + seed % 2
        fewest = naive.least_lost_weight(game.costs, game.guesses, game.mode, left)
        assert fewest_losses(*game.at(game.root), left)[0] == fewest, seed
        losing += fewest > 0
    assert losing > 50


@pytest.mark.parametrize("avoided_share", [0, 0.3])
def test_dropping_dominated_guesses_keeps_the_optimum(avoided_share):
    dropped = 0
    for seed in range(150):
        dice = random.Random(seed)
        weights = {word: dice.choice([0, 1, 1]) for word in random_words(dice, 7, 3, "abcd")} | {"abc": 1}
        game = make_game(weights, random_words(dice, 25, 3, "abcdxyz"))
        avoided = frozenset(word for word in game.guesses if not weights.get(word) and dice.random() < avoided_share)
        lexicon = Lexicon(game, avoided)
        fewer = lexicon_left(Branch(lexicon, lexicon.answers)).game.guesses
        with_fewer, with_all = (
            naive.brute_force(game.answers, guesses, "normal", 3, avoided=avoided) for guesses in (fewer, game.guesses)
        )
        assert with_fewer == with_all, seed
        dropped += len(game.guesses) - len(fewer)
    assert dropped > 500


@pytest.mark.parametrize("top", [1, 3])
def test_dropping_hopeless_openers_together_changes_no_ranking(top, monkeypatch):
    monkeypatch.setattr(Effort, "promising_openers", 1)
    dropped, under = [], Solver.openers_under

    def counted(solver, root, limit, ceiling):
        dropped.append(len(root.guesses) - len(kept := under(solver, root, limit, ceiling)))
        return kept

    monkeypatch.setattr(Solver, "openers_under", counted)
    for seed in range(40):
        weights, guesses, mode = naive.random_game(seed)
        game, results = make_game(weights, guesses, mode=mode), []
        for many in (10**9, 0):
            monkeypatch.setattr(openers, "MANY_OPENERS", many)
            results.append((rank_openers(game, top=top, max_guesses=9), build_tree(game, "optimal", max_guesses=9)))
        assert results[0] == results[1], seed
    assert sum(dropped) > 40
