import json
import os
import signal
import subprocess
import sys
import unicodedata

import pytest
from click.testing import CliRunner

from treegen import InputError, load_tree, verify_tree
from treegen.cli.app import treegen
from treegen.search import checkpoint

WORDS = ["blume", "größe", "hafen", "käfig", "löwin", "mühle", "nacht", "zebra"]


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Build from a list with this content. It runs in this process, since each new one is slow to start."""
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
        ("cigar\n", ["--opener", "salet"], "the opener salet is not in the guess list"),
        ("cigar\n", ["--exclude", "words.txt"], "--exclude leaves no likely word"),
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


FAMILY = "bills\nfills\nhills\nmills\npills\n"


def guesses_of(result):
    assert result.exit_code == 0, result.stderr
    return {node["guess"] for node in json.loads(result.stdout)["nodes"]}


@pytest.mark.parametrize("strategy", ["entropy", "optimal", "best"])
@pytest.mark.parametrize(
    ("options", "probes"),
    [
        ([], {"chimp"}),
        (["--avoid", "first.txt"], {"humph"}),
        (["--avoid", "first.txt", "--avoid", "second.txt"], set()),
        (["--familiar"], set()),
    ],
)
def test_avoided_words_are_not_played(options, probes, strategy, build, tmp_path):
    for name, words in {"probes.txt": "chimp\nhumph", "first.txt": "CHIMP", "second.txt": "humph"}.items():
        (tmp_path / name).write_text(words)
    played = guesses_of(build(FAMILY, "--guesses", "probes.txt", "--strategy", strategy, *options))
    assert played - set(FAMILY.split()) == probes


def test_avoid_offensive_names_the_bundled_list(build, tmp_path):
    (tmp_path / "probes.txt").write_text("bitch")
    plain = "bills\ntills\nhills\ncills", "--guesses", "probes.txt", "--language", "en"
    assert "bitch" in guesses_of(build(*plain))
    assert "bitch" not in guesses_of(build(*plain, "--avoid", "offensive"))


def test_symbols_count_as_letters(build):
    assert guesses_of(build("1+1=2\n1+2=3\n", "--symbols", "123+=")) == {"1+1=2", "1+2=3"}


@pytest.mark.parametrize(("column", "opener"), [("books", "fills"), ("3", "hills"), ("none", "bills")])
def test_weights_names_the_column(column, opener, build):
    result = build(
        "word,books,films\nbills,1,1\nfills,90,1\nhills,1,90\n", "--weights", column, "--strategy", "optimal"
    )
    assert json.loads(result.stdout)["figures"]["opener"] == opener


def test_best_proves_what_it_can_and_else_loses_little(build):
    assert json.loads(build(FAMILY, "--strategy", "best").stdout)["proof"] == "optimal"
    too_many = FAMILY + "sills\ntills\nwills\n"
    assert json.loads(build(too_many, "--strategy", "best").stdout)["figures"]["worst"] == 8
    refused = build(too_many, "--strategy", "best", "--max-guesses", "6")
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "none exists" in refused.stderr


@pytest.mark.parametrize("option", ["-o", "--checkpoint"])
@pytest.mark.parametrize("name", ["words.txt", "./folder/../words.txt", "soft.txt", "hard.txt", "avoid.txt"])
def test_no_input_is_written_over(name, option, build, tmp_path):
    for list_name in ("words.txt", "avoid.txt"):
        (tmp_path / list_name).write_text(FAMILY)
    os.mkdir("folder")
    os.symlink("words.txt", "soft.txt")
    os.link("words.txt", "hard.txt")
    result = build(FAMILY, "--strategy", "optimal", "--avoid", "avoid.txt", option, name)
    assert (result.exit_code, (tmp_path / name).read_text()) == (2, FAMILY)
    assert "would replace the input" in result.stderr


@pytest.mark.parametrize("name", ["run.json", "./run.json", "link.json"])
def test_the_tree_is_not_written_over_its_checkpoint(name, build):
    os.symlink("run.json", "link.json")
    result = build(FAMILY, "--strategy", "optimal", "--checkpoint", "run.json", "-o", name)
    assert (result.exit_code, os.path.exists("run.json")) == (2, False)
    assert "also the checkpoint" in result.stderr


def test_a_checkpoint_whose_last_save_fails_only_warns(build, monkeypatch, caplog):
    replace_file = checkpoint.replace_file

    def fill_the_disk(path, content):
        if os.path.exists(path):
            raise InputError(f"cannot write {path}: the disk is full.")
        replace_file(path, content)

    monkeypatch.setattr(checkpoint, "replace_file", fill_the_disk)
    assert build(FAMILY, "--strategy", "optimal", "--checkpoint", "run.json", "-o", "tree.json").exit_code == 0
    assert load_tree("tree.json").proof == "optimal"
    assert "the checkpoint is not up to date" in caplog.text


def test_ctrl_c_stops_a_build_and_spares_the_old_tree(tmp_path):
    (tmp_path / "tree.json").write_text("old")
    # A long build, which says when it has reached the search.
    script = (
        "from treegen.cli import main; from treegen.search import greedy as steps\n"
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


def test_the_warning_says_if_only_rare_words_are_lost(run, tmp_path):
    (tmp_path / "one.txt").write_text("bills\n")
    (tmp_path / "all.txt").write_text("".join(f"{letter}ills\n" for letter in "bdfghkmp"))
    build = ["build", "--guesses", "all.txt", "--mode", "hard", "-o", "tree.json", "--answers"]
    assert "for 2 of its rare words." in run(*build, "one.txt", "--for-play").stderr
    assert "for 2 of its words." in run(*build, "all.txt").stderr


@pytest.mark.parametrize(("options", "warns"), [([], True), (["--for-play"], False), (["--avoid", "offensive"], False)])
def test_a_plain_build_says_that_it_plays_an_offensive_word(options, warns, run, tmp_path):
    (tmp_path / "answers.txt").write_text("wacky hacky oacky racky")
    (tmp_path / "guesses.txt").write_text("whore")
    result = run("build", "--answers", "answers.txt", "--guesses", "guesses.txt", "-o", "tree.json", *options)
    assert ("plays 1 offensive word. For a tree that people will use, add --for-play" in result.stderr) == warns
