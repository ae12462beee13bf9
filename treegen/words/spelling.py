"""What counts as a word, and its one spelling."""

import unicodedata
from collections.abc import Mapping

Folding = Mapping[str, str]
"""What a language's game writes in place of a letter: {"é": "e", "œ": "oe"}. Turkish lists capitals too: {"I": "ı"}."""


def fold(text: str, folding: Folding) -> str:
    """Spell `text` as the game does: lower case, composed (NFC), then folded."""
    text = unicodedata.normalize("NFC", text)
    # A capital with a rule of its own goes first, since lower case would make it another letter.
    text = text.translate({ord(letter): folding[letter] for letter in folding.keys() & text if letter.isupper()})
    text = unicodedata.normalize("NFC", text.lower())
    return text.translate({ord(letter): _fold_letter(letter, folding) for letter in set(text)}) if folding else text


def _fold_letter(letter: str, folding: Folding) -> str:
    """A letter whose parts (NFD) all have rules follows those. So 67 jamo stand for Korean's 11,172 syllables."""
    parts = letter if letter in folding else unicodedata.normalize("NFD", letter)
    return "".join([folding[part] for part in parts]) if all(part in folding for part in parts) else letter


def is_word(text: str, symbols: str = "") -> bool:
    """Words are made of letters of any script, the marks that some scripts write vowels with, and a game's symbols."""
    if text.isalpha():
        return True
    text = "".join(["a" if character in symbols else character for character in text]) if symbols else text
    return text.isalpha() or (text[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in text))
