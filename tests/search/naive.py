"""Slow and obvious twins of the search. They import nothing from treegen."""

import math
import random
from collections import Counter
from functools import cache


@cache
def colours(guess, answer):
    result = ["G" if g == a else "B" for g, a in zip(guess, answer, strict=True)]
    unmatched = [a for g, a in zip(guess, answer, strict=True) if g != a]
    for place, letter in enumerate(guess):
        if result[place] == "B" and letter in unmatched:
            unmatched.remove(letter)
            result[place] = "Y"
    return "".join(result)


def parts(guess, answers):
    """The answers by feedback, without the win."""
    found = {}
    for answer in answers:
        if answer != guess:
            found.setdefault(colours(guess, answer), []).append(answer)
    return {feedback: tuple(part) for feedback, part in found.items()}


@cache
def legal_after(legal, guess, feedback, mode):
    if mode == "normal":
        return legal
    if mode == "strict":
        return tuple(word for word in legal if colours(guess, word) == feedback)
    shown = Counter(letter for letter, colour in zip(guess, feedback, strict=True) if colour != "B")
    greens = [place for place, colour in enumerate(feedback) if colour == "G"]
    return tuple(word for word in legal if all(word[i] == guess[i] for i in greens) and not shown - Counter(word))


def tells(guess, answers):
    return len({colours(guess, answer) for answer in answers}) > 1


def due_opener(openers, answers, legal, first):
    """The opener to play now, if any, and those after it. The `first` is never skipped."""
    for index, word in enumerate(openers):
        if first or (word in legal and tells(word, answers)):
            return word, openers[index + 1 :]
    return None, ()


def playable(legal, weights, answers, avoided):
    """An avoided word is played only where it may be the answer and no likely word is left."""
    only_rare = not any(weights[word] for word in answers)
    return [word for word in legal if word not in avoided or weights.get(word) or (only_rare and word in answers)]


def brute_force(
    weights, guesses, mode, limit, openers=(), lose_rare=False, avoided=(), fixed=False, obscure=0, odds=None
):
    """The best (losses, total, worst, rare words' guesses) over all trees, or None. Prunes nothing.

    With `fixed`, no opener is skipped. A guess that is no likely word counts as `obscure` more in the total.
    A rare word counts by its `odds`, if there are any.
    """

    def rare(answers):
        return sum(odds[word] if odds else 1 for word in answers if not weights[word])

    @cache
    def best(answers, legal, left, openers, first):
        if left == 0:
            return (rare(answers), 0, 0) if lose_rare and not any(weights[word] for word in answers) else None
        opener, later = due_opener(openers, answers, legal, first or fixed)
        results = []
        for guess in [opener] if opener else playable(legal, weights, answers, avoided):
            below = [
                best(part, legal_after(legal, guess, feedback, mode), left - 1, later, False)
                for feedback, part in parts(guess, answers).items()
            ]
            if None not in below:
                price = 1 if weights.get(guess) else 1 + obscure
                here = 0, price * sum(weights[word] for word in answers), rare(answers)
                results.append(tuple(map(sum, zip(here, *below, strict=True))))
        return min(results, default=None)

    by_limit = {n: best(tuple(sorted(weights)), tuple(guesses), n, tuple(openers), True) for n in range(1, limit + 1)}
    if by_limit[limit] is None:
        return None
    worst = min(n for n, result in by_limit.items() if result and result[:2] == by_limit[limit][:2])
    losses, total, rare_guesses = by_limit[worst]
    return losses, total, worst, rare_guesses


def solvability(weights, mode, avoided=()):
    """Two functions: whether some tree finds all the answers in time, and whether one that starts with a guess does."""

    @cache
    def solvable(answers, legal, left):
        if len(answers) == 1 or left <= 1:
            return len(answers) == 1 and left >= 1
        return any(is_safe(guess, answers, legal, left) for guess in playable(legal, weights, answers, avoided))

    def is_safe(guess, answers, legal, left):
        return all(
            solvable(part, legal_after(legal, guess, feedback, mode), left - 1)
            for feedback, part in parts(guess, answers).items()
        )

    return solvable, is_safe


def least_lost_weight(weights, guesses, mode, limit):
    """The least weight that any tree leaves unsolved after `limit` guesses."""

    @cache
    def least(answers, legal, left):
        if left == 0:
            return sum(weights[word] for word in answers)
        return min(
            sum(
                least(part, legal_after(legal, guess, key, mode), left - 1)
                for key, part in parts(guess, answers).items()
            )
            for guess in legal
        )

    return least(tuple(sorted(weights)), tuple(guesses), limit)


def bits(guess, weights):
    masses = Counter()
    for answer, weight in weights.items():
        masses[colours(guess, answer)] += weight
    whole = sum(masses.values())
    return -sum(mass / whole * math.log2(mass / whole) for mass in masses.values() if mass)


def by_entropy(weights, legal):
    """The guesses that tell something or can win, in the entropy strategy's order."""
    alike = dict.fromkeys(weights, 1)
    useful = [guess for guess in legal if guess in weights or tells(guess, weights)]
    return sorted(
        useful,
        key=lambda g: (-round(bits(g, weights), 9), -weights.get(g, 0), -round(bits(g, alike), 9), g not in weights, g),
    )


def greedy_paths(weights, legal, mode, left=99, openers=(), avoided=(), first=True):
    """Each answer's guesses under the entropy strategy, backtracking under a limit; None if there is no tree."""
    if left == 0:
        return None
    opener, later = due_opener(openers, weights, legal, first)
    for guess in [opener] if opener else by_entropy(weights, playable(legal, weights, weights, avoided)):
        paths = [(guess,)] if guess in weights else []
        for feedback, part in parts(guess, weights).items():
            still = legal_after(legal, guess, feedback, mode)
            below = greedy_paths({word: weights[word] for word in part}, still, mode, left - 1, later, avoided, False)
            if below is None:
                break
            paths += [(guess, *path) for path in below]
        else:
            return sorted(paths, key=lambda path: path[-1])
    return None


def random_game(seed, most_answers=11, most_extras=9):
    """Weights, guesses and a mode. Few letters and families of near-twins make the games hard for their size."""
    dice = random.Random(seed)
    length = dice.choice([2, 3, 3, 4, 5, 6, 11])
    alphabet = "abcdefghijkl"[: dice.choice([2, 3, 4, 6, 12])]

    def words(count):
        made = ["".join(dice.choices(alphabet, k=length))]
        kinship, place = dice.choice([0, 0.6, 0.9]), dice.randrange(length)
        for _ in range(count - 1):
            model, place = dice.choice(made), place if dice.random() < 0.7 else dice.randrange(length)
            twin = model[:place] + dice.choice(alphabet) + model[place + 1 :]
            made.append(twin if dice.random() < kinship else "".join(dice.choices(alphabet, k=length)))
        return made

    scale = dice.choice([[1], [1], [1, 2, 3], [1, 1, 10, 1000], [0, 1], [0, 0, 0, 1, 5]])
    answers = words(dice.randint(1, 2 * most_answers))[:most_answers]
    weights = {word: dice.choice(scale) for word in answers}
    weights[answers[0]] = weights[answers[0]] or 1
    guesses = tuple(sorted({*answers, *words(dice.randint(1, most_extras))}))
    return dict(sorted(weights.items())), guesses, dice.choice(["normal", "hard", "strict"])


def family_game(seed, most_answers=13, most_extras=8):
    """Like `random_game`, but of a few families, with extra guesses that test several of their free letters at once."""
    dice = random.Random(seed)
    free, place = "bcdfghjklm"[: dice.choice([5, 7, 10])], dice.randrange(3)
    answers = set()
    for stem in dice.sample(["aei", "aeo", "aio", "eai", "bae", "cdi"], dice.randint(1, 3)):
        answers |= {stem[:place] + letter + stem[place:] for letter in dice.sample(free, dice.randint(3, len(free)))}
    answers = dice.sample(sorted(answers), min(len(answers), most_answers))
    extras = ["".join(dice.choices(free + "aei", k=4)) for _ in range(dice.randint(0, most_extras))]
    scale = dice.choice([[1], [1], [1, 2, 50], [0, 1], [0, 0, 0, 1, 5]])
    weights = {word: dice.choice(scale) for word in answers}
    weights[answers[0]] = weights[answers[0]] or 1
    return (
        dict(sorted(weights.items())),
        tuple(sorted({*answers, *extras})),
        dice.choice(["normal", "normal", "hard", "strict"]),
    )


def tight_game(seed, sizes=(25, 45)):
    """Weights, guesses, a mode and avoided words: overlapping families, and so few probes that limits barely hold."""
    dice = random.Random(seed)
    letters = "abcdefgh"[: dice.choice([5, 6, 8])]
    length, size = dice.choice([3, 4, 4]), dice.randint(*sizes)
    answers = ["".join(dice.choices(letters, k=length))]
    while len(answers) < size:
        model = dice.choice(answers) if dice.random() < 0.8 else "".join(dice.choices(letters, k=length))
        place = dice.randrange(length)
        twins = [model[:place] + letter + model[place + 1 :] for letter in dice.sample(letters, dice.randint(1, 3))]
        answers = list(dict.fromkeys(answers + twins))[:size]
    extras = ["".join(dice.choices(letters, k=length)) for _ in range(dice.choice([0, 5, 20]))]
    scale, share = dice.choice([[1], [1, 2, 1_000_000], [0, 1], [0, 0, 0, 1], [0] * 9 + [1]]), dice.choice([0, 0.3, 1])
    weights = {word: dice.choice(scale) for word in answers} | {answers[0]: 1}
    guesses = tuple(sorted({*answers, *extras}))
    avoided = tuple(word for word in guesses if not weights.get(word) and dice.random() < share)
    return dict(sorted(weights.items())), guesses, dice.choice(["normal", "normal", "hard", "hard", "strict"]), avoided
