import errno
import os
import stat

import pytest

from treegen import InputError, files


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
