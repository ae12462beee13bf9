"""The options of the commands that take a TREE."""

import click

opener_option = click.option(
    "--opener",
    "openers",
    metavar="WORD[,WORD...]",
    multiple=True,
    help="With a game's name for TREE: its best tree that starts with these words.",
)
"""It arrives as the `openers` of `load_tree`."""
