"""Make the manual's pictures. It needs Chromium, dot from Graphviz, and pdftoppm from Poppler.

python -m tools.pictures
"""

import io
import json
import os
import pty
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright
from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from treegen.play.bot import QUIET_FLAGS, find_browser

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SHEETS = {
    "card": ["wordle", "--opener", "crane"],
    "opening": ["wordle-original", "--opener", "crane,sloth"],
    "booklet": ["wordle-original", "--layout", "booklet"],
}
TYPED_IN_TERMINAL = "adieu=YBBYB", "GBYYB", "GBGGG", "GGGGG"
DESKTOP, PHONE, HEIGHT = 940, 380, 760


@click.command()
def main() -> None:
    """Write every picture in docs/images."""
    _treegen("compare", "wordle-original", "-o", IMAGES / "compare.png")
    with TemporaryDirectory() as folder:
        graph, sheet, page = Path(folder, "graph.dot"), Path(folder, "sheet.pdf"), Path(folder, "page.html")
        _treegen("export", "wordle-original", "--subtree", "salet=GYBBY", "--depth", "3", "-o", graph)
        subprocess.run(["dot", "-Tpng", graph, "-o", IMAGES / "graph.png"], check=True)
        for name, arguments in SHEETS.items():
            _treegen("sheet", *arguments, "-o", sheet)
            top_of_first_page = ["-singlefile", "-r", "120", "-H", "620"]
            subprocess.run(["pdftoppm", "-png", *top_of_first_page, sheet, IMAGES / name], check=True)
        _treegen("export", "wordle", "fr-6", "--format", "web", "-o", page)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=find_browser(), args=QUIET_FLAGS)
            _terminal(browser).locator("body").screenshot(path=IMAGES / "play.png")
            address = page.as_uri()
            _side_by_side(_solving(browser, address), _practising(browser, address)).save(IMAGES / "web.png")
            _side_by_side(*_exploring(browser, address)).save(IMAGES / "explore.png")


def _treegen(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "treegen", *arguments], check=True)


def _terminal(browser: Browser) -> Page:
    keyboard, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": "80"}
    shown = b"$ treegen play\n"
    command = [sys.executable, "-m", "treegen", "play"]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, env=environment):
        for line in TYPED_IN_TERMINAL:
            while not (shown := shown + os.read(keyboard, 4096)).endswith(b"> "):
                pass
            os.write(keyboard, f"{line}\n".encode())
    shown += os.read(keyboard, 4096)
    console = Console(record=True, file=io.StringIO(), width=80)
    console.print(Text.from_ansi(shown.decode().replace("\r", "")))
    dark = TerminalTheme((28, 28, 28), (238, 238, 238), [(0, 0, 0)] * 7 + [(255, 255, 255)])
    page = browser.new_page()
    page.set_content(console.export_html(theme=dark))
    page.add_style_tag(content="body { margin: 0; padding: 4px 16px; width: fit-content } pre { font: 15px/20px mono }")
    return page


def _solving(browser: Browser, address: str) -> Page:
    page = _open(browser, f"{address}#game=wordle", DESKTOP)
    page.keyboard.type("crane00100\n")
    expect(page.locator("#headline")).to_contain_text("Play", timeout=60_000)
    page.keyboard.type("201")
    page.locator("#headline").focus()
    return page


def _practising(browser: Browser, address: str) -> Page:
    page = _open(browser, f"{address}#game=fr-6&practice", PHONE, locale="fr")
    game = [{"secret": "partie", "guesses": ["racine", "mouton"]}]
    page.evaluate("game => localStorage.setItem('treegen-practice-fr-6', game)", json.dumps(game))
    page.reload()
    expect(page.locator("[data-kind=played]")).to_have_count(2)
    page.keyboard.type("pa")
    return page


def _exploring(browser: Browser, address: str) -> list[Page]:
    """A node after one guess, and the last node before a word is won."""
    desktop = _open(browser, f"{address}#game=wordle&explore=BBYBB", DESKTOP)
    phone = _open(browser, f"{address}#game=wordle&explore", PHONE)
    phone.keyboard.type("round\n")
    phone.locator("#trail button").last.click()
    return [desktop, phone]


def _open(browser: Browser, address: str, width: int, locale: str = "en") -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": HEIGHT},
        locale=locale,
        color_scheme="dark" if width == PHONE else "light",
        reduced_motion="reduce",
    )
    page.goto(address)
    page.wait_for_selector("main")
    return page


def _side_by_side(desktop: Page, phone: Page) -> Image.Image:
    picture = Image.new("RGB", (DESKTOP + PHONE, HEIGHT))
    for left, page in ((0, desktop), (DESKTOP, phone)):
        page.mouse.move(0, 0)
        picture.paste(Image.open(io.BytesIO(page.screenshot())), (left, 0))
    return picture


if __name__ == "__main__":
    main()
