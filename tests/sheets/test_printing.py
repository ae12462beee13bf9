"""The PDF sheets as poppler reads them, and the HTML sheets as a browser prints them."""

import re
import subprocess
from collections import namedtuple
from html import unescape
from itertools import pairwise

import pytest

from tests.sheets.conftest import invent
from treegen import InputError, load_tree, make_sheet
from treegen.game.feedback import score
from treegen.sheets import style
from treegen.sheets.sheet import PAPERS

Word = namedtuple("Word", "left top right bottom text")


@pytest.fixture
def words_of(program):
    """The words of each page of a PDF."""

    def read(pdf):
        command = [program("pdftotext"), "-bbox", "-", "-"]
        pages = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode().split("<page ")
        word = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')
        return [[Word(*map(float, box), unescape(text)) for *box, text in word.findall(page)] for page in pages[1:]]

    return read


def texts(pages):
    return [word.text.lower() for page in pages for word in page]


def html_rows(html):
    """Each row's turn, feedback and word, without the reminders at the tops of columns."""
    items = re.findall(r'<li(?! class="reminder).*', html)
    rows = (re.search(r'(?:<small>(\d+).*)?aria-label="(\w+)".*translate="no">([^<]+)', item) for item in items)
    return [(row[1], row[2], row[3].lower()) for row in rows]


def card_rows(html):
    """The word and the number of each row of a card, by the feedbacks that lead to it."""
    rows, feedbacks = {}, []
    for item in re.findall(r'<li(?! class="reminder).*', html):
        feedback, word, number = re.search(r'aria-label="(\w+)".*translate="no">([^<]+).*<small>(\d+)', item).groups()
        is_under_another = "shaded" not in item and 'class="shaded' in html
        feedbacks[is_under_another + item.count("guide") :] = [feedback]
        rows[tuple(feedbacks)] = word.lower(), int(number)
    return rows


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.slow
def test_wordles_card_has_one_page_and_its_booklet_at_most_eight(words_of, paper):
    tree = load_tree("wordle-original")
    card = words_of(make_sheet(tree, "pdf", paper=paper))
    assert len(card) == 1
    assert {tree.nodes[index].guess for index in tree.nodes[0].children.values()} <= set(texts(card))
    assert "covers" not in texts(card)
    booklet = words_of(make_sheet(tree, "pdf", layout="booklet", paper=paper))
    assert len(booklet) <= 8
    assert tree.answers().keys() <= set(texts(booklet))


@pytest.mark.parametrize("name", ["single", "tiny", "rare", "long", "russian", "deep", "pair", "wide"])
@pytest.mark.parametrize(("layout", "paper", "headings"), [("card", "a4", "en"), ("booklet", "letter", "ru")])
@pytest.mark.slow
def test_words_are_whole_legible_and_neither_clipped_nor_overprinted(trees, words_of, name, layout, paper, headings):
    pages = words_of(make_sheet(trees[name], "pdf", layout=layout, paper=paper, headings=headings))
    if layout == "card":
        assert len(pages) <= 2
    else:
        assert trees[name].answers().keys() <= set(texts(pages))
    width, height = PAPERS[paper]
    for page in pages:
        for word in page:
            assert 28 < word.left < word.right < width - 28
            assert 28 < word.top <= word.bottom - 6.99 < height - 35
        for one, other in pairwise(sorted(page, key=lambda word: (word.top, word.left))):
            assert one.top != other.top or one.right <= other.left


def test_a_full_card_keeps_the_likeliest_rows_and_says_what_they_cover(trees):
    tree = trees["long"]
    html = make_sheet(tree, "html", pages=1).decode()
    kept = {feedback for _, feedback, _ in html_rows(html)}
    weights = {key: sum(tree.answers(index).values()) for key, index in tree.nodes[0].children.items()}
    dropped = [weights[feedback] for feedback in weights.keys() - kept]
    assert sorted(weights[feedback] for feedback in kept)[1] >= max(dropped)  # The example's row stays in any case.
    share = re.search(r"covers ([\d.]+)%", html)[1]
    assert 0 <= 100 * (1 - sum(dropped) / tree.figures.weight) - float(share) < 0.1
    assert "If no row fits, check your colours, then play any word that matches them." in html


@pytest.mark.parametrize("paper", PAPERS)
def test_two_sides_cover_nine_in_ten_games_of_eight_letters(paper):
    tree = load_tree("fr-8")
    html = make_sheet(tree, "html", paper=paper).decode()
    assert html.count("<section>") == 2
    assert float(re.search(r"font: ([\d.]+)pt/1 ", html)[1]) >= 7
    covered = sum(sum(tree.answers(tree.nodes[0].children[key]).values()) for _, key, _ in html_rows(html))
    assert covered >= 0.9 * tree.figures.weight


def test_more_pages_hold_more_rows_and_the_note_says_how_many_hold_all(trees, caplog):
    tree = trees["triple"]
    with caplog.at_level("INFO", "treegen"):
        one, two = (make_sheet(tree, "html", pages=pages).decode() for pages in (1, 2))
    needed = int(re.search(r"`pages=(\d+)`", caplog.text)[1])
    whole = make_sheet(tree, "html", pages=needed).decode()
    assert [html.count("<section>") for html in (one, two, whole)] == [1, 2, needed]
    assert card_rows(one).keys() < card_rows(two).keys() < card_rows(whole).keys()
    assert "covers" not in whole


@pytest.mark.parametrize(("name", "pages"), [("pair", None), ("triple", 1), ("triple", 9), ("rare", None)])
def test_a_card_leads_to_the_first_choice_in_the_share_of_games_that_it_states(trees, name, pages):
    tree = trees[name]
    html = make_sheet(tree, "html", pages=pages).decode()
    rows, opening, weights, served = card_rows(html), tree.recipe.openers, tree.answers(), 0
    for path in tree.paths():
        played, feedbacks = [tree.nodes[0].guess], ()
        while played[-1] != path[-1] and (len(played) == 1 or played[-1] in opening):
            feedbacks += (score(played[-1], path[-1]),)
            if feedbacks not in rows:
                assert len(played) > 1 or path[1] == opening[1], "a case that skips the second word is missing"
                break
            word, _ = rows[feedbacks]
            played.append(opening[opening.index(played[-1]) + 1] if word == "↓" else word)
        else:
            served += weights[path[-1]]
        assert tuple(played) == path[: len(played)]
    stated = re.search(r"covers ([\d.]+)%", html)
    assert bool(stated) == (pages == 1)
    assert 0 <= 100 * served / tree.figures.weight - float(stated[1] if stated else 100) < 0.1
    assert not set(opening[1:2]) & {word for word, _ in rows.values()}


def test_a_cards_numbers_count_likely_words_unless_only_rare_ones_remain(trees):
    tree = trees["rare"]
    rows = card_rows(make_sheet(tree, "html").decode())
    for feedback, index in tree.nodes[0].children.items():
        weights = tree.answers(index).values()
        assert rows[feedback,][1] == (sum(map(bool, weights)) or len(weights))


def test_a_card_prints_no_obscenity_for_a_rare_word_or_as_its_example(tree_of):
    html = make_sheet(tree_of({"abbey": 1, "bitch": 9, "cable": 1, "fucks": 0}), "html").decode()
    assert "fucks" not in html.lower()
    assert "One feedback that only rare words give is left out." in html
    assert "the secret is CABLE" in html


@pytest.mark.parametrize("name", ["rare", "deep"])
def test_a_reader_who_follows_the_printed_rule_wins(trees, name):
    tree = trees[name]
    rows = html_rows(make_sheet(tree, "html", layout="booklet").decode())
    for expected in tree.paths():
        path, below = [tree.nodes[0].guess], iter(rows)
        while path[-1] != expected[-1]:
            wanted = str(len(path) + 1), score(path[-1], expected[-1])
            path.append(next(word for turn, feedback, word in below if (turn, feedback) == wanted))
        assert tuple(path) == expected


def test_running_heads_and_reminders_say_where_the_reader_is(trees):
    pages = make_sheet(trees["rare"], "html", layout="booklet").decode().split("<section>")[1:]
    assert len(pages) > 1
    for page in pages:
        head = re.findall(r'aria-label="(\w+)"', re.search("<h2>.*</h2>", page)[0])
        shaded = re.findall(r'<li.*shaded.*aria-label="(\w+)"', page)
        assert head == [shaded[0], shaded[-1]]
        assert all("shaded" in first_row for first_row in re.findall("<ul>\n(.*)", page))


def test_the_worked_example_is_a_real_game(trees):
    html = make_sheet(trees["rare"], "html", layout="booklet").decode()
    secret, steps = re.search(r"the secret is (\w+)\.(.*)", html).groups()
    secret = secret.lower()
    path = next(path for path in trees["rare"].paths() if path[-1] == secret)
    assert tuple(re.findall(r"(?:1\. play|says) (\w+)", steps.lower())) == path
    assert re.findall(r'shows <svg role="img" aria-label="(\w+)', steps) == [score(guess, secret) for guess in path]


@pytest.mark.browser
def test_a_browser_prints_the_html_on_the_pages_of_the_pdf(trees, words_of, program):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program("chromium")).new_page()
        for name, options in [
            ("long", {"headings": "fr"}),
            ("triple", {"headings": "ru"}),
            ("rare", {"layout": "booklet", "paper": "letter"}),
        ]:
            page.set_content(make_sheet(trees[name], "html", **options).decode())
            printed = words_of(page.pdf(prefer_css_page_size=True)), words_of(make_sheet(trees[name], "pdf", **options))
            browsers, ours = ([trees[name].answers().keys() & texts([page]) for page in pages] for pages in printed)
            assert browsers == ours


def test_signs_stay_text_on_paper(signs, words_of):
    assert signs.answers().keys() <= set(texts(words_of(make_sheet(signs, "pdf", layout="booklet"))))
    html = make_sheet(signs, "html", layout="booklet").decode()
    assert {unescape(word) for _, _, word in html_rows(html)} | {signs.nodes[0].guess} == signs.answers().keys()


@pytest.mark.parametrize(
    ("language", "words", "printed"),
    [
        ("de", ["senat", "mönch"], {"SENAT", "MÖNCH"}),
        ("tr", ["akşam", "kırık", "kitap"], {"KIRIK", "KİTAP"}),
        ("el", ["αγάπη", "λόγος"], {"ΛΟΓΟΣ"}),
        (None, ["größe", "grüße"], {"GRÖẞE", "GRÜẞE"}),
        (None, ["დედა", "მამა"], {"დედა", "მამა"}),  # Georgian has capitals in Unicode, but not in use.
        (None, ["ıslak", "islak"], {"ıslak", "islak"}),  # Outside Turkish, both would be ISLAK.
    ],
)
def test_words_are_in_capitals_where_those_read_back_as_the_tiles(tree_of, words_of, language, words, printed):
    tree = tree_of(words, language=language)
    assert printed <= {word.text for word in words_of(make_sheet(tree, "pdf", layout="booklet"))[0]}
    assert printed <= set(re.findall(r"\w+", make_sheet(tree, "html", layout="booklet").decode()))


def test_a_full_card_keeps_small_letters_if_capitals_cost_rows(tree_of, monkeypatch):
    tree = tree_of(invent("ỉịĩltfjr", 8, 900), openers=("ỉịĩltfjr",))  # Only the proportional font has these.
    html = make_sheet(tree, "html", pages=1).decode()
    assert f"Open with {tree.figures.opener}" in html
    monkeypatch.setattr(style, "capitals", lambda tree: {})
    assert make_sheet(tree, "html", pages=1).decode() == html


def test_a_hebrew_card_runs_its_columns_and_rows_from_the_right(tree_of, words_of):
    tree = tree_of(invent("אבגדהוזחטי", 5, 400))
    html = make_sheet(tree, "html").decode()
    assert '<div class="columns" dir="rtl">' in html
    page = words_of(make_sheet(tree, "pdf"))[0]
    first, *_, last = ([word for word in page if word.text == row[2][::-1]][-1] for row in html_rows(html))
    assert last.right < PAPERS["a4"][0] / 2 < first.left
    beside = [word for word in page if abs(word.bottom - first.bottom) < 3]
    assert [word.text.isdigit() for word in sorted(beside)[-2:]] == [True, False]


def test_hebrew_words_and_their_tiles_run_from_the_right(tree_of, words_of):
    tree = tree_of(["אבגד", "אדום"], language="he")
    assert "םודא" in texts(words_of(make_sheet(tree, "pdf")))  # With -bbox, poppler gives letters from the left.
    assert re.search(r'aria-label="GBBY"[^>]*><use href="#YBBG"', make_sheet(tree, "html").decode())
    assert "=GBBY | 🟡⬜⬜🟩 | אדום |" in make_sheet(tree, "md").decode()


@pytest.mark.parametrize(
    ("words", "fault"),
    [(["山川", "山水"], "`font`"), (["ㄱㅏㅇ", "ㅅㅏㄴ"], "`font`")],
)
def test_letters_that_a_pdf_cannot_show_are_named_and_html_takes_them(tree_of, words, fault):
    tree = tree_of(words)
    with pytest.raises(InputError, match=f"{words[0][0]} .*{fault}.*html"):
        make_sheet(tree, "pdf")
    assert words[1] in make_sheet(tree, "html").decode()


def test_a_pdf_does_not_depend_on_those_made_before_it(trees):
    first = make_sheet(trees["tiny"], "pdf")
    make_sheet(trees["russian"], "pdf")
    assert make_sheet(trees["tiny"], "pdf") == first


def test_a_named_font_prints_the_letters_that_the_built_in_one_lacks(tree_of):
    tree = tree_of(["𝐚𝐛", "𝐚𝐜"])
    with pytest.raises(InputError, match="`font`"):
        make_sheet(tree, "pdf")
    assert make_sheet(tree, "pdf", font=style.font_file("STIXGeneral")).startswith(b"%PDF")
    with pytest.raises(InputError, match="is not a font"):
        make_sheet(tree, "pdf", font=__file__)


def test_a_pdf_prints_arabic_words_but_no_sentence_from_the_right(tree_of):
    tree = tree_of(["باب", "بيت"])
    assert make_sheet(tree, "pdf").startswith(b"%PDF")
    with pytest.raises(InputError, match=r"right to left.*html"):
        make_sheet(tree, "pdf", title="باب بيت")


def test_a_pdf_finds_its_fonts_without_importing_matplotlib(run):
    done = run("sheet", "motus-6-z", "-o", "card.pdf", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0
    assert "reportlab" in done.stderr and "matplotlib" not in done.stderr
