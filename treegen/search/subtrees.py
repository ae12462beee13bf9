"""The best tree after given openers: each branch is solved alone, and then the worst case is brought down."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from treegen.common.messages import Progress
from treegen.search.branch import Branch, grow, joined
from treegen.search.checkpoint import SettledBranch
from treegen.search.focus import is_large
from treegen.search.goal import Opening
from treegen.search.pool import finished, result_of
from treegen.search.standings import Standings, rank
from treegen.search.worker import Prices, Search, SentBranch, Subtree, Worker
from treegen.tree.tree import Node

Subtrees = dict[Branch, Subtree]

_WORTH_ALL_WORKERS = 400
_PROMISING = 500
_GUESSES_A_SHARE = 16


def tree_after_openers(search: Search, root: Branch, limit: int, any_tie: bool = False) -> list[Node] | None:
    branches = _largest_first(list(root.after_openers()))
    # Whether a branch can be solved at all is known far sooner than what the others cost.
    sent = map(SentBranch.of, branches)
    if search.effort.is_exhaustive and not result_of(search.pool.submit(Worker.are_solvable, list(sent), limit)):
        return None
    subtrees = _solve_all(search, branches, limit, None, any_tie)
    if subtrees is None:
        return None
    while subtrees and search.goal.is_lowest_total and (shallower := _shallower(search, subtrees, any_tie)):
        subtrees |= shallower
    nodes = joined(root, {branch: subtree.nodes for branch, subtree in subtrees.items()})
    return nodes if search.goal.allows(nodes, limit) else None


def _shallower(search: Search, subtrees: Subtrees, any_tie: bool) -> Subtrees | None:
    """New subtrees for all the deepest branches, each a guess shallower at no higher total, if there are such."""
    worst = max(subtree.worst for subtree in subtrees.values())
    shallower: Subtrees = {}
    # The largest branch is the likeliest to fail, and one failure settles it.
    for branch in _largest_first(list(subtrees)):
        if subtrees[branch].worst == worst:
            solved = _solve_all(search, [branch], worst - 1, subtrees[branch].total + 1, any_tie)
            if solved is None:
                return None
            shallower |= solved
    return shallower


def _solve_all(
    search: Search, branches: Sequence[Branch], limit: int, ceiling: int | None, any_tie: bool
) -> Subtrees | None:
    """Every branch's subtree, or None as soon as one has none."""
    settled, subtrees = search.checkpoint.plans, {}
    keys = {branch: _key(search, branch, limit, ceiling, any_tie) for branch in branches}
    for branch, key in keys.items():
        if key in settled:
            if (saved := settled[key]) is None:
                return None
            subtrees[branch] = _restored(branch, saved)
    unsolved = [branch for branch in _largest_first(branches) if branch not in subtrees]
    unit, size = "answers" if ceiling is None else "deep answers", _size(branches)

    def report(*_: Progress) -> None:
        search.report(Progress(unit, _size(list(subtrees)), size))

    shared = {
        branch: _SharedBranch(replace(search, report=report), branch, limit, ceiling)
        for branch in unsolved
        if _is_worth_sharing(search, branch) and not any_tie
    }
    running = {
        search.pool.submit(Worker.solve, SentBranch.of(branch), limit, ceiling, any_tie): branch
        for branch in unsolved
        if branch not in shared
    }
    try:
        while running or shared:
            report()
            for future in finished(running):
                branch, subtree = running.pop(future), future.result()
                settled[keys[branch]] = _saved(subtree) if subtree else None
                if subtree is None or not search.goal.allows(subtree.nodes, limit - len(branch.turns)):
                    return None
                subtrees[branch] = subtree
            if shared and len(running) < search.pool.slots():
                branch = next(iter(shared))
                running[shared.pop(branch).solve()] = branch
    finally:
        for future in running:
            future.cancel()
    return {branch: subtrees[branch] for branch in branches}


def _largest_first(branches: Sequence[Branch]) -> list[Branch]:
    return sorted(branches, key=lambda branch: -len(branch.answers))


def _size(branches: Sequence[Branch]) -> int:
    return sum(len(branch.answers) for branch in branches)


def _key(search: Search, branch: Branch, limit: int, ceiling: int | None, any_tie: bool) -> str:
    words = branch.lexicon.game.guesses
    key = search.key(" ".join(f"{words[guess]}={feedback}" for guess, feedback in branch.turns), limit)
    return key + (f" under {ceiling}" if ceiling else "") + (" any" if any_tie else "")


def _saved(subtree: Subtree) -> SettledBranch:
    guesses = tuple(node.guess for node in subtree.nodes if node.remaining > 1)
    return SettledBranch(guesses, subtree.total, subtree.worst)


def _restored(branch: Branch, saved: SettledBranch) -> Subtree:
    guesses = map(branch.lexicon.index, saved.guesses)
    return Subtree(grow(branch, lambda _: next(guesses)), saved.total, saved.worst)


def _is_worth_sharing(search: Search, branch: Branch) -> bool:
    return is_large(search.effort, branch) and len(branch.answers) >= _WORTH_ALL_WORKERS


class _SharedBranch:
    """A very large branch, whose guesses are shared among all the workers, a few to a task.

    Making one starts its most promising guess, so that the others will meet a low ceiling. Only the lowest total is
    kept, since which guess reaches it first is a race. One worker then builds the tree.
    """

    def __init__(self, search: Search, branch: Branch, limit: int, ceiling: int | None) -> None:
        self._search, self._sent, self._limit = search, SentBranch.of(branch), limit
        self._standings = Standings(1, ceiling, keeps_ties=False)
        self._started = search.pool.submit(_start, self._sent, limit, ceiling)

    def solve(self) -> Future[Subtree | None]:
        """Wait for the lowest total, and start on its tree."""
        first, shares = result_of(self._started)
        for guesses, cost in first.items():
            self._standings.enter(guesses, cost)
        total = rank(self._search, shares, partial(_price, self._sent, self._limit), self._standings).lowest_total
        return self._search.pool.submit(Worker.solve_shared, self._sent, self._limit, total)


def _start(worker: Worker, sent: SentBranch, limit: int, ceiling: int | None) -> tuple[Prices, list[Opening]]:
    """The price of the most promising guess, and the shares of the others."""
    focused = worker.focused(sent)
    guesses = dict.fromkeys([*focused.solver.promising_guesses(_PROMISING), *focused.root.guesses.tolist()])
    first, *others = (focused.root.lexicon.game.guesses[guess] for guess in guesses)
    shares = [tuple(others[start : start + _GUESSES_A_SHARE]) for start in range(0, len(others), _GUESSES_A_SHARE)]
    return _price(sent, limit, worker, (first,), ceiling), shares


def _price(sent: SentBranch, limit: int, worker: Worker, share: Opening, ceiling: int | None) -> Prices:
    """A share costs what its best guess does."""
    focused = worker.focused(sent)
    cost = focused.lowest_cost(limit, ceiling, only=list(map(focused.root.lexicon.index, share)))
    return {} if cost is None else {share: cost}
