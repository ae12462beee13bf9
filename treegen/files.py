"""Reading and replacing files, with messages in place of tracebacks."""

import os
import stat
from pathlib import Path

from treegen.errors import InputError
from treegen.limits import MAX_FILE_BYTES

FilePath = str | os.PathLike[str]


def read_bytes(path: FilePath) -> bytes:
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}. Check the path.") from None
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_FILE_BYTES >> 20} MB. Check that it is the right file.")
    return content


def check_writable(path: FilePath) -> None:
    """Refuse a hopeless destination before long work rather than after it."""
    folder = os.path.dirname(os.path.realpath(path))
    if os.path.isdir(path) or not os.path.basename(path):
        raise InputError(f"cannot write {path}: it is a folder. Name a file.")
    if not _is_device(path) and not (os.path.isdir(folder) and os.access(folder, os.W_OK)):
        raise InputError(f"cannot write {path}: its folder is missing or read-only. Choose another place.")


def replace_file(path: FilePath, content: bytes) -> None:
    """Write `content` so that `path` holds either all of it or what it held before."""
    try:
        if _is_device(path):
            Path(path).write_bytes(content)
        else:
            _swap_in(Path(os.path.realpath(path)), content)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}. Choose another place.") from None


def ending_of(path: FilePath) -> str:
    """Such as "pdf" for Card.PDF."""
    return Path(path).suffix.lower().removeprefix(".")


def cache_folder() -> Path:
    """Where compiled kernels and trees built on demand are kept."""
    import platformdirs

    return Path(os.environ.get("TREEGEN_CACHE") or platformdirs.user_cache_dir("treegen"))


def _is_device(path: FilePath) -> bool:
    """Pipes and the likes of /dev/null must be written to, not replaced."""
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def _swap_in(target: Path, content: bytes) -> None:
    draft = target.with_name(f".treegen-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
