"""Compile all that the searches of a word length need, in one wait. Importing this loads neither numpy nor LLVM."""

import functools
import threading

from treegen.game.game import make_game
from treegen.search.native.cache import is_warm, mark_warm


def warm_up_in_background(length: int) -> None:
    """For while a player types."""
    threading.Thread(target=warm_up, args=(length,), daemon=True).start()


@functools.cache  # A read-only cache never gets its mark.
def warm_up(length: int) -> None:
    """It does nothing once the search is compiled, so that a game that stays on its tree does not even load numpy."""
    if not is_warm(length):
        from treegen.search.native.child import one_wait

        with one_wait():
            _call_each_kernel(length)
        mark_warm(length)


def _call_each_kernel(length: int) -> None:
    """A tiny game gives them the types that a real one does. No thread is started, which would hold up the exit."""
    from treegen.search.branch import Branch
    from treegen.search.effort import Effort
    from treegen.search.entropy import entropy
    from treegen.search.goal import Goal
    from treegen.search.lexicon import Lexicon
    from treegen.search.pool import Threads
    from treegen.search.solver import Problem, Solver

    game = make_game([letter * length for letter in "abc"])
    lexicon = Lexicon(game)
    root, solver = Branch(lexicon, lexicon.answers), Solver(lexicon, Problem(game, 3, Goal(), Effort(), 1), Threads(1))
    next(entropy(root, Threads(1)))
    solver.best_tree(root, 3, None)
    solver.promising_guesses(1)
