"""The public functions that search: their keywords become a position, a recipe and resources."""

from collections.abc import Sequence

from treegen.errors import InputError
from treegen.files import FilePath
from treegen.game import Game
from treegen.position import Position
from treegen.progress import Reporter, ignore
from treegen.recipes import make_recipe, make_resources
from treegen.resources import DEFAULT_MEMORY
from treegen.search.questions import RankedOpener, best_tree, rank_guesses
from treegen.tree import Tree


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
    memory: int = DEFAULT_MEMORY,
    scheduler: str | None = None,
    checkpoint: FilePath | None = None,
    progress: Reporter = ignore,
) -> Tree:
    """Expand a strategy into the whole tree of `game`, or raise NoTreeError if none keeps to `max_guesses`.

    The keywords are the options of `treegen build`. Those from `jobs` on never change the tree.
    """
    recipe = make_recipe(game, strategy, openers, max_guesses, lose_rare, width, shortlist, seed, few)
    resources = make_resources(recipe, jobs, memory, scheduler, checkpoint, progress)
    return best_tree(Position(game, limit=recipe.max_guesses), recipe, resources)


def rank_openers(
    game: Game,
    strategy: str = "optimal",
    *,
    top: int = 10,
    openers: str | Sequence[str] = (),
    max_guesses: int | None = None,
    width: int | None = None,
    shortlist: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    memory: int = DEFAULT_MEMORY,
    scheduler: str | None = None,
    checkpoint: FilePath | None = None,
    progress: Reporter = ignore,
) -> list[RankedOpener]:
    """The `top` openers by total, then by code point. Given `openers`, only those compete, each played alone."""
    if top < 1:
        raise InputError("--top must be 1 or more.")
    recipe = make_recipe(game, strategy, openers, max_guesses, width=width, shortlist=shortlist, seed=seed)
    resources = make_resources(recipe, jobs, memory, scheduler, checkpoint, progress)
    return rank_guesses(Position(game, limit=recipe.max_guesses), recipe, resources, top)
