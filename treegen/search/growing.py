"""Expand a choice of guess at every position into a whole tree."""

from collections.abc import Callable, Iterator

from treegen import limits
from treegen.errors import InputError
from treegen.progress import Progress, Reporter, ignore
from treegen.search.lexicon import Word
from treegen.search.position import Position
from treegen.tree import Node

Strategy = Callable[[Position], Iterator[Word]]
"""Yields legal guesses that tell something or can win, best first. Those after the first serve under a limit."""

Chooser = Callable[[Position], Word]


def grow(root: Position, choose: Chooser, report: Reporter = ignore) -> list[Node]:
    """The nodes in preorder, branches in the order of their feedbacks.

    `choose` is asked in that order too, wherever no opener is due and more than one answer remains.
    """
    game = root.lexicon.game
    nodes: list[Node] = []
    solved = 0
    stack: list[tuple[Position, dict[str, int], str]] = [(root, {}, "")]
    while stack:
        position, siblings, feedback = stack.pop()
        if len(position.rows) >= limits.MAX_DEPTH:
            raise InputError(
                f"the tree is deeper than the limit of {limits.MAX_DEPTH} guesses. Allow more words with --guesses."
            )
        if len(position.answers) == 1 and (position.rows or not position.openers):
            guess, parts = int(position.answers[0]), {}
        else:
            guess = choose(position) if position.opener is None else position.opener
            parts = position.split(guess)
        wins = sum(len(part.answers) for part in parts.values()) < len(position.answers)
        word = game.guesses[guess]
        siblings[feedback] = len(nodes)
        nodes.append(Node(word, len(position.answers), game.answers[word] if wins else None))
        stack += [(part, nodes[-1].children, feedback) for feedback, part in reversed(parts.items())]
        solved += wins
        if len(position.rows) <= 1:
            report(Progress("answers", solved, len(root.answers)))
    return nodes
