"""Trees in other formats, one module a format."""

from treegen.errors import InputError
from treegen.export import paths
from treegen.tree import Tree

FORMATS = ("paths",)


def export_tree(tree: Tree, format: str) -> bytes:
    """The content of a file that holds `tree` in one of `FORMATS`."""
    if format not in FORMATS:
        raise InputError(f"unknown format {format!r}. Choose from {', '.join(FORMATS)}.")
    return paths.write(tree)
