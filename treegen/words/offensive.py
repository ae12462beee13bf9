"""The bundled lists of obscenities and slurs."""

from treegen.words.bundled import list_path, read_list


def offensive_words(language: str | None, length: int) -> list[str]:
    """The folded words of this length. A game that names no language gets the English ones."""
    path = list_path(language or "en", "offensive")
    return [word for word in read_list(path) if len(word) == length] if path.exists() else []
