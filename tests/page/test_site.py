"""`--format site`: its files, and in Chromium against a server on this machine."""

import json
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from treegen import InputError, build_tree, export_tree, make_game
from treegen.building.library import shipped_names
from treegen.cli.export import export_command
from treegen.page.site import check_folder, unpack_site
from treegen.play.bot import QUIET_FLAGS


class Host(SimpleHTTPRequestHandler):
    """As some static hosts do, it lets everything be cached, and redirects index.html to its folder."""

    def do_GET(self):
        if "/index.html" not in self.path:
            return super().do_GET()
        self.send_response(308)
        self.send_header("Location", self.path.replace("/index.html", "/"))
        return self.end_headers()

    def send_response(self, code, message=None):
        self.is_found = code != 404
        super().send_response(code, message)

    def end_headers(self):
        if "service-worker" not in self.path and self.is_found:
            self.send_header("Cache-Control", "max-age=86400")
        super().end_headers()

    def log_message(self, *_):
        pass


def publish(folder, *openers):
    trees = [build_tree(make_game(["bat", "cat", "dog", opener]), openers=opener) for opener in openers]
    unpack_site(export_tree(trees, "site", title=f"<{openers[0]}>"), folder)


@pytest.mark.browser
def test_a_site_installs_takes_up_a_newer_version_and_opens_with_no_network(playwright, program, tmp_path):
    publish(tmp_path / "www/game", "hum", "cub")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=tmp_path / "www"))
    Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/game/"
    options = {"executable_path": program("chromium"), "args": QUIET_FLAGS}
    # A private window installs nothing.
    with server, playwright.chromium.launch_persistent_context(tmp_path / "profile", **options) as browser:
        page, errors = browser.pages[0], []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        expect(page.locator("#headline")).to_have_text("Play HUM")
        page.evaluate("navigator.serviceWorker.ready")
        devtools = browser.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert json.loads(devtools.send("Page.getAppManifest")["data"])["name"] == "<hum>"

        publish(tmp_path / "www/game", "mat", "cub")
        page.goto("about:blank")
        devtools.send("Page.navigate", {"url": address})
        # Whatever Playwright evaluates counts as the player's touch, which puts the reload off.
        with page.expect_request(lambda request: request.is_navigation_request()):
            page.wait_for_event("load")
        expect(page.locator("#headline")).to_have_text("Play MAT")
        assert len(page.evaluate("caches.keys()")) == 1

        server.shutdown()
        server.server_close()
        devtools.send("Network.clearBrowserCache")
        page.goto(address + "index.html?from=home")
        page.click("#open-games")
        page.select_option("[name=whichTree]", index=1)
        page.click("#play-game")
        expect(page.locator("#headline")).to_have_text("Play CUB")
        assert errors == []


@pytest.mark.browser
def test_a_first_visit_that_is_cut_short_keeps_the_open_game_and_says_so(browser, tmp_path):
    publish(tmp_path, "hum", "cub")
    index = (tmp_path / "index.html").read_text(encoding="utf-8")
    first = tmp_path / re.search(r"games/\w+\.bin", index)[0]
    content = first.read_bytes()
    first.unlink()
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=tmp_path))
    Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    with server, browser.new_context() as window:
        page = window.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/#game=own-3-2")
        page.click("#open-settings")
        expect(page.locator("#about")).to_contain_text("This game works offline. The others need a network")
        window.set_offline(True)
        page.reload()
        expect(page.locator("#headline")).to_have_text("Play CUB")

        first.write_bytes(content)
        window.set_offline(False)
        page.reload()
        page.click("#open-settings")
        expect(page.locator("#about")).to_contain_text("This page works offline")
        server.shutdown()


@pytest.mark.slow
def test_the_site_of_every_shipped_tree_is_under_eight_megabytes_and_its_page_under_one(tmp_path):
    result = CliRunner().invoke(export_command, ["wordle", "*", "--format", "site", "-o", str(tmp_path / "new/site")])
    assert result.exit_code == 0
    sizes = {path.name: path.stat().st_size for path in tmp_path.rglob("*.*")}
    assert sum(name.endswith(".bin") for name in sizes) == len(shipped_names())
    assert sum(sizes.values()) < 8_000_000
    assert sizes["index.html"] < 1_000_000


def test_a_site_replaces_only_an_earlier_site(tmp_path):
    publish(tmp_path, "hum", "cub")
    (tmp_path / "games/notes.txt").write_text("mine")
    publish(tmp_path, "mat")
    assert sorted(path.suffix for path in (tmp_path / "games").iterdir()) == [".bin", ".txt"]

    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match="not part of a treegen site"):
        publish(tmp_path, "hum")
    assert (tmp_path / "index.html").read_text() == "mine"
    with pytest.raises(InputError, match="it is a file"):
        check_folder(str(tmp_path / "index.html"))
    with pytest.raises(InputError, match="Give -o FOLDER"):
        check_folder(None)


def test_a_shipped_game_brings_its_hard_tree():
    page = CliRunner().invoke(export_command, ["wordle-original", "--format", "web"]).stdout
    assert '"key":"wordle-original-hard","family":"wordle-original"' in page
