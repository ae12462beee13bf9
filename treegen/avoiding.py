"""Words to avoid. Such a word is played only where it may be the answer and no likely word is left."""

import os

from treegen.files import FilePath
from treegen.game import Game
from treegen.tree import Avoid, fingerprint
from treegen.words.offensive import offensive_words
from treegen.words.reading import read_words

OFFENSIVE = "offensive"


def make_avoid(game: Game, avoid: FilePath | None, familiar: bool, encoding: str = "utf-8") -> Avoid | None:
    """The rule that `--avoid` and `--familiar` stand for."""
    if avoid is None:
        return Avoid(familiar=True) if familiar else None
    if os.fspath(avoid) == OFFENSIVE:
        return Avoid(offensive=fingerprint(offensive_words(game.language, game.length)), familiar=familiar)
    listed = read_words(avoid, folding=game.folding, length=game.length, encoding=encoding, allow_empty=True)
    return Avoid(familiar=familiar, words=tuple(sorted(set(listed).intersection(game.guesses))))


def avoided_words(game: Game, avoid: Avoid | None) -> frozenset[str]:
    """The words that the rule avoids in `game`. A likely word is never among them."""
    if avoid is None:
        return frozenset()
    words = {*avoid.words, *(game.guesses if avoid.familiar else ())}
    if avoid.offensive:
        words.update(offensive_words(game.language, game.length))
    return frozenset(word for word in words if not game.answers.get(word))
