"""What is measured without the peer: starts, lookups, sizes and the shortlist."""

import random
import string
import sys
import timeit
from collections.abc import Iterator

from tools.benchmark.processes import TREEGEN, Setup, build, print_heading, print_row
from treegen import Game, build_tree, load_game, lookup
from treegen.search.branch import Branch
from treegen.search.greedy.entropy import entropy
from treegen.search.growing import grow
from treegen.search.lexicon import Lexicon, Word
from treegen.search.run.threads import running_threads
from treegen.words import bundled


def lookups(setup: Setup) -> None:
    print_heading("Tree", "One step against `dict.get`", "`treegen next` against `python -c pass`")
    for name in ("wordle-original", "wordle"):
        node = lookup.load(name).root
        scope = {"node": node, "table": dict(node.children)}
        step, get = (
            min(timeit.repeat(f"{call}('BYBBB')", globals=scope, number=200_000)) for call in ("node.step", "table.get")
        )
        command = [TREEGEN, "next", name, f"{node.guess}=BYBBB"]
        whole, bare = (run.seconds for run in setup.side_by_side(command, [sys.executable, "-c", "pass"], repeats=21))
        print_row(
            name, f"{step / get:.1f} ({step / 200_000 * 1e9:.0f} ns)", f"{whole / bare:.1f} ({whole * 1e3:.0f} ms)"
        )


def first_runs(setup: Setup) -> None:
    print_heading("First run, with nothing compiled", "Time")
    for name, options in (("entropy", []), ("optimal", ["--opener", "salet"])):
        run = setup.run(build("wordle-original", "--strategy", name, *options), TREEGEN_CACHE=str(setup.folder / name))
        print_row(name, f"{run.seconds:.1f} s")


def sizes(setup: Setup) -> None:
    dice = random.Random(1)
    nine = {"".join(dice.choices(string.ascii_lowercase, k=9)) for _ in range(60_000)}
    games = [f"{code}-{length}" for code in bundled.bundled_languages() for length in bundled.LENGTHS]
    for name in ("wordle-original", "en-6", "en-11"):  # One for each width of pattern.
        setup.run(build(name))
    (base,) = setup.side_by_side(build("wordle-original"))
    runs = {name: setup.run(build(name)) for name in ("wordle", "wordle-hard", *games)}
    slowest, largest = max(runs, key=lambda name: runs[name].seconds), max(runs, key=lambda name: runs[name].megabytes)
    print_heading("Entropy tree", "Time", "Against wordle-original", "Memory")
    for work, run in (
        ("wordle-original", base),
        (f"The slowest bundled game, {slowest}", runs[slowest]),
        (f"The largest in memory, {largest}", runs[largest]),
        ("14,855 by 14,855", setup.run(build("--answers", setup.save_words(load_game("wordle").guesses, "all")))),
        (
            f"{len(nine):,} by {len(nine):,} random words of 9 letters",
            setup.run(build("--answers", setup.save_words(sorted(nine), "nine"))),
        ),
    ):
        print_row(work, f"{run.seconds:.1f} s", f"{run.seconds / base.seconds:.1f}", f"{run.megabytes} MB")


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
    gained, possible = [], []

    def bits(branch: Branch, ranking: Iterator[Word]) -> tuple[Word, float]:
        guess, lexicon = next(ranking), branch.lexicon
        (each,) = lexicon.entropies(lexicon.guesses[guess : guess + 1], branch.answers, lexicon.weights[branch.answers])
        return guess, each * len(branch.answers)

    def choose(branch: Branch) -> Word:
        guess, information = bits(branch, entropy(branch, size))
        gained.append(information)
        possible.append(bits(branch, entropy(branch))[1])
        return guess

    with running_threads(None) as threads:
        lexicon = Lexicon(game, threads)
        grow(Branch(lexicon, lexicon.answers), choose)
    return 1 - sum(gained) / sum(possible)


def proofs(setup: Setup) -> None:
    guesses = setup.save_words(load_game("wordle").guesses, "nyt")
    print_heading("Proof over all openers, original answers", "Result", "Time", "Memory")
    for work, options in (
        ("Hard mode, limit 5", ["--mode", "hard", "--max-guesses", 5]),
        ("Strict mode", ["--mode", "strict"]),
        ("14,855 guesses", ["--guesses", guesses]),
    ):
        run = setup.run(build("wordle-original", "--strategy", "optimal", *options))
        print_row(work, setup.last_result(), f"{run.seconds:.0f} s", f"{run.megabytes} MB")
    run = setup.run([TREEGEN, "rank", "wordle-original", "--top", 5])
    ranking = ", ".join(" ".join(line.split()[:2]) for line in run.output.splitlines()[-5:])
    print_row("`rank --top 5`", ranking, f"{run.seconds:.0f} s", f"{run.megabytes} MB")
