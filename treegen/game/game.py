"""A game: its answers, its guesses, their spelling and its mode. catalog.py has the games by name and from files."""

import hashlib
import logging
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from treegen.common import limits
from treegen.common.files import FilePath, WordList, source_of
from treegen.common.messages import counted, first_few, quote
from treegen.errors import InputError, check_choice, check_type, whole_number
from treegen.game.feedback import MODES, is_allowed, read_feedback, read_word, score
from treegen.words.commonness import MOST_COMMON, Commonness
from treegen.words.languages import Language, check_needs_no_language, letter_rules, load_language
from treegen.words.offensive import offensive_words
from treegen.words.spelling import (
    Folding,
    Tiling,
    as_spelt,
    fold,
    fold_all,
    is_spaced_word,
    is_word,
    learn_cuts,
    read_symbols,
    tiling_of,
)

if TYPE_CHECKING:
    from treegen.words.spelling import Spelling

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Game:
    """Make one with `make_game` or `load_game`. Both lists are sorted by code point, and every answer is a guess."""

    answers: Mapping[str, int]
    """Each answer's weight. A rare word weighs 0."""
    guesses: tuple[str, ...]
    mode: str = "normal"
    language: str | None = None
    folding: Folding = field(default_factory=dict)
    first_letter: str | None = None
    name: str | None = None
    symbols: str = ""
    """Characters that count as letters beside the Unicode ones, sorted."""
    tiles: tuple[str, ...] = ()
    """Those of several code points."""
    cuts: tuple[str, ...] = ()
    """The words that the longest match would cut wrongly, with spaces between their tiles."""
    commonness: Commonness = field(default_factory=dict)
    """It orders the rare words, and never changes a total."""
    everyday: frozenset[str] = frozenset()
    """The words that a tree for play may probe with, beside the likely words."""

    @cached_property
    def tiling(self) -> Tiling:
        return tiling_of(self.tiles, self.cuts)

    @property
    def length(self) -> int:
        return self.tiling.length(self.guesses[0])

    def __repr__(self) -> str:
        likely = self.likely_count
        rare = f", {counted(len(self.answers) - likely, 'rare word')}" if likely < len(self.answers) else ""
        lists = f"{counted(likely, term_for_likely(rare))}{rare}, {counted(len(self.guesses), 'legal word')}"
        return f"<Game{f' {self.name}' if self.name else ''}: {lists}, {self.mode} mode>"

    @property
    def likely_count(self) -> int:
        return sum(map(bool, self.answers.values()))

    @property
    def has_rare_words(self) -> bool:
        return 0 in self.answers.values()

    @property
    def everyday_words(self) -> frozenset[str]:
        """The likely words, and the rare words that are everyday ones."""
        return frozenset(word for word, weight in self.answers.items() if weight or word in self.everyday)

    @cached_property
    def listed_as_offensive(self) -> frozenset[str]:
        """The guesses that are among its language's obscenities and slurs."""
        return frozenset(offensive_words(self, self.guesses)).intersection(self.guesses)

    @cached_property
    def offensive(self) -> frozenset[str]:
        return self.offensive_among(self.listed_as_offensive)

    def offensive_among(self, words: Collection[str]) -> frozenset[str]:
        """The listed words that no site would pick: all but the likely ones, and those that were until excluded."""
        listed = frozenset(offensive_words(self, words)).intersection(words)
        return frozenset(word for word in listed - self.everyday if not self.answers.get(word))

    def with_rare_words(self, words: Iterable[str]) -> "Game":
        """The game with its likely words, and these guesses as its rare words."""
        rare, weight_of = set(words), self.answers.get
        return replace(
            self, answers={word: weight_of(word, 0) for word in self.guesses if word in rare or weight_of(word)}
        )

    def excluding(self, words: Iterable[str]) -> "Game":
        """These words stop being likely. If the game has rare words they join those, and else they are only guesses.

        Sites repeat answers, so wherever they are rare words, they are the commonest.
        """
        past = {word for word in words if self.answers.get(word)}
        if not past:
            return self
        answers = {word: weight * (word not in past) for word, weight in self.answers.items()}
        if not any(answers.values()):
            raise InputError("`exclude` leaves no likely word. Exclude fewer words.")
        return replace(
            self,
            answers=answers if self.has_rare_words else {word: weight for word, weight in answers.items() if weight},
            commonness={**self.commonness, **dict.fromkeys(sorted(past), MOST_COMMON)},
            everyday=self.everyday | past,
        )

    def likeliest_first(self, words: Iterable[str]) -> list[str]:
        """The heaviest first, and then the commonest of the rare words."""
        return sorted(
            words,
            key=lambda word: (-(weight := self.answers.get(word, 0)), 0 if weight else -self.commonness.get(word, 0)),
        )

    def as_spelt(self, text: str) -> str:
        """The game's words, or a sentence with some, as people spell them."""
        return as_spelt(text, self.folding)

    def after(self, guess: str, feedback: str) -> "Game":
        """What is left to play once `guess` was coloured `feedback`, spelled as a player may. No answer may fit."""
        check_type("guess", guess, str, 'Pass a word, such as "salet".')
        check_type("feedback", feedback, str, 'Pass its colours, such as "BYGBB".')
        if not self.guesses:  # An earlier turn left nothing, not even a length.
            return self
        guess, feedback = read_word(guess, self), read_feedback(feedback, self)
        guesses = self.guesses
        if self.mode != "normal":
            guesses = tuple(word for word in guesses if is_allowed(word, guess, feedback, self.mode, self.tiling))
        return replace(self, answers=fitting(self.answers, guess, feedback, self.tiling), guesses=guesses, name=None)


@dataclass(frozen=True)
class Fingerprint:
    """A short name for a word list, by which a header records it."""

    count: int
    sha256: str


def make_game(
    answers: Iterable[str] | Mapping[str, int],
    guesses: Iterable[str] = (),
    *,
    mode: str = "normal",
    language: FilePath | None = None,
    exclude: Iterable[str] = (),
    cover: str = "answers",
    symbols: str | None = None,
    length: int | None = None,
) -> Game:
    """A game from words in memory. `answers` may map each word to its weight. Spaces may part a word's tiles.

    Words in `exclude` stop being likely. With `cover="guesses"`, every other guess is a rare word.
    `length` keeps only the words of that length.
    """
    spoken, symbols = load_language(language) if language else None, read_symbols(symbols)
    given = {"answers": answers, "guesses": guesses, "exclude": exclude}
    lists = {name: _listed(name, words) for name, words in given.items()}
    if spoken is None:
        check_needs_no_language([word for words in lists.values() for word in words], "the words")
    folding, tiling = letter_rules(spoken)
    for name, words in lists.items():
        if spaced_words := [word for word in words if is_spaced_word(word)]:
            tiling = learn_cuts(tiling, spaced_words, folding, name)
            lists[name] = [word.replace(" ", "") if is_spaced_word(word) else word for word in words]
    folded, playable, excluded = (fold_all(words, folding) for words in lists.values())
    weights = _add_weights(folded, answers) if isinstance(answers, Mapping) else dict.fromkeys(folded, 1)
    if length is not None:
        kept = _of_length(whole_number("length", length), [*weights, *playable], tiling, symbols)
        weights, playable = {word: weights[word] for word in weights if word in kept}, list(kept)
        if not weights:
            raise InputError(f"no answer has {length} letters. Check the answers and `length`.")
    return with_cover(assemble_game(weights, playable, spoken, tiling, symbols, mode).excluding(excluded), cover)


def assemble_game(
    weights: Mapping[str, int],
    guesses: Iterable[str],
    language: Language | None,
    tiling: Tiling,
    symbols: str,
    mode: str,
) -> Game:
    """A game from words that are folded already."""
    check_choice("mode", mode, MODES)
    _check_weights(weights)
    playable = sorted(dict.fromkeys([*guesses, *weights]))  # A set would lose the order that most lists have already.
    answers = {word: weights[word] for word in sorted(weights)}
    tiling = tiling.fitted_to(playable)
    _check_words(playable, tiling, symbols)
    code, folding = (language.code, language.folding) if language else (None, {})
    return Game(answers, tuple(playable), mode, code, folding, symbols=symbols, tiles=tiling.tiles, cuts=tiling.cuts)


def with_cover(game: Game, cover: str) -> Game:
    """The game that solves its "answers", or all of its "guesses"."""
    if cover not in ("answers", "guesses"):
        raise InputError(f"cannot cover {cover!r}. Choose answers or guesses.")
    if cover == "guesses":
        game = game.with_rare_words(game.guesses)
    if (count := len(game.answers)) > limits.MAX_ANSWERS:
        raise InputError(f"{count:,} answers are over the limit of {limits.MAX_ANSWERS:,}. Use a shorter list.")
    return game


def feedback(guess: str, secret: str, *, language: FilePath | None = None) -> str:
    """The colours that a game gives `guess`, such as "BBYBY". `language` lends its spelling and its tiles."""
    folding, tiling = letter_rules(load_language(language) if language else None)
    for name, word in (("guess", guess), ("secret", secret)):
        check_type(name, word, str, 'Pass a word, such as "salet".')
    played, wanted = fold(guess.strip(), folding), fold(secret.strip(), folding)
    if not played or tiling.length(played) != tiling.length(wanted):
        raise InputError(f"cannot colour {quote(guess)} against {quote(secret)}. Give two words of one length.")
    return score(played, wanted, tiling)


def fitting(answers: Mapping[str, int], guess: str, feedback: str, tiling: Tiling) -> dict[str, int]:
    """The answers that give `guess` this feedback, with their weights."""
    return {word: weight for word, weight in answers.items() if score(guess, word, tiling) == feedback}


def fingerprint(words: Iterable[str] | Mapping[str, int]) -> Fingerprint:
    """A list's size, and the hash of its sorted lines. A weight other than 1 follows its word, after a comma."""
    lines = sorted(words)
    if isinstance(words, Mapping):
        lines = [word if words[word] == 1 else f"{word},{words[word]}" for word in lines]
    return Fingerprint(len(lines), hashlib.sha256("\n".join([*lines, ""]).encode()).hexdigest())


def read_words_of(
    game: "Spelling", keyword: str, given: WordList, encoding: str = "utf-8", allow_empty: bool = False
) -> list[str]:
    """A further list for a game that is settled: its words of that length, spelled and cut as the game does."""
    from treegen.words.list_files import read_words

    rules = {"folding": game.folding, "tiling": game.tiling, "length": game.length, "symbols": game.symbols}
    words = read_words(source_of(keyword, given), **rules, encoding=encoding, allow_empty=allow_empty)
    # The file's own spaces may cut a word otherwise than the game does.
    return [word for word in words if game.tiling.length(word) == game.length]


def term_for_likely(rare_words: object) -> str:
    """What messages call a likely word. Where there are no rare words, it is simply an answer."""
    return "likely word" if rare_words else "answer"


def _listed(name: str, words: Iterable[str] | None) -> list[str]:
    """One text is one word. Taken for a list, it would be its letters."""
    words = [words] if isinstance(words, str) else [] if words is None else words
    check_type(name, words, Iterable, "Pass a list of words. For a file, use load_game.")
    listed = list(words)
    for word in listed:
        if not isinstance(word, str) or "\n" in word:
            raise InputError(f"{word!r} in {name} is not a word. Pass each word as a str, without a line break.")
    return listed


def _add_weights(folded: list[str], answers: Mapping[str, int]) -> dict[str, int]:
    """Words that fold together share the sum of their weights."""
    weights = dict.fromkeys(folded, 0)
    for word, weight in zip(folded, answers.values(), strict=True):
        whole = weight if type(weight) is int else whole_number(f"the weight of {word!r}", weight)
        if whole < 0:
            raise InputError(f"the weight of {word!r} is {weight!r}. Give a whole number, 0 or more.")
        weights[word] += whole
    return weights


def _of_length(length: int, words: list[str], tiling: Tiling, symbols: str) -> set[str]:
    length_of = tiling.measure_for(words)
    sized = {word for word in words if length_of(word) == length}
    if others := sorted(word for word in sized if not is_word(word, symbols)):
        log.warning("Skipped %s (%s).", counted(len(others), "non-word"), first_few(others, quote))
    return sized.difference(others)


def _check_weights(weights: Mapping[str, int]) -> None:
    if not any(weights.values()):
        raise InputError("the game has no answer of weight 1 or more. Check the answers and their weights.")
    if max(weights.values()) > limits.MAX_WEIGHT:
        raise InputError(f"a weight is over the limit of {limits.MAX_WEIGHT:,}. Scale the weights down.")


def _check_words(words: list[str], tiling: Tiling, symbols: str) -> None:
    if len(words) > limits.MAX_GUESSES:
        raise InputError(f"{len(words):,} guesses are over the limit of {limits.MAX_GUESSES:,}. Use a shorter list.")
    cut_words, text = list(map(tiling.cut, words)) if tiling.tiles else words, "".join(words)
    length = len(cut_words[0])
    if not text.isalpha() or set(map(len, cut_words)) != {length}:  # Most lists are spared the slow loop.
        for word, tiles in zip(words, cut_words, strict=True):
            if not is_word(word, symbols):
                raise InputError(
                    f"{word!r} is not a word. Give words of letters, and name any digits and signs in `symbols`."
                )
            if len(tiles) != length:
                raise InputError(f"{words[0]} and {word} differ in length. Give words of one length.")
    if not limits.MIN_LENGTH <= length <= limits.MAX_LENGTH:
        raise InputError(f"words must have {limits.MIN_LENGTH} to {limits.MAX_LENGTH} letters, not {length}.")
    if long_tiles := [tile for tile in tiling.tiles if len(tile) > limits.MAX_TILE_SIZE]:
        raise InputError(f"the tile {quote(long_tiles[0])} is over the limit of {limits.MAX_TILE_SIZE} code points.")
    if len(set(text)) + len(tiling.tiles) > limits.MAX_LETTERS:
        raise InputError(f"the alphabet is over the limit of {limits.MAX_LETTERS:,} letters. Use a shorter list.")
