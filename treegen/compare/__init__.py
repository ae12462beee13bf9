"""The well-known strategies, and the user's own, measured side by side on one game. chart.py draws the result."""

import logging
import os
import time
import timeit
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any

from treegen import lookup
from treegen.building.build import as_game, build_tree, tree_of
from treegen.building.library import SHIPPED, load_tree, shipped_names
from treegen.building.options import Options, game_and_recipe, make_resources
from treegen.common.files import FilePath, check_path
from treegen.common.limits import MAX_LIMIT, USUAL_LIMIT
from treegen.common.messages import Progress, Reporter, counted, ignore
from treegen.errors import InputError, NoTreeError, TreegenError, VerificationError, check_choice, check_type
from treegen.game.game import Game
from treegen.tree.recipe import GREEDY, STRATEGIES, Recipe
from treegen.tree.tree import Tree, header_of, measure
from treegen.tree.verify import check_rules

log = logging.getLogger(__name__)

_PUBLISHED = (
    Recipe("frequency", ("serai",)),
    Recipe("positional", ("adieu", "glops", "crwth")),
    # The threshold was never published. This one comes closest to its figures.
    Recipe("first", ("salet", "corni", "dumpy"), few=6),
)
_MANY_RARE_WORDS = 1_000
_WARM_UP_ANSWERS = 8
_LEAST_GAMES_A_ROUND = 2_000
_ROUNDS = 7


@dataclass(frozen=True)
class ComparedStrategy:
    """One row. `worst` counts every answer and `rare_lost` the rare words; the other figures count the likely ones."""

    strategy: str
    opener: str
    total: int
    average: float
    worst: int
    lost: int
    """The answers that need more than six guesses."""
    rare_lost: int
    """It includes the rare words that the tree leaves out."""
    also_solves: int
    """The words that the tree solves beside this game's. No figure counts them, but they cost the tree guesses."""
    histogram: dict[int, int]
    max_guesses: int | None
    """The limit that the tree was built under."""
    build_seconds: float | None
    """None for a tree that was read from a file."""
    microseconds_per_game: float

    @property
    def label(self) -> str:
        also = f" (also solves {counted(self.also_solves, 'rare word')})" if self.also_solves else ""
        return self.strategy + also


class _OutOfTime(TreegenError):
    """A build was stopped at its time limit."""


def compare_strategies(
    game: Game | str,
    *,
    openers: str | Iterable[str] | None = (),
    strategy: str = "entropy",
    few: int | None = None,
    trees: FilePath | Iterable[FilePath] | None = (),
    seed: int | None = None,
    time_limit: float = 60,
    jobs: int | None = None,
    progress: Reporter | None = ignore,
) -> list[ComparedStrategy]:
    """A row for each strategy, published opening and shipped tree of `game`, best first.

    Each of `openers`, such as "crane" or "salet,corni", adds a row that `strategy` plays on; each of `trees` adds one
    too. A row that has no tree, or none within `time_limit` seconds, is left out with a logged warning.
    """
    game, progress = as_game(game), progress or ignore
    check_choice("strategy", strategy, STRATEGIES)
    check_type("time_limit", time_limit, Real, "Give a number of seconds.")
    if not time_limit > 0:
        raise InputError("`time_limit` must be more than 0 seconds.")
    if not callable(progress):
        raise InputError("`progress` must be a function. It is called with each report.")
    openings = _listed("openers", openers, 'Give a word, or a list such as ["crane", "adieu,story"].')
    recipes = _recipes_for(game, openings, strategy, few, seed)
    sources = _listed("trees", trees, "Give a tree file's path, or a list of paths.")
    for source in sources:
        check_path("each of trees", source, "Give a tree file's path. save_tree writes such a file.")
    rows = [_row(f"tree {source}", game, _users_tree(source, game)) for source in dict.fromkeys(sources)]
    rows += [_row(name, game, tree) for name, tree in _shipped_trees(game)]
    load_kernels(game, jobs)
    for done, (name, recipe) in enumerate(recipes.items()):
        progress(Progress("strategies", done, len(recipes)))
        try:
            rows.append(_row(name, game, *_build(game, name, recipe, jobs, time_limit)))
        except (InputError, NoTreeError, _OutOfTime) as error:
            log.warning("%s is left out: %s", name, error)
    if not rows:
        raise InputError("no strategy could be measured. Raise `time_limit`, or use shorter lists.")
    return sorted(rows, key=lambda row: (row.total, row.worst, row.strategy))


def _listed(name: str, given: object, advice: str) -> list[Any]:
    """One text or path stands for a list of one."""
    if isinstance(given, str | os.PathLike):
        return [given]
    check_type(name, given, (Iterable, type(None)), advice)
    return list(given) if isinstance(given, Iterable) else []


def _row(name: str, game: Game, whole: Tree, build_seconds: float | None = None) -> ComparedStrategy:
    solved, tree = whole.answers().keys(), _measured_on(whole, game)
    figures = tree.figures
    lost, rare_lost = figures.lost(USUAL_LIMIT)
    return ComparedStrategy(
        strategy=name,
        opener=figures.opener,
        total=figures.total,
        average=figures.average,
        worst=figures.worst,
        lost=lost,
        rare_lost=rare_lost + len(game.answers.keys() - solved),
        also_solves=len(solved - game.answers.keys()),
        histogram=figures.histogram,
        max_guesses=None if tree.recipe.max_guesses is None and lost else tree.recipe.limit,
        build_seconds=None if build_seconds is None else round(build_seconds, 4),
        microseconds_per_game=round(_microseconds_per_game(tree), 3),
    )


def _measured_on(tree: Tree, game: Game) -> Tree:
    """A game's tree may cover its whole dictionary. Here only the game's answers count, by the game's weights."""
    nodes = [node if node.weight is None else replace(node, weight=game.answers.get(node.guess)) for node in tree.nodes]
    return replace(tree, nodes=tuple(nodes), figures=measure(nodes))


# Who takes part: strategies to build, and trees that exist already.


def _recipes_for(
    game: Game, openers: Sequence[str], strategy: str, few: int | None, seed: int | None
) -> dict[str, Recipe]:
    """The trees to build, by the name of their row. The user's openers are refused here if they are illegal."""
    if few is not None and not openers:
        raise InputError("`few` says when to leave your openers. Add them, as in `openers='salet,corni,dumpy'`.")

    def checked(strategy: str, openers: str | Sequence[str] = (), few: int | None = None) -> Recipe:
        options = Options(openers, strategy=strategy, seed=seed if strategy == "random" else None, few=few)
        return game_and_recipe(game, options)[1]

    recipes = [checked(name) for name in (*GREEDY, "beam")]
    recipes += [recipe for recipe in _PUBLISHED if set(recipe.openers).issubset(game.guesses)]
    recipes += [checked(strategy, words, few) for words in openers or [""]]
    return {_name_of(recipe): recipe for recipe in recipes}


def _name_of(recipe: Recipe) -> str:
    after = f" after {','.join(recipe.openers)}" if recipe.openers else ""
    return recipe.strategy + after + (f" (few {recipe.few})" if recipe.few else "")


def _shipped_trees(game: Game) -> Iterator[tuple[str, Tree]]:
    """The shipped trees of `game`, by the name of their row. Wordle's lists are recognised in a user's files too."""
    header, may_be_wordle = header_of(game), (game.name or "wordle").startswith("wordle")
    names = [name for name in shipped_names() if name == game.name or (may_be_wordle and name.startswith("wordle"))]
    is_first = True
    for name in sorted(names, key=lambda name: name != game.name):
        tree = load_tree(SHIPPED / f"{name}.json")
        if (tree.game.guesses, tree.game.mode) == (header.guesses, header.mode) and _solves_likely_words(tree, game):
            yield "shipped" if is_first else f"shipped {name}", tree
            is_first = False


def _users_tree(source: FilePath, game: Game) -> Tree:
    """A tree of this bundled game, or of the very same answers, that keeps its rules. Any other would be unfair."""
    tree = load_tree(source)
    is_the_games = game.name is not None and tree.game.name == game.name and _solves_likely_words(tree, game)
    if not is_the_games and (answers := tree.answers()) != game.answers:
        raise InputError(
            f"{source} is for other answers than this game: {_difference(answers, game)}. "
            f"Compare it on {tree.game.name or 'the lists that it was built from'}."
        )
    try:
        check_rules(replace(tree, game=replace(tree.game, mode=game.mode)), game.guesses)
    except VerificationError as error:
        raise InputError(
            f"{source} breaks this game's rules ({error}). Give the `guesses` and `mode` that it was built with."
        ) from None
    return tree


def _solves_likely_words(tree: Tree, game: Game) -> bool:
    """A tree for play may leave out rare words, such as the offensive ones."""
    return tree.answers().keys() >= {word for word, weight in game.answers.items() if weight}


def _difference(answers: dict[str, int], game: Game) -> str:
    word, _ = min(answers.items() ^ game.answers.items())
    if word not in answers:
        return f"it does not solve {word}"
    if word not in game.answers:
        return f"it also solves {word}"
    return f"it gives {word} the weight {answers[word]}, not {game.answers[word]}"


# How long a tree takes to build, and to play.


def load_kernels(game: Game, jobs: int | None) -> None:
    """Load or compile the kernels that `game` needs, so that no build's time includes that."""
    answers = game.likeliest_first(game.answers)[:_WARM_UP_ANSWERS]
    # Kernels are compiled for the length of the words and the size of the alphabet, so the sample keeps both.
    word_with = {letter: word for word in game.guesses for letter in word}
    guesses = tuple(sorted({*answers, *word_with.values()}))
    sample = replace(game, answers={word: game.answers[word] for word in sorted(answers)}, guesses=guesses)
    build_tree(sample, "entropy", jobs=jobs)
    with suppress(InputError):  # Lists too large for a search cost only its row.
        build_tree(sample, "beam", max_guesses=len(answers), jobs=jobs)


def _build(game: Game, name: str, recipe: Recipe, jobs: int | None, time_limit: float) -> tuple[Tree, float]:
    """Where a search cannot soon keep to six guesses, it may lose games as the other strategies do."""
    if recipe.max_guesses is None:
        return _timed_build(game, recipe, jobs, time_limit)
    if sum(weight == 0 for weight in game.answers.values()) > _MANY_RARE_WORDS:
        reason = "with so many rare words, that search can take many minutes"
    else:
        try:
            return _timed_build(game, recipe, jobs, time_limit)
        except NoTreeError:
            reason = "it finds no such tree"
        except _OutOfTime:
            reason = f"it finds no such tree in {time_limit:g} s"
    log.info("%s is not held to %d guesses here: %s.", name, USUAL_LIMIT, reason)
    return _timed_build(game, replace(recipe, max_guesses=MAX_LIMIT), jobs, time_limit)


def _timed_build(game: Game, recipe: Recipe, jobs: int | None, time_limit: float) -> tuple[Tree, float]:
    """The tree, and the seconds that it took. A build is stopped at its first report after the time limit."""
    start = time.perf_counter()

    def watch(_: Progress) -> None:
        if time.perf_counter() - start > time_limit:
            raise _OutOfTime(f"it takes over {time_limit:g} s. Raise `time_limit` to wait for it.")

    tree = tree_of(game, recipe, make_resources(recipe, jobs, report=watch))
    return tree, time.perf_counter() - start


def _microseconds_per_game(tree: Tree) -> float:
    """The time to play a likely answer through the lookup. The colours are worked out beforehand, as the game's job."""
    root = tree.root
    games = list(likely_games(root))

    def play_all() -> None:
        for feedbacks in games:
            node = root
            for feedback in feedbacks:
                node = node.step(feedback)

    passes = -(-_LEAST_GAMES_A_ROUND // len(games))
    return min(timeit.repeat(play_all, number=passes, repeat=_ROUNDS)) / (passes * len(games)) * 1e6


def likely_games(root: lookup.Node) -> Iterator[tuple[str, ...]]:
    """For each likely answer, the feedbacks that lead to it."""
    stack: list[tuple[lookup.Node, tuple[str, ...]]] = [(root, ())]
    while stack:
        node, feedbacks = stack.pop()
        if node.weight:
            yield feedbacks
        stack += [(child, (*feedbacks, feedback)) for feedback, child in node.children.items()]
