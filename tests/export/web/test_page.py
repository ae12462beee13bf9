"""The page as a player meets it: from disk, in Chromium."""

import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from treegen.building import build_tree
from treegen.catalog import load_game
from treegen.feedback import score
from treegen.game import make_game
from treegen.play.session import Session

PHONE, DESKTOP = (360, 640), (1200, 800)
STATES = {"correct": "G", "present": "Y", "absent": "B"}
ANIMALS = ["bat", "cat", "hat", "mat", "cot", "cub", "dog", "hum"]


@pytest.fixture(scope="module")
def trees():
    return {name: build_tree(load_game(name)) for name in ("en-4", "fr-4", "fr-5")}


@pytest.fixture(scope="module")
def small():
    return build_tree(make_game(ANIMALS), openers="dog")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def offered(page):
    page.wait_for_selector("#rows button")
    return "".join(page.locator("#rows button").all_text_contents())


def colours(page, kind):
    states = page.locator(f"[data-kind={kind}] .tile").evaluate_all("tiles => tiles.map(tile => tile.dataset.state)")
    return "".join(STATES[state] for state in states)


def type_colours(page, feedback):
    page.keyboard.type(feedback + "\n")


def tap_colours(page, feedback):
    for place, (shown, wanted) in enumerate(zip(colours(page, "colouring"), feedback, strict=True)):
        for _ in range(("BYG".index(wanted) - "BYG".index(shown)) % 3):
            page.locator("#rows button").nth(place).tap()
    page.locator("[name=confirm]").tap()


def solve(page, answer, give_colours=type_colours):
    guesses = []
    while answer not in guesses:
        guesses.append(offered(page))
        give_colours(page, score(guesses[-1], answer))
    expect(page.locator("#table")).to_have_attribute("data-phase", "won")
    return guesses


def finish(session, answer):
    """The guesses that the terminal would go on to play."""
    played = len(session.rows)
    while not session.won:
        session.record(score(session.suggestion, answer))
    return [guess for guess, _ in session.rows[played:]]


@pytest.mark.parametrize(("size", "give_colours"), [(PHONE, tap_colours), (DESKTOP, type_colours)])
@pytest.mark.parametrize(
    ("name", "locale", "own", "folded", "won"),
    [("en-4", "en-GB", "FUZZ", "fuzz", "Solved in"), ("fr-5", "fr-FR", "Cœur", "coeur", "Trouvé en")],
)
def test_it_wins_on_and_off_the_tree(visit, trees, size, give_colours, name, locale, own, folded, won):
    tree = trees[name]
    page = visit(list(trees.values()), size=size, locale=locale, has_touch=True)
    path = random.Random(size[0]).choice(tree.paths())
    answer = path[-1]
    assert solve(page, answer, give_colours) == list(path)
    expect(page.locator("#headline")).to_contain_text(f"{won} {len(path)}")

    page.click("[name=restart]")
    page.click("[name=ownWord]")
    page.keyboard.type(own + "\n")
    session = Session(tree)
    session.record(score(folded, answer), folded)
    assert solve(page, answer, give_colours) == [folded, *finish(session, answer)]
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]


@pytest.mark.parametrize("words", [["काला", "माला", "नीला"], ["𐐨𐐩", "𐐩𐐪", "語é"], ["a" * 15, "b" * 15, "ab" * 7 + "c"]])
def test_it_plays_any_script_and_length_on_a_phone(visit, words):
    page = visit([build_tree(make_game(words))], size=PHONE)
    press(page, "My word")
    page.keyboard.type(words[0] + "\n")
    assert solve(page, words[1]) == words[:2]
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]


def test_a_refused_word_gives_way_to_the_next_best_until_undone(visit, small):
    page, session = visit([small]), Session(small)
    press(page, "Word refused")
    session.refuse()
    assert offered(page) == session.suggestion != "dog"
    press(page, "Undo")
    assert offered(page) == "dog"


def test_undo_brings_a_row_back_with_its_colours(visit, small):
    page = visit([small])
    type_colours(page, "020")
    assert page.locator("#words button").all_text_contents() == ["cot"]
    press(page, "Undo")
    assert (offered(page), colours(page, "colouring")) == ("dog", "BGB")
    expect(page.locator("#count")).to_have_text("8")


def test_colours_by_arrows_space_backspace_and_paste(visit, small):
    page = visit([small])
    for key in ["g", "y", "Backspace", "ArrowRight", "Space"]:
        page.keyboard.press(key)
    assert colours(page, "colouring") == "GBY"
    expect(page.get_by_role("button", name="Letter 3, G: elsewhere")).to_be_focused()
    page.evaluate("""() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "🟨 🟩 ⬛");
        document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
    }""")
    assert colours(page, "colouring") == "YGB"


def test_a_mistyped_colour_is_named_and_mended_in_one_tap(visit, small):
    page = visit([small])
    type_colours(page, "YBB")
    expect(page.get_by_role("status")).to_contain_text("No word fits")
    press(page, "Row 1: mark D “absent”")
    assert colours(page, "played") == "BBB"
    assert solve(page, "hum")[-1] == "hum"


def test_an_answer_outside_the_list_is_found_in_the_dictionary(visit, trees):
    page = visit([trees["en-4"]])
    assert "cats" not in trees["en-4"].answers()
    while page.get_attribute("#table", "data-phase") != "won":
        if page.locator("#remedies").is_visible():
            page.get_by_role("button", name="try the whole dictionary").click()
        type_colours(page, score(offered(page), "cats"))
    expect(page.locator("#detail")).to_have_text("The answer is CATS.")


def test_the_page_answers_while_it_plans(visit):
    tree = build_tree(load_game("en-6"), "first")
    page = visit([tree])
    press(page, "Word refused")
    page.wait_for_selector("#progress:not([value='0'])")
    press(page, "Undo")
    assert offered(page) == tree.figures.opener


def test_practice_checks_words_gives_hints_and_can_be_won(visit):
    game = make_game({"cat": 1, "cot": 0, "cub": 0, "hum": 0}, mode="hard")
    page = visit([build_tree(game)], "#practice", PHONE)
    for word, complaint in [("ca", "needs 3 letters"), ("zzz", "not in the list")]:
        page.keyboard.type(word + "\n")
        expect(page.locator("#detail")).to_contain_text(complaint)
        page.keyboard.press("Escape")
    for key in ["c", "u", "t", "Delete", "b", "Enter"]:
        press(page, key)
    assert colours(page, "played") == "GBB"
    expect(page.get_by_role("status")).to_contain_text("Letter 1, C: right place")
    page.keyboard.type("hum\n")
    expect(page.locator("#detail")).to_contain_text("Hard mode")
    press(page, "Hint")
    expect(page.get_by_label("Your own word")).to_have_value("cat")
    page.keyboard.press("Enter")
    expect(page.locator("#headline")).to_have_text("Solved in 2 guesses!")


def test_a_lost_practice_game_tells_the_secret(visit):
    page = visit([build_tree(make_game({"cat": 1, "dog": 0}))], "#practice")
    page.keyboard.type("dog\n" * 6)
    expect(page.locator("#headline")).to_have_text("The word was CAT")


def test_the_menus_choose_a_tree_and_the_address_remembers_it(visit, trees):
    page = visit(list(trees.values()))
    page.get_by_label("Language of the words").select_option(label="Français")
    expect(page.locator("#opener")).to_have_text(trees["fr-4"].figures.opener.upper())
    page.get_by_label("Length of the words").select_option(label="5 letters")
    page.wait_for_url("**#game=fr-5")
    page.reload()
    assert offered(page) == trees["fr-5"].figures.opener


def test_settings_change_the_page_and_are_kept(visit, small):
    page = visit([small])
    green = page.locator("#legend kbd").first
    usual = green.evaluate("key => getComputedStyle(key).backgroundColor")
    press(page, "Settings")
    page.get_by_label("Theme").select_option("dark")
    page.get_by_label("Colours").select_option("high")
    page.get_by_label("Interface").select_option("fr")
    page.reload()
    expect(page.locator("#headline")).to_have_text("Jouez DOG")
    expect(page.locator("body")).to_have_css("background-color", "rgb(0, 0, 0)")
    expect(green).not_to_have_css("background-color", usual)


def test_markup_in_names_and_words_stays_text(visit, small):
    text = "</script><b id=x>'\"\x1b[31m$script<!--"
    nodes = (replace(small.nodes[0], guess="<b>"), *small.nodes[1:])
    odd = replace(small, game=replace(small.game, name=text), figures=replace(small.figures, opener=text), nodes=nodes)
    page = visit([odd, small])
    assert page.locator("#word-length option").first.text_content() == f"3 letters · {text}"
    assert (offered(page), page.locator("b").count()) == ("<b>", 0)
