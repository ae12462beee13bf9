"""The folder of machine code: its names, its damaged files, its pruning, and who may write to it."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

import treegen
from tests.search.native.samples import echo, item
from treegen.common.files import cache_folder
from treegen.search.native import cache
from treegen.search.native.signatures import kind_of_tuple

CODE = bytes(range(256)) * 8
needs_unix = pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TREEGEN_CACHE", str(tmp_path / "new" / "cache"))
    return tmp_path / "new" / "cache" / "machine-code"


DAMAGE = {
    "empty": lambda content: b"",
    "cut": lambda content: content[: len(content) // 2],
    "garbage": lambda content: b"garbage" * 999,
    "one bit": lambda content: content[:999] + bytes([content[999] ^ 1]) + content[1000:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_counts_as_missing_and_is_replaced(damage, folder, monkeypatch):
    monkeypatch.setattr(echo, "_variants", [])
    echo(1)
    [file] = folder.iterdir()
    whole = file.read_bytes()
    file.write_bytes(DAMAGE[damage](whole))
    assert cache.read(file.name) is None
    echo._variants.clear()
    assert (echo(21), file.read_bytes()) == (21, whole)


def test_a_renamed_file_counts_as_missing(folder):
    cache.write("one", CODE)
    (folder / "one").rename(folder / "other")
    assert cache.read("other") is None


def test_a_cache_that_cannot_be_written_gives_one_warning(tmp_path, caplog, monkeypatch):
    (tmp_path / "new").write_text("A file, where a folder should be.")
    monkeypatch.setattr(echo, "_variants", [])
    assert [echo(2), echo(True)] == [2, True]
    assert caplog.text.count("is read-only or full") == 1


def test_a_failed_write_leaves_no_draft(folder):
    (folder / "one").mkdir(parents=True)
    cache.write("one", CODE)
    assert os.listdir(folder) == ["one"]


@needs_unix
@pytest.mark.parametrize(("place", "mode"), [(".", 0o777), (".", 0o775), (".", 0o1777), ("..", 0o777)])
def test_a_folder_that_others_can_write_is_not_used(place, mode, folder, caplog):
    cache.write("one", CODE)
    (folder / place).chmod(mode)
    cache.write("two", CODE)
    assert (cache.read("one"), os.listdir(folder)) == (None, ["one"])
    assert f"Other users can write to {(folder / place).resolve()}," in caplog.text


@needs_unix
def test_what_belongs_to_another_user_is_not_used(folder, monkeypatch):
    cache.write("one", CODE)
    if os.geteuid() == 0:
        os.chown(folder, 12345, -1)
    else:
        monkeypatch.setattr(os, "geteuid", lambda: 12345)
    assert cache.read("one") is None


@needs_unix
def test_only_a_private_file_is_used_and_any_umask_makes_one(folder):
    before = os.umask(0)
    try:
        (cache_folder() / "trees").mkdir(parents=True)  # As where a tree is kept first.
        cache.write("one", CODE)
    finally:
        os.umask(before)
    assert cache.read("one") == CODE
    folder.parent.chmod(0o1777)  # As /tmp, where nobody can replace what is another's.
    assert cache.read("one") == CODE
    (folder / "one").chmod(0o666)
    assert cache.read("one") is None


def test_only_what_nobody_has_used_for_a_month_is_pruned(folder):
    for name in ("abandoned", "in use", "recent"):
        cache.write(name, CODE)
    for name, days in (("abandoned", 31), ("in use", 31), ("recent", 29)):
        os.utime(folder / name, 2 * (time.time() - days * 24 * 3600,))
    cache.read("in use")
    cache.write("new", CODE)
    assert sorted(os.listdir(folder)) == ["in use", "new", "recent"]


def test_a_length_is_warm_once_marked():
    cache.mark_warm(5)
    assert [cache.is_warm(5), cache.is_warm(6)] == [True, False]


def test_the_name_follows_the_kernel_its_types_and_the_processor():
    def name(kernel=echo, value=1, processor="x86"):
        return cache.name_for(kernel.function, kind_of_tuple((value,)), processor)

    values = True, (1,), np.zeros(1), np.zeros((1, 1)), np.zeros(1, np.uint8), np.frombuffer(bytes(8))
    names = [name(), name(kernel=item), name(processor="arm"), *(name(value=value) for value in values)]
    assert len(set(names)) == len(names)
    assert name(value=2) == name(value=np.uint8(3)) == names[0]


def test_the_name_follows_the_source_the_settings_and_the_libraries(tmp_path):
    def digest(**environment):
        command = [sys.executable, "-B", "-c", "from treegen.search.native import cache; print(cache._COMMON_DIGEST)"]
        return subprocess.check_output(command, cwd=tmp_path, env=os.environ | environment, text=True).strip()

    skipped = shutil.ignore_patterns("data", "__pycache__")
    shutil.copytree(Path(treegen.__file__).parent, tmp_path / "treegen", ignore=skipped)
    digests = [digest(NUMBA_NUM_THREADS="1"), digest(NUMBA_CPU_NAME="another")]
    assert digests[0] == cache._COMMON_DIGEST
    (tmp_path / "numba").mkdir()
    for file in ("numba/__init__.py", "numba/_version.py"):
        (tmp_path / file).touch()
    digests.append(digest())
    for file in ("search/kernels/memo.py", "common/limits.py", "search/effort.py"):
        with open(tmp_path / "treegen" / file, "a") as source:
            source.write("CHANGED = 1\n")
        digests.append(digest())
    assert len(set(digests)) == len(digests)
