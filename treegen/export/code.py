"""A tree with its lookup as one file of C, JavaScript or Python."""

import re
from collections.abc import Callable
from inspect import getsource
from pathlib import Path
from string import Template

from treegen import lookup
from treegen.common.files import to_json
from treegen.errors import InputError
from treegen.export.packed import PackedColumn, to_columns
from treegen.page.credits import credit_for_code
from treegen.tree.tree import Node, Tree
from treegen.tree.treefile import node_record
from treegen.words.spelling import Tiling

_C_TEMPLATE = Path(__file__).with_name("c_template.h")
_BYTES_A_LINE = 18
_JS_LOOKUP = Path(__file__).with_name("js_lookup.js")
_PYTHON_LOOKUP: tuple[Callable[..., object], ...] = (
    lookup.InvalidFeedback,
    lookup.NoAnswerFits,
    lookup.GameOver,
    lookup.Node,
    lookup._link,
)
_PYTHON_HEAD = '''"""A decision tree from `treegen export --format python`. It needs only the standard library.

    from tree import root       # If this file is tree.py.
    root.guess                  # The opener.
    node = root.step("BYBBB")   # G green, Y yellow, B grey

The code is under the MIT licence. Copyright (c) 2026 The treegen developers.
{credit}
"""

from __future__ import annotations

import json
from typing import Any

__all__ = ["GameOver", "InvalidFeedback", "NoAnswerFits", "Node", "root"]
'''


def write_c(tree: Tree, prefix: str = "treegen") -> bytes:
    """One C99 header. Of the tree, only numbers go into the text, so no word or name can act as code."""
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_]*", prefix):
        raise InputError(f"the prefix {prefix!r} is not a C name. Give a letter, then letters, digits or underscores.")
    columns = to_columns(tree)
    spellings = [tile.encode() for tile in columns.alphabet]
    letter_size = max(map(len, spellings))
    packed = {
        "alphabet": PackedColumn(8, b"".join(spelling.ljust(letter_size, b"\0") for spelling in spellings)),
        "letters": PackedColumn.of(columns.letters),
        "patterns": PackedColumn.of(columns.patterns),
        "starts": PackedColumn.of(columns.starts),
    }
    text = Template(_C_TEMPLATE.read_text(encoding="ascii")).substitute(
        {name: _c_initialiser(column.content) for name, column in packed.items()},
        **{f"{name}_width": column.width for name, column in packed.items()},
        credit=credit_for_code(tree),
        prefix=prefix,
        PREFIX=prefix.upper(),
        answers=tree.game.answers.count,
        worst=tree.figures.worst,
        length=tree.game.length,
        letter_size=letter_size,
        tile_size=letter_size + 1,
        guess_size=tree.game.length * letter_size + 1,
        data_size=sum(len(column.content) for column in packed.values()),
        node_bits=16 if max(len(tree.nodes), 2 * columns.forks) < 2**16 else 32,
        nodes=len(tree.nodes),
        forks=columns.forks,
        win=3**tree.game.length - 1,
    )
    return text.encode()


def write_js(tree: Tree) -> bytes:
    """One ES module: the lookup in js_lookup.js, and then the tree's nodes."""
    rows = b",\n".join(to_json(_js_row(node, tree.game.tiling)) for node in tree.nodes)
    # Without a "<", no word can close a script element that the module is pasted into.
    rows = rows.replace(b"<", rb"\u003c")
    code = _JS_LOOKUP.read_text(encoding="ascii").replace("CREDIT", credit_for_code(tree))
    return code.encode() + b"\nexport const root = link([\n%b\n]);\n" % rows


def write_python(tree: Tree) -> bytes:
    """One module: the parts of lookup.py that walk a tree, and then the tree's nodes."""
    tiling = to_json({"tiles": tree.game.tiles, "cuts": tree.game.cuts}).decode()
    # The lookup reads no other field.
    nodes = [Node(node.guess, node.remaining, node.weight, node.children) for node in tree.nodes]
    records = b",\n".join(to_json(node_record(node)) for node in nodes).decode()
    # Python reads JSON many times faster than it compiles literals. Without a "'", no word can end the string.
    data = f"[[\n{records}\n], {tiling}]".replace("'", r"\u0027")
    root = f"root = _link(*json.loads(r'''{data}'''))\n"
    head = _PYTHON_HEAD.format(credit=credit_for_code(tree))
    return "\n\n".join([head, *map(getsource, _PYTHON_LOOKUP), root]).encode()


def _c_initialiser(content: bytes) -> str:
    lines = [content[start : start + _BYTES_A_LINE] for start in range(0, len(content), _BYTES_A_LINE)]
    return ",\n    ".join("0x" + line.hex(" ").replace(" ", ", 0x") for line in lines)


def _js_row(node: Node, tiling: Tiling) -> list[object]:
    return [tiling.cut(node.guess), node.remaining, node.weight, *([node.children] if node.children else [])]
