"""The exact search of a large branch, in a table of its own.

Such a table fits the processor's cache, has fewer guesses and smaller codes, and puts the branch's best guesses first.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from treegen.search.branch import Branch
from treegen.search.effort import Effort
from treegen.search.kernels.state import IMPOSSIBLE
from treegen.search.lexicon import Lexicon, Word, Words, merged
from treegen.search.solver import Cost, Solver, Unfinished
from treegen.tree.tree import Node

_LARGE = 100
_MOST_BLANKS = 3
_ROWS_WORTH_A_TABLE = 3000
"""Counting the parts of so many rows takes about as long as making a table."""


def is_large(effort: Effort, branch: Branch) -> bool:
    return effort.is_exhaustive and len(branch.answers) >= _LARGE and bool(branch.turns)


class Focused:
    """A branch as the root of a game of its own. A `limit` still counts from the start of the whole game."""

    def __init__(self, solver: Solver, branch: Branch) -> None:
        lexicon = lexicon_left(branch)
        self.solver, self.root = solver.focused_on(lexicon), Branch(lexicon, lexicon.answers)
        self._played = len(branch.turns)

    def best_tree(self, limit: int, ceiling: int | None, floor: int = 0) -> list[Node] | None:
        return self.solver.best_tree(self.root, limit - self._played, ceiling, floor)

    def lowest_cost(self, limit: int, ceiling: int | None, floor: int = 0, only: Sequence[Word] = ()) -> Cost | None:
        found = self.solver.lowest_cost(self.root, limit - self._played, ceiling, floor, only)
        return found[0] if found else None


def opener_cost(solver: Solver, root: Branch, opener: Word, limit: int, ceiling: int | None) -> Cost | None:
    """As `Solver.opener_cost`. Most openers fall at once; for the others, this takes over step 6 of `exact_cost`."""
    if ceiling is None or not solver.effort.is_exhaustive or solver.layout.table.unit > 1:
        return solver.opener_cost(root, opener, limit, ceiling)
    found = solver.lowest_cost_within(2 * _ROWS_WORTH_A_TABLE, root, limit, ceiling, only=[opener])
    if not isinstance(found, Unfinished):
        return found[0] if found else None
    parts = solver.weighed_parts(root, opener, limit, ceiling)
    total = int(solver.layout.table.costs.sum()) + sum(floor for _, floor, _ in parts)
    for answers, floor, exact in reversed(parts):
        if not exact and total < ceiling:
            if (cost := part_cost(solver, root.part(opener, answers), limit, floor + ceiling - total, floor)) is None:
                return None
            total += cost.total - floor
    return Cost(total, 0) if total < ceiling else None


def part_cost(
    solver: Solver, branch: Branch, limit: int, ceiling: int | None, floor: int, may_focus: bool = True
) -> Cost | None:
    """As `Solver.lowest_cost`. A search that does not end soon starts again, in a table of its own."""
    found = solver.lowest_cost_within(_ROWS_WORTH_A_TABLE if may_focus else IMPOSSIBLE, branch, limit, ceiling, floor)
    if isinstance(found, Unfinished):
        return Focused(solver, branch).lowest_cost(limit, ceiling, floor)
    return found[0] if found else None


def lexicon_left(branch: Branch) -> Lexicon:
    """The branch as a game of its own, without the guesses that cannot be needed."""
    lexicon = branch.lexicon
    # Smaller parts never cost more, unless they have fewer legal guesses, or lack an avoided answer to play.
    smaller_is_easier = lexicon.game.mode == "normal" and not lexicon.avoided[branch.answers].any()
    guesses = _undominated(branch) if smaller_is_easier else merged(branch.guesses, branch.answers)
    return lexicon.part(branch.answers, guesses, lexicon.avoided_words)


def _undominated(branch: Branch) -> Words:
    """Drop each guess whose live letters, those that some answer has, another guess holds in the same places.

    That other guess tells all that the first does, and the first has a dead letter and cannot win.
    """
    lexicon = branch.lexicon
    length, base = lexicon.game.length, lexicon.alphabet_size + 1
    if base**length >= 2**63:
        return branch.guesses
    live = np.zeros(base, np.bool_)
    live[lexicon.letters[:, branch.answers]] = True
    # Each guess as one number, with the digit 0 for a dead letter. Narrow numbers are quicker to sort.
    kind = np.min_scalar_type(base**length)
    letters = lexicon.letters.take(branch.guesses, axis=1)
    digits = (live * np.arange(1, base + 1, dtype=kind)).take(letters) * base ** np.arange(length, dtype=kind)[:, None]
    shapes, guesses = np.unique(digits.sum(axis=0, dtype=kind), return_index=True)
    digits, lesser = digits.take(guesses, axis=1), [np.array([base**length], kind)]
    for blanks in range(1, _MOST_BLANKS + 1 if length <= 6 else 2):
        for places in combinations(range(length), blanks):
            blanked = digits[list(places)]
            lesser.append((shapes - blanked.sum(axis=0, dtype=kind)).compress(blanked.all(axis=0)))
    in_order = np.sort(np.concatenate(lesser))  # It ends with a number above every shape.
    dominated = in_order.take(in_order.searchsorted(shapes)) == shapes
    return branch.guesses.take(np.sort(guesses[~dominated]))
