"""A bot that plays a game's web page in Chromium.

Nothing here waits a fixed time for an animation. Each step acts, looks at the tiles, and tries again if the page took
no notice, until a time limit ends it.
"""

import asyncio
import logging
import os
import re
import shutil
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from playwright.async_api import Error as BrowserError
from playwright.async_api import Frame, Locator, Page, async_playwright

from treegen.errors import InputError, NegativeResult
from treegen.play.remarks import news_of_words, remark_on_odds
from treegen.play.session import Session
from treegen.play.slips import NoWordFits
from treegen.words.spelling import Folding, fold

log = logging.getLogger(__name__)

_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
"""They keep Chromium from calling anyone but the page."""
_INSTALL_ADVICE = "Install Chromium or Chrome, or give its path with --browser."

# The boards that the bot knows. Playwright's selectors reach into shadow roots.
_TILE_SELECTORS = (
    "game-row game-tile",  # The original game and its forks.
    '[class*="Tile-module_tile"]:not(:has([class*="Tile-module_tile"]))',  # The New York Times.
    "#treegen-board .tile",  # treegen's own page.
)
_COLOURS = {"correct": "G", "present": "Y", "absent": "B"}

# The example tiles in a help dialog are not part of the board.
_READ_TILES = """tiles => tiles
    .filter(tile => tile.checkVisibility() && !tile.closest("dialog, [role=dialog]"))
    .map(tile => [
        tile.getAttribute("letter") ?? tile.textContent,
        tile.getAttribute("evaluation") ?? tile.getAttribute("data-state"),
        tile.getBoundingClientRect().left,
    ])"""

_CLOSE_ICONS = '[data-testid="icon-close"], game-icon[icon="close"], .close-icon'
# In order of preference: cookies are accepted only where they cannot be declined.
_BUTTON_NAMES = (
    r"(reject|decline|refuse)( all)?( cookies)?|(tout )?refuser|continuer sans accepter",
    r"close( dialog)?|fermer|dismiss|skip|got it|ok|no,? thanks|×|✕",
    r"play|jouer|continue( to wordle)?|continuer",
    r"(accept|allow)( all)?( cookies)?|(i )?agree|(tout )?accepter",
)

_START_SECONDS = 30
_CLICK_MILLISECONDS = 500
_POLL_SECONDS = 0.05
_KEY_SECONDS = 0.4
"""How long a key may take to show before it counts as ignored."""
_SILENCE_SECONDS = 2.0
"""How long a row may stay without colour before the bot checks whether its word was refused."""
_MOST_REFUSALS = 10
"""In a row. A page that refuses more has other words or other rules than the tree."""


async def play_page(session: Session, address: str, *, browser: str | None, seconds: float, show: bool = False) -> None:
    """Play `session` on the page until it is won or the board is full. Its limit is at most the board's height."""
    async with open_page(_to_url(address), find_browser(browser), seconds, show) as page:
        board = await _find_board(page, seconds, session.game.folding)
        if board.length != session.game.length:
            raise InputError(
                f"the page's words have {board.length} letters, and the tree's have {session.game.length}. "
                "Choose another with --tree."
            )
        session.start(limit=min(board.height, session.options.max_guesses or board.height))
        while not session.won and session.position.guesses_left:
            await _play_turn(session, board)
        if show:
            await page.wait_for_timeout(3000)  # Long enough to see the last turn.


def find_browser(name: str | None = None) -> str | None:
    """The path of the browser that the user names, or else of the Chromium on PATH, if there is one."""
    found = next(filter(None, map(shutil.which, [name] if name else _CHROMIUM_NAMES)), None)
    if name and found is None:
        raise InputError(f"there is no program named {name}. {_INSTALL_ADVICE}")
    return found


@asynccontextmanager
async def open_page(url: str, program: str | None, seconds: float, show: bool = False) -> AsyncIterator[Page]:
    """The page at `url`, in a new profile. If the browser fails, then or later, an InputError says how.

    With no `program`, Playwright looks where Chrome's installer puts it, which on macOS and Windows is not on PATH.
    """
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium's sandbox does not start as root.
    async with async_playwright() as playwright:
        try:
            browser = await playwright.chromium.launch(
                executable_path=program,
                channel=None if program else "chrome",
                args=QUIET_FLAGS,
                headless=not show,
                chromium_sandbox=not is_root,
                timeout=_START_SECONDS * 1000,
            )
        except BrowserError as error:
            if program is None:
                problem = f"there is no Chromium on PATH, and Chrome did not start ({_reason(error)})"
                raise InputError(f"{problem}. {_INSTALL_ADVICE}") from None
            advice = "Name a Chromium or Chrome with --browser" + (", and use --show only with a screen" * show)
            raise InputError(f"{program} did not start ({_reason(error)}). {advice}.") from None
        try:
            page = await browser.new_page()
            await _load(page, url, seconds)
            yield page
        except BrowserError as error:
            raise InputError(
                f"the browser lost the page ({_reason(error)}). Try again, with --show to watch."
            ) from None
        finally:
            await browser.close()


def _to_url(address: str) -> str:
    """A web address as it is, and a file's path, with any #fragment, as a file: address."""
    if address.lower().startswith(("http://", "https://", "file:")):
        return address
    path, mark, fragment = (address, "", "") if os.path.isfile(address) else address.partition("#")
    if not os.path.isfile(path):
        raise InputError(f"{address!r} is neither a file nor a web address. Give one that starts with https://.")
    return Path(path).resolve().as_uri() + mark + fragment


async def _load(page: Page, url: str, seconds: float) -> None:
    try:
        response = await page.goto(url, wait_until="domcontentloaded", timeout=seconds * 1000)
    except BrowserError as error:
        raise InputError(f"cannot open {url} ({_reason(error)}). Check the address.") from None
    if response and not response.ok:
        raise InputError(f"cannot open {url} (status {response.status}). Check the address.")


def _reason(error: BrowserError) -> str:
    """Playwright's message without the name of its call before it, or its log after it."""
    return error.message.partition("\n")[0].split(": ", 1)[-1].rstrip(".")


# The board: finding it, typing a guess, and waiting for the verdict.


class _PageTile(NamedTuple):
    letter: str
    """As the page shows it. It may be several, as the Welsh CH is."""
    colour: str
    """G, Y or B; empty until the page has revealed it."""
    left: float


@dataclass(frozen=True)
class _PageBoard:
    page: Page
    length: int
    height: int
    seconds: float
    """The time limit of each step."""
    folding: Folding

    async def play(self, guess: str, turn: int) -> str | None:
        """Enter `guess` in row `turn`, counted from 0. The feedback, or None if the game refused the word."""
        # An Enter that only closed a dialog looks just like a refusal, so the word gets a second chance.
        return await self._try(guess, turn) or await self._try(guess, turn)

    async def _try(self, guess: str, turn: int) -> str | None:
        async with _time_limit(self.seconds, f"the page did not take the letters of {guess}"):
            await self._type(guess, turn)
        async with _time_limit(self.seconds, f"the page neither coloured nor refused {guess}"):
            return await self._submit(guess, turn)

    async def _type(self, guess: str, turn: int) -> None:
        while (letters := await self._letters(turn)) != guess:
            key = guess[len(letters)] if guess.startswith(letters) else "Backspace"
            if not await self._press_changes(key, letters, turn):
                await _dismiss_dialog(self.page)  # If there is none, the row above is still turning over.

    async def _submit(self, guess: str, turn: int) -> str | None:
        await self.page.keyboard.press("Enter")
        check_at = time.monotonic() + _SILENCE_SECONDS
        while len(colours := await self._colours(turn)) < self.length:
            if not colours and time.monotonic() > check_at:
                if await self._is_refused(guess, turn):
                    return None
                if await _dismiss_dialog(self.page):
                    await self.page.keyboard.press("Enter")  # The dialog may have swallowed the first.
                    check_at = time.monotonic() + _SILENCE_SECONDS
            await asyncio.sleep(_POLL_SECONDS)
        return colours

    async def _is_refused(self, guess: str, turn: int) -> bool:
        """A row that was taken is locked, however slowly it turns over. A refused one is cleared, or can be."""
        return await self._press_changes("Backspace", guess, turn)

    async def _press_changes(self, key: str, letters: str, turn: int) -> bool:
        """Press `key`, and tell whether the row then holds something other than `letters`."""
        await _press(self.page, key)
        deadline = time.monotonic() + _KEY_SECONDS
        while await self._letters(turn) == letters:
            if time.monotonic() > deadline:
                return False
            await asyncio.sleep(_POLL_SECONDS)
        return True

    async def _letters(self, turn: int) -> str:
        return fold("".join(tile.letter for tile in await self._row(turn)), self.folding)

    async def _colours(self, turn: int) -> str:
        return "".join(tile.colour for tile in await self._row(turn))

    async def _row(self, turn: int) -> list[_PageTile]:
        return (await _read_tiles(self.page))[turn * self.length : (turn + 1) * self.length]


async def _play_turn(session: Session, board: _PageBoard) -> None:
    for _ in range(_MOST_REFUSALS):
        for remark in filter(None, [news_of_words(session), remark_on_odds(session)]):
            log.info("%s", remark)
        guess = session.suggestion
        feedback = await board.play(guess, len(session.turns))
        log.info("%s %s", session.game.as_spelt(guess), feedback or "was refused")
        try:
            if feedback:
                return session.record(feedback)
            session.refuse()
        except NoWordFits:
            raise NegativeResult(
                "the answer is outside the tree's list and its dictionary. Choose another with --tree."
            ) from None
    raise NegativeResult(
        f"the page refused {_MOST_REFUSALS} words in a row. Choose a tree of its language and mode with --tree."
    )


async def _find_board(page: Page, seconds: float, folding: Folding) -> _PageBoard:
    """Dismiss dialogs until the page shows an empty board."""
    practice_tab = page.locator('nav [data-activity="practice"]')  # On treegen's own page.
    async with _time_limit(seconds, "the page showed no empty board that the bot understands"):
        while True:
            if await practice_tab.is_visible():
                await practice_tab.click()
            await _dismiss_dialog(page)
            tiles = await _read_tiles(page)
            if tiles and not any(tile.colour for tile in tiles):
                length = _row_length(tiles)
                return _PageBoard(page, length, len(tiles) // length, seconds, folding)
            await asyncio.sleep(_POLL_SECONDS)


async def _read_tiles(page: Page) -> list[_PageTile]:
    """The board's tiles in reading order, or none if the page shows no board."""
    tiles = await page.locator(", ".join(_TILE_SELECTORS)).evaluate_all(_READ_TILES)
    return [_PageTile(letter.strip(), _COLOURS.get(state, ""), left) for letter, state, left in tiles]


def _row_length(tiles: list[_PageTile]) -> int:
    """Pages wrap their rows in all sorts of elements, but in either direction a row starts under the first tile."""
    return next((place for place in range(1, len(tiles)) if abs(tiles[place].left - tiles[0].left) < 5), len(tiles))


async def _press(page: Page, key: str) -> None:
    if key.isascii():
        await page.keyboard.press(key)
        return
    # Playwright presses only the keys of a US keyboard.
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "text": key})
    await devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", "key": key})
    await devtools.detach()


@asynccontextmanager
async def _time_limit(seconds: float, failure: str) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise InputError(f"{failure} within {seconds:g} seconds. Watch it with --show, or raise --timeout.") from None


# What stands between a visitor and the board: cookie banners, a Play button, help.


async def _dismiss_dialog(page: Page) -> bool:
    """Click one thing that closes a dialog. False if there is none."""
    for frame in page.frames:
        for buttons in _closers(frame):
            if await _click_any(buttons):
                # Enter must go to the game, and not press the button again.
                await page.evaluate("document.activeElement?.blur()")
                return True
    return False


def _closers(frame: Frame) -> list[Locator]:
    names = [re.compile(rf"^\s*({name})\s*$", re.IGNORECASE) for name in _BUTTON_NAMES]
    return [frame.locator(_CLOSE_ICONS), *(frame.get_by_role("button", name=name) for name in names)]


async def _click_any(buttons: Locator) -> bool:
    try:
        visible = await buttons.locator("visible=true").all()
    except BrowserError:
        return False  # Frames, above all those of adverts, come and go.
    for button in visible:
        try:
            await button.click(timeout=_CLICK_MILLISECONDS)
        except BrowserError:
            continue  # It lies under another dialog, or has just gone.
        return True
    return False
