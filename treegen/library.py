"""Trees by file name or by game name: the user's, the shipped ones, and those built on demand."""

import fnmatch
import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from treegen import treefile
from treegen.errors import InputError, NoTreeError
from treegen.export import packed
from treegen.files import FilePath, cache_folder, read_bytes
from treegen.game import USUAL_LIMIT
from treegen.lookup import shipped_folder
from treegen.tree import Tree, header_of

log = logging.getLogger(__name__)

SHIPPED = Path(shipped_folder())


def shipped_names() -> list[str]:
    return sorted(path.stem for path in SHIPPED.glob("*.json"))


def shipped_headers() -> dict[str, Tree]:
    """Each shipped tree by name, without its nodes."""
    return {name: treefile.decode_header(read_bytes(SHIPPED / f"{name}.json")) for name in shipped_names()}


def expand_patterns(sources: Iterable[str]) -> list[str]:
    """`sources`, with each pattern such as motus-* replaced by the names of the shipped trees that match it."""
    expanded = []
    for source in sources:
        if _is_file(source) or not set(source) & set("*?["):
            expanded.append(source)
        elif names := fnmatch.filter(shipped_names(), source.lower()):
            expanded += names
        else:
            raise InputError(f"no shipped tree matches {source!r}. `treegen list` shows their names.")
    return expanded


def load_tree(source: FilePath, *, openers: str | Iterable[str] | None = ()) -> Tree:
    """The tree in a file, JSON or packed, or the tree of a bundled game.

    With `openers`, it is that game's best tree after them. A tree that is not shipped is built, once, into the cache.
    """
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"load_tree takes a file's path or a game's name, not a {type(source).__name__}.")
    if words := _opener_words(openers):
        return _after_openers(os.fspath(source), words)
    tree = read_tree(source)
    treefile.check_shape(tree, str(source))
    return tree


def read_tree(source: FilePath) -> Tree:
    """Like `load_tree`, but the tree may be unsound. Only `verify_tree` can take that."""
    name = os.fspath(source)
    if _is_file(name):
        return _read_file(name)
    if name.lower() in shipped_names():
        return _read_file(SHIPPED / f"{name.lower()}.json")
    return _built_on_demand(name)


def _is_file(source: str) -> bool:
    return bool(os.path.dirname(source)) or os.path.isfile(source)


def _opener_words(openers: str | Iterable[str] | None) -> list[str]:
    texts = list(openers) if isinstance(openers, Iterable) and not isinstance(openers, str) else [openers or ""]
    if not all(isinstance(text, str) for text in texts):
        raise InputError(f"openers takes a word or a list of words, not {openers!r}.")
    return " ".join(texts).replace(",", " ").split()


def _after_openers(name: str, openers: list[str]) -> Tree:
    from treegen.building import build_tree
    from treegen.catalog import game_of

    if _is_file(name):
        raise InputError(f"--opener goes with a game's name, and {name} is a file. `treegen build --opener` makes one.")
    tree = load_tree(name)
    return build_tree(game_of(tree), "beam", openers=openers, lose_rare=True)


def _read_file(path: FilePath) -> Tree:
    content = read_bytes(path)
    decode = packed.decode if packed.is_packed(content) else treefile.decode
    return decode(content, str(path))


def _built_on_demand(name: str) -> Tree:
    from treegen.catalog import is_game_name, load_game

    if not is_game_name(name.lower()):
        raise InputError(f"there is no file or shipped tree named {name!r}. `treegen list` shows the shipped trees.")
    game = load_game(name)
    path = cache_folder().absolute() / "trees" / f"{game.name}.json"
    try:
        tree = load_tree(path)
        if tree.game == header_of(game):
            return tree
    except InputError:
        pass  # Not built yet, or damaged: the cache holds nothing that cannot be made again.
    from treegen.building import build_tree

    log.info("%s has no shipped tree. Building one into %s.", game.name, path)
    tree = build_tree(game)
    if tree.figures.worst > USUAL_LIMIT:
        with suppress(NoTreeError):  # A tree that can lose is better than none.
            tree = build_tree(game, "beam")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        treefile.save_tree(tree, path)
    except (OSError, InputError):
        log.warning("The cache is read-only, so the tree is not kept. Set TREEGEN_CACHE to a writable folder.")
    return tree
