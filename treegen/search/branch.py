"""A branch is a position as the search holds it: the answers left, the legal guesses and the openers still due.

A choice of guess at every branch grows into a tree.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from treegen.common import limits
from treegen.common.messages import Progress, Reporter, ignore
from treegen.errors import InputError
from treegen.game.game import Game
from treegen.game.position import later_opener
from treegen.search.lexicon import Lexicon, Word, Words, scattered
from treegen.tree.tree import Node, walk

IndexedTurn = tuple[Word, str]
Strategy = Callable[["Branch"], Iterator[Word]]
"""Yields legal guesses that tell something or can win, best first. Those after the first serve under a limit."""
Chooser = Callable[["Branch"], Word]

# A proof is quick among this few rare words in a branch, and this few pairs of an answer and a guess.
_QUICK_RARE_WORDS, _QUICK_PAIRS = 30, 100_000_000


@dataclass(eq=False)
class Branch:
    """The position that the search was asked about is the root branch, and has no `turns`."""

    lexicon: Lexicon
    answers: Words
    """In order."""
    openers: tuple[Word, ...] = ()
    few: int = 1
    """Once this few answers remain, the later openers are dropped."""
    skips: bool = True
    """Whether a later opener is skipped where it is of no use. In a fixed opening, every word is played."""
    parent: "Branch | None" = None
    """Where known, it saves working out the legal guesses from the first turn on."""
    turns: tuple[IndexedTurn, ...] = ()

    @cached_property
    def legal(self) -> Words:
        """The guesses that the mode allows, in order."""
        if self.parent:
            return _legal_after(self.lexicon, self.parent.legal, self.turns[-1:])
        return _legal_after(self.lexicon, self.lexicon.guesses, self.turns)

    @cached_property
    def guesses(self) -> Words:
        """The guesses that a strategy may pick, in order: the legal ones that are not avoided here."""
        return self._not_avoided(self.legal)

    def guesses_among(self, words: Words) -> Words:
        """Those of `words` that are in `guesses`, found without a look at the rest of the list."""
        # In hard mode each guess keeps the earlier hints, so the last feedback shows them all again.
        turns = self.turns[-1:] if self.lexicon.game.mode == "hard" else self.turns
        return self._not_avoided(_legal_after(self.lexicon, words, turns))

    def are_answers(self, words: Words) -> NDArray[np.bool_]:
        """For each word, whether it is one of the answers left."""
        found: NDArray[np.bool_] = self.answers.take(self.answers.searchsorted(words), mode="clip") == words
        return found

    def _not_avoided(self, words: Words) -> Words:
        if not self.lexicon.avoided_words:
            return words
        playable = ~self.lexicon.avoided[words]
        if self.playable_answers is self.answers:  # No likely word is left, so an avoided one may be played to win.
            playable |= self.are_answers(words)
        return words[playable]

    @cached_property
    def playable_answers(self) -> Words:
        """An avoided word is played only where it may be the answer and no likely word is left."""
        if self.lexicon.avoided_words and self.lexicon.weights[self.answers].any():
            return self.answers[~self.lexicon.avoided[self.answers]]
        return self.answers

    @cached_property
    def opener(self) -> Word | None:
        """The opener to play here."""
        if not self.openers or not (self.turns and self.skips):
            return next(iter(self.openers), None)
        game, word = self.lexicon.game, self.lexicon.game.guesses.__getitem__
        turns, answers = [(word(guess), feedback) for guess, feedback in self.turns], self.answers.tolist()
        due = later_opener(map(word, self.openers), game, turns, list(map(word, answers)), self.few)
        return None if due is None else self.lexicon.index(due)

    @cached_property
    def opener_parts(self) -> dict[str, "Branch"]:
        return {} if self.opener is None else self.split(self.opener)

    def after_openers(self) -> Iterator["Branch"]:
        """The branches at which the openers are over."""
        if self.opener is None:
            yield self
        for part in self.opener_parts.values():
            yield from part.after_openers()

    def is_quick_to_prove(self) -> bool:
        """By sizes alone, so that a game always gets the same tree. The fewer the feedbacks, the harder a proof."""
        game, branches = self.lexicon.game, list(self.after_openers())
        largest = max((len(branch.answers) for branch in branches), default=0)
        most_rare = max((int((self.lexicon.weights[branch.answers] == 0).sum()) for branch in branches), default=0)
        few_answers = largest <= min(2 * 3**game.length, _QUICK_PAIRS // len(game.guesses))
        return few_answers and most_rare <= _QUICK_RARE_WORDS

    def opened_with(self, openers: Iterable[str]) -> "Branch":
        return replace(self, openers=tuple(map(self.lexicon.index, openers)))

    def likely_words(self) -> "Branch":
        """This branch without its rare words, unless it has no others."""
        likely = self.answers[self.lexicon.weights[self.answers] > 0]
        return replace(self, answers=likely) if len(likely) else self

    def likeliest(self, count: int) -> Words:
        """Up to `count` answers, in order. Of those that are as likely, an even sample is taken."""
        shuffled = self.answers[scattered(len(self.answers)).argsort()]
        return np.sort(self.lexicon.likeliest_first(shuffled)[:count])

    def part(self, guess: Word, answers: Words) -> "Branch":
        """The branch after `guess` that holds these answers, which are all those of one feedback."""
        feedback = _feedback(int(self.lexicon.patterns(guess, answers[:1])[0]), self.lexicon.game.length)
        return Branch(self.lexicon, answers, parent=self, turns=(*self.turns, (guess, feedback)))

    def split(self, guess: Word) -> dict[str, "Branch"]:
        """The branch after each feedback that `guess` can get without winning, in the order of the feedbacks."""
        parts = self.answers_by_feedback(guess)
        return {feedback: self.after(guess, feedback, answers) for feedback, answers in parts.items()}

    def answers_by_feedback(self, guess: Word) -> dict[str, list[Word]]:
        """The answers of each branch that `split` gives."""
        patterns, length = self.lexicon.patterns(guess, self.answers).tolist(), self.lexicon.game.length
        parts: dict[str, list[Word]] = {}
        for answer, pattern in zip(self.answers.tolist(), patterns, strict=True):
            if answer != guess:
                parts.setdefault(_feedback(pattern, length), []).append(answer)
        return dict(sorted(parts.items())) if len(parts) > 1 else parts

    def after(self, guess: Word, feedback: str, answers: list[Word]) -> "Branch":
        """The branch after a turn that leaves these answers."""
        left, turns = np.array(answers, np.uint32), (*self.turns, (guess, feedback))
        return Branch(self.lexicon, left, self.openers_after(guess), self.few, self.skips, self, turns)

    def openers_after(self, guess: Word) -> tuple[Word, ...]:
        return self.openers[self.openers.index(guess) + 1 :] if self.openers and guess == self.opener else ()


def root_of(game: Game, avoided: frozenset[str], openers: Sequence[str]) -> Branch:
    """The start of a game, or of what is left of one. An opener that is not a guess there is made one."""
    if unlisted := [word for word in openers if word not in game.guesses]:
        game = replace(game, guesses=tuple(sorted([*game.guesses, *unlisted])))
    lexicon = Lexicon(game, avoided)
    return Branch(lexicon, lexicon.answers).opened_with(openers)


def _legal_after(lexicon: Lexicon, words: Words, turns: tuple[IndexedTurn, ...]) -> Words:
    for turn in turns:
        words = _still_legal(lexicon, words, turn)
    return words


def _still_legal(lexicon: Lexicon, legal: Words, turn: IndexedTurn) -> Words:
    guess, feedback = turn
    if lexicon.game.mode == "strict":
        legal = legal[lexicon.patterns(guess, legal) == int(feedback.translate(str.maketrans("BYG", "012")), 3)]
    elif lexicon.game.mode == "hard":
        played = lexicon.letters[:, guess].tolist()
        shown = [letter for letter, colour in zip(played, feedback, strict=True) if colour != "B"]
        for place, colour in enumerate(feedback):
            if colour == "G":
                legal = legal[lexicon.letters[place].take(legal) == played[place]]
        for letter in set(shown):
            legal = legal[(lexicon.letters.take(legal, axis=1) == letter).sum(0, np.uint8) >= shown.count(letter)]
    return legal


@cache
def _feedback(pattern: int, length: int) -> str:
    return _feedback(pattern // 3, length - 1) + "BYG"[pattern % 3] if length else ""


def harmless_first(strategy: Strategy, branch: Branch) -> Iterator[Word]:
    """The strategy's guesses, with the offensive ones put last."""
    offensive = []
    for guess in strategy(branch):
        if branch.lexicon.is_offensive(guess):
            offensive.append(guess)
        else:
            yield guess
    yield from offensive


def grow(root: Branch, choose: Chooser, report: Reporter = ignore) -> list[Node]:
    """The nodes in preorder, branches in the order of their feedbacks.

    `choose` is asked in that order too, wherever no opener is due and more than one answer remains.
    """
    nodes: list[Node] = []
    words, weights, solved = root.lexicon.game.guesses, root.lexicon.game.answers, 0
    # Each node that is still to come: its branch, and the entry of its parent's children that will lead to it.
    stack: list[tuple[Branch | Word, dict[str, int], str]] = [(root, {}, "")]
    while stack:
        branch, siblings, feedback = stack.pop()
        siblings[feedback] = len(nodes)
        if not isinstance(branch, Branch):
            nodes.append(Node(words[branch], 1, weights[words[branch]], {}))
            solved += 1
            continue
        if len(branch.turns) <= 1:
            report(Progress("answers", solved, len(root.answers)))
        guess = _guess_at(branch, choose)
        parts = branch.answers_by_feedback(guess)
        node = _node_of(branch, guess)
        nodes.append(node)
        solved += node.weight is not None
        if parts and len(branch.turns) + 1 >= limits.MAX_DEPTH:
            raise InputError(
                f"the tree is deeper than the limit of {limits.MAX_DEPTH} guesses. Allow more words with `guesses`."
            )
        # Most parts are one answer, which is simply played. It needs no branch, unless an opener may come first.
        openers_left = branch.openers_after(guess)
        for feedback, answers in reversed(parts.items()):
            part = branch.after(guess, feedback, answers) if openers_left or len(answers) > 1 else answers[0]
            stack.append((part, node.children, feedback))
    report(Progress("answers", solved, len(root.answers)))
    return nodes


def _guess_at(branch: Branch, choose: Chooser) -> Word:
    if branch.openers and branch.opener is not None:
        return branch.opener
    return choose(branch) if len(branch.answers) > 1 else int(branch.answers[0])


def _node_of(branch: Branch, guess: Word) -> Node:
    """The node that plays `guess`, as yet without its children."""
    game = branch.lexicon.game
    word = game.guesses[guess]
    return Node(word, len(branch.answers), game.answers[word] if guess in branch.answers.tolist() else None, {})


def joined(root: Branch, subtrees: Mapping[Branch, Sequence[Node]]) -> list[Node]:
    """The tree that plays the openers, and then the subtree of each branch at which they are over."""
    nodes: list[Node] = []

    def append(branch: Branch) -> None:
        if branch.opener is None:
            _append_subtree(nodes, subtrees[branch])
            return
        nodes.append(node := _node_of(branch, branch.opener))
        for feedback, part in branch.opener_parts.items():
            node.children[feedback] = len(nodes)
            append(part)

    append(root)
    return nodes


def _append_subtree(nodes: list[Node], subtree: Sequence[Node]) -> None:
    """Add a finished subtree to the end of `nodes`, with its children's indexes moved along."""
    start = len(nodes)
    for node in subtree:
        moved = {feedback: start + child for feedback, child in node.children.items()}
        nodes.append(Node(node.guess, node.remaining, node.weight, moved) if moved else node)


def subtree_at(nodes: Sequence[Node], start: int) -> list[Node]:
    """The node `start` and all below it, as a tree of its own."""
    below = nodes[start : start + sum(1 for _ in walk(nodes, start))]
    return [
        replace(node, children={feedback: child - start for feedback, child in node.children.items()}) for node in below
    ]
