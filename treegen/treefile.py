"""The tree file: JSON, version 1. docs/tree-file.md describes it, and tree.schema.json is its schema."""

import codecs
import re

import orjson

from treegen import limits
from treegen.errors import InputError
from treegen.feedback import MODES
from treegen.files import FilePath, replace_file
from treegen.lookup import FORMAT, VERSION, TreeFileError, check_format
from treegen.records import WrongShape, from_json
from treegen.tree import PROOFS, Node, Tree, measure
from treegen.words.spelling import is_word

_LABEL = re.compile(r"[a-z0-9][a-z0-9-]{0,63}")
_SHA256 = re.compile(r"[0-9a-f]{64}")


def save_tree(tree: Tree, path: FilePath) -> None:
    """Write `tree` as JSON. An existing file is replaced whole or not at all."""
    replace_file(path, encode(tree))


def encode(tree: Tree) -> bytes:
    """One line for each field of the header and for each node, so that trees can be read and compared as text."""
    header = {"format": FORMAT, "version": VERSION} | header_fields(tree)
    fields = [b'"%b":%b' % (key.encode(), orjson.dumps(header[key], option=orjson.OPT_NON_STR_KEYS)) for key in header]
    nodes = [orjson.dumps(_record(node)) for node in tree.nodes]
    return b'{%b,\n"nodes":[\n%b\n]}\n' % (b",\n".join(fields), b",\n".join(nodes))


def header_fields(tree: Tree) -> dict[str, object]:
    """`symbols` and `avoid` are left out where they say nothing, so that other trees keep their bytes."""
    game = {key: value for key, value in vars(tree.game).items() if key != "symbols" or value}
    recipe = {key: value for key, value in vars(tree.recipe).items() if key != "avoid" or value}
    return {"game": game, "recipe": recipe, "figures": tree.figures, "proof": tree.proof}


def decode(content: bytes, name: str) -> Tree:
    """Parse a tree file. Its shape is not checked: call `check_shape` or `verify_tree` before walking it."""
    try:
        document = orjson.loads(content.removeprefix(codecs.BOM_UTF8))
        check_format(document, name)
        tree = from_json(Tree, document)
    except orjson.JSONDecodeError as error:
        raise InputError(f"{name} is cut short or is not a tree file ({error}). `treegen build` makes one.") from None
    except TreeFileError as error:
        raise InputError(str(error)) from None
    except WrongShape as error:
        raise InputError(f"{name} is damaged ({error}). Build it again.") from None
    check_text(tree, name)
    return tree


def decode_header(content: bytes) -> Tree:
    """A tree without its nodes, quickly. `content` must be just as `encode` wrote it."""
    header = content[: content.index(b'"nodes":[')]
    return from_json(Tree, orjson.loads(header + b'"nodes":[]}'))


def check_text(tree: Tree, name: str) -> None:
    """Refuse any text but words, labels and colours, so that none can act as markup or as a terminal escape."""
    game = tree.game
    words = [*(node.guess for node in tree.nodes), *tree.recipe.openers, tree.figures.opener, game.first_letter or "a"]
    letters = "".join([*game.folding, *game.folding.values()])
    labels = [game.name, game.language, tree.recipe.strategy]
    sound = {
        "a word is not made of letters": all(map(is_word, words)) and is_word("a" + letters),
        "a name is not made of a-z, 0-9 and -": all(label is None or _LABEL.fullmatch(label) for label in labels),
        "a feedback is not made of G, Y and B": not any(key.strip("GYB") for n in tree.nodes for key in n.children),
        "a hash is not SHA-256": all(_SHA256.fullmatch(words.sha256) for words in (game.answers, game.guesses)),
        "its length is out of range": limits.MIN_LENGTH <= game.length <= limits.MAX_LENGTH,
        "its mode is unknown": game.mode in MODES,
        "its proof is unknown": tree.proof in PROOFS,
        "it has no nodes": tree.nodes,
    }
    for fault, holds in sound.items():
        if not holds:
            raise InputError(f"{name} is damaged ({fault}). Build it again.")


def check_shape(tree: Tree, name: str) -> None:
    """Refuse nodes that cannot be walked safely, or that the header's figures do not describe."""
    if not _is_tree(tree) or measure(tree.nodes) != tree.figures:
        raise InputError(f"{name} is not a sound tree. `treegen verify` says what is wrong with it.")


def _is_tree(tree: Tree) -> bool:
    unclaimed = set(range(1, len(tree.nodes)))
    level = [0]
    for _ in range(limits.MAX_DEPTH):
        level = [child for index in level for child in tree.nodes[index].children.values()]
        if len(set(level)) < len(level) or not unclaimed.issuperset(level):
            return False
        unclaimed.difference_update(level)
    return not unclaimed and not level and all(_is_turn(node, tree.game.length) for node in tree.nodes)


def _is_turn(node: Node, length: int) -> bool:
    if node.weight is None and not node.children:
        return False
    in_range = node.remaining > 0 and 0 <= (node.weight or 0) <= limits.MAX_WEIGHT
    return in_range and {len(node.guess), *map(len, node.children)} == {length}


def _record(node: Node) -> dict[str, object]:
    record: dict[str, object] = {"guess": node.guess, "remaining": node.remaining}
    if node.weight is not None:
        record["weight"] = node.weight
    if node.children:
        record["children"] = node.children
    return record
