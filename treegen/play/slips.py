"""When no likely word fits: the colours that were most likely mistyped."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from treegen.errors import NegativeResult
from treegen.game.feedback import Turn, score
from treegen.game.position import Position
from treegen.words.commonness import odds_of
from treegen.words.spelling import Tiling

_WORDS_SHOWN = 5
_COLOURS = {"G": "green", "Y": "yellow", "B": "grey"}
_RARE_GAMES = 1 / 40
"""The share of games whose answer we take to be a rare word."""
_MISTYPED_TURNS = 1 / 100
"""The share of turns in which we take one colour to be mistyped."""


class NoWordFits(NegativeResult):
    """No word gives all the feedback so far."""


class Tile(NamedTuple):
    """A place on the board, counted from 0, and the colour that it should have had."""

    turn: int
    place: int
    colour: str


Slip = tuple[Tile, ...]


def explain_no_fit(position: Position) -> str:
    slips = likeliest_slips(position, Position(position.game).harmless_answers, most_tiles=2)[:3]
    corrections = [f"  {describe_correction(slip, words, position.turns)}" for slip, words in slips]
    outside = "If the colours are right, the answer is outside the list."
    lines = ["no word in this game's list fits. Check the colours.", *corrections, outside]
    return position.game.as_spelt("\n".join(lines))


def likelier_slip(position: Position) -> tuple[Slip, list[str]] | None:
    """The likeliest slip of one tile, if such a slip explains the colours better than the rare words that fit do."""
    if any(position.answers.values()):
        return None
    game = position.game
    likely = {word: weight for word, weight in game.answers.items() if weight}
    if not (slips := likeliest_slips(position, likely, most_tiles=1)):
        return None
    likely_share = sum(likely[word] for _, words in slips for word in words) / sum(likely.values())
    rare_share = len(position.answers) / (len(game.answers) - len(likely))
    each_slip = _MISTYPED_TURNS / (2 * game.length)  # Each tile has two wrong colours.
    return slips[0] if (1 - _RARE_GAMES) * likely_share * each_slip > _RARE_GAMES * rare_share else None


def likeliest_slips(position: Position, answers: Mapping[str, int], most_tiles: int) -> list[tuple[Slip, list[str]]]:
    """Each way to recolour the fewest tiles, with the answers that then fit. The likeliest answers come first."""
    game, turns = position.game, position.turns
    played = {guess for guess, _ in turns}  # Had one of these been the answer, the player would have seen the win.
    fitting: dict[Slip, list[str]] = defaultdict(list)
    for answer in game.likeliest_first(answers):
        if answer not in played:
            fitting[wrong_tiles(turns, answer, game.tiling)].append(answer)
    fewest = min([*map(len, fitting), most_tiles])
    slips = [(slip, words) for slip, words in fitting.items() if len(slip) == fewest]

    def likelihood(words: list[str]) -> tuple[int, int]:
        odds = (1 if answers[word] else odds_of(game.commonness.get(word, 0)) for word in words)
        return sum(map(answers.__getitem__, words)), sum(odds)

    return sorted(slips, key=lambda item: likelihood(item[1]), reverse=True)


def wrong_tiles(turns: Sequence[Turn], answer: str, tiling: Tiling) -> Slip:
    return tuple(
        Tile(turn, place, colour)
        for turn, (guess, typed) in enumerate(turns)
        for place, colour in enumerate(score(guess, answer, tiling))
        if colour != typed[place]
    )


def describe_correction(slip: Slip, words: Sequence[str], turns: Sequence[Turn]) -> str:
    more = f" and {len(words) - _WORDS_SHOWN:,} more" if len(words) > _WORDS_SHOWN else ""
    return f"{describe_slip(slip, turns)} would leave {', '.join(words[:_WORDS_SHOWN])}{more}"


def describe_slip(slip: Slip, turns: Sequence[Turn]) -> str:
    """Such as `salet=BYBBB (letter 2 yellow)`: each turn as it should have been typed, and what changes in it."""
    described = []
    for turn, (guess, typed) in enumerate(turns):
        if changes := {tile.place: tile.colour for tile in slip if tile.turn == turn}:
            feedback = "".join(changes.get(place, colour) for place, colour in enumerate(typed))
            tiles = ", ".join(f"letter {place + 1} {_COLOURS[colour]}" for place, colour in changes.items())
            described.append(f"{guess}={feedback} ({tiles})")
    return " and ".join(described)
