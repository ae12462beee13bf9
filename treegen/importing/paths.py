"""Read the public leaderboard's format: one line an answer, its guesses comma-separated, the answer last."""

from collections.abc import Iterator

from treegen.importing.plays import Play, below_title, numbered_lines, split_at
from treegen.words.spelling import fold, is_word

_BETWEEN_CELLS = ",;|\t"
_QUOTES = "\"'"


def read(text: str, symbols: str) -> Iterator[Play]:
    lines = numbered_lines(text, symbols)
    # Every path starts with the opener, and the middle line is the least likely to be anything but a path.
    opener = _first_word(lines[len(lines) // 2][1], symbols) if lines else ""
    for number, line in below_title(lines, lambda line: _is_title(line, opener, symbols)):
        if guesses := _words(line, symbols):
            yield Play(f"line {number}", guesses)


def _words(line: str, symbols: str) -> list[str]:
    return " ".join(split_at(_BETWEEN_CELLS + _QUOTES, line, symbols)).split()


def _first_word(line: str, symbols: str) -> str:
    return next(iter(_words(fold(line, {}), symbols)), "")


def _is_title(line: str, opener: str, symbols: str) -> bool:
    """A path with a slip in it still starts with the opener, or else is mostly words of the opener's length."""
    cells = [cell.strip(' "') for cell in split_at(_BETWEEN_CELLS, fold(line, {}), symbols) if cell]
    words = sum(is_word(cell, symbols) and len(cell) == len(opener) for cell in cells)
    return _first_word(line, symbols) != opener and 2 * words < len(cells)
