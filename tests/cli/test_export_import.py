import os
import subprocess
import sys

import pytest

from treegen import load_tree

PATHS = "jibed,bumpy\njibed,dumpy\njibed,jumpy\n"


@pytest.fixture(autouse=True)
def files(run, tmp_path):
    (tmp_path / "paths.txt").write_text(PATHS)
    (tmp_path / "answers.txt").write_text("bumpy,5\ndumpy,1\njumpy,1\n")
    (tmp_path / "guesses.txt").write_text("jibed\ncrane\n")
    done = run("import", "paths.txt", "--answers", "answers.txt", "--guesses", "guesses.txt", "-o", "tree.json")
    assert (done.returncode, done.stdout) == (0, ""), done.stderr


def test_import_takes_weights_from_the_lists_and_export_gives_the_paths_back(run, tmp_path):
    assert load_tree(tmp_path / "tree.json").figures.total == 14
    assert run("export", "tree.json", "--format", "paths").stdout == PATHS


def test_import_statuses(run, tmp_path):
    done = run("import", "paths.txt", "--answers", "answers.txt", "-o", "new.json")
    assert done.returncode == 1 and "paths.txt, line 1: jibed is not in the guess list" in done.stderr
    done = run("import", "answers.txt", "-o", "new.json")
    assert done.returncode == 2 and "answers.txt, line 1" in done.stderr
    done = run("import", "paths.txt", "--mode", "hard", "-o", "new.json")
    assert done.returncode == 2 and "name a game" in done.stderr
    assert not (tmp_path / "new.json").exists()
    done = run("import", "paths.txt", "-o", "new.json")
    assert done.returncode == 0 and "No game was named" in done.stderr


def test_export_refuses_what_the_format_cannot_do(run):
    done = run("export", "tree.json", "--format", "paths", "--depth", "2")
    assert done.returncode == 2 and "--depth is for --format dot or graphml" in done.stderr
    done = run("export", "tree.json", "tree.json", "--format", "c")
    assert done.returncode == 2 and "holds one tree" in done.stderr


def test_binary_goes_to_a_pipe_but_not_to_a_terminal(tmp_path):
    command = [sys.executable, "-m", "treegen", "export", tmp_path / "tree.json", "--format", "packed"]
    (tmp_path / "tree.bin").write_bytes(subprocess.check_output(command))
    assert load_tree(tmp_path / "tree.bin") == load_tree(tmp_path / "tree.json")
    screen, terminal = pytest.importorskip("pty").openpty()
    done = subprocess.run(command, stdout=terminal, stderr=subprocess.PIPE, text=True)
    os.close(terminal)
    os.close(screen)
    assert done.returncode == 2 and "Give -o FILE" in done.stderr
