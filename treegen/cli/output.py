"""Results on standard output or in a file, and progress on standard error."""

import os
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from treegen.common.files import check_writable, ending_of, replace_file, same_file, to_json
from treegen.common.messages import Progress, Reporter, ignore, wait_displays
from treegen.errors import InputError

if TYPE_CHECKING:
    from rich.progress import Progress as Bar

_lock = threading.Lock()  # Any thread may have to wait for the compiler.
_bars: list["Bar"] = []
"""A terminal has one bar. Where several things are waited for, it shows the latest."""


def check_output(output: str | None, *inputs: object) -> None:
    """Refuse an output that cannot be written, or that is one of the inputs. An input may also be a game's name."""
    if output is None:
        return
    check_writable(output)
    for source in inputs:
        if isinstance(source, str) and os.path.isfile(source) and same_file(source, output):
            raise InputError(f"cannot write {output}: that would replace the input {source}. Choose another name.")


def format_of(file: str, formats_by_ending: Mapping[str, str], other_way: str = "") -> str:
    if (ending := ending_of(file)) not in formats_by_ending:
        *others, last = formats_by_ending
        endings = f".{', .'.join(others)} or .{last}"
        raise InputError(f"cannot tell the format of {file}. End its name in {endings}{other_way}.")
    return formats_by_ending[ending]


def make_folder(path: str) -> None:
    """For `-o FOLDER`."""
    try:
        os.makedirs(path, exist_ok=True)
    except (OSError, ValueError):
        raise InputError(f"cannot make the folder {path}: a file is in the way, or the place is read-only.") from None


def write_output(content: bytes, output: str | None) -> None:
    if output is None:
        click.echo(content, nl=False)
    else:
        replace_file(output, content)


def print_json(value: object) -> None:
    click.echo(to_json(value, indented=True))


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Columns of numbers are aligned right. No cell is read as markup, cut or wrapped."""
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for column, heading in enumerate(headings):
        numeric = any(isinstance(row[column], int | float) for row in rows)
        table.add_column(heading, justify="right" if numeric else "left")
    for row in rows:
        table.add_row(*(f"{cell:.4f}" if isinstance(cell, float) else str(cell) for cell in row))
    console = Console(markup=False, highlight=False, emoji=False, width=1000)
    with console.capture() as drawn:
        console.print(table)
    click.echo("\n".join(map(str.rstrip, drawn.get().splitlines())))


@contextmanager
def progress_bar() -> Iterator[Reporter]:
    """A reporter that draws a bar on a terminal, and nothing elsewhere."""
    if not sys.stderr.isatty():
        yield ignore
        return
    with _shown("starting", time_left=True) as bar:
        task, unit = bar.task_ids[0], ""

        def report(progress: Progress) -> None:
            nonlocal unit
            if progress.unit != unit:
                unit = progress.unit
                bar.reset(task, total=progress.size, completed=progress.done)
            best = f", best total {progress.best}" if progress.best is not None else ""
            text = f"{progress.done:,} of {progress.size:,} {unit} settled{best}"
            bar.update(task, completed=progress.done, total=progress.size, description=text)

        yield report


@contextmanager
def _shown(description: str, time_left: bool) -> Iterator["Bar"]:
    """A bar with one task, which ends in the time left or else in the time taken."""
    from rich import progress as rich
    from rich.console import Console

    times: list[rich.ProgressColumn | str] = (
        [rich.TimeRemainingColumn(), "left"] if time_left else [rich.TimeElapsedColumn()]
    )
    columns = rich.SpinnerColumn(), rich.BarColumn(24), "{task.description}", *times
    bar = rich.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    bar.add_task(description, total=None)
    try:
        with _changing_bars():
            _bars.append(bar)
        yield bar
    finally:
        with _changing_bars():
            _bars[:] = [other for other in _bars if other is not bar]


@contextmanager
def shown_while_waiting() -> Iterator[None]:
    """Within this block, a wait for the compiler or for word lists has a bar, if standard error is a terminal."""
    if sys.stderr.isatty():
        wait_displays.append(lambda description: _shown(description, time_left=False))
    try:
        yield
    finally:
        wait_displays.clear()
        with _changing_bars():  # After Ctrl-C, another thread may still be waiting, with the cursor hidden.
            _bars.clear()


@contextmanager
def _changing_bars() -> Iterator[None]:
    with _lock:
        if _bars:
            _bars[-1].stop()
        yield
        if _bars:
            _bars[-1].start()
