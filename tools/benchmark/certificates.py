"""Writing and checking the largest certificates."""

import math
from dataclasses import replace
from functools import partial

from tools.benchmark.processes import TREEGEN, Cells, Setup, Table, beside


def _row(name: str, setup: Setup) -> Cells:
    """Each release checks the certificate that it wrote for its own tree of that name."""
    setup = replace(setup, time_limit=math.inf)
    setup.warm_up("wordle-original", "--strategy", "optimal", "--opener", "salet")
    small = [TREEGEN, "prove", "motus-6-a", "-o", "proof.gz"]  # This compiles the writer's own kernel.
    for command in small, *setup.on_baseline(small):
        setup.once(command)
    certificate = setup.folder / f"{name}.gz"
    commands = [TREEGEN, "prove", name, "-o", certificate], [TREEGEN, "verify", name, "--certificate", certificate]
    earlier = [list(map(setup.run, setup.on_baseline(command))) for command in commands]
    runs = zip(map(setup.run, commands), earlier, strict=True)
    cells = [cell for ours, theirs in runs for cell in (ours.time, ours.memory, beside(ours, theirs))]
    return f"`{name}`", f"{certificate.stat().st_size / 1e6:.1f} MB", *cells


CERTIFICATES = Table(
    ("Tree", "Size", "Writing", "Memory", "Baseline (ratio)", "Checking", "Memory", "Baseline (ratio)"),
    {name: partial(_row, name) for name in ("wordle-original", "wordle-original-hard", "wordle-optimal")},
)
