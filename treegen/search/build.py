"""From a game to a tree or a ranking of openers, by any strategy."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from treegen.errors import InputError, NoTreeError
from treegen.files import FilePath
from treegen.game import Game
from treegen.progress import Progress, Reporter, ignore
from treegen.search import plain
from treegen.search.entropy import entropy
from treegen.search.growing import Strategy, grow
from treegen.search.lexicon import Lexicon
from treegen.search.position import Position
from treegen.search.recipes import DEFAULT_MEMORY, SEARCHING, Means, make_means, make_recipe
from treegen.search.threads import Threads, running_threads
from treegen.tree import Node, Recipe, Tree, make_tree, measure

log = logging.getLogger(__name__)

_GREEDY_OPENERS = 30
"""A greedy strategy's ranking builds the trees of at least this many of its favourites."""


@dataclass(frozen=True)
class RankedOpener:
    """With the proof "optimal-for-opener" the total is the least possible, and with "none" an upper bound."""

    opener: str
    total: int
    proof: str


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
    means = make_means(recipe, memory, scheduler, checkpoint, progress)
    with running_threads(jobs) as threads:
        root = _root(game, recipe, threads)
        if strategy in SEARCHING:
            from treegen.search.searching import search_tree

            nodes = search_tree(root, recipe, means)
        else:
            nodes = _greedy_tree(root, recipe, means)
    if nodes is None:
        raise _no_tree(recipe, "after", proven=strategy != "beam")
    return make_tree(game, recipe, recipe.best_proof, nodes)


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
    top = min(top, len(game.guesses))
    recipe = make_recipe(game, strategy, openers, max_guesses, width=width, shortlist=shortlist, seed=seed)
    means = make_means(recipe, memory, scheduler, checkpoint, progress)
    with running_threads(jobs) as threads:
        root = _root(game, recipe, threads)
        if strategy in SEARCHING:
            from treegen.search.searching import search_ranking

            totals = [(cost.total, opener) for cost, opener in search_ranking(root, recipe, means, top) or ()]
        else:
            totals = _greedy_totals(root, recipe, means, top)
    if not totals:
        raise _no_tree(recipe, "after any of", proven=strategy == "optimal")
    proof = "optimal-for-opener" if strategy == "optimal" else "none"
    return [RankedOpener(opener, total, proof) for total, opener in sorted(totals)[:top]]


def _root(game: Game, recipe: Recipe, threads: Threads) -> Position:
    lexicon = Lexicon(game, threads)
    return Position(lexicon, lexicon.answers, tuple(map(lexicon.index, recipe.openers)), recipe.few or 1)


def _greedy_strategy(recipe: Recipe) -> Strategy:
    strategies: dict[str, Strategy] = {
        "entropy": partial(entropy, shortlist=recipe.shortlist),
        "frequency": plain.frequency,
        "positional": plain.positional,
        "first": plain.first,
        "random": partial(plain.random, seed=recipe.seed or 0),
    }
    return strategies[recipe.strategy]


def _greedy_tree(root: Position, recipe: Recipe, means: Means) -> list[Node] | None:
    strategy = _greedy_strategy(recipe)
    nodes = grow(root, lambda position: next(strategy(position)), means.report)
    if recipe.max_guesses is None or measure(nodes).worst <= recipe.max_guesses:
        return nodes
    log.info("The greedy tree is too deep, so backtracking. If that takes long, try --strategy beam.")
    # Imported late, here and above: most builds never load the searching kernels.
    from treegen.search.backtracking import grow_within_limit

    return grow_within_limit(root, strategy, recipe, means)


def _greedy_totals(root: Position, recipe: Recipe, means: Means, top: int) -> list[tuple[int, str]]:
    openers = root.openers or list(islice(_greedy_strategy(recipe)(root), max(top, _GREEDY_OPENERS)))
    totals: list[tuple[int, str]] = []
    for done, opener in enumerate(openers):
        means.report(Progress("openers", done, len(openers), min(totals)[0] if totals else None))
        if nodes := _greedy_tree(replace(root, openers=(opener,)), recipe, replace(means, report=ignore)):
            totals.append((measure(nodes).total, nodes[0].guess))
    return totals


def _no_tree(recipe: Recipe, after: str, proven: bool) -> NoTreeError:
    advice = "a larger --width or --strategy optimal" if recipe.strategy == "beam" else "--strategy optimal"
    verdict = "none exists. Raise --max-guesses" if proven else f"none found. Try {advice}"
    start = f" {after} {', '.join(recipe.openers)}" if recipe.openers else ""
    return NoTreeError(f"no tree solves every answer within {recipe.max_guesses} guesses{start}: {verdict}.", proven)
