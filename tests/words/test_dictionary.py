"""Games from a dictionary, and files of frequencies."""

import pytest

from treegen import InputError, load_game
from treegen.words import bundled, dictionary, languages
from treegen.words.vocabulary import Vocabulary, is_misfiled


@pytest.fixture
def write(tmp_path):
    def write(name, lines):
        (tmp_path / name).write_text("".join(f"{line}\n" for line in lines.split(", ")), "utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def english(write):
    write("en.aff", "SET UTF-8, NOSUGGEST !, SFX S Y 1, SFX S 0 s .")
    return write("en.dic", "9, cat/S, tree/S, lamb, html, NASA, Emma, Mark, mark, darn/!, e.g., oboe")


def test_common_base_forms_are_likely_and_names_are_left_out(english, write):
    counts = write("counts.txt", "emma 90, mark 80, cats 70, darn 60, html 50, tree 40, lamb 30, nasa 20, zzzz 10")
    game = load_game(dictionary=english, frequencies=counts, language="en", length=4)
    assert game.answers == {"lamb": 1, "tree": 1}
    assert game.guesses == ("cats", "darn", "lamb", "mark", "oboe", "tree")
    assert game.name is None
    assert game.likeliest_first(["oboe", "darn", "cats"]) == ["cats", "darn", "oboe"]


def test_frequencies_go_with_any_lists(write):
    lists = {"answers": write("answers.txt", "tree"), "guesses": write("guesses.txt", "oboe, lamb, wolf")}
    game = load_game(**lists, frequencies=write("counts.txt", "lamb 900, bear 90, oboe 10"))
    assert (game.commonness, game.everyday) == ({"lamb": 80, "oboe": 60}, set())
    table = write("table.txt", "Everyday;Word;Commonness, 1;wolf;0, 0;lamb;31, 1;bear;40, 0;LAMB;12")
    game = load_game(**lists, frequencies=table)
    assert (game.commonness, game.everyday) == ({"lamb": 31}, {"wolf"})


def test_counts_replace_a_named_games_commonness_and_keep_its_everyday_words(write):
    game = load_game("wordle", frequencies=write("counts.txt", "laser 5, mokky 500"))
    assert (game.commonness.keys(), game.everyday) == ({"laser", "mokky"}, load_game("wordle").everyday)


@pytest.mark.parametrize("row", ["laser 91 0", "laser 3.5 0", "laser -1 0", "laser 30 2"])
def test_a_number_out_of_range_is_refused(write, row):
    with pytest.raises(InputError, match=r"line 3: .* Write a number from 0 to"):
        load_game("wordle", frequencies=write("table.txt", f"word commonness everyday, mommy 30 1, {row}"))


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("laser 5, mokky many", "line 2: the count 'many' is not a number"),
        ("laser 5, mokky, mommy 3", "line 2: the count is missing"),
        ("laser 0, mokky 0", "line 1: this count is 0"),
        ("laser 9 mokky 5", "has a number for each word"),
        ("word;count;frequency, laser;1;40, mokky;2;7", "cannot tell whether a column holds counts"),
    ],
)
def test_a_fault_in_the_frequencies_is_not_told_in_weights(write, rows, message):
    with pytest.raises(InputError, match=message) as refusal:
        load_game("wordle", frequencies=write("counts.txt", rows))
    assert "weight" not in str(refusal.value).partition("counts.txt")[2]


@pytest.mark.slow
def test_a_plain_list_learns_its_base_forms_from_the_extra(write):
    words = write("ord.txt", "kyrka, huset, johan, fågel, sorry, Malmö")
    game = load_game(dictionary=words, language="sv", length=5)
    assert (list(game.answers), len(game.guesses)) == (["fågel", "kyrka"], 5)


def test_own_answers_need_no_frequencies(english, write):
    game = load_game(dictionary=english, answers=write("mine.txt", "wolf"), language="en")
    assert (game.answers, "oboe" in game.guesses) == ({"wolf": 1}, True)


@pytest.mark.parametrize("spell", [str, str.upper, str.title])
def test_capitals_mark_names_only_where_other_words_have_none(write, spell):
    words = write("words.txt", spell("tree, lamb, oboe, Emma"))
    game = load_game(dictionary=words, frequencies=write("common.txt", "tree, lamb"), language="en", length=4)
    assert (list(game.answers), "emma" in game.guesses) == (["lamb", "tree"], spell is not str)


def test_a_list_without_counts_starts_with_its_commonest_word(write, monkeypatch):
    monkeypatch.setattr(dictionary, "most_likely_words", lambda length: 2)
    words = write("words.txt", "tree, oboe, lamb")
    assert list(load_game(dictionary=words, frequencies=words, language="en", length=4).answers) == ["oboe", "tree"]


def test_ranks_must_agree_with_the_order_of_the_rows(write):
    answers = ["lamb", "tree"]
    game = load_game(answers=answers, frequencies=write("ranks.txt", "word;rank, tree;2, lamb;10"))
    assert game.commonness["tree"] > game.commonness["lamb"]
    with pytest.raises(InputError, match="not in the order of its column 'rank'"):
        load_game(answers=answers, frequencies=write("ranks.txt", "word;rank, lamb;10, tree;2"))


def test_a_long_alphabetical_list_says_nothing_of_frequency(write):
    words = write("words.txt", ", ".join(load_game("en-5").answers))
    with pytest.raises(InputError, match="alphabetical order"):
        load_game(dictionary=words, frequencies=words, language="en", length=5)


def test_faults_say_what_to_do(english, write):
    counts = write("counts.txt", "wolf 9, bear 8, monkey 7")
    with pytest.raises(InputError, match=r"no English words of 6 letters\. .*another `length`"):
        load_game(dictionary=english, frequencies=counts, language="en", length=6)
    with pytest.raises(InputError, match="none of the 6 words of 4 letters"):
        load_game(dictionary=english, frequencies=counts, language="en", length=4)


def test_a_word_in_doubt_needs_inflections_that_are_used():
    inflections = {"hotel": {"hotellet"}, "sorry": set(), "peter": {"peters"}, "fråga": {"frågan"}, "mjukt": {"x"}}
    vocabulary = Vocabulary(set(inflections), inflections, doubtful={"mjukt"}, names={"peter", "peters"})
    shares = dict.fromkeys([*inflections, "peters", "frågan"], 1e-4) | {"hotellet": 1e-5}
    assert dictionary.likely_words(vocabulary, shares, {"hotel": 1e-4, "sorry": 1e-4}, ()) == ["fråga", "hotel"]


@pytest.mark.parametrize("source", ["bundled", "extra"])
@pytest.mark.slow
def test_debians_german_dictionary(debian_dictionary, monkeypatch, source):
    if source == "bundled":
        monkeypatch.setattr(languages, "EXTRA_PACKAGES", ("not_installed",))
    else:
        monkeypatch.setattr(bundled, "bundled_languages", list)
    game = load_game(dictionary=debian_dictionary("de_DE"), language="de", length=5)
    assert 900 <= len(game.answers) <= 1_500
    assert game.answers.keys() >= {"katze", "apfel", "tisch", "stadt", "gross", "hören", "heute"}
    assert set(game.guesses) - game.answers.keys() >= {"hunde", "äpfel", "läuft", "neger", "nutte", "paris"}
    assert not {"ggmbh", "klaus", "petra", "nokia"} & set(game.guesses)


def test_german_nouns_need_no_extra(debian_dictionary, write):
    counts = write("counts.txt", "klaus 9, paris 8, hunde 7, katze 6, apfel 5, tisch 4")
    game = load_game(dictionary=debian_dictionary("de_DE"), frequencies=counts, language="de", length=5)
    assert list(game.answers) == ["apfel", "katze", "tisch"]


@pytest.mark.parametrize(
    ("code", "forms_by_base", "misfiled"),
    [
        ("tr", {"beğen": ["beğenmek"], "savaş": ["savaşmak", "savaşlar"], "kitap": []}, ["beğen"]),
        ("hu", {"haj": [], "hajam": [], "óra": [], "órája": [], "sapka": []}, ["hajam", "órája"]),
        ("fi", {"väri": [], "värit": [], "uusin": ["uusimman"], "avain": ["avaimen"], "olut": []}, ["värit", "uusin"]),
        ("uk", {"книга": ["книгою"], "знати": ["знаєм"], "новий": ["новою"], "тепер": []}, ["знати", "новий", "тепер"]),
        ("ro", {"sări": ["sărind"], "sărit": [], "pirat": [], "gând": ["gând"]}, ["sări", "sărit"]),
        ("ro", {"cere": ["cerând"], "cerut": [], "minut": []}, ["cere", "cerut"]),
        ("sv", {"spel": [], "spela": []}, []),
    ],
)
def test_inflections_that_are_filed_as_base_forms(code, forms_by_base, misfiled):
    assert [base for base in forms_by_base if is_misfiled(base, code, forms_by_base)] == misfiled


def test_where_nothing_marks_names_every_word_is_in_doubt():
    inflections = {"izmir": {"izmiri"}, "kitap": {"kitabı"}, "araba": {"arabayı"}}
    shares = dict.fromkeys([*inflections, "kitabı", "arabayı"], 1e-4)
    for hides_names in (False, True):
        vocabulary = Vocabulary(set(inflections), inflections, hides_names=hides_names)
        assert ("izmir" in dictionary.likely_words(vocabulary, shares, {}, ())) != hides_names
