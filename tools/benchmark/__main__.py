import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from tools.benchmark import advice, agreement, certificates, limits, on_demand, openings, races, solo
from tools.benchmark.processes import Setup, Table

PARTS: dict[str, Callable[[Setup], None]] = {
    "short": races.SHORT,
    "long": races.LONG,
    "limits": limits.LIMITS,
    "proofs": solo.PROOFS,
    "certificates": certificates.CERTIFICATES,
    "openings": openings.openings,
    "first-runs": solo.first_runs,
    "on-demand": on_demand.ON_DEMAND,
    "sizes": solo.sizes,
    "growth": solo.GROWTH,
    "lookups": solo.lookups,
    "shortlists": solo.shortlists,
    "agreement": agreement.AGREEMENT,
    "waits": advice.waits,
    "advice": advice.advice,
}
_ROWS = {name: list(part.rows) if isinstance(part, Table) else [] for name, part in PARTS.items()}
_CHOICES = [*PARTS, *(f"{name}:{row}" for name, rows in _ROWS.items() for row in rows)]
_EXISTING = click.Path(exists=True, resolve_path=True, path_type=Path)
_COUNT = click.IntRange(1)


@click.command(epilog="\b\nParts and their rows:\n" + "\n".join(f"{name:14}{' '.join(_ROWS[name])}" for name in PARTS))
@click.argument("chosen", metavar="[PART|PART:ROW]...", type=click.Choice(_CHOICES), nargs=-1)
@click.option("--peer", type=_EXISTING, help="The executable of Alex Selby's solver, in its repository.")
@click.option("--baseline", type=_EXISTING, help="The `treegen` executable of an earlier release.")
@click.option("--lists", type=_EXISTING, help="A folder with nyt2023-answers.txt and nyt2022-guesses.txt.")
@click.option("--edition", default="nyt20220830", show_default=True, help="Which of the peer's tables to check.")
@click.option("--openers", type=_COUNT, default=300, show_default=True, help="How many to check from each table.")
@click.option("--games", type=_COUNT, default=200, show_default=True, help="How many games of families.")
@click.option("--repeats", type=_COUNT, default=7, show_default=True, help="Runs of each short measurement.")
@click.option("--time-limit", type=_COUNT, default=600, show_default=True, help="Seconds until a run is stopped.")
def main(chosen: tuple[str, ...], **options: Any) -> None:
    """Print the tables of docs/search.md, or some of them. Run nothing else meanwhile."""
    with tempfile.TemporaryDirectory() as folder:
        setup = Setup(Path(folder), **options)
        for name, part in PARTS.items():
            if name in chosen or not chosen:
                part(setup)
            elif isinstance(part, Table) and (rows := [row for row in part.rows if f"{name}:{row}" in chosen]):
                part.only(rows)(setup)


main()
