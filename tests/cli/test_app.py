"""What all the commands share: help, streams and exit statuses."""

import os
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from treegen import build_tree, load_tree, make_game, save_tree
from treegen.cli.app import COMMANDS, _expanded, treegen


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_has_an_example(name):
    result = CliRunner().invoke(treegen, [name, "--help"])
    assert result.exit_code == 0
    assert f"treegen {name}" in result.output.partition("Example")[2]


def test_help_and_version(run):
    listing = run("--help").stdout
    assert [name for name in COMMANDS if f"\n  {name} " not in listing] == []
    assert run("--version").stdout.startswith("treegen, version ")
    assert run("biuld").returncode == 2


@pytest.mark.parametrize("command", ["--help", "list", "stats wordle-original", "verify wordle-original"])
def test_commands_that_only_read_never_load_the_search(command, run):
    done = run(*command.split(), env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0
    assert "click" in done.stderr
    assert "search.kernels" not in done.stderr


@pytest.mark.parametrize("command", ["stats", "next", "next --remaining", "stats --json", "export --format paths"])
def test_a_pipe_gets_utf_8_whatever_the_code_page(command, run, tmp_path):
    save_tree(build_tree(make_game(["кошка", "мышка"])), tmp_path / "tree.json")
    done = run(*command.split(), "tree.json", env={"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stderr) == (0, "")
    assert "кошка" in done.stdout


@pytest.mark.parametrize("code_page", ["cp1252", "ascii"])
def test_a_shipped_trees_quick_guess_and_errors_are_utf_8(code_page, run):
    assert run("next", "ru-5", env={"PYTHONIOENCODING": code_page}).stdout == f"{load_tree('ru-5').figures.opener}\n"
    assert "'кот' is not a word" in run("next", "ru-5", "кот=BBB", env={"PYTHONIOENCODING": code_page}).stderr


def test_a_pipe_is_read_as_utf_8_whatever_the_code_page(run, tmp_path):
    save_tree(build_tree(make_game(["кошка", "мышка"]), openers="кошка"), tmp_path / "tree.json")
    done = run(
        "play", "tree.json", input="\ufeffкошка=⬛⬛🟩🟩🟩\r\n🟩🟩🟩🟩🟩\r\n", env={"PYTHONIOENCODING": "cp1252"}
    )
    assert "Solved in 2: мышка" in done.stdout


@pytest.mark.skipif(not os.path.exists("/proc/self/fd"), reason="needs Linux's names for descriptors")
@pytest.mark.parametrize(
    "script",
    [
        "echo before > log; EXPORT /dev/stdout >> log; echo after >> log",
        "echo before > log; EXPORT /dev/stderr 2>> log; echo after >> log",
        "echo before > log; EXPORT /proc/$$/fd/1; echo after",
        "{ echo before; EXPORT /dev/stdout; echo after; } > log",
        "{ echo before; EXPORT /dev/fd/7 7>&1; echo after; } | cat > log",
    ],
)
def test_output_to_a_stream_joins_what_the_log_holds(script, version_1, tmp_path):
    script = script.replace("EXPORT", '"$0" -m treegen export "$1" --format json -o')
    with open(tmp_path / "log", "ab") as log:
        subprocess.run(["sh", "-ec", script, sys.executable, version_1], cwd=tmp_path, stdout=log, check=True)
    assert (tmp_path / "log").read_bytes() == b"before\n" + version_1.read_bytes() + b"after\n"


@pytest.mark.parametrize("module", ["json", "click", "msgspec"])
def test_ctrl_c_during_an_import_is_no_traceback(module, run, tmp_path):
    (tmp_path / f"{module}.py").write_text("raise KeyboardInterrupt")  # `python -m` looks in this folder first.
    done = run("stats", "wordle-original")
    assert (done.returncode, done.stderr) == (130, "\ntreegen: interrupted.\n")


def test_matplotlib_is_quiet_without_a_folder_to_write_in(run, version_1):
    done = run("sheet", version_1, "-o", "card.pdf", env={"MPLCONFIGDIR": str(version_1 / "under-a-file")})
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("command", ["stats", "verify", "review alone"])
def test_one_answer_is_not_plural(command, run, tmp_path):
    save_tree(build_tree(make_game(["alone"])), tmp_path / "tree.json")
    name, *options = command.split()
    assert re.search(r"\b(1|one|only) (answer|word)\b", run(name, "tree.json", *options).stdout)


def run_into(output, command):
    arguments = [sys.executable, "-m", "treegen", *command.split()]
    return subprocess.run(arguments, stdout=output, stderr=subprocess.PIPE, text=True, timeout=120)


@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "--version",
        "build --help",
        "list",
        "stats wordle-original",
        "export wordle-original --format paths",
        "export wordle-original --format paths -o /dev/stdout",
        "next wordle-original",
    ],
)
def test_a_closed_pipe_ends_a_command_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        done = run_into(pipe, command)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.parametrize(("command", "printed"), [("play wordle-original <&-", "salet"), ("list 2>&-", "wordle")])
def test_a_closed_stream_is_an_empty_one(command, printed):
    done = subprocess.run(["sh", "-c", f'"$0" -m treegen {command}', sys.executable], capture_output=True, text=True)
    assert printed in done.stdout.lower()
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_one_line():
    with open("/dev/full", "wb") as full:
        done = run_into(full, "stats wordle-original")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


@pytest.mark.parametrize("command", ["stats", "next", "play", "review cabane", "sheet", "export --format paths"])
def test_a_cycle_hangs_no_command(command, run, tampered):
    name, *options = command.split()
    done = run(name, tampered({"nodes.9.children": {"BBBBBB": 0}}), *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert "`treegen verify` says what is wrong" in done.stderr


def test_on_windows_only_patterns_of_trees_stand_for_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("fr-5.json", "a.json", "[a].json"):
        (tmp_path / name).touch()
    as_given = ["*", "fr-*", "[a].json", "new*.json", "~"]
    assert _expanded(as_given) == as_given
    assert _expanded(["*a*.json", "~/x"]) == ["[a].json", "a.json", os.path.expanduser("~/x")]


@pytest.mark.parametrize(
    "command",
    [
        *(f"build --{name}" for name in ("answers", "guesses", "dictionary", "frequencies", "language", "checkpoint")),
        *("next --exclude", "next --guesses", "sheet wordle --texts", "sheet wordle --font"),
        "verify wordle --certificate",
    ],
)
def test_a_second_file_does_not_replace_the_first(command):
    *start, option = command.split()
    result = CliRunner().invoke(treegen, [*start, option, "a.txt", f"{option}=b.txt"])
    assert result.exit_code == 2
    assert f"{option} is given more than once (a.txt, b.txt)" in result.stderr
