"""What counts as a word, and its one spelling."""

import unicodedata
from collections.abc import Mapping

Folding = Mapping[str, str]
"""What a language's game writes in place of a letter: {"é": "e", "œ": "oe"}."""


def fold(text: str, folding: Folding) -> str:
    """Spell `text` as the game does: lower case, composed (NFC), then folded."""
    text = unicodedata.normalize("NFC", text.lower())
    return "".join([folding.get(letter, letter) for letter in text]) if folding else text


def is_word(text: str, symbols: str = "") -> bool:
    """Words are made of letters of any script, the marks that some scripts write vowels with, and a game's symbols."""
    if symbols:
        text = text.translate(dict.fromkeys(map(ord, symbols), "a"))
    return text.isalpha() or (text[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in text))
