"""A tree in memory. Its classes mirror the tree file."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from heapq import nsmallest
from math import ceil

from treegen import lookup
from treegen.common import limits
from treegen.common.limits import USUAL_LIMIT
from treegen.common.messages import counted
from treegen.errors import check_type
from treegen.game.avoid import Avoid
from treegen.game.game import Fingerprint, Game, fingerprint, term_for_likely
from treegen.tree.recipe import Recipe
from treegen.words.spelling import Tiling, tiling_of

PROOFS = ("optimal", "optimal-for-opener", "none")
_BAR_WIDTH = 40


@dataclass(frozen=True, slots=True)
class Node:
    """One turn. `weight` is that of the guess as an answer, or None if it cannot win here."""

    guess: str
    remaining: int
    weight: int | None = None
    children: dict[str, int] = field(default_factory=dict)
    """The index of the next node, by feedback."""
    commonness: int = 0
    everyday: bool = False
    """These two are set only where a rare word wins. They are what the game knows of that word."""

    def __repr__(self) -> str:
        return f"<Node {self.guess}: {self.remaining:,} remaining>"


@dataclass(frozen=True)
class GameHeader:
    """A game without its lists."""

    name: str | None
    language: str | None
    length: int
    mode: str
    first_letter: str | None
    folding: dict[str, str] = field(repr=False)
    answers: Fingerprint
    guesses: Fingerprint
    symbols: str = ""
    tiles: tuple[str, ...] = ()
    cuts: tuple[str, ...] = ()

    @cached_property
    def tiling(self) -> Tiling:
        return tiling_of(self.tiles, self.cuts)


@dataclass(frozen=True)
class RareFigures:
    """The figures of the rare words, each counted once."""

    answers: int
    total: int
    average: float
    worst: int
    histogram: dict[int, int]


@dataclass(frozen=True)
class Figures:
    """`worst` counts every answer; the others count the likely ones. `weight` is the sum of their weights."""

    opener: str
    answers: int
    weight: int
    total: int
    average: float
    worst: int
    histogram: dict[int, int]
    rare: RareFigures | None

    @property
    def rare_count(self) -> int:
        return self.rare.answers if self.rare else 0

    @property
    def counted_likely(self) -> str:
        return counted(self.answers, term_for_likely(self.rare))

    def lost(self, limit: int) -> tuple[int, int]:
        """How many likely words need more than `limit` guesses, and how many rare words."""
        return lost(self.histogram, limit), lost(self.rare.histogram, limit) if self.rare else 0


@dataclass(frozen=True)
class Tree:
    """A header and a flat array of nodes, the root first."""

    game: GameHeader
    recipe: Recipe
    figures: Figures
    proof: str
    nodes: tuple[Node, ...]
    guess_list: tuple[str, ...] = field(default=(), compare=False)
    """That of the game which the tree was just made for. A file keeps only its hash."""

    @cached_property
    def root(self) -> lookup.Node:
        """The first turn, as the lookup has it: `tree.root.step("BYBBB").guess` is the second guess."""
        tiling = {"tiles": self.game.tiles, "cuts": self.game.cuts}
        linked = [lookup.Node(node.guess, node.remaining, node.weight, tiling) for node in self.nodes]
        for parent, node in zip(linked, self.nodes, strict=True):
            parent.children = {feedback: linked[index] for feedback, index in node.children.items()}
        return linked[0]

    def answers(self, start: int = 0) -> dict[str, int]:
        """The answers that remain at node `start`, sorted, with their weights."""
        below = (node for node, _ in walk(self.nodes, start))
        return dict(sorted((node.guess, node.weight) for node in below if node.weight is not None))

    @cached_property
    def commonness(self) -> dict[str, int]:
        """Of the rare words. It is empty if their game did not know how common its words are."""
        return {node.guess: node.commonness for node in self.nodes if node.commonness}

    def paths(self) -> list[tuple[str, ...]]:
        """For each answer, in order, the guesses that find it."""
        return sorted((path for node, path in walk(self.nodes) if node.weight is not None), key=lambda path: path[-1])

    def __repr__(self) -> str:
        figures, name = self.figures, f" {self.game.name}" if self.game.name else ""
        rare = f", {counted(figures.rare.answers, 'rare word')}" if figures.rare else ""
        return (
            f"<Tree{name}: {figures.counted_likely}{rare}, opener {figures.opener}, "
            f"average {figures.average:.4f}, worst {figures.worst}>"
        )

    def _repr_html_(self) -> str:
        """What a notebook shows."""
        from html import escape

        return f"<b>{escape(self.game.name or 'Tree')}</b><pre>{escape(summary_of(self))}</pre>"


def check_tree(tree: object) -> None:
    """Refuse a public function's argument that is not a Tree, such as a file's name."""
    source = repr(os.fspath(tree)) if isinstance(tree, str | os.PathLike) else "FILE or GAME"
    check_type("tree", tree, Tree, f"Pass a treegen.Tree, such as treegen.load_tree({source}).")


def walk(nodes: Sequence[Node], start: int = 0) -> Iterator[tuple[Node, tuple[str, ...]]]:
    """Each node from `start` down, parents first, with the guesses played from `start` up to and including it."""
    stack: list[tuple[int, tuple[str, ...]]] = [(start, ())]
    while stack:
        index, before = stack.pop()
        node = nodes[index]
        path = (*before, node.guess)
        yield node, path
        if node.children:
            stack += [(child, path) for child in reversed(node.children.values())]


def wins_of(nodes: Sequence[Node]) -> list[tuple[int, int]]:
    """For each answer, the number of guesses that find it, and its weight."""
    wins: list[tuple[int, int]] = []
    level, turn = [nodes[0]], 1
    while level:
        wins += [(turn, node.weight) for node in level if node.weight is not None]
        level = [nodes[child] for node in level if node.children for child in node.children.values()]
        turn += 1
    return wins


def fault_in_shape(nodes: Sequence[Node]) -> str | None:
    """None if every node but the root has one parent, and lies within the limit on depth below the root."""
    if not nodes:
        return "it has no nodes"
    is_reached, level = [True] + [False] * (len(nodes) - 1), [0]
    for _ in range(limits.MAX_DEPTH):
        links = [(index, child) for index in level for child in nodes[index].children.values()]
        for index, child in links:
            if not 0 <= child < len(nodes):
                return f"node {index} leads to node {child}, which does not exist"
            if is_reached[child]:
                return f"node {child} has more than one parent, or the nodes form a cycle"
            is_reached[child] = True
        level = [child for _, child in links]
    if level:
        return f"the tree is deeper than the limit of {limits.MAX_DEPTH} guesses"
    return None if all(is_reached) else f"node {is_reached.index(False)} has no parent that the root leads to"


def make_tree(game: Game, recipe: Recipe, proof: str, nodes: Sequence[Node]) -> Tree:
    if game.commonness:
        nodes = [_described(node, game) if node.weight == 0 else node for node in nodes]
    return Tree(header_of(game), recipe, measure(nodes), proof, tuple(nodes), game.guesses)


def _described(node: Node, game: Game) -> Node:
    word = node.guess
    return Node(word, node.remaining, 0, node.children, game.commonness.get(word, 0), word in game.everyday)


def header_of(game: Game) -> GameHeader:
    lists = fingerprint(game.answers), fingerprint(game.guesses)
    rules = game.length, game.mode, game.first_letter, dict(game.folding)
    return GameHeader(game.name, game.language, *rules, *lists, game.symbols, game.tiles, game.cuts)


def measure(nodes: Sequence[Node]) -> Figures:
    wins = wins_of(nodes)
    likely = [turns for turns, weight in wins if weight]
    rare = [turns for turns, weight in wins if not weight]
    weight = sum(weight for _, weight in wins)
    total = sum(turns * weight for turns, weight in wins)
    return Figures(
        opener=nodes[0].guess,
        answers=len(likely),
        weight=weight,
        total=total,
        average=_average(total, weight),
        worst=max(likely + rare, default=0),
        histogram=_histogram(likely),
        rare=RareFigures(len(rare), sum(rare), _average(sum(rare), len(rare)), max(rare), _histogram(rare))
        if rare
        else None,
    )


def lost(histogram: Mapping[int, int], limit: int = USUAL_LIMIT) -> int:
    """How many of the histogram's words need more than `limit` guesses."""
    return sum(words for turns, words in histogram.items() if turns > limit)


def _average(total: int, weight: int) -> float:
    return round(total / weight, 4) if weight else 0.0


def _histogram(turns: list[int]) -> dict[int, int]:
    return dict(sorted(Counter(turns).items()))


def in_preorder(nodes: Sequence[Node]) -> tuple[Node, ...]:
    """Nodes that were unpacked, imported or pruned, in the order that the search writes, with `remaining` counted."""
    order, stack = [], [0]
    while stack:
        order.append(stack.pop())
        stack += [child for _, child in sorted(nodes[order[-1]].children.items(), reverse=True)]
    new_index = {index: place for place, index in enumerate(order)}
    counted: dict[int, Node] = {}
    for index in reversed(order):
        node = nodes[index]
        remaining = (node.weight is not None) + sum(counted[child].remaining for child in node.children.values())
        children = {feedback: new_index[child] for feedback, child in sorted(node.children.items())}
        counted[index] = Node(node.guess, remaining, node.weight, children, node.commonness, node.everyday)
    return tuple(counted[index] for index in order)


# A tree's figures in words, as `treegen stats` and a notebook show them.


@dataclass(frozen=True)
class HardWord:
    word: str
    guesses: int
    rare: bool
    path: tuple[str, ...]


def summary_of(tree: Tree) -> str:
    figures, limit = tree.figures, tree.recipe.guesses_allowed
    recipe = f"strategy {tree.recipe.strategy}{_avoiding(tree.recipe.avoid or Avoid())}"
    weighted = f", weighing {figures.weight:,}" if figures.weight != figures.answers else ""
    lines = [
        f"Opener {figures.opener}, {tree.game.mode} mode, {recipe}, proof {tree.proof}",
        f"Most guesses needed: {figures.worst}",
        "",
        f"{figures.counted_likely}{weighted}: total {figures.total}, average {figures.average:.4f}",
        *_bars(figures.histogram, limit),
    ]
    if rare := figures.rare:
        lines += ["", f"{counted(rare.answers, 'rare word')}: total {rare.total}, average {rare.average:.4f}"]
        lines += _bars(rare.histogram, limit)
    return "\n".join(lines)


def hardest_words(tree: Tree, number: int) -> list[HardWord]:
    """So many likely words that need the most guesses, and then so many rare words."""
    wins = ((node, path) for node, path in walk(tree.nodes) if node.weight is not None)
    words = [HardWord(node.guess, len(path), not node.weight, path) for node, path in wins]
    kinds = ([word for word in words if word.rare == rare] for rare in (False, True))
    return [word for kind in kinds for word in nsmallest(number, kind, key=lambda word: (-word.guesses, word.word))]


def _avoiding(avoid: Avoid) -> str:
    """A proof speaks only of the trees that keep to the rule, so the two are shown together."""
    kinds = {
        "offensive words": avoid.offensive,
        "all but likely words": avoid.familiar,
        counted(len(avoid.words), "listed word"): avoid.words,
    }
    avoided = " and ".join(kind for kind, applies in kinds.items() if applies)
    return f", avoiding {avoided}" if avoided else ""


def _bars(histogram: Mapping[int, int], limit: int) -> list[str]:
    most, lines = max(histogram.values(), default=0), []
    for turns in range(1, max(histogram, default=0) + 1):
        words = histogram.get(turns, 0)
        lines.append(f"{turns:>3} {words:>7,} {'#' * ceil(words * _BAR_WIDTH / most)}".rstrip())
    if lost(histogram, limit):
        lines.append(f"Lost in a game of {limit} guesses: {lost(histogram, limit):,}")
    return lines
