"""Every text of the sheets and the page. Each language has one TOML file here, and a user may add their own.

A user's file is checked against the English one. A `Wording` is what one reader sees: the user's texts, and bundled
ones for the rest.
"""

import re
import tomllib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from treegen.common.files import FilePath, check_path, decode_text, read_bytes
from treegen.errors import InputError, check_type
from treegen.tree.tree import Tree

if TYPE_CHECKING:
    from babel import Locale

LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru")

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?", re.IGNORECASE | re.ASCII)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_LONGEST_TEXT, _LONGEST_TITLE = 500, 100

Text = str | dict[str, str]
"""A sentence, or its plural forms by their CLDR names."""


@dataclass(frozen=True)
class TextFile:
    language: str | None
    texts: dict[str, Text]
    """By their full names, such as "page.solve" or "symbols.page.tile"."""


@dataclass(frozen=True)
class Wording:
    """page/script/messages.js is its twin."""

    language: str
    texts: dict[str, Text]
    """Plural forms also have the `language` whose rules choose among them."""
    escape: Callable[[str], str] = str
    """Keeps a text from being read as markup. It is not applied to what fills the placeholders."""

    def say(self, name: str, **details: str | int) -> str:
        text = self.texts[name]
        if not isinstance(text, str):
            text = text.get(_locale(text["language"]).plural_form(int(details["count"])), text["other"])
        shown = {key: value if isinstance(value, str) else self.number(value) for key, value in details.items()}
        return _PLACEHOLDER.sub(lambda match: shown[match[1]], self.escape(text))

    def number(self, value: float, decimals: int = 0) -> str:
        from babel.numbers import format_decimal

        return format_decimal(value, f"#,##0.{'0' * decimals}".rstrip("."), _locale(self.language))

    def is_right_to_left(self) -> bool:
        return _locale(self.language).text_direction == "rtl"


def wording_for(section: str, language: str, own: TextFile, of_symbols: bool = False) -> Wording:
    """The `section` "sheet" or "page" in a bundled language, under the user's `own` texts."""
    texts: dict[str, Text] = {}
    prefixes = [f"{section}.", f"symbols.{section}."] if of_symbols else [f"{section}."]
    for file in bundled(language), own:
        for prefix in prefixes:
            for name, text in file.texts.items():
                if name.startswith(prefix):
                    marked = text if isinstance(text, str) else text | {"language": file.language or language}
                    texts[name.removeprefix(prefix)] = marked
    return Wording(own.language or language, texts)


@cache
def bundled(language: str) -> TextFile:
    table = tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8"))
    return TextFile(table.pop("language"), dict(_flatten(table)))


def read_texts(path: FilePath | None) -> TextFile:
    """A user's file. With no path, there are no texts."""
    if path is None:
        return TextFile(None, {})
    check_path("texts", path)
    try:
        table = tomllib.loads(decode_text(read_bytes(path)))
        language, texts = table.pop("language", None), dict(_flatten(table))
    except UnicodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as plain text in UTF-8.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        advice = (
            'Under [page] or [sheet], write name = "text", with straight quotes and no non-breaking space around =.'
        )
        raise InputError(f"{path} is not TOML: {error}. {advice}") from None
    if language is None and not texts:
        raise InputError(f'{path} holds no texts. Under [page] or [sheet], write name = "text".')
    try:
        return TextFile(_checked_language(language), {name: _checked_text(name, text) for name, text in texts.items()})
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def checked_title(title: str | None) -> str | None:
    if title is None:
        return None
    check_type("title", title, str, "Pass a text.")
    return _one_line("the title", title, _LONGEST_TITLE)


def bundled_language(*wishes: str | None) -> str:
    """The first of these languages that has bundled texts, or else English."""
    codes = (wish.partition("-")[0] for wish in wishes if wish)
    return next((code for code in codes if code in LANGUAGES), "en")


def is_of_symbols(tree: Tree) -> bool:
    """Whether the answers are mostly digits and signs. A hyphen or an apostrophe leaves a word a word."""
    signs = "".join(tree.answers()) if tree.game.symbols else ""
    return 2 * sum(sign in tree.game.symbols for sign in signs) > len(signs)


def placeholders(text: Text) -> set[str]:
    """A text with plural forms is given a count, whether it shows the count or not."""
    if isinstance(text, str):
        return set(_PLACEHOLDER.findall(text))
    return {"count"}.union(*map(placeholders, text.values()))


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        is_section = prefix == "symbols." or not prefix
        if is_section and isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _checked_language(language: object) -> str | None:
    if language is None:
        return None
    if not isinstance(language, str) or not _LANGUAGE_TAG.fullmatch(tag := language.strip().replace("_", "-")):
        raise InputError(f'the language is {language!r}. Give a code, such as "cy" or "pt-BR".')
    code, dash, rest = tag.partition("-")
    return code.lower() + dash + rest


def _checked_text(name: str, text: object) -> Text:
    english = bundled("en").texts
    if name.removeprefix("symbols.") not in english:
        raise InputError(f"no text is called {name}. {_advice_on(name, english)}")
    allowed = placeholders(english[name.removeprefix("symbols.")])
    if not isinstance(text, dict):
        return _checked_sentence(name, text, allowed)
    if "count" not in allowed:
        raise InputError(f"{name} counts nothing, so it has no plural forms. Give one text.")
    if unknown := [form for form in text if form not in _PLURAL_FORMS]:
        raise InputError(f"{name}.{unknown[0]} is no plural form. Choose from {', '.join(_PLURAL_FORMS)}.")
    if "other" not in text:
        raise InputError(f"{name}.other is missing. Add it: it serves every count that has no form of its own.")
    return {form: _checked_sentence(f"{name}.{form}", sentence, allowed) for form, sentence in text.items()}


def _advice_on(name: str, names: Collection[str]) -> str:
    key = name.rpartition(".")[2]
    if key == "language":
        return "Put the language on the first line, above [page] and [sheet]."
    close = [known for known in names if known.endswith(f".{key}")] or get_close_matches(name, names, n=1)
    if close:
        section, _, key = close[0].rpartition(".")
        return f"Did you mean {key}, under [{section}]?"
    return f"{Path(__file__).with_name('en.toml')} has every name."


def _checked_sentence(name: str, sentence: object, allowed: set[str]) -> str:
    if not isinstance(sentence, str):
        raise InputError(f"{name} is not a text. Put it in quotes.")
    sentence = _one_line(name, sentence, _LONGEST_TEXT)
    rest = _PLACEHOLDER.sub(lambda match: "" if match[1] in allowed else match[0], sentence)
    if wrong := re.search(r"\{[^{}]*\}|[{}]", rest):
        choices = ", ".join(f"{{{each}}}" for each in sorted(allowed))
        advice = f"Its placeholders are {choices}." if allowed else "It has no placeholders."
        raise InputError(f"{name} cannot hold {wrong[0]}. {advice}")
    return sentence


def _one_line(name: str, text: str, longest: int) -> str:
    if len(text) > longest:
        raise InputError(f"{name} has {len(text):,} characters. Shorten it to {longest}.")
    line = re.sub(r"[ \t\r\n]+", " ", text).strip()
    if not line:
        raise InputError(f"{name} is empty. Write it, or leave it out.")
    if control := _CONTROL.search(line):
        raise InputError(f"{name} holds the unprintable character U+{ord(control[0]):04X}. Remove it.")
    return line


@cache
def _locale(language: str) -> "Locale":
    """A language that CLDR does not know counts and writes numbers as English does."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(language, sep="-")
    except UnknownLocaleError:
        return _locale(language.rpartition("-")[0] or "en")
