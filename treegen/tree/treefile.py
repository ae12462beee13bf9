"""The tree file, in JSON. docs/files.md describes it, and tree.schema.json is its schema."""

import re

from treegen.common import limits
from treegen.common.files import FilePath, decode_text, fields_of, replace_file, to_json
from treegen.errors import InputError
from treegen.game.avoid import Avoid
from treegen.game.feedback import MODES
from treegen.lookup import FORMAT, TreeFileError, check_format
from treegen.tree.tree import PROOFS, GameHeader, Node, Tree, check_tree, fault_in_shape, measure
from treegen.words.commonness import MOST_COMMON
from treegen.words.spelling import is_word

_OPTIONAL_KEYS = ("symbols", "tiles", "cuts", "avoid", "prefer_familiar")
_LABEL = re.compile(r"[a-z0-9][a-z0-9-]{0,63}")
_SHA256 = re.compile(r"[0-9a-f]{64}")


def save_tree(tree: Tree, path: FilePath) -> None:
    """Write `tree` as JSON. An existing file is replaced whole or not at all."""
    check_tree(tree)
    replace_file(path, encode(tree))


def encode(tree: Tree) -> bytes:
    """One line for each field of the header and for each node, so that trees can be read and compared as text."""
    header = {"format": FORMAT, "version": version_for(tree)} | header_fields(tree)
    fields = [b'"%b":%b' % (key.encode(), to_json(value)) for key, value in header.items()]
    # A quote inside a word is escaped, so this finds only the starts of nodes.
    nodes = to_json(list(map(node_record, tree.nodes)))[1:-1].replace(b',{"guess"', b',\n{"guess"')
    return b'{%b,\n"nodes":[\n%b\n]}\n' % (b",\n".join(fields), nodes)


def version_for(tree: Tree) -> int:
    """The oldest version, of this file or the packed one, that holds `tree`. 2 brought symbols, and 3 tiles."""
    return 3 if tree.game.tiles else 2 if tree.game.symbols else 1


def header_fields(tree: Tree) -> dict[str, object]:
    """Optional keys are left out where they say nothing, so that a tree's bytes do not change when one is added."""
    game, recipe = (
        {key: value for key, value in fields_of(record).items() if value or key not in _OPTIONAL_KEYS}
        for record in (tree.game, tree.recipe)
    )
    return {"game": game, "recipe": recipe, "figures": tree.figures, "proof": tree.proof}


def decode(content: bytes, name: str) -> Tree:
    """Parse a tree file. Its shape is not checked: call `check_shape` or `verify_tree` before walking it."""
    import msgspec  # A build only writes, and starts sooner without it.

    try:
        document = msgspec.json.decode(decode_text(content))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"{name} is cut short or is not a tree file ({error}). `treegen build` makes one.") from None
    try:
        check_format(document, name)
        tree = from_document(document)
    except TreeFileError as error:
        raise InputError(str(error)) from None
    except msgspec.ValidationError as error:
        raise InputError(f"{name} is damaged ({error}). Build it again.") from None
    check_text(tree, name)
    return tree


def from_document(document: object) -> Tree:
    """The tree in parsed JSON. Raises msgspec.ValidationError, which names a key that is missing or of a wrong type."""
    import msgspec

    return msgspec.convert(document, Tree, str_keys=True)


def decode_header(content: bytes) -> Tree:
    """A tree without its nodes, quickly. `content` must be just as `encode` wrote it."""
    import msgspec

    header = content[: content.index(b'"nodes":[')]
    return msgspec.json.decode(header + b'"nodes":[]}', type=Tree)


def check_text(tree: Tree, name: str) -> None:
    """Refuse any text but words, labels and colours, so that none can act as a terminal escape.

    Words may hold the game's symbols, which a writer must keep from acting as markup.
    """
    game, avoid = tree.game, tree.recipe.avoid or Avoid()
    words = [*(node.guess for node in tree.nodes), *tree.recipe.openers, *avoid.words, tree.figures.opener]
    letters = "".join(["a", game.first_letter or "", *game.folding, *game.folding.values()])
    tiles = [*game.tiles, *(tile for cut in game.cuts for tile in cut.split(" "))]
    labels = [game.name, game.language, tree.recipe.strategy]
    lists = filter(None, [game.answers, game.guesses, avoid.offensive])
    sound = {
        "a symbol is blank or invisible": game.symbols.isprintable() and " " not in game.symbols,
        "a word is not made of letters": all(is_word(word, game.symbols) for word in [*words, letters]),
        "a tile is not made of letters": all(_is_tile(tile, game.symbols) for tile in tiles),
        "a name is not made of a-z, 0-9 and -": all(label is None or _LABEL.fullmatch(label) for label in labels),
        "a feedback is not made of G, Y and B": not any(key.strip("GYB") for n in tree.nodes for key in n.children),
        "a hash is not SHA-256": all(_SHA256.fullmatch(fingerprint.sha256) for fingerprint in lists),
        "its length is out of range": limits.MIN_LENGTH <= game.length <= limits.MAX_LENGTH,
        "a number is too large": _fits_in_json(header_fields(tree)),
        "its mode is unknown": game.mode in MODES,
        "its proof is unknown": tree.proof in PROOFS,
        "it has no nodes": tree.nodes,
    }
    for fault, holds in sound.items():
        if not holds:
            raise InputError(f"{name} is damaged ({fault}). Build it again.")


def check_shape(tree: Tree, name: str) -> None:
    """Refuse nodes that cannot be walked safely, or that the header's figures do not describe."""
    walkable = not fault_in_shape(tree.nodes) and all(_is_turn(node, tree.game) for node in tree.nodes)
    if not walkable or measure(tree.nodes) != tree.figures:
        raise InputError(f"{name} is not a sound tree. `treegen verify` says what is wrong with it.")


def _fits_in_json(value: object) -> bool:
    """Numbers of any size are read, but only those of 64 bits can be written again."""
    try:
        to_json(value)
    except TypeError:
        return False
    return True


def _is_tile(tile: str, symbols: str) -> bool:
    return 0 < len(tile) <= limits.MAX_TILE_SIZE and is_word(f"a{tile}", symbols)


def _is_turn(node: Node, game: GameHeader) -> bool:
    if node.weight is None and not node.children:
        return False
    in_range = node.remaining > 0 and 0 <= (node.weight or 0) <= limits.MAX_WEIGHT
    in_range &= 0 <= node.commonness <= MOST_COMMON
    return in_range and {len(game.tiling.cut(node.guess)), *map(len, node.children)} == {game.length}


def node_record(node: Node) -> dict[str, object]:
    record: dict[str, object] = {"guess": node.guess, "remaining": node.remaining}
    if node.weight is not None:
        record["weight"] = node.weight
    if node.commonness:
        record["commonness"] = node.commonness
    if node.everyday:
        record["everyday"] = True
    if node.children:
        record["children"] = node.children
    return record
