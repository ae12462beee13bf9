"""The loop that ranks openers, openings and a large branch's guesses: each is priced against the best totals so far."""

from bisect import insort
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import NamedTuple

from treegen.common.messages import Progress
from treegen.search.checkpoint import SettledOpener
from treegen.search.goal import Opening
from treegen.search.pool import finished
from treegen.search.solver import Cost
from treegen.search.worker import Price, Prices, Search, Worker

_LARGEST_BATCH = 64


class Standing(NamedTuple):
    cost: Cost
    opening: Opening


class Standings:
    """The `top` best so far, and the ceiling that they set."""

    def __init__(self, top: int, ceiling: int | None = None, keeps_ties: bool = True) -> None:
        self.ceiling = ceiling
        self._top, self._keeps_ties = top, keeps_ties
        self._entered: list[Standing] = []

    def enter(self, opening: Opening, cost: Cost) -> None:
        if self.ceiling is None or cost.total < self.ceiling:
            insort(self._entered, Standing(cost, opening))
            if len(self._entered) >= self._top:
                self.ceiling = self._entered[self._top - 1].cost.total + self._keeps_ties

    @property
    def lowest_total(self) -> int | None:
        return self._entered[0].cost.total if self._entered else None

    @property
    def with_ties(self) -> list[Standing]:
        """The best, and all that tie with the last of them on total."""
        return [each for each in self._entered if self.ceiling is None or each.cost.total < self.ceiling]

    @property
    def openings(self) -> list[Opening]:
        """The best, by total and then by code point."""
        return [opening for _, opening in sorted((cost.total, opening) for cost, opening in self._entered)[: self._top]]


def rank(
    search: Search,
    candidates: Sequence[Opening],
    price: Price,
    standings: Standings,
    key: Callable[[Opening], str] | None = None,
) -> Standings:
    """Enter all that the candidates give under the ceiling. With a `key` for each, the checkpoint keeps the work."""
    settled = search.checkpoint.openers
    known = {candidate: settled.get(key(candidate)) if key else None for candidate in candidates}
    for candidate, saved in known.items():
        if saved and saved.total is not None and saved.rare is not None:
            standings.enter(candidate, Cost(saved.total, saved.rare))
    waiting = deque(candidate for candidate, saved in known.items() if not _still_holds(saved, standings.ceiling))
    done = len(known) - len(waiting)
    running: dict[Future[list[Prices]], tuple[list[Opening], int | None]] = {}
    while waiting or running:
        search.report(Progress("openers", done, len(known), standings.lowest_total))
        for _ in range(search.pool.slots() - len(running)):
            if size := min(1 + done // _LARGEST_BATCH, _LARGEST_BATCH, len(waiting)):
                batch, ceiling = [waiting.popleft() for _ in range(size)], standings.ceiling
                running[search.pool.submit(Worker.price_some, price, batch, ceiling)] = batch, ceiling
        for future in finished(running):
            (batch, faced), priced = running.pop(future), future.result()
            waiting.extendleft(reversed(batch[len(priced) :]))
            done += len(priced)
            for candidate, prices in zip(batch, priced, strict=False):
                if key:
                    settled[key(candidate)] = _as_settled(candidate, prices, faced)
                for opening, cost in prices.items():
                    standings.enter(opening, cost)
    return standings


def _as_settled(candidate: Opening, prices: Prices, ceiling: int | None) -> SettledOpener:
    if candidate in prices:
        return SettledOpener(*prices[candidate])
    return SettledOpener(min((cost.total for cost in prices.values()), default=ceiling), None)


def _still_holds(settled: SettledOpener | None, ceiling: int | None) -> bool:
    if settled is None:
        return False
    return settled.total is None or settled.rare is not None or (ceiling is not None and settled.total >= ceiling)
