"""The web page as one file of HTML, which holds its styles, its script, its texts and its trees."""

import base64
import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from string import Template

from treegen.common.files import FilePath, WordList, source_of, to_json
from treegen.errors import InputError
from treegen.page.credits import credits_for
from treegen.page.entries import PageEntry, make_entries
from treegen.texts import LANGUAGES, TextFile, Wording, bundled_language, checked_title, read_texts, wording_for
from treegen.tree.guesses import game_of
from treegen.tree.tree import Tree

_SOURCES = Path(__file__).parent
_STYLES = ("colours.css", "page.css", "dialogs.css", "board.css", "explorer.css", "small.css")
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_ALLOWED_IN_ONE_FILE = "img-src data:; worker-src blob:"
_ALLOWED_ON_A_SITE = "img-src data: 'self'; worker-src blob: 'self'; connect-src 'self'; manifest-src 'self'"
_NO_TEXTS = TextFile(None, {})


@dataclass(frozen=True)
class Page:
    """What differs from one page to another. `unsupported` and `credits` are HTML."""

    name: str
    description: str
    entries: list[PageEntry]
    texts: dict[str, object]
    unsupported: str
    credits: str


def make_page(
    trees: Sequence[Tree],
    guesses: WordList | None = None,
    encoding: str = "utf-8",
    title: str | None = None,
    texts: FilePath | None = None,
) -> Page:
    """The page that plays `trees`. `guesses` is their guess list, if it is not a bundled one."""
    if not trees:
        raise InputError("the page needs a tree. Give one or more.")
    title, own = checked_title(title), read_texts(texts)
    guesses = None if guesses is None else source_of("guesses", guesses)
    games = [game_of(tree, guesses, encoding) for tree in trees]
    return Page(
        name=title or "treegen",
        description=_wording(own.language or "en", own).say("description"),
        entries=make_entries(trees, games, title),
        texts=page_texts(own),
        unsupported=_unsupported_notice(trees, own),
        credits=credits_for(games),
    )


def write_page(page: Page) -> bytes:
    return render(page, [entry.with_content() for entry in page.entries])


def render(page: Page, entries: list[dict[str, object]], links: str = "") -> bytes:
    """`entries` are as the script reads them. Only a page with `links` to other files may make a request."""
    script, style = _script("main.js"), "\n".join(_read(f"style/{name}") for name in _STYLES)
    allowed = _ALLOWED_ON_A_SITE if links else _ALLOWED_IN_ONE_FILE
    html = Template(_read("page.html")).substitute(
        policy=f"default-src 'none'; {allowed}; style-src {_digest(style)}; script-src {_digest(script)}",
        links=links,
        style=f"<style>{style}</style>",
        script=f'<script type="module">{script}</script>',
        worker=_script("worker.js"),
        title=escape(page.name),
        description=escape(page.description),
        unsupported=page.unsupported,
        entries=_embedded(entries),
        texts=_embedded(page.texts),
        credits=page.credits,
    )
    return html.encode()


def page_texts(own: TextFile = _NO_TEXTS) -> dict[str, object]:
    """Each language's texts, with those that differ in a game of symbols, and the language that the owner chose.

    script/messages.js reads them.
    """
    languages = {}
    for language in dict.fromkeys(filter(None, [own.language, *LANGUAGES])):
        words, symbols = (_wording(language, own, of_symbols) for of_symbols in (False, True))
        languages[language] = {
            "words": words.texts,
            "symbols": {name: text for name, text in symbols.texts.items() if text != words.texts[name]},
            "direction": "rtl" if words.is_right_to_left() else "ltr",
        }
    return {"ownLanguage": own.language, "languages": languages}


def _wording(language: str, own: TextFile, of_symbols: bool = False) -> Wording:
    """Texts that name no language apply in every one."""
    applies = own.language in (None, language)
    return wording_for("page", bundled_language(language), own if applies else _NO_TEXTS, of_symbols)


def _unsupported_notice(trees: Sequence[Tree], own: TextFile) -> str:
    """As HTML. With no script to choose a language, it is in the owner's, in English, and in those of the games."""
    languages = filter(None, [own.language, "en", *(bundled_language(tree.game.language) for tree in trees)])
    notices = {code: escape(_wording(code, own).say("unsupported")) for code in languages}
    return " ".join(f'<span lang="{code}">{notice}</span>' for code, notice in notices.items())


def _embedded(content: object) -> str:
    """As JSON. Without a "<", no text can close the element that holds it."""
    return to_json(content).decode().replace("<", r"\u003c")


def _script(main: str) -> str:
    """A module and all that it imports as one script, each after its imports. So no two may declare the same name."""
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        source = _read(f"script/{name}")
        for imported in _IMPORT.findall(source):
            if imported not in sources:
                add(imported)
        sources[name] = _EXPORT.sub("", _IMPORT.sub("", source))

    add(main)
    return "\n".join(sources.values())


def _digest(source: str) -> str:
    """How a content security policy names the one inline script, or style, that it allows."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _read(name: str) -> str:
    return (_SOURCES / name).read_text(encoding="utf-8")
