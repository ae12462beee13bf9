"""From a game to a tree, by any strategy."""

import logging
from collections.abc import Sequence
from functools import partial

from treegen.files import FilePath
from treegen.game import USUAL_LIMIT, Game
from treegen.progress import Reporter, ignore
from treegen.search import plain
from treegen.search.entropy import entropy
from treegen.search.growing import Strategy, grow
from treegen.search.lexicon import Lexicon
from treegen.search.position import Position
from treegen.search.recipes import make_recipe
from treegen.search.threads import running_threads
from treegen.tree import Recipe, Tree, make_tree

log = logging.getLogger(__name__)


def build_tree(
    game: Game,
    strategy: str = "entropy",
    *,
    openers: str | Sequence[str] = (),
    max_guesses: int | None = None,
    lose_rare: bool = False,
    width: int | None = None,
    shortlist: int | None = None,
    seed: int | None = None,
    few: int | None = None,
    jobs: int | None = None,
    progress: Reporter = ignore,
) -> Tree:
    recipe = make_recipe(game, strategy, openers, max_guesses, lose_rare, width, shortlist, seed, few)
    with running_threads(jobs) as threads:
        lexicon = Lexicon(game, threads)
        root = Position(lexicon, lexicon.answers, tuple(map(lexicon.index, recipe.openers)), recipe.few or 1)
        ranking = _greedy_strategy(recipe)
        return make_tree(game, recipe, "none", grow(root, lambda position: next(ranking(position)), progress))


def _greedy_strategy(recipe: Recipe) -> Strategy:
    strategies: dict[str, Strategy] = {
        "entropy": partial(entropy, shortlist=recipe.shortlist),
        "frequency": plain.frequency,
        "positional": plain.positional,
        "first": plain.first,
        "random": partial(plain.random, seed=recipe.seed or 0),
    }
    return strategies[recipe.strategy]
