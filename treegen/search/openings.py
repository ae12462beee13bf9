"""Find the best fixed openings: words that are all played, in their order, unless the game is won first.

The same words in another order tell the same, so each set of words is ranked once, in its best order. The game is in
normal mode. The functions that take a Worker run on the pool.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np

from treegen.common.messages import Progress
from treegen.game.game import Game
from treegen.search.branch import Branch
from treegen.search.goal import Opening
from treegen.search.kernels.lanes import Array
from treegen.search.kernels.openings import Branches, sieve_words, weigh_words
from treegen.search.kernels.state import IMPOSSIBLE
from treegen.search.lexicon import Word
from treegen.search.openers import openers_to_try, trees_after
from treegen.search.pool import result_of
from treegen.search.request import OpenedTree
from treegen.search.solver import Cost, Solver
from treegen.search.standings import Standings, rank
from treegen.search.worker import Prices, Search, Worker

_WEIGHED_AT_ONCE = 64

Scored = tuple[int, Word]
"""A last word after its opening's total, or after a floor under that."""


class UnfinishedOpening:
    """An opening that lacks only its last word. `root.openers` are the others, and the last may not be avoided."""

    def __init__(self, solver: Solver, root: Branch, limit: int) -> None:
        layout = self._layout = solver.layout
        self._solver, self._openers = solver, root.openers
        self._no_ceiling = IMPOSSIBLE // layout.table.unit
        self._allowed = ~root.lexicon.avoided
        self._allowed[list(root.openers)] = False
        weights = layout.table.costs // layout.table.unit
        # Play the earlier words. Answers that got the same codes from all of them share a branch.
        rows, self._spent = np.sort(layout.row_of[root.answers]), 0
        codes = np.zeros(len(rows), np.int64)
        for opener in root.openers:
            self._spent += int(weights[rows].sum())
            unsolved = layout.answers[rows] != opener
            rows, codes = rows[unsolved], codes[unsolved]
            codes = codes << 16 | layout.table.codes[rows, layout.column_of[opener]]
        _, numbers, sizes = np.unique(codes, return_inverse=True, return_counts=True)
        rows = rows[np.lexsort((numbers, -sizes[numbers]))]
        sizes = -np.sort(-sizes)
        starts = np.concatenate([[0], np.cumsum(sizes)])
        self._branches = Branches(rows, starts, limit - len(root.openers))
        # Each answer needs the last word and one more guess, unless it is the last word.
        self._floors = 2 * np.add.reduceat(weights[rows], starts[:-1])
        self._weight_won, self._branch_won = np.zeros((2, len(self._allowed)), np.int64)
        self._weight_won[layout.answers[rows]] = weights[rows]
        self._branch_won[layout.answers[rows]] = np.repeat(np.arange(len(sizes)), sizes)

    def keep_only_later_words(self) -> None:
        """Of two words the heavier goes first. Where they weigh the same any order will do, so the columns' is kept."""
        weights, columns, first = self._layout.lexicon.weights, self._layout.column_of, self._openers[-1]
        self._allowed &= (weights < weights[first]) | ((weights == weights[first]) & (columns > columns[first]))

    def most_telling_words(self, count: int) -> list[Scored]:
        floors, words = self._sieve(self._no_ceiling)
        return list(zip(floors[:count].tolist(), words[:count].tolist(), strict=True))

    def total_with(self, word: Word, ceiling: int | None) -> int | None:
        """The total of the opening that ends with `word`, or None if it has no tree under the ceiling."""
        (floors,), (exact,) = self._weigh(np.array([word]), ceiling or self._no_ceiling)
        return self._settle(word, floors, exact, ceiling or self._no_ceiling)

    def best_words(self, top: int, ceiling: int | None) -> list[Scored]:
        """Last words under the ceiling, among them the `top` best and all that tie with those."""
        found: list[Scored] = []
        ceiling = ceiling or self._no_ceiling
        # 1. Count the parts that every word makes. Few words are left under the ceiling.
        floors, words = self._sieve(ceiling)
        for start in range(0, len(words), _WEIGHED_AT_ONCE):
            if floors[start] >= ceiling:  # Words come by rising floor.
                break
            # 2. Raise each word's floor, branch by branch.
            batch = words[start : start + _WEIGHED_AT_ONCE]
            raised, exact = self._weigh(batch, ceiling)
            for index in np.flatnonzero(self._spent + raised.sum(axis=1) < ceiling):
                # 3. Search the branches that are still in doubt.
                if total := self._settle(int(batch[index]), raised[index], exact[index], ceiling):
                    found.append((total, int(batch[index])))
                    if len(found) >= top:
                        ceiling = sorted(found)[top - 1][0] + 1
        return found

    def _sieve(self, ceiling: int) -> tuple[Array, Array]:
        """The floors that are under the ceiling and their words, by floor and then by code point."""
        layout, least = self._layout, self._spent + int(self._floors.sum())
        extras = np.zeros(layout.columns, np.int64)
        extras[layout.column_of] = -self._weight_won
        sieve_words(self._solver.state(), self._branches, ceiling - least, layout.as_bits(self._allowed), extras)
        floors = least + extras[layout.column_of]
        words = np.flatnonzero((floors < ceiling) & self._allowed)
        words = words[np.argsort(floors[words], kind="stable")]
        return floors[words], words

    def _weigh(self, words: Array, ceiling: int) -> tuple[Array, Array]:
        """A floor for each word and branch, and whether it is exact."""
        floors = np.tile(self._floors, (len(words), 1))
        if len(self._floors):
            floors[np.arange(len(words)), self._branch_won[words]] -= self._weight_won[words]
        exact, columns = np.zeros(floors.shape, np.bool_), self._layout.column_of[words]
        weigh_words(self._solver.state(), self._branches, columns, ceiling - self._spent, floors, exact)
        return floors, exact

    def _settle(self, word: Word, floors: Array, exact: Array, ceiling: int) -> int | None:
        """Turn each floor into a total. The small branches go first: each one settled leaves the large less room."""
        layout, (rows, starts, left) = self._layout, self._branches
        total = self._spent + int(floors.sum())
        for index in np.flatnonzero(~exact)[::-1]:
            if total >= ceiling:
                return None
            branch = Branch(layout.lexicon, np.sort(layout.answers[rows[starts[index] : starts[index + 1]]]))
            others = total - int(floors[index])
            room = None if ceiling == self._no_ceiling else ceiling - others
            if (cost := self._solver.opener_cost(branch, word, left, room)) is None:
                return None
            total = others + cost.total
        return total if total < ceiling else None


def trees_of_best_openings(search: Search, root: Branch, given: Opening, top: int, words: int) -> Iterator[OpenedTree]:
    """The trees of the `top` best openings of so many words that start with those given."""
    goal, limit = search.goal, search.limit
    openings = _promising_openings(search, root, given, top, words)
    if len(given) < words:
        standings = rank(search, openings, _price, Standings(top), partial(_key, search))
        if search.effort.is_exhaustive and words == 2:
            standings = _best_pairs(search, root, given, top, standings.ceiling)
        # An opening that loses a likely word gets no price, but it may still be the best that there is.
        openings = list(dict.fromkeys(standings.openings + openings)) if goal.allows_losses else standings.openings
    return islice(trees_after(search, replace(root, skips=False), openings, limit, goal.is_lowest_total), top)


def _best_pairs(search: Search, root: Branch, given: Opening, top: int, ceiling: int | None) -> Standings:
    """The `top` best of all pairs under the ceiling. Each first word stands for the pairs that start with it."""
    standings, price = Standings(top, ceiling), partial(_price_pairs, top, len(given))
    if given:
        return rank(search, [given], price, standings)
    return rank(search, openers_to_try(search, root), price, standings, lambda first: _key(search, (*first, "*")))


def _key(search: Search, opening: Opening) -> str:
    return search.key(f"{','.join(opening)} fixed", search.limit)


def _in_best_order(game: Game, opening: Opening, given: int) -> Opening:
    """After the given words, the likeliest answer goes first, since it wins soonest there."""
    return *opening[:given], *sorted(opening[given:], key=lambda word: (-game.answers.get(word, 0), word))


def _promising_openings(search: Search, root: Branch, given: Opening, top: int, words: int) -> list[Opening]:
    """A beam over the words in turn: the openings that make the most parts go on to the next."""
    game, kept = root.lexicon.game, max(search.effort.openings_kept, top)
    openings = [given] if given else openers_to_try(search, root, kept)[:kept]
    for _ in range(words - max(len(given), 1)):
        count = max(search.effort.next_words, -(-2 * kept // max(len(openings), 1)))  # Half may be the same words.
        futures = [search.pool.submit(_most_telling, opening, count) for opening in openings]
        floors: list[tuple[int, Opening]] = []
        for done, future in enumerate(futures):
            search.report(Progress("openings", done, len(futures)))
            floors += result_of(future)
        openings = list(dict.fromkeys(_in_best_order(game, each, len(given)) for _, each in sorted(floors)))[:kept]
    return openings


def _most_telling(worker: Worker, opening: Opening, count: int) -> list[tuple[int, Opening]]:
    words = worker.problem.game.guesses
    return [(floor, (*opening, words[last])) for floor, last in _unfinished(worker, opening).most_telling_words(count)]


def _price(worker: Worker, opening: Opening, ceiling: int | None) -> Prices:
    """Rare words' guesses play no part in a ranking, and are given as 0."""
    total = _unfinished(worker, opening[:-1]).total_with(worker.lexicon.index(opening[-1]), ceiling)
    return {} if total is None else {opening: Cost(total, 0)}


def _price_pairs(top: int, given: int, worker: Worker, first: Opening, ceiling: int | None) -> Prices:
    """The best pairs that start with a word. Unless that word is given, each pair is left to just one of its words."""
    game, unfinished = worker.problem.game, _unfinished(worker, first)
    if not given:
        unfinished.keep_only_later_words()
    totals = unfinished.best_words(top, ceiling)
    return {_in_best_order(game, (*first, game.guesses[last]), given): Cost(total, 0) for total, last in totals}


def _unfinished(worker: Worker, words: Opening) -> UnfinishedOpening:
    """Where words may be lost, a whole tree is slow to price, so the likely words stand for it."""
    root = worker.root.likely_words() if worker.problem.goal.allows_losses else worker.root
    return UnfinishedOpening(worker.solver, root.opened_with(words), worker.problem.limit)
