"""The `treegen` command group: it loads only the command that is asked for, and turns errors into exit statuses."""

import gc
import glob
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, NoReturn

import click

from treegen.cli import INTERRUPTED
from treegen.cli.output import shown_while_waiting
from treegen.common.messages import for_command_line
from treegen.errors import InputError, NegativeResult

# The module of each command, which defines it as NAME_command.
COMMANDS = {
    "build": "build",
    **dict.fromkeys(["next", "play", "review", "bot"], "play"),
    **dict.fromkeys(["stats", "verify", "prove"], "verify"),
    **dict.fromkeys(["list", "words"], "catalog"),
    **dict.fromkeys(["rank", "compare"], "rank"),
    "sheet": "sheet",
    **dict.fromkeys(["export", "import"], "export"),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"treegen.cli.{COMMANDS[cmd_name]}"), f"{cmd_name}_command")
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _exit_statuses(ctx):  # --help and --version print here.
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _exit_statuses(ctx), shown_while_waiting():
            return super().invoke(ctx)


@contextmanager
def _exit_statuses(ctx: click.Context) -> Iterator[None]:
    try:
        yield
    except (InputError, NegativeResult) as error:
        click.echo(for_command_line(f"treegen: {error}"), err=True)
        ctx.exit(2 if isinstance(error, InputError) else 1)
    except (KeyboardInterrupt, click.Abort):
        _quit(130, INTERRUPTED)
    except BrokenPipeError:  # The reader, such as `head`, has seen enough. A shell gives its own tools 141 too.
        _quit(141, "")
    except OSError as error:  # Such as a full disk behind standard output.
        _quit(2, f"treegen: {error}\n")
    except MemoryError:
        _quit(2, "treegen: out of memory. Use shorter lists, or a smaller --memory.\n")


def _quit(status: int, message: str) -> NoReturn:
    """A plain exit would wait for a thread that is waiting for the compiler, and retry a write that has failed."""
    try:
        click.echo(message, err=True, nl=False)
    finally:
        os._exit(status)


class _StandardError(logging.Handler):
    """Looks up the stream for each message, since a progress bar swaps it to keep messages above the bar."""

    def emit(self, record: logging.LogRecord) -> None:
        label = "Warning: " if record.levelno >= logging.WARNING else ""
        print(label + for_command_line(record.getMessage()), file=sys.stderr)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="wordle-treegen")
def treegen() -> None:
    """Build decision trees for Wordle-like games, then play, print and export them.

    \b
    Example:
      treegen build wordle-original -o tree.json
      treegen next tree.json soare=BYBBB
    """


def run() -> None:
    log = logging.getLogger("treegen")
    log.setLevel(logging.INFO)
    log.addHandler(_StandardError())
    # With a read-only home, matplotlib warns at length of a cache that it does well without.
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    # treegen does no linear algebra, and the threads that numpy starts for it would spin on every core for a while.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports and word lists make many objects that live for ever, so collecting among them only slows a short run.
    gc.set_threshold(200_000, 50, 50)
    try:
        arguments = _expanded(sys.argv[1:]) if os.name == "nt" else sys.argv[1:]
        treegen(arguments, prog_name="treegen")
    finally:
        gc.freeze()


def _expanded(arguments: list[str]) -> list[str]:
    """Windows leaves this to the program, and hides the quotes. click would take a pattern of games for files too."""
    expanded = []
    for argument in arguments:
        path = os.path.expanduser(argument) if argument.startswith(("~/", "~\\")) else argument
        is_pattern = path.lower().endswith(".json") and not os.path.exists(path)
        expanded += (is_pattern and sorted(glob.glob(path))) or [path]
    return expanded
