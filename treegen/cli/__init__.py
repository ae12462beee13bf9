"""The command line: a thin shell around the package's functions."""

import io
import os
import sys

INTERRUPTED = "\ntreegen: interrupted.\n"


def main() -> None:
    try:
        _prepare_streams()
        _dispatch()
    except KeyboardInterrupt:  # During the imports. Once a command runs, app.py sees to it.
        sys.stderr.write(INTERRUPTED)
        sys.exit(130)


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # Closed by the shell, as with `<&-`.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=_encoding_for(sys.stdin), errors="replace", newline=None)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A narrow terminal must not crash on a Cyrillic word.
            stream.reconfigure(encoding=_encoding_for(stream), errors="backslashreplace")


def _encoding_for(stream: io.TextIOWrapper) -> str:
    """Pipes and files carry UTF-8. Windows would give them a code page, which lacks most languages' letters."""
    return stream.encoding if stream.isatty() else "utf-8"


def _dispatch() -> None:
    from treegen.cli.quick import quick_next
    from treegen.game.feedback import doubt_about

    if guess := quick_next(sys.argv[1:]):
        try:
            for doubt in filter(None, map(doubt_about, sys.argv[2:])):
                print(f"Warning: {doubt}", file=sys.stderr)
            print(guess, flush=True)
            return
        except OSError:
            pass  # The full command meets the same fault, and reports it.
    from treegen.cli.app import run

    run()
