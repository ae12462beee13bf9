"""A turn as the player types it: FEEDBACK, GUESS=FEEDBACK, or a row of Ns for a word that the game refused."""

from treegen.feedback import is_refusal
from treegen.play.session import Session


def enter_turn(session: Session, text: str) -> None:
    word, equals, feedback = text.rpartition("=")
    guess = word if equals else None
    if is_refusal(feedback):
        session.refuse(guess)
    else:
        session.record(feedback, guess)
