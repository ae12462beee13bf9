import json
import signal
import subprocess
import sys
import unicodedata

import pytest
from click.testing import CliRunner

from treegen import load_tree, verify_tree
from treegen.cli.app import treegen

WORDS = ["blume", "größe", "hafen", "käfig", "löwin", "mühle", "nacht", "zebra"]


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Build from a list with this content. It runs in this process, since each new one takes a second to load numba."""
    monkeypatch.chdir(tmp_path)

    def build(content, *options):
        (tmp_path / "words.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(treegen, ["build", "--answers", "words.txt", *options])

    return build


def test_the_tree_goes_to_a_file_or_to_standard_output(run, tmp_path):
    (tmp_path / "words.txt").write_text("bumpy\ndumpy\njumpy\n")
    to_file, to_pipe = run("build", "--answers", "words.txt", "-o", "tree.json"), run("build", "--answers", "words.txt")
    assert (to_file.returncode, to_file.stdout) == (0, "")
    assert to_pipe.stdout == (tmp_path / "tree.json").read_text()
    assert "Opener bumpy: 3 answers, total 6" in to_file.stderr


MESSY = {
    "windows": ("\ufeff" + "\r\n\r\n".join(WORDS + WORDS[:3]).title(), []),
    "decomposed": (unicodedata.normalize("NFD", "\n".join(reversed(WORDS))), []),
    "commas": (", ".join(WORDS), []),
    "semicolons": (";".join(WORDS), []),
    "spaces": (" ".join(WORDS), []),
    "json": (json.dumps(WORDS), []),
    "header": ("\n".join(["words", *WORDS]), []),
    "csv": ("word,count\n" + "".join(f"{word},1\n" for word in WORDS), []),
    "comments": ("# mine\n" + "  # a word\n".join(WORDS), []),
    "title": ("\n".join(["Wortliste", "-----", *WORDS]), []),
    "dictionary": ("\n".join([*WORDS, *(word + "n" for word in WORDS), "geht's"]), ["--length", "5"]),
    "cp1252": ("\n".join(WORDS).encode("cp1252"), ["--encoding", "cp1252"]),
}


@pytest.mark.parametrize(("content", "options"), MESSY.values(), ids=MESSY)
def test_a_messy_list_gives_the_bytes_of_the_clean_one(content, options, build):
    clean, messy = build("\n".join(WORDS)), build(content, *options)
    assert (clean.exit_code, messy.exit_code) == (0, 0)
    assert messy.stdout_bytes == clean.stdout_bytes


@pytest.mark.parametrize(
    "words",
    [
        "ab ba aa",
        "xxxix xixxx xxxvi",
        "assess sasses arises access",
        "abcdefghijk abcdefghijl bbcdefghijk kjihgfedcba",
        "aaaaaaaaaaaaaaa aaaaaaaaaaaaaab baaaaaaaaaaaaaa",
        "кошка мышка мошка",
    ],
)
@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_any_length_alphabet_and_mode_verifies(words, mode, build):
    assert build(words, "--mode", mode, "-o", "tree.json").exit_code == 0
    assert verify_tree(load_tree("tree.json")).answers == len(words.split())


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", [], "has no words"),
        ("cigar\n", ["--guesses", "missing.txt"], "cannot read missing.txt"),
        ("cigar\n", ["wordel"], "unknown game"),
        ("cigar\n", ["--opener", "salet"], "the opener 'salet' is not in the guess list"),
        ("cigar\n", ["--exclude", "words.txt"], "no answer"),
        ("cigar\n", ["--jobs", "0"], "--jobs must be"),
        ("cigar\n", ["--max-guesses", "31"], "--max-guesses must be"),
        ("cigar\n", ["-o", "missing/tree.json"], "its folder is missing"),
        ("incomprehensible\n", [], "2 to 15 letters"),
        ("cat\ndog\nlion\nbear\ntiger\nzebra\n", [], "--length"),
        ("käfig\n".encode("cp1252"), [], "--encoding"),
    ],
)
def test_bad_input_is_one_line_and_spares_the_old_tree(content, options, message, build, tmp_path):
    (tmp_path / "tree.json").write_text("old")
    result = build(content, "-o", "tree.json", *options)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr
    assert (tmp_path / "tree.json").read_text() == "old"


def test_ctrl_c_stops_a_build_and_spares_the_old_tree(tmp_path):
    (tmp_path / "tree.json").write_text("old")
    # A long build, which says when it has reached the search.
    script = (
        "from treegen.cli import main; from treegen.search.greedy import steps\n"
        "grow = steps.grow\n"
        "steps.grow = lambda *arguments: print(flush=True) or grow(*arguments)\n"
        "main()"
    )
    command = [sys.executable, "-c", script, "build", "es-7", "--cover", "guesses", "-o", "tree.json"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=120)
    assert (process.returncode, errors.splitlines()[-1]) == (130, "treegen: interrupted.")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"tree.json": "old"}
