"""On huge lists the shortlist is drawn from a sample. Here the sizes at which that starts are made tiny."""

import random

import pytest

from treegen import build_tree, make_game
from treegen.search import entropy
from treegen.tree.verify import check_rules

DICE = random.Random(1)
WORDS = sorted({"".join(DICE.choices("abcdefgh", k=4)) for _ in range(900)})


@pytest.fixture
def sampled(monkeypatch):
    monkeypatch.setattr(entropy, "_MANY_PAIRS", 0)
    monkeypatch.setattr(entropy, "_SAMPLE_PER_ANSWER", 1)
    monkeypatch.setattr(entropy, "_LEAST_SAMPLE", 1)


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize(("cover", "familiar"), [("answers", False), ("answers", True), ("guesses", True)])
@pytest.mark.parametrize("size", [1, 5])
def test_a_sample_gives_a_legal_tree_of_all_the_answers(sampled, mode, cover, familiar, size):
    game = make_game(WORDS[::3], WORDS, mode=mode, cover=cover)
    tree = build_tree(game, shortlist=size, familiar=familiar, jobs=1)
    check_rules(tree, game.guesses)
    assert tree.answers() == game.answers
    if familiar:
        assert all(game.answers.get(guess) for path in tree.paths() if game.answers[path[-1]] for guess in path)


def test_a_branch_scores_guesses_in_proportion_to_its_answers(sampled, monkeypatch):
    scored, letter_scores = [], entropy.letter_scores

    def counted(branch, guesses):
        scored.append(len(guesses) / len(branch.answers))
        return letter_scores(branch, guesses)

    monkeypatch.setattr(entropy, "letter_scores", counted)
    build_tree(make_game(WORDS), shortlist=1, jobs=1)
    assert len(scored) > 20
    assert max(scored) <= 3
