"""Weights in users' lists become whole numbers in the same proportions, or a message that names the line."""

import re

import pytest

from tests.words.answers import read_answers
from treegen.common.limits import MAX_WEIGHT
from treegen.errors import InputError
from treegen.words.list_files import read_words


@pytest.fixture
def read(tmp_path):
    def read_text(text, reader=read_answers, **options):
        path = tmp_path / "list.csv"
        path.write_bytes(text.encode())
        return reader(path, folding={"ô": "o", "é": "e"}, **options)

    return read_text


@pytest.mark.parametrize(
    "text",
    [
        "cigar,1250\nrebut,3\nsissy,0",
        "cigar ; 1250\nrebut ; 3\nsissy ; 0",
        "cigar\t1250\nrebut\t3\nsissy\t0",
        "cigar   1250\nrebut 3\nsissy 0",
        "cigar: 1250\nrebut: 3\nsissy: 0",
        "cigar (1250)\nrebut (3)\nsissy (0)",
        "cigar(1250),\nrebut(3),\nsissy(0)",
        "1. cigar [1250]\n2. rebut [3]\n3. sissy [0]",
        "cigar\t(12.5%)\nrebut\t(0.03%)\nsissy\t(0%)",
        "cigar - 1250\nrebut - 3\nsissy - 0",
        "cigar=1250\nrebut = 3\nsissy -> 0",
        "cigar x1250\nrebut ×3\nsissy 0x",
        "'cigar': 1250,\n'rebut': 3,\n'sissy': 0,",
        "W = [('cigar', 1250), ('rebut', 3), ('sissy', 0)]",
        '{"data": {"words": {"cigar": 1250, "rebut": 3, "sissy": 0}}}',
        "Word,FreqRank,FREQcount\ncigar,1,1250\nrebut,2,3\nsissy,3,0",
        "cigar,1250.0\nrebut,+3.00\nsissy,0.0",
        'cigar,"1,250"\nrebut,3\nsissy,0',
        "cigar;1 250\nrebut;3\nsissy;0",
        "cigar;1.250,0\nrebut;3,0\nsissy;0",
        "cigar,12.5\nrebut,.03\nsissy,0",
        "cigar;12,5\nrebut;0,03\nsissy;0",
        "cigar\t1,250\nrebut\t0,003\nsissy\t0",
        "cigar 12,5\nrebut 0,03\nsissy 0",
        "cigar,1.25e-3\nrebut,3E-06\nsissy,0",
        "cigar,12.5%\nrebut,0.03%\nsissy,0%",
        "1,cigar,1250,noun\n2,rebut,3,verb\n3,sissy,0,noun",
        "count,word\n1250,cigar\n3,rebut\n0,sissy",
        "word,rank,Frequency (ppm)\ncigar,1,1250\nrebut,2,3\nsissy,3,0",
        "Word\t#\tCount\ncigar\t0\t1250\nrebut\t1\t3\nsissy\t2\t0",
        "Word\t# of uses\ncigar\t1250\nrebut\t3\nsissy\t0",
        "#,Word,Count\n7,cigar,1250\n3,rebut,3\n4,sissy,0",
        "word,number of occurrences\ncigar,1250\nrebut,3\nsissy,0",
        "word,vowel count,frequency\ncigar,2,1250\nrebut,2,3\nsissy,1,0",
        "word,frequency_rank,word_count\ncigar,1,1250\nrebut,2,3\nsissy,3,0",
        "const WEIGHTS = {cigar: 1_250, 'rebut': 3, sissy: 0,};",
        '{"word": "cigar", "count": 1250}\n{"word": "rebut", "count": 3}\n{"word": "sissy", "count": 0}',
        '{"cigar": 1250, "rebut": 3, "sissy": 0}',
        '[["cigar", 1.25], ["rebut", 3e-3], ["sissy", 0]]',
        '[{"word": "cigar", "n": 1250}, {"n": 3, "word": "rebut"}, {"word": "sissy", "n": 0}]',
    ],
)
def test_weights_in_any_notation(read, text):
    assert read(text) == {"cigar": 1250, "rebut": 3, "sissy": 0}


@pytest.mark.parametrize(
    ("first", "second", "weights"),
    [
        ("200", "100", [200, 100]),
        ("1000000", "7", [MAX_WEIGHT, 7]),
        ("4000000", "1003", [MAX_WEIGHT, 251]),
        ("23135851162", "1", [MAX_WEIGHT, 1]),
        ("0.5", "0.25", [50, 25]),
        ("0.3", "0.1234567", [MAX_WEIGHT, 411522]),
        ("1e300", "1e-300", [MAX_WEIGHT, 1]),
        ("4.125", "3.001", [4125, 3001]),
    ],
)
def test_scaling(read, first, second, weights):
    assert list(read(f"cigar\t{first}\nrebut\t{second}").values()) == weights


def test_a_repeated_row_counts_once_and_other_rows_of_a_word_add_up(read):
    assert read("côte,5\nCÔTE,5\ncôté,5\nlire,2\nlire,1") == {"cote": 10, "lire": 3}
    assert read("côte\ncôté\nlire") == {"cote": 1, "lire": 1}


@pytest.mark.parametrize(
    "text",
    [
        "word,pos,count\ncigar,n,900\ncigar,v,900\nCigar,v,900.0\nrebut,v,5",
        "word,count,year\ncigar,900,2021\ncigar,900,2022\nrebut,5,2022",
        '[{"word": "cigar", "n": 900, "pos": ["n"]}, {"word": "cigar", "n": 900}, {"word": "rebut", "n": 5}]',
    ],
)
def test_rows_that_differ_in_any_cell_add_up(read, text):
    assert read(text) == {"cigar": 1800, "rebut": 5}


@pytest.mark.parametrize(
    "name", ["FreqRank", "freqrank", "Frequency ranking", "rank by count", "CountRank", "FreqIndex", "Häufigkeitsrang"]
)
def test_ranks_are_no_weights(read, name):
    assert read(f"Word,{name}\ncigar,1\nrebut,2") == {"cigar": 1, "rebut": 1}


def test_only_the_chosen_length_is_scaled(read):
    assert read("the,9000000\ncigar,20\nof,?\nrebut,10", length=5) == {"cigar": 20, "rebut": 10}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cigar,3\n\n# note\nrebut,-1", "line 4: the weight '-1' is negative"),
        ("cigar,3\nrebut,many", "line 2: the weight 'many' is not a number"),
        ("cigar,many\nrebut,3", "line 1: the weight 'many' is not a number"),
        ("cigar,3\nrebut,lots\nsissy,a few", "line 2: the weight 'lots' is not a number"),
        ("word,count\ncigar,often\nrebut,never", "line 2: the weight 'often' is not a number"),
        ("cigar 1.2k\nrebut 3M", "line 1: the weight '1.2k' is not a number"),
        ("cigar,1/2\nrebut,1/4", "line 1: the weight '1/2' is not a number"),
        ("cigar,~900\nrebut,~5", "line 1: the weight '~900' is not a number"),
        ("cigar,3\nrebut,nan", "line 2: the weight 'nan' is not a number"),
        ("cigar,3\nrebut,inf", "line 2: the weight 'inf' is not a number"),
        ("cigar,3\nrebut,1e999999999", "line 2: .* is not a number"),
        ("cigar,3\nrebut,\nsissy,1", "line 2: the weight is missing"),
        ("cigar,3\nrebut\nsissy\nhumph", "line 2: the weight is missing"),
        ("cigar\nrebut,3\nsissy,4", "line 1: the weight is missing"),
        ("cigar 3\nrebut\nsissy 1", "line 2: the weight is missing"),
        ("cigar,0\nrebut,0.0", "line 1: this weight is 0, and so are all the others"),
        ("cigar;12\nrebut;1,250", "line 2: the weight '1,250' may mean 1250 or 1.250"),
        ("cigar\t1.250\nrebut\t12", "line 1: the weight '1.250' may mean 1.250 or 1250"),
        ("cigar;0,5\nrebut;0.5", "line 2: .* another decimal mark"),
        ("word,count\ncigar,3\nrebut,1,250", "line 3: '1' and '250' may be one weight"),
        ('word,count,note\ncigar,3,"two\nlines"\nrebut,x,', "line 4: the weight 'x'"),
        ('{"cigar": 3, "rebut": NaN}', "item 2: the weight 'nan'"),
        ('[{"word": "cigar", "count": 3}, {"word": "rebut"}]', "item 2: the weight is missing"),
    ],
)
def test_a_bad_weight_names_its_line(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)
    assert read(text, read_words)[:2] == ["cigar", "rebut"]


@pytest.mark.parametrize(
    ("text", "columns", "choice"),
    [
        ("  40 cigar\n   7 rebut", "1 ('40')", "1"),
        ("word,score\ncigar,40\nrebut,7", "2 ('score')", "Score"),
        ("name,position\ncigar,40\nrebut,7", "2 ('position')", "2"),
        ("word,log frequency\ncigar,40\nrebut,7", "2 ('log frequency')", "log_frequency"),
        ("word,count,frequency\ncigar,1,40\nrebut,2,7", "2 ('count'), 3 ('frequency')", "frequency"),
        ("word,freqclass\ncigar,40\nrebut,7", "2 ('freqclass')", "2"),
        ("Wort;Häufigkeitsklasse\ncigar;40\nrebut;7", "2 ('Häufigkeitsklasse')", "2"),
        ("Word Frequency Rank\ncigar 40\nrebut 7", "2 ('40')", "2"),
        ("cigar,0,40\nrebut,0,7", "2 ('0'), 3 ('40')", "3"),
        ("9,cigar,40\n3,rebut,7", "1 ('9'), 3 ('40')", "3"),
    ],
)
def test_a_column_in_doubt_must_be_chosen(read, text, columns, choice):
    with pytest.raises(InputError, match=re.escape(f"are: {columns}. Give `weights`")):
        read(text)
    assert read(text, weights=choice) == {"cigar": 40, "rebut": 7}
    assert read(text, weights="None") == {"cigar": 1, "rebut": 1}


@pytest.mark.parametrize("top", ["", "word,frequency\n"])
@pytest.mark.parametrize("ranks", [range(1, 12), [3, 1, 2, 5, 4, 10, 9, 8, 7, 6, 11]])
def test_numbers_that_make_a_run_may_be_ranks(read, top, ranks):
    text = top + "\n".join(f"{letter}ight,{rank}" for letter, rank in zip("befhlmnrstw", ranks, strict=True))
    with pytest.raises(InputError, match="`weights"):
        read(text)
    assert read(text, weights="2")["wight"] == 11


def test_n_may_number_the_rows(read):
    with pytest.raises(InputError, match="`weights"):
        read("n,word\n1,cigar\n2,rebut")


@pytest.mark.parametrize("choice", ["cuont", "word", "1", "3", ""])
def test_a_chosen_column_must_stand_beside_the_words(read, choice):
    with pytest.raises(InputError, match=r"cannot find the column .* 2 \('count'\)"):
        read("word,count\ncigar,4", weights=choice)


@pytest.mark.parametrize(("name", "said"), [("Count", "column 2 ('Count') gives"), ("vowel count", "no column gives")])
def test_the_column_of_weights_is_named(read, caplog, name, said):
    caplog.set_level("INFO", "treegen")
    read(f"word,{name}\ncigar,4\nrebut,2")
    assert said in caplog.text


@pytest.mark.parametrize(
    "text",
    [
        "cigar,1\nrebut,2\nsissy,3\nTotal,6",
        "word,count\nthe,100\ncigar,1\nrebut,2\nsissy,3\nTotal,106",
        "word,count\nTOTAL,6\ncigar,1\nrebut,2\nsissy,3",
        "cigar;0,1\nrebut;0,2\nsissy;0,3\nTotal;0,57\n\nSource: mine",
        "cigar,1%\nrebut,2%\nsissy,3%\nTotal,100%",
    ],
)
def test_a_spreadsheets_row_of_totals_is_no_word(read, caplog, text):
    assert read(text, length=5) == {"cigar": 1, "rebut": 2, "sissy": 3}
    assert "skipped the sum" in caplog.text
    assert read(text, read_words, length=5) == ["cigar", "rebut", "sissy"]


@pytest.mark.parametrize(
    "text", ["cigar,4\nrebut,2\ntotal,5", "word,rank\ncigar,1\nrebut,2\ntotal,3", "1,cigar\n2,rebut\n3,total"]
)
def test_total_is_also_a_word(read, text):
    assert list(read(text)) == ["cigar", "rebut", "total"]
