"""A tree, or a part of it, as a graph: DOT for Graphviz to draw, and GraphML for Gephi, yEd and networkx."""

import io

import networkx as nx

from treegen.errors import InputError
from treegen.game.feedback import read_turn
from treegen.tree.tree import Tree
from treegen.words.spelling import as_spelt

_DOT_STYLE = {
    "graph": {"rankdir": "LR", "nodesep": "0.12", "ranksep": "0.8", "splines": "polyline"},
    "node": {"shape": "box", "style": "rounded,filled", "fillcolor": "white", "fontname": "Helvetica", "height": "0.3"},
    "edge": {"fontname": "Courier", "fontsize": "12", "color": "gray50", "arrowsize": "0.6", "headport": "w"},
}
_CAN_WIN = {"fillcolor": "#c8e6c0", "penwidth": "2"}
_CUT = {"style": "rounded,filled,dashed"}
_ESCAPES = str.maketrans({"\\": "\\\\", '"': "&quot;", "&": "&amp;"})
"""Graphviz reads backslash codes and HTML entities in any label."""


def write_dot(tree: Tree, depth: int | None = None, subtree: str = "") -> bytes:
    graph = _to_graph(tree, depth, subtree)
    picture: nx.DiGraph[int] = nx.DiGraph()
    picture.graph.update(_DOT_STYLE)
    for index, node in graph.nodes(data=True):
        count = rf"\n{node['remaining']:,} left" if node["remaining"] > 1 else ""
        guess = as_spelt(node["guess"], tree.game.folding).translate(_ESCAPES)
        # The quotes keep a word such as "graph" or "edge" from being a keyword.
        look = {"label": f'"{guess}{count}"'} | (_CAN_WIN if node["wins"] else {})
        picture.add_node(index, **look | (_CUT if node["cut"] else {}))
    for parent, child, edge in graph.edges(data=True):
        picture.add_edge(parent, child, label=edge["feedback"])
    text: str = nx.nx_pydot.to_pydot(picture).to_string()
    return text.encode()


def write_graphml(tree: Tree, depth: int | None = None, subtree: str = "") -> bytes:
    graph = _to_graph(tree, depth, subtree)
    # Viewers show the attribute named "label".
    nx.set_node_attributes(graph, nx.get_node_attributes(graph, "guess"), "label")
    nx.set_edge_attributes(graph, nx.get_edge_attributes(graph, "feedback"), "label")
    file = io.BytesIO()
    nx.write_graphml_xml(graph, file)  # Plain write_graphml varies with whether lxml is installed.
    return file.getvalue()


def _to_graph(tree: Tree, depth: int | None, subtree: str) -> "nx.DiGraph[int]":
    """The first `depth` guesses after the turns in `subtree`. Each node keeps its index in the tree file."""
    if depth is not None and depth < 1:
        raise InputError(f"a depth of {depth} shows nothing. Give 1 or more.")
    turns = [text for text in subtree.split(",") if text.strip()]
    graph: nx.DiGraph[int] = nx.DiGraph()
    queue = [(_follow(tree, turns), 1)]
    for index, level in queue:
        node = tree.nodes[index]
        wins, cut = node.weight is not None, level == depth and bool(node.children)
        graph.add_node(index, guess=node.guess, turn=len(turns) + level, remaining=node.remaining, wins=wins, cut=cut)
        if wins:
            graph.nodes[index]["weight"] = node.weight
        if not cut:
            graph.add_edges_from((index, child, {"feedback": feedback}) for feedback, child in node.children.items())
            queue += [(child, level + 1) for child in node.children.values()]
    return graph


def _follow(tree: Tree, turns: list[str]) -> int:
    """The node that turns of GUESS=FEEDBACK, or of FEEDBACK alone, lead to."""
    index = 0
    for turn, text in enumerate(turns, 1):
        node = tree.nodes[index]
        guess, feedback = read_turn(text, tree.game)
        if guess not in (None, node.guess):
            raise InputError(f"the tree's guess {turn} is {node.guess}, not {guess!r}. Correct `subtree`.")
        if feedback not in node.children:
            advice = f"Try another, such as {next(iter(node.children))}" if node.children else "Leave that turn out"
            raise InputError(f"the tree has no guess after {node.guess}={feedback}. {advice}.")
        index = node.children[feedback]
    return index
