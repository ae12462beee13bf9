"""What the search answers with, beside trees."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RankedOpener:
    """A next guess, or a fixed opening such as "parse,clint".

    With the proof "optimal-for-opener" its total is the least possible; with "none", an upper bound.
    The figures count the guesses from this one on. `lost` is how many words its tree does not solve in time.
    """

    opener: str
    total: int
    proof: str
    average: float
    worst: int
    lost: int


@dataclass(frozen=True)
class Advice:
    """Averages and shares are by the weight of the likely words left or, if there is none, over the rare ones."""

    guess: str
    expected: float
    """The guesses needed, this one included."""
    chance: float
    """The share that is solved in the guesses left."""
    lost: int
    """How many words of any kind are not."""
