"""Fixed workloads. A refactoring leaves these numbers alone; a change to the pruning moves them, and says why."""

import pytest

from tools.trees import recipes
from treegen import NoTreeError, build_tree, load_game, make_game
from treegen.building.library import SHIPPED
from treegen.search.solver import Solver
from treegen.tree.treefile import encode


def sampled_game(step, mode="normal", weights=(1,)):
    original = load_game("wordle-original")
    answers = {word: weights[index % len(weights)] for index, word in enumerate(list(original.answers)[::step])}
    return make_game(answers, original.guesses[::16], mode=mode)


@pytest.fixture
def counts(monkeypatch):
    """The nodes of each search that ends."""
    counts, stop = [], Solver.stop
    monkeypatch.setattr(Solver, "stop", lambda solver: counts.append(solver.nodes) or stop(solver))
    return counts


LOSE_RARE = {"strategy": "beam", "lose_rare": True, "max_guesses": 5, "openers": "plant"}


@pytest.mark.parametrize(
    ("game", "options", "total", "nodes"),
    [
        pytest.param((4,), {"strategy": "optimal"}, 1724, 1471, id="normal"),
        # Nine in ten of the nodes in these two rows check an opener's small parts against the limit, before any floor.
        pytest.param((4, "hard"), {"strategy": "optimal"}, 1731, 19194, id="hard"),
        pytest.param((4, "strict"), {"strategy": "optimal"}, 1731, 19900, id="strict"),
        pytest.param((4, "normal", range(1, 8)), {"strategy": "optimal"}, 6690, 8471, id="weights"),
        pytest.param((8, "normal", (0, 1, 1)), {"strategy": "optimal"}, 517, 5671, id="rare words"),
        pytest.param((2,), {"strategy": "beam"}, 3715, 431, id="beam"),
        pytest.param((1, "hard", (1, 0, 0, 0)), LOSE_RARE, 1830, 5852, id="losing rare words"),
    ],
)
def test_node_counts(counts, game, options, total, nodes):
    assert (build_tree(sampled_game(*game), **options, jobs=1).figures.total, sum(counts)) == (total, nodes)


def test_node_count_of_a_family_beside_avoided_answers(counts):
    family, avoided = [first + "ills" for first in "bcdfghjklmnprstvwyz"], ["gilts", "silky"]
    game = make_game(dict.fromkeys(family + avoided, 0) | {"bills": 1}, load_game("wordle").guesses)
    with pytest.raises(NoTreeError, match="none exists"):
        build_tree(game, "optimal", openers="queue", max_guesses=6, avoid=avoided, jobs=1)
    assert sum(counts) == 42034


@pytest.mark.parametrize("name", ["motus-6-a", "motus-7-b", "motus-8-j", "motus-9-v"])
def test_small_shipped_trees_rebuild_byte_for_byte(name):
    assert encode(build_tree(load_game(name), **recipes()[name])) == (SHIPPED / f"{name}.json").read_bytes()
