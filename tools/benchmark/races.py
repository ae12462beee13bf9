"""treegen beside the peer, on the same lists."""

import random
import re
import sys

from tools.benchmark.processes import Command, Setup, build, print_heading, print_row
from treegen import NoTreeError, build_tree, load_game, make_game

_SAMPLE = 40


def _peer(setup: Setup, answers: object, guesses: object, *options: object) -> Command:
    if setup.peer is None:
        sys.exit("This part needs --peer.")
    return [setup.peer, "-h", answers, "-a", guesses, *options]


def _warm_up(setup: Setup) -> None:
    for strategy in ("entropy", "beam"):
        setup.run(build("wordle-original", "--strategy", strategy))


def short_races(setup: Setup) -> None:
    lists = setup.save_lists(load_game("wordle-original"), "original")
    _warm_up(setup)
    print_heading("Work", "Result", "Peer", "treegen", "numba's start", "Ratio less start", "Plain ratio", "One thread")
    salet = ["--strategy", "optimal", "--opener", "salet"]
    for work, ours, theirs in (
        ("Greedy tree", [], ["-n1"]),
        ("Width 10", ["--strategy", "beam", "--width", 10], ["-n10"]),
        ("Proof for salet", salet, ["-w", "salet"]),
        ("The same in hard mode", [*salet, "--mode", "hard"], ["-w", "salet", "-H"]),
    ):
        peer, start, both, alone = (
            run.seconds
            for run in setup.side_by_side(
                _peer(setup, *lists, *theirs),
                setup.numba_start(),
                build("wordle-original", *ours),
                build("wordle-original", *ours, "--jobs", 1),
            )
        )
        times = (f"{seconds:.2f} s" for seconds in (peer, both, start))
        one_thread = f"{_ratio(peer, alone - start)} less start, {_ratio(peer, alone)} plain"
        print_row(work, setup.last_result(), *times, _ratio(peer, both - start), _ratio(peer, both), one_thread)


def long_races(setup: Setup) -> None:
    """The peer would need hours for all the openers, so its time on a random sample is scaled up."""
    game = load_game("wordle-original")
    lists = setup.save_lists(game, "original")
    sample = setup.save_words(random.Random(1).sample(game.guesses, _SAMPLE), "sample")
    _warm_up(setup)
    print_heading("Work", "Result", "Peer", "treegen", "Ratio", "One thread", "Memory")

    def race(work: str, ours: Command, theirs: Command, scale: float) -> None:
        both, alone = setup.run(ours), setup.run([*ours, "--jobs", 1])
        peer = setup.run(theirs).seconds * scale
        times = f"{peer:,.0f} s", f"{both.seconds:.1f} s"
        ratios = _ratio(peer, both.seconds), _ratio(peer, alone.seconds)
        print_row(work, setup.last_result(), *times, *ratios, f"{both.megabytes} MB")

    if setup.lists:
        files = setup.lists / "nyt2023-answers.txt", setup.lists / "nyt2022-guesses.txt"
        ours = build("--answers", files[0], "--guesses", files[1], "--strategy", "optimal", "--opener", "tarse")
        race("Proof for tarse, 2023 lists", ours, _peer(setup, *files, "-w", "tarse"), 1)
    for mode, flags, best in (("normal", [], 7920), ("hard", ["-H"], 8122)):
        ours = build("wordle-original", "--strategy", "optimal", "--mode", mode)
        theirs = _peer(setup, *lists, *flags, "-t", sample, "-b", best)
        race(f"All openers, {mode} mode", ours, theirs, len(game.guesses) / _SAMPLE)


def agreement(setup: Setup) -> None:
    """Both solvers prove the optimum of random samples. Any difference is a failure."""
    original = load_game("wordle-original")
    print_heading("Answers", "Guesses", "Mode", "Limit", "Peer", "treegen")
    differences = 0
    for seed in range(12):
        dice = random.Random(seed)
        # Words that share a letter in one place are harder to tell apart than words picked freely.
        pool = [word for word in original.answers if seed % 3 or word[4] in "ey"]
        mode, limit = ("normal", "hard")[seed % 2], (6, 5, 4)[seed // 4]
        game = make_game(dice.sample(pool, dice.randint(200, 400)), dice.sample(original.guesses, 600), mode=mode)
        options = ["-g", limit, *["-H"] * (mode == "hard")]
        output = setup.run(_peer(setup, *setup.save_lists(game, "drawn"), *options)).output
        theirs = int(re.findall(r"Best first guess score = (\d+)", output)[-1])
        try:
            ours = build_tree(game, "optimal", max_guesses=limit).figures.total
        except NoTreeError:
            ours = None
        peer = theirs if theirs < 10**8 else None
        differences += peer != ours
        print_row(len(game.answers), len(game.guesses), mode, limit, peer or "no tree", ours or "no tree")
    if differences:
        sys.exit("The solvers disagree.")


def _ratio(theirs: float, ours: float) -> str:
    return f"{theirs / ours:.1f}" if ours > 0.01 else "over 100"
