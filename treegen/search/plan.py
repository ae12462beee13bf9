"""From a request to its result: `plan` says which attempts to make, and `search` makes them until one finds a tree."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace
from heapq import nsmallest

import numpy as np

from treegen.common.files import has_content
from treegen.common.limits import USUAL_LIMIT
from treegen.game.game import Game
from treegen.search.branch import Branch, root_of
from treegen.search.effort import ADVICE_ANSWERS, ADVICE_STEPS, Effort, advice_guesses, advice_width, usual_width
from treegen.search.entropy import shortlisted
from treegen.search.goal import Goal, outcome_of
from treegen.search.greedy import Greedy
from treegen.search.lexicon import Words
from treegen.search.pool import Threads, running_threads
from treegen.search.request import FoundTree, OpenedTree, Request, Result
from treegen.search.warm_up import warm_up
from treegen.tree.recipe import GREEDY, SEARCHING, Recipe
from treegen.words.commonness import is_known

log = logging.getLogger(__name__)

_MOST_PROVEN_RARE_WORDS = 2000
"""Among more, a proof still gives the lowest total, but the guesses spent on rare words are only few."""
_LARGE_GAME = 3000
"""Fewer answers fit in one table, where a search ends soon."""


@dataclass(frozen=True)
class Attempt:
    method: str
    """A greedy strategy's name, "pieces" for in_pieces.py, or "table" for a search of one table of all the words."""
    root: Branch
    goal: Goal
    effort: Effort
    is_trial: bool = False
    """Whether its trees are not wanted. It is an easier task, so if it fails, every later attempt would too."""


def search(request: Request) -> Result:
    """The tree or the ranking that was asked for, and what is proven about it."""
    resources = request.resources
    if request.recipe.strategy in SEARCHING and not resources.scheduler:
        warm_up(request.position.game.length)
    if resources.checkpoint and has_content(resources.checkpoint):
        log.info("Found the checkpoint %s.", resources.checkpoint)
    for attempt in plan(request):
        trees = _best_trees(attempt, request)
        is_settled = not trees if attempt.is_trial else bool(trees)
        if is_settled:
            break
    # The last attempt that was made says what is proven, and under which conditions.
    proven = _is_proven(attempt, request, found=bool(trees))
    return Result(trees, proven, attempt.goal, request.position.guesses_left, request.recipe.openers)


def plan(request: Request) -> Iterator[Attempt]:
    """The attempts in order. They depend on sizes alone, never on time, so a request always has the same result."""
    position, recipe = request.position, request.recipe
    goal, game = Goal.of(recipe, position.game), position.game_left
    if request.is_advice:
        goal = replace(goal, avoided=goal.avoided | position.game.offensive)
        game = replace(game, answers=position.harmless_answers)
        yield from _attempts_at_advice(root_of(game, goal.avoided, recipe.openers), goal)
        return
    if not any(game.answers.values()):  # The total is then that of the rare words, each counted once.
        game = replace(game, commonness={})
    root = replace(root_of(game, goal.avoided, recipe.openers), few=recipe.few or 1)
    if recipe.strategy in GREEDY:
        yield Attempt(recipe.strategy, root, goal, Effort())
        return
    if request.top is not None:
        root = replace(root, openers=())  # In a ranking they compete, or only start an opening.
    attempts = _attempts_in_one_table(root, goal, recipe)
    first, last = attempts[0], attempts[-1]
    if request.top is None and _is_built_in_pieces(recipe, game):
        yield replace(last, method="pieces")
        # Pieces fail only by losing a likely word within the user's own limit. Usually no tree saves them all.
        yield replace(last, root=root_of(game.with_rare_words(()), goal.avoided, recipe.openers), is_trial=True)
    if request.words > 1 and not first.effort.is_exhaustive and last.goal.allows_losses:
        attempts = [last]  # Fixed words seldom leave room for every rare word, and a beam is slow to learn that.
    yield from attempts


def _attempts_in_one_table(root: Branch, goal: Goal, recipe: Recipe) -> list[Attempt]:
    """`best` takes a proof if that is quick, or else a beam. If that loses a word, it loses as little as it can."""
    game = root.lexicon.game
    if recipe.lose_rare:
        return [Attempt("table", root, replace(goal, may_lose="rare words"), Effort.to_lose_least(recipe.width))]
    if recipe.strategy == "optimal":
        return [_proof(root, goal)]
    if recipe.strategy == "beam":
        return _beams(root, goal, recipe.width)
    width = recipe.width or usual_width(game.has_rare_words)
    losing = goal.losing_least(game, keeps_likely=recipe.max_guesses is not None)
    fallback = Attempt("table", root, losing, Effort.to_lose_least(width))
    if goal.is_lowest_total and root.is_quick_to_prove():
        return [_proof(root, goal), fallback]
    if game.has_rare_words and (goal.preferred or not root.openers):
        return [Attempt("table", root, goal, Effort.to_lose_nothing(width)), fallback]
    return [*_beams(root, goal, width), fallback]


def _proof(root: Branch, goal: Goal) -> Attempt:
    """With no width, every guess is tried."""
    rare_words = len(root.answers) - root.lexicon.game.likely_count
    effort = Effort(width=None, guarded=rare_words > 0, proves_rare=rare_words <= _MOST_PROVEN_RARE_WORDS)
    return Attempt("table", root, goal, effort)


def _beams(root: Branch, goal: Goal, width: int | None) -> list[Attempt]:
    """Guarding is slower, so a beam that can do without it only falls back on it."""
    guarded = Attempt("table", root, goal, Effort(width, guarded=True))
    if root.lexicon.game.has_rare_words or goal.preferred:
        return [guarded]
    return [Attempt("table", root, goal, Effort(width)), guarded]


def _is_built_in_pieces(recipe: Recipe, game: Game) -> bool:
    """Trees for play are. So is a dictionary under a tight rule, where one table takes minutes to show what is lost."""
    if recipe.strategy != "best":
        return False
    is_large, has_ordered_words = len(game.answers) >= _LARGE_GAME, game.has_rare_words and is_known(game.commonness)
    if recipe.prefer_familiar and not recipe.is_familiar:
        return is_large or has_ordered_words
    return is_large and has_ordered_words and (recipe.is_familiar or recipe.guesses_allowed < USUAL_LIMIT)


def _attempts_at_advice(whole: Branch, goal: Goal) -> Iterator[Attempt]:
    """Search all the words left, then the likely ones, and then the heavier of those, each within so many steps.

    If none of that finishes, the entropy strategy answers.
    """
    likely = whole.likely_words().likeliest(ADVICE_ANSWERS)
    for answers, steps in _to_study(whole, likely):
        root = _reduced(whole, answers, goal)
        game = root.lexicon.game
        losing = goal.losing_least(game)
        if is_known(game.commonness):  # A word that nobody knows is then not worth a likelier word's guess.
            losing = replace(losing, prices_rare=True)
        width = advice_width(len(root.answers), game.has_rare_words)
        attempts = [Attempt("table", root, losing, Effort.to_lose_least(width))]
        # With rare words, a player cannot wait for the exact search that saves the last few.
        if not game.has_rare_words and goal.is_lowest_total and root.is_quick_to_prove():
            attempts.insert(0, _proof(root, goal))
        for attempt in attempts:
            yield replace(attempt, effort=replace(attempt.effort, steps=steps // len(attempts)))
    if goal.preferred:  # A greedy strategy can prefer words only by avoiding all the others.
        goal = replace(goal, avoided=goal.avoided | (frozenset(whole.lexicon.game.guesses) - goal.preferred))
    yield Attempt("entropy", _reduced(whole, likely, goal), replace(goal, may_lose="any word"), Effort())


def _to_study(whole: Branch, likely: Words) -> list[tuple[Words, int]]:
    """The answers to search, each with its steps."""
    weights = whole.lexicon.weights[likely]
    heavier = likely[weights >= weights.mean()]
    last = [(heavier, ADVICE_STEPS // 2)] if len(heavier) < len(likely) else []
    if len(likely) < len(whole.answers) <= ADVICE_ANSWERS:  # Nearly all the work goes into the rare words.
        return [(whole.answers, ADVICE_STEPS * 4 // 5), (likely, ADVICE_STEPS // 5), *last]
    return [(likely, ADVICE_STEPS // 2 if last else ADVICE_STEPS), *last]


def _reduced(whole: Branch, answers: Words, goal: Goal) -> Branch:
    """The position as a game with just these answers and, where guesses are very many, the most promising."""
    lexicon, words = whole.lexicon, whole.lexicon.game.guesses
    most_guesses = advice_guesses(len(answers))
    if len(answers) == len(whole.answers) and len(words) <= most_guesses and goal.avoided == lexicon.avoided_words:
        return whole
    kept = lexicon.flags(goal.preferred)
    kept[[*answers, *whole.openers]] = True
    kept[shortlisted(Branch(lexicon, answers), most_guesses)] = True
    reduced = lexicon.part(answers, np.flatnonzero(kept).astype(np.uint32), goal.avoided)
    return Branch(reduced, reduced.answers).opened_with(words[opener] for opener in whole.openers)


def _best_trees(attempt: Attempt, request: Request) -> list[FoundTree]:
    """Make an attempt. Trees that tie are in the order of their openings' code points."""
    position, goal, commonness = request.position, attempt.goal, attempt.root.lexicon.game.commonness
    limit = USUAL_LIMIT - len(position.turns) if position.guesses_left is None else position.guesses_left
    # Threads that shared a memo would race, and count other steps in each run.
    with running_threads(1 if attempt.effort.steps else request.resources.jobs) as threads:
        trees = _trees(attempt, request, threads)
        found = (FoundTree(opening, nodes, outcome_of(nodes, limit, commonness)) for opening, nodes in trees)
        return nsmallest(request.top or 1, found, key=lambda tree: (goal.order(tree.nodes, tree.outcome), tree.opening))


def _trees(attempt: Attempt, request: Request, threads: Threads) -> Iterator[OpenedTree]:
    """Trees among which are the best. Each method is imported on demand, so that a short run starts sooner."""
    root, goal, given, resources = attempt.root, attempt.goal, request.recipe.openers, request.resources
    if attempt.method in GREEDY:
        yield from Greedy(attempt.method, request, goal, threads).trees(root)
        return
    if attempt.method == "pieces":
        from treegen.search.in_pieces import TreeInPieces

        if resources.checkpoint or resources.scheduler:
            log.info("This tree takes only seconds, so it uses neither a checkpoint nor a cluster.")
        nodes = TreeInPieces(request, root, threads).nodes()
        if goal.allows(nodes, request.position.guesses_left or 0):
            yield given, nodes
        return
    from treegen.search.openers import trees_of_best_openers
    from treegen.search.subtrees import tree_after_openers
    from treegen.search.worker import start_search

    checkpoint = None if attempt.is_trial else resources.checkpoint  # A trial is of another game.
    with start_search(request, root, goal, attempt.effort, threads, checkpoint) as under_way:
        if request.words > 1:
            from treegen.search.openings import trees_of_best_openings

            yield from trees_of_best_openings(under_way, root, given, request.top or 1, request.words)
        elif not (root.openers or request.is_advice):
            yield from trees_of_best_openers(under_way, root, given, request.top)
        elif tree := tree_after_openers(under_way, root, under_way.limit):
            yield given, tree


def _is_proven(attempt: Attempt, request: Request, found: bool) -> bool:
    """Whether no tree has a lower total than those found or, if none was found, whether none exists."""
    if attempt.method in GREEDY:
        # Under a limit a greedy strategy finds a tree wherever one exists, but its ranking tries only its favourites.
        return not found and (request.top is None or bool(request.recipe.openers))
    if attempt.effort.is_exhaustive and request.words <= 2:
        return True
    # Where words may be lost, even a beam tries every guess to save the likely ones. Openings get no such care.
    return not found and request.recipe.strategy == "best" and request.words == 1
