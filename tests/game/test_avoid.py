from pathlib import Path

import pytest

from treegen import InputError, build_tree, load_game, make_game
from treegen.game.avoid import Avoid, avoided_words, make_avoid
from treegen.game.game import Fingerprint

GAME = make_game({"crane": 1, "prick": 1, "whore": 0}, ["fucks", "salet", "facon"], language="en")


@pytest.mark.parametrize(
    ("avoid", "familiar", "avoided"),
    [
        (None, False, ""),
        ("offensive", False, "fucks whore"),
        (None, True, "facon fucks salet whore"),
        (["SALET ", "façon", "crane", "other"], False, "facon salet"),
        (iter(["salet"]), False, "salet"),
        (Avoid(offensive=Fingerprint(1, "stale"), words=("salet",)), False, "fucks salet whore"),
        (Avoid(familiar=True), False, "facon fucks salet whore"),
    ],
)
def test_what_a_rule_avoids(avoid, familiar, avoided):
    assert sorted(avoided_words(GAME, make_avoid(GAME, avoid, familiar))) == avoided.split()


def test_a_rule_from_an_older_tree_takes_the_list_of_today():
    assert make_avoid(GAME, Avoid(offensive=Fingerprint(1, "stale"))) == make_avoid(GAME, "offensive")


@pytest.mark.parametrize("name", ["./offensive", Path("offensive")])
def test_a_file_may_be_named_offensive(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("offensive").write_text("Salet\r\nlonger\r\n", "utf-8-sig")
    assert make_avoid(GAME, name) == Avoid(words=("salet",))
    assert make_avoid(GAME, "offensive").words == ()


@pytest.mark.parametrize(("words", "warning"), [(["other"], "None of the words"), (["crane"], "hold 1, such as crane")])
def test_words_that_cannot_be_avoided_get_a_warning(words, warning, caplog):
    assert avoided_words(GAME, make_avoid(GAME, words)) == set()
    assert warning in caplog.text


def test_a_game_without_a_language_avoids_english_words():
    game = make_game(["crane"], ["fucks", "putes"])
    assert avoided_words(game, make_avoid(game, "offensive")) == {"fucks"}


@pytest.mark.parametrize(
    ("game", "message"),
    [(make_game(["afal"], language="cy"), "for the language 'cy'"), (make_game(["книга"]), "names no language")],
)
def test_a_language_without_a_list_is_refused(game, message):
    with pytest.raises(InputError, match=f"{message}.*de, el, en, es.*`avoid=FILE`"):
        make_avoid(game, "offensive")


@pytest.mark.parametrize("avoid", [True, 5, b"offensive", [None]])
def test_a_wrong_kind_of_argument_is_refused(avoid):
    with pytest.raises(InputError, match="cannot be of type"):
        make_avoid(GAME, avoid)


def test_familiar_must_be_true_or_false():
    with pytest.raises(InputError, match="Give True or False"):
        build_tree(GAME, familiar="no")


@pytest.mark.parametrize(
    ("name", "offensive", "innocent"),
    [
        ("wordle", "fucks cunts shite nigga kikes gyppo pakki spiks wanks", "swank spice cocky title shirt salet"),
        ("en-7", "fucking niggers asshole", "niggard shittah cockpit peacock"),
        ("fr-5", "putes merde chiez negre", "chien pinot conte bitos"),
        ("motus-7-b", "branler branlai", "bariole branche"),
        ("motus-8-e", "enculera emmerder", "encourir"),
        ("es-5", "putas joder cague", "moras cojin meaja"),
        ("nl-5", "neukt neger hoert", "hoera kneus"),
        ("pt-8", "cagarias", "temerdes"),
        ("ru-5", "блядь жопой", "сукно хорек"),
    ],
)
def test_the_bundled_lists_catch_inflections_and_spare_lookalikes(name, offensive, innocent):
    game = load_game(name)
    avoided = avoided_words(game, make_avoid(game, "offensive"))
    assert set(offensive.split()) <= avoided.intersection(game.guesses)
    assert not avoided.intersection(innocent.split())


def test_a_file_may_hold_the_symbols_of_the_game(tmp_path):
    (tmp_path / "avoid.txt").write_text("1+1=2\n")
    game = make_game(["1+2=3"], ["1+1=2"], symbols="123+=")
    assert make_avoid(game, tmp_path / "avoid.txt") == Avoid(words=("1+1=2",))
