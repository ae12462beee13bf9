"""The checker, and a second one written from the manual alone, give the same verdicts."""

import copy
import gzip
import json
import random
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import treegen
from tests.proof import second_checker

SAMPLE = Path(__file__).with_name("version-1")
MODES = ["normal", "hard", "strict"]


def write_case(chance, mode, folder):
    """Write a tree of a random game and its certificate. Return False if there is no tree, or a better one."""
    tiles = chance.choice([["a", "b", "c", "d", "e"], ["a", "e", "ll", "th", "w"]])
    # A family of words that differ in one tile makes for deep trees, and so for claims with steps.
    family = [f"{tile}aa" for tile in "bcdfgm"]
    words = sorted({*family, *map("".join, chance.sample(list(product(tiles, repeat=3)), 14))})
    game = treegen.make_game(
        {word: chance.choice([0, 1, 1, 1, 4]) for word in chance.sample(words, 13)},
        words,
        mode=mode,
        language="cy" if "ll" in tiles else None,
    )
    options = {
        "openers": chance.sample(words, chance.choice([0, 0, 1, 3])),
        **chance.choice([{}, {"avoid": chance.sample(words, 8)}, {"familiar": True}]),
    }
    # Only a greedy strategy takes `few`, or gives a tree with no limit.
    if chance.random() < 0.3:
        options |= {"strategy": "entropy", "few": 3 if len(options["openers"]) > 1 else None}
    else:
        options |= {"strategy": "optimal", "max_guesses": chance.choice([4, 5, 8]), "memory": 16}
    (folder / "guesses.txt").write_text("\n".join(words))
    try:
        tree = treegen.build_tree(game, jobs=1, **options)
        treegen.prove_tree(tree, folder / "proof.gz", folder / "guesses.txt")
    except (treegen.NoTreeError, treegen.NotOptimalError):
        return False
    treegen.save_tree(tree, folder / "tree.json")
    return True


def tamper(chance, header, claims):
    """Change one thing in a claim. Some changes leave the certificate true."""
    claim = chance.choice(claims)
    turns, answers, left, floor, steps = claim
    turn = [chance.choice(header["guesses"]), "".join(chance.choices("GYBB", k=header["conditions"]["length"]))]
    place, value = chance.choice(
        [
            (0, turns[:-1]),
            (0, [*turns, turn]),
            (0, [*turns[:-1], turn]),
            (1, chance.choice(["all", "likely"]) if isinstance(answers, str) else answers[1:]),
            (2, chance.choice([None, 2, (left or 4) - 1, (left or 4) + 1])),
            (3, floor + 1 if floor else 9),
            (3, floor - 1 if floor else 99),
            (3, None),
            (4, steps[1:]),
            (4, [step[1:] or step for step in steps]),
            (4, [*steps, [chance.randrange(len(claims))]]),
        ]
    )
    claim[place] = value


def verdicts(tree, certificate):
    try:
        first = bool(treegen.verify_tree(treegen.load_tree(tree), certificate=certificate).proven)
    except (treegen.VerificationError, treegen.InputError):
        first = False
    try:
        second = bool(second_checker.check(tree, certificate))
    except second_checker.Rejected:
        second = False
    return first, second


def compare(chance, folder, scratch, tries):
    """Count the verdicts on tampered copies of a true certificate."""
    assert verdicts(folder / "tree.json", folder / "proof.gz") == (True, True)
    header, *claims = map(json.loads, gzip.decompress((folder / "proof.gz").read_bytes()).splitlines())
    counts = Counter()
    for _ in range(tries if claims else 0):
        changed = copy.deepcopy(claims)
        tamper(chance, header, changed)
        text = "".join(json.dumps(line) + "\n" for line in [header, *changed])
        (scratch / "tampered.gz").write_bytes(gzip.compress(text.encode()))
        first, second = verdicts(folder / "tree.json", scratch / "tampered.gz")
        assert first == second, text
        counts[first] += 1
    return counts


@pytest.mark.slow
def test_the_checkers_agree_on_the_sample(tmp_path):
    counts = compare(random.Random(0), SAMPLE, tmp_path, 20)
    assert counts[True] and counts[False]


@pytest.mark.parametrize("mode", MODES)
def test_the_checkers_agree_on_random_games(mode, tmp_path):
    chance = random.Random(mode)
    counts = Counter()
    for _ in range(12):
        if write_case(chance, mode, tmp_path):
            counts += compare(chance, tmp_path, tmp_path, 12)
    assert min(counts[True], counts[False]) >= 10
