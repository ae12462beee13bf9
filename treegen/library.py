"""Trees by file name or by game name: the user's, the shipped ones, and those built on demand."""

import logging
import os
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


def load_tree(source: FilePath) -> Tree:
    """The tree in a file, JSON or packed, or the tree of a bundled game.

    A game that has no shipped tree gets one built, once, into the user's cache.
    """
    tree = read_tree(source)
    treefile.check_shape(tree, str(source))
    return tree


def read_tree(source: FilePath) -> Tree:
    """Like `load_tree`, but the tree may be unsound. Only `verify_tree` can take that."""
    name = os.fspath(source)
    if os.path.dirname(name) or os.path.isfile(name):
        return _read_file(name)
    if name.lower() in shipped_names():
        return _read_file(SHIPPED / f"{name.lower()}.json")
    return _built_on_demand(name)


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
    from treegen.search.build import build_tree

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
