"""A game's words as arrays. Inside the search, a word is its index in the sorted guess list."""

import math
import threading
from bisect import bisect_left
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from treegen.errors import InputError
from treegen.game.game import Game
from treegen.search.kernels.lanes import CACHE_LINE, LANES, Array
from treegen.search.kernels.patterns import Workspace, measure_entropies, score_guess
from treegen.search.pool import Threads

Word = int
Words = NDArray[np.uint32]

_PAIRS_WORTH_A_THREAD = 100_000
_PAIRS_BETWEEN_INTERRUPTS = 20_000_000


class Lexicon:
    def __init__(self, game: Game, avoided_words: frozenset[str] = frozenset()) -> None:
        if not game.answers:
            raise InputError("no answer fits the feedback given, so there is nothing to search. Check the colours.")
        self.game = game
        tiles = _tile_numbers(game).reshape(-1, game.length)
        ranks = np.cumsum(np.bincount(tiles.ravel()) > 0) - 1
        self.alphabet_size = int(ranks[-1]) + 1
        self.letters = np.ascontiguousarray(ranks.astype(np.min_scalar_type(ranks[-1]))[tiles].T)
        self.pattern_type = np.min_scalar_type(3**game.length)
        self.guesses = np.arange(len(game.guesses), dtype=np.uint32)
        self.answers = np.flatnonzero([word in game.answers for word in game.guesses]).astype(np.uint32)
        self.weights = np.zeros(len(game.guesses), np.uint64)
        self.weights[self.answers] = list(game.answers.values())
        self.avoided_words = avoided_words
        self.avoided = self.flags(avoided_words)
        self._local = threading.local()

    def part(self, answers: Words, guesses: Words, avoided: frozenset[str]) -> "Lexicon":
        """The game with only these words. Both are in order, and the guesses include the answers."""
        word, weights = self.game.guesses.__getitem__, self.game.answers
        left = {answer: weights[answer] for answer in map(word, answers.tolist())}
        return Lexicon(replace(self.game, answers=left, guesses=tuple(map(word, guesses.tolist()))), avoided)

    def index(self, word: str) -> Word:
        return bisect_left(self.game.guesses, word)

    def flags(self, words: frozenset[str]) -> NDArray[np.bool_]:
        """For each guess, whether it is among `words`."""
        flags = np.zeros(len(self.guesses), np.bool_)
        if words:
            flags[:] = [word in words for word in self.game.guesses]
        return flags

    def is_offensive(self, word: Word) -> bool:
        """Only an avoided word counts."""
        return bool(self.avoided[word]) and self.game.guesses[word] in self.game.offensive

    @cached_property
    def commonness(self) -> NDArray[np.uint8]:
        """Of each rare word. Every other word has 0."""
        commonness, game = np.zeros(len(self.guesses), np.uint8), self.game
        if game.commonness:
            rare = self.answers[self.weights[self.answers] == 0].tolist()
            commonness[rare] = [game.commonness.get(game.guesses[word], 0) for word in rare]
        return commonness

    def likeliest_first(self, answers: Words) -> Words:
        """The heaviest first, then the commonest of the rare words, and else in the order given."""
        return answers[np.lexsort((~self.commonness[answers], ~self.weights[answers]))]

    @cached_property
    def repeats(self) -> NDArray[np.uint8]:
        """`repeats[place, word]`: how often that letter stands earlier in the word."""
        letters = self.letters
        return np.array([(letters[:place] == letters[place]).sum(0) for place in range(len(letters))], np.uint8)

    @cached_property
    def letter_counts(self) -> NDArray[np.intp]:
        """How often each letter occurs in the answers."""
        return np.bincount(self.letters[:, self.answers].ravel())

    @cached_property
    def slots(self) -> NDArray[np.uint16]:
        """`letters`, with the alphabet's size added to those that stand earlier in their word too."""
        slots: NDArray[np.uint16] = self.letters + (self.repeats > 0) * np.uint16(self.alphabet_size)
        return slots

    @property
    def workspace(self) -> Workspace:
        """The calling thread's working space."""
        if not hasattr(self._local, "workspace"):
            masses = np.arange(len(self.answers) + 1)
            self._local.workspace = Workspace(
                blocks=aligned_zeros((2, self.game.length, LANES), self.letters.dtype),
                patterns=aligned_zeros((len(self.answers), LANES), self.pattern_type),
                mass=np.zeros(3**self.game.length, np.uint64),
                seen=np.empty(len(masses), self.pattern_type),
                x_log_x=masses * np.log2(np.maximum(masses, 1)),
            )
        workspace: Workspace = self._local.workspace
        return workspace

    def patterns(self, guess: Word, answers: Words) -> NDArray[np.unsignedinteger]:
        out = np.empty((-(-len(answers) // LANES), LANES), self.pattern_type)
        score_guess(self.letters, guess, answers, self.workspace.blocks, out)
        return out.ravel()[: len(answers)]

    def entropies(
        self, guesses: Words, answers: Words, weights: NDArray[np.uint64], threads: Threads
    ) -> NDArray[np.float64]:
        """The entropy of each guess's feedback, in bits. No weight may be 0."""
        out = np.empty(len(guesses))

        def measure(share: slice) -> None:
            measure_entropies(self.letters, guesses[share], answers, weights, self.workspace, out[share])

        if len(guesses) * len(answers) < _PAIRS_WORTH_A_THREAD:
            measure(slice(None))
        else:
            threads.share(measure, shares_of(len(guesses), len(answers), threads.jobs))
        return out


def _tile_numbers(game: Game) -> NDArray[np.uint32]:
    """The guesses' tiles, end to end, as numbers that sort as the tiles do."""
    if not game.tiles:
        return np.frombuffer("".join(game.guesses).encode("utf-32-le"), np.uint32)
    tiles = [tile for word in game.guesses for tile in game.tiling.cut(word)]
    numbers = {tile: number for number, tile in enumerate(sorted(set(tiles)))}
    return np.array([numbers[tile] for tile in tiles], np.uint32)


def merged(*lists: Words) -> Words:
    """Each word once, in order. Unlike np.unique, a stable sort makes use of the order that the lists have."""
    words = np.sort(np.concatenate(lists), kind="stable")
    return np.delete(words, np.flatnonzero(words[1:] == words[:-1]))


def shares_of(guesses: int, answers: int, jobs: int) -> list[slice]:
    """Whole blocks of guesses for the threads to take, each a fraction of a second's work."""
    pairs = guesses * answers
    wanted = max(min(jobs, pairs // _PAIRS_WORTH_A_THREAD), pairs // _PAIRS_BETWEEN_INTERRUPTS, 1)
    size = -(-guesses // (wanted * LANES)) * LANES
    return [slice(start, start + size) for start in range(0, guesses, size)]


def scattered(count: int) -> NDArray[np.float64]:
    """Keys that sort a list so that any number of its first items are an even sample."""
    keys: NDArray[np.float64] = np.arange(count) * (5**0.5 - 1) / 2 % 1
    return keys


def aligned_zeros(shape: tuple[int, ...], kind: np.dtype[np.generic]) -> Array:
    """Zeros that start on a cache line, so that no load of lanes straddles two."""
    size = math.prod(shape) * kind.itemsize
    raw = np.zeros(size + CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % CACHE_LINE
    return raw[start : start + size].view(kind).reshape(shape)
