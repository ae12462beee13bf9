"""A tree as the page holds it. script/game.js unpacks it."""

import base64
import gzip
import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from operator import eq
from typing import NamedTuple

from treegen.common.files import to_json
from treegen.common.limits import USUAL_LIMIT
from treegen.game.avoid import avoided_words
from treegen.game.game import Game
from treegen.texts import is_of_symbols
from treegen.tree.guesses import knows_guesses
from treegen.tree.tree import Tree
from treegen.words.commonness import is_known

log = logging.getLogger(__name__)


class PageEntry(NamedTuple):
    summary: dict[str, object]
    """What the page's menus show of the tree."""
    packed: bytes
    """The rest, compressed, to be unpacked when the tree is chosen."""

    def with_content(self) -> dict[str, object]:
        return self.summary | {"packed": base64.b64encode(self.packed).decode()}


def make_entries(trees: Sequence[Tree], games: Sequence[Game], title: str | None = None) -> list[PageEntry]:
    keyed: dict[str, Game] = {}
    for game in games:
        # The address and the browser's storage name a tree by its key, so an edit to its words must not change that.
        stem = game.name or f"own-{game.length}"
        keys = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        keyed[next(key for key in keys if key not in keyed)] = game
    families = _families(keyed)
    shared_title = title if len(set(families.values())) == 1 else None
    return [
        PageEntry(
            {
                "key": key,
                "family": families[key],
                "isOwn": families[key] != keyed[families[key]].name,
                "title": shared_title,
                **_summary(tree, game),
            },
            gzip.compress(to_json(_content(tree, game)), 6, mtime=0),
        )
        for tree, (key, game) in zip(trees, keyed.items(), strict=True)
    ]


def _families(games: dict[str, Game]) -> dict[str, str]:
    """The key under which the browser keeps each game. A hard tree takes that of a normal tree of the same game."""
    families = {key: key for key in games}
    unpaired = {key: game for key, game in games.items() if game.mode == "normal"}
    for key, hard in games.items():
        namesakes = [other for other in unpaired if key == f"{other}-hard"]
        twins = namesakes or [other for other, game in unpaired.items() if _has_same_words(game, hard)]
        if hard.mode == "hard" and twins:
            families[key] = twins[0]
            del unpaired[twins[0]]
    return families


def _has_same_words(one: Game, other: Game) -> bool:
    return one.guesses == other.guesses and one.answers.keys() == other.answers.keys()


def _summary(tree: Tree, game: Game) -> dict[str, object]:
    figures = tree.figures
    return {
        "name": game.name,
        "isOfSymbols": is_of_symbols(tree),
        "strayLetters": _stray_letters(game.guesses),
        "language": game.language,
        "length": game.length,
        "firstLetter": game.first_letter or "",
        "mode": game.mode,
        "opener": figures.opener,
        "speltOpener": game.as_spelt(figures.opener),
        "average": figures.average,
        "worst": max(figures.histogram),
        "rareWorst": figures.rare.worst if figures.rare else 0,
    }


def _content(tree: Tree, game: Game) -> dict[str, object]:
    limit = max(USUAL_LIMIT, tree.recipe.max_guesses or 0)
    if not (knows_every_guess := knows_guesses(game, tree)):
        log.info("The page knows only the tree's own words. For better guesses, give its guess list with `guesses`.")
    depths, feedbacks, guesses = zip(*_branching_nodes(tree), strict=True)
    return {
        "mode": game.mode,
        "folding": tree.game.folding,
        "symbols": tree.game.symbols,
        "tiles": game.tiles,
        "cuts": game.cuts,
        "limit": limit,
        "practiceLimit": max([limit, *tree.figures.histogram]),
        "knowsEveryGuess": knows_every_guess,
        "prefersFamiliar": tree.recipe.prefer_familiar,
        "words": list(_without_shared_letters(game.guesses)),
        "weights": [game.answers.get(word) for word in game.guesses],
        "commonness": _commonness(game),
        "knowsCommonness": is_known(game.commonness),
        "kinds": _kinds(tree, game),
        "nodes": {"depths": depths, "feedbacks": feedbacks, "guesses": guesses},
    }


def _commonness(game: Game) -> str:
    """A character for each guess, counted from the space. A likely word needs none, and a space packs best."""
    return "".join([chr(32 + (0 if game.answers.get(word) else game.commonness.get(word, 0))) for word in game.guesses])


def _kinds(tree: Tree, game: Game) -> str:
    """A letter for each guess: x if it is offensive, a for a word to avoid, e for a likely or everyday one, else o."""
    kinds = dict.fromkeys(game.everyday_words, "e") | dict.fromkeys(avoided_words(game, tree.recipe.avoid), "a")
    kinds |= dict.fromkeys(game.offensive.difference(tree.recipe.openers), "x")
    return "".join([kinds.get(word, "o") for word in game.guesses])


def _stray_letters(words: Sequence[str]) -> list[str]:
    """Letters beyond ASCII that under one word in 1,000 uses, unless many words have one, as in Chinese."""
    uses = Counter(letter for word in words if not word.isascii() for letter in set(word) if not letter.isascii())
    strays = sorted(letter for letter, count in uses.items() if 1000 * count < len(words))
    return strays if 100 * sum(uses[letter] for letter in strays) < len(words) else []


def _without_shared_letters(words: Sequence[str]) -> Iterator[str]:
    """Each word, with one hexadecimal digit in place of the code points that it shares with the word before."""
    for before, word in zip(["", *words], words, strict=False):
        shared = sum(takewhile(bool, map(eq, before[:15], word)))
        yield f"{shared:x}{word[shared:]}"


def _branching_nodes(tree: Tree) -> Iterator[tuple[int, str, str]]:
    """The depth, feedback and guess of the root and of each node with children, parents first."""
    stack = [(0, "", tree.nodes[0])]
    while stack:
        depth, feedback, node = stack.pop()
        yield depth, feedback, node.guess
        children = ((colours, tree.nodes[index]) for colours, index in node.children.items())
        stack += [(depth + 1, colours, child) for colours, child in children if child.children]
