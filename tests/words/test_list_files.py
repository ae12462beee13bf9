"""Word lists as people keep them give the words of the clean list."""

import json
import unicodedata
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.words.answers import read_answers
from treegen.common.limits import MAX_WEIGHT
from treegen.errors import InputError
from treegen.words.languages import load_language
from treegen.words.list_files import read_words
from treegen.words.spelling import is_word

CLEAN = ["cigar", "rebut", "sissy", "humph"]


@pytest.fixture
def save(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "list.txt"
        path.write_bytes(text.encode(encoding))
        return path

    return write


@pytest.mark.parametrize(
    "text",
    [
        "cigar\nrebut\nsissy\nhumph\n",
        "\ufeffCIGAR\r\n\r\n Rebut \r\nsissy\xa0\r\ncigar\r\nhumph",
        "cigar\rrebut\rsissy\rhumph",
        '# my "best, words\ncigar # the first\n  #awake\nrebut\nsissy\t# odd\nhumph',
        "cigar,rebut,sissy,humph",
        "ｃｉｇａｒ，ＲＥＢＵＴ，sissy,humph",
        "cigar, rebut,\nsissy, humph,\n",
        "cigar;rebut;sissy;humph",
        "cigar\trebut\nsissy\thumph",
        "cigar  rebut sissy\nhumph",
        "cigar, rebut; sissy\thumph",
        "cigar,,\n,,\nrebut,,\nsissy,,\nhumph,,",
        '"cigar" , "rebut",\n"sissy", "humph" ',
        json.dumps(CLEAN),
        json.dumps(CLEAN, indent=2),
        json.dumps({"words": CLEAN}),
        f"```json\n// mine\n{json.dumps(CLEAN)}\n```",
        repr(CLEAN),
        f"export default {CLEAN};",
        f"module.exports = {json.dumps(CLEAN)}\n",
        f"WORDS = {tuple(CLEAN)}",
        '"""Mine."""\nfrom typing import Final\nW: Final[set[str]] = frozenset({"cigar", "rebut", "sissy", "humph"})',
        f"'use strict';\nconst W = Object.freeze({CLEAN} as const);\nmodule.exports = {{ W }};",
        '["cigar", "rebut", "sissy"],\n["humph"]',
        "'cigar',\n'rebut', // odd\n'sissy',\n'humph'",
        "‘cigar’, “rebut”, `sissy`, 'humph'",
        "'cigar rebut sissy humph'.split(' ')",
        'export default "cigar,rebut,sissy,humph".split(",");',
        "const W = `\ncigar\nrebut\nsissy\nhumph\n`.trim().split(/\\s+/)",
        'W = """\ncigar\nrebut\nsissy\nhumph\n""".splitlines()',
        "['cigar', /* see # 1 */ 'rebut', /* 2 */ 'sissy', 'humph']",
        json.dumps({"data": {"words": CLEAN}}),
        json.dumps({"ok": True, "result": {"count": 4, "validWords": [{"word": word} for word in CLEAN]}}),
        json.dumps(dict.fromkeys(CLEAN, True)),
        json.dumps(dict(enumerate(CLEAN))),
        json.dumps({"wordRanks": dict(zip(CLEAN, [3, 1, 9, 2], strict=True))}),
        "cigar (2021-06-19)\nrebut (2021-06-20)\nsissy (2021-06-21)\nhumph (2021-06-22)",
        "(1) cigar\n(2) rebut\n(3) sissy\n(4) humph",
        f"import {{ Word }} from './types'\nexport const WORDS = new Set<Word>({CLEAN})",
        "/* All [of] them */\nconst WORDS: string[] = [\n  // it's 'awake'\n  'cigar', \"rebut\", // 'blush'\n"
        "  `sissy`, /* 'focal', */ 'humph',\n] as const\nexport default WORDS\n",
        f"// const OLD = ['awake']\nexport const LIST = {{ title: 'Mine', words: {CLEAN} }};",
        '["cigar", "rebut", "sissy", "humph",]',
        json.dumps({"description": "Mine = ['awake'] # so", "meta": {"version": 2}, "words": CLEAN}),
        json.dumps([{"word": word, "tags": ["noun"]} for word in CLEAN]),
        "\n".join(json.dumps({"id": 7, "word": word}) for word in CLEAN) + "\n\n",
        "\n".join(json.dumps([word]) for word in CLEAN),
        "\n".join(map(json.dumps, CLEAN)),
        "# word,rank\ncigar,40\nrebut,7\nsissy,9\nhumph,1",
        "# Mine\n# Word Rank\n3 cigar 40\n1 rebut 7\n2 sissy 9\n7 humph 1",
        "1. cigar\n2. rebut\n3. sissy\n4. humph",
        "1) cigar\n2) rebut\n3) sissy\n4) humph",
        "2021-06-19,cigar\n2021-06-20,rebut\n2021-06-21,sissy\n2021-06-22,humph",
        "cigar;19.06.2021\nrebut;20.06.2021\nsissy;21.06.2021\nhumph;22.06.2021",
        "cigar\ta roll, smoke\nrebut\tdeny\nsissy\tno hero\nhumph\ta sound",
        "cigar #0\nrebut #1\nsissy #2\nhumph #3",
        "March 30 2022 Day 1 CIGAR\nMarch 31 2022 Day 2 REBUT\nApril 1 2022 Day 3 SISSY\nApril 2 2022 Day 4 HUMPH",
    ],
)
def test_a_list_in_any_shape_is_read_without_a_warning(save, caplog, text):
    assert read_words(save(text), folding={}) == CLEAN
    assert read_words(save(text), folding={}, length=5) == CLEAN
    assert read_answers(save(text), folding={}) == dict.fromkeys(CLEAN, 1)
    assert not caplog.messages


@pytest.mark.parametrize(
    ("top", "row", "skipped"),
    [
        ("word", "{}", "the header 'word'"),
        ("Words", "{}", "the header 'Words'"),
        ('"words"', '"{}"', "the header 'words'"),
        ("words,,", "{},,", "the header 'words'"),
        ("My list\n\nwords", "{}", "the header 'words'; the title 'My list'"),
        ("Wordle\nwords", "{}", "the header 'words'; the title 'Wordle'"),
        ("word,count", "{},1", "the header"),
        ("words,count", "{},1", "the header"),
        ("count;words", "1;{}", "the header"),
        ("words count", "{} 1", "the header"),
        ("entry,count", "{},1", "the header"),
        ("words,notes", '{},"a noun,\nor # so"', "the header"),
        ("word,other", "{},awake", "the header"),
        ("id,lemma,word", "7,awake,{}", "the header"),
        ("word,rank", "{},7", "the header"),
        ("word,2024", "{},1", "'word'"),
        ("Games,,\nSaved,2024-01-02,\n,,\nday,word,weight", "3,{},1", "the title 'Games'"),
        ("sep=;\nMot;Fréquence", "{};1", "the header"),
        ("Wordle", "{}", "'Wordle'"),
        ("Five letter words", "{}", "'Five letter words'"),
        ("Great words", "{}", "'Great words'"),
        ("Answers, April", "{}", "'Answers April'"),
        ("Wordle answers, 2024", "{}", "Wordle answers"),
        ("Wordle #,Answer", "3,{}", "the header"),
        ("#,Word,Rank", "3,{},300", "the header"),
        ("#\tWord\t#", "3\t{}\t300", "the header"),
        ("Word\t# of letters", "{}\t5", "the header 'Word # of letters'"),
        ("Name,Rank", "{},7", "the header"),
        ("word,letter_count", "{},5", "the header"),
        ("Top words by frequency", "{} 1", "'Top'"),
        ("Wordle", "- {}", "'Wordle'"),
    ],
)
def test_titles_and_headers_are_skipped_and_reported(save, caplog, top, row, skipped):
    path = save("\n".join([top, *map(row.format, CLEAN)]))
    assert read_answers(path, folding={}) == dict.fromkeys(CLEAN, 1)
    [warning] = caplog.messages
    assert skipped in warning


@pytest.mark.parametrize("separator", [" ", ","])
def test_no_word_of_a_title_joins_a_list_on_one_line(save, separator):
    assert read_words(save("Five letter words\n" + separator.join(CLEAN)), folding={}) == CLEAN


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cigar\nwords\nrebut", "cigar words rebut"),
        ("words\nwordy\nworld", "words wordy world"),
        ("word\nwore\nwork", "word wore work"),
        ("able\nword\nacid", "able word acid"),
        ("count\nguess\ncigar", "count guess cigar"),
        ("guess\ncount\ncigar", "guess count cigar"),
        ("words,count,cigar", "words count cigar"),
        ("words count\ncigar rebut", "words count cigar rebut"),
        ("words,3\ncount,2", "words count"),
        ("words\ncigar\nwords", "cigar words"),
        ('["words", "cigar"]', "words cigar"),
    ],
)
def test_names_of_columns_are_also_real_words(save, text, words):
    assert read_words(save(text), folding={}) == words.split()


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("de", "Käfig\n" + unicodedata.normalize("NFD", "Käfig"), ["käfig"]),
        ("de", "Größe\nStrase", ["grösse", "strase"]),
        ("fr", "cœur\nÉCOLE", ["coeur", "ecole"]),
        ("ru", "Ёжики\nчайка", ["ежики", "чайка"]),
        (None, "pöytä", ["pöytä"]),
    ],
)
def test_words_are_folded_before_they_are_measured(save, language, text, words):
    folding = load_language(language).folding if language else {}
    assert read_words(save(text), folding=folding, length=len(words[0])) == words


DICTIONARY = "a\nAbend\nAbend's\nan\nanswer\nApollo 11\nbread\nice cream\nword\nwords\nzebras\nzoo\n"


def test_length_picks_from_a_dictionary(save, caplog):
    assert read_words(save(DICTIONARY), folding={}, length=5) == ["abend", "bread", "words"]
    assert len(caplog.messages) == 1
    assert read_answers(save(DICTIONARY), folding={}, length=6) == {"answer": 1, "zebras": 1}
    assert read_words(save("the\nof\nword\nwith\na"), folding={}, length=4) == ["word", "with"]


GLOSSARY = ["a roll of tobacco which burns", "to argue about", "a timid, weak child: a coward", "a sound (since 1680)"]


@pytest.mark.parametrize("mark", [" - ", "- ", " -- ", ": ", ":", " : ", " – ", "—", " = ", "=", " -> ", "  -  "])
@pytest.mark.parametrize("head", ["{}", "1. {}", "- **{}**", "{} (n.)", "{} n."])
def test_a_glossary_gives_its_headwords(save, head, mark, caplog):
    entries = [head.format(word) + mark + definition for word, definition in zip(CLEAN, GLOSSARY, strict=True)]
    for top in ([], ["My hard words", ""], [f"Word{mark}Meaning"]):
        for length in (5, None):
            answers = read_answers(save("\n".join(top + entries)), folding={}, length=length)
            assert answers == dict.fromkeys(CLEAN, 1)
    assert "read as a glossary" in caplog.text


@pytest.mark.parametrize(
    "text",
    [
        "Easy - cigar rebut\nDifficult - sissy humph",
        "Monday - CIGAR (hard)\nTuesday - REBUT (an easy one)\nFriday - SISSY\nSaturday - HUMPH\nSunday - none",
        "pos:word:meaning\nnoun:cigar:a roll\nverb:rebut:to deny\nadj:sissy:not brave\nint:humph:a sound",
        "cigar - rebut\nsissy - humph",
        "March: cigar, rebut\nApril: sissy, humph",
        "Week 1: cigar; rebut; sissy\nWeek 2: humph",
        "My words: cigar, rebut, sissy, humph",
        "Animals: cat, cigar, rebut\nFruit: sissy, fig, humph",
        "C - cigar cat\nR - rebut rabbit\nS - sissy so\nH - humph",
        "Answer - cigar in four\nAnswer - rebut in two\nAnswer - sissy in six\nAnswer - humph",
    ],
)
def test_words_after_a_dash_need_not_be_a_definition(save, text):
    assert read_words(save(text), folding={}, length=5) == CLEAN


@pytest.mark.parametrize("title", ["Daily (old)", "**Daily**", "\n_Daily_\n"])
def test_a_decorated_title_is_no_word(save, title, caplog):
    assert read_words(save("\n".join([title, *CLEAN])), folding={}) == CLEAN
    assert "Daily" in caplog.text


def test_no_part_of_a_line_of_prose_joins_the_list(save):
    assert read_words(save("cigar\nrebut\nhello, world!\nice cream\nsissy\nhumph"), folding={}) == CLEAN


def test_the_warning_is_short_and_escapes_control_characters(save, caplog):
    junk = ["\x1b[2J", "x" * 500 + "!", *(f"no{n}" for n in range(100))]
    assert read_words(save("\n".join([*CLEAN, *junk, "apples"])), folding={}) == CLEAN
    [warning] = caplog.messages
    assert r"102 non-words ('\x1b[2J', 'xxx" in warning
    assert "1 word not of 5 letters ('apples')" in warning
    assert len(warning.split("list.txt")[1]) < 160


@pytest.mark.parametrize(
    ("text", "length", "message"),
    [
        ("", None, "has no words"),
        ("# nothing\n\n", 5, "has no words"),
        ("[]", None, "has no words"),
        ("/* ['cigar', 'rebut'] */", None, "has no words"),
        ("," * 20_000_001, None, "over the limit"),
        ("word,count\n", None, "has no words"),
        ("123\n456", None, "'123' is not one"),
        (DICTIONARY, None, "Choose one with `length`"),
        ("cigar\nrebut", 6, r"no words of 6 letters \(it has 2 of length 5"),
        ("cigar", 16, "`length` from 2 to 15"),
        ("a\nb", None, "2 to 15 letters"),
        ('[\n"cigar",\n"reb', None, "line 3: not one valid list"),
        ('{"answers": ["cigar"], "guesses": ["rebut"]}', None, r"several lists \('answers', 'guesses'"),
        ("const A = ['cigar'];\nconst B = ['rebut'];", None, "nothing else"),
        ("const A='cigar rebut'.split(' ');\nconst B=['green','black'];", None, "nothing else"),
        ("const A='cigar rebut';\nconst B=['green','black'];", None, "nothing else"),
        ('W = ["cigar", "rebut"]\nW.push("sissy")', None, "line 2: not one valid list, at 'W.push"),
        ('W = ["cigar", "rebut"]\nW.remove("cigar")', None, "not one valid list"),
        ('W = ["cigar", "rebut"][:1]', None, "not one valid list"),
        ('/* a\nb */\n["cigar", "rebut", extra]', None, "line 3: not one valid list, at 'extra"),
        ('[extra, "cigar", "rebut"]', None, "not one valid list"),
        ("[`cigar`, `${extra}`]", None, "not one valid list"),
        ("'cigar rebut'.split(' ', 1)", None, "not one valid list"),
        ("'cigar rebut'.split('')", None, "not one valid list"),
        ("function words() { return ['cigar', 'rebut', 'sissy'] }", None, "not one valid list"),
        ('{"tags": ["games", "words"], "words": {"cigar": 9, "rebut": 5}}', None, "several lists"),
        ('{"cigar": 9, "rebut": 5, "tags": ["games", "words"]}', None, "whether 'tags' holds the words"),
        ('{"words": ["cigar"], "words": ["rebut"]}', None, "a key twice"),
        ('{"cigar": "smoke", "rebut": "argue"}', None, "words in column 1 and in column 2"),
        ('{"cigar": true, "rebut": false}', None, r"false \('rebut'"),
        ('[{"name": "games", "list": ["cigar", "rebut"]}]', None, "lists inside its items"),
        ('{"title": "Mine", "words": "cigar,rebut"}', None, "has no words"),
        ("cigar 900 rebut 5", None, "a number for each word"),
        ("const WORDS = ['cigar'].concat(['rebut']);", None, "not one valid list"),
        ("export default ['cigar', 'rebut'", None, "not one valid list"),
        ("export default ['cigar' 'rebut']", None, "not one valid list"),
        ("export default [...EASY, 'rebut']", None, "not one valid list"),
        ('{"word": "cigar"}\n{"word": "reb\n{"word": "sissy"}', None, "not one valid list"),
        ("[" + "9" * 5000 + "]", None, "not one valid list"),
        ("[" * 100_000, None, "not one valid list"),
        ('cigar\n"rebut\nsissy', None, "line 2: a quotation mark"),
        ("1,cigar,awake\n2,rebut,blush", None, "Add a header"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_list_that_cannot_be_used_says_why(save, text, length, message):
    with pytest.raises(InputError, match=message):
        read_answers(save(text), folding={}, length=length)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-32"])
def test_another_encoding_must_be_named(save, encoding):
    path = save("käfig\nabend", encoding)
    with pytest.raises(InputError, match="`encoding`"):
        read_words(path, folding={})
    assert read_words(path, folding={}, encoding=encoding) == ["käfig", "abend"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("named", ["utf-8", "cp1252"])
def test_a_byte_order_mark_names_the_encoding(save, encoding, named):
    path = save("\ufeffword\tcount\r\nkäfig\t3\r\nabend\t1\r\n", encoding)
    assert read_answers(path, folding={}, encoding=named) == {"käfig": 3, "abend": 1}


def test_a_spreadsheet_must_be_saved_as_csv(tmp_path):
    with zipfile.ZipFile(tmp_path / "words.xlsx", "w") as book:
        book.writestr("xl/sharedStrings.xml", "<t>cigar</t>")
    with pytest.raises(InputError, match=r"is a spreadsheet\. Save it as CSV"):
        read_words(tmp_path / "words.xlsx", folding={})


@pytest.mark.parametrize("encoding", ["klingon", "base64", ""])
def test_an_unknown_encoding_is_refused(save, encoding):
    with pytest.raises(InputError, match="unknown encoding"):
        read_words(save("cigar"), folding={}, encoding=encoding)


@pytest.mark.parametrize("text", ["", "# none yet\n", "date,word\n", "[]"])
def test_a_list_of_exclusions_may_be_empty(save, text):
    assert read_words(save(text), folding={}, length=5, allow_empty=True) == []


def test_a_list_of_exclusions_may_have_one_row(save):
    for text in ("2021-06-19,cigar", "1. cigar", "date,word\n2021-06-19,cigar", "Jun 19 2021 CIGAR"):
        assert read_words(save(text), folding={}, length=5, allow_empty=True) == ["cigar"]


def test_a_list_of_exclusions_may_be_one_record(save):
    assert read_words(save('{"id": 1, "solution": "cigar", "editor": "Tracy"}'), folding={}) == ["cigar"]


def test_a_list_in_a_cell_makes_no_script_of_a_table(save):
    assert read_words(save("word\ttags\ncigar\t['n', 'v']\nrebut\t['v']"), folding={}) == ["cigar", "rebut"]


PIECES = [*CLEAN, "words", "count", "word", "é", "0", "12", "1e9", ".split(", *"\n\n\n,,;\t :|.-#\"'[]{}%()=`"]


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(pieces=st.lists(st.sampled_from(PIECES), max_size=20))
def test_any_text_gives_a_sound_list_or_a_message(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_bytes("".join(pieces).encode())
    try:
        answers = read_answers(path, folding={})
    except InputError:
        return
    assert list(answers) == read_words(path, folding={})
    assert all(map(is_word, answers))
    assert len(set(map(len, answers))) == 1
    assert 0 < max(answers.values()) <= MAX_WEIGHT


def test_a_table_with_colons_keeps_its_weights(save):
    text = "word: class: count: note\ncigar: noun: 9: a roll\nrebut: verb: 5: to deny"
    assert read_answers(save(text), folding={}) == {"cigar": 9, "rebut": 5}
