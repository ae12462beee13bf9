import errno
import os
import stat
import subprocess
import sys

import pytest

from treegen import InputError
from treegen.cli.output import check_output
from treegen.common import files


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "tree.json"
    path.write_bytes(b"old")
    return path


def test_replacing_keeps_the_permissions_and_a_link(old, tmp_path):
    old.chmod(0o640)
    (tmp_path / "link").symlink_to(old)
    files.replace_file(tmp_path / "link", b"new")
    assert (old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (b"new", 0o640)
    assert (tmp_path / "link").is_symlink()


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(errno.ENOSPC, "No space left"), InputError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_write_leaves_the_old_file_alone(failure, raised, old, tmp_path, monkeypatch):
    def fail(descriptor):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        files.replace_file(old, b"new")
    assert (list(tmp_path.iterdir()), old.read_bytes()) == ([old], b"old")


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with open(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        files.replace_file(tmp_path / "pipe", b"new")
        assert reader.read() == b"new"


@pytest.mark.parametrize("folder", ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd", "/dev/../dev//fd"])
def test_a_descriptor_is_written_to_by_any_name_or_link(folder, old, tmp_path, monkeypatch):
    if not os.path.isdir(folder):
        pytest.skip(f"this system has no {folder}")
    monkeypatch.chdir(tmp_path)
    with open(old, "ab") as log:
        os.symlink(folder, "descriptors")
        os.symlink(f"descriptors/{log.fileno()}", "link")
        os.symlink("link", "link-to-link")
        for name in (f"{folder}/{log.fileno()}", f"descriptors/{log.fileno()}", "link", "link-to-link"):
            files.check_writable(name)
            files.replace_file(name, b"+")
    assert old.read_bytes() == b"old++++"


def test_a_descriptor_that_is_closed_or_only_reads_is_refused(old):
    with open(old, "rb") as source:
        for name in (f"/dev/fd/{source.fileno()}", "/dev/fd/999999"):
            for write in (files.check_writable, lambda path: files.replace_file(path, b"new")):
                with pytest.raises(InputError, match="cannot write /dev/fd/"):
                    write(name)
    assert old.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("name", "message"),
    [(".", "it is a folder"), ("new/", "it is a folder"), ("new/tree.json", "missing"), ("tree.json/x", "missing")],
)
def test_hopeless_destinations(name, message, old, tmp_path):
    with pytest.raises(InputError, match=message):
        files.check_writable(f"{tmp_path}/{name}")


def test_the_limit_on_a_files_size(old, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 3)
    assert files.read_bytes(old) == b"old"
    old.write_bytes(b"more")
    with pytest.raises(InputError, match="over the limit"):
        files.read_bytes(old)


def test_the_cache_can_be_moved(tmp_path, monkeypatch):
    monkeypatch.setenv("TREEGEN_CACHE", str(tmp_path))
    assert files.cache_folder() == tmp_path


NO_HOME = """
import os, pwd
from treegen.common.files import cache_folder
for name in ("HOME", "XDG_CACHE_HOME", "TREEGEN_CACHE"):
    os.environ.pop(name, None)
pwd.getpwuid = {}.__getitem__
(cache_folder() / "tree").write_text("kept")
print((cache_folder() / "tree").read_text(), cache_folder())
"""


def test_with_no_home_folder_the_cache_lasts_for_one_run():
    done = subprocess.run([sys.executable, "-c", NO_HOME], capture_output=True, text=True, check=True)
    content, folder = done.stdout.strip().split(" ", 1)
    assert (content, os.path.exists(folder), done.stderr.count("no home folder")) == ("kept", False, 1)


@pytest.mark.parametrize("spelling", ["tree.json", "./tree.json", "link", "hard-link", "folder/../tree.json"])
def test_an_output_may_not_be_an_input(spelling, old, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    os.symlink(old, "link")
    os.link(old, "hard-link")
    os.mkdir("folder")
    with pytest.raises(InputError, match="would replace the input"):
        check_output(spelling, None, "wordle", str(old))
    check_output("wordle", None, "wordle", str(old))
    check_output(os.devnull, os.devnull)


def test_a_file_is_itself_before_it_exists(tmp_path):
    (tmp_path / "link").symlink_to("new.json")
    assert files.same_file(tmp_path / "new.json", f"{tmp_path}/./link")
    assert not files.same_file(tmp_path / "new.json", tmp_path / "other.json")


def test_a_read_only_file_is_kept(old):
    old.chmod(0o444)
    for write in (files.check_writable, lambda path: files.replace_file(path, b"new")):
        with pytest.raises(InputError, match="it is read-only"):
            write(old)
    assert old.read_bytes() == b"old"
