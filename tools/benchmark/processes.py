"""Time whole processes."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from treegen import Game

Command = Sequence[object]

TREEGEN = Path(sys.executable).with_name("treegen")
_TRIVIAL_KERNEL = "import numba\n@numba.njit(cache=True)\ndef add_one(x): return x + 1\nadd_one(1)\n"


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: int
    output: str


@dataclass(frozen=True)
class Setup:
    folder: Path
    peer: Path | None
    lists: Path | None
    repeats: int

    def run(self, command: Command, **environment: str) -> Run:
        """Wall time and peak memory. Status 1 is a result too: no tree."""
        with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
            start = time.perf_counter()
            process = subprocess.Popen(
                list(map(str, command)), cwd=self.folder, stdout=output, stderr=output, env=os.environ | environment
            )
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            output.seek(0)
            text = output.read()
        if process.returncode not in (0, 1) or "Traceback" in text:
            sys.exit(f"{command} failed:\n{text}")
        return Run(seconds, usage.ru_maxrss // 1024, text)

    def side_by_side(self, *commands: Command, repeats: int | None = None) -> list[Run]:
        """Each command's median run. They take turns, so that noise falls on all alike."""
        rounds = [[self.run(command) for command in commands] for _ in range(repeats or self.repeats)]
        medians = [statistics.median_low(run.seconds for run in runs) for runs in zip(*rounds, strict=True)]
        return [next(row[i] for row in rounds if row[i].seconds == median) for i, median in enumerate(medians)]

    def numba_start(self) -> Command:
        """A process that loads one trivial kernel from a warm cache."""
        script = self.folder / "trivial.py"
        if not script.exists():
            script.write_text(_TRIVIAL_KERNEL)
            self.run([sys.executable, script])
        return [sys.executable, script]

    def save_lists(self, game: Game, name: str) -> tuple[Path, Path]:
        return self.save_words(list(game.answers), f"{name}-answers"), self.save_words(game.guesses, f"{name}-guesses")

    def save_words(self, words: Sequence[str], name: str) -> Path:
        path = self.folder / f"{name}.txt"
        path.write_text("".join(word + "\n" for word in words), "utf-8")
        return path

    def last_result(self) -> str:
        figures = json.loads((self.folder / "tree.json").read_text("utf-8"))["figures"]
        return f"{figures['opener']} {figures['total']}"


def build(*arguments: object) -> Command:
    return [TREEGEN, "build", *arguments, "-o", "tree.json"]


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|" + "---|" * len(cells))
