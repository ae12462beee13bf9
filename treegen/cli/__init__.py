"""The command line: a thin shell around the package's functions, one module a command."""

import io
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A narrow console must not crash on a Cyrillic word.
    from treegen.cli.app import run

    run()
