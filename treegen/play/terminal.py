"""`treegen play`, one line of input a turn: advice during a real game, or a practice game."""

import random
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from treegen.common.limits import USUAL_LIMIT
from treegen.common.messages import counted, for_command_line
from treegen.errors import InputError, TreegenError
from treegen.game.catalog import load_game
from treegen.game.feedback import Turn, is_spelled, read_word, score
from treegen.game.game import term_for_likely
from treegen.play.remarks import FEW, reason_for_suggestion, remark_on_odds, remark_on_words
from treegen.play.session import Session
from treegen.play.slips import NoWordFits
from treegen.words.languages import load_language
from treegen.words.spelling import Folding, Tiling, as_spelt, fold

_RARE_WORDS_LISTED = 30

_TILE_STYLES = {"G": "bold bright_white on green4", "Y": "bold grey0 on gold1", "B": "bold bright_white on grey35"}


class Display:
    """Writes to standard output, in colour where that is a terminal which has colours."""

    def __init__(self, folding: Folding | None = None) -> None:
        self._folding = folding or {}
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._console.soft_wrap = not self._console.is_terminal  # A program that reads a pipe wants whole lines.

    def say(self, text: str = "", style: str | None = None) -> None:
        self._console.print(as_spelt(text, self._folding), style=style)

    def show_turns(self, turns: Sequence[Turn], tiling: Tiling) -> None:
        """The feedback is spelled out beside the tiles, so that nothing is told by colour alone."""
        width = max((cell_len(tile) for guess, _ in turns for tile in tiling.cut(guess)), default=1)
        for guess, feedback in turns:
            line = Text("  ")
            for tile, colour in zip(tiling.cut(guess), feedback, strict=True):
                capitals = "".join(_capital(letter, self._folding) for letter in tile)
                line.append(f" {capitals}{' ' * (width - cell_len(capitals))} ", _TILE_STYLES[colour])
            self._console.print(line.append(f"  {feedback}", "dim"))

    def show_answers(self, likely: Sequence[str], remaining: Sequence[str], name_up_to: int = FEW) -> None:
        """How many likely and rare words are left, and which they are if they are few.

        `remaining` starts with the `likely` words, and goes on with the commonest rare ones.
        """
        rare = remaining[len(likely) :]
        for words, kind, most in (
            (likely, term_for_likely(rare), len(likely)),
            (rare, "rare word", _RARE_WORDS_LISTED),
        ):
            if words:
                rest = f" and {len(words) - most:,} more" if len(words) > most else ""
                names = f": {' '.join(words[:most])}{rest}" if len(words) <= name_up_to else ""
                self.say(textwrap.fill(f"{counted(len(words), kind)} left{names}", self._console.width))


def _capital(letter: str, folding: Folding) -> str:
    for capital, folded in folding.items():
        if folded == letter and capital.isupper():  # In Turkish, that of i is İ.
            return capital
    return letter.upper() if len(letter.upper()) == 1 else letter  # The capital of ß would need two tiles.


class Dialogue(ABC):
    """What both kinds of play share: the loop, the display and the commands."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.display = Display(session.game.folding)
        self.commands = {"undo": self._undo, "list": self._list, "help": self._help, "quit": self._quit}
        self._stopped = False

    def run(self, lines: Iterable[str]) -> None:
        """Play until the game is over or the lines run out. A line that cannot be used is asked for again."""
        self._help()
        self._show_position()
        self._ask()
        for line in filter(None, map(str.strip, lines)):
            try:
                self._obey(line)
            except TreegenError as error:
                self._complain(error)
            if self._is_over():
                break
            self._ask()
        if self.session.won:
            self.display.say(f"Solved in {len(self.session.turns)}: {self.session.turns[-1][0]}", "bold")

    @abstractmethod
    def _help(self) -> None: ...

    @abstractmethod
    def _ask(self) -> None: ...

    @abstractmethod
    def _take_turn(self, line: str) -> None: ...

    def _is_over(self) -> bool:
        return self._stopped or self.session.won

    def _is_guess(self, line: str) -> bool:
        """Whether `line` is a word to play, even if a command is spelled the same."""
        return False

    def _obey(self, line: str) -> None:
        command = self.commands.get(line.lower().removeprefix("/"))
        if command and not self._is_guess(line.lower()):
            command()
        else:
            self._take_turn(line)
            self._show_position()

    def _complain(self, error: TreegenError) -> None:
        self.display.say(for_command_line(f"Not taken: {error}"), "yellow")
        if isinstance(error, NoWordFits):
            self.display.say("Type this turn again, or undo to correct an earlier one.")

    def _show_position(self) -> None:
        self.display.say()
        self.display.show_turns(self.session.turns, self.session.game.tiling)
        if not self.session.won:
            self._show_answers()

    def _show_answers(self) -> None:
        self.display.show_answers(self.session.likely, self.session.remaining)

    def _warn(self, remark: str | None) -> None:
        if remark:
            self.display.say(remark, "yellow")

    def _undo(self) -> None:
        self.session.undo()
        self._show_position()

    def _list(self) -> None:
        self.display.show_answers(self.session.likely, self.session.remaining, name_up_to=len(self.session.answers))

    def _quit(self) -> None:
        self._stopped = True


class RealGame(Dialogue):
    """treegen suggests the words, and the player reports their colours."""

    def _help(self) -> None:
        refusal = "N" * self.session.game.length
        self.display.say("Play each guess, then type its colours: G green, Y yellow, B grey.", "dim")
        self.display.say(f"WORD=COLOURS if you played another word, {refusal} if the game refused it.", "dim")
        self.display.say(f"Commands: {', '.join(self.commands)}.", "dim")

    def _ask(self) -> None:
        self._warn(remark_on_odds(self.session))
        self.display.say(f"Guess {len(self.session.turns) + 1}: {self.session.suggestion}", "bold")

    def _take_turn(self, line: str) -> None:
        self.session.enter(line)

    def _show_answers(self) -> None:
        self._warn(remark_on_words(self.session))
        super()._show_answers()
        if self.session.turns and (advice := self.session.advice).chance == 1 and advice.lost:
            self.display.say(f"{counted(advice.lost, 'rare word')} would not be found in time.", "dim")
        if reason := reason_for_suggestion(self.session):
            self.display.say(reason)


class Practice(Dialogue):
    """treegen keeps a secret, drawn by weight, and colours the player's words."""

    def __init__(self, session: Session, seed: int | None = None) -> None:
        super().__init__(session)
        self.commands = {"hint": self._hint} | self.commands
        likely = sorted(session.likely)
        [self._secret] = random.Random(seed).choices(likely, [session.answers[word] for word in likely])
        if session.tree and not session.options.max_guesses:
            session.start(max(USUAL_LIMIT, *session.tree.figures.histogram))  # Whoever follows the hints must win.

    def run(self, lines: Iterable[str]) -> None:
        super().run(lines)
        if not self.session.won:
            self.display.say(f"The answer was {self._secret}.", "bold")

    def _help(self) -> None:
        game = self.session.game
        start = f" that starts with {game.first_letter}" if game.first_letter else ""
        slash = "/" * any(map(self._is_guess, self.commands))
        self.display.say(f"Find the word of {game.length} letters{start}, in {game.mode} mode.", "dim")
        self.display.say(f"Commands: {', '.join(slash + name for name in self.commands)}.", "dim")

    def _ask(self) -> None:
        self.display.say(f"Your guess, {len(self.session.turns) + 1} of {self.session.limit}?", "bold")

    def _take_turn(self, line: str) -> None:
        guess = read_word(line, self.session.game)
        if self.session.is_unlisted(guess):
            raise InputError(f"{guess} is not in the word list. Try another word.")
        self.session.record(score(guess, self._secret, self.session.game.tiling), guess)

    def _is_over(self) -> bool:
        return super()._is_over() or not self.session.position.guesses_left

    def _is_guess(self, line: str) -> bool:
        return line.isalpha() and is_spelled(line, self.session.game) and not self.session.is_unlisted(line)

    def _show_answers(self) -> None:
        # Naming them would give the secret away.
        self.display.show_answers(self.session.likely, self.session.remaining, name_up_to=0)

    def _hint(self) -> None:
        self.display.say(f"treegen would play {self.session.suggestion}.")
        self._warn(remark_on_odds(self.session))


def ask_for_game(lengths: Sequence[int], lines: Iterator[str]) -> str | None:
    """Motus has a game for each of the `lengths` and each first letter. Returns today's, or None for quit."""
    length: str | None = str(lengths[0])
    if len(lengths) > 1:
        question = f"How many letters has the word, from {lengths[0]} to {lengths[-1]}?"
        length = _ask(question, lines, lambda line: _read_length(line, lengths))
    return length and _ask("What is its first letter?", lines, lambda line: _read_letter(line, length))


def _ask(question: str, lines: Iterator[str], read: Callable[[str], str]) -> str | None:
    display = Display()
    display.say(question, "bold")
    for line in filter(None, map(str.strip, lines)):
        if line.lower() == "quit":
            break
        try:
            return read(line)
        except InputError as error:
            display.say(f"Not taken: {error}", "yellow")
            display.say(question, "bold")
    return None


def _read_length(line: str, lengths: Sequence[int]) -> str:
    if line not in map(str, lengths):
        raise InputError(f"{line!r} is not one of these lengths. Type the number alone.")
    return line


def _read_letter(line: str, length: str) -> str:
    """The name of the game that starts with this letter."""
    letter = fold(line, load_language("fr").folding)
    if len(letter) != 1 or not "a" <= letter <= "z":
        raise InputError(f"{line!r} is not one letter from A to Z.")
    name = f"motus-{length}-{letter}"
    load_game(name)  # It refuses a letter that starts no answer, and names those that do.
    return name
