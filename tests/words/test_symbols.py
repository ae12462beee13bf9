"""Lists of digits and equations, where words look like weights."""

import json

import pytest

from treegen import InputError, load_game, make_game

SYMBOLS = "0123456789+-*/="
PRIMES = ["10007", "10009", "54323", "99991"]
EQUATIONS = ["-1+13=12", "+1+11=12", "12*12=99", "96//8=12"]
WEIGHTS = [1250, 3, 12345, 70]


@pytest.fixture
def load(tmp_path):
    def load_text(text, symbols=SYMBOLS, **options):
        (tmp_path / "list.csv").write_text(text)
        return load_game(answers=tmp_path / "list.csv", symbols=symbols, **options)

    return load_text


@pytest.mark.parametrize("words", [PRIMES, EQUATIONS])
@pytest.mark.parametrize(
    "text",
    [
        "{0}\n{1}\n{2}\n{3}\n",
        "{0},{1},{2},{3}",
        "{0} {1} {2}\n{3}",
        '"{0}"\n"{1}"\n"{2}"\n"{3}"',
        "# mine\n{0}\n{1}\n{2}\n{3}",
        "prime\n{0}\n{1}\n{2}\n{3}",
        "All of them\nequation\n{0}\n{1}\n{2}\n{3}",
        "1,{0}\n2,{1}\n3,{2}\n4,{3}",
        "1. {0}\n2. {1}\n3. {2}\n4. {3}",
        "2022-01-20,{0}\n2022-01-21,{1}\n2022-01-22,{2}\n2022-01-23,{3}",
        "id,answer\n10001,{0}\n10002,{1}\n10003,{2}\n10004,{3}",
        "value,note\n{0},easy\n{1},hard\n{2},hard\n{3},easy",
        '["{0}", "{1}", "{2}", "{3}"]',
        "export default ['{0}', '{1}', '{2}', '{3}'];",
    ],
)
def test_words_without_weights(load, text, words):
    assert load(text.format(*words)).answers == dict.fromkeys(words, 1)


@pytest.mark.parametrize("words", [PRIMES, EQUATIONS])
@pytest.mark.parametrize(
    ("top", "row"),
    [("", "{0},{1}"), ("", "{0} {1}"), ("", "{0}\t{1}"), ("number,count", "{0},{1}"), ("count;word", "{1};{0}")],
)
def test_words_with_weights(load, top, row, words):
    assert load("\n".join([top, *map(row.format, words, WEIGHTS)])).answers == dict(zip(words, WEIGHTS, strict=True))


def test_json_numbers(load):
    numbers = list(map(int, PRIMES))
    for text in (json.dumps(numbers), json.dumps({"primes": numbers}), f"const PRIMES = {numbers};"):
        assert load(text).answers == dict.fromkeys(PRIMES, 1)
    assert load(json.dumps(dict(zip(PRIMES, WEIGHTS, strict=True)))).answers["10007"] == 1250


def test_leading_zeros_stay(load):
    assert load("0123,5\n0007,2").answers == {"0123": 5, "0007": 2}


def test_a_length_picks_from_rows_of_numbers(load):
    text = "2 3 5 7 11 13\n9931 9941 9949 9967 9973 10007\n10009 54323 99991 100003 100019 100043"
    assert list(load(text, length=5).answers) == PRIMES


def test_two_columns_that_may_both_be_words_need_a_header(load):
    with pytest.raises(InputError, match="Add a header"):
        load("10007,50000\n10009,20000")


@pytest.mark.parametrize("symbol", "#;|:\"/`[<'")
def test_a_symbol_is_no_markup(load, symbol):
    words = [f"{symbol}{symbol}a", f"a{symbol}b", f"ab{symbol}"]
    assert list(load("\n".join(words), symbol).answers) == sorted(words)


@pytest.mark.parametrize("lines", [EQUATIONS, ["prime", *PRIMES]])
def test_digits_without_the_option_ask_for_it(load, lines):
    with pytest.raises(InputError, match="`symbols`"):
        load("\n".join(lines), None)


def test_a_game_keeps_its_symbols_sorted_and_once():
    assert make_game(["1+1=X"], symbols="=1x+1").symbols == "+1="


@pytest.mark.parametrize("symbols", ["1,2", "1 2", "1\n", "0-9", ["1"]])
def test_bad_symbols(symbols):
    with pytest.raises(InputError, match="symbol"):
        make_game(["11"], symbols=symbols)
