"""Which tree is better. How hard to look for it is in effort.py.

`Goal.order` compares finished trees. While they search, the kernels minimise a cost, which solver.py sets up from the
goal. The worst case is no part of that cost: subtrees.py brings it down afterwards, by asking for lower limits.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from treegen.game.avoid import avoided_words
from treegen.game.game import Game
from treegen.tree.recipe import Recipe
from treegen.tree.tree import Node, walk, wins_of
from treegen.words.commonness import MOST_COMMON, Commonness, guesses_worth, is_known, odds_of

Opening = tuple[str, ...]
"""Words that are played first, in this order."""

LOSS_IN_OWN_GUESSES = 20
"""Where losses are priced, a lost rare word costs no less than this many guesses spent on it."""
LIKELY_ODDS = 1300
"""Where rare words count, a likely word has these odds: those of about four rare words that everybody knows.

Real sites pick such words more often than that. Counting them for more gains little there, and costs the likely words.
"""
OBSCURE_PRICE = 30
"""Where words are preferred, any other guess counts as this many more, for each answer that is left.

That is more than a game can take, so a preferred guess wins wherever it loses no word.
"""


@dataclass(frozen=True)
class Outcome:
    """What a tree comes to under a limit.

    Weights and totals are those of the likely words or, where there is none, of the rare words by their odds.
    """

    weight: int
    total: int
    worst: int
    lost_weight: int
    lost_words: int
    """Of any kind."""
    lost_odds: int
    """Those of the lost words. A likely word counts as 1."""
    loss_price: float
    """What the lost words add to the total, where losses are priced."""
    rare_total: int


def outcome_of(nodes: Sequence[Node], limit: int, commonness: Commonness) -> Outcome:
    wins = [(node.guess, len(path), node.weight) for node, path in walk(nodes) if node.weight is not None]
    likely = [(guesses, weight) for _, guesses, weight in wins if weight]
    rare = [(guesses, odds_of(commonness.get(word, 0))) for word, guesses, weight in wins if not weight]
    lost = [0 if weight else commonness.get(word, 0) for word, guesses, weight in wins if guesses > limit]
    weighted = likely or rare
    whole = sum(weight for _, weight in weighted)
    return Outcome(
        weight=whole,
        total=sum(guesses * weight for guesses, weight in weighted),
        worst=max(guesses for _, guesses, _ in wins),
        lost_weight=sum(weight for guesses, weight in weighted if guesses > limit),
        lost_words=len(lost),
        lost_odds=sum(map(odds_of, lost)),
        loss_price=sum(map(guesses_worth, lost)) * whole / len(weighted)
        if is_known(commonness)
        else len(lost) * guesses_worth(None),
        rare_total=sum(guesses * odds for guesses, odds in rare),
    )


@dataclass(frozen=True)
class Goal:
    """The tree that loses least, then plays the fewest obscure words if others are preferred, then has the lowest
    total. Ties go to the lower worst case, and then to fewer guesses spent on rare words, each by its odds.
    """

    avoided: frozenset[str] = frozenset()
    preferred: frozenset[str] = frozenset()
    """Unless this is empty, every other guess is obscure, except one that may win where no likely word is left."""
    coarse: frozenset[str] = frozenset()
    """Those of the preferred words that are offensive. They are likely words, but others are tried before them."""
    may_lose: Literal["nothing", "rare words", "any word"] = "nothing"
    prices_rare: bool = False
    """Whether a lost rare word just adds its price to the total, rather than coming before the total."""
    priced_up_to: int = MOST_COMMON
    """A rare word that is commoner than this has no price: not to lose it comes before the total."""
    counts_rare: bool = False
    """Whether the rare words' guesses count a little beside the total, where otherwise they only break its ties."""

    @classmethod
    def of(cls, recipe: Recipe, game: Game) -> "Goal":
        """The first goal to try. `game` is the whole game, since a likely word is no less known once ruled out."""
        if not recipe.prefer_familiar:
            return cls(avoided_words(game, recipe.avoid))
        return cls(avoided_words(game, recipe.avoid), game.everyday_words, game.listed_as_offensive - game.offensive)

    def losing_least(self, game: Game, keeps_likely: bool = False) -> "Goal":
        """In hard mode a probe for rare words costs many likely words a guess and saves few, so those are priced."""
        prices_rare = game.mode != "normal" and any(game.answers.values())
        return replace(self, may_lose="rare words" if keeps_likely else "any word", prices_rare=prices_rare)

    @property
    def allows_losses(self) -> bool:
        return self.may_lose != "nothing"

    @property
    def is_lowest_total(self) -> bool:
        """Whether totals alone tell the better of two trees, so that a total can rule a tree out before it is built."""
        return not (self.allows_losses or self.preferred)

    def allows(self, nodes: Sequence[Node], limit: int) -> bool:
        """Whether every word that may not be lost is solved within the limit."""
        if self.may_lose == "any word":
            return True
        least_weight = 1 if self.may_lose == "rare words" else 0
        return all(guesses <= limit for guesses, weight in wins_of(nodes) if weight >= least_weight)

    def order(self, nodes: Sequence[Node], outcome: Outcome) -> tuple[float, ...]:
        """A key that puts the better tree first in a ranking."""
        if self.is_lowest_total:
            return (outcome.total,)
        total = outcome.total + OBSCURE_PRICE * self.obscure_guesses(nodes)
        lost = outcome.loss_price + total if self.prices_rare else outcome.lost_odds
        return outcome.lost_weight, lost, total, outcome.worst, outcome.rare_total

    def obscure_guesses(self, nodes: Sequence[Node]) -> int:
        """Those on the way to the likely words, by weight."""
        if not self.preferred:
            return 0
        wins = ((node.weight, path) for node, path in walk(nodes) if node.weight)
        return sum(weight for weight, path in wins for guess in path if guess not in self.preferred)
