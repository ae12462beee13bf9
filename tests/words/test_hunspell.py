"""Each rule of a Hunspell dictionary, and Hunspell's own verdict on the same files."""

import itertools

import pytest

from tests.words.answers import read_answers
from tools import check_hunspell
from treegen import InputError
from treegen.words import hunspell
from treegen.words.hunspell import Dictionary
from treegen.words.languages import load_language
from treegen.words.list_files import read_words

PLURAL = "SFX S Y 1\nSFX S 0 s .\n"
RULES = {
    "conditions": (
        "SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y\n",
        "fly/S day/S",
        "fly flies day days",
    ),
    "a hyphen is no range": ("SFX S Y 1\nSFX S 0 s [a-c]\n", "sea/S rub/S", "sea seas rub"),
    "both ends": ("PFX U Y 1\nPFX U 0 un .\n" + PLURAL, "tie/US", "tie ties untie unties"),
    "one end only": ("PFX U N 1\nPFX U 0 un .\n" + PLURAL, "tie/US", "tie ties untie"),
    "two suffixes": ("SFX R Y 1\nSFX R 0 er/S .\n" + PLURAL, "do/R", "do doer doers"),
    "a suffix brings a prefix": ("PFX U Y 1\nPFX U 0 un .\nSFX A Y 1\nSFX A 0 ne/U .\n", "do/A", "do done undone"),
    "a prefix brings a suffix": ("PFX U Y 1\nPFX U 0 re/S .\n" + PLURAL, "do/U", "do redo redos"),
    "a stem alone": ("NEEDAFFIX X\n" + PLURAL, "new/XS", "news"),
    "a suffix alone": ("NEEDAFFIX X\nSFX R Y 1\nSFX R 0 er/XS .\n" + PLURAL, "do/R", "do doers"),
    "compounds": ("ONLYINCOMPOUND O\nSFX F Y 1\nSFX F 0 e/O .\n" + PLURAL, "ggmbh/OS tag/F", "tag"),
    "forbidden": ("FORBIDDENWORD F\n" + PLURAL, "man/S mans/F", "man"),
    "circumfix": (
        "CIRCUMFIX C\nPFX G Y 1\nPFX G 0 ge/C .\nSFX T Y 1\nSFX T en t/CG en\n",
        "sagen/T",
        "sagen gesagt",
    ),
    "strips all": ("FULLSTRIP\nSFX W Y 1\nSFX W go went go\n", "go/W", "go went"),
    "may not strip all": ("SFX W Y 1\nSFX W go went go\n", "go/W", "go"),
    "long flags": ("FLAG long\nSFX Sa Y 1\nSFX Sa 0 s .\n", "cat/XxSa dog/xSaX", "cat cats dog"),
    "numbers": ("FLAG num\nSFX 12 Y 1\nSFX 12 0 s .\n", "cat/3,12 dog/1,2", "cat cats dog"),
    "aliases": ("AF 2\nAF X\nAF XS\n" + PLURAL, "cat/2 dog/1", "cat cats dog"),
    "ignored letters": ("IGNORE ]q\nSFX S Y 1\nSFX S 0 qs [t]\n", "caqt/S", "cat cats"),
    "inner spelling": ("ICONV 1\nICONV ij ĳ\nOCONV 1\nOCONV ĳ ij\n" + PLURAL, "rĳ/S", "rij rijs"),
}


def expand(path, *options):
    return {form for _, forms in Dictionary(path, *options).forms_by_entry() for form in forms}


@pytest.fixture
def dictionary(tmp_path):
    def write(aff, entries, encoding="UTF-8", newline="\n"):
        (tmp_path / "x.aff").write_text(f"SET {encoding}\n{aff}", encoding, newline=newline)
        (tmp_path / "x.dic").write_text("\n".join(["9", *entries.split(), ""]), encoding, newline=newline)
        return tmp_path / "x.dic"

    return write


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_gives_its_forms_at_every_length(dictionary, rule):
    aff, entries, words = RULES[rule]
    path = dictionary(aff, entries)
    assert expand(path) == set(words.split())
    for length in range(2, 8):
        assert expand(path, range(length, length + 1)) == {word for word in words.split() if len(word) == length}


@pytest.mark.parametrize("rule", sorted(RULES.keys() - {"circumfix"}))
def test_hunspell_accepts_those_forms_and_no_others(dictionary, program, rule):
    program("hunspell")
    aff, entries, words = RULES[rule]
    stems = [entry.partition("/")[0] for entry in entries.replace("ĳ", "ij").replace("q", "").split()]
    others = map("".join, itertools.product(["", "un", "re"], stems, ["", "s", "e", "er", "ers", "ne"]))
    assert check_hunspell.accepted_by_hunspell(dictionary(aff, entries), [*words.split(), *others]) == {*words.split()}


def test_an_entry_keeps_its_tags(dictionary):
    path = dictionary(PLURAL, "")
    path.write_text("2\ntie/S po:verb\nNew York\tname\n")
    assert Dictionary(path).entries[1:] == [("tie", {"S"}, "po:verb"), ("New York", set(), "name")]


def test_the_encoding_is_that_of_the_aff_file(dictionary):
    path = dictionary("SFX S Y 1\nSFX S a ę a\n", "żaba/S", "ISO8859-2", newline="\r\n")
    assert expand(path) == {"żaba", "żabę"}


def test_lengths_are_measured_after_folding(dictionary):
    path = dictionary("SFX E Y 1\nSFX E 0 e .\n", "Maß/E groß/E")
    assert expand(path, range(5, 6), load_language("de").folding) == {"Maße", "groß"}


def test_a_long_form_may_lead_to_a_short_one(dictionary):
    path = dictionary("SFX A Y 1\nSFX A 0 ation/B .\nSFX B Y 1\nSFX B ation e ation\n", "form/A")
    assert expand(path, range(5, 6)) == {"forme"}


def test_the_wanted_length_bounds_the_work(dictionary, monkeypatch):
    endings = ["".join(letters) for letters in itertools.product("abcdef", repeat=3)]
    path = dictionary(f"SFX A Y {len(endings)}\n" + "".join(f"SFX A 0 {end}/A .\n" for end in endings), "ev/A")
    monkeypatch.setattr(hunspell, "MAX_AFFIX_TRIALS", 2 * len(endings))
    assert len(expand(path, range(5, 6))) == len(endings)
    with pytest.raises(InputError, match=r"over the limit.*smaller `length`"):
        expand(path, range(8, 9))


def test_faults_in_the_files_say_what_to_do(dictionary):
    path = dictionary("SFX S Y\n", "cat")
    with pytest.raises(InputError, match="incomplete line 'SFX S Y'"):
        expand(path)
    dictionary(PLURAL, "").write_bytes(b"1\n\xbfaba\n")
    with pytest.raises(InputError, match=r"line 2: not utf-8 text.*SET line"):
        expand(path)
    path.with_suffix(".aff").unlink()
    with pytest.raises(InputError, match=r"x\.aff, and that file is missing\. Put it in the same folder"):
        expand(path)


@pytest.mark.parametrize("name", ["de_DE", "pl_PL", "cs_CZ"])
@pytest.mark.slow
def test_debians_dictionaries_agree_with_hunspell(debian_dictionary, program, name):
    program("hunspell")
    found = check_hunspell.check(debian_dictionary(name), 4, near_misses=5_000)
    assert found.forms > 1_000 and found.near_misses > 1_000
    assert (found.wrong, found.missed) == (set(), set())


POLISH = "3\nłódka/MN\nżółty/XY\nśnieg\n".encode("iso8859-2")


@pytest.mark.parametrize("name", ["en.dic", "en.txt"])
@pytest.mark.parametrize("top", ["", "\n", "# Mine\n\n", "// Mine\n", "My own words\n", "\tSome notes\n" * 100])
def test_a_dictionary_gives_its_headwords(tmp_path, caplog, name, top):
    entries = "4\n\tA licence, of many words\ncigar/SM\nrebut/1,22 po:verb\nsissy\nhumph\tpo:int\n"
    (tmp_path / name).write_text(top + entries)
    assert read_answers(tmp_path / name, folding={}) == {"cigar": 1, "rebut": 1, "sissy": 1, "humph": 1}
    [warning] = caplog.messages
    assert "endings were not expanded" in warning


def test_a_dictionary_may_lack_its_count(tmp_path):
    (tmp_path / "en.dic").write_text("cigar\nrebut/S\n")
    assert read_words(tmp_path / "en.dic", folding={}) == ["cigar", "rebut"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(("dic", "aff"), [("pl.dic", "pl.aff"), ("PL.DIC", "PL.AFF")])
def test_the_aff_names_the_encoding(tmp_path, dic, aff, encoding):
    (tmp_path / dic).write_bytes(POLISH)
    (tmp_path / aff).write_text("SET ISO8859-2\n")
    assert read_words(tmp_path / dic, folding={}, encoding=encoding) == ["łódka", "żółty", "śnieg"]


@pytest.mark.parametrize("aff", [None, "TRY abc\n", "SET UTF-8\n"])
def test_no_encoding_is_guessed_or_suggested(tmp_path, aff):
    (tmp_path / "pl.dic").write_bytes(POLISH)
    if aff:
        (tmp_path / "pl.aff").write_text(aff)
    with pytest.raises(InputError, match=r"\.aff file beside it") as refusal:
        read_words(tmp_path / "pl.dic", folding={})
    assert "cp1252" not in str(refusal.value)


def test_without_an_aff_the_encoding_may_be_named(tmp_path):
    (tmp_path / "pl.dic").write_bytes(POLISH)
    assert read_words(tmp_path / "pl.dic", folding={}, encoding="iso8859-2")[0] == "łódka"


def test_a_missing_dictionary_is_called_missing(tmp_path):
    with pytest.raises(InputError, match="Check the path"):
        read_words(tmp_path / "pl.dic", folding={})
