"""Past answers come with dates and puzzle numbers, which are no words, no weights and no comments."""

import gzip
import json
from datetime import date, timedelta

import pytest
from click.testing import CliRunner

import treegen
from tests.words.answers import read_answers
from treegen.cli.app import treegen as command_line
from treegen.errors import InputError
from treegen.words.list_files import find_words, read_words

# MARCH is a month too. The dates pass into April, and the numbers get a fourth digit.
PAST = ["forty", "urban", "march", "state", "hunch", "teary", "clone", "early", "cheer", "grasp", "pesky", "heave"]
NUMBERED = [
    *("#{n} {w}", "#{n}\t{w}", "#{n}:{w}", "#{n} - {w}", "#{n}, {w}", "#{n:,} {w}", "{n}.{w}", "{n},{w}", "{w}#{n}"),
    *("{w} (#{n})", "Wordle #{n:,}: {w}", "Day {n} – {w}", "- #{n} **{w}**", "| #{n} | {w} |"),
    *("Wordle {n:,} - {w}", "Wordle {n} {w}"),
]
DATED = [
    *("{d}: {w}", "{d} {w}", "{d},{w}", "{d}={w}", "{d} - {w}.", "{d}—{w}", "{w} {d}", "{w},{d}", "{w} ({d}, #{n})"),
    *("#{n}\t{d}\t{w}", "#{n} {w} {d}", "Wordle #{n} ({d}): {w}", "{d}, Wordle #{n}: {w}"),
    *("Wordle {n:,} - {d} - {w}", "{d} - Puzzle {n:,} - {w}", "{w} - Wordle {n:,} - {d}"),
]
DATES = [
    *("%B %d, %Y", "%b. %d", "%d %B %Y", "%A, %B %d, %Y", "%a %b %d %Y", "%dth of %B", "%d-%b-%y", "%m/%d/%y"),
    *("%d.%m.", "%Y%m%d", "%Y-%m-%d 00:00", "lundi %d avril %Y", "%d de marzo de %Y", "%d марта", "%Y年%m月%d日"),
    "%Y-%m-%dT05:00:00.000Z",
]


@pytest.fixture
def save(tmp_path):
    def write(text):
        (tmp_path / "past.txt").write_text(text, encoding="utf-8")
        return tmp_path / "past.txt"

    return write


def lines(form, count, step, date_form=""):
    for index, word in enumerate(PAST[:count]):
        day = date(2024, 3, 25) + timedelta(index * step)
        yield form.format(w=word.upper(), n=995 + index * step, d=day.strftime(date_form))


@pytest.mark.parametrize("form", NUMBERED + DATED)
def test_numbers_and_dates_in_any_spelling(save, caplog, form):
    for date_form in DATES if form in DATED else [""]:
        [line] = lines(form, 1, 1, date_form)
        assert read_words(save(line), folding={}, length=5) == PAST[:1], line
        for count, step in ((3, -1), (12, 1)):
            caplog.clear()
            path = save("\n".join(lines(form, count, step, date_form)))
            assert read_answers(path, folding={}) == dict.fromkeys(PAST[:count], 1), line
            assert not caplog.messages, line


@pytest.mark.parametrize(
    "text",
    [
        "# My list\n# 985 FORTY\n# 986 URBAN # hard\n# 987 MARCH",
        "#985 FORTY\n#986\tMarch 2, 2024\tURBAN\n#987 - MARCH (March 3)",
        "forty\n2024-03-02,urban\nmarch,2024-03-03",
        "MARCH 1, 2024: FORTY\nMARCH 2, 2024: URBAN\nMARCH 3, 2024: MARCH",
        "March 2024\nFORTY March 1\nURBAN March 2\nApril\nMARCH April 1",
        "Date,Word\nMarch 1, 2024,FORTY\nMarch 2, 2024,URBAN\nMarch 3, 2024,MARCH",
        "day, date, word\nFriday, March 1, FORTY\nSaturday, March 2, URBAN\nSunday, March 3, MARCH",
        "1. huhti 2024, #1: FORTY\n2. huhti 2024, #2: URBAN\n3. huhti 2024, #3: MARCH",
        "forty,20210619\nurban,20210620\nmarch,20220101",
        "word,played\nforty,19062021\nurban,20062021\nmarch,01012022",
        "forty 1624060800\nurban 1624147200\nmarch 1624233600",
        "forty,44366\nurban,44367\nmarch,44368",
        "forty,987,2024-03-03\nurban,986,2024-03-02\nmarch,985,2024-03-01",
        "\u200fforty\n\u202burban\u202c\nmarch\u200e",
        json.dumps({"forty": 20210619, "urban": 20210620, "march": 20220101}),
        json.dumps({f"2024-03-0{day}": {"word": word} for day, word in enumerate(PAST[:3], 1)}),
        json.dumps({"data": {day: {"solution": word, "days_since_launch": day} for day, word in enumerate(PAST[:3])}}),
        json.dumps({f"2024-03-0{day}": [985 + day, word] for day, word in enumerate(PAST[:3], 1)}),
        json.dumps({"2023": PAST[:2], "2024": PAST[2:3]}),
        json.dumps({word: {"lemma": "other"} for word in PAST[:3]}),
    ],
)
def test_other_lists_of_past_answers(save, text):
    assert read_answers(save(text), folding={}) == dict.fromkeys(PAST[:3], 1)


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("cigar：０．５\nrebut：１．５", {"cigar": 5, "rebut": 15}),
        ("march 12\napril 5\ncigar 3", {"march": 12, "april": 5, "cigar": 3}),
        ("1 march 2024\n2 april 15", {"march": 2024, "april": 15}),
        ("cigar,20210619\nrebut,9000000", {"cigar": 1_000_000, "rebut": 445_310}),
        ("word,count\ncigar,986\nrebut,985", {"cigar": 986, "rebut": 985}),
        ("word,date,count\ncigar,1 May,3\ncigar,2 May,3\nrebut,2 May,1", {"cigar": 6, "rebut": 1}),
        ("# 5 letter words\n# 2024 edition\ncigar rebut", {"cigar": 1, "rebut": 1}),
        ("\n".join(f"{word},{12 - n}" for n, word in enumerate(PAST)), {word: 12 - n for n, word in enumerate(PAST)}),
    ],
)
def test_what_only_looks_like_a_date_or_a_puzzles_number(save, text, answers):
    assert read_answers(save(text), folding={}) == answers


@pytest.mark.parametrize("text", ["#5 letter words\ncigar,rebut", "1,cigar\n2,rebut\n#3,sissy\n#4,humph\n#5,awake"])
def test_a_numbered_line_that_stays_a_comment_is_reported(save, caplog, text):
    assert read_words(save(text), folding={}) == ["cigar", "rebut"]
    [warning] = caplog.messages
    assert "comment" in warning


@pytest.mark.parametrize(
    "numbers",
    [[985, 986, 990], [210619, 210702], [44366, 44400], [2021, 2021, 2022], range(11, -1, -1), range(7, 500, 45)],
)
def test_numbers_that_may_be_dates_or_ranks_are_not_taken_in_silence(save, numbers):
    path = save("\n".join(f"{word},{number}" for word, number in zip(PAST, numbers, strict=False)))
    with pytest.raises(InputError, match="`weights`"):
        read_answers(path, folding={})
    assert list(read_answers(path, "2", folding={}).values()) == list(numbers)


@pytest.mark.parametrize("word", ["**{}**", "_{}_", "{}*", "{}†", "{} (repeat)", "**{}** [a hard round, like #12]"])
@pytest.mark.parametrize(
    "form", ["{w}", "{n}. {w}", "{d}: {w}", "{w} {d}", "Wordle {n} - {d} - {w}", "| {n} | {d} | {w} |"]
)
def test_a_decorated_word_is_read(save, caplog, form, word):
    plain, decorated = (list(lines(form.replace("{w}", w), 4, 1, "%a %d %b")) for w in ("{w}", word.format("{w}")))
    for rows in (decorated, [*plain[:3], decorated[3]]):
        assert read_answers(save("\n".join(rows)), folding={}) == dict.fromkeys(PAST[:4], 1)
    assert not caplog.messages


def test_a_markdown_table(save, caplog):
    text = "| Day | Answer | Note |\n|---|:---:|---|\n| Friday | **FORTY** | *tough* |\n| Monday | URBAN (again) | |"
    assert read_words(save(text), folding={}) == PAST[:2]
    [warning] = caplog.messages
    assert warning.endswith("skipped the header 'Day Answer Note'.")


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("cigar (900)\nrebut* (5)\n**sissy** (2)", {"cigar": 900, "rebut": 5, "sissy": 2}),
        ("cigar,noun (common)\nrebut,slang (rare)", {"cigar": 1, "rebut": 1}),
        ("cigar *slang*\nrebut *verb*", {"cigar": 1, "rebut": 1}),
        ("1 Mar: FORTY (hard)\n2 Mar: URBAN (4/6)\n3 Mar: STATE", {"forty": 1, "urban": 1, "state": 1}),
        ("cigar*, rebut (repeat), sissy", {"cigar": 1, "rebut": 1, "sissy": 1}),
        ("cigar\nrebut\nsh*ts\n*sissy\n~~humph~~\nbook(s)", {"cigar": 1, "rebut": 1}),
    ],
)
def test_what_is_decoration_and_what_is_not(save, text, answers):
    assert read_answers(save(text), folding={}) == answers


def test_a_games_symbols_are_no_decoration(save):
    text = "4*7=28\n*4*7=*\n9*9=81 (hard)\n3*4=12†"
    assert read_words(save(text), folding={}, symbols="0123456789*=") == ["4*7=28", "*4*7=*", "9*9=81", "3*4=12"]


def test_messages_show_a_date_as_a_date(save, caplog):
    path = save("Termo 1,234 - Monday, November 4 - CIGAR\nTermo 1,240 - Sunday, November 10 - REBUT")
    with pytest.raises(InputError, match=r"'Monday'.*'November 4'"):
        read_answers(path, folding={})
    assert read_words(save("1 Mar: FORTY\n2 Mar: URBAN\n3 Mar:"), folding={}) == PAST[:2]
    assert "('3 Mar')" in caplog.text


@pytest.mark.parametrize("text", ['[["sz","i","r","k","a"],["v","i","h","o","g"]]', "sz,i,r,k,a\nv,i,h,o,g"])
def test_a_cell_for_each_tile(save, text):
    found = find_words(save(text), folding={})
    assert [found.tiling.cut(word) for word in found.words] == [("sz", "i", "r", "k", "a"), tuple("vihog")]


def test_a_words_letters_beside_it_are_no_tiles(save):
    assert read_words(save("list,l,i,s,t\nhelp,h,e,l,p"), folding={}, length=4) == ["list", "help"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("a.txt.gz", gzip.compress(b"cigar"), "compressed. Unpack it"), ("a.rtf", rb"{\rtf1 cigar}", "a document")],
    ids=["gz", "rtf"],
)
def test_a_file_that_is_no_text_is_named_for_what_it_is(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    for encoding in ("utf-8", "latin-1"):
        with pytest.raises(InputError, match=cause):
            read_words(tmp_path / name, folding={}, encoding=encoding)


@pytest.mark.parametrize("text", ["", "# none yet", "date,word", "[]", "985\n986", "apples\npears!"])
def test_a_list_to_leave_out_says_that_it_has_no_words(save, caplog, text):
    path = save(text)
    assert treegen.load_game("wordle-original", exclude=path).answers == treegen.load_game("wordle-original").answers
    assert [message for message in caplog.messages if "has no words" in message]


@pytest.mark.parametrize(
    "command", ["next wordle-original salet=GYBBY --exclude", "build --answers {0} -o {1} --avoid"]
)
def test_so_do_the_commands(save, tmp_path, caplog, command):
    (tmp_path / "answers.txt").write_text("cigar\nrebut")
    arguments = [part.format(tmp_path / "answers.txt", tmp_path / "tree.json") for part in command.split()]
    assert CliRunner().invoke(command_line, [*arguments, str(save("# none yet"))]).exit_code == 0
    assert sum("past.txt has no words" in message for message in caplog.messages) == 1
