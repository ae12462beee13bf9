"""Run the `console` and `pycon` blocks of Markdown pages, and compare what they print with what the pages show.

Usage: python .ci/examples.py PAGE...

Each page gets an empty folder. In its output, `...` stands for any text.
"""

import contextlib
import doctest
import re
import subprocess
import sys
import tempfile
from pathlib import Path

BLOCK = re.compile(r"^```(console|pycon)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
FIRST_RUN_NOTICE = re.compile(r"^(Compiling kernels|\S+ has no shipped tree).*\n", re.MULTILINE)


def run_command(command: str, shown: str) -> bool:
    done = subprocess.run(command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
    printed = FIRST_RUN_NOTICE.sub("", done.stdout)
    agrees = done.returncode == 0 and doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS)
    if not agrees:
        print(f"$ {command}\nThe page shows:\n{shown}It printed, with status {done.returncode}:\n{printed}")
    return agrees


def run_page(page: Path) -> bool:
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    commands = [command for kind, text in blocks if kind == "console" for command in COMMAND.findall(text)]
    python = "\n".join(text for kind, text in blocks if kind == "pycon")
    session = doctest.DocTestParser().get_doctest(python, {}, page.name, None, None)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        failed = [run_command(command, shown) for command, shown in commands].count(False)
        failed += doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session).failed
    examples = len(commands) + len(session.examples)
    print(f"{page}: {examples - failed} of {examples} examples agree")
    return examples > 0 and not failed


if __name__ == "__main__":
    sys.exit(False in [run_page(Path(name)) for name in sys.argv[1:]])
