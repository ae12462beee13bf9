"""The CSV and Markdown sheets, read as docs/sheets.md tells a script to."""

import csv
import io
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from tests.sample_trees import grow
from treegen import InputError, load_game, make_game, make_sheet
from treegen.game.feedback import score
from treegen.sheets import FORMATS
from treegen.sheets.rows import unfit_to_print


def read(tree, format, **options):
    """The guess and the count, by history."""
    text = make_sheet(tree, format, **options).decode("utf-8-sig")
    if format == "csv":
        rows = [(row["history"], row["guess"], row["remaining"]) for row in csv.DictReader(io.StringIO(text))]
    else:
        lines = [[cell.strip() for cell in line.split("|")] for line in text.splitlines() if line.startswith("|")]
        rows = [(cells[2], cells[4], cells[5]) for cells in lines if cells[1].isdigit()]
    table = {history: (guess, int(remaining)) for history, guess, remaining in rows}
    assert len(table) == len(rows)
    return table


def follow(table, secret):
    history, path = [], [table[""][0]]
    while path[-1] != secret:
        history.append(f"{path[-1]}={score(path[-1], secret)}")
        path.append(table[" ".join(history)][0])
    return tuple(path)


@pytest.mark.parametrize("format", ["csv", "md"])
def test_following_a_booklet_wins_by_the_trees_paths(trees, format):
    for tree in trees.values():
        table = read(tree, format, layout="booklet")
        assert [follow(table, secret) for secret in tree.answers()] == tree.paths()
        assert len(table) == len(tree.nodes)


@pytest.mark.parametrize("format", ["csv", "md"])
def test_without_rare_words_only_the_likely_ones_rows_and_counts_stay(trees, format):
    tree = trees["rare"]
    weights = tree.answers()
    likely = [path for path in tree.paths() if weights[path[-1]]]
    table = read(tree, format, layout="booklet", rare=False)
    assert [follow(table, path[-1]) for path in likely] == likely
    assert len(table) == len({path[:turn] for path in likely for turn in range(1, len(path) + 1)}) < len(tree.nodes)
    assert table[""][1] == len(likely)


@pytest.mark.parametrize("format", ["csv", "md"])
def test_a_card_with_no_page_to_fill_keeps_every_feedback(trees, format):
    tree = trees["long"]
    root = tree.nodes[0]
    seconds = {f"{root.guess}={feedback}": tree.nodes[index] for feedback, index in root.children.items()}
    assert read(tree, format) == {key: (node.guess, node.remaining) for key, node in (seconds | {"": root}).items()}


@pytest.mark.parametrize("layout", ["card", "booklet"])
def test_only_the_rare_words_that_people_know_have_rows_by_default(layout):
    game = make_game({"adieu": 1, "crane": 1, "haiku": 0, "iddut": 0, "pekau": 0, "odium": 0})
    tree = grow(replace(game, commonness={"haiku": 24, "pekau": 23, "odium": 9}, everyday=frozenset({"odium"})))

    def guesses(format, rare):
        return {guess for guess, _ in read(tree, format, layout=layout, rare=rare).values()}

    assert guesses("md", None) == {"adieu", "crane", "haiku"}
    assert guesses("md", False) == {"adieu", "crane"}
    assert guesses("md", True) == guesses("csv", None) == set(game.answers)
    assert b"3 feedbacks that only rare words give are left out." in make_sheet(tree, "md", layout=layout)


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("weight", [0, None])
def test_an_offensive_guess_gives_way_to_a_harmless_one(mode, weight):
    answers = {"aitch": 0, "ditch": 2, "pitch": 3, "witch": 1} | ({} if weight is None else {"bitch": weight})
    tree = grow(make_game(answers, ["bitch"], mode=mode), "bitch")
    for format in "md", "html":
        assert b"bitch" not in make_sheet(tree, format, layout="booklet", rare=True).lower()
    table = read(tree, "csv", layout="booklet")
    order = ("pitch", "ditch", "witch", "aitch", "bitch")
    assert [follow(table, secret) for secret in answers] == [order[: order.index(secret) + 1] for secret in answers]


def test_a_csv_finds_a_whole_dictionary_and_no_harmless_word_by_way_of_an_offensive_one():
    tree = grow(load_game("wordle-original", cover="guesses"), "salet")
    unfit, table = unfit_to_print(tree), read(tree, "csv", layout="booklet")
    paths = [follow(table, secret) for secret in tree.answers()]
    assert any(node.children for node in tree.nodes if node.guess in unfit)
    assert all(unfit.isdisjoint(path) for path in paths if path[-1] not in unfit)
    assert unfit.isdisjoint(guess for guess, _ in read(tree, "md", layout="booklet", rare=True).values())


def test_counts_are_of_the_likely_words(trees):
    tree = trees["rare"]
    likely = {
        f"{tree.nodes[0].guess}={feedback}": sum(map(bool, tree.answers(index).values()))
        for feedback, index in tree.nodes[0].children.items()
    } | {"": tree.figures.answers}
    assert {history: count for history, (_, count) in read(tree, "md").items()} == likely
    rows = list(csv.DictReader(io.StringIO(make_sheet(tree, "csv").decode())))
    assert {row["history"]: int(row["likely"]) for row in rows} == likely
    assert int(rows[0]["remaining"]) == len(tree.answers())


@pytest.mark.parametrize("name", ["pair", "triple"])
def test_a_card_goes_on_to_the_first_choice_and_markdown_states_the_opening_once(trees, name):
    tree = trees[name]
    opening, every_row, markdown = tree.recipe.openers, read(tree, "csv"), read(tree, "md")
    assert make_sheet(tree, "md").decode().startswith(f"# Open with {', '.join(opening)}\n")
    assert opening[1] not in {guess for guess, _ in markdown.values()}
    for path in tree.paths():
        turns, next_word = [], 0
        for guess in path:
            history = " ".join(turns)
            assert every_row[history][0] == guess
            assert (markdown[history][0] if history in markdown else opening[next_word]) == guess
            if guess not in opening:
                break
            turns.append(f"{guess}={score(guess, path[-1])}")
            next_word = opening.index(guess) + 1


def test_signs_and_digits_stay_text_in_a_spreadsheet(signs):
    rows = list(csv.DictReader(io.StringIO(make_sheet(signs, "csv", layout="booklet").decode())))
    assert {row["guess"] for row in rows if not row["guess"].startswith("'")} == {"123456", "2*3*4="}
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())
    table = {row["history"].removeprefix("'"): [row["guess"].removeprefix("'")] for row in rows}
    assert [follow(table, secret) for secret in signs.answers()] == signs.paths()


def test_signs_stay_text_in_markdown(signs):
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(make_sheet(signs, "md", layout="booklet").decode())
    parts = [part for token in tokens for part in token.children or []]
    assert {part.type for part in parts} == {"text", "code_inline"}
    assert signs.answers().keys() <= {part.content for part in parts}


def test_rows_are_sorted_grey_yellow_green(trees):
    histories = list(read(trees["rare"], "csv", layout="booklet"))
    keys = [[["BYG".index(colour) for colour in turn[-5:]] for turn in history.split()] for history in histories]
    assert keys == sorted(keys)


def test_the_csv_is_as_documented(trees):
    assert make_sheet(trees["tiny"], "csv", layout="booklet") == (
        b"turn,history,feedback,guess,remaining\r\n"
        b"1,,,bumpy,3\r\n"
        b"2,bumpy=BGGGG,BGGGG,dumpy,2\r\n"
        b"3,bumpy=BGGGG dumpy=BGGGG,BGGGG,jumpy,1\r\n"
    )
    assert make_sheet(trees["russian"], "csv").startswith(b"\xef\xbb\xbfturn,")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "intentos: 2,00 de media"),
        ("fr", "essais\xa0: 2,00 en moyenne"),
        ("nl", "gemiddeld 2,00"),
        ("pt", "tentativas: 2,00 em média"),
        ("ru", "в среднем 2,00"),
        ("tr", "guesses: 2.00 on average"),
    ],
)
def test_headings_are_in_the_trees_language_unless_told_otherwise(trees, language, text):
    tree = replace(trees["tiny"], game=replace(trees["tiny"].game, language=language))
    assert text in make_sheet(tree, "md", layout="booklet").decode()
    assert make_sheet(tree, "md", headings="en").startswith(b"# Open with bumpy")


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("text", ["=A1+1", "<img>", "a|b|c", "[GYB]"])
def test_nothing_that_looks_like_a_formula_or_markup_reaches_a_sheet(trees, format, text):
    tree = trees["tiny"]
    with pytest.raises(InputError, match="a word is not made of letters"):
        make_sheet(replace(tree, nodes=(replace(tree.nodes[0], guess=text), *tree.nodes[1:])), format)
    with pytest.raises(InputError, match="a name is not made of"):
        make_sheet(replace(tree, game=replace(tree.game, name=text)), format)


@pytest.mark.parametrize("option", ["format", "layout", "paper", "headings"])
def test_an_unknown_choice_is_named(trees, option):
    with pytest.raises(InputError, match=f"unknown {option} 'other'. Choose from"):
        make_sheet(trees["tiny"], **{"format": "md", option: "other"})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"tree": "wordle-original"}, r"load_tree\('wordle-original'\)"),
        ({"pages": 0}, "Give 1 or more"),
        ({"pages": "2"}, "Give a whole number"),
        ({"pages": 2, "layout": "booklet"}, "Leave out `pages`"),
    ],
)
def test_a_wrong_argument_is_refused_at_the_door(trees, arguments, message):
    with pytest.raises(InputError, match=message):
        make_sheet(**{"tree": trees["tiny"], "format": "pdf"} | arguments)
