"""Clearing away what stands between a visitor and the board: cookie banners, a Play button, help."""

import re

from playwright.async_api import Error as BrowserError
from playwright.async_api import Frame, Locator, Page

_CLOSE_ICONS = '[data-testid="icon-close"], game-icon[icon="close"], .close-icon'
# In order of preference: cookies are accepted only where they cannot be declined.
_BUTTON_NAMES = (
    r"(reject|decline|refuse)( all)?( cookies)?|(tout )?refuser|continuer sans accepter",
    r"close( dialog)?|fermer|dismiss|skip|got it|ok|no,? thanks|×|✕",
    r"play|jouer|continue( to wordle)?|continuer",
    r"(accept|allow)( all)?( cookies)?|(i )?agree|(tout )?accepter",
)
_CLICK_MILLISECONDS = 500


async def dismiss_dialog(page: Page) -> bool:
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
