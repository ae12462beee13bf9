"""Where machine code is kept between runs, and under which name. This module loads neither numpy nor LLVM."""

import functools
import hashlib
import importlib.util
import logging
import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from treegen.common import limits
from treegen.common.files import cache_folder

log = logging.getLogger(__name__)

SETTINGS = {
    name: os.environ[name]
    for name in ("NUMBA_BOUNDSCHECK", "NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX")
    if name in os.environ
}
"""Those of numba's environment variables that reach the compiler."""

_CHECKSUM_BYTES = hashlib.sha256().digest_size
_SECONDS_KEPT_UNUSED = 30 * 24 * 3600


def name_for(function: Callable[..., Any], signature: object, processor: object) -> str:
    """A name that changes with anything that is compiled into a kernel. A test's kernel has a file of its own."""
    own_source = Path(function.__code__.co_filename).read_bytes()
    return f"{function.__name__}-{_digest(_COMMON_DIGEST, own_source, function.__qualname__, signature, processor)}"


def read(name: str) -> bytes | None:
    """What was written under a name. A damaged file counts as missing, and so does one that others could change."""
    path = _folder() / name
    try:
        if _open_to_others():
            return None
        with open(path, "rb") as file:
            saved = file.read() if _is_private(os.fstat(file.fileno())) else b""
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path)  # So that it is not pruned.
    checksum, content = saved[:_CHECKSUM_BYTES], saved[_CHECKSUM_BYTES:]
    return content if checksum == _checksum(name, content) else None


def write(name: str, content: bytes) -> None:
    """Keep something for later runs. A cache that cannot be used costs only time, so that is just a warning."""
    draft = _folder() / f"draft-{os.urandom(6).hex()}"
    try:
        _folder().mkdir(0o755, exist_ok=True)
        if folder := _open_to_others():
            _warn_once(f"Other users can write to {folder}, so treegen runs no code from there", "a folder of your own")
            return
        with open(draft, "xb", opener=functools.partial(os.open, mode=0o644)) as file:
            file.write(_checksum(name, content) + content)
        draft.replace(_folder() / name)
        _prune()
    except OSError:
        _warn_once(f"{cache_folder()} is read-only or full", "a writable folder")
    finally:
        with suppress(OSError):
            draft.unlink()


def mark_warm(length: int) -> None:
    """Note that the kernels which search among words of this length are in the cache."""
    write(_warm_mark(length), b"")


def is_warm(length: int) -> bool:
    """Whether `mark_warm` was called. It is only a hint: the processor may have changed since."""
    return os.path.exists(_folder() / _warm_mark(length))


def _warm_mark(length: int) -> str:
    return f"warm-{length}-{_COMMON_DIGEST}"


def _folder() -> Path:
    return cache_folder() / "machine-code"


def _common_digest() -> str:
    """Of the kernels, the constants that they import, the compiler, its libraries and its settings."""
    native = Path(__file__).parent
    constants = [Path(limits.__file__), native.with_name("effort.py")]
    sources = [*sorted(native.with_name("kernels").rglob("*.py")), *constants, *sorted(native.rglob("*.py"))]
    versions = [_folder_of("numba") / "_version.py", _folder_of("llvmlite") / "_version.py"]
    files = [*sources, *versions, _folder_of("numpy") / "version.py"]
    return _digest(
        sys.implementation.cache_tag, SETTINGS, hashlib.sha256(b"".join(map(Path.read_bytes, files))).digest()
    )


def _folder_of(library: str) -> Path:
    """Importing numba, or even its metadata, would take much longer than reading its version from here."""
    found = importlib.util.find_spec(library)
    if found is None or found.origin is None:
        raise ModuleNotFoundError(f"No module named {library!r}", name=library)
    return Path(found.origin).parent


def _digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:32]


def _checksum(name: str, content: bytes) -> bytes:
    return hashlib.sha256(name.encode() + content).digest()


def _open_to_others() -> Path | None:
    """The folder, if any, through which another user could replace the machine code."""
    if not _is_private(_folder().stat()):
        return _folder()
    mode = cache_folder().stat().st_mode
    guards_its_entries = os.name == "nt" or not mode & stat.S_IWOTH or mode & stat.S_ISVTX  # As /tmp does.
    return None if guards_its_entries else cache_folder()


def _is_private(status: os.stat_result) -> bool:
    """Whether only this user, or root, can write. Windows has no such bits, and keeps each user's cache private."""
    if sys.platform == "win32":
        return True
    return status.st_uid in (os.geteuid(), 0) and not status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)


def _prune() -> None:
    """Only age counts, so that versions of treegen which are all in use leave each other's code alone."""
    for path in _folder().iterdir():
        with suppress(OSError):  # Another run may be pruning too.
            if time.time() - path.stat().st_mtime > _SECONDS_KEPT_UNUSED:
                path.unlink()


@functools.cache
def _warn_once(fault: str, remedy: str) -> None:
    log.warning("%s, and every run compiles anew. Set TREEGEN_CACHE to %s.", fault, remedy)


_COMMON_DIGEST = _common_digest()  # Taken now, so that it is of the files that this process imports.
