"""Strategies that pick each guess without looking ahead, and their trees. The usual one is in entropy.py."""

import logging
import random as randomness
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from treegen.common.messages import Progress, Reporter, ignore
from treegen.search.branch import Branch, Strategy, grow, harmless_first
from treegen.search.effort import Effort
from treegen.search.entropy import entropy
from treegen.search.goal import Goal
from treegen.search.lexicon import Word
from treegen.search.pool import Threads, result_of, thread_pool
from treegen.search.request import OpenedTree, Request
from treegen.tree.recipe import Recipe
from treegen.tree.tree import Node, measure

log = logging.getLogger(__name__)

_LEAST_FAVOURITES = 30
"""A ranking builds the trees of at least this many of the strategy's favourite openers."""


def strategy_of(name: str, recipe: Recipe, threads: Threads) -> Strategy:
    strategies: dict[str, Strategy] = {
        "entropy": partial(entropy, threads=threads, shortlist=recipe.shortlist),
        "frequency": frequency,
        "positional": positional,
        "first": first,
        "random": partial(random, seed=recipe.seed or 0),
    }
    return partial(harmless_first, strategies[name])


class Greedy:
    """Grows the trees of one strategy."""

    def __init__(self, name: str, request: Request, goal: Goal, threads: Threads) -> None:
        self._request, self._goal, self._threads = request, goal, threads
        self._strategy = strategy_of(name, request.recipe, threads)
        self._announce_once = cache(log.info)

    def trees(self, root: Branch) -> Iterator[OpenedTree]:
        """The one tree or, for a ranking, that of each opener that competes."""
        top, report = self._request.top, self._request.resources.report
        if top is None:
            if nodes := self._tree(root, report):
                yield (nodes[0].guess,), nodes
            return
        openers = root.openers or list(islice(self._strategy(root), max(top, _LEAST_FAVOURITES)))
        totals: list[int] = []
        for done, opener in enumerate(openers):
            report(Progress("openers", done, len(openers), min(totals, default=None)))
            if nodes := self._tree(replace(root, openers=(opener,)), ignore):
                totals.append(measure(nodes).total)
                yield (nodes[0].guess,), nodes

    def _tree(self, root: Branch, report: Reporter) -> list[Node] | None:
        limit = self._request.position.guesses_left
        nodes = grow(root, lambda branch: next(self._strategy(branch)), report)
        if limit is None or self._goal.allows(nodes, limit):
            return nodes
        self._announce_once("The greedy tree is too deep, so looking ahead. If that takes long, try `strategy='beam'`.")
        return self._tree_within(limit, root, report)

    def _tree_within(self, limit: int, root: Branch, report: Reporter) -> list[Node] | None:
        """It plays the strategy's first guess after which every answer can still be found. None if no tree exists."""
        from treegen.search.solver import Problem, Solver  # Most greedy builds start sooner without it.

        problem = Problem(root.lexicon.game, limit, self._goal, Effort(), self._request.resources.memory)
        with thread_pool(Solver(root.lexicon, problem, self._threads), self._threads) as pool:

            def first_safe_guess(branch: Branch) -> Word:
                for guess in self._strategy(branch):
                    if result_of(pool.submit(Solver.is_safe, branch, guess, limit)):
                        return guess
                # A strategy that plays only some of the legal guesses may have none that will do.
                other = result_of(pool.submit(Solver.safe_guess, branch, limit))
                assert other is not None, "only solvable branches are entered"
                return other

            if not result_of(pool.submit(Solver.is_solvable, root, limit)):
                return None
            return grow(root, first_safe_guess, report)


# Rules of thumb. Each plays only answers that fit the feedback, whatever their weights, and breaks ties by code point.
#
# A player who does not know the list of answers is the same rule in a game that covers its guesses.


def first(branch: Branch) -> Iterator[Word]:
    """The first word that fits."""
    return map(int, branch.playable_answers)


def random(branch: Branch, seed: int) -> Iterator[Word]:
    """A random word that fits. The opener repeats no letter, if any word can do without."""
    # Seeding by the branch keeps one branch's luck apart from what was drawn for the others.
    dice = randomness.Random(f"{seed} {branch.turns}")
    luck = np.array([dice.random() for _ in branch.answers])
    if not branch.turns:
        luck -= branch.lexicon.repeats[:, branch.answers].any(axis=0)
    return _best_first(branch, luck)


def frequency(branch: Branch) -> Iterator[Word]:
    """The fitting word whose distinct letters are commonest in the whole list of answers."""
    lexicon, answers = branch.lexicon, branch.answers
    distinct = lexicon.repeats[:, answers] == 0
    return _best_first(branch, (lexicon.letter_counts[lexicon.letters[:, answers]] * distinct).sum(axis=0))


def positional(branch: Branch) -> Iterator[Word]:
    """The fitting word with the highest sum of letter counts by place, among the fitting words."""
    places = branch.lexicon.letters[:, branch.answers]
    return _best_first(branch, np.sum([np.bincount(letters)[letters] for letters in places], axis=0))


def _best_first(branch: Branch, scores: NDArray[np.number]) -> Iterator[Word]:
    ranked = branch.answers[np.argsort(-scores, kind="stable")]
    return map(int, ranked if branch.playable_answers is branch.answers else ranked[~branch.lexicon.avoided[ranked]])
