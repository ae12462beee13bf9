"""Certify the shipped trees that claim a proof: python -m tools.certify [--keep FOLDER] [NAME...]"""

import gzip
import sys
import tempfile
import time
from fnmatch import fnmatch
from pathlib import Path

import click

from treegen import Tree, TreegenError, load_tree, prove_tree, verify_tree
from treegen.building.library import shipped_names

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def certify(tree: Tree, certificate: Path) -> str:
    """Write and check a certificate, and describe it. Raises TreegenError if either fails."""
    start = time.process_time()
    prove_tree(tree, certificate)
    written = time.process_time()
    *_, avoided = str(verify_tree(tree, certificate=certificate).proven).splitlines()
    checked = time.process_time()
    with gzip.open(certificate) as lines:
        claims = sum(1 for _ in lines) - 1
    return (
        f"total {tree.figures.total}, {claims:,} claims in {certificate.stat().st_size:,} bytes, "
        f"written in {written - start:,.1f} s and checked in {checked - written:,.1f} s. {avoided.strip()}"
    )


@click.command()
@click.argument("patterns", metavar="[NAME]...", nargs=-1)
@click.option("--keep", type=_FOLDER, help="Keep the certificates in this folder.")
def main(patterns: tuple[str, ...], keep: Path | None) -> None:
    """Write and check the certificate of every shipped tree that claims a proof, or of those whose names match.

    The times are the processor's, summed over all threads.
    """
    matching = [name for name in shipped_names() if any(fnmatch(name, pattern) for pattern in patterns or ["*"])]
    trees = {name: tree for name in matching if (tree := load_tree(name)).proof != "none"}
    if not trees:
        raise click.UsageError("no shipped tree that claims a proof has such a name")
    failed = []
    with tempfile.TemporaryDirectory() as scratch:
        for name, tree in trees.items():
            try:
                click.echo(f"{name}: {certify(tree, (keep or Path(scratch)) / f'{name}.gz')}")
            except TreegenError as error:
                failed.append(name)
                click.echo(f"{name} FAILED: {error}", err=True)
    click.echo(f"{len(trees) - len(failed)} of {len(trees)} certified. Failed: {', '.join(failed) or 'none'}.")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
