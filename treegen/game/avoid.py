"""Words to avoid. Such a word is played only where it may be the answer and no likely word is left."""

import logging
import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

from treegen.common.files import FilePath
from treegen.errors import InputError, check_type
from treegen.game.game import Fingerprint, Game, fingerprint, read_words_of
from treegen.words.offensive import offensive_languages, offensive_words
from treegen.words.spelling import fold

log = logging.getLogger(__name__)

OFFENSIVE = "offensive"
"""Names the bundled list. A file of that name is `./offensive`, or any `Path`."""


@dataclass(frozen=True)
class Avoid:
    """Which words a tree avoids."""

    offensive: Fingerprint | None = None
    """Of the bundled list, as it was when the tree was built. Its words stay out of the header."""
    familiar: bool = False
    """Every word that is not a likely word."""
    words: tuple[str, ...] = ()


WordsToAvoid: TypeAlias = FilePath | Iterable[str] | Avoid


def make_avoid(
    game: Game, avoid: WordsToAvoid | None = None, familiar: bool = False, encoding: str = "utf-8"
) -> Avoid | None:
    """The rule that `avoid` and `familiar` stand for in `game`, or None if they avoid nothing."""
    offensive, words = False, None
    if isinstance(avoid, Avoid):
        offensive, familiar = avoid.offensive is not None, familiar or avoid.familiar
        words = list(avoid.words) or None
    elif isinstance(avoid, str) and avoid == OFFENSIVE:
        offensive = True
    elif isinstance(avoid, str | os.PathLike):
        words = read_avoided(game, avoid, encoding)
    elif avoid is not None:
        check_type("avoid", avoid, Iterable, 'Give "offensive", a file, or a list of words.')
        words = list(avoid)
    rule = Avoid(_bundled_list(game) if offensive else None, familiar, () if words is None else _guesses(game, words))
    return None if rule == Avoid() else rule


def with_offensive_words(game: Game, avoid: Avoid | None) -> Avoid | None:
    """The rule that also avoids the offensive words, if there is a list of them for the game."""
    if avoid and avoid.offensive:
        return avoid
    has_list = game.language in offensive_languages() if game.language else _may_be_english(game)
    if game.language and not has_list and not (avoid and avoid.words):
        log.warning("treegen knows no offensive words of the language %r. Name them with `avoid=FILE`.", game.language)
    return replace(avoid or Avoid(), offensive=_bundled_list(game)) if has_list else avoid


def avoided_words(game: Game, avoid: Avoid | None) -> frozenset[str]:
    """The words that the rule avoids in `game`. A likely word is never among them."""
    if avoid is None:
        return frozenset()
    words = {*avoid.words, *(game.guesses if avoid.familiar else ())}
    if avoid.offensive:  # The whole list, as a certificate has it, and so an excluded word too.
        words.update(game.listed_as_offensive)
    return frozenset(word for word in words.intersection(game.guesses) if not game.answers.get(word))


def read_avoided(game: Game, path: FilePath, encoding: str) -> list[str]:
    return read_words_of(game, "avoid", path, encoding, allow_empty=True)


def _bundled_list(game: Game) -> Fingerprint:
    codes = offensive_languages()
    advice = f"There are lists for {', '.join(codes)}. Choose one with `language`, or give your own with `avoid=FILE`."
    if game.language is None:
        if not _may_be_english(game):
            raise InputError(f"the game names no language, so its offensive words are unknown. {advice}")
        log.info("The game names no language, so it avoids the English offensive words. `language` picks another list.")
    elif game.language not in codes:
        raise InputError(f"no offensive words are listed for the language {game.language!r}. {advice}")
    return fingerprint(offensive_words(game, game.guesses))


def _may_be_english(game: Game) -> bool:
    return any(word.isascii() and word.isalpha() for word in game.guesses)


def _guesses(game: Game, words: list[str]) -> tuple[str, ...]:
    """Those of the user's words that the game could play, spelled as it does."""
    for word in words:
        check_type("a word to avoid", word, str, "Give words as strings.")
    guesses = sorted({fold(word.strip(), game.folding) for word in words}.intersection(game.guesses))
    if not guesses:
        log.warning("None of the words to avoid is a guess of this game.")
    elif likely := [word for word in guesses if game.answers.get(word)]:
        log.warning(
            "A likely word is never avoided, and the words to avoid hold %d, such as %s. Add `exclude` for them.",
            len(likely),
            game.as_spelt(likely[0]),
        )
    return tuple(guesses)
