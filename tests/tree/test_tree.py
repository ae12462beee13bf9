from hashlib import sha256

from treegen.game.game import Fingerprint, fingerprint
from treegen.tree.recipe import Recipe
from treegen.tree.tree import Figures, Node, RareFigures, lost, measure, walk

NODES = [
    Node("jibed", 4, None, {"BBYBB": 1, "GBBBB": 3, "BBBBB": 4}),
    Node("bumpy", 2, 5, {"GGBBG": 2}),
    Node("bulky", 1, 0),
    Node("jumpy", 1, 2),
    Node("lumpy", 1, 1),
]


def test_rare_words_count_in_the_worst_case_alone():
    rare = RareFigures(answers=1, total=3, average=3.0, worst=3, histogram={3: 1})
    assert measure(NODES) == Figures("jibed", 3, weight=8, total=16, average=2.0, worst=3, histogram={2: 3}, rare=rare)


def test_a_walk_gives_parents_first_with_their_paths():
    assert [node for node, _ in walk(NODES)] == NODES
    assert [path for _, path in walk(NODES, 1)] == [("bumpy",), ("bumpy", "bulky")]


def test_the_hash_is_that_of_the_sorted_lines():
    assert fingerprint(["été", "zoo"]) == Fingerprint(2, sha256("zoo\nété\n".encode()).hexdigest())
    assert fingerprint({"zoo": 1, "ant": 0, "bee": 7}).sha256 == sha256(b"ant,0\nbee,7\nzoo\n").hexdigest()


def test_games_lost():
    assert lost({5: 100, 6: 10, 7: 2, 8: 1}) == 3


def test_only_the_exact_strategies_prove():
    recipes = Recipe("optimal"), Recipe("optimal", ("salet",)), Recipe("beam"), Recipe("best")
    assert [recipe.best_proof for recipe in recipes] == ["optimal", "optimal-for-opener", "none", "optimal"]
