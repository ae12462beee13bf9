"""Finding Chromium, and opening a page in it."""

import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import Error as BrowserError
from playwright.async_api import Page, async_playwright

from treegen.errors import InputError

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
"""They keep Chromium from calling anyone but the page."""

_START_SECONDS = 30
_ADVICE = "Install Chromium or Chrome, or give its path with --browser."


def find_browser(name: str | None = None) -> str | None:
    """The path of the browser that the user names, or else of the Chromium on PATH, if there is one."""
    found = next(filter(None, map(shutil.which, [name] if name else CHROMIUM_NAMES)), None)
    if name and found is None:
        raise InputError(f"there is no program named {name}. {_ADVICE}")
    return found


def to_url(address: str) -> str:
    """A web address as it is, and a file's path, with any #fragment, as a file: address."""
    if address.lower().startswith(("http://", "https://", "file:")):
        return address
    path, mark, fragment = (address, "", "") if os.path.isfile(address) else address.partition("#")
    if not os.path.isfile(path):
        raise InputError(f"{address!r} is neither a file nor a web address. Give one that starts with https://.")
    return Path(path).resolve().as_uri() + mark + fragment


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
                raise InputError(f"{problem}. {_ADVICE}") from None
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
