"""The colours of a guess: how the game gives them, what they allow next, and how people type a turn.

The search has its own compiled copy of the rules and shares none of this code, so that `verify` is a second opinion.
`treegen next` loads this module for every guess, so it imports nothing slow.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from treegen.errors import InputError, check_type
from treegen.words.spelling import CODE_POINTS, Tiles, Tiling, as_spelt, fold, is_word, visible

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from treegen.words.spelling import Spelling

    class TurnRules(Spelling, Protocol):
        """What reading a turn needs to know. A game has it, and so has a tree's header."""

        @property
        def mode(self) -> str: ...
        @property
        def first_letter(self) -> str | None: ...


MODES = ("normal", "hard", "strict")

Turn = tuple[str, str]
"""A guess and its feedback."""

TO_DIGITS = str.maketrans("BYG", "012")
FROM_DIGITS = str.maketrans("012", "BYG")

# V and J are the French vert and jaune.
_SPELLINGS = {"G": "GV2🟩🟧", "Y": "YJ1🟨🟦🟪", "B": "BX.-_0⬛⬜"}
_SUTOM_SPELLINGS = {"G": "🟥", "Y": "🟡", "B": "🟦"}
_TUSMO_SPELLINGS = {"G": "🟥", "Y": "🟨🟡", "B": "⬛⬜"}
_EVERY_TILE = set("".join([*_SPELLINGS.values(), *_SUTOM_SPELLINGS.values(), *_TUSMO_SPELLINGS.values()]))
_RIVAL_TILES = ("🟩🟧", "🟨🟦🟪")
"""Each stands for the same colour in some game, so a row that has two of them comes from a game that we do not know."""

# Slack copies an emoji as its name, such as :large_green_square:. Discord and forums leave out "large".
_EMOJI_BY_NAME = {
    "GREEN_SQUARE": "🟩",
    "YELLOW_SQUARE": "🟨",
    "BLACK_SQUARE": "⬛",
    "WHITE_SQUARE": "⬜",
    "ORANGE_SQUARE": "🟧",
    "BLUE_SQUARE": "🟦",
    "PURPLE_SQUARE": "🟪",
    "RED_SQUARE": "🟥",
    "YELLOW_CIRCLE": "🟡",
}


def score(guess: str, answer: str, tiling: Tiling = CODE_POINTS) -> str:
    """The feedback for `guess`: greens first, then yellows from the left while the answer has copies to spare."""
    pairs = list(zip(tiling.cut(guess), tiling.cut(answer), strict=True))
    spare = [wanted for played, wanted in pairs if played != wanted]
    feedback = ""
    for played, wanted in pairs:
        if played == wanted:
            feedback += "G"
        elif played in spare:
            spare.remove(played)
            feedback += "Y"
        else:
            feedback += "B"
    return feedback


def is_win(feedback: str) -> bool:
    return not feedback.strip("G")


def to_pattern(feedback: str) -> int:
    """The feedback as a number in base 3, the first tile highest."""
    return int(feedback.translate(TO_DIGITS), 3)


def from_pattern(pattern: int, length: int) -> str:
    feedback = ""
    for _ in range(length):
        pattern, colour = divmod(pattern, 3)
        feedback = "BYG"[colour] + feedback
    return feedback


def is_allowed(word: str, guess: str, feedback: str, mode: str, tiling: Tiling = CODE_POINTS) -> bool:
    """Whether the rules of `mode` let `word` be played once `guess` was coloured `feedback`."""
    if mode == "normal":
        return True
    if mode == "strict":
        return score(guess, word, tiling) == feedback
    letters, played = tiling.cut(word), tiling.cut(guess)
    revealed = _revealed_letters(played, feedback)
    keeps_greens = all(letters[place] == played[place] for place, colour in enumerate(feedback) if colour == "G")
    return keeps_greens and all(letters.count(letter) >= revealed.count(letter) for letter in revealed)


def _revealed_letters(guess: Tiles, feedback: str) -> list[str]:
    """Each letter, as often as it showed green or yellow."""
    return [letter for letter, colour in zip(guess, feedback, strict=True) if colour != "B"]


# Colours as people type or paste them.


def parse_feedback(text: str, length: int) -> str:
    """Feedback as typed or pasted, in any spelling, as `length` letters out of G, Y and B."""
    tiles = tiles_of(text)
    if len(tiles) != length or not _EVERY_TILE.issuperset(tiles):
        raise InputError(
            f"cannot read the feedback {text!r}. Give {length} colours: "
            "G or 2 for green, Y or 1 for yellow, B or 0 for grey, or a pasted row of squares."
        )
    spellings = _spellings_for(tiles)
    colours = {tile: colour for colour, spelled in spellings.items() for tile in spelled}
    if not colours.keys() >= set(tiles) or _has_rivals(tiles):
        raise InputError(
            f"the row {tiles} is ambiguous: its squares mean different things in different games. "
            f"Give {length} colours as letters: G for the right place, Y for elsewhere, B for absent."
        )
    return "".join([colours[tile] for tile in tiles])


def read_feedback(text: str, game: TurnRules) -> str:
    """A player's colours in G, Y and B, with a warning if another game would mean other colours by them."""
    feedback = parse_feedback(text, game.length)
    if doubt := doubt_about(text):
        import logging

        logging.getLogger(__name__).warning(doubt)
    return feedback


def doubt_about(turn: str) -> str | None:
    """What to tell a player whose turn ends in a row of high contrast. Games disagree on which square is green."""
    tiles = tiles_of(turn)
    row = tiles[len(tiles.rstrip("🟧🟦⬛⬜")) :]
    if not row.strip("⬛⬜") or not set(tiles).isdisjoint("🟩🟨🟪🟥"):
        return None
    taken, other = (row.translate(str.maketrans("🟧🟦⬛⬜", colours)) for colours in ("GYBB", "YGBB"))
    return f"read {row} as {taken}, with orange for green. If blue means green, as in Wordle Global, give {other}."


def is_tiles(text: str) -> bool:
    """Whether `text` holds nothing but colours, in any spelling, or the Ns of a refusal."""
    return set(tiles_of(text)) <= {"N", *_EVERY_TILE}


def is_refusal(text: str) -> bool:
    """Whether `text` is all Ns, which says that the game refused the word."""
    return set(tiles_of(text)) == {"N"}


def tiles_of(text: str) -> str:
    """`text` with one character for each tile: in capitals, without spaces, and with emoji in place of their names."""
    tiles = "".join(visible(text).split()).upper()
    if ":" not in tiles:  # Compiling the pattern would slow every `treegen next`.
        return tiles
    return re.sub(":([A-Z_]+):", lambda name: _EMOJI_BY_NAME.get(name[1].replace("LARGE_", ""), name[0]), tiles)


def _spellings_for(tiles: str) -> dict[str, str]:
    """Red is the right place in SUTOM and Tusmo, whose rows start with the given letter. Elsewhere it may be absent.

    Blue is grey in SUTOM, but yellow in high contrast.
    """
    if "🟥" in tiles and ("⬛" in tiles or "⬜" in tiles):
        return _TUSMO_SPELLINGS
    if tiles.startswith("🟥"):
        return _SUTOM_SPELLINGS if "🟦" in tiles else _TUSMO_SPELLINGS
    return _SPELLINGS


def _has_rivals(tiles: str) -> bool:
    return any(len(set(rivals) & set(tiles)) > 1 for rivals in _RIVAL_TILES)


# Turns as people type them: GUESS=FEEDBACK, GUESS FEEDBACK, or the feedback alone.


def listed_turns(typed: str | Iterable[str | Turn] | None) -> list[str | Turn]:
    advice = 'Give a list such as ["crane=BBGBG"] or [("crane", "BBGBG")].'
    check_type("turns", typed, (Iterable, type(None)), advice)
    turns: list[str | Turn] = list(typed.split() if isinstance(typed, str) else typed or ())
    for turn in turns:
        match turn:
            case str() | (str(), str()):
                pass
            case _:
                raise InputError(f"{turn!r} is not a turn. {advice}")
    return turns


def read_turns(typed: Iterable[str | Turn], game: TurnRules) -> tuple[Turn, ...]:
    """A game's turns from the first on, each a text or a pair. Each must name its guess, and keep to the rules."""
    turns: list[Turn] = []
    for turn in typed:
        guess, colours = split_turn(turn, game) if isinstance(turn, str) else turn
        if guess is None:
            raise InputError(f"{colours!r} names no guess. Give each turn as GUESS=FEEDBACK.")
        turns.append((read_guess(guess, game, turns), read_feedback(colours, game)))
    return tuple(turns)


def read_turn(text: str, game: TurnRules) -> tuple[str | None, str]:
    """The guess in the game's spelling, or None if it is left out; and the feedback in G, Y and B."""
    guess, colours = split_turn(text, game)
    return guess, read_feedback(colours, game)


def split_turn(text: str, game: TurnRules) -> tuple[str | None, str]:
    """The guess in the game's spelling, or None if it is left out; and the colours as they were typed."""
    text = visible(text).strip()
    first, *rest = text.split(maxsplit=1) or [""]
    # A guess may hold "=" and colours never do, so a turn's own "=" is its last.
    if is_spelled(first, game) and "=" not in "".join(rest):
        if rest and (game.symbols or not is_tiles(first)):
            return read_word(first, game), rest[0]
        if not is_tiles(first):
            raise InputError(
                f"cannot read {text!r}. Give colours out of G, Y and B, or a word with them: WORD=COLOURS."
            )
    guess, equals, colours = text.rpartition("=")
    return read_word(guess, game) if equals else None, colours


def read_guess(text: str, game: TurnRules, turns: Sequence[Turn]) -> str:
    """A typed word that the game's rules allow after `turns`."""
    check_not_won(turns, game)
    word = read_word(text, game)
    if game.first_letter and not word.startswith(game.first_letter):
        raise InputError(f"{word} cannot be played: every word of this game starts with {game.first_letter}.")
    for guess, feedback in turns:
        if not is_allowed(word, guess, feedback, game.mode, game.tiling):
            refusal = as_spelt(f"{word} cannot be played in {game.mode} mode after {guess}={feedback}", game.folding)
            raise InputError(f"{refusal}: {_broken_rule(word, guess, feedback, game.tiling)}.")
    return word


def read_word(text: str, game: TurnRules) -> str:
    """A typed word, spelled as the game does."""
    if not is_spelled(text, game):
        raise InputError(f"{text.strip()!r} is not a word of {game.length} letters. Check its spelling.")
    return fold(visible(text).strip(), game.folding)


def is_spelled(text: str, game: TurnRules) -> bool:
    """Whether `text` has the game's length and letters. It need not be in a list."""
    word = fold(visible(text).strip(), game.folding)
    return is_word(word, game.symbols) and game.tiling.length(word) == game.length


def check_not_won(turns: Sequence[Turn], game: TurnRules) -> None:
    if turns and is_win(turns[-1][1]):
        raise InputError(
            f"{as_spelt(turns[-1][0], game.folding)} has already won the game. Leave out the turns after it."
        )


def _broken_rule(word: str, guess: str, feedback: str, tiling: Tiling) -> str:
    """The first hint that `word` ignores. One that keeps them all has broken strict mode's further rule."""
    letters, played = tiling.cut(word), tiling.cut(guess)
    for place, colour in enumerate(feedback):
        if colour == "G" and letters[place] != played[place]:
            return f"it needs {played[place]} as letter {place + 1}"
    revealed = _revealed_letters(played, feedback)
    for letter in revealed:
        if (held := letters.count(letter)) < revealed.count(letter):
            return "it needs " + ("the letter", "a second", "a third", "another")[min(held, 3)] + f" {letter}"
    return f"it cannot be the answer, since it would have given {score(guess, word, tiling)}"
