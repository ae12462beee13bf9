"""`treegen next` for a game that is still on its tree, without the imports that would quadruple its time.

In any doubt, and whenever there is more to say than the guess, it gives no answer and the full command runs.
So every message has one source. The one exception is `doubt_about`, which some players meet at every turn.
"""

from __future__ import annotations

import gc
import json
import os
from types import SimpleNamespace

from treegen import lookup
from treegen.common.limits import MAX_FILE_BYTES, USUAL_LIMIT
from treegen.game.feedback import MODES, parse_feedback, split_turn
from treegen.words.spelling import CODE_POINTS, as_spelt, is_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Record = dict[str, Any]
    """A header or a node, as the tree file has it."""

DEFAULT_TREE = "wordle"


def quick_next(arguments: list[str]) -> str | None:
    """The next guess, if the command line is `next [TREE] TURN...` and all is well with it."""
    if arguments[:1] != ["next"] or "--" in arguments:
        return None
    source, *turns = arguments[1:] or [DEFAULT_TREE]
    if not os.path.exists(source) and not os.path.exists(_shipped_path(source)):  # A turn, or else it fails as one.
        source, turns = DEFAULT_TREE, [source, *turns]
    gc.disable()  # A tree has no cycles to collect, and looking for them slows its loading.
    try:
        if os.path.isfile(source):  # A pipe is left alone, since it can be read only once.
            return _follow(*_open_file(source), turns)
        return None if os.path.dirname(source) else _follow(*_open_shipped(source), turns)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    finally:
        gc.enable()


def _shipped_path(name: str) -> str:
    return os.path.join(lookup.shipped_folder(), f"{name.lower()}.json")


def _open_shipped(name: str) -> tuple[Record, Callable[[int], Record]]:
    """A shipped file needs no checking, and has one node a line. So a node is parsed only when it is reached."""
    with open(_shipped_path(name), "rb") as file:
        lines = file.read().splitlines()
    first = lines.index(b'"nodes":[') + 1
    return json.loads(b"".join(lines[:first]) + b"]}"), lambda index: json.loads(lines[first + index].rstrip(b","))


def _open_file(path: str) -> tuple[Record, Callable[[int], Record]]:
    if os.path.getsize(path) > MAX_FILE_BYTES:
        raise ValueError(path)
    with open(path, "rb") as file:
        document = json.load(file)
    lookup.check_format(document, path)
    if not _looks_sound(document, document["nodes"]):
        raise ValueError(path)
    return document, document["nodes"].__getitem__


def _follow(header: Record, node_at: Callable[[int], Record], turns: list[str]) -> str | None:
    game: Any = SimpleNamespace(**{"symbols": ""} | header["game"], tiling=CODE_POINTS)
    before = node = node_at(0)
    for turn in turns:
        guess, colours = split_turn(turn, game)
        if guess not in (None, node["guess"]):
            return None
        before, node = node, node_at(node["children"][parse_feedback(colours, game.length)])
    figures, limit = header["figures"], header["recipe"]["max_guesses"] or USUAL_LIMIT
    guess = as_spelt(node["guess"], game.folding)
    has_likely_word = _has_likely_word(node, node_at)
    avoids_offensive = has_likely_word and (header["recipe"].get("avoid") or {}).get("offensive")
    if not (node.get("weight") or avoids_offensive) and _is_offensive(node["guess"], game):
        return None
    if has_likely_word:
        is_certain = max(map(int, figures["histogram"])) <= limit
        return guess if is_certain else None
    # The turn that leaves only rare words may be mistyped, and the full command says how.
    return guess if figures["worst"] <= limit and not _has_likely_word(before, node_at) else None


def _is_offensive(word: str, game: Any) -> bool:
    from treegen.words.offensive import offensive_words

    return word in offensive_words(game, [word])


def _has_likely_word(node: Record, node_at: Callable[[int], Record]) -> bool:
    children = map(node_at, node.get("children", {}).values())
    return bool(node.get("weight")) or any(_has_likely_word(child, node_at) for child in children)


def _looks_sound(header: Record, nodes: list[Record]) -> bool:
    """Whether the nodes form a tree of words of the game's length in code points, and add up to the header's figures.

    It refuses nothing: it only spares a file `treefile.check_shape`, which takes longer than all the rest.
    """
    game, figures = header["game"], header["figures"]
    guesses = [node["guess"] for node in nodes]
    letters = "".join(guesses)
    if game["mode"] not in MODES or "proof" not in header or "tiles" in game:
        return False
    if not (letters.isprintable() and is_word(letters, game.get("symbols", ""))):
        return False
    if set(map(len, guesses)) != {game["length"]}:
        return False
    unclaimed = dict(enumerate(nodes))  # Each node is handed out once, so the walk cannot go round in a circle.
    level = [unclaimed.pop(0)]
    turn = answers = total = 0
    while level:
        turn += 1
        if sum([node["remaining"] for node in level]) != nodes[0]["remaining"] - answers:
            return False
        weights = [node["weight"] for node in level if "weight" in node]
        answers += len(weights)
        total += turn * sum(weights)
        level = [unclaimed.pop(child) for node in level if "children" in node for child in node["children"].values()]
    expected = figures["opener"], game["answers"]["count"], figures["total"], figures["worst"]
    return not unclaimed and (guesses[0], answers, total, turn) == expected
