import json
import subprocess
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from treegen import build_tree, export_tree, load_game, load_tree, make_game
from treegen.game.feedback import score
from treegen.page import page_texts
from treegen.page.entries import make_entries
from treegen.play.bot import QUIET_FLAGS
from treegen.tree.guesses import game_of

ANIMALS = ["bat", "cat", "hat", "mat", "cot", "cub", "dog", "hum"]


@pytest.fixture(scope="session")
def small():
    return build_tree(make_game(ANIMALS), openers="dog")


@pytest.fixture(scope="session")
def shipped():
    """A shipped tree by name. A test may rely on its lists, but not on its guesses."""
    return cache(load_tree)


@pytest.fixture(scope="session")
def js(program):
    """Call a JavaScript function under Node. Its source sees the page's modules as `page`, and driver.js's `tab`."""
    command = [program("node"), Path(__file__).with_name("driver.js")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:

        def js(source, *details):
            print(json.dumps({"source": source, "details": details}), file=node.stdin, flush=True)
            answer = json.loads(node.stdout.readline())
            assert "error" not in answer, answer["error"]
            return answer.get("result")

        js("(texts) => Object.assign(page.texts, texts)", page_texts())
        yield js


class Tab:
    """One of the page's activities under Node, and what it would show."""

    def __init__(self, js, entry, name="solve", **options):
        self.js = js
        self.view = js("tab.open", entry, name, options)

    def call(self, *calls):
        self.view = self.js("tab.call", *calls)
        return self

    def press(self, name):
        return self.call(["press", name])

    def enter(self, word):
        return self.call(["type", word], ["submit"])

    def colour(self, feedback):
        return self.call(*(["paint", key] for key in feedback), ["submit"])

    def play(self, secret, *words):
        for word in words:
            self.enter(word).colour(score(word, secret))
        return self

    def finish(self, secret):
        """Follow the advice until the secret is found, and return every guess of the game."""
        while secret not in self.played:
            self.colour(score(self.guess, secret))
        return self.played

    def prefer(self, **preferences):
        self.view = self.js("tab.prefer", preferences)
        return self

    def reload(self):
        self.view = self.js("() => tab.reload()")
        return self

    @property
    def guess(self):
        return self.view["row"]["guess"]

    @property
    def played(self):
        return [row["guess"] for row in self.view["rows"]]

    @property
    def remedies(self):
        return [remedy["label"] for remedy in self.view["remedies"]]

    @property
    def text(self):
        notes = [note["text"] for note in self.view.get("notes", [])]
        return "\n".join([self.view["headline"], self.view["detail"], *notes])


def entry_of(tree, game=None):
    [entry] = make_entries([tree], [game or game_of(tree)])
    return entry.with_content()


@pytest.fixture
def open_tab(js):
    return lambda tree, *arguments, game=None, **options: Tab(js, entry_of(tree, game), *arguments, **options)


@pytest.fixture(scope="session")
def open_wordle(js, shipped):
    """The 2,315 answers as likely words and all other guesses as rare ones, however `wordle` comes to weigh them."""
    tree = shipped("wordle-original")
    return partial(Tab, js, entry_of(tree, make_game(tree.answers(), load_game("wordle").guesses, cover="guesses")))


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright, program):
    return playwright.chromium.launch(executable_path=program("chromium"), args=QUIET_FLAGS)


@pytest.fixture(scope="module")
def tab_with(browser):
    """One tab for each set of options, since opening one takes longer than most tests."""
    return cache(lambda **options: browser.new_page(reduced_motion="reduce", **options))


@pytest.fixture
def visit(tab_with, tmp_path):
    """Open the page of some trees from disk. The test fails if the page raises, complains or makes a request."""
    file, troubles = tmp_path / "page.html", []
    listeners = {
        "pageerror": lambda error: troubles.append(error),
        # Chromium notes the dialogs' `autofocus` if a test presses a button before the first frame is drawn.
        "console": lambda message: message.text.startswith("Autofocus processing") or troubles.append(message),
        "request": lambda request: request.url.startswith((file.as_uri(), "blob:")) or troubles.append(request),
    }

    with ExitStack() as cleanup:

        def visit(trees, fragment="", size=(1200, 800), title=None, texts=None, **options):
            file.write_bytes(export_tree(trees, "web", title=title, texts=texts))
            page = tab_with(**options)
            page.set_viewport_size({"width": size[0], "height": size[1]})
            page.set_default_timeout(15_000)
            for event, listener in listeners.items():
                page.on(event, listener)
                cleanup.callback(page.remove_listener, event, listener)
            page.goto(file.as_uri() + fragment)
            cleanup.callback(page.evaluate, "localStorage.clear()")
            page.wait_for_selector("main")
            return page

        yield visit
    assert troubles == []
