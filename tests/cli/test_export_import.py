import os
import subprocess
import sys

import pytest

from treegen import export_tree, import_tree, load_game, load_tree, save_tree

PATHS = "jibed,bumpy\njibed,dumpy\njibed,jumpy\n"


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "paths.txt").write_text(PATHS)
    (tmp_path / "answers.txt").write_text("bumpy,5\ndumpy,1\njumpy,1\n")
    (tmp_path / "guesses.txt").write_text("jibed\ncrane\n")
    game = load_game(answers=tmp_path / "answers.txt", guesses=tmp_path / "guesses.txt")
    save_tree(import_tree(tmp_path / "paths.txt", game), tmp_path / "tree.json")


def test_import_takes_weights_from_the_lists_and_export_gives_the_paths_back(run, tmp_path):
    done = run("import", "paths.txt", "--answers", "answers.txt", "--guesses", "guesses.txt", "-o", "new.json")
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
    assert load_tree(tmp_path / "new.json").figures.total == 14
    assert run("export", "new.json", "--format", "paths").stdout == PATHS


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
    assert done.returncode == 2 and "--depth is for the format dot or graphml" in done.stderr
    done = run("export", "tree.json", "fr-4", "--format", "c")
    assert done.returncode == 2 and "holds one tree, not 2" in done.stderr


def test_binary_goes_to_a_pipe_but_not_to_a_terminal(tmp_path):
    command = [sys.executable, "-m", "treegen", "export", tmp_path / "tree.json", "--format", "packed"]
    (tmp_path / "tree.bin").write_bytes(subprocess.check_output(command))
    assert load_tree(tmp_path / "tree.bin") == load_tree(tmp_path / "tree.json")
    screen, terminal = pytest.importorskip("pty").openpty()
    done = subprocess.run(command, stdout=terminal, stderr=subprocess.PIPE, text=True)
    os.close(terminal)
    os.close(screen)
    assert done.returncode == 2 and "Give -o FILE" in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "export tree.json --format paths -o ./tree.json",
        "export tree.json --format web --guesses guesses.txt -o guesses.txt",
        "import paths.txt -o paths.txt",
        "import paths.txt --answers answers.txt --guesses guesses.txt -o answers.txt",
    ],
)
def test_no_input_is_written_over(arguments, run, tmp_path):
    output = tmp_path / arguments.split()[-1]
    before = output.read_bytes()
    done = run(*arguments.split())
    assert (done.returncode, output.read_bytes()) == (2, before) and "replace the input" in done.stderr


def test_a_packed_tree_goes_back_to_the_same_json(run, tmp_path):
    (tmp_path / "tree.bin").write_bytes(export_tree(load_tree(tmp_path / "tree.json"), "packed"))
    assert run("export", "tree.bin", "--format", "json").stdout == (tmp_path / "tree.json").read_text()


@pytest.mark.parametrize(
    ("file", "format"), [("t.PY", "python"), ("t.mjs", "js"), ("t.h", "c"), ("t.bin", "packed"), ("t.json", "json")]
)
def test_the_ending_picks_the_format(run, tmp_path, file, format):
    assert run("export", "tree.json", "-o", file).returncode == 0
    assert (tmp_path / file).read_bytes() == export_tree(load_tree(tmp_path / "tree.json"), format)


@pytest.mark.parametrize("output", [[], ["-o", "t.txt"], ["-o", "site"]])
def test_an_unclear_format_is_asked_for(run, output):
    done = run("export", "tree.json", *output)
    assert done.returncode == 2 and "--format" in done.stderr


def test_no_rare(run, version_1):
    paths = run("export", version_1, "--format", "paths", "--no-rare").stdout
    assert len(paths.splitlines()) == 8 and "carton" not in paths


def test_a_pattern_stands_for_the_shipped_trees_that_match(run):
    done = run("export", "motus-6-[ab]", "--format", "web")
    assert '"motus-6-a"' in done.stdout and '"motus-6-b"' in done.stdout, done.stderr


def test_a_tree_with_symbols_is_imported_without_lists(run, tmp_path):
    (tmp_path / "sums.txt").write_text("1+1=2\n1+1=2,2-1=1\n")
    assert run("import", "sums.txt", "--symbols", "=+-12", "-o", "sums.json").returncode == 0
    assert load_tree(tmp_path / "sums.json").paths() == [("1+1=2",), ("1+1=2", "2-1=1")]


@pytest.mark.parametrize("command", [["stats"], ["export", "--format", "paths"]])
def test_openers_of_a_named_game(command, run):
    opener = max(load_tree("motus-6-z").answers())
    done = run(*command, "motus-6-z", "--opener", opener)
    assert done.stdout.removeprefix("Opener ").startswith(opener), done.stderr
