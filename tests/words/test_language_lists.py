"""Games of the `languages` extra."""

import json
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import pytest

from treegen import InputError, build_tree, export_tree, load_game, load_tree, verify_tree
from treegen.game.catalog import expand_names
from treegen.tree.guesses import game_of
from treegen.words import dictionary, language_lists, languages, vocabulary
from treegen.words.bundled import WordLists
from treegen.words.languages import load_language
from treegen.words.offensive import offensive_languages
from treegen.words.vocabulary import Vocabulary


@pytest.fixture(scope="module")
def swedish():
    return load_game("sv-5")


def test_thirty_languages_have_words_frequencies_and_letter_rules():
    import wordfreq
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    assert len(languages.KNOWN_TO_EXTRA) >= 30
    for code in languages.KNOWN_TO_EXTRA:
        spoken = load_language(code).spoken
        assert vocabulary.SIMPLEMMA_CODES.get(spoken, spoken) in SUPPORTED_LANGUAGES
        assert vocabulary.WORDFREQ_CODES.get(spoken, spoken) in wordfreq.available_languages()
        assert spoken in {*vocabulary.SPELLING_DICTIONARIES, "el"} or code not in language_lists.extra_languages()
        assert code in offensive_languages()


@pytest.mark.slow
def test_likely_words_are_common_base_forms(swedish):
    assert 1_200 <= len(swedish.answers) <= 1_500
    assert swedish.answers.keys() >= {"fråga", "vecka", "kyrka", "fågel", "moske"}
    assert set(swedish.guesses) - swedish.answers.keys() >= {"huset", "bilar", "sorry", "neger"}
    assert not {"johan", "malmö"} & set(swedish.guesses)
    assert set("".join(swedish.guesses)) <= set("abcdefghijklmnopqrstuvwxyzåäö")


def test_a_base_form_comes_before_inflections_that_are_commoner(swedish):
    assert swedish.commonness["huset"] > swedish.commonness["ugnen"] > 0
    assert swedish.likeliest_first(["ugnen", "gädda"]) == ["gädda", "ugnen"]


def test_a_spelling_checker_adds_rare_words_but_no_names_and_vouches_for_the_likely_ones():
    game, indonesian = load_game("id-5"), load_language("id")
    simplemma = vocabulary.simplemma_vocabulary(indonesian, 5)
    assert len(game.guesses) > 5 * len(simplemma.words)
    assert set(game.guesses) > simplemma.words > game.answers.keys()
    assert "pasca" in simplemma.inflections.keys() - game.answers.keys()
    assert "bugis" not in game.guesses


def test_the_work_on_affixes_is_bounded_and_the_commonest_words_get_it(monkeypatch):
    monkeypatch.setattr(vocabulary, "MOST_TRIALS", 1)
    words = vocabulary.spelling_vocabulary(load_language("sv"), 5, {"hus": 1.0}).words
    assert {"huset", "bilen", "kyrka"} & words == {"huset", "kyrka"}


def test_greek_spellings_are_bundled():
    assert vocabulary.spelling_vocabulary(load_language("el"), 5, {}).words > {"λογοσ", "λογου"}


def test_a_tree_from_before_the_spelling_checkers_finds_its_guess_list():
    tree = load_tree(Path(__file__).with_name("simplemma-only.json"))
    assert not verify_tree(tree).unchecked
    assert len(game_of(tree).guesses) == 552 < len(load_game("id-4").guesses)


@pytest.mark.slow
def test_a_plain_game_drops_every_accent():
    game = load_game("RO-plain-5")
    assert (game.name, "".join(game.guesses).isascii(), game.answers["viata"]) == ("ro-plain-5", True, 1)
    assert game_of(build_tree(game, "first")).guesses == game.guesses
    assert expand_names(("*-plain-5",)) == ["cs-plain-5", "ro-plain-5"]


@pytest.mark.parametrize(
    ("name", "rules", "has", "lacks"),
    [
        ("de-5", {"folding": {"ae": "ä", "oe": "ö", "ue": "ü", "ss": "ß"}}, "boese", "käfig"),
        ("nl-5", {"tiles": ["ij"], "folding": {"ij": "ĳ"}}, "altijd", "blijf"),
        ("id-5", {"tiles": ["ng"]}, "barang", "orang"),
    ],
)
@pytest.mark.slow
def test_a_file_replaces_a_named_games_letter_rules(tmp_path, name, rules, has, lacks):
    (tmp_path / "rules.json").write_text(json.dumps(rules))
    game = load_game(name, language=tmp_path / "rules.json")
    assert (game.name, game.language, has in game.answers, lacks in game.guesses) == (None, name[:2], True, False)
    assert game.commonness[has] > 40
    assert game_of(build_tree(game, "first")).guesses == game.guesses


def test_making_the_lists_is_shown(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setenv("TREEGEN_CACHE", str(tmp_path))
    monkeypatch.setattr(dictionary, "lists_from_extra", lambda *_: WordLists(["kapal"], ["kapal"], {}))
    monkeypatch.setattr(language_lists, "wait_displays", [lambda wait: nullcontext(shown.append(wait))])
    assert load_game("id-5") == load_game("id-5")
    assert shown == ["Making the word lists of Indonesian, once"]


def test_the_guess_list_is_found_again(swedish):
    tree = replace(build_tree(swedish, "first"), guess_list=())  # As if from a file.
    assert game_of(tree).guesses == swedish.guesses
    assert not verify_tree(tree).unchecked
    assert b"simplemma" in export_tree(tree, "web")


def test_the_lists_are_made_once_unless_the_cache_is_damaged_or_their_sources_change(tmp_path, monkeypatch):
    made = []
    monkeypatch.setenv("TREEGEN_CACHE", str(tmp_path))
    monkeypatch.setattr(
        dictionary, "lists_from_extra", lambda *_: made.append(1) or WordLists(["kissa"], ["kissa"], {})
    )
    assert load_game("fi-5") == load_game("fi-5")
    assert len(made) == 1
    [path] = (tmp_path / "words").iterdir()
    path.write_bytes(path.read_bytes()[:-3])
    assert (load_game("fi-5").guesses, len(made)) == (("kissa",), 2)
    monkeypatch.setattr("importlib.metadata.version", lambda _: "99")
    assert (load_game("fi-5").guesses, len(made)) == (("kissa",), 3)
    monkeypatch.setattr(language_lists, "_MAKERS", ("dictionary.py",))  # As if that code had changed.
    assert (load_game("fi-5").guesses, len(made)) == (("kissa",), 4)


def test_where_no_base_form_is_common_the_commonest_words_but_names_are_likely(monkeypatch):
    name, common, rare = "القسطنطينية", "الديمقراطية", "الديناصورات"
    monkeypatch.setattr(dictionary, "simplemma_vocabulary", lambda *_: Vocabulary({name, common, rare}, {name: set()}))
    monkeypatch.setattr(dictionary, "spelling_vocabulary", lambda *_: Vocabulary())
    monkeypatch.setattr(dictionary, "frequencies_of", lambda _: {name: 1e-3, common: 1e-3, rare: 1e-7})
    assert dictionary.lists_from_extra(load_language("ar"), 11).likely == [common]


def test_a_length_without_words(tmp_path, monkeypatch):
    monkeypatch.setenv("TREEGEN_CACHE", str(tmp_path))
    monkeypatch.setattr(dictionary, "lists_from_extra", lambda *_: WordLists([], [], {}))
    with pytest.raises(InputError, match=r"no common Hebrew word of 11 letters is known\. Choose a shorter length"):
        load_game("he-11")


def test_without_the_extra_the_message_names_it(monkeypatch):
    monkeypatch.setattr(languages, "EXTRA_PACKAGES", ("simplemma", "not_installed"))
    assert {"fr-5", "sv-5"} & set(expand_names(("*-5",))) == {"fr-5"}
    for call in (
        lambda: load_game("sv-5"),
        lambda: expand_names(("sv-*",)),
        lambda: load_game(dictionary="sv_SE.dic", language="sv", length=5),
    ):
        with pytest.raises(InputError, match=r'pip install "\.\[languages\]"'):
            call()
