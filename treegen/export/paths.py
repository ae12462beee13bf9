"""The public leaderboard's format: one line an answer, its guesses comma-separated, the answer last."""

import re
from collections.abc import Iterator

from treegen.export.plays import Play, below_title, numbered_lines
from treegen.tree import Tree
from treegen.words.spelling import fold, is_word

_CELL = re.compile(r"""[^\s,;|"']+""")


def write(tree: Tree) -> bytes:
    return "".join(",".join(path) + "\n" for path in tree.paths()).encode()


def read(text: str) -> Iterator[Play]:
    lines = numbered_lines(text)
    # Every path starts with the opener, and the middle line is the least likely to be anything but a path.
    opener = _CELL.findall(fold(lines[len(lines) // 2][1], {}))[:1] if lines else []

    def is_title(line: str) -> bool:
        cells = _CELL.findall(fold(line, {}))
        words = [cell for cell in cells if is_word(cell) and [len(cell)] == [len(word) for word in opener]]
        return cells[:1] != opener and 2 * len(words) <= len(cells)

    for number, line in below_title(lines, is_title):
        if guesses := _CELL.findall(line):
            yield Play(f"line {number}", guesses)
