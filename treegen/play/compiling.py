"""The first search after an install compiles for a while. `play` does that while the player types."""

import logging
import threading

from treegen.play.board import Board
from treegen.search.warming import is_warm, warm_up

_THREAD = "treegen-warm-up"


def compile_in_background(length: int) -> None:
    """It does nothing once the search is compiled, so that a game that stays on its tree loads no numba."""
    if is_warm(length):
        return
    Board().say("Compiling the search while you type, this once. Advice after your own words waits for it.", "dim")
    for handler in logging.getLogger("treegen").handlers:
        handler.addFilter(lambda record: record.threadName != _THREAD)  # Its own notice would land on the prompt.
    threading.Thread(target=warm_up, args=(length,), name=_THREAD, daemon=True).start()
