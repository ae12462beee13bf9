"""The bundled texts, and a user's own."""

import re
from html import unescape
from pathlib import Path

import pytest
from babel import Locale
from markdown_it import MarkdownIt

import treegen
from treegen import InputError, build_tree, export_tree, make_game, make_sheet
from treegen.texts import LANGUAGES, bundled, placeholders, read_texts, wording_for

ENGLISH = bundled("en").texts
PACKAGE = Path(treegen.__file__).parent
WORD_OR_LETTER = r"(?i)\b(words?\b|lett?e?r|mots?\b|pala[bv]ra|woord|слов|букв|w[oö]rt|buchst|parol|sł[oó]w|liter)"


@pytest.fixture(scope="module")
def tree():
    return build_tree(make_game(["bumpy", "dumpy", "jumpy"]))


@pytest.fixture
def file_of(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "own.toml").write_bytes(text.encode(encoding))
        return tmp_path / "own.toml"

    return write


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_text_placeholder_tile_and_plural_form(language):
    texts = read_texts(PACKAGE / "texts" / f"{language}.toml").texts
    assert texts.keys() == ENGLISH.keys()
    needed = {"other", *map(Locale(language).plural_form, range(1000))}
    for name, text in texts.items():
        assert placeholders(text) - {"count"} == placeholders(ENGLISH[name]) - {"count"}, name
        assert re.findall(r"\[[GYB]\]", str(text)) == re.findall(r"\[[GYB]\]", str(ENGLISH[name])), name
        assert isinstance(text, str) or text.keys() == needed, name


@pytest.mark.parametrize(("section", "folder"), [("sheet", "sheets"), ("page", "page")])
def test_the_code_names_no_text_that_is_missing(section, folder):
    files = [path for path in (PACKAGE / folder).rglob("*") if path.suffix in (".py", ".js", ".html")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    names = re.findall(r'(?:\bsay\(|data-text=|data-label=)"(\w+)"', source)
    assert len(names) > 10
    assert {f"{section}.{name}" for name in names} <= ENGLISH.keys()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("section", ["sheet", "page"])
def test_a_game_of_equations_does_not_speak_of_words_or_letters(language, section):
    texts = wording_for(section, language, read_texts(None), of_symbols=True).texts
    speaking = {name for name, text in texts.items() if re.search(WORD_OR_LETTER, re.sub(r"\{\w+\}", "", str(text)))}
    of_other_games = {"dictionary", "firstLetter", "credits"}
    assert {name for name in speaking if not name.endswith("About")} <= of_other_games


def test_counts_take_the_plural_form_of_the_language_that_the_text_is_in(file_of):
    russian = wording_for("sheet", "ru", read_texts(None))
    assert [russian.say("words", count=count) for count in (21, 22, 1011)] == ["21 слово", "22 слова", "1\xa0011 слов"]
    assert wording_for("sheet", "en", read_texts(file_of('language = "uk"'))).say("words", count=21) == "21 words"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_partial_file_replaces_what_it_names(tree, file_of, encoding):
    lines = ['language = "CY"', "[sheet]", 'title = "Tŷ {opening}"', 'words = {few = "tri gair", other = "gair"}']
    sheet = make_sheet(tree, "md", texts=file_of("\r\n".join(lines), encoding)).decode()
    assert sheet.startswith("# Tŷ bumpy\n\nSecond-guess card · normal mode · tri gair\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no texts"),
        ('{"page": {}}', "not TOML.*line 1"),
        ('[page]\nsolve = "é"', "not UTF-8"),
        ('[page]\nsovle = "a"', r"Did you mean solve, under \[page\]"),
        ('solve = "a"', r"Did you mean solve, under \[page\]"),
        ('[page]\nlanguage = "cy"', "first line"),
        ('language = "Welsh"', "Give a code"),
        ('page.play = "{gair}"', "cannot hold {gair}. Its placeholders are {word}"),
        ('page.play = "{word"', "cannot hold {"),
        ("page.play = 3", "in quotes"),
        ('page.play = " "', "is empty"),
        ('page.play.other = "a"', "no plural forms"),
        ('page.solved.one = "a"', "other is missing"),
        ('page.solved.plural = "a"', "no plural form"),
    ],
)
def test_a_fault_is_named(tree, file_of, text, message):
    with pytest.raises(InputError, match=f"own.toml.*{message}"):
        export_tree(tree, "web", texts=file_of(text, "cp1252"))


def test_a_title_and_texts_stay_text_on_a_sheet(tree, file_of):
    markup = "<b>*a*</b> [x](y) &amp; `c` #"
    options = {"title": f"[G] {{opening}} {markup}", "texts": file_of(f'sheet.order = "- {markup}"')}
    markdown = MarkdownIt().render(make_sheet(tree, "md", **options).decode())
    for html in markdown, make_sheet(tree, "html", **options).decode():
        assert unescape(re.search("<h1>([^<]*)</h1>", html)[1]) == options["title"]
        assert f"- {markup}" in map(unescape, re.findall(">([^<]*)<", html))
        assert "open with bumpy" in html.lower()
