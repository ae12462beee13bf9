"""The player's own words: whether the game would take them, and if not, why."""

from collections.abc import Sequence

from treegen.errors import InputError
from treegen.feedback import Turn, is_allowed, revealed_letters, score
from treegen.tree import GameHeader
from treegen.words.spelling import fold, is_word


def read_word(text: str, game: GameHeader) -> str:
    """A typed word, spelled as the game does."""
    word = fold(text.strip(), game.folding)
    if not is_word(word) or len(word) != game.length:
        raise InputError(f"{text.strip()!r} is not a word of {game.length} letters. Check its spelling.")
    return word


def read_guess(text: str, game: GameHeader, rows: Sequence[Turn]) -> str:
    """A typed word that the game's rules allow after `rows`."""
    word = read_word(text, game)
    if game.first_letter and not word.startswith(game.first_letter):
        raise InputError(f"{word} cannot be played: every word of this game starts with {game.first_letter}.")
    for guess, feedback in rows:
        if not is_allowed(word, guess, feedback, game.mode):
            reason = _reason(word, guess, feedback)
            raise InputError(f"{word} cannot be played in {game.mode} mode after {guess}={feedback}: {reason}.")
    return word


def _reason(word: str, guess: str, feedback: str) -> str:
    """The first hint that `word` ignores. One that keeps them all has broken strict mode's further rule."""
    for place, colour in enumerate(feedback):
        if colour == "G" and word[place] != guess[place]:
            return f"it needs {guess[place]} as letter {place + 1}"
    revealed = revealed_letters(guess, feedback)
    for letter in revealed:
        if (held := word.count(letter)) < revealed.count(letter):
            return "it needs " + ("the letter", "a second", "a third", "another")[min(held, 3)] + f" {letter}"
    return f"it cannot be the answer, since it would have given {score(guess, word)}"
