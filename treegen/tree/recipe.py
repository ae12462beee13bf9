"""A recipe: the options that, with the game, fix every byte of a tree."""

from dataclasses import dataclass

from treegen.common.limits import USUAL_LIMIT
from treegen.game.avoid import Avoid

GREEDY = ("entropy", "frequency", "positional", "first", "random")
SEARCHING = ("beam", "optimal", "best")
STRATEGIES = (*GREEDY, *SEARCHING)
DEFAULT_WIDTH = 10


@dataclass(frozen=True)
class Recipe:
    """The options that, with the game, fix every byte of a tree."""

    strategy: str
    openers: tuple[str, ...] = ()
    max_guesses: int | None = None
    lose_rare: bool = False
    width: int | None = None
    shortlist: int | None = None
    seed: int | None = None
    few: int | None = None
    avoid: Avoid | None = None
    prefer_familiar: bool = False
    """It probes with everyday words, except where that would lose a word. It is an aim, not a rule."""

    @property
    def limit(self) -> int | None:
        """The guesses that the search plans for. Given no `max_guesses`, `best` loses as little as it can in six."""
        return self.max_guesses or (USUAL_LIMIT if self.strategy == "best" else None)

    @property
    def guesses_allowed(self) -> int:
        """A game that needs more is lost, even if the search planned for no limit."""
        return self.max_guesses or USUAL_LIMIT

    @property
    def is_familiar(self) -> bool:
        """Whether it avoids every word that is not likely."""
        return self.avoid is not None and self.avoid.familiar

    @property
    def best_proof(self) -> str:
        """The most that a tree of this recipe can claim."""
        if self.strategy not in ("optimal", "best"):
            return "none"
        return "optimal-for-opener" if self.openers else "optimal"
