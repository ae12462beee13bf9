import re
import sys
from pathlib import Path

import pytest

from tools.wordlists import __main__ as tool
from tools.wordlists import packages
from tools.wordlists.english import possible_stems
from tools.wordlists.offensive import offensive
from tools.wordlists.vocabulary import labelled
from treegen.words import bundled, languages
from treegen.words.bundled import LENGTHS, bundled_languages, language_answers, language_guesses, wordle_list
from treegen.words.commonness import WELL_KNOWN
from treegen.words.languages import DATA

LATIN = "abcdefghijklmnopqrstuvwxyz"
ALPHABETS = dict.fromkeys(["en", "fr", "it", "nl", "pt"], LATIN) | {
    "de": LATIN + "äöü",
    "pl": LATIN + "ąćęłńóśźż",
    "es": LATIN + "ñ",
    "ru": "абвгдежзийклмнопрстуфхцчшщъыьэюя",
}


def test_wordle_lists_nest():
    answers, guesses, nyt = map(wordle_list, ["original-answers", "original-guesses", "nyt-guesses"])
    assert [len(answers), len(guesses), len(nyt)] == [2315, 12972, 14855]
    assert set(answers) < set(guesses) < set(nyt)
    assert all(words == sorted(set(words)) for words in (answers, guesses, nyt))


def test_wordles_everyday_words_are_ordinary():
    everyday = set(wordle_list("nyt-everyday"))
    assert everyday < set(wordle_list("nyt-guesses")) - set(wordle_list("original-answers"))
    assert everyday >= {"laser", "books", "mommy", "shred"}
    assert not everyday & {"sloot", "crwth", "aalii", "whore"}


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("code", ALPHABETS)
@pytest.mark.slow
def test_lists_are_clean(code, length):
    answers, guesses = language_answers(code, length), language_guesses(code, length)
    assert answers == sorted(set(answers))
    assert guesses == sorted(set(guesses))
    assert set(answers) < set(guesses)
    assert set(map(len, guesses)) == {length}
    assert set("".join(guesses)) <= set(ALPHABETS[code])
    many = 850 if code == "ru" else 1000  # Only nouns are likely in Russian.
    assert len(answers) >= (many if 6 <= length <= 9 else 800 if length == 5 else 350)


@pytest.mark.parametrize("code", ALPHABETS)
def test_lists_follow_their_labels(code):
    answers = {word for length in LENGTHS for word in language_answers(code, length)}
    guesses = {word for length in LENGTHS for word in language_guesses(code, length)}
    assert labelled(code, "not-answers") <= guesses - answers
    assert labelled(code, "also-answers") <= answers
    assert labelled(code, "also-words") <= guesses
    assert not labelled(code, "not-words") & guesses
    assert labelled(code, "also-common") <= guesses
    assert labelled(code, "not-common") <= guesses - answers


@pytest.mark.parametrize("code", ALPHABETS)
def test_offensive_lists_follow_their_labels(code):
    listed = bundled.read_list(bundled.list_path(code, "offensive"))
    assert set("".join(listed)) <= set(ALPHABETS[code])
    assert offensive(code, listed + language_guesses(code, 5)) == set(listed)
    likely = {word for length in LENGTHS for word in language_answers(code, length)}
    assert likely.isdisjoint(listed)


@pytest.mark.parametrize(
    ("code", "answers", "only_guesses", "neither"),
    [
        ("en", "house color theater thing evening", "houses walked running absurder colour theatre", "london xviii"),
        ("fr", "coeur ecole maison manger", "chevaux mangerions kilowatts", "toulouse mbar"),
        ("es", "arbol mañana hablar", "arboles hablabamos deshacen", "madrid"),
        ("pt", "coracao livro falar", "livros falavamos", "aveiro"),
        ("de", "katze sonne stück grösse laufen", "hunde läuft jeder gingen", "ggmbh kevin berlin"),
        ("it", "gatto capra citta parlare", "gatti parlavo della dirlo", "paolo xviii"),
        ("pl", "kotek żółty książka czytać", "kotem czytał książkami", "gdańsk"),
        ("pt", "umido secao onibus amigo", "facto equipa gols", "curitiba"),
        ("nl", "fiets water vrijheid aantal ideeen aarde", "kwartel", "amsterdam vmbo"),
        ("ru", "книга актер время арбуз сапог ягода кофе", "книгами читала желтый слить волчий", "россия"),
    ],
)
def test_known_words_are_where_they_belong(code, answers, only_guesses, neither):
    for words, expected in [(answers, (True, True)), (only_guesses, (False, True)), (neither, (False, False))]:
        for word in words.split():
            found = (word in language_answers(code, len(word)), word in language_guesses(code, len(word)))
            assert found == expected, word


@pytest.mark.parametrize(
    ("code", "names", "words"),
    [
        ("de", "carol eagles tarzan karsten georges boston prison", "rosa fischer hunde"),
        ("en", "peter jimmy", "bill mark"),
        ("es", "pedro victor españa", "rosa pizza pesos"),
        ("fr", "norma robert", "pierre apres"),
        ("it", "victor castro cruise caputo", "rosa hotel"),
        ("nl", "clark karen robert nelson", "mark koala"),
        ("pl", "kenta ringo danko", "norma kotem"),
        ("ru", "кларк опель", "роза белок"),
    ],
)
def test_a_name_does_not_make_a_word_common_or_likely(code, names, words):
    for word in f"{names} {words}".split():
        lists = bundled.language_lists(code, len(word))
        assert word in lists.guesses
        assert (lists.commonness.get(word, 0) >= WELL_KNOWN) == (word in words.split()), word
        assert word in words.split() or word not in lists.likely, word


@pytest.mark.parametrize(
    ("code", "caught", "spared"),
    [
        ("de", "endsieg göring gringo gringos hakenkreuz", "vergaser vergass anführer"),
        ("es", "culito zorrita esvastica", "pollito pedazo morcilla"),
        ("it", "culetto svastica", "tettuccio"),
        ("pl", "fiutek hitlerowiec", "ciotka naziemny"),
        ("pt", "cuzinho suastica", "bichinho"),
    ],
)
def test_nazi_terms_and_diminutives_are_offensive_and_lookalikes_are_not(code, caught, spared):
    listed = set(bundled.read_list(bundled.list_path(code, "offensive")))
    assert listed & set(f"{caught} {spared}".split()) == set(caught.split())


@pytest.mark.parametrize("folder", ["wordle", *bundled_languages()])
def test_lists_ship_with_their_licences(folder):
    licences = re.findall(r"\]\((.+?)\)", (DATA / folder / "SOURCES.md").read_text("utf-8"))
    assert licences
    assert all((DATA / folder / licence).is_file() for licence in licences)


def test_every_pinned_package_is_credited():
    credited = "".join(path.read_text("utf-8") for path in DATA.glob("*/SOURCES.md"))
    pinned = [package for package in vars(packages).values() if isinstance(package, packages.Package)]
    assert pinned
    assert [package.name for package in pinned if f"`{package.name}` {package.version}" not in credited] == []


def test_the_data_stays_small():
    assert sum(path.stat().st_size for path in DATA.rglob("*") if path.is_file()) < 11_000_000


def test_a_language_is_added_as_data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(languages, "DATA", tmp_path)
    monkeypatch.setattr(bundled, "DATA", tmp_path)
    Path("sv").mkdir()
    Path("sv/language.json").write_text('{"name": "Swedish", "folding": {"e": "éè"}}', "utf-8")
    Path("everyday.txt").write_text("Äpple\nkafé\nbröd\n", "utf-8")
    Path("all.txt").write_text("äpplen\nidéer\n", "utf-8")
    command = ["wordlists", "sv", "--answers", "everyday.txt", "--guesses", "all.txt"]
    for options, status, codes in [(["--check"], 1, []), ([], 0, ["sv"]), (["--check"], 0, ["sv"])]:
        monkeypatch.setattr(sys, "argv", command + options)
        assert (tool.main(), bundled_languages()) == (status, codes)
    assert language_answers("sv", 4) == ["bröd", "kafe"]
    assert language_guesses("sv", 5) == ["ideer", "äpple"]


@pytest.mark.parametrize(
    ("form", "stem"),
    [
        ("boxes", "box"),
        ("cried", "cry"),
        ("knives", "knife"),
        ("stopped", "stop"),
        ("baking", "bake"),
        ("dying", "die"),
    ],
)
def test_english_forms_lead_to_their_stems(form, stem):
    assert stem in possible_stems(form)
