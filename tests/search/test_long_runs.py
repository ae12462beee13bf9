"""Checkpoints, Ctrl-C and clusters, with real processes."""

import json
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

import treegen
from tests.waiting import wait_until
from treegen import InputError, build_tree, load_game, make_game
from treegen.search import cluster, solver
from treegen.search.worker import Worker
from treegen.tree.treefile import encode

SAMPLE = Path(__file__).with_name("checkpoint-version-1.json")
SAMPLE_GAME = make_game({"bills": 3, "fills": 1, "hills": 1, "mills": 0, "pills": 0, "hails": 2}, ["chimp", "flamb"])


@pytest.fixture(scope="module")
def game():
    """Large enough for its proof to take a few seconds."""
    original = load_game("wordle-original")
    return make_game(list(original.answers)[::2], original.guesses[::4])


@pytest.fixture(scope="module")
def proven(game):
    return encode(build_tree(game, "optimal"))


@contextmanager
def started(*arguments, cwd):
    process = subprocess.Popen([sys.executable, "-m", *map(str, arguments)], cwd=cwd, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def settled_openers(path):
    return json.loads(path.read_bytes())["ledger"]["openers"] if path.exists() else {}


def spy_on_openers(monkeypatch):
    tried, price_some = [], Worker.price_some

    def spy(worker, price, openers, ceiling):
        priced = price_some(worker, price, openers, ceiling)
        tried.extend(word for (word,) in openers[: len(priced)])
        return priced

    monkeypatch.setattr(Worker, "price_some", spy)
    return tried


def test_an_interrupted_run_resumes_to_the_same_bytes_without_redoing_work(game, proven, tmp_path, monkeypatch):
    path = tmp_path / "run.json"

    def interrupt(progress):
        if progress.done > 500:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build_tree(game, "optimal", checkpoint=path, progress=interrupt)
    before = {question.split()[0] for question in settled_openers(path)}
    tried = spy_on_openers(monkeypatch)
    assert encode(build_tree(game, "optimal", checkpoint=path)) == proven
    assert len(before) > 500
    assert set(tried) == set(game.guesses) - before


@pytest.mark.parametrize(("sign", "status"), [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 130)])
@pytest.mark.slow
def test_a_signal_leaves_a_checkpoint_that_opens_and_no_tree(proven, tmp_path, sign, status):
    path, reports = tmp_path / "run.json", []
    command = "treegen", "build", "wordle-original", "--strategy", "optimal", "--checkpoint", path, "-o", "tree.json"
    with started(*command, cwd=tmp_path) as process:
        wait_until(lambda: settled_openers(path), seconds=200)
        process.send_signal(sign)
        assert process.wait() == status
    assert not (tmp_path / "tree.json").exists()
    saved = len(settled_openers(path))

    def stop(progress):
        reports.append(progress)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build_tree(load_game("wordle-original"), "optimal", checkpoint=path, progress=stop)
    assert reports[0].done == saved


@pytest.mark.parametrize(("version", "options"), [(1, {}), (2, {"avoid": ["flamb"]})])
def test_each_version_still_opens(tmp_path, monkeypatch, version, options):
    expected = encode(build_tree(SAMPLE_GAME, "optimal", **options))
    path = shutil.copy(SAMPLE.with_name(f"checkpoint-version-{version}.json"), tmp_path)
    tried = spy_on_openers(monkeypatch)
    monkeypatch.setattr(Worker, "solve", None)
    assert encode(build_tree(SAMPLE_GAME, "optimal", checkpoint=path, **options)) == expected
    assert tried == []


@pytest.mark.parametrize(
    ("game", "options", "edit", "message"),
    [
        (make_game(["bills", "fills"]), {}, bytes, "another game.*answers"),
        (SAMPLE_GAME, {"max_guesses": 5}, bytes, "another recipe.*max_guesses"),
        (SAMPLE_GAME, {}, lambda content: content[:-9], "damaged"),
        (SAMPLE_GAME, {}, lambda content: content.replace(b'"total":1', b'"total":2', 1), "damaged"),
        (SAMPLE_GAME, {}, lambda content: content.replace(b'"version":1', b'"version":3'), "version 3"),
        (SAMPLE_GAME, {}, lambda _: b'["my", "notes"]', "not a checkpoint"),
    ],
)
def test_any_other_file_is_refused_and_left_alone(tmp_path, game, options, edit, message):
    path, content = tmp_path / "run.json", edit(SAMPLE.read_bytes())
    path.write_bytes(content)
    with pytest.raises(InputError, match=message):
        build_tree(game, "optimal", checkpoint=path, **options)
    assert path.read_bytes() == content


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def running_cluster(folder):
    """A scheduler's address, and a way to start a worker for it."""
    local, card = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"), folder / "scheduler"
    with ExitStack() as processes:

        def start_worker(name, cwd=folder):
            options = "--name", name, "--no-nanny", "--nthreads", 1, *local
            return processes.enter_context(started("dask", "worker", address, *options, cwd=cwd))

        processes.enter_context(started("dask", "scheduler", "--port", 0, "--scheduler-file", card, *local, cwd=folder))
        address = wait_until(lambda: card.exists() and re.search(r'"(tcp://.*?)"', card.read_text()), seconds=200)[1]
        yield address, start_worker


def wait_for_workers(address, count):
    from distributed import Client

    with Client(address, timeout=120) as client:
        wait_until(lambda: len(client.nthreads()) == count, seconds=200)


@pytest.mark.slow
def test_a_cluster_that_loses_its_workers_says_so_and_builds_the_same_bytes(game, proven, tmp_path, caplog):
    with running_cluster(tmp_path) as (address, start_worker):
        workers = [start_worker("doomed")]
        wait_for_workers(address, 1)

        def replace_the_worker(progress):
            if progress.done > 300:
                workers[0].kill()
            if "has no workers" in caplog.text and len(workers) == 1:
                workers.append(start_worker("relief"))

        assert encode(build_tree(game, "optimal", scheduler=address, progress=replace_the_worker)) == proven
        assert len(workers) == 2
        options = {"strategy": "optimal", "openers": "fuzzy"}  # One of its branches is large enough to be shared.
        assert build_tree(game, **options, scheduler=address) == build_tree(game, **options)


def test_a_worker_with_another_python_another_treegen_or_none_is_refused_by_name(tmp_path, monkeypatch):
    """`python -m dask` imports from the folder that it starts in."""
    shutil.copytree(
        Path(treegen.__file__).parent, tmp_path / "other" / "treegen", ignore=shutil.ignore_patterns("data")
    )
    with (tmp_path / "other" / "treegen" / "errors.py").open("a") as source:
        source.write("# changed")
    (tmp_path / "none").mkdir()
    (tmp_path / "none" / "treegen.py").write_text("raise ModuleNotFoundError(name='treegen')")
    with running_cluster(tmp_path) as (address, start_worker):
        other = start_worker("elder", tmp_path / "other")
        wait_for_workers(address, 1)
        with pytest.raises(InputError, match="worker elder has another version of treegen"):
            build_tree(SAMPLE_GAME, "optimal", scheduler=address)
        with (
            monkeypatch.context() as patch,
            pytest.raises(InputError, match=r"elder has Python 3\.\d+, and not 3\.0\."),
        ):
            patch.setattr(cluster, "_PYTHON", "3.0")
            build_tree(SAMPLE_GAME, "optimal", scheduler=address)
        other.kill()
        wait_for_workers(address, 0)
        start_worker("late", tmp_path / "none")  # It joins once the search is waiting.
        with pytest.raises(InputError, match="worker late has no treegen"):
            build_tree(SAMPLE_GAME, "optimal", scheduler=address)


def test_a_worker_is_sent_no_bytecode_which_would_crash_another_python():
    import cloudpickle

    call = cluster.only_with_this_code(divmod, 7)
    assert b"cloudpickle" not in cloudpickle.dumps(call)
    assert call({"further": [2]}) == (3, 1)


def test_a_scheduler_that_does_not_answer(monkeypatch):
    monkeypatch.setattr("treegen.search.cluster._CONNECT_SECONDS", 1)
    with pytest.raises(InputError, match="no Dask scheduler answers"):
        build_tree(SAMPLE_GAME, "optimal", scheduler=f"127.0.0.1:{free_port()}")


def test_a_search_reserves_memory_as_it_needs_it_and_forgets_nothing_on_the_way(game, proven, monkeypatch):
    reserved, new_memo = [], solver.new_memo
    monkeypatch.setattr(solver, "new_memo", lambda megabytes: reserved.append(megabytes) or new_memo(megabytes))
    build_tree(SAMPLE_GAME, "optimal")
    assert set(reserved) == {64}

    monkeypatch.setattr(solver, "_FIRST_MEGABYTES", 1)
    memo = solver._GrowingMemo(0, 20)
    first = memo.with_room()
    first.usage[0] = len(first.buckets)
    first.buckets[:] = 7
    second = memo.with_room()
    assert reserved[-2:] == [1, 8] and (second.buckets[: len(first.buckets)] == 7).all()
    assert second.usage is not first.usage  # A running kernel would read past the end of its buckets.

    monkeypatch.setattr(solver, "_GrowingMemo", lambda _table_bytes, most: type(memo)(0, most))
    reserved.clear()
    assert encode(build_tree(game, "optimal", jobs=2, memory=5)) == proven
    assert reserved[:2] == [1, 5]
