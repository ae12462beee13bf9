"""The checker accepts every optimum, and no false claim. PROOF_SEEDS=2000 makes a far longer test of it."""

import json
import math
import os
import random
from dataclasses import replace
from unittest import mock

import numpy as np
import pytest

from tests.proof.small_games import accepts, document_of, read, solvable_case, write
from tests.search import naive
from treegen import NotOptimalError, prove_tree
from treegen.proof import certificate, checker

SEEDS = range(int(os.environ.get("PROOF_SEEDS", 45)))
LONGEST = 15 if "PROOF_SEEDS" in os.environ else 5  # Longer words have wider tables, and compile the checker anew.


@pytest.fixture(scope="module")
def proven(tmp_path_factory):
    """Each case with its optimal tree, and the header and claims of a certificate that avoids the tree's own words."""
    folder, found = tmp_path_factory.mktemp("proven"), []
    for seed in SEEDS:
        case, tree = solvable_case(seed, LONGEST)
        with mock.patch.object(
            certificate, "_headers", lambda *given, headers=certificate._headers: [*headers(*given)][-1:]
        ):
            prove_tree(tree, folder / "proof", case.guesses_file(folder))
        found.append((case, document_of(tree), *read(folder / "proof")))
    return found


@pytest.fixture(autouse=True)
def skipping_guesses(monkeypatch):
    """As in a large game. Only the longest words have too many feedbacks for it."""
    monkeypatch.setattr(checker, "WORTH_COUNTING", 0.001)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "proof"


def is_true(case, claim):
    turns, named, left, floor, _ = claim
    return case.true_cost(turns, named, left) >= (floor or math.inf)


def test_the_cases_need_every_kind_of_claim(proven):
    for mode in "normal", "hard", "strict":
        claims = [claim for case, _, _, claims in proven if case.mode == mode for claim in claims]
        assert any(floor is None for _, _, _, floor, _ in claims)
        assert any(floor and steps for _, _, _, floor, steps in claims)
    kinds = {named if isinstance(named, str) else "listed" for *_, claims in proven for _, named, *_ in claims}
    assert kinds == {"all", "likely", "listed"}


def test_the_optimum_by_brute_force_is_accepted_and_each_claim_is_true(proven, path):
    for case, tree, header, claims in proven:
        assert f"total is {case.optimum()}, and no tree" in checker.check(tree, write(path, header, claims))
        assert all(is_true(case, claim) for claim in claims)


def test_nothing_is_avoided_wherever_that_is_true(proven, path, tmp_path):
    outcomes = set()
    for case in (case for case, *_ in proven if case.avoided):
        prove_tree(tree := case.build(), path, case.guesses_file(tmp_path))
        is_widest = replace(case, avoided=()).optimum() == tree.figures.total
        assert checker.check(document_of(tree), path).endswith("Avoided words: 0") == is_widest
        outcomes.add(is_widest)
    assert outcomes == {True, False}


def test_the_optimum_plus_one_is_refused(proven, path, monkeypatch):
    """A real tree with that total need not exist, so the replay is made to report it."""
    replay = checker.replay
    monkeypatch.setattr(checker, "replay", lambda *given: replay(*given) + (given[3] == ()))
    for _, tree, header, claims in proven:
        worse = tree | {"figures": {"total": tree["figures"]["total"] + 1}}
        with pytest.raises(checker.NotProven, match="claims a floor of"):
            checker.check(worse, write(path, header, claims))
        if claims:
            turns, named, left, floor, steps = claims[-1]
            with pytest.raises(checker.NotProven, match=f"claim {len(claims) - 1} does not hold"):
                checker.check(worse, write(path, header, [*claims[:-1], [turns, named, left, floor + 1, steps]]))


def test_a_worse_tree_gets_the_better_total_and_no_certificate(proven, path, tmp_path):
    worse = 0
    for case, _, header, claims in proven:
        tree = case.build("random")
        if tree.figures.total > case.optimum():
            worse += 1
            with pytest.raises(NotOptimalError, match=f"has a total of {case.optimum()}, ") as caught:
                prove_tree(tree, tmp_path / "none", case.guesses_file(tmp_path))
            assert caught.value.total == case.optimum() and not (tmp_path / "none").exists()
            assert not accepts(document_of(tree), write(path, header, claims))
    assert worse > len(proven) // 4


def test_a_tree_with_no_limit_competes_with_trees_of_any_depth(proven, path, tmp_path):
    for case in (replace(case, limit=None) for case, *_ in proven[::3]):
        tree = replace(case, limit=30).build()
        tree = replace(tree, recipe=replace(tree.recipe, max_guesses=None))
        prove_tree(tree, path, case.guesses_file(tmp_path))
        statement = checker.check(document_of(tree), path)
        assert f"total is {case.optimum()}," in statement and "Limit: none" in statement


def test_a_needed_claim_cannot_be_dropped(proven, path):
    """A claim's last step settled a guess that no other step did, and the last claim is part of the total."""
    for _, tree, header, claims in proven:
        assert not claims or not accepts(tree, write(path, header, claims[:-1]))
    needed = 0
    for _, tree, header, claims in proven:
        for number, (*claim, steps) in enumerate(claims):
            if len(steps) == 1:
                needed += 1
                assert not accepts(tree, write(path, header, [*claims[:number], [*claim, []], *claims[number + 1 :]]))
    assert needed > 5


@pytest.mark.slow
def test_a_claim_cannot_be_raised_past_the_truth(proven, path):
    for case, tree, header, claims in proven:
        for number, (turns, named, left, _, steps) in enumerate(claims):
            if (truth := case.true_cost(turns, named, left)) < math.inf:
                for floor in truth + 1, None:
                    raised = [*claims[:number], [turns, named, left, floor, steps], *claims[number + 1 :]]
                    assert not accepts(tree, write(path, header, raised))


@pytest.mark.parametrize("distance", [0, 1, -1000], ids=["itself", "a later one", "counted from the end"])
def test_a_claim_can_lean_only_on_earlier_ones(distance, proven, path):
    for _, tree, header, claims in proven:
        if len(claims) > 1:
            *claim, steps = claims[0]
            with pytest.raises(checker.Unreadable, match="claim 0 leans on one that does not come before it"):
                checker.check(tree, write(path, header, [[*claim, [*steps, [max(distance, -1)]]], *claims[1:]]))


def test_a_certificate_is_only_for_its_own_conditions(proven, path):
    for case, tree, header, claims in proven:
        other_mode = "hard" if case.mode == "normal" else "normal"
        changes = {"mode": other_mode, "limit": case.limit + 1, "openers": ["x"], "avoided": ["x"], "familiar": True}
        changes |= {key: {"count": 1, "sha256": "0" * 64} for key in ("answers", "guesses", "offensive")}
        for key, value in changes.items():
            with pytest.raises(checker.NotProven, match=f"differ in '{key}'"):
                checker.check(tree, write(path, header | {"conditions": header["conditions"] | {key: value}}, claims))
        if probes := [word for word in case.guesses if word not in case.weights]:
            fewer = [word for word in case.guesses if word != probes[0]]
            assert not accepts(tree, write(path, header | {"guesses": fewer}, claims))
        assert not accepts(tree, write(path, header | {"offensive": case.guesses[:1]}, claims))


def test_claims_do_not_carry_over_to_a_game_that_has_a_better_tree(proven, path):
    """Here the certificate's header is changed to match, so only its claims can give it away."""
    easier = 0
    for case, tree, header, claims in proven:
        for change in {"mode": "normal"}, {"limit": case.limit + 2}, {"avoided": ()}, {"openers": ()}:
            if (other := replace(case, **change)).optimum() < tree["figures"]["total"]:
                easier += 1
                built = document_of(other.build())
                posing = tree | {"game": built["game"], "recipe": built["recipe"]}
                assert not accepts(posing, write(path, header | {"conditions": checker.conditions_of(posing)}, claims))
    assert easier > len(proven) // 4


def test_only_guesses_that_reach_the_floor_without_help_are_skipped(proven):
    """Every floor that matters, for many sets in one batch. With equal weights, no more could be skipped."""
    skips = 0
    for seed, (_, tree, header, _) in enumerate(proven):
        dice, game, cases = np.random.default_rng(seed), checker.Game(tree, header), []
        for size in dice.integers(1, 2 * len(game.weights), 60):
            answers = np.unique(dice.integers(0, len(game.weights), size, np.uint32))
            values = checker.values(game, answers, math.inf, np.arange(len(game.words)))
            cases += [(checker.Claim((), answers, math.inf, floor, ()), values) for floor in {*values, *(values + 1)}]
        claims = [claim for claim, _ in cases[: 8 * checker.LANES]]
        for (claim, values), skipped in zip(cases, checker.too_few_parts(game, claims), strict=False):
            assert not (skipped & (values < claim.floor)).any()
            if len(set(game.weights)) == 1 and len(game.weights) < game.win < 3**5 and claim.floor < math.inf:
                assert (skipped | (values < claim.floor) | (values == math.inf)).all()
            skips += skipped.sum()
    assert skips > 10_000


def test_no_false_claim_holds_whatever_true_ones_it_leans_on(proven):
    """Each new claim is one past the truth, and is offered every true claim as a step, alone and in pairs."""
    for seed, (case, tree, header, _) in enumerate(proven):
        dice, game = random.Random(seed), checker.Game(tree, header)
        true_claims = []
        for _ in range(25):
            secret = dice.choice(list(case.weights))
            played = dice.choices(case.guesses, k=dice.choice([0, 0, 1, 2]))
            turns = [(guess, naive.colours(guess, secret)) for guess in played]
            answers = dice.sample(list(case.weights), dice.randint(1, len(case.weights)))
            if dice.random() < 0.6:
                guess = played[-1] if played else dice.choice(case.guesses)
                answers = [word for word in case.weights if naive.colours(guess, word) == naive.colours(guess, secret)]
            left = dice.choice([1, 2, 2, 3, 3, 4, None])
            truth = case.true_cost(turns, answers, left)
            (claim,) = checker.read_claims(game, [json.dumps([turns, answers, left, 1, []]).encode()])
            true_claims.append(replace(claim, floor=truth))
        for claim in true_claims:
            false = replace(claim, floor=claim.floor + 1)
            false.steps = [step for step in _steps(true_claims, dice) if _is_allowed(game, false, step)]
            if false.floor < math.inf:
                with pytest.raises(checker.NotProven, match="nothing shows"):
                    checker.check_claim(game, false)


def _steps(claims, dice):
    return [[claim] for claim in claims] + [dice.choices(claims, k=2) for _ in claims]


def _is_allowed(game, claim, step):
    try:
        checker.check_claim(game, replace(claim, steps=[step]), skipped=np.True_)
    except checker.NotProven:
        return False
    return True
