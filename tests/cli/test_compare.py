import json

import pytest


@pytest.fixture(autouse=True)
def word_list(tmp_path):
    (tmp_path / "words.txt").write_text("сорок\nпорог\nпирог\nгорох\nворох\n", encoding="utf-8")


def test_json_with_the_users_opener_and_tree(run):
    run("build", "--answers", "words.txt", "--strategy", "first", "-o", "mine.json")
    result = run("compare", "--answers", "words.txt", "--opener", "ПИРОГ", "--tree", "mine.json", "--json")
    rows = {row["strategy"]: row for row in json.loads(result.stdout)}
    assert rows["entropy after пирог"]["opener"] == "пирог"
    for key in ("average", "worst", "lost", "histogram"):
        assert rows["tree mine.json"][key] == rows["first"][key]
    assert rows["tree mine.json"]["build_seconds"] is None
    assert rows["first"]["build_seconds"] > 0
    assert rows["first"]["microseconds_per_game"] > 0


def test_the_table_and_the_chart(run, tmp_path):
    result = run("compare", "--answers", "words.txt", "-o", "chart.PNG")
    heading, *rows = (line.split() for line in result.stdout.splitlines())
    assert heading[:5] == ["strategy", "opener", "average", "worst", "lost"]
    assert sorted(row[0] for row in rows) == ["beam", "entropy", "first", "frequency", "positional", "random"]
    assert (tmp_path / "chart.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-o", "chart.txt"], ".png, .svg or .pdf"),
        (["-o", "nowhere/chart.png"], "folder is missing"),
        (["--tree", "wordle-original"], "is for other answers"),
    ],
)
def test_refusals_come_before_any_result(run, options, message):
    result = run("compare", "--answers", "words.txt", *options)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
