"""`treegen next` for a game that is still on its tree, without the imports that would treble its time.

In any doubt it gives no answer, and the full command runs. So every message has one source.
"""

import gc
import os

from treegen import lookup
from treegen.feedback import MODES, parse_feedback
from treegen.limits import MAX_FILE_BYTES
from treegen.words.spelling import fold


def quick_next(arguments: list[str]) -> str | None:
    """The next guess, if the command line is `next TREE TURN...` and all is well with it."""
    match arguments:
        case ["next", source, *turns] if "--" not in turns and _can_be_read_twice(source):
            gc.disable()  # A tree has no cycles to collect, and looking for them slows its loading.
            try:
                return _follow(lookup.load(source), turns)
            except (OSError, ValueError, LookupError, TypeError, AttributeError):
                return None
            finally:
                gc.enable()
    return None


def _can_be_read_twice(source: str) -> bool:
    """A pipe cannot. What is not on disk may be a shipped tree's name."""
    return not os.path.exists(source) or (os.path.isfile(source) and os.path.getsize(source) <= MAX_FILE_BYTES)


def _follow(tree: lookup.Tree, turns: list[str]) -> str | None:
    node, game = tree.root, tree.header["game"]
    for turn in turns:
        guess, equals, feedback = turn.rpartition("=")
        if equals and fold(guess, game["folding"]) != node.guess:
            return None
        node = node.step(parse_feedback(feedback, game["length"]))
    return node.guess if _looks_sound(tree) else None


def _looks_sound(tree: lookup.Tree) -> bool:
    """Whether every guess is a word of the game's length, and the nodes add up to the header's figures."""
    game, figures = tree.header["game"], tree.header["figures"]
    if game["mode"] not in MODES or not tree.header.keys() >= {"recipe", "proof"}:
        return False
    level = [tree.root]
    turn = answers = total = 0
    while level:
        turn += 1
        guesses = [node.guess for node in level]
        if not "".join(guesses).isalpha() or set(map(len, guesses)) != {game["length"]}:
            return False
        if sum([node.remaining for node in level]) != tree.root.remaining - answers:
            return False
        weights = [node.weight for node in level if node.weight is not None]
        answers += len(weights)
        total += turn * sum(weights)
        level = [child for node in level if node.children for child in node.children.values()]
    expected = figures["opener"], game["answers"]["count"], figures["total"], figures["worst"]
    return (tree.root.guess, answers, total, turn) == expected
