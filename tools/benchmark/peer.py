"""Alex Selby's solver: its commands, its verdicts, and the tables that are published with it."""

import random
import re
from pathlib import Path

from tools.benchmark.processes import Command, MissingOption, Run, Setup
from treegen import Game

Total = int | None
"""None where no tree exists."""

_NO_TREE = 10**8
"""The peer gives a larger total than this where no tree exists."""
_SAMPLED_OPENERS = 40


def executable(setup: Setup) -> Path:
    if setup.peer is None:
        raise MissingOption("--peer")
    return setup.peer


def command(setup: Setup, game: Game, *options: object) -> Command:
    answers, guesses = setup.save_lists(game, "peer")
    return [executable(setup), "-h", answers, "-a", guesses, *["-H"] * (game.mode == "hard"), *options]


def total_of(run: Run) -> Total:
    return _total(re.findall(r"Best first guess score <?= (\d+)", run.output)[-1])


def on_all_openers(setup: Setup, game: Game, *options: object) -> Run:
    """That would take hours, so the time of a random sample is scaled up."""
    sample = setup.save_words(random.Random(1).sample(game.guesses, _SAMPLED_OPENERS), "sample")
    return setup.run(command(setup, game, "-t", sample, *options)).scaled(len(game.guesses) / _SAMPLED_OPENERS)


def published_totals(setup: Setup, mode: str) -> dict[str, Total]:
    table = executable(setup).with_name(f"results_{'hard' if mode == 'hard' else 'easy'}_{setup.edition}")
    return {word: _total(total) for word, _, total in map(str.split, table.read_text("utf-8").splitlines())}


def published_lists(setup: Setup) -> tuple[Path, Path]:
    """An edition that left the guesses as they were has no file of its own for them."""
    folder, own = executable(setup).parent, f"wordlist_{setup.edition}"
    guesses = max(path for path in folder.glob("wordlist_nyt*_all") if path.name <= f"{own}_all")
    return folder / f"{own}_hidden", guesses


def _total(figure: str) -> Total:
    return int(figure) if int(figure) < _NO_TREE else None
