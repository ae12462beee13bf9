"""Make the English and French page, ready for any static host.

python -m tools.site dist/site
"""

from pathlib import Path

import click

from treegen.export import web
from treegen.files import replace_file
from treegen.library import load_tree

TREES = ("wordle", *(f"{language}-{length}" for language in ("en", "fr") for length in range(4, 10)))


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default="dist/site")
def main(folder: Path) -> None:
    """Write FOLDER/index.html, which is the whole site. Default: dist/site."""
    page = web.write([load_tree(name) for name in TREES])
    folder.mkdir(parents=True, exist_ok=True)
    replace_file(folder / "index.html", page)
    click.echo(f"{folder / 'index.html'}: {len(TREES)} trees, {len(page):,} bytes")


if __name__ == "__main__":
    main()
