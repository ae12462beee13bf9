from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from treegen.export import web
from treegen.play.bot.browser import QUIET_FLAGS


@pytest.fixture(scope="module")
def browser(program):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"), args=QUIET_FLAGS)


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
        "console": lambda message: troubles.append(message),
        "request": lambda request: request.url.startswith(file.as_uri()) or troubles.append(request),
    }

    with ExitStack() as cleanup:

        def visit(trees, fragment="", size=(1200, 800), **options):
            file.write_bytes(web.write(trees))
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
