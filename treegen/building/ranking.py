"""Rank the openers, the guesses after some turns, or fixed openings."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace

from treegen.building.build import as_game, no_tree_error
from treegen.building.options import Openers, Options, game_and_recipe, make_resources
from treegen.common.files import FilePath
from treegen.common.messages import Reporter, counted, first_few, ignore
from treegen.errors import InputError, NegativeResult, whole_number
from treegen.game.avoid import WordsToAvoid, avoided_words
from treegen.game.feedback import Turn, check_not_won, listed_turns, read_guess, read_turns
from treegen.game.game import Game
from treegen.game.position import Position, bits_of
from treegen.search.plan import search
from treegen.search.request import DEFAULT_MEMORY, FoundTree, Request
from treegen.tree.recipe import GREEDY, Recipe
from treegen.tree.tree import Node, walk

log = logging.getLogger(__name__)

_MOST_RANKED_RARE_WORDS = 1000


@dataclass(frozen=True)
class RankedOpener:
    """A next guess, or a fixed opening such as "parse,clint".

    With the proof "optimal-for-opener" its total is the least possible; with "none", an upper bound.
    The figures count the guesses from this one on. `lost` is how many words its tree does not solve in time.
    """

    opener: str
    total: int
    proof: str
    average: float
    worst: int
    lost: int
    bits: float
    """The entropy of the feedback or, for an opening, of all its feedbacks together."""
    parts: int
    """The groups that it cuts the likely words into. A word that wins is a group of its own."""
    largest: int
    """The likely words in the largest group."""


class Ranking(list[RankedOpener]):
    """Best first."""

    def __repr__(self) -> str:
        return f"<Ranking of {len(self):,}: {first_few([f'{row.opener} {row.total}' for row in self])}>"


def rank_openers(
    game: Game | str,
    strategy: str | None = None,
    *,
    turns: str | Iterable[str | Turn] | None = (),
    top: int = 10,
    words: int = 1,
    openers: Openers = (),
    max_guesses: int | None = None,
    width: int | None = None,
    shortlist: int | None = None,
    seed: int | None = None,
    avoid: WordsToAvoid | None = None,
    familiar: bool = False,
    jobs: int | None = None,
    memory: int = DEFAULT_MEMORY,
    scheduler: str | None = None,
    checkpoint: FilePath | None = None,
    progress: Reporter | None = ignore,
) -> Ranking:
    """The `top` guesses after `turns`, by total and then by code point. Given `openers`, only those compete.

    With 2 or 3 `words`, the best fixed openings of so many words. `openers` are then the first of them.
    The strategy is "optimal" unless another is given. Very many rare words are then left out, as they are by "beam".
    """
    top, words = whole_number("`top`", top), whole_number("`words`", words)
    if top < 1:
        raise InputError("`top` must be 1 or more.")
    options = Options(
        openers,
        strategy="optimal" if strategy is None else strategy,
        max_guesses=max_guesses,
        width=width,
        shortlist=shortlist,
        seed=seed,
        avoid=avoid,
        familiar=familiar,
    )
    game, recipe = game_and_recipe(as_game(game), options)
    resources = make_resources(recipe, jobs, memory, scheduler, checkpoint, progress)
    position = _position(game, turns, recipe)
    if strategy in (None, "beam"):
        position = _without_many_rare_words(position)
    if words != 1:
        _check_opening(position, recipe, words)
    unwanted, left_out = _unfit_to_advise(position).difference(recipe.openers), 0
    while True:
        request = Request(position, recipe, resources, min(top + left_out, len(position.guesses) ** words), words)
        result = search(request)
        if not result.trees:
            raise no_tree_error(request, result)
        trees = [tree for tree in result.trees if unwanted.isdisjoint(tree.opening)]
        if len(result.trees) - len(trees) <= left_out:
            return Ranking(_ranked(tree, result.proof_for_opener) for tree in trees[:top] or result.trees[:top])
        left_out = len(result.trees) - len(trees)


def _unfit_to_advise(position: Position) -> frozenset[str]:
    """During a game a ranking is advice, which names no offensive word while a harmless one fits."""
    return position.game.offensive.difference(position.harmless_answers) if position.turns else frozenset()


def _without_many_rare_words(position: Position) -> Position:
    """Few guesses leave room for a whole dictionary, and finding out which ones do takes many minutes."""
    likely = position.game_left.likely_count
    if not likely or (rare := len(position.answers) - likely) <= _MOST_RANKED_RARE_WORDS:
        return position
    log.info(
        f"Ranking by the {counted(likely, 'likely word')} alone. A total that is proven is the lowest for those. "
        f"The strategy optimal, if you name it, also makes sure of the {rare:,} rare words, and takes far longer."
    )
    return replace(position, game=position.game.with_rare_words(()))


def _position(game: Game, typed: str | Iterable[str | Turn] | None, recipe: Recipe) -> Position:
    turns = read_turns(listed_turns(typed), game)
    check_not_won(turns, game)
    for opener in recipe.openers:
        read_guess(opener, game, turns)
    position = Position(game, turns, recipe.limit)
    if turns and not position.answers:
        raise NegativeResult("no answer of this game fits these turns. Check the colours.")
    return position


def _check_opening(position: Position, recipe: Recipe, words: int) -> None:
    """Refuse to rank openings of so many words, if that makes no sense."""
    if words not in (2, 3):
        raise InputError("`words` must be 1, 2 or 3.")
    if position.game.mode != "normal":
        raise InputError(
            f"no opening of {words} words can always be played in {position.game.mode} mode, where a guess must keep "
            "the hints of the one before it. Leave out `words`, or use normal mode."
        )
    if recipe.strategy in GREEDY:
        raise InputError(f"`words={words}` needs a strategy that searches. Add `strategy='beam'`.")
    if words == 3 and recipe.strategy == "optimal":
        raise InputError("there are too many openings of 3 words to prove the best. Add `strategy='beam'`.")
    if len(recipe.openers) > words:
        raise InputError(
            f"`openers` fixes the first of the {words} words, and names {len(recipe.openers)}. Name fewer."
        )
    if position.guesses_left is not None and position.guesses_left < words:
        raise InputError(f"{words} words do not fit in the guesses left ({position.guesses_left}). Lower `words`.")
    usable = set(position.guesses).difference(avoided_words(position.game, recipe.avoid)).union(recipe.openers)
    if len(usable) < words:
        raise InputError(f"only {counted(len(usable), 'word')} may be fixed here, and not {words}. Lower `words`.")


def _ranked(tree: FoundTree, proof: str) -> RankedOpener:
    outcome, parts = tree.outcome, _parts(tree.nodes, len(tree.opening))
    return RankedOpener(
        opener=",".join(tree.opening),
        total=outcome.total,
        proof=proof,
        average=round(outcome.total / outcome.weight, 4),
        worst=outcome.worst,
        lost=outcome.lost_words,
        bits=round(bits_of(list(map(sum, parts))), 4),
        parts=len(parts),
        largest=max(map(len, parts)),
    )


def _parts(nodes: list[Node], turns: int) -> list[list[int]]:
    """The weights in each group after so many turns: of the likely words or, if there is none, of the rare ones."""
    parts: list[list[int]] = []
    for node, path in walk(nodes):
        if len(path) <= turns + 1:  # The walk reaches all that lies below a node before it reaches that node's sibling.
            parts.append([])
        if node.weight is not None:
            parts[-1].append(node.weight)
    likely = [[weight for weight in part if weight] for part in parts if any(part)]
    return likely or [[1] * len(part) for part in parts if part]
