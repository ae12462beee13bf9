"""Check a tree against the rules of its game, with none of the search's code."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from treegen.common import limits
from treegen.common.files import FilePath, WordList, check_path
from treegen.common.messages import Progress, Reporter, ignore
from treegen.errors import InputError, VerificationError
from treegen.game.catalog import load_game
from treegen.game.feedback import Turn, is_allowed, score
from treegen.game.game import fingerprint
from treegen.tree.guesses import find_guesses
from treegen.tree.tree import Tree, check_tree, fault_in_shape, measure, walk
from treegen.tree.treefile import encode
from treegen.words.language_lists import extra_languages
from treegen.words.offensive import offensive_words

_EARLIER_GAMES = Path(__file__).with_name("earlier-games.txt")


@dataclass(frozen=True)
class Verdict:
    """What a sound tree's verification covered, and what it could not."""

    answers: int
    unchecked: tuple[str, ...]
    proven: str | None = None
    """What the certificate proves and under which conditions, in the checker's words."""


def verify_tree(
    tree: Tree,
    guesses: WordList | None = None,
    encoding: str = "utf-8",
    *,
    certificate: FilePath | None = None,
    progress: Reporter | None = ignore,
) -> Verdict:
    """Replay every answer and recompute the header, or raise VerificationError at the first fault.

    A bundled guess list is found by its hash; `guesses` gives any other. A `certificate` brings its own.
    """
    check_tree(tree)
    _fail_at_first(filter(None, [fault_in_shape(tree.nodes)]))
    playable = find_guesses(tree, guesses, encoding)
    check_rules(tree, playable)
    if certificate is not None:
        if playable is not None and fingerprint(playable) != tree.game.guesses:
            raise VerificationError("the tree was built with another guess list, so no certificate is about this one.")
        _check_name(tree)
        return Verdict(tree.game.answers.count, (), _proven_by(certificate, tree, progress or ignore))
    unchecked = []
    words = {node.guess for node in tree.nodes}
    if playable is None and not words.issubset(tree.answers()):  # Every answer is a guess.
        unchecked.append("that the guesses are in the guess list, which is not a bundled one: give it with `guesses`")
    if playable is not None and fingerprint(playable) != tree.game.guesses:
        unchecked.append("the guess list's hash: every guess is in the given list, but the tree was built with another")
    if avoided_offensive_words(tree, playable) is None and not words.isdisjoint(offensive_words(tree.game, words)):
        unchecked.append("that offensive words are avoided: the tree was built with another list of them")
    if tree.proof != "none":
        unchecked.append(f'the claim "{tree.proof}": give `certificate`, with a file from `treegen prove`')
    return Verdict(tree.game.answers.count, tuple(unchecked))


def check_rules(tree: Tree, playable: Collection[str] | None) -> None:
    """Verify a tree of sound shape against a guess list in memory, or against none."""
    _fail_at_first(_word_faults(tree, playable))
    _fail_at_first(_play_faults(tree))
    _fail_at_first(_header_faults(tree))
    _fail_at_first(_avoiding_faults(tree, playable))


def _check_name(tree: Tree) -> None:
    """A reader takes a proof to be about the game that the tree names, though the checker goes by hashes alone."""
    if (tree.game.name or "").partition("-")[0] in extra_languages():  # Their lists depend on what is installed.
        return
    try:
        named = load_game(tree.game.name)
    except InputError:  # It names no bundled game.
        return
    game = tree.game
    lists = f"{named.name} {game.answers.sha256[:32]} {game.guesses.sha256[:32]}"
    is_current = (fingerprint(named.answers), fingerprint(named.guesses)) == (game.answers, game.guesses)
    if game.mode != named.mode or not (is_current or lists in _EARLIER_GAMES.read_text("utf-8").splitlines()):
        raise VerificationError(
            f"not proven: the tree names the game {named.name}, but its lists or its mode are not that game's. "
            'To check it for its own lists, set "name" to null in the tree\'s file.'
        )


def _proven_by(certificate: FilePath, tree: Tree, report: Reporter) -> str:
    from treegen.proof import checker  # It imports numba, which is slow.

    check_path("certificate", certificate)
    try:
        return checker.check(json.loads(encode(tree)), certificate, lambda *count: report(Progress("claims", *count)))
    except checker.Unreadable as fault:
        raise InputError(f"{fault}. `treegen prove` writes a certificate.") from None
    except checker.NotProven as fault:
        raise VerificationError(f"not proven: {fault}") from None


def _fail_at_first(faults: Iterator[str]) -> None:
    for fault in faults:
        raise VerificationError(f"verification failed: {fault}")


def _word_faults(tree: Tree, playable: Collection[str] | None) -> Iterator[str]:
    listed = None if playable is None else set(playable)
    named_tiles = set(tree.game.tiles)
    for index, node in enumerate(tree.nodes):
        tiles = tree.game.tiling.cut(node.guess)
        if len(tiles) != tree.game.length:
            yield f"{node.guess}, at node {index}, does not have {tree.game.length} letters"
        if any(len(tile) > 1 and tile not in named_tiles for tile in tiles):
            yield f"{node.guess}, at node {index}, has a tile that the header does not list"
        if not node.guess.startswith(tree.game.first_letter or ""):
            yield f"{node.guess}, at node {index}, does not start with the given letter"
        if listed is not None and node.guess not in listed:
            yield f"{node.guess}, at node {index}, is not in the guess list"
        if not 0 <= (node.weight or 0) <= limits.MAX_WEIGHT:
            yield f"the weight of {node.guess}, at node {index}, is out of range"


def _play_faults(tree: Tree) -> Iterator[str]:
    """Play every answer from the root, all at once."""
    tiling = tree.game.tiling
    stack: list[tuple[int, list[str], list[Turn]]] = [(0, list(tree.answers()), [])]
    while stack:
        index, answers, turns = stack.pop()
        node = tree.nodes[index]
        where = f"{node.guess}, at node {index},"
        for guess, feedback in turns:
            if not is_allowed(node.guess, guess, feedback, tree.game.mode, tiling):
                yield f"{where} may not be played after {guess}={feedback} in {tree.game.mode} mode"
        parts: dict[str, list[str]] = {}
        for answer in answers:
            if answer != node.guess:
                parts.setdefault(score(node.guess, answer, tiling), []).append(answer)
        for feedback in parts.keys() - node.children.keys():
            yield f"{where} has no branch for {feedback}, so {parts[feedback][0]} is never found"
        for feedback in node.children.keys() - parts.keys():
            yield f"{where} has a branch for {feedback}, which no answer gives"
        if (node.guess in answers) != (node.weight is not None):
            yield f"{where} is wrong about whether it can win"
        if node.remaining != len(answers) or not answers:
            yield f"{where} says that {node.remaining} answers remain, but {len(answers)} do"
        stack += [(node.children[key], part, [*turns, (node.guess, key)]) for key, part in parts.items()]


def _header_faults(tree: Tree) -> Iterator[str]:
    recipe = tree.recipe
    if fingerprint(tree.answers()) != tree.game.answers:
        yield "the answers or their weights are not those that the header's hash stands for"
    for name, measured in vars(measure(tree.nodes)).items():
        if (claimed := getattr(tree.figures, name)) != measured:
            yield f"the header gives {name} as {claimed}, but it is {measured}"
    # A proof is about trees that lose nothing. Without one, `best` keeps only the likely words to a limit it was given.
    is_proven = tree.proof != "none"
    limit = recipe.limit if is_proven else recipe.max_guesses
    least_weight = 1 if not is_proven and (recipe.lose_rare or recipe.strategy == "best") else 0
    for node, path in walk(tree.nodes):
        if node.weight is not None and node.weight >= least_weight and limit is not None and len(path) > limit:
            yield f"{node.guess} needs {len(path)} guesses, over the recipe's limit of {limit}"
    if recipe.openers and recipe.openers[0] != tree.nodes[0].guess:
        yield f"the recipe opens with {recipe.openers[0]}, but the tree with {tree.nodes[0].guess}"
    if tree.proof not in ("none", recipe.best_proof):
        yield f'the header claims "{tree.proof}", which its recipe cannot prove'


def _avoiding_faults(tree: Tree, playable: Collection[str] | None) -> Iterator[str]:
    """An avoided word is played only where it may be the answer and no likely word is left."""
    avoid = tree.recipe.avoid
    if avoid is None:
        return
    listed = {*avoid.words, *(avoided_offensive_words(tree, playable) or ())}
    exempt = {*tree.recipe.openers, *(word for word, weight in tree.answers().items() if weight)}
    for index, node in enumerate(tree.nodes):
        if (avoid.familiar or node.guess in listed) and node.guess not in exempt:
            where = f"{node.guess}, at node {index}, is a word to avoid, but is played where"
            if node.weight is None:
                yield f"{where} it cannot be the answer"
            if likely := [word for word, weight in tree.answers(index).items() if weight]:
                yield f"{where} the likely word {likely[0]} is left"


def avoided_offensive_words(tree: Tree, guesses: Collection[str] | None) -> list[str] | None:
    """The offensive words that the recipe avoids, or None if it avoided another edition of the list."""
    avoid = tree.recipe.avoid
    if avoid is None or avoid.offensive is None:
        return []
    words = offensive_words(tree.game, guesses or ())
    return words if fingerprint(words) == avoid.offensive else None
