"""The Explore tab under Node, beside the tree that it walks."""

from dataclasses import replace
from math import log2

import pytest

from treegen import build_tree, make_game
from treegen.game.feedback import score
from treegen.page.entries import make_entries
from treegen.tree.guesses import game_of
from treegen.tree.recipe import Recipe
from treegen.tree.tree import walk
from treegen.words.offensive import offensive_words

EXPLORE = """async (entry, paths, words) => {
    const game = await page.unpackGame(entry);
    page.useTiling(game);
    const explorer = new page.Explorer(game, { visit: (path) => explorer.open(path) });
    const find = (word) => {
        explorer.complaint = null;
        explorer.choose(word);
        return explorer.complaint ?? explorer.view();
    };
    const views = [...paths.map((path) => explorer.open(path).view()), ...words.map(find)];
    page.useTiling({ tiles: [], cuts: [] });
    return views;
}"""


@pytest.fixture
def explore(js, game_and_tree):
    game, tree = game_and_tree
    [entry] = make_entries([tree], [game])
    return lambda paths=(), words=(): js(EXPLORE, entry.with_content(), paths, words)


def test_every_node_has_the_trees_guess_figures_and_branches(explore, game_and_tree):
    game, tree = game_and_tree
    nodes = [(0, [])]
    for index, path in nodes:
        nodes += [(child, [*path, feedback]) for feedback, child in tree.nodes[index].children.items()]

    for (index, _), view in zip(nodes, explore([path for _, path in nodes]), strict=True):
        node, answers = tree.nodes[index], tree.answers(index)
        assert view["row"]["guess"] == node.guess
        opened = {branch["feedback"]: branch["next"] for branch in view["branches"] if branch["next"]}
        assert opened == {feedback: tree.nodes[child].guess for feedback, child in node.children.items()}
        if not node.children:
            continue
        odds = {word: weight for word, weight in answers.items() if weight} or dict.fromkeys(answers, 1)
        whole, shares = sum(odds.values()), {}
        for word, weight in odds.items():
            feedback = score(node.guess, word, game.tiling)
            shares[feedback] = shares.get(feedback, 0) + weight / whole
        wins = [(below.guess, len(path)) for below, path in walk(tree.nodes, index) if below.weight is not None]
        assert view["figures"]["bits"] == pytest.approx(-sum(share * log2(share) for share in shares.values()))
        assert view["figures"]["expected"] == pytest.approx(sum(odds.get(word, 0) * n for word, n in wins) / whole)
        sizes = [branch["size"] for branch in view["branches"]]
        assert (sizes, sum(sizes)) == (sorted(sizes, reverse=True), len(odds))
        assert sum(branch["rare"] for branch in view["branches"]) == len(answers) - len(odds)


def test_a_word_leads_to_its_path(explore, game_and_tree):
    game, tree = game_and_tree
    *views, short, unknown = explore(words=[*(path[-1].upper() for path in tree.paths()), "", "ж" * game.length])
    assert [tuple(row["guess"] for row in [*view["trail"], view["row"]]) for view in views] == tree.paths()
    assert "A guess needs" in short
    assert "is not among this game’s answers" in unknown


def test_a_false_path_is_followed_as_far_as_it_is_true(explore, game_and_tree):
    game, tree = game_and_tree
    true = list(tree.nodes[0].children)[:1]
    views = explore([["constructor"], ["G" * game.length], [*true, "B", *true]])
    assert [len(view["trail"]) for view in views] == [0, 0, len(true)]


def test_a_guess_that_branches_is_shown_as_found_by_its_word_its_bar_or_its_address(js, small):
    [entry] = make_entries([small], [game_of(small)])
    root, *found = js(EXPLORE, entry.with_content(), [[], ["GGG"], ["GGG", "BBB"]], ["dog"])
    assert ["GGG"] in [branch["path"] for branch in root["branches"]]
    for view in found:
        assert (view["detail"], view["row"]) == ("The answer is DOG.", {"guess": "dog", "feedback": "GGG"})


def test_no_offensive_word_is_shown(js):
    rude = "shits"
    game = make_game({"suits": 1, "skits": 1, "spits": 0, "slits": 0, rude: 0, "shite": 0}, language="en")
    assert {rude, "shite"} <= set(offensive_words(game, game.guesses))
    for opener in (rude, "suits"):
        tree = replace(build_tree(game, openers=opener), recipe=Recipe("entropy"))
        [entry] = make_entries([tree], [game])
        views = js(EXPLORE, entry.with_content(), [[]], ["suits", "skits", "spits", "slits"])
        assert sum(branch["size"] + branch["rare"] for branch in views[0]["branches"]) == 4
        assert "shit" not in str(views).lower()
        assert [view["row"]["guess"] for view in views[1:]] == ["suits", "skits", "spits", "slits"]
