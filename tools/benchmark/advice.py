"""How well and how quickly `treegen play` advises a player who opens with a word of their own."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tools.benchmark.processes import TREEGEN, Setup, build, print_heading, print_row
from treegen import Game, load_game
from treegen.building.options import Options
from treegen.game.feedback import is_win, score
from treegen.play.session import Session
from treegen.search.warm_up import warm_up
from treegen.words.bundled import bundled_languages

OPENERS = ("crane", "adieu", "stare", "audio", "slate", "fuzzy")
GAMES = ("wordle", "wordle-hard", "wordle --familiar")
_YARDSTICK = "wordle-original"


@dataclass(frozen=True)
class Played:
    """Every answer of a game, played after one opener."""

    needed: dict[str, int]
    """The guesses that each answer took."""
    through_obscure: int
    """The likely words that were reached through an obscure one."""
    slowest: list[str]
    """The turns after which advice took longest, as `treegen next` takes them."""


def advice(setup: Setup, openers: Sequence[str] = OPENERS) -> None:
    figures = "Average", "Likely words lost", "Rare words lost", "Reached through an obscure word"
    print_heading("Game", "Opener", *figures, "Slowest advice, after", "Time")
    for game in GAMES:
        name, *options = game.split()
        session = Session(name, options=Options(familiar="--familiar" in options))
        warm_up(session.game.length)
        for opener in openers:
            played = play_every_answer(session, opener)
            slowest = " ".join(played.slowest), _time(setup, game, played.slowest)
            print_row(game, opener, *_figures(played, session), *slowest)


def waits(setup: Setup) -> None:
    """The positions in which advice has the most words to study."""
    print_heading("Game", "Opener refused", "Poorest opener", "Time", "A poor opener", "Time")
    for name in (*GAMES, *(f"{code}-5" for code in bundled_languages())):
        poorest, poor = _poor_turns(load_game(name.split()[0]))
        times = (_time(setup, name, [turn]) for turn in ("NNNNN", poorest, poor))
        print_row(name, next(times), poorest, next(times), poor, next(times))


def _poor_turns(game: Game) -> tuple[str, str]:
    """The grey rows of the guess whose letters are in the fewest answers, and of the hundredth such guess."""
    answers_with = Counter(letter for answer in game.answers for letter in set(answer))
    by_reach = sorted(game.guesses, key=lambda guess: sum(map(answers_with.__getitem__, set(guess))))
    return f"{by_reach[0]}=BBBBB", f"{by_reach[99]}=BBBBB"


def play_every_answer(session: Session, opener: str) -> Played:
    """The answers are walked as a tree, so that each position is advised once."""
    needed, seconds, through_obscure = {}, {}, 0
    likely = load_game(_YARDSTICK).answers
    for _ in _after_each_feedback(session, opener):
        if session.won:
            *probes, answer = (guess for guess, _ in session.turns)
            needed[answer] = len(session.turns)
            through_obscure += answer in likely and any(guess not in likely for guess in probes[1:])
        else:
            start = time.perf_counter()
            _ = session.suggestion
            seconds[session.turns] = time.perf_counter() - start
    return Played(needed, through_obscure, ["=".join(turn) for turn in max(seconds, key=seconds.__getitem__)])


def _after_each_feedback(session: Session, guess: str) -> Iterator[None]:
    """Stop at each position that `guess` leads to, and at those that the suggestions lead to from there."""
    for feedback in sorted({score(guess, answer, session.game.tiling) for answer in session.answers}):
        session.record(feedback, guess)
        yield
        if not is_win(feedback):
            yield from _after_each_feedback(session, session.suggestion)
        session.undo()


def _figures(played: Played, session: Session) -> tuple[str, int, int, int]:
    """The likely words are the 2,315 original answers, whatever weights the tree gives them and others."""
    likely = load_game(_YARDSTICK).answers
    lost = [word for word, guesses in played.needed.items() if guesses > session.limit]
    likely_lost = sum(word in likely for word in lost)
    average = sum(map(played.needed.__getitem__, likely)) / len(likely)
    return f"{average:.3f}", likely_lost, len(lost) - likely_lost, played.through_obscure


def _time(setup: Setup, game: str, turns: Sequence[str]) -> str:
    """`treegen next`, as a multiple of the yardstick's build: the baseline's, if there is one."""
    setup.warm_up_search()
    yardstick = [build(_YARDSTICK), *setup.on_baseline(build(_YARDSTICK))][-1]
    advised, built = setup.side_by_side([TREEGEN, "next", *game.split(), *turns], yardstick, repeats=3)
    return f"{advised.seconds / built.seconds:.1f}"
