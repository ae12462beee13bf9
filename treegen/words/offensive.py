"""The bundled lists of obscenities and slurs. They are model-labelled: see tools/wordlists/offensive.py."""

from treegen.words.bundled import bundled_languages, list_path, read_list

DEFAULT_LANGUAGE = "en"
"""Whose list stands in where a game names no language."""


def offensive_languages() -> list[str]:
    """The codes of the languages that have a list."""
    return [code for code in bundled_languages() if list_path(code, "offensive").exists()]


def offensive_words(language: str | None, length: int) -> list[str]:
    """The folded words of this length. A language without a list has none."""
    code = language or DEFAULT_LANGUAGE
    words = read_list(list_path(code, "offensive")) if code in offensive_languages() else []
    return [word for word in words if len(word) == length]
