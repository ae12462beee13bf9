import tempfile
from pathlib import Path

import click

from tools.benchmark import advice, races, solo
from tools.benchmark.processes import Setup

PARTS = {
    "short": races.short_races,
    "long": races.long_races,
    "agreement": races.agreement,
    "advice": advice.advice,
    "lookups": solo.lookups,
    "first-runs": solo.first_runs,
    "sizes": solo.sizes,
    "shortlists": solo.shortlists,
    "proofs": solo.proofs,
}
_NEED_THE_PEER = ("short", "long", "agreement")
_EXISTING = click.Path(exists=True, resolve_path=True, path_type=Path)


@click.command()
@click.argument("parts", type=click.Choice(list(PARTS)), nargs=-1)
@click.option("--peer", type=_EXISTING, help="The executable of Alex Selby's solver.")
@click.option("--lists", type=_EXISTING, help="A folder with nyt2023-answers.txt and nyt2022-guesses.txt.")
@click.option("--repeats", default=7, help="Runs of each short measurement; the median counts.")
def main(parts: tuple[str, ...], peer: Path | None, lists: Path | None, repeats: int) -> None:
    """Print the tables of docs/benchmarks.md, or some of them. Run nothing else meanwhile."""
    with tempfile.TemporaryDirectory() as folder:
        for part in parts or [part for part in PARTS if peer or part not in _NEED_THE_PEER]:
            PARTS[part](Setup(Path(folder), peer, lists, repeats))


main()
