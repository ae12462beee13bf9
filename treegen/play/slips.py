"""When no answer fits: the colours that were most likely mistyped, and the words outside the list that do fit."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from treegen.errors import NegativeResult
from treegen.feedback import Turn, score
from treegen.game import Game, likeliest_first

_MOST_WRONG_TILES = 2
_SLIPS_SHOWN = 3
_WORDS_SHOWN = 5
_COLOURS = {"G": "green", "Y": "yellow", "B": "grey"}


class NoWordFits(NegativeResult):
    """No answer gives all the feedback so far."""


class Tile(NamedTuple):
    """A place on the board, counted from 0, and the colour that it should have had."""

    turn: int
    place: int
    colour: str


Slip = tuple[Tile, ...]


def likeliest_slips(answers: Mapping[str, int], rows: Sequence[Turn]) -> list[tuple[Slip, list[str]]]:
    """Each way to recolour the fewest tiles, with the answers that then fit. The heaviest answers come first."""
    fitting: dict[Slip, list[str]] = defaultdict(list)
    for answer in likeliest_first(answers):
        fitting[_wrong_tiles(rows, answer)].append(answer)
    fewest = min([*map(len, fitting), _MOST_WRONG_TILES])
    slips = [(slip, words) for slip, words in fitting.items() if len(slip) == fewest]
    return sorted(slips, key=lambda item: (sum(map(answers.__getitem__, item[1])), len(item[1])), reverse=True)


def explain_no_fit(game: Game, rows: Sequence[Turn], refused: Collection[str]) -> str:
    answers = {word: weight for word, weight in game.answers.items() if word not in refused}
    lines = ["no word in this tree's list fits. Check the colours."]
    for slip, words in likeliest_slips(answers, rows)[:_SLIPS_SHOWN]:
        lines.append(f"  {_describe(slip, rows)} would leave {_some(words)}")
    lines.append("If the colours are right, the answer is outside the list.")
    others = (word for word in game.guesses if word not in refused)
    if fitting := [word for word in others if all(score(guess, word) == feedback for guess, feedback in rows)]:
        lines[-1] += f" Other words that fit: {_some(fitting)}."
    return "\n".join(lines)


def _wrong_tiles(rows: Sequence[Turn], answer: str) -> Slip:
    return tuple(
        Tile(turn, place, colour)
        for turn, (guess, typed) in enumerate(rows)
        for place, colour in enumerate(score(guess, answer))
        if colour != typed[place]
    )


def _describe(slip: Slip, rows: Sequence[Turn]) -> str:
    """Such as `salet=BYBBB (a yellow)`: each row as it should have been typed, and what changes in it."""
    described = []
    for turn, (guess, typed) in enumerate(rows):
        if changes := {tile.place: tile.colour for tile in slip if tile.turn == turn}:
            feedback = "".join(changes.get(place, colour) for place, colour in enumerate(typed))
            tiles = ", ".join(f"letter {place + 1} {_COLOURS[colour]}" for place, colour in changes.items())
            described.append(f"{guess}={feedback} ({tiles})")
    return " and ".join(described)


def _some(words: Sequence[str]) -> str:
    more = f" and {len(words) - _WORDS_SHOWN:,} more" if len(words) > _WORDS_SHOWN else ""
    return ", ".join(words[:_WORDS_SHOWN]) + more
