"""A finished game, turn by turn: what each guess was worth before its colours were known, and what they brought."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import log2

from treegen.errors import InputError
from treegen.feedback import score
from treegen.game import Game
from treegen.play.session import Session
from treegen.play.slips import NoWordFits
from treegen.tree import Node, walk
from treegen.turns import read_word


@dataclass(frozen=True)
class Turn:
    """`after_guess` and `after_suggestion` are the further guesses expected, if treegen plays on from there."""

    guess: str
    feedback: str
    words_before: int
    words_left: int
    bits_expected: float
    bits_gained: float
    suggestion: str
    after_guess: float
    after_suggestion: float
    skill: float
    """The guesses saved by choosing `guess` and not the suggestion."""
    luck: float = 0.0
    """The guesses saved by getting this feedback and not the average one."""


def review_game(session: Session, guesses: Sequence[str]) -> list[Turn]:
    """Play `guesses`, of which the last is the answer, in a fresh session."""
    words = [read_word(guess, session.tree.game) for guess in guesses]
    answer = words[-1]
    if answer in words[:-1]:
        raise InputError(f"{answer} is the answer, so the game ended when it was first played. Give it once, last.")
    if answer not in session.answers:
        raise NoWordFits(f"{answer} is outside this tree's list. Give the answer last, or use a tree that has it.")
    turns = [_play(session, guess, score(guess, answer)) for guess in words]
    still_needed = [1 + turn.after_suggestion for turn in turns[1:]] + [0]
    return [replace(turn, luck=turn.after_guess - needed) for turn, needed in zip(turns, still_needed, strict=True)]


def _play(session: Session, guess: str, feedback: str) -> Turn:
    before, suggestion, node, game = session.answers, session.suggestion, session.node, session.game_left()
    session.record(feedback, guess)
    odds = _odds(before)
    game = replace(game, answers=odds)
    after_suggestion = _planned(game, suggestion) if node is None else _further(session.tree.nodes, node, odds)
    after_guess = after_suggestion if guess == suggestion else _planned(game, guess)
    parts = _split(odds, guess)
    whole = parts.total()
    return Turn(
        guess=guess,
        feedback=feedback,
        words_before=len(before),
        words_left=len(session.answers),
        bits_expected=sum(part / whole * log2(whole / part) for part in parts.values()),
        # Feedback that leaves only rare words had no weight, so there the words are counted instead.
        bits_gained=log2(whole / parts[feedback] if parts[feedback] else len(before) / len(session.answers)),
        suggestion=suggestion,
        after_guess=after_guess,
        after_suggestion=after_suggestion,
        skill=after_suggestion - after_guess,
    )


def _odds(answers: Mapping[str, int]) -> dict[str, int]:
    """The likely answers with their weights. Once none is left, the rare words are all equally likely."""
    return {word: weight for word, weight in answers.items() if weight} or dict.fromkeys(answers, 1)


def _split(odds: Mapping[str, int], guess: str) -> Counter[str]:
    """The weight behind each feedback."""
    parts: Counter[str] = Counter()
    for word, weight in odds.items():
        parts[score(guess, word)] += weight
    return parts


def _further(nodes: Sequence[Node], start: int, odds: Mapping[str, int]) -> float:
    """The guesses expected after that of node `start`."""
    wins = (path for node, path in walk(nodes, start) if node.weight is not None)
    return sum((len(path) - 1) * odds.get(path[-1], 0) for path in wins) / sum(odds.values())


def _planned(game: Game, guess: str) -> float:
    """The guesses expected after `guess`, if the rest is played by entropy."""
    if len(game.answers) == 1:
        return float(guess not in game.answers)
    from treegen.building import build_tree

    parts = _split(game.answers, guess)
    if len(parts) == 1:  # A guess that tells nothing cannot open a tree: the whole game is still to play after it.
        return 1 + _further(build_tree(game.after(guess, *parts)).nodes, 0, game.answers)
    game = replace(game, guesses=tuple(sorted({*game.guesses, guess})))
    return _further(build_tree(game, openers=(guess,)).nodes, 0, game.answers)
