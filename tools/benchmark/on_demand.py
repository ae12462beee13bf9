"""The time and the memory that a language's tree takes, once its word lists are made."""

from collections.abc import Iterable
from functools import partial

from tools.benchmark.processes import Cells, Run, Setup, Table, build, ratio
from tools.benchmark.races import full_proof
from treegen import load_game
from treegen.words.language_lists import named_languages

_SAMPLE = "en-4 he-4 ar-4 en-6 pl-6 cs-6 he-6 tr-7 ru-8 ar-8"
"""Among them are the largest dictionaries, and the hardest."""


def _built(setup: Setup, name: str) -> Run:
    load_game(name)  # This makes its lists, if the cache lacks them.
    return setup.once(build(name, "--for-play"))


def _row(work: str, names: Iterable[str], setup: Setup) -> Cells:
    setup.warm_up_search()
    for name in ("it-5", "it-6"):  # One for each width of pattern.
        setup.once(build(name, "--for-play"))
    runs = {name: _built(setup, name) for name in names}
    by_time, largest = sorted(runs, key=lambda name: runs[name].seconds), max(runs, key=lambda n: runs[n].megabytes)
    median, slowest = runs[by_time[len(runs) // 2]], runs[by_time[-1]]
    times = median.time, f"{by_time[-1]}, {slowest.time}", ratio(slowest, setup.once(full_proof()))
    return f"{len(runs)} {work}", *times, f"{largest}, {runs[largest].memory}"


ON_DEMAND = Table(
    ("Trees for play", "Median time", "Slowest", "Against the proof over all openers", "Most memory"),
    {
        "five": partial(_row, "languages at 5 letters", [f"{code}-5" for code in named_languages()]),
        "longer": partial(_row, "games of 4 to 8 letters", _SAMPLE.split()),
    },
)
