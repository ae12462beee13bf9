"""Advice during a game: the first guess of a tree for the words left, with the odds that this tree gives.

A player cannot wait, so plan.py bounds the work. It is counted, never timed, so a position always gets the same advice.
"""

from dataclasses import replace

from treegen.common.limits import MAX_LIMIT
from treegen.game.position import Position
from treegen.search.branch import subtree_at
from treegen.search.goal import outcome_of
from treegen.search.plan import search
from treegen.search.request import Advice, Request
from treegen.tree.recipe import Recipe
from treegen.tree.tree import Node, measure, walk
from treegen.words.commonness import WELL_KNOWN, guesses_worth, odds_of

_FEW_RARE_WORDS, _KNOWN_WORDS_TRIED, _GUESSES_FOR_A_KNOWN_WORD = 200, 4, 0.25


def advise(position: Position, recipe: Recipe | None = None, guess: str | None = None) -> Advice:
    """What to play, or what comes of playing `guess`, which may be any word.

    It avoids and prefers the words that `recipe` does, and depends on nothing else but the position.
    """
    recipe = Recipe("best", avoid=recipe.avoid, prefer_familiar=recipe.prefer_familiar) if recipe else Recipe("best")
    if position.guesses_left is None or position.guesses_left > MAX_LIMIT:
        position = replace(position, limit=len(position.turns) + MAX_LIMIT)
    nodes = _tree_behind(position, recipe, guess)
    outcome = outcome_of(nodes, position.guesses_left or 0, position.game.commonness)
    answers, chance = position.harmless_answers, 1 - outcome.lost_weight / outcome.weight
    studied = nodes[0].remaining
    if studied < (sum(map(bool, answers.values())) or len(answers)):
        chance = min(chance, studied / (studied + 1))  # Some of the words never show that all of them are won.
    return Advice(
        nodes[0].guess, outcome.total / outcome.weight, chance, outcome.lost_words if studied == len(answers) else None
    )


def _tree_behind(position: Position, recipe: Recipe, guess: str | None) -> list[Node]:
    request = Request(position, replace(recipe, openers=(guess,) if guess else ()), is_advice=True)
    nodes = search(request).trees[0].nodes
    if not guess and recipe.prefer_familiar and not any(position.answers.values()):
        nodes = _with_a_known_word(position, recipe, nodes)
    if guess or not position.turns or measure(nodes).worst <= (position.guesses_left or 0):
        return nodes
    return _promised_tree(position, recipe) or nodes


def _with_a_known_word(position: Position, recipe: Recipe, nodes: list[Node]) -> list[Node]:
    """Among rare words the search may play any that fits. One that people know takes a likely word's place.

    So it is worth a little more, and a word that nobody knows is not worth its guess.
    """
    game, limit = position.game, position.guesses_left or 0
    known = [word for word in position.harmless_answers if game.commonness.get(word, 0) >= WELL_KNOWN]
    if not known or nodes[0].guess in known or nodes[0].guess in game.everyday or nodes[0].remaining > _FEW_RARE_WORDS:
        return nodes
    known = game.likeliest_first(known)[:_KNOWN_WORDS_TRIED]
    old, guess_cost = outcome_of(nodes, limit, game.commonness), odds_of(game.commonness[known[0]])

    def cost(tree: list[Node]) -> float:
        outcome = outcome_of(tree, limit, game.commonness)
        lost = (node.guess for node, path in walk(tree) if node.weight is not None and len(path) > limit)
        price = guess_cost * sum(guesses_worth(game.commonness.get(word, 0)) for word in lost)
        is_favoured = tree is not nodes and outcome.lost_weight <= old.lost_weight
        return outcome.total + price - is_favoured * _GUESSES_FOR_A_KNOWN_WORD * old.weight

    return min([*(_tree_behind(position, recipe, word) for word in known), nodes], key=cost)


def _promised_tree(position: Position, recipe: Recipe) -> list[Node] | None:
    """What is left of the last turn's tree, if that was followed, and was sure to win among rare words.

    The search makes sure of every likely word that it can. Among rare words it might not find the same way twice.
    """
    before, (guess, feedback) = position.before, position.turns[-1]
    if any(before.answers.values()):
        return None
    nodes = _tree_behind(before, recipe, None)
    start = nodes[0].children.get(feedback)
    if start is None or nodes[0].guess != guess or measure(nodes).worst > (before.guesses_left or 0):
        return None
    rest = subtree_at(nodes, start)
    return rest if rest[0].remaining == len(position.harmless_answers) else None
