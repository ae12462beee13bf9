"""Searches where the limit on guesses is the hard part, and proofs that have no good opener to cut them short."""

import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from tools.benchmark import games, peer
from tools.benchmark.processes import TREEGEN, Cells, Command, Run, Setup, Table, beside, build, ratio
from tools.benchmark.races import full_proof
from treegen import Game, load_game
from treegen.common.limits import MAX_GUESSES

_SECONDS_A_SMALL_GAME = 20
_GAMES_OF_TWO_FAMILIES = 10


def _families(setup: Setup) -> Cells:
    """The times are those of the game in which treegen is furthest behind."""
    setup.warm_up_search()
    setup = replace(setup, time_limit=min(setup.time_limit, _SECONDS_A_SMALL_GAME))
    races = [_race(setup, game, limit) for game, limit in games.family_games(setup.games)]
    seed = max(range(len(races)), key=lambda seed: races[seed][0].seconds - races[seed][1].seconds)
    ours, peers = races[seed]
    agreed = sum(not (ours.stopped or peers.stopped) for ours, peers in races)
    behind = f"{'over' if ours.stopped else 'at most'} {ours.seconds - peers.seconds:.1f} s behind, in game {seed}"
    return _cells(f"{len(races)} games of families", ours, [peers], result=f"{agreed} totals agree; {behind}")


def _one_family(setup: Setup) -> Cells:
    setup.warm_up_search()
    setup = replace(setup, time_limit=min(setup.time_limit, _SECONDS_A_SMALL_GAME))
    ours, peers = _race(setup, *games.one_family())
    earlier = map(setup.run, setup.on_baseline(_proof(setup, *games.one_family())))
    return _cells("15 words in -ills, limit 15", ours, [peers], earlier)


def _two_families(setup: Setup) -> Cells:
    """The times are sums over the games."""
    setup.warm_up_search()
    drawn = list(games.two_families(_GAMES_OF_TWO_FAMILIES))
    ours, peers = zip(*(_race(setup, *each) for each in drawn), strict=True)
    earlier = [setup.run(command) for each in drawn for command in setup.on_baseline(_proof(setup, *each))]
    behind = max(mine.seconds - theirs.seconds for mine, theirs in zip(ours, peers, strict=True))
    work, result = f"{len(drawn)} games in -ower and -ills", f"Totals agree; at most {behind:.1f} s behind"
    return _cells(work, _sum(ours), [_sum(peers)], [_sum(earlier)] if earlier else [], result)


def _sum(runs: Sequence[Run]) -> Run:
    seconds, megabytes = sum(run.seconds for run in runs), max(run.megabytes for run in runs)
    return Run(seconds, megabytes, "", any(run.stopped for run in runs))


def _million_guesses(setup: Setup) -> Cells:
    words = games.random_words(MAX_GUESSES, 5)
    answers, guesses = setup.save_words(words[:: len(words) // 50], "few"), setup.save_words(words, "many")
    command = build("--answers", answers, "--guesses", guesses, "--strategy", "best")
    return _beside_baseline(f"50 answers, {len(words):,} guesses", command, setup)


def _limit_four(setup: Setup) -> Cells:
    peers = peer.on_all_openers(setup, load_game("wordle-original"), "-g", 4)
    setup.warm_up_search()
    return _cells("Original lists, limit 4", setup.run([*full_proof(), "--max-guesses", 4]), [peers])


def _all_as_answers(setup: Setup) -> Cells:
    """The peer is asked only whether a tree exists."""
    original = load_game("wordle-original")
    game = replace(original, answers=dict.fromkeys(original.guesses, 1))
    peers = setup.run(peer.command(setup, game, "-d", "-w", "salet"))
    setup.warm_up_search()
    return _cells(
        "All 12,972 as answers, after salet", setup.run([*_proof(setup, game, 6), "--opener", "salet"]), [peers]
    )


def _beside_baseline(work: str, command: Command, setup: Setup) -> Cells:
    setup.warm_up_search()
    return _cells(work, setup.run(command), earlier=map(setup.run, setup.on_baseline(command)))


def _lists_of_2023(setup: Setup) -> Cells:
    answers, guesses = setup.lists_of_2023()
    command = build("--answers", answers, "--guesses", guesses, "--strategy", "optimal")
    return _beside_baseline("All openers, 2023 lists", command, setup)


def _whole_dictionary(options: str, setup: Setup) -> Cells:
    """`worst` counts the rare words too, so 6 means that the tree never loses."""
    setup.warm_up_search()
    ours, proof = setup.run(build("wordle", *options.split())), setup.once(full_proof())
    result = ", ".join([ours.result, *re.findall(r"worst \d+", ours.output)])
    return _cells(f"`build wordle {options}`", ours, result=f"{result}; {ratio(ours, proof)} of the full proof's time")


def _race(setup: Setup, game: Game, limit: int) -> tuple[Run, Run]:
    """Our proof and the peer's. Any difference in the totals is a failure."""
    peers, ours = setup.run(peer.command(setup, game, "-g", limit)), setup.run(_proof(setup, game, limit))
    if not (ours.stopped or peers.stopped) and min(ours.totals.values(), default=None) != peer.total_of(peers):
        sys.exit(f"treegen finds {ours.result} and the peer {peer.total_of(peers)}: {games.describe(game, limit)}")
    return ours, peers


def _proof(setup: Setup, game: Game, limit: int) -> Command:
    answers, guesses = setup.save_lists(game, "own")
    rules = "--mode", game.mode, "--max-guesses", limit
    return build("--answers", answers, "--guesses", guesses, *rules, "--strategy", "optimal")


def _cells(work: str, ours: Run, peers: Iterable[Run] = (), earlier: Iterable[Run] = (), result: str = "") -> Cells:
    return work, result or ours.result, ours.time, ours.memory, beside(ours, peers), beside(ours, earlier)


_FAMILIAR = "--strategy best --opener crate --prefer-familiar"
_WEAK_OPENERS = TREEGEN, "rank", "wordle-original", "--opener", "fuzzy,kibbi,undid,mamma,vivid,puppy"
LIMITS = Table(
    ("Work", "Result", "Time", "Memory", "Peer (ratio)", "Baseline (ratio)"),
    {
        "families": _families,
        "ills": _one_family,
        "ower": _two_families,
        "million": _million_guesses,
        "four": _limit_four,
        "salet": _all_as_answers,
        "hard-five": partial(_beside_baseline, "Hard mode, limit 5", [*full_proof("hard"), "--max-guesses", 5]),
        "weak": partial(_beside_baseline, "Exact totals of weak openers", _WEAK_OPENERS),
        "2023": _lists_of_2023,
        "familiar": partial(
            _beside_baseline, "`wordle` after crate, `--prefer-familiar`", build("wordle", *_FAMILIAR.split())
        ),
        "best": partial(_whole_dictionary, "--strategy best"),
        "entropy": partial(_whole_dictionary, "--max-guesses 6"),
    },
)
