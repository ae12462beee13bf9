"""From a tree to the bytes of its certificate, or to the news that a better tree exists. See docs/proofs.md."""

import gzip
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import Any, NoReturn

from treegen.building.build import tree_of
from treegen.building.options import make_resources
from treegen.common.files import FilePath, WordList, check_writable, replace_file, source_of, to_json
from treegen.common.limits import MAX_LIMIT
from treegen.common.messages import Progress, Reporter, ignore
from treegen.errors import InputError, NotOptimalError
from treegen.game.feedback import from_pattern
from treegen.game.game import Game, fingerprint
from treegen.proof import checker
from treegen.proof.checker import Claim
from treegen.proof.oracle import Oracle, Subject, TooDeep
from treegen.proof.prover import CoreProver, FloorTooHigh, Prover
from treegen.search.pool import result_of, running_threads
from treegen.search.request import Resources
from treegen.tree import treefile
from treegen.tree.guesses import game_of
from treegen.tree.recipe import Recipe
from treegen.tree.tree import Tree, walk
from treegen.tree.verify import avoided_offensive_words, verify_tree


def prove_tree(
    tree: Tree,
    path: FilePath,
    guesses: WordList | None = None,
    encoding: str = "utf-8",
    *,
    progress: Reporter | None = ignore,
) -> None:
    """Write a certificate that no tree has a lower total, under this one's limit and openers.

    It avoids nothing, unless this tree's avoided words would give a lower total. Raises NotOptimalError if a tree that
    avoids them too is better. A bundled guess list is found by its hash; `guesses` gives any other.
    """
    check_writable(path)
    guesses = None if guesses is None else source_of("guesses", guesses)
    verify_tree(tree, guesses, encoding)
    resources, game = make_resources(tree.recipe, None, report=progress), game_of(tree, guesses, encoding)
    if fingerprint(game.guesses) != tree.game.guesses:
        raise InputError(
            f"a proof needs the very guess list that the tree was built with, of {tree.game.guesses.count:,} words. "
            "Give it with `guesses`, together with any rare words that the tree has left out."
        )
    if tree.figures.worst > (limit := tree.recipe.limit or MAX_LIMIT):
        raise InputError(
            f"the tree needs up to {tree.figures.worst} guesses, and a proof compares trees that find every answer "
            f"within {limit}. Build one with `strategy='optimal'`, and a higher `max_guesses` if need be."
        )
    document = json.loads(treefile.encode(tree))
    for header in _headers(tree, game, checker.conditions_of(document)):
        try:
            numbered = checker.Game(document, header)
        except checker.Unreadable as fault:
            raise InputError(f"{fault} for a certificate. Use shorter ones.") from None
        with suppress(FloorTooHigh, TooDeep):
            replace_file(path, encode(header, numbered, _conclusions(tree, game, numbered, resources)))
            return
    _name_better_tree(tree, game, resources)


def _headers(tree: Tree, game: Game, conditions: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The conditions to try, the widest first."""
    yield _header(widest := conditions | checker.NOTHING_AVOIDED, game.guesses, [])
    if conditions != widest:
        if (offensive := avoided_offensive_words(tree, game.guesses)) is None:
            raise InputError("the list of offensive words has changed since the tree was built. Build the tree again.")
        yield _header(conditions, game.guesses, offensive)


def _header(conditions: dict[str, Any], guesses: Sequence[str], offensive: Sequence[str]) -> dict[str, Any]:
    lists = {"guesses": sorted(guesses), "offensive": sorted(offensive)}
    return {"format": checker.FORMAT, "version": checker.VERSION, "conditions": conditions, **lists}


def _conclusions(tree: Tree, game: Game, numbered: checker.Game, resources: Resources) -> list[Claim]:
    """For each position at which the openers are over, the claim that the tree's total there is the lowest."""
    root = Subject(numbered, numbered.fitting((), False), (), numbered.limit)
    free = [(at, total) for at, total in _after_openers(tree, 0, root, numbered.openers) if total > at.floor_by_size]
    if not free:
        return []
    avoided = frozenset(numbered.avoided_words())
    with running_threads(resources.jobs) as threads:
        oracle = for_cores = Oracle(game, numbered, avoided, threads)
        if oracle.avoids_answers:
            for_cores = Oracle(game, numbered, avoided.difference(game.answers), threads)
        prover = Prover(oracle, CoreProver(for_cores, game.mode == "normal"), game.mode, threads)
        conclusions: list[Claim] = []
        try:
            for position, total in free:
                if len(free) > 1:
                    resources.report(Progress("branches", len(conclusions), len(free)))
                report = ignore if len(free) > 1 else resources.report
                claim = result_of(threads.submit(prover.prove, position, total, report))  # So that Ctrl-C is prompt.
                conclusions.append(replace(claim, turns=position.turns))
        finally:
            oracle.stop()
            for_cores.stop()
    return conclusions


def _after_openers(tree: Tree, node: int, position: Subject, openers: Sequence[int]) -> Iterator[tuple[Subject, int]]:
    """The positions at which a tree is first free to choose, each with this tree's total from there on."""
    game = position.game
    if not (openers := game.openers_due(position.turns, openers)):
        yield position, sum((below.weight or 0) * len(path) for below, path in walk(tree.nodes, node))
        return
    if tree.nodes[node].guess != (opener := game.words[openers[0]]):
        raise InputError(f"the tree does not play its recipe's opener {opener} where it is due. Build it again.")
    for part in position.parts(openers[0], 1):
        child = tree.nodes[node].children[from_pattern(part.turns[-1][1], game.length)]
        yield from _after_openers(tree, child, part, openers[1:])


def _name_better_tree(tree: Tree, game: Game, resources: Resources) -> NoReturn:
    given = tree.recipe
    recipe = Recipe("optimal", given.openers, given.limit or MAX_LIMIT, few=given.few, avoid=given.avoid)
    best = tree_of(game, recipe, resources).figures
    if best.total < tree.figures.total:
        raise NotOptimalError(
            f"a better tree exists: it opens with {best.opener} and has a total of {best.total}, where this one has "
            f"{tree.figures.total}. `treegen build --strategy optimal` builds it, with the same options.",
            best.total,
        )
    if given.limit is None:
        raise InputError(f"with no limit, this proof needs over {MAX_LIMIT} guesses. Build with `max_guesses`.")
    raise AssertionError(f"the search proves a total of {best.total}, but the prover cannot. Please report this.")


def encode(header: dict[str, Any], game: checker.Game, conclusions: Sequence[Claim]) -> bytes:
    """The conclusions come last, after the claims that they lean on. Claims that none of them needs are left out."""
    text = bytearray(to_json(header) + b"\n")  # A list of lines would keep kilobytes of spare room for each.
    numbers: dict[Claim, int] = {}

    def steps_of(claim: Claim) -> list[list[int]]:
        return [[number_of(earlier) for earlier in step] for step in claim.steps]

    def number_of(claim: Claim) -> int:
        if claim not in numbers:
            text.extend(_line(game, claim, steps_of(claim)))
            numbers[claim] = len(numbers)
        return numbers[claim]

    last_lines = [_line(game, claim, steps_of(claim)) for claim in conclusions]
    text.extend(b"".join(last_lines))
    try:
        checker.lines_of(bytes(text))
    except checker.Unreadable as fault:
        raise InputError(
            f"with {len(numbers) + len(conclusions):,} claims, {fault}. Prove a tree with a fixed opener."
        ) from None
    packed = gzip.compress(text, 6, mtime=0)
    return packed[:9] + b"\xff" + packed[10:]  # This byte would name the operating system.


def _line(game: checker.Game, claim: Claim, steps: list[list[int]]) -> bytes:
    turns = [(game.words[guess], from_pattern(feedback, game.length)) for guess, feedback in claim.turns]
    answers = claim.named if isinstance(claim.named, str) else [game.words[answer] for answer in claim.named.tolist()]
    left, floor = (None if number == inf else int(number) for number in (claim.left, claim.floor))
    return to_json([turns, answers, left, floor, steps]) + b"\n"
