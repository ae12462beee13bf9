"""Build a whole tree, or say under just which conditions there is none."""

from treegen.building.options import Openers, Options, game_and_recipe, make_resources
from treegen.common.files import FilePath
from treegen.common.messages import Reporter, counted, ignore
from treegen.errors import NoTreeError, check_type
from treegen.game.avoid import WordsToAvoid
from treegen.game.catalog import load_game
from treegen.game.game import Game
from treegen.game.position import Position
from treegen.search.plan import search
from treegen.search.request import DEFAULT_MEMORY, Request, Resources, Result
from treegen.tree.recipe import Recipe
from treegen.tree.tree import Tree, make_tree


def build_tree(
    game: Game | str,
    strategy: str | None = None,
    *,
    for_play: bool = False,
    openers: Openers = (),
    max_guesses: int | None = None,
    lose_rare: bool = False,
    width: int | None = None,
    shortlist: int | None = None,
    seed: int | None = None,
    few: int | None = None,
    avoid: WordsToAvoid | None = None,
    familiar: bool = False,
    prefer_familiar: bool = False,
    jobs: int | None = None,
    memory: int = DEFAULT_MEMORY,
    scheduler: str | None = None,
    checkpoint: FilePath | None = None,
    progress: Reporter | None = ignore,
) -> Tree:
    """Expand a strategy into the whole tree of `game`, or raise NoTreeError if none keeps to `max_guesses`.

    The keywords are the options of `treegen build`. Those from `jobs` on never change the tree.
    The strategy is "entropy" unless another is given, or `for_play` chooses it.
    """
    options = Options(
        openers,
        strategy=strategy,
        for_play=for_play,
        max_guesses=max_guesses,
        lose_rare=lose_rare,
        width=width,
        shortlist=shortlist,
        seed=seed,
        few=few,
        avoid=avoid,
        familiar=familiar,
        prefer_familiar=prefer_familiar,
    )
    game, recipe = game_and_recipe(as_game(game), options)
    return tree_of(game, recipe, make_resources(recipe, jobs, memory, scheduler, checkpoint, progress))


def tree_of(game: Game, recipe: Recipe, resources: Resources) -> Tree:
    """The tree of a recipe that has been checked."""
    request = Request(Position(game, limit=recipe.limit), recipe, resources)
    result = search(request)
    if not result.trees:
        raise no_tree_error(request, result)
    return make_tree(game, recipe, result.proof, result.trees[0].nodes)


def as_game(game: Game | str) -> Game:
    """A bundled game's name stands for the game."""
    check_type("game", game, (Game, str), "Give a bundled game's name, or a game from load_game or make_game.")
    return load_game(game) if isinstance(game, str) else game


def no_tree_error(request: Request, result: Result) -> NoTreeError:
    position = request.position
    words = "likely word" if result.goal.allows_losses else "answer"
    guesses = f"the guesses left ({result.limit})" if position.turns else counted(result.limit or 0, "guess")
    conditions = [f"within {guesses}", _after(request, result)]
    if position.game.mode != "normal":
        conditions.append(f"in {position.game.mode} mode")
    if result.goal.avoided:
        conditions.append("without the avoided words")
    claim = " ".join(filter(None, [f"no tree solves every {words}", *conditions]))
    verdict = "none exists" if result.proven else "none found"
    return NoTreeError(f"{claim}: {verdict}. {_advice(request, result)}", result.proven)


def _after(request: Request, result: Result) -> str:
    openers = ", ".join(result.openers)
    if request.words > 1:
        return f"after an opening of {request.words} words" + (f" that starts with {openers}" if openers else "")
    if request.top is not None and len(result.openers) > 1:
        return f"after any of {openers}"
    return f"after {openers}" if openers else ""


def _advice(request: Request, result: Result) -> str:
    change = "Change `openers`, raise" if result.openers else "Raise"
    if request.recipe.strategy == "best":
        return f"{change} `max_guesses`, or leave it out to lose as little as can be."
    if result.proven or result.goal.allows_losses:
        return f"{change} `max_guesses`, or lose as little as can be with `strategy='best'`."
    if request.position.game_left.has_rare_words:
        also = " or `lose_rare`" if request.top is None else ""
        return f"Let a few rare words go with `strategy='best'`{also}, or try a larger `width`."
    return "Try `strategy='best'` or optimal, or a larger `width`."
