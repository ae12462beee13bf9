"""Weights in users' lists become whole numbers in the same proportions, or a message that names the line."""

import pytest

from treegen.errors import InputError
from treegen.limits import MAX_WEIGHT
from treegen.words.reading import read_answers, read_words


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
        "word,score\ncigar,1250\nrebut,3\nsissy,0",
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
        ("cigar,0,5\nrebut,0,25", "line 1: '0' and '5' may be one weight or two columns"),
        ("word,count\ncigar,3\nrebut,1,250", "line 3: '1' and '250' may be one weight"),
        ('word,count,note\ncigar,3,"two\nlines"\nrebut,x,', "line 4: the weight 'x'"),
        ('{"cigar": 3, "rebut": NaN}', "item 2: the weight 'NaN'"),
        ('[{"word": "cigar", "count": 3}, {"word": "rebut"}]', "item 2: the weight is missing"),
    ],
)
def test_a_bad_weight_names_its_line(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)
    assert read(text, read_words)[:2] == ["cigar", "rebut"]


def test_numbers_before_the_words_are_not_weights_and_that_is_reported(read, caplog):
    assert read("  40 cigar\n   7 rebut") == {"cigar": 1, "rebut": 1}
    [warning] = caplog.messages
    assert "not used as weights" in warning


def test_a_column_with_an_unfamiliar_name_is_reported(read, caplog):
    assert read("word,score\ncigar,4\nrebut,2") == {"cigar": 4, "rebut": 2}
    assert "took the column 'score' as weights" in caplog.text


def test_a_spreadsheets_row_of_totals_is_no_answer(read, caplog):
    assert read("cigar,4\nrebut,2\nTotal,6") == {"cigar": 4, "rebut": 2}
    assert "line 3: skipped the sum" in caplog.text
    assert read("cigar,4\nrebut,2\ntotal,5") == {"cigar": 4, "rebut": 2, "total": 5}
