import unicodedata

import pytest

from treegen.errors import InputError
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
