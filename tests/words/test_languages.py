import re
import unicodedata
from functools import partial

import pytest

from treegen import InputError, load_game, make_game
from treegen.words.languages import language_codes, load_language
from treegen.words.spelling import fold


@pytest.mark.parametrize(
    ("code", "typed", "folded"),
    [
        ("en", "Naïve", "naive"),
        ("fr", "CŒUR", "coeur"),
        ("fr", "façon", "facon"),
        ("fr", "nævus", "naevus"),
        ("es", "Cigüeña", "cigueña"),
        ("es", "árbol", "arbol"),
        ("pt", "coração", "coracao"),
        ("nl", "ĳsje", "ijsje"),
        ("nl", "ideeën", "ideeen"),
        ("it", "perché", "perche"),
        ("de", "Käfig", "käfig"),
        ("de", "Größe", "grösse"),
        ("de", "GRÖẞE", "grösse"),
        ("ru", "Жёлтый", "желтый"),
        ("tr", "KIRIK", "kırık"),
        ("tr", "KİTAP", "kitap"),
        ("tr", "KİTAP".lower(), "kitap"),
        ("tr", "KÂĞIT", "kağıt"),
        ("el", "ΛΟΓΟΣ", "λογοσ"),
        ("el", "λόγος", "λογοσ"),
        ("el", "ταΐζω".upper(), "ταιζω"),
        ("he", "שלום", "שלומ"),
        ("he", "מֶלֶךְ", "מלכ"),
        ("ko", "사람", "ㅅㅏㄹㅏㅁ"),
        ("ko", "ㅅㅏㄹㅏㅁ", "ㅅㅏㄹㅏㅁ"),
        ("ko", "국", "ㄱㅜㄱ"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_each_language_folds_as_its_game_does(code, typed, folded, form):
    assert fold(unicodedata.normalize(form, typed), load_language(code).folding) == folded


@pytest.mark.parametrize("code", language_codes())
def test_a_folding_is_ordered_and_final(code):
    folding = load_language(code).folding
    assert list(folding) == sorted(folding)
    assert all(fold(text, folding) == text for text in folding.values())


def test_codes_are_read_in_any_case():
    language = load_language("FR")
    assert (language.code, language.name) == ("fr", "French")


@pytest.mark.parametrize("code", ["xx", "", "wordle", "../data/fr"])
def test_an_unknown_language_names_the_choices(code):
    with pytest.raises(InputError, match=", ".join(language_codes())):
        load_language(code)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("tr", ["KİTAP", "KALEM"]),
        ("tr", ["KIRIK", "ŞARKI"]),
        ("el", ["ΛΟΓΟΣ", "ΣΟΦΙΑ"]),
        ("ko", [unicodedata.normalize("NFD", word) for word in ("사람", "바람")]),
    ],
)
def test_a_list_that_would_be_misread_asks_for_its_language(code, words, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(words), "utf-8")
    for make in (partial(make_game, words), partial(load_game, answers=tmp_path / "words.txt")):
        with pytest.raises(InputError, match=f"`language='{code}'`"):
            make()
        assert make(language=code).length == 5


@pytest.mark.parametrize(
    ("words", "code"),
    [(["λόγος"], "el"), (["שלום"], "he"), (["사람"], "ko"), (["kırık"], None), (["IRISH"], None), (["ŞTIRĂ"], None)],
)
def test_a_list_that_keeps_its_tiles_is_read_as_it_is(words, code, caplog):
    assert make_game(words).guesses == (words[0].lower(),)
    assert re.findall(r"`language='(\w+)'`", caplog.text) == ([code] if code else [])


def test_one_foreign_word_does_not_stop_a_dictionary(tmp_path, caplog):
    (tmp_path / "words.txt").write_text("cigar\n" * 200 + "İzmir", "utf-8")
    assert load_game(answers=tmp_path / "words.txt").guesses == ("cigar", "i\u0307zmir")
    assert "`language='tr'`" in caplog.text


@pytest.mark.parametrize(("name", "code"), [("SV.json", "sv"), ("my rules.json", "custom")])
def test_a_users_own_language(name, code, tmp_path):
    (tmp_path / name).write_text('{"folding": {"a": "a\u0300", "E": "Éè", "a": "á"}}', "utf-16")
    game = make_game(["Idéer", "ÀÈÅÁÖ"], language=tmp_path / name)
    assert (game.language, game.guesses) == (code, ("aeåaö", "ideer"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"folding":\n{"a": "à",}}', "line 2: not valid JSON"),
        ('["a"]', "does not describe a language"),
        ('{"a": "à"}', "does not describe a language"),
        ('{"folding": {"a": ["à"]}}', "does not describe a language"),
        ('{"folding": {"a": "à, á"}}', "not made of letters"),
        ('{"folding": {"a": "à", "e": "à"}}', "two rules for à"),
        ('{"folding": {"a": "b", "b": "c"}}', "writes b, and also replaces it"),
        ('{"folding": {"à": "a", "é": "e"}}', "the other way round"),
    ],
)
def test_a_bad_language_file_says_why(text, message, tmp_path):
    (tmp_path / "mine.json").write_text(text, "utf-8")
    with pytest.raises(InputError, match=message):
        load_language(tmp_path / "mine.json")
