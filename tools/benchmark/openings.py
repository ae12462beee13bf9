"""The proof over all pairs, beside the proof over all single openers."""

import re

from tools.benchmark.processes import TREEGEN, Run, Setup, print_heading, print_row, ratio
from tools.benchmark.races import full_proof


def openings(setup: Setup) -> None:
    rank = [TREEGEN, "rank", "wordle-original", "--words"]
    setup.warm_up_search()
    setup.run([*rank, 2, "--opener", "parse", "--top", 1])  # This compiles the kernels for openings.
    singles = setup.once(full_proof())
    print_heading("Fixed openings, original lists", "Best", "Time", "Against the proof over all openers")
    for work, options in (
        ("Proof over all pairs", [2]),
        ("Pairs by beam", [2, "--strategy", "beam"]),
        ("Triples by beam", [3, "--strategy", "beam"]),
    ):
        run = setup.run([*rank, *options])
        print_row(work, _best(run), run.time, ratio(run, singles))


def _best(run: Run) -> str:
    rows = re.findall(r"(?m)^(\w+,[\w,]+) +(\d+) ", run.output)
    return " ".join(rows[0]) if rows else run.result
