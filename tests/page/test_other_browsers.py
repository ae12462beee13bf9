"""Solving, reloading and going on, in Firefox and in WebKit. Playwright drives only its own builds of these."""

import os
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from treegen import export_tree
from treegen.game.feedback import score

pytestmark = pytest.mark.browser


@pytest.fixture
def firefox(program):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # The browser then calls no host of its own accord.
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit(program, tmp_path):
    """WebKitGTK has no headless mode, so it gets a display of its own."""
    driver_path = program("WebKitWebDriver")
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as display:
        try:
            own = {"DISPLAY": f":{display.stdout.readline().strip()}", "HOME": str(tmp_path)}
            service = webdriver.WebKitGTKService(driver_path, env=os.environ | own)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            display.terminate()


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own WebKitGTK class does.
@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_game_is_solved_across_a_reload(request, name, small, tmp_path):
    driver = request.getfixturevalue(name)

    def letters(kind):
        script = "return [...document.querySelectorAll(arguments[0])].map(row => row.textContent).join(' ')"
        return WebDriverWait(driver, 30, 0.05).until(lambda _: driver.execute_script(script, f"[data-kind={kind}]"))

    def enter(keys):
        webdriver.ActionChains(driver).send_keys(keys, webdriver.Keys.ENTER).perform()

    (tmp_path / "page.html").write_bytes(export_tree([small], "web"))
    driver.get((tmp_path / "page.html").as_uri())
    assert letters("colouring") == "dog"
    enter("cub")
    enter("000")
    searched = letters("colouring")
    driver.refresh()
    assert (letters("played"), letters("colouring")) == ("cub", searched)
    while not letters("played").endswith("mat"):
        enter(score(letters("colouring"), "mat"))
    assert driver.find_element("id", "headline").text.startswith("Solved in")
