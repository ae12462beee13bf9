"""The strategies that search, from a recipe to a tree or a ranking."""

from dataclasses import replace

from treegen.resources import Resources
from treegen.search.branch import Branch
from treegen.search.exact.branches import tree_after_openers
from treegen.search.exact.openers import Standing, best_opener, best_openers, openers_to_try
from treegen.search.exact.problem import Problem
from treegen.search.exact.search import Search, started_search
from treegen.search.run.checkpoint import Checkpoint, kept_checkpoint
from treegen.tree import Node, Recipe, header_of, lost, measure


def searched_tree(root: Branch, recipe: Recipe, resources: Resources) -> list[Node] | None:
    with kept_checkpoint(Checkpoint(header_of(root.lexicon.game), recipe), resources.checkpoint) as checkpoint:
        for problem in _attempts(root, recipe, resources):
            with started_search(problem, root.lexicon, checkpoint, resources) as search:
                if nodes := _find_tree(search, root, recipe.max_guesses or 0):
                    return nodes
    return None


def searched_ranking(root: Branch, recipe: Recipe, resources: Resources, top: int) -> list[Standing]:
    """The best of the recipe's openers, each played alone, or of all."""
    with kept_checkpoint(Checkpoint(header_of(root.lexicon.game), recipe), resources.checkpoint) as checkpoint:
        for problem in _attempts(root, recipe, resources):
            with started_search(problem, root.lexicon, checkpoint, resources) as search:
                openers = recipe.openers or openers_to_try(search, top)
                if standings := best_openers(search, openers, recipe.max_guesses or 0, top):
                    return standings
    return []


def _attempts(root: Branch, recipe: Recipe, resources: Resources) -> list[Problem]:
    """Guarding is slower, so a beam only falls back on it. Rare words need it at once: they add little to a cost."""
    game = root.lexicon.game
    guards = [True] if 0 in game.answers.values() else [False, True] if recipe.width else [False]
    return [Problem(game, recipe, resources.memory, guarded) for guarded in guards]


def _find_tree(search: Search, root: Branch, limit: int) -> list[Node] | None:
    if root.openers:
        return tree_after_openers(search, root, limit)
    if search.problem.recipe.lose_rare:  # Totals alone cannot rule an opener out, so each gets its whole tree.
        trees = (tree_after_openers(search, _opened_with(root, opener), limit) for opener in openers_to_try(search))
        return min(filter(None, trees), key=lambda nodes: _losses_first(nodes, limit), default=None)
    best = best_opener(search, limit)
    return tree_after_openers(search, _opened_with(root, best[0]), best[1]) if best else None


def _opened_with(root: Branch, opener: str) -> Branch:
    return replace(root, openers=(root.lexicon.index(opener),))


def _losses_first(nodes: list[Node], limit: int) -> tuple[int, int, int, int, str]:
    figures = measure(nodes)
    losses, spent = (lost(figures.rare.histogram, limit), figures.rare.total) if figures.rare else (0, 0)
    return losses, figures.total, figures.worst, spent, figures.opener
