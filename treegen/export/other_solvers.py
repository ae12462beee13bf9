"""A tree in the formats of other solvers. importing/formats.py reads them."""

from itertools import zip_longest

from treegen.common.files import to_json
from treegen.game.feedback import TO_DIGITS, score
from treegen.tree.tree import Tree, walk


def write_paths(tree: Tree) -> bytes:
    """The public leaderboard's format: one line an answer, with its guesses."""
    return "".join(",".join(path) + "\n" for path in tree.paths()).encode()


def write_selby(tree: Tree) -> bytes:
    """Alex Selby's: one line an answer, each step `guess FEEDBACK<turn>`, blank where the line above is the same."""
    games = [[(guess, score(guess, path[-1], tree.game.tiling)) for guess in path] for path in tree.paths()]
    lines: list[str] = []
    above: list[str] = []
    for turns in sorted(games):
        cells = [cell for turn, (guess, feedback) in enumerate(turns, 1) for cell in (guess, f"{feedback}{turn}")]
        shared = next((index for index, cell in enumerate(above) if cell != cells[index]), 0)
        lines.append(" ".join([" " * len(cell) for cell in cells[:shared]] + cells[shared:]) + "\n")
        above = cells
    return "".join(lines).encode()


def write_olson(tree: Tree) -> bytes:
    """Jonathan Olson's: nested JSON objects, each a guess and a map from feedback, in digits, to what follows.

    Each has the `depth` and the `ranking` that his viewer reads. JSON libraries limit nesting, so none is used.
    """
    texts: dict[int, str] = {}
    counts: dict[int, list[int]] = {}  # How many answers need 1, 2, ... guesses, from that node on.
    order = [0, *(child for node, _ in walk(tree.nodes) for child in node.children.values())]
    for index in reversed(order):
        node, word = tree.nodes[index], to_json(tree.nodes[index].guess).decode()
        below = zip_longest(*[counts.pop(child) for child in node.children.values()], fillvalue=0)
        counts[index] = [int(node.weight is not None), *map(sum, below)]
        branches = {key.translate(TO_DIGITS): texts.pop(child) for key, child in node.children.items()}
        if node.weight is not None:
            branches["2" * tree.game.length] = word
        if index and not node.children:
            texts[index] = word
        else:
            entries = ",".join(f'"{key}":{text}' for key, text in sorted(branches.items()))
            figures = f'"depth":{len(counts[index]) - 1},"ranking":{{"counts":{counts[index]}}}'.replace(" ", "")
            texts[index] = f'{{"guess":{word},"map":{{{entries}}},{figures}}}'
    return f"{texts[0]}\n".encode()
