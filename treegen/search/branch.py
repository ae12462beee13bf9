"""A position as the search holds it: the answers left and the legal guesses as arrays, and the openers still due."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from treegen.search.lexicon import Lexicon, Word, Words

IndexedTurn = tuple[Word, str]


@dataclass(eq=False)
class Branch:
    """The position that the search was asked about is the root branch, and has no `turns`."""

    lexicon: Lexicon
    answers: Words
    openers: tuple[Word, ...] = ()
    few: int = 1
    """Once this few answers remain, the later openers are dropped."""
    parent: "Branch | None" = None
    """Where known, it saves working out the legal guesses from the first turn on."""
    turns: tuple[IndexedTurn, ...] = ()

    @cached_property
    def legal(self) -> Words:
        """The guesses that the mode allows, in order."""
        legal, turns = (self.parent.legal, self.turns[-1:]) if self.parent else (self.lexicon.guesses, self.turns)
        for turn in turns:
            legal = _still_legal(self.lexicon, legal, turn)
        return legal

    @cached_property
    def guesses(self) -> Words:
        """The guesses that a strategy may pick, in order: the legal ones that are not avoided here."""
        if not self.lexicon.avoided_words:
            return self.legal
        playable = ~self.lexicon.avoided
        playable[self.playable_answers] = True
        return self.legal[playable[self.legal]]

    @cached_property
    def playable_answers(self) -> Words:
        """An avoided word is played only where it may be the answer and no likely word is left."""
        if self.lexicon.avoided_words and self.lexicon.weights[self.answers].any():
            return self.answers[~self.lexicon.avoided[self.answers]]
        return self.answers

    @cached_property
    def opener(self) -> Word | None:
        """The opener to play here. After the first, one is skipped where it is illegal or tells nothing."""
        if not self.turns and self.openers:
            return self.openers[0]
        for word in self.openers if len(self.answers) > self.few else ():
            if word in self.legal and np.ptp(self.lexicon.patterns(word, self.answers)):
                return word
        return None

    @cached_property
    def opener_parts(self) -> dict[str, "Branch"]:
        return {} if self.opener is None else self.split(self.opener)

    def after_openers(self) -> Iterator["Branch"]:
        """The branches at which the openers are over."""
        if self.opener is None:
            yield self
        for part in self.opener_parts.values():
            yield from part.after_openers()

    def opened_with(self, opener: str | None) -> "Branch":
        return replace(self, openers=(self.lexicon.index(opener),) if opener else ())

    def split(self, guess: Word) -> dict[str, "Branch"]:
        """The branch after each feedback that `guess` can get without winning, in the order of the feedbacks."""
        answers = self.answers[self.answers != guess]
        if not len(answers):
            return {}
        parts: dict[int, list[Word]] = {}
        for answer, pattern in zip(answers.tolist(), self.lexicon.patterns(guess, answers).tolist(), strict=True):
            parts.setdefault(pattern, []).append(answer)
        later = self.openers[self.openers.index(guess) + 1 :] if guess == self.opener else ()
        named = {_feedback(pattern, self.lexicon.game.length): part for pattern, part in parts.items()}
        return {
            feedback: Branch(
                self.lexicon, np.array(part, np.uint32), later, self.few, self, (*self.turns, (guess, feedback))
            )
            for feedback, part in sorted(named.items())
        }


def _still_legal(lexicon: Lexicon, legal: Words, turn: IndexedTurn) -> Words:
    guess, feedback = turn
    if lexicon.game.mode == "strict":
        legal = legal[lexicon.patterns(guess, legal) == int(feedback.translate(str.maketrans("BYG", "012")), 3)]
    elif lexicon.game.mode == "hard":
        played = lexicon.letters[:, guess].tolist()
        shown = [letter for letter, colour in zip(played, feedback, strict=True) if colour != "B"]
        for place, colour in enumerate(feedback):
            if colour == "G":
                legal = legal[lexicon.letters[place, legal] == played[place]]
        for letter in set(shown):
            legal = legal[(lexicon.letters[:, legal] == letter).sum(0) >= shown.count(letter)]
    return legal


@cache
def _feedback(pattern: int, length: int) -> str:
    return "".join("BYG"[pattern // 3**power % 3] for power in reversed(range(length)))
