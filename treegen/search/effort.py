"""How hard to look. Every width of the search is here, with its reason.

A width is a number of guesses to try. None stands for all of them.
"""

from dataclasses import dataclass
from typing import Literal

from treegen.tree.recipe import DEFAULT_WIDTH

SMALL_SET = 24
"""Up to this many answers, trying every guess for a safe one is quick, so even the narrowest beam does it."""
FEW_GUESSES_LEFT = 7
"""With more left, even a small family has so many subsets to try that floors rule it out sooner than the limit does."""
LOSING_SET = 100
"""Up to this many likely words, `safe_width` guesses are tried to lose fewer of them. Larger sets get `width`."""
POOL_PER_GUESS, POOL_EXTRA = 4, 32
"""A beam of width w estimates 4w + 32 guesses, those that make the most parts, and keeps the best w.

Parts are far quicker to count than an estimate is to make, but they foretell a total only roughly.
"""
HEAVIEST_ANSWERS = 8
"""Parts know nothing of weights, so up to this many of the heaviest answers are estimated too."""
MANY_OPENERS = 20_000
"""Even an opener that fails at once takes a call from Python. A proof over more than these first drops the hopeless."""


def usual_width(has_rare_words: bool) -> int:
    """Many of the most promising guesses would lose a rare word, so more are tried where there are such words."""
    return 3 * DEFAULT_WIDTH if has_rare_words else DEFAULT_WIDTH


@dataclass(frozen=True)
class Effort:
    width: int | None = None
    """The guesses tried on each set for the lowest total."""
    guarded: bool = False
    """Whether to make sure of the limit before looking at totals. Rare words need that: they add little to a cost."""
    persistence: Literal["low", "usual", "high"] = "usual"
    """How long a beam looks for a safe guess before it gives a set up."""
    proves_rare: bool = False
    """Whether the rare words' guesses must be the fewest possible too, and not just few."""
    steps: int | None = None
    """The work after which to give up, as the kernels count it. On one thread, the count is the same in every run."""

    @classmethod
    def to_lose_nothing(cls, width: int) -> "Effort":
        return cls(width, guarded=True, persistence="high")

    @classmethod
    def to_lose_least(cls, width: int | None) -> "Effort":
        return cls(width, guarded=True, persistence="low")

    @property
    def is_exhaustive(self) -> bool:
        """Whether every guess is tried, so that what is found, or not found, is proven."""
        return self.width is None and self.steps is None

    @property
    def safe_width(self) -> int | None:
        """The guesses tried on a large set for a safe one.

        A hard set needs a far wider beam to be solved at all than to be solved cheaply: usually 250. Few good openers
        leave a whole dictionary solvable, and it takes 1,000 to find out which. Where words may be lost there is
        something to fall back on, so no more are tried than for the total.
        """
        least = {"low": 0, "usual": 250, "high": 1000}[self.persistence]
        return None if self.width is None else max(self.width, least)

    @property
    def fully_searched_set(self) -> int:
        """Up to this many answers, a beam tries every guess for a safe one.

        A small set may have just one, which no estimate finds. The wider the beam, the longer its user will wait.
        """
        return max(SMALL_SET, (self.safe_width or 0) // 4)

    @property
    def rare_width(self) -> int | None:
        """A set's first so many guesses may win by saving guesses on rare words alone. Later ones must lower the total.

        Rare words far outnumber the likely ones and count for nothing in a total, so they get only a few tries.
        """
        return None if self.proves_rare else 6

    @property
    def preferred_width(self) -> int:
        """The preferred guesses tried on a set where none of the first `width` is safe, before any obscure one is."""
        return 10 * (self.width or 0)

    @property
    def promising_openers(self) -> int:
        """The openers that a beam tries, or that a proof tries first.

        Under a tight limit the best hundred may all fail, and a poor one is slow to settle while there is no ceiling.
        """
        return self.width or 1500

    @property
    def openers_sorted_by_likely_words(self) -> int:
        """Among rare words an opener is slow to settle, so this many are first put in the order of their totals on the
        likely words alone. The first then sets a low ceiling for the rest.
        """
        return 60

    @property
    def openers_tried_in_hard_mode(self) -> int:
        """For a tree that loses no rare word. Such a tree seldom exists, and each opener takes seconds to fail."""
        return max((self.width or 0) // 15, 1)

    def trees_compared(self, answers: int) -> int:
        """Where some words are preferred, the openers whose whole trees are built and compared.

        The likely words alone put the openers nearly in order, so a large game can do with the first that has a tree.
        """
        return max(1000 * (self.width or 0) // (3 * answers), 1)

    @property
    def openings_kept(self) -> int:
        """The unfinished openings that a beam over openings keeps. Parts foretell their totals only roughly."""
        return 30 * self.next_words

    @property
    def next_words(self) -> int:
        """The words that a beam over openings tries after each that it has kept. A proof starts from such a beam."""
        return self.width or DEFAULT_WIDTH


ADVICE_ANSWERS = 4000
"""Advice studies no more answers than this. Beyond it, just laying out their table would keep a player waiting."""
ADVICE_STEPS = 110_000_000
"""The attempts at one position share these, which take about a second. A last attempt may add half as many."""


def advice_guesses(answers: int) -> int:
    """The guesses that advice studies: all of Wordle's, and for a small position all of a far longer list."""
    return min(max(2_000_000 // answers, 15_000), 200_000)


def advice_width(answers: int, has_rare_words: bool) -> int:
    """The widest beam that nearly always finishes within the steps."""
    return usual_width(has_rare_words) if answers <= ADVICE_ANSWERS // 2 else DEFAULT_WIDTH
