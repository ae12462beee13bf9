"""A user's options, and the game and the recipe that they ask for."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace
from zlib import crc32

from treegen.common import limits
from treegen.common.files import FilePath, WordList, check_path, source_of
from treegen.common.limits import USUAL_LIMIT
from treegen.common.messages import Reporter, ignore
from treegen.errors import InputError, check_choice, check_type, whole_number
from treegen.game.avoid import WordsToAvoid, make_avoid, with_offensive_words
from treegen.game.feedback import MODES, read_word
from treegen.game.game import Game, read_words_of
from treegen.search.request import DEFAULT_MEMORY, Resources
from treegen.tree.recipe import DEFAULT_WIDTH, GREEDY, SEARCHING, STRATEGIES, Recipe
from treegen.words.commonness import is_known

log = logging.getLogger(__name__)

Openers = str | Iterable[str] | None

MOST_WORDS_SOLVED = 25_000
"""So many of the commonest words win as many real games as a whole dictionary does, in a tree of two megabytes."""
MOST_UNORDERED_WORDS_SOLVED = 100_000
"""Where it is not known which words are the commonest, any that is left out may be a site's next answer."""

PLAYERS_OPTIONS = ("openers", "mode", "familiar", "prefer_familiar", "exclude", "max_guesses")
"""Those that go with a tree, as a player's own rules. The others are only for building one."""

_RANGES = {
    "max_guesses": (1, limits.MAX_LIMIT),
    "width": (1, limits.MAX_GUESSES),
    "shortlist": (1, limits.MAX_GUESSES),
    "seed": (0, 2**32 - 1),
    "few": (1, limits.MAX_ANSWERS),
}
_STRATEGIES_THAT_TAKE = {
    "lose_rare": ("beam",),
    "width": ("beam", "best"),
    "prefer_familiar": ("beam", "best"),
    "shortlist": ("entropy",),
    "seed": ("random",),
    "few": GREEDY,
}


@dataclass
class Options:
    """What a user asks for, on any command. Whatever is not given is left to the game, its tree or the strategy."""

    openers: Openers = ()
    mode: str | None = None
    familiar: bool = False
    prefer_familiar: bool = False
    exclude: WordList | None = None
    max_guesses: int | None = None
    strategy: str | None = None
    for_play: bool = False
    avoid: WordsToAvoid | None = None
    lose_rare: bool = False
    width: int | None = None
    shortlist: int | None = None
    seed: int | None = None
    few: int | None = None

    def __post_init__(self) -> None:
        """Refuse what is wrong in any game."""
        self.openers = _as_words(self.openers)
        self.exclude = None if self.exclude is None else source_of("exclude", self.exclude)
        if self.strategy is not None:
            check_choice("strategy", self.strategy, STRATEGIES)
        if self.mode is not None:
            check_choice("mode", self.mode, MODES)
        for name in ("familiar", "prefer_familiar", "for_play", "lose_rare"):
            if (flag := getattr(self, name)) not in (True, False, None):
                raise InputError(f"`{name}` is {flag!r}. Give True or False.")
            setattr(self, name, bool(flag))
        for name, (least, most) in _RANGES.items():
            setattr(self, name, _number(name, getattr(self, name), least, most))
        if self.familiar and self.prefer_familiar:
            raise InputError("`familiar` guesses likely words only, and `prefer_familiar` does not. Choose one.")
        if self.for_play and self.strategy not in (None, "best"):
            raise InputError(f"`for_play` builds with the strategy best. Leave out `strategy={self.strategy!r}`.")


def game_and_recipe(
    game: Game, options: Options, lent: Recipe | None = None, encoding: str = "utf-8"
) -> tuple[Game, Recipe]:
    """What the options make of a game. A tree of that game may lend its recipe's limit and its rules on words."""
    if options.exclude is not None:
        game = game.excluding(_excluded(game, options.exclude, encoding))
    if options.mode:
        game = replace(game, mode=options.mode)
    recipe = _recipe(game, _filled_in(options, lent) if lent else options)
    if options.for_play:
        # A real site may pick any harmless word of the dictionary, and may refuse any but an everyday one.
        recipe = replace(recipe, avoid=with_offensive_words(game, recipe.avoid), prefer_familiar=True)
        game = game_for_play(game, recipe.avoid.words if recipe.avoid else ())
    return game, recipe


def game_for_play(game: Game, avoided: Iterable[str] = ()) -> Game:
    """The game with its other guesses as rare words, unless offensive or avoided: the commonest, if too many."""
    commonness = game.commonness
    unwanted = game.offensive.union(avoided)
    rare = [word for word in game.guesses if not game.answers.get(word) and word not in unwanted]
    most = MOST_WORDS_SOLVED if is_known(commonness) else MOST_UNORDERED_WORDS_SOLVED
    room = max(most - game.likely_count, 0)
    if len(rare) > room:  # The checksum breaks ties evenly over the alphabet.
        rare.sort(key=lambda word: (-commonness.get(word, 0), crc32(word.encode())))
    return game.with_rare_words(rare[:room])


def make_resources(
    recipe: Recipe,
    jobs: int | None,
    memory: int = DEFAULT_MEMORY,
    scheduler: str | None = None,
    checkpoint: FilePath | None = None,
    report: Reporter | None = None,
) -> Resources:
    if (memory := whole_number("`memory`", memory)) < 1:
        raise InputError("`memory` must be 1 (megabyte) or more.")
    if (scheduler or checkpoint) and recipe.strategy not in SEARCHING:
        raise InputError("`scheduler` and `checkpoint` are for long searches. Add `strategy='optimal'` or beam.")
    if checkpoint is not None:
        check_path("checkpoint", checkpoint)
    check_type("scheduler", scheduler, (str, type(None)), "Give an address, such as tcp://10.0.0.1:8786.")
    if report is not None and not callable(report):
        raise InputError("progress must be a function. It is called with each report.")
    return Resources(_number("jobs", jobs, 1, limits.MAX_JOBS), memory, scheduler, checkpoint, report or ignore)


def _filled_in(options: Options, lent: Recipe) -> Options:
    """Given no limit, `best` aims at the usual one, and loses as little as it can where that cannot be kept."""
    limit = options.max_guesses or lent.max_guesses
    prefers = (options.prefer_familiar or lent.prefer_familiar) and not (options.familiar or lent.is_familiar)
    limit = None if limit == USUAL_LIMIT else limit
    return replace(options, strategy="best", max_guesses=limit, avoid=lent.avoid, prefer_familiar=prefers)


def _recipe(game: Game, options: Options) -> Recipe:
    strategy = options.strategy or ("best" if options.for_play else "entropy")
    for name, strategies in _STRATEGIES_THAT_TAKE.items():
        value = getattr(options, name)
        if value is not None and value is not False and strategy not in strategies:
            raise InputError(f"`{name}` does nothing for the strategy {strategy}. Add `strategy={strategies[0]!r}`.")
    return Recipe(
        strategy=strategy,
        openers=_read_openers(game, options.openers or ()),
        max_guesses=options.max_guesses or (USUAL_LIMIT if strategy in ("beam", "optimal") else None),
        lose_rare=options.lose_rare,
        width=options.width or (DEFAULT_WIDTH if strategy == "beam" else None),
        shortlist=options.shortlist,
        seed=options.seed or (0 if strategy == "random" else None),
        few=options.few,
        avoid=make_avoid(game, options.avoid, options.familiar),
        prefer_familiar=options.prefer_familiar,
    )


def _read_openers(game: Game, typed: Iterable[str]) -> tuple[str, ...]:
    openers = tuple(dict.fromkeys(read_word(text, game) for text in typed))
    for word in openers:
        if word not in game.guesses:
            advice = "Choose another." if game.name else "Choose another, or name a list that has it with `guesses`."
            fault = f"the opener {game.as_spelt(word)} is not in the guess list{f' of {game.name}' * bool(game.name)}"
            raise InputError(f"{fault}. {advice}")
    return openers


def _excluded(game: Game, given: WordList, encoding: str) -> list[str]:
    words = read_words_of(game, "exclude", given, encoding, allow_empty=True)
    if words and game.answers.keys().isdisjoint(words):
        log.warning("None of the words to exclude is an answer of this game.")
    return words


def _as_words(openers: Openers) -> tuple[str, ...]:
    advice = 'Give a word, or words as in "parse,clint" or ["parse", "clint"].'
    check_type("openers", openers, (Iterable, type(None)), advice)
    texts = [openers] if isinstance(openers, str) else list(() if openers is None else openers)
    for text in texts:
        check_type("an opener", text, str, advice)
    return tuple(" ".join(texts).replace(",", " ").split())


def _number(name: str, value: object, least: int, most: int) -> int | None:
    if value is None:
        return None
    if not least <= (number := whole_number(f"`{name}`", value)) <= most:
        raise InputError(f"`{name}` must be from {least} to {most:,}.")
    return number
