import pytest
from playwright.sync_api import sync_playwright

from treegen.export import web
from treegen.play.bot.browser import QUIET_FLAGS


@pytest.fixture(scope="module")
def browser(program):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"), args=QUIET_FLAGS)


@pytest.fixture
def visit(browser, tmp_path):
    """Open the page of some trees from disk. The test fails if the page raises, complains or makes a request."""
    pages, troubles = [], []

    def visit(trees, fragment="", size=(1200, 800), **options):
        file = tmp_path / f"page-{len(pages)}.html"
        file.write_bytes(web.write(trees))
        page = browser.new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce", **options)
        pages.append(page)
        page.set_default_timeout(15_000)
        page.on("pageerror", troubles.append)
        page.on("console", troubles.append)
        page.on("request", lambda request: request.url.startswith(file.as_uri()) or troubles.append(request))
        page.goto(file.as_uri() + fragment)
        page.wait_for_selector("main")
        return page

    yield visit
    for page in pages:
        page.close()
    assert troubles == []
