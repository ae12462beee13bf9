"""What the search is asked, and what it answers with."""

from dataclasses import dataclass

from treegen.common.files import FilePath
from treegen.common.messages import Reporter, ignore
from treegen.game.position import Position
from treegen.search.goal import Goal, Opening, Outcome
from treegen.tree.recipe import Recipe
from treegen.tree.tree import Node

DEFAULT_MEMORY = 1024

OpenedTree = tuple[Opening, list[Node]]
"""A tree's nodes, after the words that it is ranked by."""


@dataclass(frozen=True)
class Resources:
    """What a search may use. None of it changes the result."""

    jobs: int | None = None
    """Threads. None is one a core."""
    memory: int = DEFAULT_MEMORY
    """Megabytes for the memo."""
    scheduler: str | None = None
    checkpoint: FilePath | None = None
    report: Reporter = ignore


@dataclass(frozen=True)
class Request:
    """Asks for the tree that plays the recipe's openers in turn or, with `top`, for a ranking."""

    position: Position
    recipe: Recipe
    """It stands for one attempt, or for a few to make in turn: see plan.py."""
    resources: Resources = Resources()
    top: int | None = None
    """How many next guesses to rank. If the recipe has openers, only those compete, each played alone."""
    words: int = 1
    """With 2 or 3, fixed openings of so many words are ranked. The recipe's openers are then the first of them."""
    is_advice: bool = False
    """Whether a player is waiting. The work is then bounded, and the tree may hold only some of the words left."""


@dataclass(frozen=True)
class FoundTree:
    opening: Opening
    """The words that it is ranked by. Its first guess is the first of them."""
    nodes: list[Node]
    outcome: Outcome


@dataclass(frozen=True)
class Result:
    """Trees, best first, or none if no tree was found that meets the goal within the limit."""

    trees: list[FoundTree]
    proven: bool
    """Whether no tree has a lower total or, if there are no trees, whether none exists.

    That holds only among the trees that meet the conditions below.
    """
    goal: Goal
    """The words that may be lost, and those that are avoided."""
    limit: int | None
    openers: Opening
    """The words that were given, and not searched for."""

    @property
    def proof(self) -> str:
        """What the header of the one tree may claim."""
        return "optimal" if self.proven and not self.openers else self.proof_for_opener

    @property
    def proof_for_opener(self) -> str:
        """What each row of a ranking may claim."""
        return "optimal-for-opener" if self.proven else "none"


@dataclass(frozen=True)
class Advice:
    """Averages and shares are by the weight of the likely words left or, if there is none, over the rare ones."""

    guess: str
    expected: float
    """The guesses needed, this one included."""
    chance: float
    """The share that is solved in the guesses left."""
    lost: int | None
    """How many words of any kind are not. None if the position is too large for them all to be studied."""
