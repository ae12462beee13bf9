"""The exact search of a large branch, in a table of its own and on every free thread.

Such a table fits the processor's cache, has fewer guesses and smaller codes, and puts the branch's best guesses first.
"""

import numpy as np

from treegen.search.branch import Branch
from treegen.search.exact.focus import game_left
from treegen.search.exact.solver import Cost, Solver
from treegen.search.kernels.state import EVERY_GUESS
from treegen.search.lexicon import Lexicon, Word, Words
from treegen.tree import Node

_LARGE = 100
_WORTH_ALL_THREADS = 400
_WIDE_OPEN = 25
"""A table repays its making once the ceiling is this many guesses above the floor."""
_PROMISING = 500
_GUESSES_A_SHARE = 16


def is_large(solver: Solver, branch: Branch) -> bool:
    return solver.rules.width == EVERY_GUESS and len(branch.answers) >= _LARGE and bool(branch.turns)


def best_tree(solver: Solver, branch: Branch, limit: int, ceiling: int | None) -> list[Node] | None:
    focused, root, left = _focused(solver, branch, limit)
    if len(root.answers) < _WORTH_ALL_THREADS:
        return focused.best_tree(root, left, ceiling)
    total = _lowest_total(focused, root, left, ceiling)
    return None if total is None else focused.best_tree(root, left, total + 1, floor=total)


def opener_cost(solver: Solver, root: Branch, opener: Word, limit: int, ceiling: int | None) -> Cost | None:
    """As `Solver.opener_cost`. Where the floors leave much open, this takes over step 6 of `exact_cost`."""
    if ceiling is None or solver.rules.width != EVERY_GUESS or solver.layout.table.unit > 1:
        return solver.opener_cost(root, opener, limit, ceiling)
    total, parts = solver.open_parts(opener, limit, ceiling)
    if total >= ceiling:
        return None
    if ceiling - total < _WIDE_OPEN:
        return solver.opener_cost(root, opener, limit, ceiling)
    for answers, floor in reversed(parts):
        part, slack = root.part(opener, np.sort(answers)), ceiling - total
        searched = (
            _focused(solver, part, limit) if is_large(solver, part) and slack >= _WIDE_OPEN else (solver, part, limit)
        )
        if (found := Solver.search(*searched, floor + slack, floor)) is None:
            return None
        total += found[0].total - floor
    return Cost(total, 0) if total < ceiling else None


def _focused(solver: Solver, branch: Branch, limit: int) -> tuple[Solver, Branch, int]:
    """The branch as the root of a game of its own, with that game's solver and limit."""
    lexicon = Lexicon(game_left(branch), branch.lexicon.threads, branch.lexicon.avoided_words)
    return solver.focused_on(lexicon), Branch(lexicon, lexicon.answers), limit - len(branch.turns)


def _lowest_total(solver: Solver, root: Branch, limit: int, ceiling: int | None) -> int | None:
    """Share the guesses out among the threads. Only the total is kept, since which guess reaches it first is a race."""
    promising = np.array(solver.promising_openers(_PROMISING, limit))
    guesses, totals = np.concatenate([promising, np.setdiff1d(root.guesses, promising)]), []

    def try_guesses(share: Words) -> None:
        if found := solver.search(root, limit, min(totals, default=ceiling), only=share):
            totals.append(found[0].total)

    try_guesses(guesses[:1])
    root.lexicon.threads.share(try_guesses, np.array_split(guesses, -(-len(guesses) // _GUESSES_A_SHARE)))
    return min(totals, default=None)
