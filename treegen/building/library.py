"""Trees by file name or by game name: the user's, the shipped ones, and those built on demand."""

import fnmatch
import logging
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from treegen.building.options import Openers, Options, game_and_recipe
from treegen.common.files import FilePath, WordList, cache_folder, check_path, read_bytes
from treegen.errors import InputError
from treegen.export import packed
from treegen.game.avoid import OFFENSIVE
from treegen.game.catalog import WORDLES, canonical_name, is_game_name, is_pattern, load_game
from treegen.game.game import Game
from treegen.lookup import shipped_folder
from treegen.search.request import Resources
from treegen.tree import treefile
from treegen.tree.guesses import game_of, knows_guesses
from treegen.tree.recipe import Recipe
from treegen.tree.tree import Tree, make_tree
from treegen.words.languages import suggest_code

log = logging.getLogger(__name__)

SHIPPED = Path(shipped_folder())


@dataclass(frozen=True)
class Setup:
    """A game and how to play it. `tree` is the whole of that play, where it is at hand without a search."""

    game: Game
    recipe: Recipe
    tree: Tree | None = None
    knows_guesses: bool = True
    """False where a tree's own words stand in for its guess list."""


def shipped_names() -> list[str]:
    return sorted(path.stem for path in SHIPPED.glob("*.json"))


def shipped_headers() -> dict[str, Tree]:
    """Each shipped tree by name, without its nodes."""
    return {name: treefile.decode_header(read_bytes(SHIPPED / f"{name}.json")) for name in shipped_names()}


def expand_patterns(sources: Iterable[str]) -> list[str]:
    """`sources`, with each pattern such as motus-* replaced by the names of the shipped trees that match it."""
    expanded = []
    for source in sources:
        if _is_file(source) or not is_pattern(source):
            expanded.append(source)
        elif names := fnmatch.filter(shipped_names(), source.lower()):
            expanded += names
        else:
            raise InputError(f"no shipped tree matches {source!r}. `treegen list` shows their names.")
    return expanded


def with_hard_names(sources: Sequence[str]) -> list[str]:
    """`sources`, and then the shipped hard tree of each that names a game with one, such as wordle-hard for wordle."""
    hard = (f"{canonical_name(source)}-hard" for source in sources if not _is_file(source))
    return [*sources, *filter(shipped_names().__contains__, hard)]


def load_tree(
    source: FilePath,
    *,
    openers: Openers = (),
    mode: str | None = None,
    familiar: bool = False,
    prefer_familiar: bool = False,
    exclude: WordList | None = None,
    max_guesses: int | None = None,
    encoding: str = "utf-8",
) -> Tree:
    """The tree in a file, JSON or packed, or the tree of a bundled game.

    The keywords go with a game's name, and give its best tree under those rules. `encoding` is that of `exclude`.
    A tree that is not shipped is built, once, into the cache.
    """
    return tree_for(source, Options(openers, mode, familiar, prefer_familiar, exclude, max_guesses), encoding)


def tree_for(source: FilePath, options: Options, encoding: str = "utf-8") -> Tree:
    """The whole tree, which is built if need be."""
    check_path("the source", source, "Pass a tree file's path or a game's name. For a Game, call build_tree.")
    if options == Options():
        tree = read_tree(source)
        treefile.check_shape(tree, str(source))
        return tree
    if _is_file(name := os.fspath(source)):
        raise InputError(
            f"options such as `openers` and `mode` go with a game's name, and {name} is a file. "
            "For another tree of its words, run `treegen build`."
        )
    return _whole_tree(name, options, encoding)


def resolve(
    source: Tree | FilePath, options: Options, guesses: WordList | None = None, encoding: str = "utf-8"
) -> Setup:
    """The game and the recipe that a tree or its name stands for under the options. It never builds a tree."""
    if isinstance(source, Tree):
        return _from_tree(source, options, guesses, encoding)
    check_path("the tree", source, "Pass a Tree, a tree file's path or a game's name.")
    if _is_file(name := os.fspath(source)):
        return _from_tree(load_tree(name), options, guesses, encoding)
    name = _name_in_mode(name, options.mode)
    if _shipped_path(name):
        setup = _from_tree(load_tree(name), options, guesses, encoding, keeps_limit=True)
    else:
        game, recipe = _as_if_shipped(name)
        if options != Options():
            game, recipe = game_and_recipe(game, options, recipe, encoding)
        setup = Setup(game, recipe)
    return setup if setup.tree else replace(setup, tree=_read_cached(setup, options))


def read_tree(source: FilePath) -> Tree:
    """Like `load_tree`, but the tree may be unsound. Only `verify_tree` can take that."""
    name = os.fspath(source)
    if _is_file(name):
        return _read_file(name)
    if path := _shipped_path(name):
        return _read_file(path)
    return _whole_tree(name, Options())


def _is_file(source: str) -> bool:
    return bool(os.path.dirname(source)) or os.path.isfile(source)


def _shipped_path(name: str) -> Path | None:
    name = canonical_name(name)
    return SHIPPED / f"{name}.json" if name in shipped_names() else None


def _read_file(path: FilePath) -> Tree:
    content = read_bytes(path)
    decode = packed.decode if packed.is_packed(content) else treefile.decode
    return decode(content, str(path))


def _name_in_mode(name: str, mode: str | None) -> str:
    """Such as wordle-hard for wordle in hard mode."""
    in_mode = name.lower().removesuffix("-hard") + ("-hard" if mode == "hard" else "")
    return in_mode if mode and {name.lower(), in_mode} <= WORDLES.keys() else name


def _from_tree(
    tree: Tree, options: Options, guesses: WordList | None, encoding: str, keeps_limit: bool = False
) -> Setup:
    """A tree lends its lists, its weights, its limit, its rules on which words to play and, if it can, its opener.

    With `keeps_limit`, another limit calls for another tree. A user's own is followed wherever it fits in the limit.
    """
    own_game = game_of(tree, guesses, encoding)
    is_known = knows_guesses(own_game, tree)
    if options == Options():
        return Setup(own_game, tree.recipe, tree, is_known)
    game, recipe = game_and_recipe(own_game, options, tree.recipe, encoding)
    own = replace(game_and_recipe(game, Options(), tree.recipe)[1], openers=(tree.figures.opener,))
    if not recipe.openers and _suits(tree, options, own_game):
        recipe = replace(recipe, openers=own.openers)
    if not keeps_limit and max(tree.figures.histogram) <= recipe.guesses_allowed:
        own = replace(own, max_guesses=recipe.max_guesses)
    return Setup(game, recipe, tree if (game, recipe) == (own_game, own) else None, is_known)


def _suits(tree: Tree, options: Options, game: Game) -> bool:
    """Whether the tree's opener can stay. It had a far longer search than a player would wait for."""
    opener = tree.figures.opener
    if options.familiar and not game.answers.get(opener):
        return False
    if options.prefer_familiar and opener not in game.everyday_words:
        return False
    if tree.figures.rare:  # Among rare words, the search for another takes many minutes.
        return True
    return options.max_guesses is None or tree.figures.worst <= options.max_guesses


def _as_if_shipped(name: str) -> tuple[Game, Recipe]:
    """The game and the recipe of a name that has no shipped tree."""
    if not is_game_name(name.lower()):
        raise InputError(
            f"there is no file or shipped tree named {name!r}.{suggest_code(name.lower())} "
            "`treegen list` shows the shipped trees and the languages."
        )
    game = load_game(name)
    # Motus accepts every word that we know, and picks only common ones.
    options = Options(strategy="best", avoid=OFFENSIVE) if game.first_letter else Options(for_play=True)
    return game_and_recipe(game, options)


def _cache_path(setup: Setup, options: Options) -> Path:
    """It does not say which words are excluded, so a list that grows each day keeps replacing one file."""
    game, recipe = setup.game, setup.recipe
    marks = {
        f"{game.mode}-mode": game.mode != "normal",
        "only-familiar": recipe.is_familiar,
        "prefer-familiar": recipe.prefer_familiar,
        f"in-{recipe.max_guesses}": recipe.max_guesses,
        "with-exclusions": options.exclude is not None,
    }
    parts = [str(game.name), *recipe.openers, *(mark for mark, holds in marks.items() if holds)]
    return cache_folder().absolute() / "trees" / f"{'+'.join(parts)}.json"


def _read_cached(setup: Setup, options: Options) -> Tree | None:
    """None if the cache's tree is missing, damaged or stale."""
    with suppress(InputError):
        tree = load_tree(_cache_path(setup, options))
        if tree == make_tree(setup.game, setup.recipe, tree.proof, tree.nodes):
            return tree
    return None


def _whole_tree(name: str, options: Options, encoding: str = "utf-8") -> Tree:
    setup = resolve(name, options, encoding=encoding)
    if setup.tree:
        return setup.tree
    path = _cache_path(setup, options)
    with_options = "" if options == Options() else " with these options"
    log.info("%s has no shipped tree%s. Building one into %s.", setup.game.name, with_options, path)
    from treegen.building.build import tree_of  # A game that stays on its tree does not load the search.

    tree = tree_of(setup.game, setup.recipe, Resources())
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        treefile.save_tree(tree, path)
    except (OSError, InputError):
        log.warning("The cache is read-only, so the tree is not kept. Set TREEGEN_CACHE to a writable folder.")
    return tree
