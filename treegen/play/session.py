"""One game in progress: on the tree while the player follows it, and advised by the search once they leave it."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace

from treegen.building.library import resolve
from treegen.building.options import Options
from treegen.common.files import FilePath, WordList
from treegen.errors import InputError
from treegen.game.feedback import (
    Turn,
    check_not_won,
    is_refusal,
    is_win,
    read_feedback,
    read_guess,
    read_word,
    split_turn,
)
from treegen.game.game import Game
from treegen.game.position import Position, later_opener
from treegen.play.slips import NoWordFits, explain_no_fit
from treegen.search.request import Advice
from treegen.tree.tree import Tree, walk
from treegen.words.commonness import odds_of

log = logging.getLogger(__name__)


@dataclass
class _State:
    position: Position
    """Its game lacks the refused words."""
    node: int | None
    """The index of this turn's node, or None off the tree."""
    advice: Advice | None = None
    """Kept once it is known, so that `undo` need not search again."""


class Session:
    """A game played with a tree, a tree file or a game's name, under the player's own `options`.

    `guesses` is the file of the tree's guess list, if that is not a bundled one. A call that raises changes nothing.
    """

    def __init__(
        self,
        source: Tree | FilePath,
        guesses: WordList | None = None,
        encoding: str = "utf-8",
        options: Options | None = None,
    ) -> None:
        self.options = options or Options()
        self._setup = setup = resolve(source, self.options, guesses, encoding)
        self.game = setup.game
        self.tree = setup.tree
        """None if no tree keeps to the rules. Every guess but the openers then comes from the search."""
        self._has_searched = False
        self.start(setup.recipe.guesses_allowed)

    def start(self, limit: int) -> None:
        """Begin again from an empty board that has room for `limit` guesses."""
        self.limit = limit
        self._history = [_State(Position(self.game, limit=limit), node=0 if self.tree else None)]

    @property
    def position(self) -> Position:
        return self._history[-1].position

    @property
    def previous(self) -> Position | None:
        """The position before the last turn or refusal."""
        return self._history[-2].position if len(self._history) > 1 else None

    @property
    def turns(self) -> tuple[Turn, ...]:
        return self.position.turns

    @property
    def won(self) -> bool:
        return bool(self.turns) and is_win(self.turns[-1][1])

    @property
    def answers(self) -> Mapping[str, int]:
        """The answers that still fit, with their weights. Offensive words count only where nothing else fits."""
        return self.position.harmless_answers

    @property
    def remaining(self) -> list[str]:
        """The answers that still fit, the likeliest first."""
        return self.position.game.likeliest_first(self.answers)

    @property
    def likely(self) -> list[str]:
        """The likely words that still fit, the likeliest first."""
        return self.position.game.likeliest_first(word for word, weight in self.answers.items() if weight)

    @property
    def node(self) -> int | None:
        """The index of this turn's node, or None off the tree."""
        return self._history[-1].node if self._planned_guess else None

    @property
    def opener(self) -> str | None:
        """Off the tree, the opener that is due. The opening lasts while the player keeps to its words, in any order."""
        due = [word for word in self._setup.recipe.openers if word in self.position.game.guesses]
        played = [guess for guess, _ in self.turns]
        if self.tree or self.position.guesses_left in (0, 1) or not set(played) <= set(due):
            return None
        if not played:
            return next(iter(due), None)
        return later_opener(due[due.index(played[-1]) + 1 :], self.game, self.turns, self.answers)

    @property
    def advice(self) -> Advice:
        """What to play now, and how the game stands."""
        state = self._history[-1]
        if state.advice is None:
            if self.tree and self.node is not None:
                state.advice = advise_from_tree(self.tree, self.node, self.position)
            else:
                state.advice = self._search(self.opener)
        return state.advice

    @property
    def suggestion(self) -> str:
        return self.opener or self.advice.guess

    def judge(self, guess: str) -> Advice:
        """How the game would stand if `guess` were played now, and treegen played on."""
        planned = self._planned_guess or self.suggestion
        return self.advice if guess == planned == self.suggestion else self._search(guess)

    def is_unlisted(self, word: str) -> bool:
        """Whether the tree's guess list is known, and lacks `word`."""
        return self._setup.knows_guesses and word not in self.game.guesses

    def enter(self, text: str) -> None:
        """Take a turn as the player types it. All Ns for the colours say that the game refused the word."""
        guess, colours = split_turn(text, self.game)
        if is_refusal(colours):
            self.refuse(guess)
        else:
            self.record(colours, guess)

    def record(self, feedback: str, guess: str | None = None) -> None:
        """Play `guess`, or else the suggestion. Raises NoWordFits if no word gives `feedback`, in any spelling."""
        check_not_won(self.turns, self.game)
        feedback = read_feedback(feedback, self.game)
        guess = self.suggestion if guess is None else read_guess(guess, self.game, self.turns)
        position = self.position.after(guess, feedback)
        if is_win(feedback):  # The game has the last word on a win, even for an answer that is outside the list.
            game = replace(position.game, answers={guess: position.game.answers.get(guess, 0)})
            self._history.append(_State(replace(position, game=game), node=None))
            return
        self._move_to(position, self._child(guess, feedback))
        if self.is_unlisted(guess):
            log.warning("%s is not in the tree's guess list. Check its spelling.", self.game.as_spelt(guess))

    def refuse(self, guess: str | None = None) -> None:
        """The game would not take `guess`, or else the suggestion. So it is no answer, and is not offered again."""
        check_not_won(self.turns, self.game)
        guess = self.suggestion if guess is None else read_word(guess, self.game)
        self._move_to(replace(self.position, game=_without(guess, self.position.game)), self.node)

    def undo(self) -> None:
        """Take back the last turn or refusal."""
        if self.previous is None:
            raise InputError("there is nothing to undo.")
        self._history.pop()

    def _move_to(self, position: Position, node: int | None) -> None:
        if len(position.game.offensive_among(position.answers)) == len(position.answers):
            whole = replace(position, game=_with_whole_dictionary(position.game))
            if whole.answers != position.answers:
                position, node = whole, None
        if not position.answers:
            raise NoWordFits(explain_no_fit(position))
        self._history.append(_State(position, node))

    @property
    def _planned_guess(self) -> str | None:
        """The tree's guess for this turn, unless the game has refused it, or it is offensive while other words fit."""
        index = self._history[-1].node
        guess = self.tree.nodes[index].guess if self.tree and index is not None else None
        if guess is None or guess not in self.position.game.guesses:
            return None
        is_needless = self.game.offensive_among([guess]) and guess not in self.answers
        return None if is_needless and guess not in self._setup.recipe.openers else guess

    def _child(self, guess: str, feedback: str) -> int | None:
        if self.tree is None or self.node is None or self._planned_guess != guess:
            return None
        return self.tree.nodes[self.node].children.get(feedback)

    def _search(self, guess: str | None = None) -> Advice:
        if guess is None and len(self.answers) == 1:  # Not worth loading the search.
            is_in_time = self.position.guesses_left != 0
            return Advice(guess=self.remaining[0], expected=1, chance=float(is_in_time), lost=int(not is_in_time))
        if not self._has_searched and not self._setup.knows_guesses:
            log.info("Planning with the tree's own words. For better guesses, give its guess list with `guesses`.")
        self._has_searched = True
        from treegen.search.advice import advise

        return advise(self.position, self._setup.recipe, guess)


def _without(word: str, game: Game) -> Game:
    answers = {answer: weight for answer, weight in game.answers.items() if answer != word}
    return replace(game, answers=answers, guesses=tuple(guess for guess in game.guesses if guess != word), name=None)


def _with_whole_dictionary(game: Game) -> Game:
    """Every guess that is no answer becomes a rare word."""
    return replace(game.with_rare_words(game.guesses), name=None)


def odds_at(position: Position) -> dict[str, int]:
    """The likely answers with their weights or, once none is left, the rare words with their odds."""
    answers, commonness = position.harmless_answers, position.game.commonness
    likely = {word: weight for word, weight in answers.items() if weight}
    return likely or {word: odds_of(commonness.get(word, 0)) for word in answers}


def advise_from_tree(tree: Tree, index: int, position: Position) -> Advice:
    """The guess of node `index`, which `position` has reached; but a last guess is always the likeliest answer."""
    odds, guesses_left, answers = odds_at(position), position.guesses_left, position.harmless_answers
    needed = {node.guess: len(path) for node, path in walk(tree.nodes, index) if node.weight is not None}
    guess = tree.nodes[index].guess
    if guesses_left == 1 and odds.get(guess) != max(odds.values()):
        guess = max(odds, key=odds.__getitem__)
        needed = {word: 1 if word == guess else 1 + turns for word, turns in needed.items()}
    ranks = {word: rank for rank, word in enumerate(position.game.likeliest_first(answers))}
    solved = _solved(tree, index, ranks, guesses_left or 0)
    whole = sum(odds.values())
    return Advice(
        guess=guess,
        expected=sum(needed[word] * weight for word, weight in odds.items()) / whole,
        chance=sum(odds.get(word, 0) for word in solved) / whole,
        lost=len(answers) - len(solved),
    )


def _solved(tree: Tree, index: int, ranks: Mapping[str, int], guesses_left: int) -> list[str]:
    """The answers that are found in time from node `index` on. `ranks` holds those that fit, the likeliest lowest."""
    node = tree.nodes[index]
    if guesses_left <= 1:
        left = ranks.keys() & tree.answers(index)
        return sorted(left, key=ranks.__getitem__)[:guesses_left]
    solved = [node.guess] if node.weight is not None and node.guess in ranks else []
    return solved + [word for child in node.children.values() for word in _solved(tree, child, ranks, guesses_left - 1)]
