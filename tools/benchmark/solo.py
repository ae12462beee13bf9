"""What is measured without the peer: starts, lookups, sizes, the shortlist and other proofs."""

import sys
import tempfile
import timeit
from collections.abc import Iterator
from functools import partial

from tools.benchmark.games import random_words
from tools.benchmark.processes import (
    TREEGEN,
    Cells,
    Command,
    Setup,
    Table,
    beside,
    build,
    print_heading,
    print_row,
    ratio,
)
from tools.benchmark.races import full_proof
from treegen import Game, build_tree, load_game, lookup
from treegen.common import limits
from treegen.search.branch import Branch, grow
from treegen.search.entropy import entropy
from treegen.search.lexicon import Lexicon, Word
from treegen.search.pool import running_threads
from treegen.words import bundled


def lookups(setup: Setup) -> None:
    print_heading("Tree", "One step against `dict.get`", "`treegen next` against `python -c pass`", "Baseline (ratio)")
    for name in ("wordle-original", "wordle"):
        node = lookup.load(name).root
        scope = {"node": node, "table": dict(node.children)}
        step, get = (
            min(timeit.repeat(f"{call}('BYBBB')", globals=scope, number=200_000)) for call in ("node.step", "table.get")
        )
        command = [TREEGEN, "next", name, f"{node.guess}=BYBBB"]
        bare, whole, *earlier = setup.side_by_side(
            [sys.executable, "-c", "pass"], command, *setup.on_baseline(command), repeats=21
        )
        one_step = f"{step / get:.1f} ({step / 200_000 * 1e9:.0f} ns)"
        print_row(name, one_step, f"{ratio(whole, bare)} ({whole.seconds * 1e3:.0f} ms)", beside(whole, earlier))


def first_runs(setup: Setup) -> None:
    print_heading("First run, with nothing compiled", "Time", "Baseline (ratio)")
    for name, options in (("entropy", []), ("optimal", ["--opener", "salet"])):
        command = build("wordle-original", "--strategy", name, *options)
        ours, *earlier = (
            setup.run(each, TREEGEN_CACHE=tempfile.mkdtemp(dir=setup.folder))
            for each in (command, *setup.on_baseline(command))
        )
        print_row(name, ours.time, beside(ours, earlier))


def sizes(setup: Setup) -> None:
    for name in ("wordle-original", "en-6", "en-11"):  # One for each width of pattern.
        setup.warm_up(name)
    names = [f"{code}-{length}" for code in bundled.bundled_languages() for length in bundled.LENGTHS]
    runs = {name: setup.once(build(name)) for name in ("wordle", "wordle-hard", *names)}
    slowest, largest = max(runs, key=lambda name: runs[name].seconds), max(runs, key=lambda name: runs[name].megabytes)
    five, nine = setup.save_words(load_game("wordle").guesses, "5"), setup.save_words(random_words(60_000, 9), "9")
    print_heading("Entropy tree", "Time", "Against wordle-original", "Memory", "Baseline (ratio)")
    (original,) = setup.side_by_side(build("wordle-original"))
    print_row("wordle-original", original.time, 1, original.memory, "-")
    for work, command in (
        (f"The slowest bundled game, {slowest}", build(slowest)),
        (f"The largest in memory, {largest}", build(largest)),
        ("14,855 by 14,855", build("--answers", five)),
        ("60,000 by 60,000 random words of 9 letters", build("--answers", nine)),
    ):
        ours, *earlier = map(setup.once, (command, *setup.on_baseline(command)))
        print_row(work, ours.time, ratio(ours, original), ours.memory, beside(ours, earlier))


def _growth(options: str, setup: Setup) -> Cells:
    """Random words of five letters: as many as the limit on answers, and a tenth of that."""
    setup.warm_up("wordle-original")
    small, large = (
        setup.run(build("--answers", setup.save_words(random_words(count, 5), "random"), *options.split()))
        for count in (limits.MAX_ANSWERS // 10, limits.MAX_ANSWERS)
    )
    return f"`{options}`", small.time, large.time, ratio(large, small), large.memory


GROWTH = Table(
    ("Tree", f"{limits.MAX_ANSWERS // 10:,} answers", f"{limits.MAX_ANSWERS:,} answers", "Ratio", "Memory"),
    {"shortlist": partial(_growth, "--shortlist 20")}
    | {name: partial(_growth, f"--strategy {name}") for name in ("frequency", "positional", "first", "random")},
)


def shortlists(setup: Setup) -> None:
    print_heading("Game", "Information lost", "Exact total", "With `--shortlist 100`", "Speed-up of the build")
    for name in (f"{code}-{length}" for code in ("en", "fr") for length in (7, 8, 9)):
        game = load_game(name)
        loss = _information_lost(game, 100)
        (exact, slow), (short, quick) = (_timed_total(game, shortlist) for shortlist in (None, 100))
        print_row(name, f"{loss:.2%}", exact, short, f"{slow / quick:.1f}")


def _timed_total(game: Game, shortlist: int | None) -> tuple[int, float]:
    start = timeit.default_timer()
    return build_tree(game, shortlist=shortlist).figures.total, timeit.default_timer() - start


def _information_lost(game: Game, size: int) -> float:
    """Over the shortlist's tree: the share of the best guesses' entropy that it misses, each node times its answers."""
    gained: list[float] = []
    possible: list[float] = []

    def bits(branch: Branch, ranking: Iterator[Word]) -> tuple[Word, float]:
        guess, lexicon = next(ranking), branch.lexicon
        (each,) = lexicon.entropies(
            lexicon.guesses[guess : guess + 1], branch.answers, lexicon.weights[branch.answers], threads
        )
        return guess, each * len(branch.answers)

    def choose(branch: Branch) -> Word:
        guess, information = bits(branch, entropy(branch, threads, size))
        gained.append(information)
        possible.append(bits(branch, entropy(branch, threads))[1])
        return guess

    with running_threads(None) as threads:
        lexicon = Lexicon(game)
        grow(Branch(lexicon, lexicon.answers), choose)
    return 1 - sum(gained) / sum(possible)


def _proof(work: str, command: Command, setup: Setup) -> Cells:
    setup.warm_up_search()
    ours, *earlier = map(setup.run, (command, *setup.on_baseline(command)))
    return work, ours.result, ours.time, ours.memory, beside(ours, earlier)


def _proof_with_all_guesses(setup: Setup) -> Cells:
    guesses = setup.save_words(load_game("wordle").guesses, "nyt")
    return _proof("14,855 guesses", [*full_proof(), "--guesses", guesses], setup)


PROOFS = Table(
    ("Proof over all openers, original answers", "Result", "Time", "Memory", "Baseline (ratio)"),
    {
        "strict": partial(_proof, "Strict mode", full_proof("strict")),
        "guesses": _proof_with_all_guesses,
        "rank": partial(_proof, "`rank --top 5`", [TREEGEN, "rank", "wordle-original", "--top", 5]),
    },
)
