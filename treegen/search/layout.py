"""Lay a game out for the searching kernels. kernels/state.py explains the arrays."""

import itertools
from collections.abc import Iterator

import numpy as np

from treegen.common import limits
from treegen.errors import InputError
from treegen.game.feedback import MODES
from treegen.search.branch import Branch
from treegen.search.entropy import letter_scores
from treegen.search.goal import LIKELY_ODDS, LOSS_IN_OWN_GUESSES, Goal
from treegen.search.kernels.lanes import LANES, Array
from treegen.search.kernels.memo import FIXED_KEYS
from treegen.search.kernels.patterns import tabulate
from treegen.search.kernels.state import IMPOSSIBLE, LARGEST_CORE, PART, ROWS, Cores, Stack, Table
from treegen.search.lexicon import Lexicon, Words, aligned_zeros, scattered, shares_of
from treegen.search.pool import Threads
from treegen.words.commonness import MOST_COMMON, guesses_worth, is_known, odds_of

_MOST_CORES = 1 << 16
_MOST_COST = IMPOSSIBLE >> 10
"""Of one guess for every answer. That leaves room for a whole game of obscure guesses."""
_ODDS = np.array([odds_of(commonness) for commonness in range(MOST_COMMON + 1)])
_LOWEST_TOTAL = Goal()


class Layout:
    """A game's table, and the way from words to its rows and columns and back."""

    def __init__(
        self, lexicon: Lexicon, threads: Threads, goal: Goal = _LOWEST_TOTAL, whole: "Layout | None" = None
    ) -> None:
        """A table for a part of a game is given the `whole`, so that their costs and their memo's keys agree."""
        self.lexicon = lexicon
        self.answers: Words = lexicon.likeliest_first(lexicon.answers)
        promise = letter_scores(Branch(lexicon, lexicon.answers), lexicon.guesses)
        is_preferred = lexicon.flags(goal.preferred)
        self.guesses: Words = lexicon.guesses[np.lexsort((-promise, ~is_preferred, lexicon.avoided))]
        self.column_of = np.argsort(self.guesses)
        self.row_of = np.zeros(len(self.guesses), np.uint32)
        self.row_of[self.answers] = np.arange(len(self.answers))
        self.columns = -(-len(self.guesses) // LANES) * LANES
        # Each table draws keys of its own, so that several can share a memo.
        self._seeds: Iterator[int] = whole._seeds if whole else itertools.count()
        self._odds: Array = whole._odds if whole else self._odds_that_fit()
        self.table = self._table(threads, goal, is_preferred, whole)

    def as_bits(self, flags: Array) -> Array:
        """A flag for each word, as one bit for each column."""
        by_column = np.zeros(self.columns, np.bool_)
        by_column[: len(self.guesses)] = flags[self.guesses]
        return np.packbits(by_column, bitorder="little").view("<i8")

    def new_stack(self, depths: int, steps: int | None, stop: Array) -> Stack:
        rows, code_type = len(self.answers), self.table.codes.dtype
        return Stack(
            legal=np.tile(self.table.unavoided, (depths, 1)),
            untried=np.zeros((depths, self.columns // LANES), np.int64),
            merits=aligned_zeros((depths, self.columns), code_type),
            candidates=np.zeros((depths, self.columns + LANES), np.int64),
            rows=np.zeros((depths, rows), np.uint32),
            parts=np.zeros((depths, rows), np.dtype(PART, align=True)),
            family=np.zeros((depths, rows), np.uint32),
            blamed=np.zeros((depths, rows), np.bool_),
            block=aligned_zeros((rows + 3, LANES), code_type),  # Rows are copied four at a time.
            codes=np.zeros(rows, code_type),
            in_order=np.arange(rows, dtype=np.uint32),
            picked=np.zeros(LANES, np.uint32),
            tally=np.zeros(rows, np.uint32),
            seen=np.zeros(rows + 1, np.uint32),
            scores=np.zeros(self.columns + LANES),
            nodes=aligned_zeros((1, 8), np.dtype(np.int64))[0],
            budget=np.full(8, IMPOSSIBLE),
            steps=np.full(8, steps or IMPOSSIBLE),
            stop=stop,
        )

    def new_cores(self) -> Cores:
        rows = len(self.answers)
        return Cores(
            records=np.zeros((min(_MOST_CORES, 64 * rows), ROWS + LARGEST_CORE), np.uint32),
            latest=np.zeros(rows, np.uint32),
            count=np.zeros(1, np.int64),
            marks=np.zeros(rows, np.bool_),
        )

    def _odds_that_fit(self) -> Array:
        """The odds for each commonness. Beside very heavy weights they are made coarser, so that no cost overflows."""
        odds, lexicon = _ODDS, self.lexicon
        room = _MOST_COST // max(int(lexicon.weights.sum()), 1) // (limits.MAX_LIMIT + 1)
        while odds[-1] > 1 and odds[lexicon.commonness[self.answers]].sum() > room:
            odds = (odds + 1) // 2
        return odds

    def _table(self, threads: Threads, goal: Goal, is_preferred: Array, whole: "Layout | None") -> Table:
        lexicon, game = self.lexicon, self.lexicon.game
        codes, spread = self._codes(threads)
        weights = lexicon.weights[self.answers].astype(np.int64)
        likely = int(np.count_nonzero(weights))
        # More than all the rare words' guesses together. Where no word is likely, those guesses are the total.
        commonness = lexicon.commonness[self.answers]
        odds = self._odds[commonness]
        rare_odds = int(odds[likely:].sum()) if likely else 0
        unit = whole.table.unit if whole else rare_odds * (limits.MAX_LIMIT + 1) + 1
        if goal.counts_rare and rare_odds:
            unit = max(max(LIKELY_ODDS * likely, 3 * rare_odds) // int(weights.sum()), int(self._odds[-1]))
        costs = np.where(weights > 0, weights * unit, odds)
        loss_prices, unpriced = np.zeros_like(costs), len(costs)
        if goal.prices_rare:
            loss_prices[likely:] = _loss_prices(commonness[likely:], costs, unit, is_known(game.commonness))
            unpriced = likely + int(np.count_nonzero(commonness > goal.priced_up_to))
        letters = aligned_zeros((game.length, self.columns), np.dtype(np.uint16))
        letters[:, : len(self.guesses)] = lexicon.letters[:, self.guesses]
        sizes = np.arange(len(weights) + 1)
        return Table(
            codes=codes,
            spread=spread,
            block_spread=spread.reshape(-1, LANES).max(axis=1).astype(np.int64),
            letters=letters,
            unavoided=self.as_bits(~lexicon.avoided),
            preferred=self.as_bits(is_preferred),
            column_of=self.column_of[self.answers],
            costs=costs,
            loss_prices=loss_prices,
            avoided=lexicon.avoided[self.answers],
            families=self._families(),
            surplus=(sizes > 2) * (0.06 + 0.015 * np.log2(np.maximum(sizes, 1)) ** 2),  # Fitted to solved sets.
            keys=self._keys(whole),
            most_parts=int(spread.max()),
            likely=likely,
            unpriced=unpriced,
            unit=unit,
            mode=MODES.index(game.mode),
            avoids_answers=bool(lexicon.avoided[self.answers].any()),
        )

    def _keys(self, whole: "Layout | None") -> Array:
        """In normal mode a key stands for answers alone, so a part's table can share what is known of the whole.

        Rare words keep keys of their own: where they get only a few tries, their cost depends on the columns' order.
        """
        lexicon, game, rows = self.lexicon, self.lexicon.game, len(self.answers)
        for_legal_guesses = {"normal": 0, "hard": lexicon.alphabet_size * game.length, "strict": self.columns}
        count = rows + FIXED_KEYS + for_legal_guesses[game.mode]
        keys = np.random.PCG64(next(self._seeds)).random_raw((count, 2)).view(np.int64)
        if whole and game.mode == "normal":
            shared = self.answers if whole.table.unit == 1 else self.answers[lexicon.weights[self.answers] > 0]
            words = [whole.lexicon.index(game.guesses[answer]) for answer in shared.tolist()]
            keys[: len(words)] = whole.table.keys[whole.row_of[words]]
            keys[rows : rows + FIXED_KEYS] = whole.table.keys[len(whole.answers) :][:FIXED_KEYS]
        return keys

    def _codes(self, threads: Threads) -> tuple[Array, Array]:
        lexicon, rows = self.lexicon, len(self.answers)
        code_type = np.dtype(np.uint8 if lexicon.pattern_type == np.uint8 else np.uint16)
        if rows * self.columns * code_type.itemsize > limits.MAX_TABLE_BYTES:
            raise InputError(
                f"{rows:,} answers by {len(self.guesses):,} guesses need a table over the limit of "
                f"{limits.MAX_TABLE_BYTES >> 30} GB. Use shorter lists, or `strategy='entropy'` without `max_guesses`."
            )
        codes, spread = aligned_zeros((rows, self.columns), code_type), aligned_zeros((1, self.columns), code_type)
        # The first answers decide which patterns count as common, so they are an even sample of the likely words.
        order = np.lexsort((scattered(rows), lexicon.weights[self.answers] == 0))
        answers = self.answers[order]

        def fill(share: slice) -> None:
            end = min(share.stop, self.columns)
            tabulate(lexicon.letters, self.guesses, answers, order, lexicon.workspace, share.start, end, codes, spread)

        threads.share(fill, shares_of(self.columns, rows, threads.jobs))
        return codes, spread

    def _families(self) -> Array:
        """For each place and row, the first row whose word differs from it nowhere else."""
        words, families = self.lexicon.letters[:, self.answers].T, []
        for place in range(self.lexicon.game.length):
            rest = np.ascontiguousarray(np.delete(words, place, axis=1))
            as_bytes = rest.view(f"V{rest[0].nbytes}").ravel()
            _, founders, family_of = np.unique(as_bytes, return_index=True, return_inverse=True)
            families.append(founders[family_of])
        return np.array(families, np.uint32)


def _loss_prices(commonness: Array, costs: Array, unit: int, knows_commonness: bool) -> Array:
    """What it costs to lose each rare word. Those are the last rows of `costs`."""
    likely, rare = np.split(costs, [len(costs) - len(commonness)])
    if not knows_commonness:
        return np.full_like(rare, max(int(unit * guesses_worth(None)), 1))
    worth = np.array([guesses_worth(common) for common in range(MOST_COMMON + 1)])[commonness]
    prices: Array = np.maximum(worth * (likely.mean() if len(likely) else 0), LOSS_IN_OWN_GUESSES * rare)
    return prices
