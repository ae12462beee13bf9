"""Playing one game on a web page."""

import logging

from treegen.errors import InputError, NegativeResult
from treegen.play.bot.board import Board, find_board
from treegen.play.bot.browser import find_browser, open_page, to_url
from treegen.play.session import Session
from treegen.play.slips import NoWordFits

log = logging.getLogger(__name__)

MOST_REFUSALS = 10
"""In a row. A page that refuses more has other words or other rules than the tree."""


async def play_page(session: Session, address: str, *, browser: str | None, seconds: float, show: bool = False) -> int:
    """Play `session` on the page until it is won or the board is full. Returns the number of rows on the board."""
    async with open_page(to_url(address), find_browser(browser), seconds, show) as page:
        board = await find_board(page, seconds)
        if board.length != session.tree.game.length:
            raise InputError(
                f"the page's words have {board.length} letters, and the tree's have {session.tree.game.length}. "
                "Choose another with --tree."
            )
        while not session.won and len(session.rows) < board.height:
            await _play_row(session, board)
        if show:
            await page.wait_for_timeout(3000)  # Long enough to see the last row.
        return board.height


async def _play_row(session: Session, board: Board) -> None:
    for _ in range(MOST_REFUSALS):
        guess = session.suggestion
        feedback = await board.play(guess, len(session.rows))
        log.info("%s %s", guess, feedback or "was refused")
        try:
            if feedback:
                return session.record(feedback)
            session.refuse()
        except NoWordFits:
            raise NegativeResult("the answer is outside the tree's list. Choose another with --tree.") from None
    raise NegativeResult(
        f"the page refused {MOST_REFUSALS} words in a row. Choose a tree of its language and mode with --tree."
    )
