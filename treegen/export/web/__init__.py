"""The offline page: one HTML file that holds its styles, its script and its trees. docs/web.md describes it."""

import base64
import gzip
import hashlib
import html
import re
from collections.abc import Sequence
from graphlib import TopologicalSorter
from pathlib import Path
from string import Template

import orjson

from treegen.catalog import game_of, knows_guesses
from treegen.errors import InputError
from treegen.export.web.credits import credits_for
from treegen.files import FilePath
from treegen.game import USUAL_LIMIT, Game
from treegen.tree import Tree

_SOURCES = Path(__file__).parent
_STYLES = ("colours.css", "page.css", "board.css")
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)


def write(trees: Sequence[Tree], guesses: FilePath | None = None, encoding: str = "utf-8") -> bytes:
    """A page that plays `trees`. `guesses` is their guess list, if it is not a bundled one."""
    if not trees:
        raise InputError("the page needs a tree. Give one or more.")
    games = [game_of(tree, guesses, encoding) for tree in trees]
    entries = [_entry(tree, game) for tree, game in zip(trees, games, strict=True)]
    script, style = _script(), "\n".join(_read(f"style/{name}") for name in _STYLES)
    page = Template(_read("page.html")).substitute(
        policy=f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}",
        style=f"<style>{style}</style>",
        script=f'<script type="module">{script}</script>',
        # Without a "<", no text can close the element that holds it.
        entries=orjson.dumps(entries).decode().replace("<", r"\u003c"),
        credits=html.escape(credits_for(games)),
    )
    return page.encode()


def _entry(tree: Tree, game: Game) -> dict[str, object]:
    """What the page's menus show of a tree, and the rest compressed, to be unpacked when the tree is chosen."""
    content = {
        "folding": tree.game.folding,
        "firstLetter": game.first_letter or "",
        "tries": max(USUAL_LIMIT, tree.figures.worst),
        "guesses": game.guesses,
        "knowsEveryGuess": knows_guesses(game, tree),
        "nodes": [(node.guess, node.weight, node.children) for node in tree.nodes],
    }
    return {
        "name": game.name,
        "language": game.language,
        "length": game.length,
        "mode": game.mode,
        "opener": tree.figures.opener,
        "average": tree.figures.average,
        "worst": tree.figures.worst,
        "packed": base64.b64encode(gzip.compress(orjson.dumps(content), 6, mtime=0)).decode(),
    }


def _script() -> str:
    """The modules as one, each after those that it imports. So no two of them may declare the same name."""
    modules = {path.name: _read(f"script/{path.name}") for path in sorted(_SOURCES.glob("script/*.js"))}
    order = TopologicalSorter({name: _IMPORT.findall(source) for name, source in modules.items()}).static_order()
    return "\n".join(_IMPORT.sub("", modules[name]) for name in order)


def _digest(source: str) -> str:
    """How a content security policy names the one inline script, or style, that it allows."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _read(name: str) -> str:
    return (_SOURCES / name).read_text(encoding="utf-8")
