"""A tree as an outline: one row a node, each under its parent, in the order in which a reader looks them up."""

from dataclasses import dataclass

from treegen.feedback import to_pattern
from treegen.tree import Tree


@dataclass(frozen=True, slots=True, eq=False)
class Row:
    """If the parent's guess was coloured `feedback`, play `guess`."""

    parent: "Row | None"
    feedback: str
    guess: str
    turn: int
    remaining: int
    weight: int
    """Of all the answers that remain. It is 0 where only rare words do."""
    is_leaf: bool
    wins_likely: bool
    """Whether the guess can win here, and is no rare word."""

    def trail(self) -> list["Row"]:
        """The rows that lead here, from the second guess to this one."""
        rows, row = [], self
        while row.parent:
            rows.append(row)
            row = row.parent
        return rows[::-1]

    def history(self) -> str:
        """The game so far, as `treegen next` takes it: "salet=BBBBB courd=BYBBB"."""
        return " ".join([f"{row.parent.guess}={row.feedback}" for row in self.trail() if row.parent])


def outline(tree: Tree, rare: bool) -> list[Row]:
    """Every row, the opener's first. Without `rare`, rare words are not counted, and rows that only they reach go."""
    weights, likely = _likely_answers(tree)
    rows: list[Row] = []
    stack: list[tuple[Row | None, str, int]] = [(None, "", 0)]
    while stack:
        parent, feedback, index = stack.pop()
        node = tree.nodes[index]
        feedbacks = [key for key, child in node.children.items() if rare or likely[child]]
        feedbacks.sort(key=to_pattern, reverse=True)
        turn = parent.turn + 1 if parent else 1
        remaining = node.remaining if rare else likely[index]
        row = Row(parent, feedback, node.guess, turn, remaining, weights[index], not feedbacks, bool(node.weight))
        rows.append(row)
        stack += [(row, key, node.children[key]) for key in feedbacks]
    return rows


def _likely_answers(tree: Tree) -> tuple[list[int], list[int]]:
    """For each node, the weight and the number of the likely answers that remain."""
    weights = [node.weight or 0 for node in tree.nodes]
    counts = [int(weight > 0) for weight in weights]
    parents_first = [0]
    for index in parents_first:
        parents_first += tree.nodes[index].children.values()
    for index in reversed(parents_first):
        for child in tree.nodes[index].children.values():
            weights[index] += weights[child]
            counts[index] += counts[child]
    return weights, counts
