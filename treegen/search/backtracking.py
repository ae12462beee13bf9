"""A greedy strategy under a limit: the first of its guesses after which every answer can still be found in time."""

from treegen.search.growing import Strategy, grow
from treegen.search.lexicon import Word
from treegen.search.position import Position
from treegen.search.recipes import Means
from treegen.search.solver import Solver
from treegen.tree import Node, Recipe


def grow_within_limit(root: Position, strategy: Strategy, recipe: Recipe, means: Means) -> list[Node] | None:
    """The tree that backtracking would reach, or None if none exists. The exact search sees each dead end at once."""
    limit, threads = recipe.max_guesses or 0, root.lexicon.threads
    solver = Solver(root.lexicon, recipe, means.memory, guarded=True)

    def solvable(position: Position) -> bool:
        if position.opener is not None:
            return solvable_after(position, position.opener)
        return solver.safe_guess(position, limit) is not None

    def solvable_after(position: Position, guess: Word) -> bool:
        parts = sorted(position.split(guess).values(), key=lambda part: -len(part.answers))
        return len(position.rows) < limit and all(map(solvable, parts))

    def choose(position: Position) -> Word:
        for guess in strategy(position):
            if threads.submit(solvable_after, position, guess).result():
                return guess
        # A strategy that plays only some of the legal guesses may have none that will do.
        rescue = threads.submit(solver.safe_guess, position, limit).result()
        assert rescue is not None, "only solvable positions are entered"
        return rescue

    try:
        return grow(root, choose, means.report) if threads.submit(solvable, root).result() else None
    finally:
        solver.stop()
