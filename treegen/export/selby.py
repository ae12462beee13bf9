"""Alex Selby's format: one line an answer, each step `guess FEEDBACK<turn>`, blank where the line above is the same."""

import re
from collections.abc import Iterator

from treegen.export.plays import Play, Unreadable, below_title, numbered_lines
from treegen.feedback import is_win, score
from treegen.phrases import quote
from treegen.tree import Tree

_FEEDBACK = re.compile(r"([GYB]{2,})([0-9]{1,4})", re.IGNORECASE)
_STEP = re.compile(rf"(?<!\S){_FEEDBACK.pattern}(?!\S)", re.IGNORECASE)


def write(tree: Tree) -> bytes:
    games = [[(guess, score(guess, path[-1])) for guess in path] for path in tree.paths()]
    lines: list[str] = []
    above: list[str] = []
    for rows in sorted(games):
        cells = [cell for turn, (guess, feedback) in enumerate(rows, 1) for cell in (guess, f"{feedback}{turn}")]
        shared = next((index for index, cell in enumerate(above) if cell != cells[index]), 0)
        lines.append(" ".join([" " * len(cell) for cell in cells[:shared]] + cells[shared:]) + "\n")
        above = cells
    return "".join(lines).encode()


def recognises(text: str) -> bool:
    return bool(_STEP.search(text, 0, 2000))


def read(text: str) -> Iterator[Play]:
    """The turn numbers say what a line shares with the one above, so its indentation does not matter."""
    above: list[str] = []
    for number, line in below_title(numbered_lines(text), lambda line: not _STEP.search(line)):
        place = f"line {number}"
        cells = _fill_in(line.split(), above, place)
        guesses, feedbacks = cells[::2], [_feedback(cell, turn, place) for turn, cell in enumerate(cells[1::2], 1)]
        if len(guesses) != len(feedbacks) or not is_win(feedbacks[-1]):
            raise Unreadable(f"{place}: it stops before its feedback is all green")
        yield Play(place, guesses, feedbacks)
        above = cells


def _fill_in(cells: list[str], above: list[str], place: str) -> list[str]:
    """The line's cells, with the blanked ones taken from the line above."""
    for index, cell in enumerate(cells[:2]):
        if found := _FEEDBACK.fullmatch(cell):
            shared = 2 * int(found[2]) - 1 - index
            if not 0 <= shared <= len(above):
                raise Unreadable(f"{place}: no line above leads to turn {found[2]}")
            return above[:shared] + cells
    raise Unreadable(f"{place}: {quote(' '.join(cells))} does not start with a step such as 'salet BYBBB1'")


def _feedback(cell: str, turn: int, place: str) -> str:
    found = _FEEDBACK.fullmatch(cell)
    if not found or int(found[2]) != turn:
        raise Unreadable(f"{place}: {quote(cell)} is not a feedback in G, Y and B, followed by the turn, {turn}")
    return found[1].upper()
