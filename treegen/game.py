"""A game: answers, guesses, alphabet and rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from numbers import Integral

from treegen import limits
from treegen.errors import InputError, check_choice
from treegen.feedback import MODES, is_allowed, score
from treegen.words.languages import load_language
from treegen.words.spelling import Folding, fold, is_word

USUAL_LIMIT = 6
"""The guesses that Wordle and its kin allow."""


@dataclass(frozen=True)
class Game:
    """Make one with `make_game` or `load_game`. Both lists are sorted by code point, and every answer is a guess."""

    answers: Mapping[str, int] = field(repr=False)
    """Each answer's weight. A rare word weighs 0."""
    guesses: tuple[str, ...] = field(repr=False)
    mode: str = "normal"
    language: str | None = None
    folding: Folding = field(default_factory=dict, repr=False)
    first_letter: str | None = None
    name: str | None = None
    symbols: str = ""
    """Characters that count as letters beside the Unicode ones, sorted."""

    @property
    def length(self) -> int:
        return len(self.guesses[0])

    def after(self, guess: str, feedback: str) -> "Game":
        """What is left to play once `guess` was coloured `feedback`. It has no answers if none fits."""
        guesses = tuple(word for word in self.guesses if is_allowed(word, guess, feedback, self.mode))
        return replace(self, answers=fitting(self.answers, guess, feedback), guesses=guesses, name=None)


def fitting(answers: Mapping[str, int], guess: str, feedback: str) -> dict[str, int]:
    """The answers that give `guess` this feedback, with their weights."""
    return {word: weight for word, weight in answers.items() if score(guess, word) == feedback}


def likeliest_first(answers: Mapping[str, int]) -> list[str]:
    return sorted(answers, key=answers.__getitem__, reverse=True)


def make_game(
    answers: Iterable[str] | Mapping[str, int],
    guesses: Iterable[str] = (),
    *,
    mode: str = "normal",
    language: str | None = None,
    exclude: Iterable[str] = (),
    cover: str = "answers",
) -> Game:
    """A game from words in memory. `answers` may map each word to its weight.

    Words in `exclude` stay guesses, but are not answers. With `cover="guesses"`, every other guess is a rare word.
    """
    check_choice("mode", mode, MODES)
    if cover not in ("answers", "guesses"):
        raise InputError(f"cannot cover {cover!r}. Choose answers or guesses.")
    spoken = load_language(language) if language else None
    folding = spoken.folding if spoken else {}
    weights = _fold_weights(answers, folding)
    playable = sorted({*weights, *(fold(word, folding) for word in guesses)})
    if cover == "guesses":
        weights = dict.fromkeys(playable, 0) | weights
    for word in exclude:
        weights.pop(fold(word, folding), None)
    _check_weights(weights)
    _check_words(playable)
    return Game(dict(sorted(weights.items())), tuple(playable), mode, spoken.code if spoken else None, folding)


def _fold_weights(answers: Iterable[str] | Mapping[str, int], folding: Folding) -> dict[str, int]:
    if not isinstance(answers, Mapping):
        return {fold(word, folding): 1 for word in answers}
    weights: dict[str, int] = {}
    for word, weight in answers.items():
        if not isinstance(weight, int | Integral) or weight < 0:
            raise InputError(f"the weight of {word!r} is {weight!r}. Give a whole number, 0 or more.")
        folded = fold(word, folding)
        weights[folded] = weights.get(folded, 0) + int(weight)
    return weights


def _check_weights(weights: Mapping[str, int]) -> None:
    if not any(weights.values()):
        raise InputError("the game has no answer of weight 1 or more. Check the answers, and what is excluded.")
    if len(weights) > limits.MAX_ANSWERS:
        raise InputError(f"{len(weights):,} answers are over the limit of {limits.MAX_ANSWERS:,}. Use a shorter list.")
    if max(weights.values()) > limits.MAX_WEIGHT:
        raise InputError(f"a weight is over the limit of {limits.MAX_WEIGHT:,}. Scale the weights down.")


def _check_words(words: list[str]) -> None:
    if len(words) > limits.MAX_GUESSES:
        raise InputError(f"{len(words):,} guesses are over the limit of {limits.MAX_GUESSES:,}. Use a shorter list.")
    length = len(words[0])
    for word in words:
        if not is_word(word):
            raise InputError(f"{word!r} is not a word. Give words made of letters only.")
        if len(word) != length:
            raise InputError(f"{words[0]} and {word} differ in length. Give words of one length.")
    if not limits.MIN_LENGTH <= length <= limits.MAX_LENGTH:
        raise InputError(f"words must have {limits.MIN_LENGTH} to {limits.MAX_LENGTH} letters, not {length}.")
    if len(set("".join(words))) > limits.MAX_LETTERS:
        raise InputError(f"the alphabet is over the limit of {limits.MAX_LETTERS:,} letters. Use a shorter list.")
