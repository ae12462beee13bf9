"""The questions that the search answers about a position."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from treegen.errors import NoTreeError
from treegen.position import Position
from treegen.recipes import GREEDY
from treegen.resources import Resources
from treegen.search.branch import Branch
from treegen.search.greedy.steps import greedy_ranking, greedy_tree
from treegen.search.lexicon import Lexicon
from treegen.search.run.threads import running_threads
from treegen.tree import Recipe, Tree, make_tree


@dataclass(frozen=True)
class RankedOpener:
    """With the proof "optimal-for-opener" the total is the least possible, and with "none" an upper bound."""

    opener: str
    total: int
    proof: str


def best_tree(position: Position, recipe: Recipe, resources: Resources) -> Tree:
    """The tree of what is left to play. Raises NoTreeError if none keeps to the guesses left."""
    recipe = replace(recipe, max_guesses=position.guesses_left)
    with _root(position, recipe, resources) as root:
        if recipe.strategy in GREEDY:
            nodes = greedy_tree(root, recipe, resources)
        else:
            from treegen.search.exact.steps import searched_tree  # Greedy builds never load the searching kernels.

            nodes = searched_tree(root, recipe, resources)
    if nodes is None:
        raise _no_tree(recipe, "after", proven=recipe.strategy != "beam")
    return make_tree(position.game_left, recipe, recipe.best_proof, nodes)


def rank_guesses(position: Position, recipe: Recipe, resources: Resources, top: int) -> list[RankedOpener]:
    """The `top` next guesses by total, then by code point. If the recipe has openers, only those compete."""
    recipe, top = replace(recipe, max_guesses=position.guesses_left), min(top, len(position.guesses))
    with _root(position, recipe, resources) as root:
        if recipe.strategy in GREEDY:
            totals = greedy_ranking(root, recipe, resources, top)
        else:
            from treegen.search.exact.steps import searched_ranking

            totals = [(cost.total, opener) for cost, opener in searched_ranking(root, recipe, resources, top)]
    if not totals:
        raise _no_tree(recipe, "after any of", proven=recipe.strategy == "optimal")
    proof = "optimal-for-opener" if recipe.strategy == "optimal" else "none"
    return [RankedOpener(opener, total, proof) for total, opener in sorted(totals)[:top]]


@contextmanager
def _root(position: Position, recipe: Recipe, resources: Resources) -> Iterator[Branch]:
    with running_threads(resources.jobs) as threads:
        lexicon = Lexicon(position.game_left, threads)
        yield Branch(lexicon, lexicon.answers, tuple(map(lexicon.index, recipe.openers)), recipe.few or 1)


def _no_tree(recipe: Recipe, after: str, proven: bool) -> NoTreeError:
    advice = "a larger --width or --strategy optimal" if recipe.strategy == "beam" else "--strategy optimal"
    verdict = "none exists. Raise --max-guesses" if proven else f"none found. Try {advice}"
    start = f" {after} {', '.join(recipe.openers)}" if recipe.openers else ""
    return NoTreeError(f"no tree solves every answer within {recipe.max_guesses} guesses{start}: {verdict}.", proven)
