"""What a search is asked, in a form that can be sent to another machine."""

from dataclasses import dataclass

from treegen.game import Game
from treegen.tree import Recipe


@dataclass(frozen=True)
class Problem:
    game: Game
    recipe: Recipe
    memory: int
    """The most that the memo may take, in megabytes."""
    guarded: bool
    """Whether to make sure of the limit before looking at totals."""
