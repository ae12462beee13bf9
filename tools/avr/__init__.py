"""The C header on an ATmega328P, built with avr-gcc and run under simavr."""

import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from treegen import InputError, Tree, export_tree

FIRMWARE = Path(__file__).with_name("firmware.c")
COMPILE = ["avr-gcc", "-mmcu=atmega328p", "-std=c99", "-Os", "-Wall", "-Wextra", "-Werror", "-I.", str(FIRMWARE)]
SIMULATE = ["simavr", "--mcu", "atmega328p", "--freq", "16000000"]


@dataclass(frozen=True)
class Measurement:
    paths: list[tuple[str, ...]]
    """For each answer that the chip found, in order, its guesses."""
    cycles: list[int]
    """For each guess after the opener: one step, and spelling out the word."""
    flash: int
    """The lookup's code and data, without the C library's start-up and arithmetic."""
    ram: int
    """The lookup's static data and deepest stack, and the caller's node, guess and feedback."""


def measure(tree: Tree) -> Measurement:
    if not all(node.guess.isascii() for node in tree.nodes):
        raise InputError("the firmware scores words byte by byte. Give a tree of ASCII words.")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "tree.h").write_bytes(export_tree(tree, "c"))
        _run([*COMPILE, "-o", "firmware.elf"], folder)
        _run([*COMPILE, "-DLOOKUP_ONLY", "-c", "-o", "lookup.o"], folder)
        sections = re.findall(r"^\.(\w+)\S*\s+(\d+)", _run(["avr-size", "-A", "lookup.o"], folder), re.MULTILINE)
        serial = _run([*SIMULATE, "firmware.elf"], folder)
    games = [re.findall(r" ([a-z]+):(\d+):(\d+)", line) for line in serial.splitlines() if "WON" in line]
    answers = tree.answers()
    won = {game[-1][0]: game for game in games if game[-1][0] in answers}
    turns = [turn for game in won.values() for turn in game[1:]]
    static = sum(int(size) for name, size in sections if name in ("data", "rodata", "bss"))
    callers = 2 + 2 * (tree.game.length + 1)
    return Measurement(
        paths=[tuple(guess for guess, _, _ in game) for _, game in sorted(won.items())],
        cycles=[int(cycles) for _, cycles, _ in turns],
        flash=sum(int(size) for name, size in sections if name in ("text", "progmem", "data", "rodata")),
        ram=static + max(int(stack) for game in games for _, _, stack in game) + callers,
    )


def _run(command: list[str], folder: str) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    if done.returncode:
        raise InputError(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout + done.stderr
