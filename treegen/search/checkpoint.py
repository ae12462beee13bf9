"""Settled work, and the file that keeps it. docs/long-runs.md describes the format."""

import hashlib
import logging
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import msgspec
import orjson

from treegen.errors import InputError
from treegen.files import FilePath, read_bytes, replace_file
from treegen.search.worker import Plan
from treegen.tree import GameHeader, Recipe

log = logging.getLogger(__name__)

FORMAT = "treegen-checkpoint"
VERSION = 1
_SECONDS_BETWEEN_SAVES = 2


@dataclass(frozen=True)
class Settled:
    """An opener's exact total and rare words' guesses or, if `rare` is None, a total that it cannot get under."""

    total: int | None
    """None if it has no tree at all."""
    rare: int | None


@dataclass(frozen=True)
class Ledger:
    """Facts about one game and recipe, each under the question that it answers."""

    game: GameHeader
    recipe: Recipe
    openers: dict[str, Settled] = field(default_factory=dict)
    plans: dict[str, Plan | None] = field(default_factory=dict)


@contextmanager
def kept_ledger(fresh: Ledger, path: FilePath | None) -> Iterator[Ledger]:
    """`fresh`, or what an earlier run left at `path`. It is saved there at the start, often after, and at the end."""
    if path is None:
        yield fresh
        return
    ledger = _resume(fresh, path) if os.path.exists(path) and os.path.getsize(path) else fresh
    _save(ledger, path)
    finished = threading.Event()

    def keep_saving() -> None:
        while not finished.wait(_SECONDS_BETWEEN_SAVES):
            try:
                _save(ledger, path)
            except InputError as error:
                log.warning("the checkpoint is not up to date: %s", error)

    saver = threading.Thread(target=keep_saving, daemon=True)
    saver.start()
    try:
        yield ledger
    finally:
        finished.set()
        saver.join()
        _save(ledger, path)


def _save(ledger: Ledger, path: FilePath) -> None:
    # orjson holds the GIL throughout, so it sees no half-made change.
    content = orjson.dumps(ledger)
    header = {"format": FORMAT, "version": VERSION, "sha256": hashlib.sha256(content).hexdigest()}
    replace_file(path, orjson.dumps(header | {"ledger": orjson.Fragment(content)}))


def _resume(fresh: Ledger, path: FilePath) -> Ledger:
    try:
        document = orjson.loads(read_bytes(path))
        if document["format"] != FORMAT:
            raise msgspec.ValidationError
        if document["version"] > VERSION:
            raise InputError(f"{path} is a checkpoint of version {document['version']}, a newer one. Upgrade treegen.")
        # A proof must not rest on a figure that was altered.
        if hashlib.sha256(orjson.dumps(document["ledger"])).hexdigest() != document["sha256"]:
            raise msgspec.ValidationError
        ledger = msgspec.convert(document["ledger"], Ledger)
    except (orjson.JSONDecodeError, msgspec.ValidationError, LookupError, TypeError):
        raise InputError(f"{path} is not a checkpoint, or is damaged. Name another file, or remove it.") from None
    for kind, theirs, ours in (
        ("game", replace(ledger.game, name=fresh.game.name), fresh.game),
        ("recipe", ledger.recipe, fresh.recipe),
    ):
        if differences := [name for name, value in vars(theirs).items() if value != getattr(ours, name)]:
            raise InputError(
                f"{path} is the checkpoint of another {kind}: {ledger.game.name or 'word lists'}, {ledger.game.mode} "
                f"mode, {ledger.recipe.strategy}. It differs in {', '.join(differences)}. Name another file."
            )
    log.info("Resuming from %s: settled openers %d, branches %d.", path, len(ledger.openers), len(ledger.plans))
    return ledger
