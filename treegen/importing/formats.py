"""Readers of other solvers' formats. Each yields one play for each answer. export/other_solvers.py writes them."""

import json
import logging
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from treegen.common.messages import quote
from treegen.errors import InputError
from treegen.game.feedback import FROM_DIGITS, is_win, parse_feedback, score, tiles_of
from treegen.importing.draft import Draft, FormatError, Play
from treegen.words.spelling import fold, is_word

log = logging.getLogger(__name__)

_FENCE = re.compile(r"```\w*\s*")
_BETWEEN_CELLS = ",;|\t"
_QUOTES = "\"'"
_SAMPLE_LINES = 100  # So many lines tell whether a file of paths has colours.
_SELBY_FEEDBACK = re.compile(r"([GYB]{2,})([0-9]{1,4})", re.IGNORECASE)
_SELBY_STEP = re.compile(rf"(?<!\S){_SELBY_FEEDBACK.pattern}(?!\S)", re.IGNORECASE)
_OLSON_PREAMBLE = re.compile(r"(?:\s|//.*)*+(?:export\s+default\s*)?(?=\{)")

_Pairs = tuple[tuple[str, object], ...]
"""A JSON object as it was written. A dict would drop a repeated key, and an answer with it."""


def read_plays(text: str, draft: Draft) -> Iterator[Play]:
    if _is_olson(text, draft.symbols):
        return _read_olson(text)
    if length := _selby_word_length(text, draft):
        return _read_selby(text, draft.symbols, length)
    return _read_paths(text, draft)


# The public leaderboard's format: one line an answer, its guesses comma-separated, the answer last.


def _read_paths(text: str, draft: Draft) -> Iterator[Play]:
    """Some solvers also write each guess's colours after it: `tarse _____ godly ggggg`."""
    symbols = draft.symbols
    lines = _numbered_lines(text, symbols)
    # Every path starts with the opener, and the middle line is the least likely to be anything but a path.
    opener = _first_word(lines[len(lines) // 2][1], symbols) if lines else ""
    lines = _below_title(lines, lambda line: _is_title(line, opener, draft))
    has_colours = _has_colours([_cells(line, symbols) for _, line in lines[:_SAMPLE_LINES]], draft)
    for number, line in lines:
        if cells := _cells(line, symbols):
            place = f"line {number}"
            yield _coloured_play(place, cells) if has_colours else Play(place, cells)


def _has_colours(lines: list[list[str]], draft: Draft) -> bool:
    """Whether most lines' second cell is the true feedback for the first. Looks cannot tell: 10211 may be a word."""
    longer = [cells for cells in lines if len(cells) > 1]
    return 2 * sum(_starts_with_a_turn(cells, draft) for cells in longer) > len(longer)


def _starts_with_a_turn(cells: list[str], draft: Draft) -> bool:
    opener, answer = fold(cells[0], draft.folding), fold(cells[::2][-1], draft.folding)
    length, tiling = draft.length_of(opener), draft.tiling
    try:
        return length == draft.length_of(answer) and parse_feedback(cells[1], length) == score(opener, answer, tiling)
    except InputError:
        return False


def _coloured_play(place: str, cells: list[str]) -> Play:
    """The answer's own colours, all green, may be left out."""
    guesses, feedbacks = cells[::2], [_feedback(cell, place) for cell in cells[1::2]]
    if len(feedbacks) < len(guesses):
        return Play(place, guesses, [*feedbacks, "G" * len(feedbacks[0])] if feedbacks else None)
    if not is_win(feedbacks[-1]):
        raise FormatError(f"{place}: it stops before its feedback is all green")
    return Play(place, guesses, feedbacks)


def _feedback(cell: str, place: str) -> str:
    try:
        return parse_feedback(cell, len(tiles_of(cell)))
    except InputError:
        raise FormatError(
            f"{place}: {quote(cell)} is not a feedback, which other lines have after each guess"
        ) from None


def _cells(line: str, symbols: str) -> list[str]:
    return " ".join(_split_at(_BETWEEN_CELLS + _QUOTES, line, symbols)).split()


def _first_word(line: str, symbols: str) -> str:
    return next(iter(_cells(fold(line, {}), symbols)), "")


def _is_title(line: str, opener: str, draft: Draft) -> bool:
    """A path with a slip in it still starts with the opener, ends all green, or is mostly words of the right length."""
    symbols, length = draft.symbols, draft.length_of(opener)
    if tiles_of(line).endswith("G" * length):
        return False
    cells = [cell.strip(' "') for cell in _split_at(_BETWEEN_CELLS, fold(line, {}), symbols) if cell]
    words = sum(is_word(cell, symbols) and draft.length_of(cell) == length for cell in cells)
    return _first_word(line, symbols) != opener and 2 * words < len(cells)


# Alex Selby's format: one line an answer, each step `guess FEEDBACK<turn>`, blank where the line above has it.


def _read_selby(text: str, symbols: str, length: int) -> Iterator[Play]:
    """The turn numbers say what a line shares with the one above, so its indentation does not matter."""
    above: list[str] = []
    for number, line in _below_title(_numbered_lines(text, symbols), lambda line: not _SELBY_STEP.search(line)):
        place = f"line {number}"
        cells = _fill_in(line.split(), above, length, place)
        guesses = cells[::2]
        feedbacks = [_numbered_feedback(cell, turn, place) for turn, cell in enumerate(cells[1::2], 1)]
        if len(guesses) != len(feedbacks) or not is_win(feedbacks[-1]):
            raise FormatError(f"{place}: it stops before its feedback is all green")
        yield Play(place, guesses, feedbacks)
        above = cells


def _selby_word_length(text: str, draft: Draft) -> int | None:
    """From the first word that its feedback follows. The length tells a step from a word with digits, such as bb12."""
    for word, cell in pairwise(text[:2000].split()):
        found = _SELBY_FEEDBACK.fullmatch(cell)
        if found and len(found[1]) == draft.length_of(word):
            return len(found[1])
    return None


def _fill_in(cells: list[str], above: list[str], length: int, place: str) -> list[str]:
    """The line's cells, with the blanked ones taken from the line above."""
    for index, cell in enumerate(cells[:2]):
        if len(cell) != length and (found := _SELBY_FEEDBACK.fullmatch(cell)):
            shared = 2 * int(found[2]) - 1 - index
            if not 0 <= shared <= len(above):
                raise FormatError(f"{place}: no line above leads to turn {found[2]}")
            return above[:shared] + cells
    raise FormatError(f"{place}: {quote(' '.join(cells))} does not start with a step such as 'salet BYBBB1'")


def _numbered_feedback(cell: str, turn: int, place: str) -> str:
    found = _SELBY_FEEDBACK.fullmatch(cell)
    if not found or int(found[2]) != turn:
        raise FormatError(f"{place}: {quote(cell)} is not a feedback in G, Y and B, followed by the turn, {turn}")
    return found[1].upper()


# Jonathan Olson's format: nested JSON objects, each a guess and a map from feedback to what follows.


def _is_olson(text: str, symbols: str) -> bool:
    """Where a brace is one of the game's symbols, another format may start with one too."""
    return bool(_OLSON_PREAMBLE.match(text)) and ("{" not in symbols or '"guess"' in text)


def _read_olson(text: str) -> Iterator[Play]:
    stack: list[tuple[object, list[str], list[str]]] = [(_parse(text), [], [])]
    while stack:
        value, guesses, keys = stack.pop()
        place = f"at {' '.join(map('{}={}'.format, guesses, keys))}" if keys else "at the root"
        feedbacks = [key.translate(FROM_DIGITS) for key in keys]
        if feedbacks and is_win(feedbacks[-1]) and isinstance(value, str) and fold(value, {}) == fold(guesses[-1], {}):
            yield Play(place, guesses, feedbacks)
        elif isinstance(value, str):
            yield Play(place, [*guesses, value], [*feedbacks, "G" * len(feedbacks[-1])])
        else:
            guess, branches = _turn(value, place)
            stack += [(child, [*guesses, guess], [*keys, key]) for key, child in reversed(branches)]


def _parse(text: str) -> object:
    # Blanking the preamble, rather than cutting it, keeps the lines and columns of messages true.
    text = re.sub(rf"\A{_OLSON_PREAMBLE.pattern}", lambda found: re.sub(".", " ", found[0]), text)
    try:
        return json.loads(text.rstrip().removesuffix(";"), object_pairs_hook=tuple, parse_int=float)
    except json.JSONDecodeError as error:
        raise FormatError(f"line {error.lineno}, column {error.colno}: not valid JSON ({error.msg})") from None
    except RecursionError:
        raise FormatError("at the root: it is nested too deeply") from None


def _turn(value: object, place: str) -> tuple[str, _Pairs]:
    fields = dict(_once_each(value, place)) if isinstance(value, tuple) else {}
    guess, branches = fields.get("guess"), fields.get("map")
    if not (isinstance(guess, str) and isinstance(branches, tuple) and branches):
        raise FormatError(f'{place}: expected a word, or an object with a "guess" and a "map" that is not empty')
    if len(guess) > 100 or not guess.isprintable():  # It goes into the places of messages.
        raise FormatError(f"{place}: {quote(guess)} is not a word")
    for key, _ in _once_each(branches, place):
        if not re.fullmatch("[012]{2,15}", key):
            raise FormatError(f"{place}: the key {quote(key)} is not a feedback in the digits 0, 1 and 2")
    return guess, branches


def _once_each(pairs: _Pairs, place: str) -> _Pairs:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise FormatError(f"{place}: the key {quote(key)} is repeated")
    return pairs


# The lines of a file of paths, or of Selby's.


def _numbered_lines(text: str, symbols: str) -> list[tuple[int, str]]:
    """The lines that hold more than blanks, empty cells, a comment or a Markdown fence."""
    lines = enumerate((_split_at("#", line, symbols)[0] for line in text.splitlines()), 1)
    filled = ((number, line) for number, line in lines if "".join(_split_at(',;|"', line, symbols)).strip())
    return [(number, line) for number, line in filled if "`" in symbols or not _FENCE.fullmatch(line)]


def _split_at(marks: str, line: str, symbols: str) -> list[str]:
    """The parts of `line` between `marks`. A mark that is one of the game's symbols is a letter, and splits nothing."""
    return line.translate({ord(mark): "\n" for mark in marks if mark not in symbols}).split("\n")


def _below_title(lines: list[tuple[int, str]], is_title: Callable[[str], bool]) -> list[tuple[int, str]]:
    """The lines without the title or the header that may stand above them."""
    start = next((index for index, (_, line) in enumerate(lines[:5]) if not is_title(line)), 0)
    for number, line in lines[:start]:
        log.warning("Skipped line %d, %s, as a title.", number, quote(line))
    return lines[start:]
