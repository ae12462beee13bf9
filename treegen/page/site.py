"""The page as a site: a folder of files, which a phone can install and open with no network."""

import hashlib
import io
import os
import re
from collections.abc import Sequence
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from treegen.common.files import replace_file, to_json
from treegen.errors import InputError
from treegen.page import Page, render

_SOURCES = Path(__file__).parent
_GAMES = "games"
_WORKER = "service-worker.js"
_ICONS = {f"icon-{side}.png": f"{side}x{side}" for side in (192, 512)}
_MANIFEST = "manifest.json"
_LINKS = f'<link rel="manifest" href="{_MANIFEST}"><link rel="apple-touch-icon" href="icon-192.png">'
_PAPER = "#f7f5ef"

# How the files of an earlier site are recognised.
_OWN_PAGE = b'id="treegen-board"'
_OWN_GAME = re.compile(r"[0-9a-f]{16}\.bin")


def write_site(page: Page) -> bytes:
    """The site's folder as a ZIP archive."""
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for name, file in _site_files(page).items():
            member = ZipInfo(name)  # It has no date, so the same trees give the same bytes.
            member.external_attr = 0o644 << 16
            archive.writestr(member, file)
    return content.getvalue()


def check_folder(folder: str | None) -> Path:
    if not folder:
        raise InputError("a site is a folder of files. Give -o FOLDER.")
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise InputError(f"cannot write a site to {folder}: it is a file. Name a folder.")
    return Path(folder)


def unpack_site(content: bytes, folder: Path) -> None:
    """An earlier site in the folder is replaced. Every other file stays."""
    with ZipFile(io.BytesIO(content)) as archive:
        files = {folder / name: archive.read(name) for name in archive.namelist()}
    try:
        _check_nothing_is_lost(files, folder)
        (folder / _GAMES).mkdir(parents=True, exist_ok=True)
        for path, file in files.items():
            replace_file(path, file)
        for path in (folder / _GAMES).iterdir():
            if path not in files and _OWN_GAME.fullmatch(path.name):
                path.unlink()
    except OSError as error:
        raise InputError(f"cannot write a site to {folder}: {error.strerror}. Choose another place.") from None


def _site_files(page: Page) -> dict[str, bytes]:
    """By their paths. A file comes after those that it names, so a site works while they are written in this order."""
    site, entries = {}, []
    for entry in page.entries:
        file = f"{_GAMES}/{_digest([entry.packed])}.bin"
        site[file] = entry.packed
        entries.append(entry.summary | {"file": file})
    site |= {name: (_SOURCES / "icons" / name).read_bytes() for name in _ICONS}
    site[_MANIFEST] = _manifest(page)
    site["index.html"] = render(page, entries, links=_LINKS)
    listing = to_json({"version": _digest(list(site.values())), "files": list(site)})
    worker = (_SOURCES / _WORKER).read_bytes()
    return site | {_WORKER: worker.replace(b'{ version: "", files: [] }', listing)}


def _manifest(page: Page) -> bytes:
    """The icons leave a margin, so a phone may cut them to any shape."""
    icons = [{"src": name, "sizes": sizes, "purpose": "any maskable"} for name, sizes in _ICONS.items()]
    names = {"name": page.name, "description": page.description}
    look = {"display": "standalone", "background_color": _PAPER, "theme_color": _PAPER, "icons": icons}
    return to_json({**names, "start_url": ".", **look}, indented=True)


def _digest(contents: Sequence[bytes]) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:16]


def _check_nothing_is_lost(files: dict[Path, bytes], folder: Path) -> None:
    index = folder / "index.html"
    page = index.read_bytes() if index.is_file() else b""
    is_site = _OWN_PAGE in page and b'<link rel="manifest" href=' in page
    for path, file in files.items():
        is_own = is_site or (path == index and _OWN_PAGE in page)
        if not is_own and path.is_file() and path.read_bytes() != file:
            raise InputError(f"{path} is not part of a treegen site, and would be replaced. Choose another folder.")
