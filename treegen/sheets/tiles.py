"""How feedback is drawn: a solid square, a ringed circle or an empty square, so that colour is never the only sign."""

import re
from dataclasses import dataclass

# In ems.
PITCH = 0.92
GROUP_GAP = 0.4

IN_TEXT = re.compile(r"\[([GYB]+)\]")
"""Stands for tiles in a sentence: "if you see [BYBBG]". Words with brackets get no capitals, so none looks so."""


@dataclass(frozen=True)
class TileLook:
    """Lengths are in ems, and `side` includes the outline."""

    emoji: str
    fill: str
    outline: str
    side: float = 0.78
    line: float = 0.09
    is_round: bool = False

    @property
    def radius(self) -> float:
        """From the centre to the middle of the outline."""
        return (self.side - self.line) / 2


Palette = dict[str, TileLook]
"""The tile of each colour."""

WORDLE: Palette = {
    "B": TileLook("⬜", "#ffffff", "#787878", side=0.66, line=0.06),
    "Y": TileLook("🟡", "#ffcf26", "#3d3000", is_round=True),
    "G": TileLook("🟩", "#17692e", "#17692e"),
}
MOTUS: Palette = WORDLE | {
    "B": TileLook("🔹", "#e8f3ff", "#4a94d6", side=0.66, line=0.06),
    "G": TileLook("🟥", "#b5121b", "#b5121b"),
}


def groups(feedback: str, right_to_left: bool = False) -> list[str]:
    """The tiles as they stand from left to right: a long feedback in threes, since nobody counts nine at a glance."""
    size = 3 if len(feedback) > 5 else 5
    in_order = [feedback[start : start + size] for start in range(0, len(feedback), size)]
    return [group[::-1] for group in reversed(in_order)] if right_to_left else in_order


def squeeze(feedback: str) -> float:
    """The share of their width that these tiles keep. Narrow ones make room for long words."""
    return 0.62 if len(feedback) > 6 else 1


def natural_width(feedback: str) -> float:
    return len(feedback) * PITCH + (len(groups(feedback)) - 1) * GROUP_GAP


def width(feedback: str) -> float:
    return natural_width(feedback) * squeeze(feedback)
