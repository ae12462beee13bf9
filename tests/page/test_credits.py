"""Where the words come from: in one line on an export or a sheet, and with their licences on the page."""

import pytest

from treegen import export_tree, load_game, load_tree, make_game, make_sheet
from treegen.page import credits


def files_of(tree):
    exports = [export_tree(tree, format, rare=False) for format in ("c", "js", "python")]
    return [content.decode() for content in (*exports, make_sheet(tree, "html"), make_sheet(tree, "md"))]


@pytest.mark.parametrize(
    ("name", "credit", "other"), [("wordle-original", "Josh Wardle", "SCOWL"), ("motus-6-z", "Lexique", "Wardle")]
)
def test_bundled_words_are_credited(name, credit, other):
    assert all(credit in text and other not in text for text in files_of(load_tree(name)))


def test_own_words_are_credited_to_nobody(small):
    assert not any("Sources" in text or "are from" in text for text in files_of(small))


def test_a_newly_bundled_language_is_credited_by_its_file(monkeypatch):
    monkeypatch.delitem(credits._IN_SHORT, "fr")
    assert credits.sources_of(load_tree("motus-6-z")) == "treegen/words/data/fr/SOURCES.md"


@pytest.mark.parametrize(
    ("name", "credit"), [("fr-4", "Mozilla Public License"), ("motus-6-z", "Lexique"), ("wordle-original", "wordlepro")]
)
def test_bundled_lists_travel_with_their_credits(name, credit):
    assert credit in credits.credits_for([load_game(name)])


def test_own_words_need_no_credit():
    assert credits.credits_for([make_game(["chat", "chou"], language="fr")]) == ""


def test_credits_are_markup_with_no_markdown_and_no_link():
    markup = credits.credits_for([load_game("fr-4")])
    assert "<h3>Sources of the French lists</h3>" in markup
    assert not [mark for mark in ("](", "|---", "<a ") if mark in markup.partition("<details>")[0]]
