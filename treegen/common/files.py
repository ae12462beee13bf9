"""Reading and replacing files, with messages in place of tracebacks. A caller may give a word list without a file."""

import codecs
import functools
import os
import re
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson

from treegen.common.limits import MAX_FILE_BYTES
from treegen.errors import InputError, check_type

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory

FilePath = str | os.PathLike[str]
WordList = FilePath | Iterable[str]
"""What a caller may give as a word list: a file, or its words. A mapping gives their weights too."""

_NOT_TEXT = {
    "a spreadsheet. Save it as CSV": ("xlsx", "xlsm", "xlsb", "xls", "ods", "numbers"),
    "a document. Save it as plain text": ("docx", "doc", "odt", "pages", "pdf", "rtf"),
    "compressed. Unpack it": ("gz", "tgz", "bz2", "xz", "zst", "zip", "7z", "rar"),
}
_DESCRIPTOR = re.compile(r"(?:/dev|(?P<process>/proc/[0-9]+)(?:/task/[0-9]+)?)/fd/(?P<number>[0-9]{1,9})")
_MOST_LINKS = 40  # As many as Linux follows.
_SHARING_VIOLATION = 32  # An error number of Windows.


@dataclass(frozen=True)
class GivenWords:
    """Words that were given in place of a file. Messages call them by their keyword."""

    keyword: str
    words: tuple[str, ...]
    weights: tuple[object, ...] = ()

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __str__(self) -> str:
        return f"the list given as {self.keyword}"


WordSource = FilePath | GivenWords
"""A word list that can be read more than once, as an iterator cannot."""


def source_of(keyword: str, given: WordList) -> WordSource:
    advice = "Pass a file's path, or a list of words."
    if isinstance(given, GivenWords):
        return given
    if isinstance(given, str | bytes | os.PathLike) or not isinstance(given, Iterable):
        check_path(keyword, given, advice)
        return given
    words = tuple(given)
    for word in words:
        check_type(f"a word in {keyword}", word, str, advice)
    return GivenWords(keyword, words, tuple(given.values()) if isinstance(given, Mapping) else ())


def check_path(name: str, path: object, advice: str = "Pass a file's path.") -> None:
    """Refuse an argument that is no path. `open` would take a number for a descriptor, and close it."""
    check_type(name, path, (str, os.PathLike), advice)
    if "\0" in str(path):
        raise InputError(f"{name} holds a zero byte. {advice}")


def read_bytes(path: FilePath) -> bytes:
    check_path("the file", path)
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}. Check the path.") from None
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_FILE_BYTES >> 20} MB. Check that it is the right file.")
    return content


def read_text(path: FilePath, encoding: str = "utf-8") -> str:
    """A user's text file, or a message that says how to save it."""
    try:
        "".encode(encoding)  # Refuses the codecs that are not for text, such as base64.
    except (LookupError, TypeError, ValueError):
        raise InputError(f"unknown encoding {encoding!r}. Give `encoding` a name such as cp1252.") from None
    with suppress(UnicodeError):
        text = decode_text(read_bytes(path), encoding)
        if "\0" not in text and not text.startswith(("{\\rtf", "%PDF-")):
            return text.replace("\N{ZERO WIDTH NO-BREAK SPACE}", "")  # Files joined by `cat` have a mark each.
    for kind, endings in _NOT_TEXT.items():
        if ending_of(path) in endings:
            raise InputError(f"{path} is {kind}, and give that file.")
    raise InputError(
        f"{path} is not {encoding.upper()} text. "
        "Name its encoding with `encoding`, such as cp1252, or save it as plain text in UTF-8."
    )


def decode_text(content: bytes, encoding: str = "utf-8") -> str:
    """A byte order mark overrides `encoding`. Raises UnicodeError."""
    import webencodings  # type: ignore[import-untyped]

    codec = codecs.lookup(encoding)
    if codec.name.startswith("utf-32"):  # Its mark starts like that of UTF-16.
        return content.decode(encoding)
    text: str = webencodings.decode(content, webencodings.Encoding(codec.name, codec), errors="strict")[0]
    return text


def ending_of(path: FilePath) -> str:
    """Such as "pdf" for Card.PDF."""
    return Path(path).suffix.lower().removeprefix(".")


def has_content(path: FilePath) -> bool:
    return os.path.exists(path) and os.path.getsize(path) > 0


def same_file(one: FilePath, other: FilePath) -> bool:
    """Whether two paths lead to one file, by any link or spelling. It need not exist yet."""
    try:
        return os.path.samefile(one, other)
    except OSError:
        return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))


def check_writable(path: FilePath) -> None:
    """Refuse a hopeless destination before long work rather than after it."""
    check_path("the output", path)
    if _descriptor_behind(path):
        replace_file(path, b"")  # This adds nothing, and fails if the descriptor is not open for writing.
        return
    _check_replaceable(path)
    folder = os.path.dirname(os.path.realpath(path))
    if os.path.isdir(path) or not os.path.basename(path):
        raise InputError(f"cannot write {path}: it is a folder. Name a file.")
    if not _is_device(path) and not (os.path.isdir(folder) and os.access(folder, os.W_OK)):
        raise InputError(f"cannot write {path}: its folder is missing or read-only. Choose another place.")


def replace_file(path: FilePath, content: bytes) -> None:
    """Write `content` so that `path` holds either all of it or what it held before.

    A stream, such as /dev/stdout or a pipe, is written to instead, and keeps what it has.
    """
    check_path("the output", path)
    try:
        if descriptor := _descriptor_behind(path):
            _write_to_descriptor(descriptor, content)
        elif _is_device(path):
            Path(path).write_bytes(content)
        else:
            _check_replaceable(path)
            _swap_in(Path(os.path.realpath(path)), content)
    except BrokenPipeError:
        raise  # The reader has seen enough, which is no fault of the path.
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}. Choose another place.") from None


def to_json(value: object, *, indented: bool = False) -> bytes:
    """`value` in UTF-8. It may hold dataclasses, and numbers as keys. All of treegen's JSON is written here."""
    options = orjson.OPT_NON_STR_KEYS | orjson.OPT_PASSTHROUGH_DATACLASS
    if indented:
        options |= orjson.OPT_INDENT_2
    return orjson.dumps(value, default=fields_of, option=options)


def fields_of(record: Any) -> dict[str, object]:
    """A dataclass's fields in their declared order. `vars` would give the order of the file that they came from."""
    return {field.name: getattr(record, field.name) for field in fields(record)}


def cache_folder() -> Path:
    """Where compiled kernels, word lists and trees built on demand are kept. It exists, unless it cannot be made."""
    import platformdirs

    try:
        # With no home folder, older releases of platformdirs leave a tilde, and newer ones raise this themselves.
        folder = Path(os.environ.get("TREEGEN_CACHE") or platformdirs.user_cache_dir("treegen")).expanduser()
    except RuntimeError:
        return Path(_cache_of_this_run().name)
    with suppress(OSError):  # Whoever writes there reports that.
        folder.mkdir(0o755, parents=True)  # Under any umask: no code is run from a folder that others can write to.
    return folder


@functools.cache
def _cache_of_this_run() -> "TemporaryDirectory[str]":
    import logging
    from tempfile import TemporaryDirectory

    logging.getLogger(__name__).warning(
        "There is no home folder, so nothing is kept for later runs. Set TREEGEN_CACHE to a writable folder."
    )
    return TemporaryDirectory(prefix="treegen-")


def _check_replaceable(path: FilePath) -> None:
    if not os.path.isfile(path):
        return
    # A rename would replace even a read-only file, and `os.access` alone allows root everything.
    if not (os.access(path, os.W_OK) and os.stat(path).st_mode & 0o222):
        raise InputError(f"cannot write {path}: it is read-only. Choose another name, or make it writable.")
    try:
        os.rename(path, path)  # This changes nothing, and Windows refuses it while the file is open.
    except OSError as error:
        if getattr(error, "winerror", None) == _SHARING_VIOLATION:
            raise InputError(f"cannot write {path}: it is open in another program. Close it there.") from None


def _is_device(path: FilePath) -> bool:
    """Pipes and the likes of /dev/null must be written to, not replaced."""
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def _descriptor_behind(path: FilePath) -> re.Match[str] | None:
    """The name, such as /dev/fd/1, of the descriptor that `path` is or links to.

    Links are followed one at a time: `realpath` would go on to the file that the descriptor has open, such as a log.
    """
    for _ in range(_MOST_LINKS):
        folder, name = os.path.split(path)
        path = os.path.join(os.path.realpath(folder), name)
        if descriptor := _DESCRIPTOR.fullmatch(path):
            return descriptor
        if not os.path.islink(path):
            break
        path = os.path.join(os.path.dirname(path), os.readlink(path))
    return None


def _write_to_descriptor(descriptor: re.Match[str], content: bytes) -> None:
    if descriptor["process"] not in (None, os.path.realpath("/proc/self")):
        with open(descriptor.string, "ab") as stream:
            stream.write(content)
        return
    # Opening our own by name would give a second place in the file, and the shell's next line would overwrite ours.
    number = int(descriptor["number"])
    written = os.write(number, content)
    while written < len(content):
        written += os.write(number, memoryview(content)[written:])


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
