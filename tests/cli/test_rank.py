import csv
import io
import json
from math import log2

import pytest
from click.testing import CliRunner

from treegen.cli.app import treegen

MINE = "--answers", "answers.txt", "--guesses", "guesses.txt"


@pytest.fixture
def rank(tmp_path, monkeypatch):
    """It runs in this process, since each new one is slow to start."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "answers.txt").write_text("bills\nfills\nhills\nmills\npills\ncrane\n")
    (tmp_path / "guesses.txt").write_text("chimp\nflamb\n")
    return lambda *arguments: CliRunner().invoke(treegen, ["rank", *arguments])


def totals(result):
    assert result.exit_code == 0, result.stderr
    return [(line.split()[0], int(line.split()[1])) for line in result.stdout.splitlines()[1:]]


@pytest.mark.parametrize(
    ("game", "best"),
    [
        ("wordle-original", [("glost", 116), ("gluts", 116), ("stulm", 116)]),
        ("wordle-original-hard", [("slate", 127), ("stale", 129)]),
    ],
)
def test_after_a_turn(game, best, rank):
    result = rank(game, "crane=BBGBG", "--top", str(len(best)))
    assert totals(result) == best
    assert result.stdout.split()[:9] == [
        "guess",
        "total",
        "average",
        "worst",
        "lost",
        "bits",
        "parts",
        "largest",
        "proof",
    ]
    assert result.stdout.count("proven") == len(best)


@pytest.mark.parametrize("turn", ["crane=BBBBB", "CRANE=bbbbb", "crane=-----", "crane=⬛⬛⬛⬛⬛", "crane 00000"])
def test_a_game_from_files_takes_turns_in_any_spelling(turn, rank):
    assert totals(rank(*MINE, turn, "--top", "3")) == [("chimp", 11), ("flamb", 11), ("bills", 13)]


def test_turns_that_no_word_fits_get_the_likely_slips(rank):
    result = rank(*MINE, "chimp=BBYBY", "crane=BBBBY")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "crane=BBBBB (letter 5 grey) would leave pills" in result.stderr


@pytest.mark.parametrize("words", ["1", "2"])
def test_csv_and_json_hold_the_same(words, rank):
    rows = json.loads(rank(*MINE, "--words", words, "--json").stdout)
    assert list(rows[0]) == ["opener", "total", "proof", "average", "worst", "lost", "bits", "parts", "largest"]
    read = csv.DictReader(io.StringIO(rank(*MINE, "--words", words, "--csv").stdout))
    assert list(read) == [{key: str(value) for key, value in row.items()} for row in rows]


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ("--opener bills", [1, 4, 1]),
        ("--opener bills --cover guesses", [1, 4, 1]),
        ("--opener chimp crane=BBBBB", [2, 1, 1, 1]),
        ("--words 2 --opener bills,fills", [1, 1, 3, 1]),
        ("--words 2 --opener bills,chimp", [1] * 6),
        ("--cover guesses --opener chimp bills=BYBBB", [1]),
    ],
)
def test_bits_parts_and_largest_describe_the_groups_of_likely_words(options, sizes, rank):
    [row] = json.loads(rank(*MINE, *options.split(), "--json").stdout)
    bits = sum(size / sum(sizes) * log2(sum(sizes) / size) for size in sizes)
    assert (row["bits"], row["parts"], row["largest"]) == (round(bits, 4), len(sizes), max(sizes))


def test_words_of_symbols_stay_text_in_csv(rank, tmp_path):
    (tmp_path / "sums.txt").write_text("=1+1\n=1+2\n")
    result = rank("--answers", "sums.txt", "--symbols", "12+=", "--words", "2", "--csv")
    assert [row["opener"] for row in csv.DictReader(io.StringIO(result.stdout))] == ["'=1+1,=1+2"]


@pytest.mark.parametrize(
    ("options", "best"),
    [
        ("--words 2", ("bills,chimp", 16)),
        ("--words 2 --opener pills", ("pills,flamb", 16)),
        ("--words 2 --opener chimp,flamb", ("chimp,flamb", 18)),
        ("--words 2 --familiar", ("bills,fills", 18)),
        ("--words 3 --strategy beam --opener chimp --opener flamb", ("chimp,flamb,bills", 23)),
        ("crane=BBBBB --words 2", ("bills,chimp", 13)),
    ],
)
def test_fixed_openings(options, best, rank):
    result = rank(*MINE, *options.split(), "--top", "1")
    assert totals(result) == [best]
    assert result.stdout.rstrip().endswith("upper bound" if "beam" in options else "proven")


def test_the_best_second_word_is_one_to_play_every_day(rank):
    assert totals(rank("wordle-original", "--words", "2", "--opener", "parse", "--top", "1")) == [("parse,clint", 8325)]


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ("--json --csv", 2, "not both"),
        ("--top 0", 2, "--top must be"),
        ("--words 4", 2, "1, 2 or 3"),
        ("--words 3", 2, "Add --strategy beam"),
        ("--words 2 --strategy entropy", 2, "Add --strategy beam"),
        ("--words 2 --opener chimp,flamb,bills", 2, "names 3"),
        ("--words 2 --max-guesses 2 crane=BBBBB", 2, "guesses left (1)"),
        ("--words 2 --mode strict", 2, "always be played in strict mode"),
        ("--words 2 --mode hard", 2, "always be played in hard mode"),
        ("--strategy best --max-guesses 2", 1, "every likely word within 2 guesses: none exists"),
        ("--words 2 --max-guesses 2 --opener crane", 1, "starts with crane: none exists"),
        ("crane=BBBBB --max-guesses 2", 1, "guesses left (1): none exists"),
        ("crane=GGGGG", 2, "already won"),
        ("crane=BBBB", 2, "Give 5 colours"),
        ("bills=BGGGG --mode hard --opener chimp", 2, "cannot be played in hard mode"),
        ("--checkpoint ./answers.txt", 2, "would replace the input"),
    ],
)
def test_what_cannot_be_ranked(options, status, message, rank):
    result = rank(*MINE, *options.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


@pytest.mark.parametrize("options", [[], ["--strategy", "beam"]])
def test_todays_game_is_ranked_by_its_likely_words_and_says_so(options, run):
    result = run("rank", "wordle", "--opener", "salet", *options)
    assert "by the 2,315 likely words alone" in result.stderr
    assert result.stdout.splitlines()[-1].endswith("upper bound" if options else "proven")
