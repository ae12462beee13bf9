"""The rows of a sheet: one for each node of a tree that is fit to print, in the order in which a reader looks them up.

A tree is fit to print if it plays no offensive word while a harmless word fits.
"""

import logging
from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass, replace

from treegen.game.feedback import score, to_pattern
from treegen.tree.tree import Node, Tree, in_preorder, measure, walk
from treegen.words.commonness import WELL_KNOWN
from treegen.words.offensive import offensive_words

log = logging.getLogger(__name__)

_LONGEST_OPENING = 5  # Any later openers are printed like other guesses.
_MOST_TRIED = 60  # In place of an offensive guess: so many of the words that fit, and so many of the others.


@dataclass(frozen=True, slots=True, eq=False)
class Row:
    """If the parent's guess was coloured `feedback`, play `guess`."""

    parent: "Row | None"
    feedback: str
    guess: str
    turn: int
    remaining: int
    """How many of the sheet's words remain."""
    likely: int
    """How many of the words that remain are likely ones."""
    weight: int
    """Of all the words that remain."""
    own_weight: int
    """Of the guess, or 0 if it cannot win here."""
    is_leaf: bool
    left_out: int
    """How many of the guess's feedbacks have no row."""
    opening_left: tuple[str, ...] | None
    """The words of the opening that come after this guess, or None if the guess is not part of the opening."""

    @property
    def is_choice(self) -> bool:
        """Whether the opening is over."""
        return self.opening_left is None

    @property
    def is_next_in_opening(self) -> bool:
        """Whether a player who knows the opening needs no row to play this guess."""
        return not self.is_choice and self._expected() == (self.guess,)

    @property
    def skips(self) -> bool:
        """Whether the guess takes the place of the opening's next word."""
        return bool(self._expected()) and not self.is_next_in_opening

    def _expected(self) -> tuple[str, ...]:
        return self.parent.opening_left[:1] if self.parent and self.parent.opening_left else ()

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


def outline(tree: Tree, rare: bool | None, hidden: Set[str]) -> list[Row]:
    """The rows that lead to the likely words and to all rare words, none, or with None the well-known ones.

    No row leads only to `hidden` words. The opener's row is the first.
    """
    weights = _sums_below(tree, [node.weight or 0 for node in tree.nodes])
    likely = _sums_below(tree, [bool(node.weight) for node in tree.nodes])
    remaining = _sums_below(tree, [_is_wanted(node, rare) and node.guess not in hidden for node in tree.nodes])
    rows: list[Row] = []
    stack: list[tuple[Row | None, str, int]] = [(None, "", 0)]
    while stack:
        parent, feedback, index = stack.pop()
        node = tree.nodes[index]
        feedbacks = [key for key, child in node.children.items() if remaining[child]]
        feedbacks.sort(key=to_pattern, reverse=True)
        if parent is None:
            opening_left: tuple[str, ...] | None = _later_openers(tree)
        elif feedbacks and parent.opening_left and node.guess in parent.opening_left:
            opening_left = parent.opening_left[parent.opening_left.index(node.guess) + 1 :]
        else:
            opening_left = None
        row = Row(
            parent=parent,
            feedback=feedback,
            guess=node.guess,
            turn=parent.turn + 1 if parent else 1,
            remaining=remaining[index],
            likely=likely[index],
            weight=weights[index],
            own_weight=node.weight or 0,
            is_leaf=not feedbacks,
            left_out=len(node.children) - len(feedbacks),
            opening_left=opening_left,
        )
        rows.append(row)
        stack += [(row, key, node.children[key]) for key in feedbacks]
    return rows


def offensive_in(tree: Tree) -> frozenset[str]:
    return frozenset(offensive_words(tree.game, {node.guess for node in tree.nodes}))


def unfit_to_print(tree: Tree) -> frozenset[str]:
    """Likely words and the user's own openers are printed, whatever they are."""
    return offensive_in(tree).difference((node.guess for node in tree.nodes if node.weight), tree.recipe.openers)


def without_unfit_guesses(tree: Tree, unfit: frozenset[str]) -> Tree:
    """The same answers, with a new subtree wherever an `unfit` word was played too soon. It takes no search."""
    nodes, waiting = list(tree.nodes), [0]

    def grow(answers: list[Node], probes: list[Node]) -> Node:
        """The top of a subtree. Each guess is the first that gives most feedbacks to the words that matter most."""
        needed = [node for node in answers if node.weight] or [node for node in answers if node.guess not in unfit]

        def feedbacks(guess: Node) -> int:
            return len({score(guess.guess, node.guess, tree.game.tiling) for node in needed})

        top = max((needed or answers)[:_MOST_TRIED] + probes, key=feedbacks)
        top = next((node for node in answers if node.guess == top.guess), top)
        parts, children = defaultdict(list), {}
        for node in answers:
            if node is not top:
                parts[score(top.guess, node.guess, tree.game.tiling)].append(node)
        for feedback, part in parts.items():
            nodes.append(grow(part, probes))
            children[feedback] = len(nodes) - 1
        return replace(top, children=children)

    for index in waiting:
        if nodes[index].guess not in unfit:
            waiting += nodes[index].children.values()
        elif nodes[index].children:
            below = [node for node, _ in walk(tree.nodes, index)]
            answers = [node for node in below if node.weight is not None]
            answers.sort(key=lambda node: (-(node.weight or 0), -node.commonness))
            # In the other modes, only a word that fits is sure to be legal after the new guesses.
            probes = [node for node in below if node.weight is None and node.guess not in unfit]
            nodes[index] = grow(answers, probes[:_MOST_TRIED] if tree.game.mode == "normal" else [])
    if tuple(nodes) == tree.nodes:
        return tree
    grown = in_preorder(nodes)
    figures = measure(grown)
    if figures.total != tree.figures.total:
        message = "The sheet replaces the tree's offensive guesses, so it averages %.4f guesses, not %.4f."
        log.info(message, figures.average, tree.figures.average)
    return replace(tree, nodes=grown, figures=figures)


def _later_openers(tree: Tree) -> tuple[str, ...]:
    """The recipe's openers after the first, without those that the tree never plays to learn more."""
    played = {node.guess for node in tree.nodes[1:] if node.children}
    return tuple(dict.fromkeys(word for word in tree.recipe.openers[1:_LONGEST_OPENING] if word in played))


def _is_wanted(node: Node, rare: bool | None) -> bool:
    if node.weight != 0:
        return node.weight is not None
    return node.commonness >= WELL_KNOWN if rare is None else rare


def _sums_below(tree: Tree, numbers: list[int]) -> list[int]:
    """For each node, the sum of its own number and those of all nodes under it."""
    sums = list(map(int, numbers))
    parents_first = [0]
    for index in parents_first:
        parents_first += tree.nodes[index].children.values()
    for index in reversed(parents_first):
        for child in tree.nodes[index].children.values():
            sums[index] += sums[child]
    return sums
