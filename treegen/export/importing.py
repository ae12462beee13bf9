"""Other solvers' trees: recognising the format, joining its plays into nodes, and checking them against a game."""

import logging
from collections.abc import Iterator
from dataclasses import replace

from treegen import limits
from treegen.catalog import load_game
from treegen.errors import InputError, VerificationError
from treegen.export import olson, packed, paths, selby
from treegen.export.plays import Play, Unreadable
from treegen.export.preorder import in_preorder
from treegen.feedback import is_allowed, is_win, score
from treegen.files import FilePath, read_bytes
from treegen.game import Game, make_game
from treegen.lookup import FORMAT
from treegen.tree import Node, Recipe, Tree, make_tree
from treegen.verify import check_rules
from treegen.words.rows import quote
from treegen.words.spelling import Folding, fold, is_word

log = logging.getLogger(__name__)

_RECOGNISED_GAMES = ("wordle-original", "wordle")


def import_tree(path: FilePath, game: Game | None = None) -> Tree:
    """The tree in a file of Selby's, Olson's or the paths format, verified against `game`. It claims no proof.

    Without a game, a tree for Wordle's lists is recognised, and any other is checked against its own words.
    Raises InputError if the file cannot be parsed, and VerificationError if it breaks the game's rules.
    """
    text = _read_text(path)
    draft = _Draft(path, game.folding if game else {})
    read = olson.read if olson.recognises(text) else selby.read if selby.recognises(text) else paths.read
    try:
        for play in read(text):
            draft.add(play)
    except Unreadable as error:
        raise InputError(f"{path}, {error}. Mend it, or check that it is a paths, Selby or Olson tree.") from None
    if not draft.nodes:
        raise InputError(f"{path} holds no tree. Give a file in the paths, Selby or Olson format.")
    game = game or _likely_game(draft)
    draft.check(game)
    nodes = [replace(node, weight=game.answers[node.guess]) if node.weight else node for node in draft.nodes]
    tree = make_tree(game, Recipe(strategy="imported"), "none", in_preorder(nodes))
    check_rules(tree, game.guesses)
    return tree


class _Draft:
    """The nodes of the plays so far, each with the place that first told of it. Every answer weighs 1."""

    def __init__(self, path: FilePath, folding: Folding) -> None:
        self.path = path
        self.folding = folding
        self.nodes: list[Node] = []
        self.places: list[str] = []
        self.answers: dict[str, str] = {}
        """Each answer's place."""

    def add(self, play: Play) -> None:
        guesses = self._words(play)
        index, answer = 0, guesses[-1]
        for turn, guess in enumerate(guesses, 1):
            if index == len(self.nodes):
                self.nodes.append(Node(guess, 0))
                self.places.append(play.place)
            node, feedback = self.nodes[index], score(guess, answer)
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
            examples = ", ".join(missing[:3]) + ", ..." * (len(missing) > 3)
            raise VerificationError(f"{self.path} never finds {len(missing):,} of the answers ({examples}). {advice}.")

    def _game_faults(self, game: Game) -> Iterator[tuple[str, str]]:
        playable = set(game.guesses)
        stack: list[tuple[int, list[tuple[str, str]]]] = [(0, [])]
        while stack:
            index, rows = stack.pop()
            node, place = self.nodes[index], self.places[index]
            if node.guess not in playable:
                yield place, f"{node.guess} is not in the guess list"
            if node.weight and node.guess not in game.answers:
                yield self.answers[node.guess], f"{node.guess} is not one of the game's answers"
            for guess, feedback in rows:
                if not is_allowed(node.guess, guess, feedback, game.mode):
                    yield place, f"{node.guess} may not be played after {guess}={feedback} in {game.mode} mode"
            stack += [(child, [*rows, (node.guess, key)]) for key, child in reversed(node.children.items())]

    def _words(self, play: Play) -> list[str]:
        if len(play.guesses) > limits.MAX_DEPTH:
            raise Unreadable(f"{play.place}: it is over the limit of {limits.MAX_DEPTH:,} guesses")
        if len(self.answers) > limits.MAX_ANSWERS:
            raise Unreadable(f"{play.place}: the tree is over the limit of {limits.MAX_ANSWERS:,} answers")
        words = [fold(guess, self.folding) for guess in play.guesses]
        for word in words:
            if not (is_word(word) and limits.MIN_LENGTH <= len(word) <= limits.MAX_LENGTH):
                sizes = f"{limits.MIN_LENGTH} to {limits.MAX_LENGTH}"
                raise Unreadable(f"{play.place}: {quote(word)} is not a word of {sizes} letters")
        opener = self.nodes[0].guess if self.nodes else words[0]
        for word in words:
            if len(word) != len(opener):
                raise self._fault(play.place, f"{word} is not as long as the opener, {opener}")
        return words

    def _fault(self, place: str, fault: str, advice: str = "Mend the file") -> VerificationError:
        return VerificationError(f"{self.path}, {place}: {fault}. {advice}.")


def _read_text(path: FilePath) -> str:
    content = read_bytes(path)
    if packed.is_packed(content) or f'"{FORMAT}"'.encode() in content[:100]:
        raise InputError(f"{path} is a treegen tree already. Every command reads it as it is.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: not UTF-8 text. Save it as plain text in UTF-8.") from None


def _likely_game(draft: _Draft) -> Game:
    played = {node.guess for node in draft.nodes}
    for game in map(load_game, _RECOGNISED_GAMES):
        if game.answers.keys() == draft.answers.keys() and played.issubset(game.guesses):
            log.info("The tree's words are those of %s, so it is checked against that game.", game.name)
            return game
    log.warning(
        "No game was named, so a missing answer or an illegal guess goes unnoticed. "
        "To check for them, name the game, or give --answers and --guesses."
    )
    return make_game(draft.answers.keys(), played)
