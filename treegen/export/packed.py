"""The packed file: a tree as columns of bit-packed numbers, which a reader uses in place. The C header has them too.

A fork is the root, or a node with children; any other node is a leaf. Forks are numbered first, then leaves, both
breadth first. So the forks under a node have consecutive numbers, as have its leaves, and no node needs a pointer.
"""

import io
import struct
from binascii import crc32
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import NamedTuple

import msgspec

from treegen.common.files import to_json
from treegen.common.limits import MAX_LENGTH, MAX_NODES
from treegen.errors import InputError
from treegen.export import packed_reader
from treegen.export.packed_reader import ENVELOPE, MAGIC, SHAPE, VERSION_OF_TILES
from treegen.game.feedback import from_pattern, to_pattern
from treegen.tree.tree import Node, Tree, fault_in_shape, in_preorder
from treegen.tree.treefile import check_text, from_document, header_fields, version_for


class PackedColumn(NamedTuple):
    """Numbers of `width` bits each, end to end, the highest bit first."""

    width: int
    content: bytes

    @classmethod
    def of(cls, numbers: list[int]) -> "PackedColumn":
        width = max(numbers).bit_length() or 1
        bits = "".join([f"{number:0{width}b}" for number in numbers])
        bits += "0" * (-len(bits) % 8)
        return cls(width, int(bits, 2).to_bytes(len(bits) // 8))

    def numbers(self, count: int) -> list[int]:
        bits = f"{int.from_bytes(self.content):0{8 * len(self.content)}b}"
        return [int(bits[start : start + self.width], 2) for start in range(0, count * self.width, self.width)]


@dataclass(frozen=True)
class Columns:
    alphabet: list[str]
    """The tiles, sorted."""
    letters: list[int]
    """The guesses, node after node, as indices into the alphabet."""
    patterns: list[int]
    """The feedback that leads to each node, in base 3. It rises among the forks of one parent, and among its leaves."""
    weights: list[int]
    """For each node, 0 if its guess cannot win, or else its weight plus 1."""
    starts: list[int]
    """Where each fork's forks start, then where each fork's leaves start, then the number of nodes."""

    @property
    def forks(self) -> int:
        return len(self.starts) // 2


def write_packed(tree: Tree) -> bytes:
    if len(tree.nodes) > MAX_NODES:
        raise InputError(f"the tree is over the packed format's limit of {MAX_NODES:,} nodes. Keep it as JSON.")
    columns = to_columns(tree)
    tile_size, version = max(map(len, columns.alphabet)), version_for(tree)
    points = [ord(point) for tile in columns.alphabet for point in tile.ljust(tile_size, "\0")]
    packed = list(map(PackedColumn.of, [points, columns.letters, columns.patterns, columns.weights, columns.starts]))
    counts = len(columns.alphabet), len(columns.patterns), columns.forks
    shape = struct.pack(SHAPE, tree.game.length, *counts, *(column.width for column in packed))
    if version >= VERSION_OF_TILES:
        shape += bytes([tile_size])
    parts = [shape, *(column.content for column in packed), to_json(header_fields(tree))]
    return _in_envelope(b"".join(parts), version)


def is_packed(content: bytes) -> bool:
    return content.startswith(MAGIC)


def decode(content: bytes, name: str) -> Tree:
    """Unpack a whole packed file. As with `treefile.decode`, the tree may yet be unsound."""
    try:
        reader = packed_reader.Tree(io.BytesIO(content), name)
    except packed_reader.TreeFileError as error:
        raise InputError(str(error)) from None
    letters, _, nodes, _, starts = (count for _, _, count in reader.columns)
    if max(letters, nodes, starts // 2) > MAX_NODES or reader.length > MAX_LENGTH:
        raise InputError(
            f"{name} is over the limit of {MAX_NODES:,} nodes, or its words are too long. Export it again."
        )
    points, *numbers = [
        PackedColumn(width, content[offset : offset + (width * count + 7) // 8]).numbers(count)
        for offset, width, count in reader.columns
    ]
    try:
        header = msgspec.json.decode(content[reader.header_offset :], type=dict)
        nodeless = from_document(header | {"nodes": []})
        text, size = "".join(map(chr, points)), reader.tile_size
        alphabet = [text[start : start + size].rstrip("\0") for start in range(0, len(text), size)]
        tree = replace(nodeless, nodes=_to_nodes(Columns(alphabet, *numbers), reader.length))
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise InputError(f"{name} is damaged ({error}). Export it again.") from None
    check_text(tree, name)
    return tree


def to_columns(tree: Tree) -> Columns:
    forks, leaves = [(0, tree.nodes[0])], []
    fork_counts, leaf_counts = [], []
    for _, fork in forks:  # The list grows as it is read.
        children = [(to_pattern(key), tree.nodes[child]) for key, child in fork.children.items()]
        children.sort(key=lambda child: child[0])
        new_forks = [(pattern, node) for pattern, node in children if node.children]
        forks += new_forks
        leaves += [(pattern, node) for pattern, node in children if not node.children]
        fork_counts.append(len(new_forks))
        leaf_counts.append(len(children) - len(new_forks))
    numbered = forks + leaves
    tiles = [tile for _, node in numbered for tile in tree.game.tiling.cut(node.guess)]
    alphabet = {tile: index for index, tile in enumerate(sorted(set(tiles)))}
    return Columns(
        alphabet=list(alphabet),
        letters=[alphabet[tile] for tile in tiles],
        patterns=[pattern for pattern, _ in numbered],
        weights=[0 if node.weight is None else node.weight + 1 for _, node in numbered],
        starts=list(accumulate(fork_counts + leaf_counts, initial=1)),
    )


def _to_nodes(columns: Columns, length: int) -> tuple[Node, ...]:
    """The inverse of `to_columns`. Raises ValueError for columns that do not hold a tree."""
    _check_layout(columns, length)
    tiles = [columns.alphabet[letter] for letter in columns.letters]
    nodes = [
        Node("".join(tiles[index * length : (index + 1) * length]), 0, weight - 1 if weight else None)
        for index, weight in enumerate(columns.weights)
    ]
    for run, (start, end) in enumerate(pairwise(columns.starts)):
        parent = nodes[run % columns.forks]
        for child in range(start, end):
            parent.children[from_pattern(columns.patterns[child], length)] = child
    if fault_in_shape(nodes):
        raise ValueError("its nodes do not form a tree")
    return in_preorder(nodes)


def _check_layout(columns: Columns, length: int) -> None:
    """What a reader that works in place relies on."""
    starts = columns.starts
    if starts != sorted(starts) or starts[-1] != len(columns.patterns):
        raise ValueError("its runs of siblings are out of order")
    if max(columns.letters) >= len(columns.alphabet) or max(columns.patterns) >= 3**length:
        raise ValueError("a letter or a pattern is out of range")
    for start, end in pairwise(starts):
        if any(earlier >= later for earlier, later in pairwise(columns.patterns[start:end])):
            raise ValueError("its patterns are out of order")


def _in_envelope(body: bytes, version: int) -> bytes:
    size = struct.calcsize(ENVELOPE) + len(body)
    checksum = crc32(struct.pack(">IB", size, version) + body)
    return struct.pack(ENVELOPE, MAGIC, checksum, size, version) + body
