import random
from itertools import product

import pytest

from treegen.feedback import score
from treegen.game import make_game
from treegen.tree import Node, Recipe, make_tree


def grow(answers):
    """A tree that always plays the first word left."""
    game = make_game(answers)
    nodes = []

    def add(words):
        guess, parts = words[0], {}
        for word in words[1:]:
            parts.setdefault(score(guess, word), []).append(word)
        index = len(nodes)
        nodes.append(Node(guess, len(words), game.answers[guess]))
        nodes[index].children.update({feedback: add(part) for feedback, part in parts.items()})
        return index

    add(list(game.answers))
    return make_tree(game, Recipe("first"), "none", nodes)


def invent(alphabet, length, count, weights=(1,)):
    """Seeded words. The first in order has many different letters, and so many feedbacks."""
    draw = random.Random(length)
    words = [alphabet[:length]]
    words += [draw.choice(alphabet[1:]) + "".join(draw.choices(alphabet, k=length - 1)) for _ in range(count)]
    return {word: draw.choice(weights) for word in words}


@pytest.fixture(scope="session")
def trees():
    return {
        "single": grow(["alone"]),
        "tiny": grow(["bumpy", "dumpy", "jumpy"]),
        "rare": grow(invent("abcdefghij", 5, 900, weights=(0, 0, 1, 7))),
        "long": grow(invent("acdeéếilmnñoörstu", 15, 700, weights=(1, 2, 50))),
        "russian": grow(invent("абвгдежзйл", 6, 300)),
        "deep": grow([first + rest for first, rest in product("bcdfghjkmnpqrstvwxyzбвгдж", ["ill", "aeo"])]),
    }


@pytest.fixture(scope="session")
def tree_of():
    return grow
