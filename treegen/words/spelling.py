"""What counts as a word, its one spelling, and the tiles that it is cut into.

A *tile* is a letter with its marks, such as the Tamil கா, or letters that count as one, such as the Welsh ch. A word is
always kept as plain text, and is cut wherever it is measured or coloured.

`treegen next` loads this module for every guess, so it imports nothing slow.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from treegen.errors import InputError, check_type

Folding = Mapping[str, str]
"""What a language's game writes in place of a letter: {"é": "e", "œ": "oe"}. Turkish lists capitals too: {"I": "ı"}."""
Tiles = Sequence[str]
"""A word's tiles. If each is one code point, the word itself serves."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Spelling(Protocol):
        """What a game and a tree's header both say of their words."""

        @property
        def language(self) -> str | None: ...
        @property
        def length(self) -> int: ...
        @property
        def folding(self) -> Folding: ...
        @property
        def symbols(self) -> str: ...
        @property
        def tiling(self) -> "Tiling": ...


_FINAL_FORMS = "ךםןףץς"
_INVISIBLE = (
    "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"  # Unicode's marks of direction.
    "\xad\u200b\u2060\ufeff"  # Where a line may or may not break.
    "\ufe0e\ufe0f"  # Whether to draw a square as an emoji.
)
_WORDS_REMEMBERED = 2**17
_SAMPLE_SIZE = 20_000
_LONGEST_TILE = 4
# Letters and marks, roughly: no ASCII sign or digit, no space, and no typographic quote or dash.
_LETTERS = r"[^\x00-@\[-`{-\xbf\s\u2000-\u206f]++"
_RUN = rf"{_LETTERS}(?: {_LETTERS})*+"


def visible(text: str) -> str:
    """`text` without the marks that come along unseen when it is copied. They never change the order of its letters."""
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    return text


def fold(text: str, folding: Folding) -> str:
    """Spell `text` as the game does: lower case, composed (NFC), then folded."""
    text = unicodedata.normalize("NFC", text)
    # A capital with a rule of its own goes first, since lower case would make it another letter.
    text = text.translate({ord(letter): folding[letter] for letter in folding.keys() & text if letter.isupper()})
    text = unicodedata.normalize("NFC", text.lower())
    return text.translate({ord(letter): _fold_letter(letter, folding) for letter in set(text)}) if folding else text


def fold_all(texts: Sequence[str], folding: Folding) -> list[str]:
    """Much faster than a call for each. None may hold a line break."""
    return fold("\n".join(texts), folding).split("\n") if texts else []


def _fold_letter(letter: str, folding: Folding) -> str:
    """A letter whose parts (NFD) all have rules follows those. So 67 jamo stand for Korean's 11,172 syllables."""
    parts = letter if letter in folding else unicodedata.normalize("NFD", letter)
    return "".join([folding[part] for part in parts]) if all(part in folding for part in parts) else letter


def as_spelt(text: str, folding: Folding) -> str:
    """Folded words, or a sentence with some, as people spell them: with the final letters of Hebrew and Greek."""
    for final in _FINAL_FORMS:
        if letter := folding.get(final):
            text = re.sub(rf"(?<=\w){letter}(?!\w)", final, text)
    return text


def is_word(text: str, symbols: str = "") -> bool:
    """Words are made of letters of any script, the marks that some scripts write vowels with, and a game's symbols."""
    if text.isalpha():
        return True
    text = "".join(["a" if character in symbols else character for character in text]) if symbols else text
    return text.isalpha() or (text[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in text))


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def read_symbols(symbols: str | None) -> str:
    """The characters that a user names, as a game keeps them: sorted, once each, and without the letters."""
    check_type("symbols", symbols or "", str, 'Pass the characters as one text, such as "0123456789".')
    symbols = fold(symbols or "", {})
    if not symbols.isprintable() or " " in symbols or "," in symbols:
        raise InputError("a space, a comma or a control character cannot be a symbol. Write `symbols` like 012+-=.")
    if "0-9" in symbols or "1-9" in symbols:
        raise InputError("`symbols` takes no ranges. Name each character: 0123456789.")
    return "".join(sorted({symbol for symbol in symbols if not symbol.isalpha()}))


class Tiling:
    """Cuts off the longest of `tiles` that fits, or else one letter, together with any marks that follow.

    `cuts` holds the exceptions, with spaces between their tiles: the Welsh "b a n g o r" has no ng.
    """

    def __init__(self, tiles: Iterable[str] = (), cuts: Iterable[str] = ()) -> None:
        self.tiles, self.cuts = tuple(sorted(set(tiles))), tuple(sorted(set(cuts)))
        self._known = set(self.tiles)
        self._sizes = sorted(set(map(len, self.tiles)), reverse=True)
        self._exceptions = {cut.replace(" ", ""): tuple(cut.split()) for cut in self.cuts}
        self._remembered: dict[str, Tiles] = {}

    def cut(self, word: str) -> Tiles:
        tiles = self._exceptions.get(word) or self._remembered.get(word)
        if tiles is None:
            tiles = self._longest_matches(word)
            if len(self._remembered) < _WORDS_REMEMBERED:
                self._remembered[word] = tiles
        return tiles

    def length(self, word: str) -> int:
        return len(self.cut(word))

    def measure_for(self, words: Sequence[str]) -> Callable[[str], int]:
        """`length`, or something faster that is as good for `words`."""
        return len if self.is_plain_for(words) else self.length

    def with_cuts(self, spaced_words: Sequence[str]) -> "Tiling":
        """This tiling, once it has learnt from words that have spaces between their tiles."""
        if not spaced_words:
            return self
        tiles = (tile for word in spaced_words for tile in word.split() if len(tile) > 1)
        return Tiling([*self.tiles, *tiles], [*self.cuts, *spaced_words])

    def fitted_to(self, words: Sequence[str]) -> "Tiling":
        """As a header keeps it: with each tile of `words` that has several code points, and no needless exception."""
        if self.is_plain_for(words):
            return CODE_POINTS
        tiles = {tile for word in words for tile in self.cut(word) if len(tile) > 1}.union(self.tiles)
        regular = Tiling(tiles)
        cuts = [" ".join(self.cut(word)) for word in words if self.cut(word) != regular.cut(word)]
        return tiling_of(regular.tiles, tuple(cuts))

    def is_plain_for(self, words: Sequence[str]) -> bool:
        """Whether each code point of `words` is sure to be a tile, so that none of them needs cutting."""
        text = "".join(words)
        return not self.tiles and (text.isascii() or text.isalpha() or not any(map(is_mark, set(text))))

    def _longest_matches(self, word: str) -> Tiles:
        tiles, start = [], 0
        while start < len(word):
            end = start + 1
            for size in self._sizes:
                if (tile := word[start : start + size]) in self._known:
                    end = start + len(tile)
                    break
            while end < len(word) and is_mark(word[end]):
                end += 1
            tiles.append(word[start:end])
            start = end
        return tuple(tiles)


class _CodePoints(Tiling):
    """The tiling of a game that lists no tiles. Even a mark is a tile of its own there."""

    def cut(self, word: str) -> Tiles:
        return word

    def is_plain_for(self, words: Sequence[str]) -> bool:
        return True

    def with_cuts(self, spaced_words: Sequence[str]) -> Tiling:
        return self


CODE_POINTS = _CodePoints()


@lru_cache(maxsize=8)
def tiling_of(tiles: tuple[str, ...], cuts: tuple[str, ...]) -> Tiling:
    """The tiling that a game or a tree's header describes."""
    return Tiling(tiles, cuts) if tiles else CODE_POINTS


# Word lists that put a space between tiles, such as the Welsh "a b e r th".


def is_spaced(text: str) -> bool:
    """Whether spaces part tiles, and not words: many pieces are one letter, and few have more than two."""
    sample = text[:_SAMPLE_SIZE]
    if " " not in sample:
        return False
    runs = [run.split() for run in re.findall(_RUN, sample)]
    sizes = [size for run in runs if len(run) > 1 for size in _sizes(run)]
    return 3 * sizes.count(1) > sum(map(len, runs)) and 4 * sum(size > 2 for size in sizes) < len(sizes)


def is_spaced_word(word: str) -> bool:
    """For a text that is meant as one word: whether it has spaces, with no more than a tile between them."""
    return " " in word and bool(re.fullmatch(_RUN, word)) and max(_sizes(word.split())) <= _LONGEST_TILE


def close_up(text: str) -> tuple[str, list[str]]:
    """The text without the spaces inside its words, and those words as they were written."""
    spaced_words = []

    def closed(run: re.Match[str]) -> str:
        sizes = _sizes(run[0].split())
        if len(sizes) == 1 or max(sizes) > (_LONGEST_TILE if 1 in sizes else 2):  # A heading, or a piece of a script.
            return run[0]
        spaced_words.append(run[0])
        return run[0].replace(" ", "")

    return re.sub(_RUN, closed, text), spaced_words


def learn_cuts(tiling: Tiling, spaced_words: Sequence[str], folding: Folding, source: object) -> Tiling:
    """`tiling`, with the tiles of these words. A word is known by its spelling, so it can be cut in only one way."""
    folded = [" ".join(word.split()) for word in fold_all(spaced_words, folding)]
    cuts: dict[str, str] = {}
    for cut in (*tiling.cuts, *folded):
        if (other := cuts.setdefault(cut.replace(" ", ""), cut)) != cut:
            raise InputError(f"{source}: one word is cut both as {other!r} and as {cut!r}. Keep one of them.")
    return tiling.with_cuts(folded)


def _sizes(pieces: list[str]) -> list[int]:
    """How many letters each has. Marks do not count, unless one stands alone."""
    return [sum(map(str.isalpha, piece)) or 1 for piece in pieces]
