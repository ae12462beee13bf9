"""The page as a player meets it: from disk, in Chromium. Whatever needs no browser is tested under Node."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from treegen import build_tree, export_tree, make_game
from treegen.game.feedback import score
from treegen.words.spelling import fold_all

pytestmark = pytest.mark.browser

PHONE, DESKTOP = (360, 640), (1200, 800)
STATES = {"correct": "G", "present": "Y", "absent": "B"}
PAST_A_DOUBLE_PRESS = 520


@pytest.fixture(scope="module")
def several(shipped):
    return [shipped(name) for name in ("en-4", "fr-4", "motus-6-y", "motus-6-z", "motus-7-z")]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def offered(page):
    page.wait_for_selector("#rows button")
    return "".join(page.locator("#rows button").all_text_contents())


def letters(page, kind):
    return "".join(page.locator(f"[data-kind={kind}] .tile").all_text_contents())


def colours(page, kind):
    states = page.locator(f"[data-kind={kind}] .tile").evaluate_all("tiles => tiles.map(tile => tile.dataset.state)")
    return "".join(STATES[state] for state in states)


def keys(page):
    return page.locator("#keyboard button").evaluate_all("keys => keys.map(key => key.value)")


def spilling(page, selector):
    """The texts that are broken over lines, or wider than their boxes."""
    return page.locator(selector).evaluate_all("""boxes => boxes.filter(box => {
        const text = new Range();
        text.selectNodeContents(box);
        const lines = new Set(Array.from(text.getClientRects(), ({top}) => top));
        return lines.size > 1 || text.getBoundingClientRect().width > box.getBoundingClientRect().width;
    }).map(box => box.textContent)""")


def type_colours(page, feedback):
    page.keyboard.type(feedback + "\n")


def tap_colours(page, feedback):
    page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
    for place, (shown, wanted) in enumerate(zip(colours(page, "colouring"), feedback, strict=True)):
        for _ in range(("BYG".index(wanted) - "BYG".index(shown)) % 3):
            page.locator("#rows button").nth(place).tap()
    page.locator("[name=confirm]").tap()


def solve(page, answer, give_colours=type_colours, score=score):
    guesses = []
    while answer not in guesses:
        guesses.append(offered(page))
        give_colours(page, score(guesses[-1], answer))
    expect(page.locator("#table")).to_have_attribute("data-phase", "won")
    return guesses


def is_in_sight(page, selector):
    return page.locator(selector).evaluate("""element => {
        const {left, top, right, bottom} = element.getBoundingClientRect();
        const fits = element.scrollWidth <= element.clientWidth + 1;
        return fits && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    }""")


@pytest.mark.parametrize(
    ("locale", "size", "give_colours", "own", "folded", "won"),
    [
        ("en-GB", DESKTOP, type_colours, "gyps", "gyps", "Solved in"),
        ("fr-FR", PHONE, tap_colours, "Fête", "fete", "Trouvé en"),
    ],
)
def test_it_wins_on_and_off_the_tree(visit, several, locale, size, give_colours, own, folded, won):
    tree = next(tree for tree in several if tree.game.language == locale[:2])
    page = visit(several, size=size, locale=locale, has_touch=True)
    path = next(path for path in tree.paths() if len(path) == 3)
    assert solve(page, path[-1], give_colours) == list(path)
    expect(page.locator("#headline")).to_contain_text(f"{won} 3")

    page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
    page.click("[name=restart]")
    offered(page)
    page.keyboard.type(own + "\n")
    assert solve(page, path[-1])[0] == folded


@pytest.mark.parametrize(
    ("words", "options"),
    [
        (["काला", "माला", "नीली"], {}),
        (["𐐨𐐩", "𐐩𐐪", "語é"], {}),
        (["a" * 15, "b" * 15, "ab" * 7 + "c"], {}),
        (["KIRIK", "KİTAP"], {"language": "tr"}),
        (["λόγος", "ΝΟΜΟΣ"], {"language": "el"}),
        (["사람", "나물"], {"language": "ko"}),
        (["שלום", "חלון"], {"language": "he"}),
        (["1+1=2", "2-1=1", "1<2&3"], {"symbols": "123+-=<&"}),
    ],
)
def test_it_plays_any_script_and_length_on_a_phone(visit, words, options):
    own, answer = (next(iter(make_game([word], **options).answers)) for word in words[:2])
    game = make_game(words, **options)
    page = visit([build_tree(game)], size=PHONE)
    press(page, "My guess" if "symbols" in options else "My word")
    assert set(own + answer) <= set(keys(page))
    page.keyboard.type(words[0] + "\n")
    first, second = (page.locator("#rows button").nth(place).bounding_box()["x"] for place in (0, 1))
    assert (first > second) == (options.get("language") == "he")
    spelt = [game.as_spelt(word) for word in (own, answer)]
    assert solve(page, spelt[1], score=lambda *pair: score(*fold_all(pair, game.folding), game.tiling)) == spelt
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]


@pytest.mark.parametrize(
    ("language", "words", "taps"),
    [
        ("cy", ["llawen", "aberth", "cyllell", "mynydd"], ["c", "y", "ll", "e", "l", "l"]),
        (None, ["குடம்", "கண்டு", "கோயில்", "பறவை", "அம்மா"], "கோயில்"),
    ],
    ids=["Welsh", "Tamil"],
)
def test_wide_tiles_are_tapped_to_a_win_and_fit_their_boxes(visit, language, words, taps):
    page = visit([build_tree(make_game(words, language=language), openers=words[0])], size=(320, 568))
    assert spilling(page, "#words button, #rows .tile") == []
    press(page, "My word")
    assert spilling(page, "#keyboard button") == []
    for key in [*taps, "Enter"]:
        page.click(f"#keyboard [value='{key}']")
    type_colours(page, "2" * page.locator("#rows button").count())
    expect(page.locator("#detail")).to_have_text(f"The answer is {words[2].upper()}.")
    assert page.locator("#notes").inner_text() == ""
    assert spilling(page, "#rows .tile") == []
    press(page, "Explore")
    assert page.locator("#bars b").count() > 2
    assert spilling(page, "#bars b, #explorer .tile") == []


@pytest.mark.parametrize(
    ("language", "words", "first_keys"), [("pl", ["żół", "ąćę"], "ąćęłóż"), ("ar", ["ضصث", "ابت"], "ضصثبات")]
)
def test_keys_come_in_the_order_of_the_language(visit, language, words, first_keys):
    page = visit([build_tree(make_game(words, language=language))], "#practice")
    assert "".join(keys(page)).replace("Enter", "").startswith(first_keys)


def test_on_its_side_a_small_phone_shows_five_rows_of_keys_and_a_usable_finder(visit):
    words = ["áéíóö", "őúüűa", "csdzgylyny", "sztyzsab"]
    page = visit([build_tree(make_game(words, language="hu"))], "#practice", size=(480, 320))
    assert page.locator("#keyboard div").count() == 5
    assert is_in_sight(page, "#keyboard")
    press(page, "Explore")
    assert page.locator("#sought").bounding_box()["width"] > 120


def test_an_input_method_types_korean_syllables_as_tiles(visit):
    page = visit([build_tree(make_game(["사람", "나물"], language="ko"))])
    press(page, "Practice")
    input_method = page.context.new_cdp_session(page)
    for step in ["ㅅ", "사", "살", "사.", "라", "람", "람."]:
        if step.endswith("."):
            page.keyboard.insert_text(step[0])
        else:
            input_method.send("Input.imeSetComposition", {"text": step, "selectionStart": 1, "selectionEnd": 1})
    assert letters(page, "typing") == "ㅅㅏㄹㅏㅁ"
    page.keyboard.press("Backspace")
    assert letters(page, "typing") == "ㅅㅏㄹㅏ"


def test_a_browser_that_stores_nothing_still_plays_and_says_so(visit, small):
    page = visit([small])
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('refused'); }; }")
    type_colours(page, "BGB")
    assert offered(page) == "cot"
    expect(page.locator("#notes")).to_contain_text("a reload will empty the board")


def test_in_a_game_of_digits_a_digit_begins_a_word(visit):
    page = visit([build_tree(make_game(["101", "211", "307"], symbols="0123456789"))])
    page.keyboard.type("211\n")
    expect(page.locator("#headline")).to_have_text("You play 211")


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


def test_a_played_row_opens_by_a_tap_or_an_arrow(visit, small):
    page = visit([small])
    type_colours(page, "YBB")
    expect(page.get_by_role("button", name="Row 1: mark D “absent”")).to_be_visible()
    page.locator("#rows .tile").first.click(click_count=2)
    press(page, "Confirm colours")
    assert colours(page, "played") == "BBB"
    page.keyboard.press("ArrowUp")
    type_colours(page, "020")
    assert (offered(page), colours(page, "played")) == ("cot", "BGB")


def test_a_double_press_counts_once(visit, small):
    page = visit([small], size=PHONE)

    def press_twice(name):
        page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
        page.locator(f"[name={name}]").dblclick(delay=40)

    press_twice("refuse")
    assert page.locator("#refusals button").all_text_contents() == ["DOG ✕"]
    page.keyboard.type("hum\n\n\n")  # The first Enter ends the word, and the second confirms its colours.
    offered(page)
    assert (letters(page, "played"), colours(page, "colouring")) == ("hum", "BBB")
    page.keyboard.type("222")
    press_twice("confirm")
    expect(page.locator("#headline")).to_have_text("Solved in 2 guesses!")


def test_the_page_answers_while_a_worker_searches(visit, shipped):
    page = visit([shipped("wordle-original")])
    with page.expect_worker():
        press(page, "Word refused")
    press(page, "Undo")
    assert offered(page) == "salet"


def test_practice_is_typed_at_the_end_of_the_row_and_hides_the_words(visit):
    page = visit([build_tree(make_game({"cat": 1, "cub": 0}))], "#practice", PHONE)
    for key in ["c", "u", "ArrowLeft", "t", "Home", "Backspace"]:
        page.keyboard.press(key)
    page.locator("#word").click(position={"x": 1, "y": 5})
    page.keyboard.press("b")
    assert letters(page, "typing") == "cub"
    for key in ["Delete", "b", "Enter"]:
        press(page, key)
    expect(page.get_by_role("status")).to_contain_text("Letter 1, C: right place")
    page.click("#remaining summary")
    press(page, "Hint")
    expect(page.get_by_label("Your own word")).to_have_value("cat")
    page.keyboard.press("Enter")
    expect(page.locator("#headline")).to_have_text("Solved in 2 guesses!")
    press(page, "New game")
    expect(page.locator("#words")).to_be_hidden()


def test_enter_goes_to_the_game_after_a_tab_or_the_settings(visit, small):
    page = visit([small], "#practice")
    press(page, "Solve")
    page.keyboard.press("Enter")
    assert letters(page, "played") == "dog"
    press(page, "Undo")
    press(page, "Settings")
    press(page, "Done")
    expect(page.locator("#headline")).to_be_focused()
    page.keyboard.press("Enter")
    assert letters(page, "played") == "dog"


def test_each_game_is_kept_through_the_menus_back_and_a_new_visit(visit, several):
    page = visit(several)
    page.keyboard.type("fuzz\n0100\n")
    press(page, "Practice")
    page.keyboard.type("buzz\n")
    page.click("#open-games")
    page.get_by_label("Language of the game").select_option(label="Français")
    page.locator("[name=gameKind]").select_option(label="Motus, SUTOM")
    page.get_by_label("First letter").select_option(label="Z")
    page.get_by_label("Length").select_option(label="7 letters")
    press(page, "Play")
    expect(page.locator("#game-title")).to_have_text("Motus · 7 letters · Z")
    assert page.url.endswith("#game=motus-7-z&practice")
    page.go_back()
    expect(page.locator("[data-kind=played]")).to_have_text("buzz")
    page.go_back()
    expect(page.locator("[data-kind=played]")).to_have_text("fuzz")
    page.go_forward()
    page.goto(page.url.partition("#")[0])
    expect(page.locator("[data-kind=played]")).to_have_text("buzz")


def test_an_address_is_read_kindly_or_answered(visit, several):
    page = visit(several, "#game=FR-4")
    expect(page.locator("#game-title")).to_have_text("Français · 4 letters")
    page.evaluate("location.hash = 'game=<b>xx'")
    expect(page.locator("#detail")).to_contain_text("This page has no game “<b>xx”")
    page.evaluate("location.hash = 'game=sutom-6'")
    expect(page.get_by_label("First letter")).to_have_text("YZ")


def test_settings_change_the_page_and_are_kept(visit, small):
    page = visit([small])
    green = page.locator("#legend kbd").first
    usual = green.evaluate("key => getComputedStyle(key).backgroundColor")
    press(page, "Settings")
    page.get_by_label("Hard mode").check()
    expect(page.locator("#mode")).to_have_text("hard")
    page.get_by_label("Theme").select_option("dark")
    page.get_by_label("Colours").select_option("high")
    page.get_by_label("Interface").select_option("fr")
    page.reload()
    expect(page.locator("#headline")).to_have_text("Jouez DOG")
    expect(page.locator("#mode")).to_have_text("difficile")
    expect(page.locator("body")).to_have_css("background-color", "rgb(0, 0, 0)")
    expect(green).not_to_have_css("background-color", usual)

    for stored in ['{"language": "xx", "theme": 3, "contrast": null}', "{", "7"]:
        page.evaluate("text => ['settings', 'place'].map(key => localStorage.setItem(`treegen-${key}`, text))", stored)
        page.reload()
        expect(page.locator("#headline")).to_have_text("Play DOG")


def test_the_row_its_error_and_enter_are_in_sight_on_small_screens(visit, several):
    page = visit(several, "#game=motus-7-z&practice", locale="fr-FR", has_touch=True)
    page.keyboard.type("zzzzzzz\n")
    for width, height in [(320, 568), (375, 553), (480, 320), (568, 320), (667, 331), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        wanted = ["#detail.warning", "#rows", "[value=Enter]", "#open-games", "#open-settings"]
        assert [selector for selector in wanted if not is_in_sight(page, selector)] == [], (width, height)
    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert is_in_sight(page, "#open-settings")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.click("#open-settings")
    assert is_in_sight(page, "#settings")


def test_markup_in_names_and_words_stays_text(visit, small):
    text = "</script><b id=x>'\"\x1b[31m$script<!--"
    nodes = (replace(small.nodes[0], guess="<b>"), *small.nodes[1:])
    odd = replace(small, game=replace(small.game, name=text), figures=replace(small.figures, opener=text), nodes=nodes)
    page = visit([odd, small])
    assert page.locator("#game-title").text_content() == f"{text} · 3 letters"
    page.click("#open-games")
    assert (offered(page), page.locator("b").count()) == ("<b>", 0)


@pytest.mark.parametrize(("locale", "headline", "key"), [("es-MX", "Juega", "ñ"), ("ru-RU", "Введите", "ъ")])
def test_it_opens_the_game_and_the_language_of_the_browser(visit, shipped, locale, headline, key):
    page = visit([shipped(name) for name in ("en-4", "es-5", "ru-5")], locale=locale)
    expect(page.locator("#headline")).to_contain_text(headline)
    assert page.url.endswith(f"#game={locale[:2]}-5")
    assert key in page.locator("#keyboard button").all_text_contents()
    assert "python" not in page.locator("#credits").text_content()


def test_a_stray_letter_has_no_key(visit, shipped):
    game = make_game(["chat", "café"], list(shipped("en-4").answers()))
    page = visit([build_tree(make_game([*game.guesses, "piña"]))], "#practice")
    assert "".join(page.locator("#keyboard button").all_text_contents()) == "qwertyuiopasdfghjkl↵zxcvbnm⌫"


def test_an_owners_title_and_texts_stay_text_in_a_game_of_equations(visit, tmp_path):
    (tmp_path / "cy.toml").write_text('language = "cy"\npage.play = "</script><b>$& {word}"')
    tree = build_tree(make_game(["1+1=2", "2-1=1"], symbols="12+-="), openers="1+1=2")
    page = visit([tree], title="</title><b>$title", texts=tmp_path / "cy.toml")
    expect(page.locator("#headline")).to_have_text("</script><b>$& 1+1=2")
    assert page.title() == page.locator("h1").inner_text() == "</title><b>$title"
    assert page.locator("#count-label").inner_text() == "answers left"


def test_two_tabs_share_one_game_and_their_settings(browser, small, tmp_path):
    (tmp_path / "page.html").write_bytes(export_tree([small], "web"))
    with browser.new_context() as window:
        newer, older = window.new_page(), window.new_page()
        # A phone freezes a tab that is out of sight, and it hears of no change.
        older.add_init_script("""for (const type of ["storage", "focus", "visibilitychange"])
            addEventListener(type, (event) => window.isFrozen && event.stopImmediatePropagation())""")
        for page in (newer, older):
            page.goto((tmp_path / "page.html").as_uri())
            offered(page)
        newer.keyboard.type("hum000\n")
        expect(older.locator("[data-kind=played]")).to_have_text("hum")

        older.evaluate("window.isFrozen = true")
        newer.keyboard.type("cub200\n")
        press(newer, "Settings")
        newer.get_by_label("Theme").select_option("dark")
        older.wait_for_function("() => localStorage['treegen-settings']")
        older.locator("#rows button").first.click()
        expect(older.locator("#detail")).to_contain_text("went on in another tab")
        assert letters(older, "played") == "humcub"
        press(older, "Settings")
        older.get_by_label("Interface").select_option("fr")
        expect(newer.locator("html[lang=fr][data-theme=dark]")).to_be_attached()


def test_explore_names_each_node_in_the_address_and_back_returns(visit, small):
    page = visit([small], "#explore", PHONE)
    page.locator("#bars button").first.dblclick(delay=40)
    expect(page.locator("#headline")).to_contain_text("Guess 2")
    assert page.url.endswith("#explore=BBB")
    page.keyboard.type("Cot\n")
    expect(page.locator("#trail")).to_have_text("dogcot")
    page.reload()
    press(page, "Guess 1: DOG")
    expect(page.locator("#bits")).to_have_text("1.06")
    page.go_back()
    expect(page.locator("#trail")).to_have_text("dogcot")
    page.go_back()
    expect(page.locator("#trail")).to_have_text("dog" + small.nodes[small.nodes[0].children["BBB"]].guess)
    page.evaluate("location.hash = 'explore=BBB-YYY'")
    expect(page.locator("#detail.warning")).to_contain_text("No answer gives the colours")
    page.evaluate("location.hash = 'explore=GGG'")
    expect(page.locator("#detail")).to_have_text("The answer is DOG.")


def test_a_games_settings_are_its_own_and_hard_mode_is_its_hard_tree(visit, small):
    hard = build_tree(make_game(small.answers(), mode="hard"), openers="cub")
    page = visit([small, hard, build_tree(make_game(["ab", "cd"]), openers="ab")])
    press(page, "Settings")
    page.get_by_label("Hard mode").check()
    expect(page.locator("#headline")).to_have_text("Play CUB")
    page.get_by_label("My opener").fill("zzz")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("ZZZ is not in the list.")
    page.get_by_label("My opener").fill("Hum")
    page.keyboard.press("Enter")
    expect(page.locator("#headline")).to_be_focused()
    type_colours(page, "000")
    page.reload()
    press(page, "Settings")
    page.get_by_label("Hard mode").uncheck()
    expect(page.locator("#mode")).to_have_text("normal")
    assert (letters(page, "played"), page.get_by_label("My opener").input_value()) == ("hum", "hum")
    page.keyboard.press("Escape")
    page.click("#open-games")
    page.get_by_label("Length").select_option(label="2 letters")
    press(page, "Play")
    expect(page.locator("#headline")).to_have_text("Play AB")

    page.click("#open-games")
    page.go_back()
    expect(page.locator("#games")).to_be_hidden()
    expect(page.locator("#headline")).to_have_text("Play AB")


def test_the_stored_hard_mode_wins_over_a_bookmark_back_and_another_tab(browser, small, tmp_path):
    hard = build_tree(make_game(small.answers(), mode="hard"), openers="cub")
    (tmp_path / "page.html").write_bytes(export_tree([small, hard], "web"))
    with browser.new_context() as window:
        page, other = window.new_page(), window.new_page()
        page.goto((tmp_path / "page.html").as_uri())
        assert offered(page) == "dog"
        other.goto(bookmark := page.url)
        press(page, "Practice")
        press(page, "Settings")
        page.get_by_label("Hard mode").check()
        page.go_back()
        page.go_back()
        for tab in (page, other):
            expect(tab.locator("#headline")).to_have_text("Play CUB")
        other.goto("about:blank")
        other.goto(bookmark)
        assert offered(other) == "cub"

        press(page, "Settings")
        page.get_by_label("Hard mode").uncheck()
        expect(other.locator("#headline")).to_have_text("Play DOG")
        other.goto(bookmark + "-2")  # The hard tree, asked for by its name.
        expect(page.locator("#headline")).to_have_text("Play CUB")


@pytest.mark.parametrize("button", ["#open-games", "#open-settings"])
def test_back_closes_a_dialog_on_a_first_visit_and_a_closed_one_leaves_no_step(visit, several, button):
    page = visit(several[:2])
    page.click(button)
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    press(page, "Practice")
    page.click(button)
    with page.expect_event("framenavigated"):
        page.keyboard.press("Escape")
    page.go_back()
    expect(page.locator("#table")).to_have_attribute("data-activity", "solve")


def test_an_own_list_keeps_its_game_through_an_edit_and_apart_from_the_hosts_other_lists(visit, small, tmp_path):
    page = visit([small])
    page.keyboard.type("hum000\n")
    press(page, "Settings")
    page.get_by_label("Hard mode").check()
    longer = export_tree([build_tree(make_game([*small.answers(), "rat"]))], "web")
    (tmp_path / "page.html").write_bytes(longer)
    page.reload()
    offered(page)
    assert (letters(page, "played"), page.locator("#mode").inner_text()) == ("hum", "hard")
    (tmp_path / "page.html.html").write_bytes(longer)
    page.goto((tmp_path / "page.html.html").as_uri())
    offered(page)
    assert (letters(page, "played"), page.locator("#mode").inner_text()) == ("", "normal")


@pytest.mark.parametrize("release", ["0.2", "0.3"])
def test_what_an_earlier_release_kept_still_opens(visit, small, shipped, release):
    """The samples are what those releases' pages of the same trees wrote. Never regenerate them."""
    kept = json.loads(Path(__file__).with_name(f"kept-by-{release}.json").read_text(encoding="utf-8"))
    page = visit([shipped("motus-6-y"), small, shipped("motus-6-z"), build_tree(make_game(["ox", "ax"]))])
    page.evaluate("kept => { localStorage.clear(); Object.assign(localStorage, kept); }", kept)
    for address, played in [("own-3", "hum"), ("own-3&practice", "cub"), ("own-2", ""), ("motus-6-z", "zombie")]:
        page.evaluate("address => { location.hash = 'game=' + address; }", address)
        expect(page.locator("[data-kind=played]")).to_have_text([played] if played else [])
        if release == "0.3" and address == "own-3":
            expect(page.locator("#opener")).to_have_text("HUM")
    page.goto(page.url.replace("motus-6-z", "motus-6-y"))
    page.reload()
    expect(page.locator("html[data-theme=dark]")).to_be_attached()
    expect(page.locator("#mode")).to_have_text("hard" if release == "0.3" else "normal")


def test_motus_is_one_game_that_asks_for_each_days_letter(visit, several):
    def choose(letter):
        page.get_by_label("First letter").select_option(label=letter)
        page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
        press(page, "Play")
        expect(page.locator("#game-title")).to_contain_text(f"· {letter}")

    def sleep_a_day():
        page.evaluate("""() => Object.keys(localStorage).forEach((key) => {
            localStorage[key] = localStorage[key].replaceAll(new Date().toDateString(), "Mon Jan 01 2024");
        })""")
        page.reload()

    page = visit(several[2:], "#game=motus-6-z")
    page.keyboard.type("zombie200000\n")
    press(page, "Settings")
    page.get_by_label("Hard mode").check()
    page.get_by_label("My opener").fill("zombie")
    press(page, "Done")
    sleep_a_day()
    choose("Y")
    expect(page.locator("#mode")).to_have_text("hard")
    page.keyboard.type("222222\n")
    page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
    press(page, "New game")
    choose("Z")
    expect(page.locator("#headline")).to_have_text("Play ZOMBIE")
    page.reload()
    assert (offered(page), page.locator("dialog[open]").count()) == ("zombie", 0)


def test_a_long_title_leaves_the_header_in_shape(visit, several):
    for title in ("The Friday Night Wordle Club", "Wordle " * 14):
        page = visit(several[:3], "#game=motus-6-y", title=title)
        page.reload()
        offered(page)
        for width in (320, 430, 600):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.locator("header").bounding_box()["height"] < 90
            assert spilling(page, "#game-title") == []
            assert is_in_sight(page, "#open-settings")


def test_keys_never_vanish_or_repeat_a_refusal_and_warnings_do_not_linger(visit, small):
    page = visit([small])
    page.locator("[name=refuse]").press("Enter")
    expect(page.locator("#headline")).to_be_focused()
    page.keyboard.type("hum222\nc")
    expect(page.locator("#detail.warning")).to_contain_text("This game is over")
    expect(page.locator("#remaining")).to_be_hidden()
    press(page, "Settings")
    page.get_by_label("Interface").select_option("fr")
    expect(page.locator("#detail.warning")).to_have_count(0)


def test_on_its_side_a_phone_shows_every_choice_and_a_long_board(visit, several):
    def is_on_top(selector):
        return page.locator(selector).evaluate("""element => {
            const {left, right, bottom} = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint((left + right) / 2, bottom - 2));
        }""")

    page = visit(several, "#game=motus-6", size=(844, 340))
    assert is_on_top("[name=firstLetter]")
    page.keyboard.press("Escape")
    press(page, "Settings")
    assert is_on_top("[name=contrast]")
    page.keyboard.press("Escape")
    page.keyboard.type("yzzzzz200000\n" * 12)
    assert is_in_sight(page, "#rows")
    assert page.locator("#rows").bounding_box()["height"] <= page.locator("#table").bounding_box()["height"]
