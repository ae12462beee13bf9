"""The bundled lists against a second source, and against the lists of earlier releases."""

from collections import Counter
from dataclasses import replace

import pytest

from tools.wordlists import __main__ as tool
from tools.wordlists import holes
from tools.wordlists.vocabulary import SourceWords
from treegen import build_tree, make_game
from treegen.game.game import fingerprint
from treegen.tree.guesses import find_guesses
from treegen.words import bundled
from treegen.words.bundled import LENGTHS, bundled_languages, earlier_guesses, language_answers, language_guesses

RELEASED = {
    "en": "b3b622bfe73a5d39",
    "es": "36e635f37a698caa",
    "fr": "c22e74668ef5fb74",
    "nl": "e86996bebb074246",
    "pt": "063420dc4c0a2385",
    "ru": "df258405422775a8",
}
"""The start of the hash of each language's guesses in the releases b5ca2e5 and 39c442b, all lengths together."""


def test_a_missing_kind_of_word_is_named():
    words = [start + "b" * size for start in ("aa", "ab", "ac") for size in range(30)] + ["abé" + "b" * 9, "zz"]
    assert list(holes.thin_kinds(words, set(words[:-2]))) == []
    assert list(holes.thin_kinds(words, set(words[30:]))) == ["that start with aa (0 of 30, such as aa)"]


def test_the_second_source_finds_the_holes_that_dutch_had(monkeypatch):
    assert holes.check("nl") == []
    monkeypatch.setattr(holes, "language_answers", lambda *game: [w for w in language_answers(*game) if w[:2] != "aa"])
    [hole] = holes.check("nl")
    assert hole.startswith("nl: the answers lack words that start with aa (0 of")


@pytest.mark.parametrize("code", bundled_languages())
def test_the_answers_start_in_every_way_that_many_guesses_do(code):
    starts = {word[:2] for length in (5, 6, 7) for word in language_answers(code, length)}
    counts = Counter(word[:2] for length in (5, 6, 7) for word in language_guesses(code, length))
    assert [start for start, count in counts.items() if 300 * count > counts.total() and start not in starts] == []


@pytest.mark.parametrize("code", RELEASED)
def test_the_released_guesses_can_be_recovered(code):
    released = [next(earlier_guesses(code, length), None) or language_guesses(code, length) for length in LENGTHS]
    assert fingerprint(word for words in released for word in words).sha256.startswith(RELEASED[code])


def test_a_tree_finds_the_guesses_of_its_release():
    [released] = earlier_guesses("pt", 4)
    assert released != language_guesses("pt", 4)
    tree = build_tree(make_game(["casa", "mesa", "rola"], released, language="pt"))
    assert find_guesses(replace(tree, guess_list=())) == tuple(released)


def test_the_tool_records_how_the_guesses_change(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "DATA", tmp_path)
    (tmp_path / "fr").mkdir()
    for dictionary in ({"chat", "loup"}, {"chat", "ours"}, {"chat", "ours", "lion"}):
        for name, words in tool._language_lists("fr", SourceWords({"chat"}, dictionary)).items():
            tool._update("fr", name, sorted(words), dry_run=False)
    assert language_guesses("fr", 4) == ["chat", "lion", "ours"]
    assert list(earlier_guesses("fr", 4)) == [["chat", "loup"]]
