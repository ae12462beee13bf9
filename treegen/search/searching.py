"""The strategies that search, beam and optimal, from a recipe to a tree or a ranking."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from treegen.search.branches import best_tree
from treegen.search.campaign import Campaign
from treegen.search.checkpoint import Ledger, kept_ledger
from treegen.search.crews import cluster_crew, local_crew
from treegen.search.openers import Standing, best_openers, champion, openers_to_try
from treegen.search.position import Position
from treegen.search.recipes import Means
from treegen.search.worker import Job
from treegen.tree import Node, Recipe, header_of, lost, measure

Result = TypeVar("Result")


def search_tree(root: Position, recipe: Recipe, means: Means) -> list[Node] | None:
    limit = recipe.max_guesses or 0

    def opened_with(opener: str) -> Position:
        return replace(root, openers=(root.lexicon.index(opener),))

    def losses_first(nodes: list[Node]) -> tuple[int, int, int, int, str]:
        figures = measure(nodes)
        rare = figures.rare
        losses, spent = (lost(rare.histogram, limit), rare.total) if rare else (0, 0)
        return losses, figures.total, figures.worst, spent, figures.opener

    def find(campaign: Campaign) -> list[Node] | None:
        if root.openers:
            return best_tree(campaign, root, limit)
        if recipe.lose_rare:  # Totals alone cannot rule an opener out, so each gets its whole tree.
            trees = (best_tree(campaign, opened_with(opener), limit) for opener in openers_to_try(campaign))
            return min(filter(None, trees), key=losses_first, default=None)
        best = champion(campaign, limit)
        return best_tree(campaign, opened_with(best[0]), best[1]) if best else None

    return _campaign(find, root, recipe, means)


def search_ranking(root: Position, recipe: Recipe, means: Means, top: int) -> list[Standing] | None:
    """The best of the recipe's openers, each played alone, or of all."""

    def find(campaign: Campaign) -> list[Standing]:
        return best_openers(campaign, recipe.openers or openers_to_try(campaign, top), recipe.max_guesses or 0, top)

    return _campaign(find, root, recipe, means)


def _campaign(find: Callable[[Campaign], Result], root: Position, recipe: Recipe, means: Means) -> Result | None:
    game = root.lexicon.game
    # Guarding is slower, so a beam falls back on it. With rare words it is needed at once: costs hardly see them.
    attempts = [True] if 0 in game.answers.values() else [False, True] if recipe.width else [False]
    with kept_ledger(Ledger(header_of(game), recipe), means.checkpoint) as ledger:
        for guarded in attempts:
            job = Job(game, recipe, means.memory, guarded)
            with cluster_crew(job, means.scheduler) if means.scheduler else local_crew(job, root.lexicon) as crew:
                if result := find(Campaign(job, crew, ledger, means.report)):
                    return result
    return None
