"""A turn as the player types it: FEEDBACK, GUESS=FEEDBACK, or a row of Ns for a word that the game refused."""

from collections.abc import Iterable

from treegen.errors import InputError
from treegen.feedback import is_refusal
from treegen.play.session import Session

_TILE_LETTERS = frozenset("GYBXN")


def enter_turn(session: Session, text: str) -> None:
    guess, feedback = _split_turn(text.strip(), session.tree.game.length)
    if is_refusal(feedback):
        session.refuse(guess)
    else:
        session.record(feedback, guess)


def join_tiles(arguments: Iterable[str]) -> list[str]:
    """Put back together the turns that a shell split, because a row with spaces was pasted without quotes."""
    turns: list[str] = []
    for argument in arguments:
        if turns and len(argument.rstrip("\ufe0f")) == 1:
            turns[-1] += f" {argument}"
        else:
            turns.append(argument)
    return turns


def has_other_letters(text: str) -> bool:
    """Whether `text` has a letter that spells no tile, as words and options do."""
    return any(letter.isalpha() and letter not in _TILE_LETTERS for letter in text.upper())


def _split_turn(text: str, length: int) -> tuple[str | None, str]:
    guess, equals, feedback = text.partition("=")
    if equals:
        return guess, feedback
    guess, _, feedback = text.partition(" ")
    if len(guess) != length or not guess.isalpha() or not has_other_letters(guess):
        return None, text
    if not feedback:
        raise InputError(f"cannot read {text!r}. Give colours out of G, Y and B, or a word with them: WORD=COLOURS.")
    return guess, feedback
