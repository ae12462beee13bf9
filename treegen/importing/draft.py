"""An imported tree in the making: plays joined into nodes, with faults told by their place in the file."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from treegen.common import limits
from treegen.common.files import FilePath
from treegen.common.messages import first_few, quote
from treegen.errors import VerificationError
from treegen.game.feedback import Turn, is_allowed, is_win, score
from treegen.game.game import Game
from treegen.tree.tree import Node
from treegen.words.spelling import Folding, Tiling, fold, is_word


class Play(NamedTuple):
    """One game, as a file tells it."""

    place: str
    """The line or the path, for messages."""
    guesses: list[str]
    """As the file spells them. The last is the answer."""
    feedbacks: list[str] | None = None
    """One for each guess, if the file gives them."""


class FormatError(ValueError):
    """The text is not in the format. The message starts with the line or the path at fault."""


class Draft:
    """The nodes of the plays so far, each with the place that first told of it. Every answer weighs 1."""

    def __init__(self, path: FilePath, folding: Folding, tiling: Tiling, symbols: str) -> None:
        self.path = path
        self.folding = folding
        self.tiling = tiling
        self.symbols = symbols
        self.nodes: list[Node] = []
        self.places: list[str] = []
        self.answers: dict[str, str] = {}
        """Each answer's place."""

    def length_of(self, word: str) -> int:
        """In tiles, of a word as the file spells it."""
        return self.tiling.length(fold(word, self.folding))

    def add(self, play: Play) -> None:
        guesses = self._words(play)
        index, answer = 0, guesses[-1]
        for turn, guess in enumerate(guesses, 1):
            if index == len(self.nodes):
                self.nodes.append(Node(guess, 0))
                self.places.append(play.place)
            node, feedback = self.nodes[index], score(guess, answer, self.tiling)
            if play.feedbacks and (claimed := play.feedbacks[turn - 1]) != feedback:
                raise self._fault(play.place, f"{guess} against {answer} gives {feedback}, not {claimed[:30]}")
            if guess != node.guess:
                rival = f"the same feedback led to {node.guess}" if index else f"the tree opens with {node.guess}"
                raise self._fault(play.place, f"guess {turn} is {guess}, but {rival} ({self.places[index]})")
            if not is_win(feedback):
                index = node.children.setdefault(feedback, len(self.nodes))
            elif turn < len(guesses):
                raise self._fault(play.place, f"the game goes on after {answer} has won it")
        self.nodes[index] = replace(self.nodes[index], weight=1)
        self.answers.setdefault(answer, play.place)

    def check(self, game: Game) -> None:
        """What `check_rules` would say of a node's index, said of a place in the file."""
        advice = "Mend the file, or name the game, lists and mode that it was made for"
        for place, fault in self._game_faults(game):
            raise self._fault(place, fault, advice)
        if missing := [word for word in game.answers if word not in self.answers]:
            examples = first_few(missing)
            raise VerificationError(f"{self.path} never finds {len(missing):,} of the answers ({examples}). {advice}.")

    def _game_faults(self, game: Game) -> Iterator[tuple[str, str]]:
        playable = set(game.guesses)
        stack: list[tuple[int, list[Turn]]] = [(0, [])]
        while stack:
            index, turns = stack.pop()
            node, place = self.nodes[index], self.places[index]
            if node.guess not in playable:
                yield place, f"{node.guess} is not in the guess list"
            if node.weight and node.guess not in game.answers:
                yield self.answers[node.guess], f"{node.guess} is not one of the game's answers"
            for guess, feedback in turns:
                if not is_allowed(node.guess, guess, feedback, game.mode, game.tiling):
                    yield place, f"{node.guess} may not be played after {guess}={feedback} in {game.mode} mode"
            stack += [(child, [*turns, (node.guess, key)]) for key, child in reversed(node.children.items())]

    def _words(self, play: Play) -> list[str]:
        if len(play.guesses) > limits.MAX_DEPTH:
            raise FormatError(f"{play.place}: it is over the limit of {limits.MAX_DEPTH:,} guesses")
        if len(self.answers) > limits.MAX_ANSWERS:
            raise FormatError(f"{play.place}: the tree is over the limit of {limits.MAX_ANSWERS:,} answers")
        words, length = [fold(guess, self.folding) for guess in play.guesses], self.tiling.length
        for word in words:
            if not (is_word(word, self.symbols) and limits.MIN_LENGTH <= length(word) <= limits.MAX_LENGTH):
                sizes = f"{limits.MIN_LENGTH} to {limits.MAX_LENGTH}"
                advice = "" if word.isalpha() else " (digits and signs need `symbols`)"
                raise FormatError(f"{play.place}: {quote(word)} is not a word of {sizes} letters{advice}")
        opener = self.nodes[0].guess if self.nodes else words[0]
        for word in words:
            if length(word) != length(opener):
                other_way = "" if self.tiling.tiles else " or, if letters share a tile, give `language`"
                fault = f"{word} is not as long as the opener, {opener}"
                raise self._fault(play.place, fault, f"Mend the file{other_way}")
        return words

    def _fault(self, place: str, fault: str, advice: str = "Mend the file") -> VerificationError:
        return VerificationError(f"{self.path}, {place}: {fault}. {advice}.")
