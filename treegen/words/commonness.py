"""How common a word is: ten times its Zipf value, or 0 for a word that was never seen.

A word that makes up a millionth of all text has 30, and each further 10 stand for ten times as many uses.
"""

from collections.abc import Mapping
from math import log10

Commonness = Mapping[str, int]
"""It leaves out the words that have 0. If it is empty, nothing is known of how common any word is."""
Shares = Mapping[str, float]
"""The share of all text that each folded word makes up."""

MOST_COMMON = 90
"""No word is this common. It marks an answer that a site has used before, and is likeliest to use again."""
WELL_KNOWN = 24
"""Most speakers know a word that is this common, such as haiku."""
_KNOWN_TO_ALL = 32


def commonness_of(share: float) -> int:
    """For a word that makes up this share of all text."""
    return min(max(round(MOST_COMMON + 10 * log10(share)), 0), MOST_COMMON) if share > 0 else 0


def commonness_from(shares: Shares) -> dict[str, int]:
    return {word: number for word, share in shares.items() if (number := commonness_of(share))}


def is_known(commonness: Commonness) -> bool:
    """Whether it says anything of how common the words are."""
    return any(value < MOST_COMMON for value in commonness.values())


def odds_of(commonness: int) -> int:
    """How much likelier a site is to pick this rare word than one that was never seen.

    On real sites they grow with a word's uses until everybody knows it. Beyond that, they grow only to keep the order.
    """
    return commonness + int(2 ** (min(commonness, _KNOWN_TO_ALL) / 4))


def guesses_worth(commonness: int | None) -> float:
    """How many guesses of a likely word to spend on not losing a rare word, where losses are priced.

    That is two for haiku, and next to nothing for a word that nobody knows. None stands for a list that does not say.
    """
    return 1 / 8 if commonness is None else min(2 ** ((commonness - WELL_KNOWN) / 2 + 1), 8)
