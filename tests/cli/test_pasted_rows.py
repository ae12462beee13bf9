"""Each command that takes turns reads a pasted row as it reads the same colours in letters."""

import subprocess
import sys

import pytest
from click.testing import CliRunner

from treegen import advise, review_game
from treegen.cli.app import treegen
from treegen.cli.quick import quick_next
from treegen.game.feedback import doubt_about

SLACK = [":large_green_square:", ":large_yellow_square:", *[":black_large_square:"] * 2, ":large_yellow_square:"]
ROWS = {"Tusmo": ["🟥🟨⬛⬛🟨"], "Nerdle": ["🟩🟪⬛⬛🟪"], "Slack": ["".join(SLACK)], "split by the shell": SLACK}


def printed(*arguments, input=None):
    done = CliRunner().invoke(treegen, arguments, input=input)
    assert done.exit_code == 0, done.output
    return done.stdout


@pytest.mark.parametrize("command", ["next", "review --json", "rank --strategy entropy --top 1"])
def test_as_arguments(command):
    before = [*command.split(), "wordle-original"]
    expected = printed(*before, "salet=GYBBY")
    for first, *rest in ROWS.values():
        assert printed(*before, f"salet={first}", *rest) == expected


def test_rank_takes_colours_after_a_space():
    before = ["rank", "--strategy", "entropy", "--top", "1", "wordle-original"]
    assert printed(*before, "salet", "GYBBY") == printed(*before, "salet=GYBBY")


def test_in_play_and_on_the_quick_path():
    expected = printed("play", "wordle-original", input="GYBBY\n")
    for parts in ROWS.values():
        row = " ".join(parts)
        assert printed("play", "wordle-original", input=f"{row}\n") == expected
        assert f"Guess 2: {quick_next(['next', 'wordle-original', row])}" in expected


# Every character of Unicode's Bidi_Control, and the others that a copy brings along.
@pytest.mark.parametrize(
    "mark", "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u200b\ufeff\ufe0e"
)
def test_an_invisible_mark_changes_nothing_wherever_it_stands(mark):
    expected = quick_next(["next", "wordle-original", "GYBBY"])
    for turn in ("|🟩🟨⬛⬛🟨", "🟩|🟨|⬛|⬛|🟨|", "|salet|=|🟩🟨⬛⬛🟨", "| salet| |🟩🟨⬛⬛🟨 |", "|GYBBY"):
        assert quick_next(["next", "wordle-original", turn.replace("|", mark)]) == expected


def test_invisible_marks_in_each_command_and_in_python():
    plain, marked = ["salet=GYBBY", "stair"], ["\u200fsalet=\u200f🟩🟨⬛⬛🟨", "\u2067stair\u2069"]
    assert printed("review", "wordle-original", *marked) == printed("review", "wordle-original", *plain)
    assert printed("next", "wordle-original", marked[0]) == printed("next", "wordle-original", plain[0])
    assert printed("play", "wordle-original", input=marked[0]) == printed("play", "wordle-original", input=plain[0])
    assert review_game("wordle-original", marked) == review_game("wordle-original", plain)
    assert advise("wordle-original", [("\u200fsalet", "\u200f🟩🟨⬛⬛🟨")]) == advise("wordle-original", plain[0])


DOUBT = "read 🟧🟦⬜⬜🟦 as GYBBY, with orange for green. If blue means green, as in Wordle Global, give YGBBG."


@pytest.mark.parametrize("command", ["next", "review", "rank --strategy entropy --top 1", "play"])
def test_a_row_of_high_contrast_says_once_which_square_is_green(command, caplog):
    def run(turn):
        arguments = [*command.split(), "wordle-original"]
        return printed(*arguments, input=turn) if command == "play" else printed(*arguments, turn)

    assert run("salet=🟧🟦⬜⬜🟦") == run("salet=GYBBY")
    assert [message for message in caplog.messages if "green" in message] == [DOUBT]


@pytest.mark.parametrize("guess", ["salet", "slate"])
def test_next_says_so_on_standard_error_on_and_off_its_quick_path(guess):
    command = [sys.executable, "-m", "treegen", "next", "wordle-original", f"{guess}=🟧🟦⬜⬜🟦"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert done.stdout == printed("next", "wordle-original", f"{guess}=GYBBY")
    assert done.stderr == f"Warning: {DOUBT}\n"


@pytest.mark.parametrize("row", ["⬜⬜⬜⬜⬜", "🟩🟨⬛⬛⬛", "🟥🟡🟦🟦🟦", "🟥🟦🟦🟦🟦", "GYBBB"])
def test_other_rows_leave_no_doubt(row):
    assert doubt_about(row) is None
