"""A greedy strategy under a limit: the first of its guesses after which every answer can still be found in time."""

from functools import partial

from treegen.resources import Resources
from treegen.search.branch import Branch
from treegen.search.exact.objectives import Objective
from treegen.search.exact.problem import Problem
from treegen.search.exact.solver import Solver
from treegen.search.growing import Strategy, grow
from treegen.search.lexicon import Word
from treegen.search.run.threads import result_of
from treegen.tree import Node, Recipe


def grow_within_limit(root: Branch, strategy: Strategy, recipe: Recipe, resources: Resources) -> list[Node] | None:
    """The tree that backtracking would reach, or None if none exists. The exact search sees each dead end at once."""
    limit, lexicon = recipe.max_guesses or 0, root.lexicon
    depth = max(limit, len(root.openers))
    solver = Solver(
        lexicon, Problem(lexicon.game, lexicon.avoided_words, Objective(guarded=True), depth, resources.memory)
    )
    try:
        if not result_of(lexicon.threads.submit(_solvable, solver, limit, root)):
            return None
        return grow(root, partial(_first_in_time, solver, limit, strategy), resources.report)
    finally:
        solver.stop()


def _first_in_time(solver: Solver, limit: int, strategy: Strategy, branch: Branch) -> Word:
    threads = branch.lexicon.threads
    for guess in strategy(branch):
        if result_of(threads.submit(_solvable_after, solver, limit, branch, guess)):
            return guess
    # A strategy that plays only some of the legal guesses may have none that will do.
    other = result_of(threads.submit(solver.safe_guess, branch, limit))
    assert other is not None, "only solvable branches are entered"
    return other


def _solvable(solver: Solver, limit: int, branch: Branch) -> bool:
    if branch.opener is not None:
        return _solvable_after(solver, limit, branch, branch.opener)
    return solver.safe_guess(branch, limit) is not None


def _solvable_after(solver: Solver, limit: int, branch: Branch, guess: Word) -> bool:
    parts = sorted(branch.split(guess).values(), key=lambda part: -len(part.answers))
    return len(branch.turns) < limit and all(_solvable(solver, limit, part) for part in parts)
