"""A tree in another format, with all its rare words or fewer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from types import NoneType

from treegen.common.files import FilePath, WordList
from treegen.errors import InputError, check_choice, check_type, whole_number
from treegen.game.game import fingerprint
from treegen.tree import treefile
from treegen.tree.tree import Node, Tree, check_tree, in_preorder, measure, walk
from treegen.words.offensive import offensive_words

FORMATS = ("paths", "selby", "olson", "dot", "graphml", "json", "python", "js", "packed", "c", "web", "site")
PAGE_FORMATS = ("web", "site")

_FORMATS_BY_OPTION = {
    "depth": ("dot", "graphml"),
    "subtree": ("dot", "graphml"),
    "prefix": ("c",),
    "guesses": PAGE_FORMATS,
    "title": PAGE_FORMATS,
    "texts": PAGE_FORMATS,
}


def export_tree(
    tree: Tree | Sequence[Tree],
    format: str,
    *,
    depth: int | None = None,
    subtree: str | None = None,
    prefix: str | None = None,
    guesses: WordList | None = None,
    encoding: str = "utf-8",
    rare: bool = True,
    keep_rare: int | None = None,
    title: str | None = None,
    texts: FilePath | None = None,
) -> bytes:
    """The content of a file that holds `tree` in one of `FORMATS`. Only a web page can hold several trees.

    A site comes as a ZIP archive of its folder, and takes the options of a web page.
    A graph starts after the turns in `subtree`, such as "salet=BYBBB,brond=BBBBB", and shows `depth` guesses.
    The names in a C header start with `prefix`. `guesses` is a web page's guess list, or its file in `encoding`.
    With `rare=False`, rare words are left out, and with `keep_rare` all but so many of the commonest.
    `title` names a web page, and the file `texts` replaces its texts.
    """
    trees = list(tree) if isinstance(tree, Iterable) and not isinstance(tree, str) else [tree]
    for each in trees:
        check_tree(each)
    check_choice("format", format, FORMATS)
    if depth is not None:
        depth = whole_number("depth", depth)
    if keep_rare is not None:
        if not rare:
            raise InputError("`keep_rare` keeps rare words, and `rare=False` leaves them all out. Give only one.")
        if (keep_rare := whole_number("keep_rare", keep_rare)) < 0:
            raise InputError(f"a tree cannot keep {keep_rare} rare words. Give 0 or more.")
    check_type("subtree", subtree, (str, NoneType), 'Pass the turns in one string, such as "salet=BYBBB,brond=BBBBB".')
    options = {"depth": depth, "subtree": subtree, "prefix": prefix, "guesses": guesses, "title": title, "texts": texts}
    given = {name: value for name, value in options.items() if value is not None}
    for name in given:
        if format not in _FORMATS_BY_OPTION[name]:
            raise InputError(f"`{name}` is for the format {' or '.join(_FORMATS_BY_OPTION[name])}. Leave it out.")
    if format not in PAGE_FORMATS and len(trees) != 1:
        raise InputError(f"`format='{format}'` holds one tree, not {len(trees)}. Export them one at a time.")
    if not rare or keep_rare is not None:
        trees = [without_rare(each, keep_rare or 0) for each in trees]
    if format in PAGE_FORMATS:
        from treegen.page import make_page

        return _writer(format)(make_page(trees, guesses, encoding, title, texts))
    return _writer(format)(trees[0], **given)


def without_rare(tree: Tree, keep: int = 0) -> Tree:
    """Each likely word keeps its path, as do the `keep` commonest rare words.

    A game with fewer rare words may have a better tree, so no proof is claimed.
    """
    if tree.figures.rare is None or keep >= tree.figures.rare.answers:
        return tree
    kept = _commonest(tree, keep) if keep else set()

    def as_answer_if_kept(node: Node) -> Node:
        return node if node.weight or node.guess in kept else Node(node.guess, 0, None, node.children)

    # Counted without the other rare words, a branch that holds only those has none remaining.
    counted = in_preorder([as_answer_if_kept(node) for node in tree.nodes])

    def pruned(node: Node) -> Node:
        children = {feedback: child for feedback, child in node.children.items() if counted[child].remaining}
        return replace(node, children=children)

    nodes = in_preorder([pruned(node) for node in counted])
    answers = {node.guess: node.weight for node in nodes if node.weight is not None}
    game = replace(tree.game, name=None, answers=fingerprint(answers))
    return replace(tree, game=game, figures=measure(nodes), proof="none", nodes=nodes)


def _writer(format: str) -> Callable[..., bytes]:
    """It is imported only now, since some need heavy libraries, and every command that reads a tree loads this file."""
    match format:
        case "paths" | "selby" | "olson":
            from treegen.export.other_solvers import write_olson, write_paths, write_selby

            return {"paths": write_paths, "selby": write_selby, "olson": write_olson}[format]
        case "dot" | "graphml":
            from treegen.export.graph import write_dot, write_graphml

            return write_dot if format == "dot" else write_graphml
        case "python" | "js" | "c":
            from treegen.export.code import write_c, write_js, write_python

            return {"python": write_python, "js": write_js, "c": write_c}[format]
        case "packed":
            from treegen.export.packed import write_packed

            return write_packed
        case "web":
            from treegen.page import write_page

            return write_page
        case "site":
            from treegen.page.site import write_site

            return write_site
        case _:
            return treefile.encode


def _commonest(tree: Tree, count: int) -> set[str]:
    """No site picks an offensive word, however common. Among equally common words, those found sooner come first."""
    if not tree.commonness:
        raise InputError(
            "this tree does not say how common its rare words are: packed files, older files and own lists do not. "
            "Export a game by its name, or leave out all the rare words with `rare=False`."
        )
    offensive = set(offensive_words(tree.game, tree.answers()))
    rare = [(node, len(path)) for node, path in walk(tree.nodes) if node.weight == 0]
    ranked = sorted((node.guess in offensive, -node.commonness, turns, node.guess) for node, turns in rare)
    return {word for *_, word in ranked[:count]}
