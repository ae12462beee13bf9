"""The process that compiles: how it starts and ends, and what a run shows of it."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.search.native import samples
from tests.waiting import wait_until
from treegen import InputError
from treegen.search.native import child, elf_loader
from treegen.search.native.marks import code_name
from treegen.search.native.signatures import kind_of_tuple

ROOT = Path(__file__).parents[3]
ONE_NUMBER = kind_of_tuple((1,))
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="It looks for processes in /proc")
SHOWING_EVERY_WAIT = """
import treegen.cli, treegen.search.native.child as child
child._SECONDS_UNMENTIONED = 0
treegen.cli.main()
"""


def start(*arguments, folder, **options):
    """Run the real command, with its cache in `folder`."""
    (folder / "words.txt").write_text("crane\nslate\nadieu\nfuzzy\n")
    command = [
        sys.executable,
        *arguments,
        "-c",
        SHOWING_EVERY_WAIT,
        "build",
        "--answers",
        "words.txt",
        "-o",
        os.devnull,
    ]
    environment = os.environ | {"TREEGEN_CACHE": str(folder / "cache"), "TERM": "xterm", "NUMBA_DISABLE_JIT": "1"}
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "start_new_session": True} | options
    return subprocess.Popen(command, cwd=folder, env=environment, text=True, **options)


def test_two_first_runs_at_once_say_one_line_each_and_the_next_loads_no_compiler(tmp_path):
    for run in [start(folder=tmp_path), start(folder=tmp_path)]:
        said = run.communicate(timeout=300)[1]
        assert (run.returncode, said.count("Compiling")) == (0, 1), said
    assert not list(tmp_path.glob("cache/*/search_*"))
    warm = start("-X", "importtime", folder=tmp_path)
    said = warm.communicate(timeout=300)[1]
    assert warm.returncode == 0 and "kernels.patterns" in said
    assert "numba" not in said and "Compiling" not in said
    assert ("llvmlite" not in said) == elf_loader.fits_this_machine()


def children_of(process):
    with suppress(FileNotFoundError):  # A thread has ended meanwhile.
        return "".join(file.read_text() for file in Path(f"/proc/{process}/task").glob("*/children")).split()


def has_ended(process):
    with suppress(FileNotFoundError, ProcessLookupError):
        return "(zombie)" in Path(f"/proc/{process}/status").read_text()
    return True


@needs_linux
@pytest.mark.parametrize(("stop", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_stopped_run_leaves_no_child_and_no_traceback(stop, status, tmp_path):
    run = start(folder=tmp_path)
    [compiler] = wait_until(lambda: children_of(run.pid), seconds=120)
    os.killpg(run.pid, getattr(signal, stop))
    assert "Traceback" not in run.communicate(timeout=60)[1]
    assert run.returncode == status
    wait_until(lambda: has_ended(compiler), seconds=120)


@needs_linux
def test_a_terminal_shows_a_bar_and_gets_its_cursor_back_after_ctrl_c(tmp_path):
    screen, terminal = os.openpty()
    run, drawn = start(folder=tmp_path, stderr=terminal), b""
    os.close(terminal)
    while b"Compiling for this machine" not in drawn:
        drawn += os.read(screen, 4096)
    run.send_signal(signal.SIGINT)
    with suppress(OSError), open(screen, "rb", buffering=0) as rest:  # Reading fails once the run has ended.
        while more := rest.read(4096):
            drawn += more
    assert run.wait(60) == 130
    assert b"Compiling kernels" not in drawn
    assert drawn.rindex(b"\x1b[?25h") > drawn.rindex(b"\x1b[?25l")


BOUNDS = """
import os, sys, numpy
from tests.search.native.samples import item
os.chdir(sys.argv[1])  # Now nothing on sys.path leads to this treegen, but the child must find it.
print(item(numpy.arange(3), 2))
item(numpy.arange(3), 3)
"""


def test_an_index_out_of_bounds_is_an_error_where_bounds_are_checked(tmp_path):
    command = [sys.executable, "-c", BOUNDS, tmp_path]
    environment = os.environ | {"NUMBA_BOUNDSCHECK": "1", "PYTHONPATH": ""}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=300)
    assert done.stdout == "2\n"
    assert done.stderr.endswith("IndexError: an index is out of bounds in item\n")


@pytest.fixture
def compiler(tmp_path, monkeypatch):
    monkeypatch.setenv("TREEGEN_CACHE", str(tmp_path))
    compiler = child._Compiler()
    yield compiler
    compiler._end()


def compile_echo(compiler, name):
    return compiler.code((samples.echo, ONE_NUMBER, name), name)


def test_a_kernel_that_cannot_be_compiled_says_why():
    with pytest.raises(RuntimeError, match=r"len\(np.zeros\(size\)\)"):
        samples.allocate(1)


def test_nothing_is_kept_under_a_name_that_the_child_does_not_agree_with(compiler, tmp_path):
    with pytest.raises(InputError, match="changed while it ran"):
        compile_echo(compiler, "echo-as-it-was-before")
    assert os.listdir(tmp_path) == []


@pytest.mark.skipif(os.name == "nt", reason="Windows has no signals")
def test_a_child_that_is_killed_gives_a_clear_error(compiler):
    threading.Thread(target=lambda: wait_until(lambda: compiler._child, seconds=120).kill()).start()
    with pytest.raises(InputError, match="signal 9 ended the compiler"):
        compile_echo(compiler, code_name(samples.echo, ONE_NUMBER))


def test_an_idle_child_is_ended(compiler, monkeypatch):
    monkeypatch.setattr(child, "_SECONDS_KEPT_IDLE", 0)
    assert compile_echo(compiler, code_name(samples.echo, ONE_NUMBER))
    wait_until(lambda: compiler._child is None, seconds=120)


@pytest.mark.parametrize(("daemon", "is_long"), [(False, True), (False, False), (True, True)])
def test_a_wait_is_shown_once_unless_it_is_short_or_in_the_background(daemon, is_long, monkeypatch):
    shown = []

    @contextmanager
    def bar(description):
        shown.append("start")
        yield
        shown.append("end")

    def compile_two_kernels():
        with child.one_wait():
            for _ in range(2):
                with child.one_wait():
                    wait_until(lambda: shown or daemon or not is_long, seconds=120)

    monkeypatch.setattr(child, "wait_displays", [bar])
    monkeypatch.setattr(child, "_SECONDS_UNMENTIONED", 0 if is_long else 3600)
    thread = threading.Thread(target=compile_two_kernels, daemon=daemon)
    thread.start()
    thread.join()
    assert shown == (["start", "end"] if is_long and not daemon else [])


LATER_SEARCHES = """
import treegen
from treegen.search import warm_up
from treegen.search.native import marks

warm_up.is_warm = lambda length: False
treegen.advise("wordle", "stare=BBYBB doily=BBBBB")
marks.entry_of = lambda kernel, signature: exit(f"{kernel.__name__} was left out of the first wait")
treegen.advise("wordle", "psoas=BBBYB", mode="hard")
few = treegen.load_game("de-5").guesses[::20]
treegen.build_tree(treegen.make_game(few[::4], few), for_play=True)
treegen.build_tree(treegen.load_game("wordle-original"))
"""


def test_the_first_search_loads_all_that_later_ones_need():
    done = subprocess.run([sys.executable, "-c", LATER_SEARCHES], cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr


def test_numba_still_has_the_private_parts_that_the_compiler_replaces():
    from treegen.search.native.compiler import translator

    for own in (translator._Dispatcher, translator._ShortPipeline, translator._Library, translator._Codegen):
        replaced = [name for name in vars(own) if not name.startswith("__")]
        assert [name for name in replaced if not hasattr(own.__base__, name)] == []
    assert isinstance(translator.context.codegen(), translator._Codegen)
