"""Check a build's options, and fill in their defaults."""

from collections.abc import Sequence

from treegen import limits
from treegen.errors import InputError, check_choice
from treegen.files import FilePath
from treegen.game import USUAL_LIMIT, Game
from treegen.progress import Reporter
from treegen.resources import Resources
from treegen.tree import Recipe
from treegen.words.spelling import fold

GREEDY = ("entropy", "frequency", "positional", "first", "random")
SEARCHING = ("beam", "optimal")
STRATEGIES = (*GREEDY, *SEARCHING)
DEFAULT_WIDTH = 10


def make_resources(
    recipe: Recipe, jobs: int | None, memory: int, scheduler: str | None, checkpoint: FilePath | None, report: Reporter
) -> Resources:
    if jobs is not None and not 1 <= jobs <= limits.MAX_JOBS:
        raise InputError(f"--jobs must be from 1 to {limits.MAX_JOBS}.")
    if memory < 1:
        raise InputError("--memory must be 1 (megabyte) or more.")
    if (scheduler or checkpoint) and recipe.strategy not in SEARCHING:
        raise InputError("--scheduler and --checkpoint are for long searches. Add --strategy optimal or beam.")
    return Resources(jobs, memory, scheduler, checkpoint, report)


def make_recipe(
    game: Game,
    strategy: str,
    openers: str | Sequence[str] = (),
    max_guesses: int | None = None,
    lose_rare: bool = False,
    width: int | None = None,
    shortlist: int | None = None,
    seed: int | None = None,
    few: int | None = None,
) -> Recipe:
    check_choice("strategy", strategy, STRATEGIES)
    for option, value, owners, least, most in (
        ("--max-guesses", max_guesses, STRATEGIES, 1, limits.MAX_LIMIT),
        ("--lose-rare", lose_rare or None, ("beam",), 1, 1),
        ("--width", width, ("beam",), 1, limits.MAX_GUESSES),
        ("--shortlist", shortlist, ("entropy",), 1, limits.MAX_GUESSES),
        ("--seed", seed, ("random",), 0, 2**32 - 1),
        ("--few", few, GREEDY, 1, limits.MAX_ANSWERS),
    ):
        if value is not None and strategy not in owners:
            raise InputError(f"{option} does nothing for the strategy {strategy}. Add --strategy {owners[0]}.")
        if value is not None and not least <= value <= most:
            raise InputError(f"{option} must be from {least} to {most:,}.")
    return Recipe(
        strategy=strategy,
        openers=_legal_openers(game, openers),
        max_guesses=max_guesses or (USUAL_LIMIT if strategy in SEARCHING else None),
        lose_rare=lose_rare,
        width=width or (DEFAULT_WIDTH if strategy == "beam" else None),
        shortlist=shortlist,
        seed=seed or (0 if strategy == "random" else None),
        few=few,
    )


def _legal_openers(game: Game, openers: str | Sequence[str]) -> tuple[str, ...]:
    typed = openers.replace(",", " ").split() if isinstance(openers, str) else openers
    words = tuple(dict.fromkeys(fold(word, game.folding) for word in typed))
    for word in words:
        if word not in game.guesses:
            raise InputError(f"the opener {word!r} is not in the guess list. Choose another, or add it with --guesses.")
    return words
