"""The real command, on mock pages served on loopback and on treegen's own page."""

import asyncio
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.async_api import BrowserType
from playwright.async_api import Error as BrowserError

from treegen import InputError, build_tree, export_tree
from treegen.game.feedback import score
from treegen.game.game import make_game
from treegen.play.bot import find_browser, open_page
from treegen.tree.treefile import save_tree

pytestmark = pytest.mark.browser

WORDS = ["bat", "cat", "hat", "mat", "cot", "cub", "dog", "hum"]
SQUARES = str.maketrans("GYB", "🟩🟨⬛")


@pytest.fixture(scope="module")
def site():
    handler = partial(SimpleHTTPRequestHandler, directory=Path(__file__).with_name("pages"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="module")
def tree():
    return build_tree(make_game(WORDS), openers="dog")


@pytest.fixture
def bot(run, program, tree, tmp_path):
    program("chromium")

    def bot(address, *options, tree=tree):
        save_tree(tree, tmp_path / "tree.json")
        return run("bot", address, "--tree", "tree.json", *options)

    return bot


def page(site, structure, **settings):
    return f"{site}/{structure}.html?{urlencode(settings)}"


def path_to(answer, tree):
    return next(path for path in tree.paths() if path[-1] == answer)


def grid(title, guesses, answer):
    return "\n".join([title, "", *(score(guess, answer).translate(SQUARES) for guess in guesses), ""])


def test_it_gets_past_four_dialogs_and_prints_the_grid(bot, site, tree):
    result = bot(page(site, "modules", secret="mat"))
    path = path_to("mat", tree)
    assert (result.returncode, result.stdout) == (0, grid(f"treegen {len(path)}/6", path, "mat"))


def test_it_erases_a_refused_word_and_waits_for_rows_to_turn(bot, site):
    result = bot(page(site, "shadow", secret="mat", refuse="dog", pace=100))
    story = result.stderr.splitlines()
    assert (result.returncode, story[0], story[-1]) == (0, "dog was refused", "mat GGG")


def test_a_lost_enter_and_then_a_slow_verdict_are_not_taken_for_a_refusal(bot, site):
    result = bot(page(site, "shadow", secret="dog", deaf=1, think=2600))
    assert (result.returncode, result.stderr) == (0, "dog GGG\n")


def test_it_types_other_alphabets(bot, site):
    result = bot(page(site, "shadow", secret="кот"), tree=build_tree(make_game(["кот", "кит", "дом"]), openers="дом"))
    assert (result.returncode, result.stderr.splitlines()[-1]) == (0, "кот GGG")


def test_it_wins_the_practice_game_of_a_page_on_disk(bot, tree, tmp_path):
    (tmp_path / "my page.html").write_bytes(export_tree([tree], "web"))
    result = bot("my page.html")
    secret = result.stderr.split()[-2]
    path = path_to(secret, tree)
    assert (result.returncode, result.stdout) == (0, grid(f"treegen {len(path)}/6", path, secret))


def test_a_full_board_is_a_loss(bot, site):
    result = bot(page(site, "shadow", secret="mat", rows=1))
    assert (result.returncode, result.stdout) == (1, grid("treegen X/1", ["dog"], "mat"))
    assert "the chance is 12%, with 1 guess left" in result.stderr


def test_an_answer_that_is_only_in_the_dictionary_is_found(bot, site, tmp_path):
    (tmp_path / "guesses.txt").write_text("god\n")
    result = bot(page(site, "shadow", secret="god"), "--guesses", "guesses.txt")
    assert (result.returncode, result.stderr.splitlines()[-1]) == (0, "god GGG")
    assert "whole dictionary" in result.stderr


def test_an_answer_outside_the_list_is_named_as_such(bot, site):
    result = bot(page(site, "shadow", secret="god"))
    assert result.returncode == 1
    assert "outside the tree's list" in result.stderr


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("missing.html", "status 404"),
        ("shadow.html?secret=crane", "the page's words have 5 letters, and the tree's have 3"),
    ],
)
def test_a_page_that_cannot_be_played_gets_a_message(bot, site, address, message):
    result = bot(f"{site}/{address}")
    assert result.returncode == 2
    assert re.fullmatch(rf"treegen: .*{message}.*\n", result.stderr)


@pytest.mark.parametrize("address", ["article.html", "frozen.html"])
def test_it_gives_up_on_a_page_that_shows_no_board(bot, site, address):
    result = bot(f"{site}/{address}", "--timeout", 8)  # The page must load in that time too, on a busy machine.
    assert result.returncode == 2
    assert re.fullmatch(r"treegen: .*no empty board that the bot understands within 8 seconds.*\n", result.stderr)


def test_it_has_no_default_address(run):
    result = run("bot")
    assert result.returncode == 2
    assert "Missing argument 'URL'" in result.stderr


def test_an_address_is_never_guessed(bot):
    result = bot("no-such-page.html")
    assert result.returncode == 2
    assert "neither a file nor a web address" in result.stderr


def test_with_no_chromium_on_path_playwright_looks_for_chrome(monkeypatch, tmp_path):
    async def launch(self, **options):
        raise BrowserError(f"BrowserType.launch: {options['channel']} is not found")

    async def open_a_page():
        async with open_page("about:blank", find_browser(), seconds=1):
            pass

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(BrowserType, "launch", launch)
    with pytest.raises(InputError, match=r"no Chromium on PATH, and Chrome did not start \(chrome is not found\)"):
        asyncio.run(open_a_page())


def test_a_program_that_is_no_browser_gets_a_message(bot, site, program):
    result = bot(f"{site}/article.html", "--browser", program("false"))
    assert result.returncode == 2
    assert re.fullmatch(r"treegen: .*did not start.*--browser\.\n", result.stderr)
