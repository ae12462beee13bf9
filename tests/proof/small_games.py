"""Small games with their certificates, and the truth about any claim, by brute force."""

import gzip
import json
import math
import random
from dataclasses import dataclass
from functools import cache

from tests.search import naive
from treegen import NoTreeError, build_tree, make_game
from treegen.proof import checker
from treegen.tree.treefile import encode


@dataclass(frozen=True)
class Case:
    weights: dict
    guesses: tuple
    mode: str
    limit: int | None
    openers: tuple
    avoided: tuple

    def build(self, strategy="optimal", **options):
        game = make_game(self.weights, self.guesses, mode=self.mode)
        return build_tree(
            game, strategy, openers=self.openers, max_guesses=self.limit, avoid=self.avoided or None, jobs=1, **options
        )

    def optimum(self):
        limit = self.limit or len(self.weights) + 1
        best = naive.brute_force(self.weights, self.guesses, self.mode, limit, self.openers, avoided=self.avoided)
        return best[1] if best else math.inf

    def guesses_file(self, folder):
        (folder / "guesses.txt").write_text("\n".join(self.guesses))
        return folder / "guesses.txt"

    def true_cost(self, turns, named, left):
        """What docs/proofs.md says that a claim is about."""
        avoided = {word for word in self.avoided if word not in self.openers}

        def after(legal, guess, feedback):
            by_mode = naive.legal_after(legal, guess, feedback, self.mode)
            return tuple(word for word in by_mode if word not in avoided or naive.colours(guess, word) == feedback)

        @cache
        def cost(answers, legal, left):
            weight = sum(self.weights[word] for word in answers)
            totals = [
                sum(cost(part, after(legal, guess, key), left - 1) for key, part in naive.parts(guess, answers).items())
                for guess in (legal if left else ())
                if not (weight and guess in avoided)
            ]
            return weight + min(totals, default=math.inf)

        legal = tuple(word for word in self.guesses if word not in avoided or word in self.weights)
        fitting = [word for word, weight in self.weights.items() if weight or named == "all"]
        for guess, feedback in turns:
            legal = after(legal, guess, feedback)
            fitting = [word for word in fitting if naive.colours(guess, word) == feedback]
        answers = tuple(fitting if isinstance(named, str) else sorted(set(named)))
        return cost(answers, legal, min(left or math.inf, len(answers)))


def solvable_case(seed, longest=5):
    """A game under the lowest limit that it can meet, or nearly, with its optimal tree."""
    dice = random.Random(seed)
    while True:
        make = dice.choice([naive.random_game, naive.family_game, lambda seed: naive.tight_game(seed, (8, 16))[:3]])
        weights, guesses, _ = make(dice.getrandbits(32))
        if len(guesses[0]) <= longest:
            break
    share = dice.choice([0, 0, 0.3, 1])
    avoided = tuple(word for word in guesses if not weights.get(word) and dice.random() < share)
    openers = tuple(dice.sample(guesses, min(dice.choice([0, 0, 0, 1, 2]), len(guesses))))
    for limit in range(dice.choice([1, 1, 1, 5]), 31):
        case = Case(weights, guesses, ("normal", "hard", "strict")[seed % 3], limit, openers, avoided)
        try:
            return case, case.build()
        except NoTreeError:
            continue
    raise AssertionError("30 guesses solve any of these games")


def document_of(tree):
    return json.loads(encode(tree))


def read(path):
    """The header and the claims."""
    header, *claims = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    return header, claims


def write(path, header, claims):
    path.write_bytes(gzip.compress("".join(json.dumps(line) + "\n" for line in [header, *claims]).encode(), 1))
    return path


def accepts(document, path):
    try:
        checker.check(document, path)
    except (checker.NotProven, checker.Unreadable):
        return False
    return True
