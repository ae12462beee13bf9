"""The public leaderboard's format: one line an answer, its guesses comma-separated, the answer last."""

import re
from collections.abc import Iterator

from treegen.export.plays import Play, below_title, numbered_lines
from treegen.tree import Tree
from treegen.words.spelling import fold, is_word

_WORD = re.compile(r"""[^\s,;|"']+""")


def write(tree: Tree) -> bytes:
    return "".join(",".join(path) + "\n" for path in tree.paths()).encode()


def read(text: str) -> Iterator[Play]:
    lines = numbered_lines(text)
    # Every path starts with the opener, and the middle line is the least likely to be anything but a path.
    opener = _first_word(lines[len(lines) // 2][1]) if lines else ""
    for number, line in below_title(lines, lambda line: _is_title(line, opener)):
        if guesses := _WORD.findall(line):
            yield Play(f"line {number}", guesses)


def _first_word(line: str) -> str:
    return next(iter(_WORD.findall(fold(line, {}))), "")


def _is_title(line: str, opener: str) -> bool:
    """A path with a slip in it still starts with the opener, or else is mostly words of the opener's length."""
    cells = [cell.strip(' "') for cell in re.findall("[^,;|\t]+", fold(line, {}))]
    words = sum(is_word(cell) and len(cell) == len(opener) for cell in cells)
    return _first_word(line) != opener and 2 * words < len(cells)
