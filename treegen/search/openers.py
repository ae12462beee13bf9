"""Find the best first guesses."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from treegen.search.branch import Branch
from treegen.search.effort import MANY_OPENERS
from treegen.search.focus import opener_cost
from treegen.search.goal import Opening
from treegen.search.lexicon import Word
from treegen.search.pool import result_of
from treegen.search.request import OpenedTree
from treegen.search.standings import Standings, rank
from treegen.search.subtrees import tree_after_openers
from treegen.search.worker import Prices, Search, Worker


def trees_of_best_openers(search: Search, root: Branch, given: Sequence[str], top: int | None) -> Iterator[OpenedTree]:
    """Trees among which are the `top` best, or the very best, of those that start with a given word or with any."""
    goal, limit = search.goal, search.limit
    openers = [(word,) for word in given] or _hopeful_openers(search, root, top or 1)
    if goal.preferred:
        if not (given or goal.allows_losses) and _nearly_always_loses(root):
            openers = openers[: search.effort.openers_tried_in_hard_mode]
        return islice(trees_after(search, root, openers, limit), search.effort.trees_compared(len(root.answers)))
    if goal.allows_losses or (top is not None and len(openers) <= top):
        return trees_after(search, root, openers, limit)
    if top is not None:
        return trees_after(search, root, _ranked(search, openers, limit, Standings(top)).openings, limit, any_tie=True)
    return trees_after(search, root, *_best_opener(search, openers))


def _nearly_always_loses(root: Branch) -> bool:
    """In hard and strict mode, a whole dictionary's families leave hardly any opener that solves every word in time."""
    game = root.lexicon.game
    return game.mode != "normal" and game.has_rare_words and not root.is_quick_to_prove()


def openers_to_try(search: Search, root: Branch, at_least: int = 1) -> list[Opening]:
    """A beam's most promising openers. A proof needs all: those first, so that the rest meet a low ceiling."""
    others = root.guesses.tolist() if search.effort.is_exhaustive else []
    return _as_openings(root, _promising(search, at_least) + others)


def _hopeful_openers(search: Search, root: Branch, top: int) -> list[Opening]:
    """As `openers_to_try`. Of very many, the first few set a ceiling, and that rules out most of the rest at once."""
    if not search.effort.is_exhaustive or len(root.guesses) <= MANY_OPENERS:
        return openers_to_try(search, root, top)
    promising = _promising(search, top)
    ceiling = _ranked(search, _as_openings(root, promising[:top]), search.limit, Standings(top)).ceiling
    return _as_openings(root, promising + result_of(search.pool.submit(Worker.openers_under, ceiling)))


def _promising(search: Search, at_least: int) -> list[Word]:
    return result_of(search.pool.submit(Worker.promising_openers, max(search.effort.promising_openers, at_least)))


def _as_openings(root: Branch, openers: list[Word]) -> list[Opening]:
    return [(root.lexicon.game.guesses[opener],) for opener in dict.fromkeys(openers)]


def trees_after(
    search: Search, root: Branch, openings: Iterable[Opening], limit: int, any_tie: bool = False
) -> Iterator[OpenedTree]:
    """The tree of each opening that has one."""
    for opening in openings:
        if nodes := tree_after_openers(search, root.opened_with(opening), limit, any_tie):
            yield opening, nodes


def _best_opener(search: Search, openers: Sequence[Opening]) -> tuple[list[Opening], int]:
    """The best opener, if any, by total, worst case, rare words' guesses and code point, with the limit it needs."""
    limit = search.limit
    tied = _ranked(search, openers, limit, Standings(1)).with_ties
    while len(tied) > 1 and limit > 1:
        same_total = Standings(1, ceiling=tied[0].cost.total + 1)
        sooner = _ranked(search, [standing.opening for standing in tied], limit - 1, same_total).with_ties
        if not sooner:
            break
        tied, limit = sooner, limit - 1
    return [standing.opening for standing in tied[:1]], limit


def _ranked(search: Search, openers: Sequence[Opening], limit: int, standings: Standings) -> Standings:
    return rank(search, openers, partial(_price, limit), standings, lambda opener: search.key(opener[0], limit))


def _price(limit: int, worker: Worker, opener: Opening, ceiling: int | None) -> Prices:
    cost = opener_cost(worker.solver, worker.root, worker.lexicon.index(opener[0]), limit, ceiling)
    return {} if cost is None else {opener: cost}
