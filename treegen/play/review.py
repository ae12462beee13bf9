"""A game, turn by turn: what each guess was worth before its colours were known, and what they brought."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import log2

from treegen.common.messages import counted
from treegen.errors import InputError
from treegen.game.feedback import Turn, is_spelled, is_win, parse_feedback, read_turn, read_word, score
from treegen.game.game import Game
from treegen.game.position import bits_of, parts_of
from treegen.play.remarks import percent
from treegen.play.session import Session, odds_at
from treegen.play.slips import NoWordFits, describe_slip, wrong_tiles
from treegen.search.request import Advice


@dataclass(frozen=True)
class ReviewedTurn:
    """`after_guess` and `after_suggestion` are the further guesses expected, if treegen plays on from there."""

    guess: str
    feedback: str
    words_before: int
    words_left: int
    """These two count the likely words, and the next two the rare words."""
    rare_before: int
    rare_left: int
    bits_expected: float
    bits_gained: float
    suggestion: str
    after_guess: float
    after_suggestion: float
    skill: float
    """The guesses saved by choosing `guess` and not the suggestion, unless that was a gamble."""
    luck: float
    """The guesses saved by getting this feedback and not the average one, and by a gamble."""


@dataclass(frozen=True)
class Review:
    turns: list[ReviewedTurn]
    risks: list[str | None]
    """For each guess that was likelier to lose than treegen's, what it did, such as "cut the chance of a win..."."""


def review_turns(session: Session, typed: Sequence[str]) -> Review:
    """Play `typed`, each a GUESS or a GUESS=FEEDBACK, in a fresh session. The last is the answer, unless coloured."""
    turns = _read_game([text for argument in typed for text in argument.split(",")], session.game)
    answer, feedback = turns[-1]
    if is_win(feedback) and answer not in session.game.guesses:
        spelt = session.game.as_spelt(answer)
        raise NoWordFits(f"{spelt} is outside this game's list. Give the answer last, or use a tree that has it.")
    for guess, feedback in turns:
        session.record(feedback, guess)
    # From the end back, since a turn's luck depends on how the next one stands.
    review = Review([], [])
    needed = 0 if session.won else session.judge(session.suggestion).expected
    while session.turns:
        turn, risk = _review_turn(session, needed)
        review.turns.insert(0, turn)
        review.risks.insert(0, risk)
        needed = 1 + turn.after_suggestion
    return review


def _read_game(typed: Sequence[str], game: Game) -> list[Turn]:
    if not typed:
        raise InputError("there is no guess to review. Give the game's guesses in order, the answer last.")
    if any(_is_colours_alone(line, game) for text in typed for line in text.splitlines()):
        raise InputError(
            "colours alone, as in a shared grid, do not say what was played. "
            "Give the words in order, each as GUESS or GUESS=FEEDBACK, the answer last."
        )
    given = [_read_guess_and_any_feedback(text, game) for text in typed]
    answer, last_feedback = given[-1]
    spelt = game.as_spelt(answer)
    coloured = [(guess, feedback) for guess, feedback in given if feedback]
    if last_feedback and not is_win(last_feedback):
        if len(coloured) < len(given):
            raise InputError(f"{spelt}={last_feedback} is no win. Give the answer last, or the colours of every guess.")
        return coloured
    if any(guess == answer for guess, _ in given[:-1]):
        raise InputError(f"{spelt} is the answer, so the game ended when it was first played. Give it once, last.")
    if slip := wrong_tiles(coloured, answer, game.tiling):
        correct = game.as_spelt(describe_slip(slip, coloured))
        raise InputError(f"the colours contradict the answer {spelt}, which gives {correct}. Correct or drop them.")
    return [(guess, score(guess, answer, game.tiling)) for guess, _ in given]


def _is_colours_alone(text: str, game: Game) -> bool:
    with suppress(InputError):
        parse_feedback(text, game.length)
        return text.strip().lower() not in game.guesses  # In a game of digits, 10211 is a word.
    return False


def _read_guess_and_any_feedback(text: str, game: Game) -> tuple[str, str | None]:
    if not is_spelled(text, game) and ("=" in text or len(text.split()) > 1):
        guess, feedback = read_turn(text, game)
        if guess:
            return guess, feedback
    return read_word(text, game), None


def _review_turn(session: Session, needed_after: float) -> tuple[ReviewedTurn, str | None]:
    """Take back the session's last turn, and judge it. It left `needed_after` guesses to be expected."""
    (guess, feedback), left, likely_left = session.turns[-1], session.remaining, len(session.likely)
    session.undo()
    suggested, played = session.judge(session.suggestion), session.judge(guess)
    odds, likely_before = odds_at(session.position), len(session.likely)
    parts = {key: sum(map(odds.__getitem__, part)) for key, part in parts_of(odds, guess, session.game.tiling).items()}
    # Feedback that leaves only rare words had no weight, so there the words are counted instead.
    narrowing = sum(odds.values()) / parts[feedback] if feedback in parts else max(len(session.answers) / len(left), 1)
    saved, risk = suggested.expected - played.expected, _describe_risk(played, suggested)
    # treegen passes over a quicker word to make sure of the others. Playing it takes no skill, and pays only by luck.
    skill = min(saved, 0.0) if risk or session.likely == [guess] else saved
    turn = ReviewedTurn(
        guess=guess,
        feedback=feedback,
        words_before=likely_before,
        words_left=likely_left,
        rare_before=len(session.remaining) - likely_before,
        rare_left=len(left) - likely_left,
        bits_expected=bits_of(parts.values()),
        bits_gained=log2(narrowing),
        suggestion=suggested.guess,
        after_guess=played.expected - 1,
        after_suggestion=suggested.expected - 1,
        skill=skill,
        luck=played.expected - 1 - needed_after + saved - skill,
    )
    return turn, risk


def _describe_risk(played: Advice, suggested: Advice) -> str | None:
    if played.chance < suggested.chance:
        chances = f"to {percent(played.chance)}, from {percent(suggested.chance)}"
        return f"cut the chance of a win {chances} with {suggested.guess}"
    if played.lost is None or suggested.lost is None or played.expected >= suggested.expected:
        return None
    words = counted(played.lost - suggested.lost, "more rare word" if suggested.lost else "rare word")
    return f"was quicker than {suggested.guess}, but could have lost {words}" if played.lost > suggested.lost else None
