"""Cutting words into tiles: the rule, language files, and lists that space their tiles."""

import json

import pytest

from treegen import InputError, load_game, make_game
from treegen.game.avoid import avoided_words, make_avoid
from treegen.words.hunspell import Dictionary
from treegen.words.languages import load_language
from treegen.words.offensive import offensive_words
from treegen.words.spelling import as_spelt, fold

WELSH = ["a b e r th", "a ch o s i", "e n g y l", "a ng e r dd"]


@pytest.fixture
def save(tmp_path):
    def save(content, name="words.txt"):
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return tmp_path / name

    return save


def spaced(game):
    return sorted(" ".join(game.tiling.cut(word)) for word in game.guesses)


@pytest.mark.parametrize(
    ("language", "word", "tiles"),
    [
        (None, "किताब", "कि ता ब"),
        (None, "வணக்கம்", "வ ண க் க ம்"),
        (None, "Ọ̀YỌ́", "ọ̀ y ọ́"),
        (None, "a̱mba", "a̱ m b a"),
        ("ar", "مَكتب", "م ك ت ب"),
        ("ar", "كتـاب", "ك ت ا ب"),
        ("cy", "Llŵyth", "ll w y th"),
        ("hr", "ǈubǆa", "lj u b dž a"),
        ("hu", "bridzsel", "b r i dzs e l"),
        ("ko", "찌개", "ㅉ ㅣ ㄱ ㅐ"),
        ("ko-basic", "찌개", "ㅈ ㅈ ㅣ ㄱ ㅏ ㅣ"),
        ("ko-basic", "ㄲㅙ닭", "ㄱ ㄱ ㅗ ㅏ ㅣ ㄷ ㅏ ㄹ ㄱ"),
    ],
)
def test_a_word_is_cut_as_its_game_does(language, word, tiles, save):
    for game in make_game([word], language=language), load_game(answers=save(word), language=language):
        assert (spaced(game), game.length) == ([tiles], len(tiles.split()))


def test_basic_korean_has_24_tiles():
    syllables = "".join(map(chr, range(ord("가"), ord("힣") + 1)))
    assert len(set(fold(syllables, load_language("ko-basic").folding))) == 24


@pytest.mark.parametrize("word", ["مَكتب", "كتـاب"])
def test_arabic_marks_ask_for_the_language(word, save):
    with pytest.raises(InputError, match="`language='ar'`"):
        load_game(answers=save(word))


@pytest.mark.parametrize("language", [None, "cy"])
@pytest.mark.parametrize(
    "text",
    [
        "\n".join(WELSH),
        "\r\n".join(WELSH).upper(),
        "".join(f"'{word}',\n" for word in WELSH),
        ", ".join(WELSH),
        json.dumps(WELSH),
        f"// A list of mine\nexport const WORDS = {WELSH};",
        "Welsh words\nword;count\n" + "".join(f"{word};1\n" for word in WELSH),
        "".join(f"{word} 1\n" for word in WELSH),
    ],
)
def test_a_list_may_space_its_tiles(text, language, save):
    game = load_game(answers=save(text), language=language)
    assert game == make_game(WELSH, language=language)
    assert (spaced(game), game.cuts) == (sorted(WELSH), ("e n g y l",))


@pytest.mark.parametrize("text", ["cat dog\npig hen", "cat n 5\ndog v 4\npig n 9\nhen n 2", "c a t\nd o g\npig\nhen"])
def test_short_words_are_not_taken_for_tiles(text, save):
    game = load_game(answers=save(text if " n " not in text else "word pos count\n" + text))
    assert (game.guesses, game.tiles) == (("cat", "dog", "hen", "pig"), ())


def test_other_lists_follow_the_answers_tiles(save):
    others = {"guesses": save("chwerw\nllais\n", "guesses.txt"), "exclude": save("engyl", "exclude.txt")}
    game = load_game(answers=save("\n".join(WELSH)), **others)
    assert list(game.answers) == ["aberth", "achosi", "angerdd"]
    assert {"ch w e r w", "l l a i s", "e n g y l"} <= set(spaced(game))


def test_a_word_has_one_cut(save):
    with pytest.raises(InputError, match="cut both as"):
        load_game(answers=save("a ng n g\na n g ng"))


def test_a_heading_is_told_from_words_by_its_tiles(save):
    assert load_game(answers=save("guess\nachos\nllaeth\nallan\nsiop"), language="cy").length == 4


def test_a_language_file_names_its_tiles(save):
    game = make_game(["ijzer", "ĳver"], language=save({"tiles": ["IJ", "a"], "folding": {"ij": "ĳ"}}, "nl.json"))
    assert spaced(game) == ["ij v e r", "ij z e r"]
    assert make_game(["chat"], language=save({"name": "Mine", "tiles": ["ch"]}, "mine.json")).length == 3


@pytest.mark.parametrize(
    "rules",
    [
        {"folding": {"ĳ": "ij"}},
        {"folding": {"ch": "ch"}},
        {"folding": {"ǆ": "dž"}},
        {"folding": {"þ": "th"}},
        {"tiles": "ch ll"},
        {"tiles": ["c h"]},
        {"tiles": [""]},
    ],
)
def test_a_wrong_way_to_name_tiles_is_refused(rules, save):
    with pytest.raises(InputError, match='"tiles": '):
        load_language(save(rules, "mine.json"))


def test_offensive_words_are_measured_in_tiles(save):
    word = next(word for word in offensive_words(load_game("nl-6"), ()) if word.count("ij") == 1)
    game = make_game(["jarig"], [word], language=save({"tiles": ["ij"]}, "nl.json"))
    assert avoided_words(game, make_avoid(game, "offensive")) == {word}


@pytest.mark.parametrize(
    ("language", "entries", "ending", "forms"),
    [
        ("hr", "sol/A\nkonj\nljubav", "ju", {"solju"}),
        ("en", "किताब/A\nकाला", "ों", set()),
        ("en", "कमरा/A", "ओं", {"कमराओं"}),
    ],
)
def test_a_dictionary_is_measured_in_tiles(language, entries, ending, forms, save):
    save(f"SET UTF-8\nSFX A Y 1\nSFX A 0 {ending} .\n", "words.aff")
    dictionary = Dictionary(save(f"3\n{entries}\n", "words.dic"), range(4, 5), {}, load_language(language).tiling)
    assert {form for _, found in dictionary.forms_by_entry() for form in found} == forms


def test_final_letters_come_back_only_where_the_game_folds_them():
    assert as_spelt("שולחנ=GBBBB, ממממ. מ", load_language("he").folding) == "שולחן=GBBBB, מממם. מ"
    assert as_spelt("σοφοσ", load_language("el").folding) == "σοφος"
    assert as_spelt("σοφοσ", {}) == "σοφοσ"
