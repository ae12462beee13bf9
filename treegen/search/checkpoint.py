"""Settled work, and the file that keeps it.

The file is JSON: `format`, `version`, a `Checkpoint` as `ledger`, and the `sha256` of that ledger without spaces.
"""

import hashlib
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import orjson

from treegen.common.files import FilePath, fields_of, has_content, read_bytes, replace_file, to_json
from treegen.errors import InputError
from treegen.game.game import Game
from treegen.tree.recipe import Recipe
from treegen.tree.tree import GameHeader, header_of

log = logging.getLogger(__name__)

FORMAT = "treegen-checkpoint"
VERSION = 2
_SECONDS_BETWEEN_SAVES = 2


@dataclass(frozen=True)
class SettledOpener:
    """An opener's exact total and rare words' guesses or, if `rare` is None, a total that it cannot get under."""

    total: int | None
    """None if it has no tree at all."""
    rare: int | None


@dataclass(frozen=True)
class SettledBranch:
    """A branch's best tree, as the guesses that `grow` asks for. `worst` counts from the root."""

    guesses: tuple[str, ...]
    total: int
    worst: int


@dataclass(frozen=True)
class Checkpoint:
    """Facts about one game and recipe, each under a key that says what it is about."""

    game: GameHeader
    recipe: Recipe
    openers: dict[str, SettledOpener] = field(default_factory=dict)
    plans: dict[str, SettledBranch | None] = field(default_factory=dict)


@contextmanager
def kept_checkpoint(game: Game, recipe: Recipe, path: FilePath | None) -> Iterator[Checkpoint]:
    """A new one, or what was left at `path`. It is saved there at the start, often after, and at the end."""
    fresh = Checkpoint(header_of(game), recipe)
    if path is None:
        yield fresh
        return
    checkpoint = _resume(fresh, path) if has_content(path) else fresh
    _save(checkpoint, path)
    finished = threading.Event()
    saver = threading.Thread(target=_keep_saving, args=(checkpoint, path, finished), daemon=True)
    saver.start()
    try:
        yield checkpoint
    finally:
        finished.set()
        saver.join()
        _save_or_warn(checkpoint, path)


def _keep_saving(checkpoint: Checkpoint, path: FilePath, finished: threading.Event) -> None:
    while not finished.wait(_SECONDS_BETWEEN_SAVES):
        _save_or_warn(checkpoint, path)


def _save_or_warn(checkpoint: Checkpoint, path: FilePath) -> None:
    """Once the search is under way, its result matters more than its checkpoint."""
    try:
        _save(checkpoint, path)
    except InputError as error:
        log.warning("the checkpoint is not up to date: %s", error)


def _save(checkpoint: Checkpoint, path: FilePath) -> None:
    # Copying a dictionary is one step for other threads, so the file holds no half-made change.
    content = to_json(replace(checkpoint, openers=dict(checkpoint.openers), plans=dict(checkpoint.plans)))
    # A reader of version 1 would overlook the avoided words, and take these totals for those of the plain game.
    version = 2 if checkpoint.recipe.avoid else 1
    replace_file(
        path,
        to_json({"format": FORMAT, "version": version, "sha256": _digest(content), "ledger": orjson.Fragment(content)}),
    )


def _digest(content: bytes) -> str:
    import msgspec  # A search that keeps no checkpoint starts sooner without it.

    return hashlib.sha256(msgspec.json.format(content, indent=-1)).hexdigest()


def _resume(fresh: Checkpoint, path: FilePath) -> Checkpoint:
    saved = _read(path)
    for kind, theirs, ours in (
        ("game", replace(saved.game, name=fresh.game.name), fresh.game),
        ("recipe", saved.recipe, fresh.recipe),
    ):
        if differences := [name for name, value in fields_of(theirs).items() if value != getattr(ours, name)]:
            raise InputError(
                f"{path} is the checkpoint of another {kind}: {saved.game.name or 'word lists'}, {saved.game.mode} "
                f"mode, {saved.recipe.strategy}. It differs in {', '.join(differences)}. Name another file."
            )
    return saved


def _read(path: FilePath) -> Checkpoint:
    import msgspec

    class Envelope(msgspec.Struct):
        format: str
        version: int
        sha256: str = ""
        ledger: msgspec.Raw = msgspec.Raw(b"null")

    try:
        file = msgspec.json.decode(read_bytes(path), type=Envelope)
        if file.format == FORMAT and file.version > VERSION:
            raise InputError(f"{path} is a checkpoint of version {file.version}, a newer one. Upgrade treegen.")
        # A proof must not rest on a figure that was altered.
        if file.format == FORMAT and file.sha256 == _digest(bytes(file.ledger)):
            return msgspec.json.decode(file.ledger, type=Checkpoint)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        pass
    raise InputError(f"{path} is not a checkpoint, or is damaged. Name another file, or remove it.")
