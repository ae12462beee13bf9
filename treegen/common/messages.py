"""What treegen tells its caller: pieces of messages, and reports of progress."""

import re
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

wait_displays: list[Callable[[str], AbstractContextManager[object]]] = []
"""Any call may have to wait for the compiler or for word lists. The last of these shows that; else a line is logged."""


@dataclass(frozen=True)
class Progress:
    """`done` of `size` units, such as "openers", are settled. `best` is the best total so far, where there is one."""

    unit: str
    done: int
    size: int
    best: int | None = None


Reporter = Callable[[Progress], None]


def ignore(progress: Progress) -> None:
    """The reporter of callers who want no reports."""


def counted(number: int, noun: str) -> str:
    """Such as "1 answer", "2,315 answers" or "6 guesses"."""
    plural = f"{noun}es" if noun.endswith("s") else f"{noun}s"
    return f"1 {noun}" if number == 1 else f"{number:,} {plural}"


def first_few(items: Sequence[str], show: Callable[[str], str] = str) -> str:
    """Such as "aback, abase, abate, ...", where the message has already said how many there are."""
    shown = ", ".join(map(show, items[:3]))
    return f"{shown}, ..." if len(items) > 3 else shown


def quote(text: str) -> str:
    """A user's text, cut short and with its control characters escaped."""
    return repr(text if len(text) <= 30 else text[:27] + "...")


def for_command_line(message: str) -> str:
    """Messages name Python's keywords, as in `max_guesses` or `strategy='beam'`. This names the options instead."""

    def option(found: re.Match[str]) -> str:
        name, value = {"openers": "opener"}.get(found[1], found[1]).replace("_", "-"), found[2]
        return f"--no-{name}" if value == "False" else f"--{name} {value}" if value else f"--{name}"

    return re.sub(r"(?<![^\s(])`([a-z_]+)(?:='?([^`']+)'?)?`(?![.]?\w)", option, message)
