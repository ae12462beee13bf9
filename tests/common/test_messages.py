import pytest

from treegen.common.messages import counted, first_few, for_command_line, quote


def test_only_one_is_singular():
    assert [counted(number, "answer") for number in (0, 1, 2315)] == ["0 answers", "1 answer", "2,315 answers"]


def test_a_long_list_is_cut():
    assert (first_few("abc"), first_few("abcde")) == ("a, b, c", "a, b, c, ...")


def test_a_quotation_is_short_and_cannot_steer_a_terminal():
    assert quote("\x1b[31m" + "a" * 100) == "'\\x1b[31m" + "a" * 22 + "...'"


@pytest.mark.parametrize(
    ("in_python", "on_the_command_line"),
    [
        ("Raise `max_guesses`, or add `strategy='beam'`.", "Raise --max-guesses, or add --strategy beam."),
        ("Give `answers=FILE` and `length=5`.", "Give --answers FILE and --length 5."),
        ("Add `language='cs-plain'`.", "Add --language cs-plain."),
        ("Use `rare=False`.", "Use --no-rare."),
        ("Leave out `openers`.", "Leave out --opener."),
        ("`treegen list` shows `TREE`, and max_guesses.", "`treegen list` shows `TREE`, and max_guesses."),
    ],
)
def test_the_command_line_names_options_in_place_of_keywords(in_python, on_the_command_line):
    assert for_command_line(in_python) == on_the_command_line
