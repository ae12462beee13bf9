"""Check that no tree has a lower total than a given one:  python checker.py TREE CERTIFICATE [--avoided]

This file needs only numpy and numba, and is all that you have to trust. docs/proofs.md gives the format and says why
the rule is sound. `check` comes first, and the rule next. What is there only for speed comes last.

word      A number. The answers come first, from the heaviest to the lightest, and then the other guesses.
answers   A sorted array of words, and so the heaviest first.
feedback  A number in base 3, with the first tile highest: grey is 0, yellow 1 and green 2.
table     `table[answer, guess]` is the feedback.
turns     Pairs of a guess and its feedback.
part      Those answers of a set that give a guess one feedback.
cost      The lowest total of any tree that finds a set of answers in time. It is infinite if no tree does.
floor     A number that a cost is never below. The floor by size is twice the weight, less the heaviest answer's.
claim     A floor for a set of answers, given the guesses left and the turns that decide which guesses are legal.
value     A floor under a set's cost if a given guess is played first.
step      A list of earlier claims, which together show that some guesses cannot get under a claim's floor.
"""

from __future__ import annotations

import gzip
import hashlib
import json
import os
import re
import sys
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from functools import lru_cache, partial
from math import inf
from typing import Any, TypeVar, cast

import numba
import numpy as np

FORMAT, VERSION, NEWEST_TREE = "treegen-certificate", 1, 3
MAX_TEXT_BYTES, MAX_LINE_BYTES, MAX_LINES, MAX_COMMAS, MAX_TABLE_BYTES = 2**28, 2**25, 3_000_000, 40_000_000, 2**32
MAX_LENGTH, MAX_TURNS, MAX_WEIGHT, MAX_COST = 15, 100, 10**6, 10**15  # So floats hold every sum that matters exactly.
NORMAL, HARD, STRICT = range(3)
NOTHING_AVOIDED = {"offensive": {"count": 0, "sha256": hashlib.sha256().hexdigest()}, "familiar": False, "avoided": []}

Array = Any
Turns = tuple[tuple[int, int], ...]
Function = TypeVar("Function")


class Unreadable(Exception):
    """A file is damaged, too large or of another kind."""


class NotProven(Exception):
    """The certificate does not show that the tree is optimal."""


def require(condition: object, fault: str, error: type[Exception] = NotProven) -> None:
    if not condition:
        raise error(fault)


def compiled(function: Function, boundscheck: bool = True) -> Function:
    return cast(Function, numba.njit(nogil=True, boundscheck=boundscheck)(function))


def check(tree: Any, path: str | os.PathLike[str], report: Callable[[int, int], object] = lambda *_: None) -> str:
    """Say what the certificate proves about a tree, given as parsed JSON. `report` is told how many claims are done."""
    game, claims, total = read(tree, path)
    floor = floor_of_game(game, {claim.turns: claim for claim in claims}, (), game.openers)
    require(floor == total, f"the certificate claims a floor of {floor}, but the tree's total is {total}")
    check_claims(game, claims, report)  # Calls `check_claim` for each.
    return statement(game, total)


# The one rule by which a claim holds.


@dataclass(eq=False, slots=True)
class Claim:
    turns: Turns
    named: Array | str
    """The answers themselves, or "all" or "likely" for those that fit the turns."""
    left: float
    floor: float
    steps: Sequence[Sequence[Claim]]

    def answers(self, game: Game) -> Array:
        return game.fitting(self.turns, self.named == "likely") if isinstance(self.named, str) else self.named


def check_claim(game: Game, claim: Claim, skipped: Array = np.False_) -> None:
    """A claim holds if every playable guess reaches its floor, without help or with one of its steps.

    `skipped` marks any guesses that are already known to reach it.
    """
    answers = claim.answers(game)
    is_inside = np.zeros(len(game.weights), np.bool_)
    is_inside[answers] = True
    is_open = game.playable(answers, claim.turns) & ~skipped
    for step in [*claim.steps, []]:  # The empty step gives the values without help.
        guesses = is_open.nonzero()[0]
        for earlier in step:
            require(is_inside[earlier.answers(game)].all(), "it leans on a claim that is not about some of its answers")
            require(earlier.left >= claim.left - 1, "it leans on a claim with too few guesses left")
            guesses = where_it_applies(game, earlier, claim.turns, guesses)
        is_open[guesses[values(game, answers, claim.left, guesses, step) >= claim.floor]] = False
    require(not is_open.any(), f"nothing shows that {game.words[is_open.argmax()]} cannot do better")


def values(game: Game, answers: Array, left: float, guesses: Array, step: Sequence[Claim] = ()) -> Array:
    """For each guess, its value with a step that applies to it."""
    members = np.array([earlier.answers(game)[0] for earlier in step], np.uint32)  # One answer shows a claim's part.
    floors = np.array([earlier.floor for earlier in step], float)
    return _values(game.table, game.win, answers, game.weights[answers], float(left), guesses, members, floors)


@compiled
def _values(
    table: Array, win: int, answers: Array, weights: Array, left: float, guesses: Array, members: Array, floors: Array
) -> Array:
    values = np.empty(len(guesses))
    met_by, by_size = np.zeros(win + 1, np.uint32), np.empty(win + 1, np.int64)  # Both are by feedback.
    for index, guess in enumerate(guesses):
        # The set's weight, plus each part's floor by size. A part's first answer is its heaviest, and counts once.
        mark, total, feedbacks, is_too_late = np.uint32(index + 1), 0, 0, False
        for row in range(len(answers)):
            feedback = table[answers[row], guess]
            is_first = met_by[feedback] != mark
            if left <= 2 and not is_first:  # The last guess cannot find two answers.
                is_too_late = True
                break
            share = (2 - is_first) * weights[row]
            met_by[feedback], by_size[feedback] = mark, (0 if is_first else by_size[feedback]) + share
            total, feedbacks = total + weights[row] + share, feedbacks + is_first
        wins = met_by[win] == mark
        values[index] = total - by_size[win] if wins else total  # The win is not a part.
        if is_too_late or (feedbacks == 1 and not wins):  # No best tree plays a guess that tells nothing.
            values[index] = inf
        # A part counts as the floor of the step's first claim that lies in it, if that is more.
        for number in range(len(members)):
            feedback = table[members[number], guess]
            if feedback != win and met_by[feedback] == mark:
                values[index] += max(floors[number] - by_size[feedback], 0)
                met_by[feedback] = 0
    return values


def where_it_applies(game: Game, earlier: Claim, turns: Turns, guesses: Array) -> Array:
    """The guesses that keep an earlier claim's answers together, and then leave no word legal that it forbids."""
    words = forbidden(game, earlier, turns)
    return guesses[_applies(game.table, game.tiles, game.modes, earlier.answers(game), words, guesses)]


@compiled
def _applies(table: Array, tiles: Array, modes: Array, answers: Array, words: Array, guesses: Array) -> Array:
    applies, wanted = np.zeros(len(guesses), np.bool_), min(len(words), 1)  # One legal word is one too many.
    for index, guess in enumerate(guesses):
        feedback = table[answers[0], guess]
        for answer in answers:
            if table[answer, guess] != feedback:
                break
        else:
            applies[index] = not wanted or not len(still_legal(tiles, modes, words, guess, feedback, wanted))
    return applies


def forbidden(game: Game, earlier: Claim, turns: Turns) -> Array:
    """The words that are legal after `turns` but not in an earlier claim, and that its answers' tree could play."""
    words = game.legal(turns) & ~game.legal(earlier.turns)
    return (words & ~game.avoided if earlier.answers(game)[-1] < game.likely else words).nonzero()[0]


# The rules of the game. `tiles[word, place]` is a number for the tile that stands there.


@compiled
def feedback_for(tiles: Array, guess: int, answer: int) -> int:
    """Greens first. Then yellows from the left, while the answer has copies of the tile to spare."""
    feedback, used, length = 0, 0, tiles.shape[1]  # `used` has a bit for each place of the answer.
    for place in range(length):
        tile = tiles[guess, place]
        colour = 2 * (tile == tiles[answer, place])
        for other in range(0 if colour else length):
            if tiles[answer, other] == tile and tiles[guess, other] != tile and not used & (1 << other):
                colour, used = 1, used | (1 << other)
                break
        feedback = 3 * feedback + colour
    return feedback


@compiled
def fill_table(tiles: Array, table: Array) -> None:
    for answer in range(len(table)):
        for guess in range(len(tiles)):
            table[answer, guess] = feedback_for(tiles, guess, answer)


@compiled
def still_legal(tiles: Array, modes: Array, words: Array, guess: int, feedback: int, wanted: int) -> Array:
    """Those of `words` that their mode allows after this turn. It stops once it has found as many as are `wanted`."""
    length = tiles.shape[1]
    colours, shown = np.zeros(length, np.int64), np.zeros(length, np.int64)
    for place in range(length):
        colours[place] = feedback // 3 ** (length - 1 - place) % 3
        for other in range(length):  # How many copies of the tile at `other` were green or yellow.
            shown[other] += colours[place] > 0 and tiles[guess, place] == tiles[guess, other]
    legal, found = np.zeros(wanted, np.int64), 0
    for word in words:
        if found == wanted:
            break
        is_legal = modes[word] != STRICT or feedback_for(tiles, guess, word) == feedback
        for place in range(length if modes[word] == HARD else 0):
            if colours[place] > 0:
                tile, copies = tiles[guess, place], 0
                for other in range(length):
                    copies += tiles[word, other] == tile
                if copies < shown[place] or (colours[place] == 2 and tiles[word, place] != tile):
                    is_legal = False
                    break
        legal[found] = word
        found += is_legal
    return legal[:found]


class Game:
    """The game that a tree plays. The answers come from its nodes, and the other lists from the certificate."""

    def __init__(self, tree: Any, header: Any) -> None:
        self.terms = terms = agreed_conditions(tree, header["conditions"])
        guesses, offensive = items(header["guesses"]), items(header["offensive"])
        weights = {node["guess"]: whole(node["weight"], 0, MAX_WEIGHT) for node in tree["nodes"] if "weight" in node}
        answers = [word if weights[word] == 1 else f"{word},{weights[word]}" for word in sorted(weights)]
        require(fingerprint(answers) == terms["answers"], "the tree's answers do not have the hash in its header")
        require(fingerprint(sorted({*guesses, *weights})) == terms["guesses"], "the guess list is not the tree's")
        require(fingerprint(sorted(offensive)) == terms["offensive"], "the offensive words are not the tree's")
        self.words = sorted({*guesses, *weights}, key=lambda word: (-weights.get(word, -1), word))
        require(not any("\n" in word for word in self.words), "a word holds a line feed", ValueError)  # Hashed as two.
        self.number = {word: number for number, word in enumerate(self.words)}
        self.weights = np.array([weights[word] for word in self.words[: len(weights)]], np.int64)
        self.likely = int(np.count_nonzero(self.weights))
        self.length, self.few = whole(terms["length"], 1, MAX_LENGTH), whole(terms["few"] or 1, 1, MAX_COST)
        self.limit = inf if terms["limit"] is None else whole(terms["limit"], 1, MAX_TURNS)
        self.openers = [self.word(word, NotProven) for word in terms["openers"]]
        self.tiles = cut_into_tiles(self.words, terms["tiles"], terms["cuts"]).reshape(len(self.words), self.length)
        self.win = 3**self.length - 1

        listed = {*terms["avoided"], *offensive}
        self.avoided = np.array([terms["familiar"] or word in listed for word in self.words], np.bool_)
        self.avoided[[*range(self.likely), *self.openers]] = False
        # An avoided word is played only where it may win, so it must be an answer and fit every turn.
        self.modes = np.where(self.avoided, STRICT, ["normal", "hard", "strict"].index(terms["mode"])).astype(np.uint8)
        self.legal_at_first = ~self.avoided | (np.arange(len(self.words)) < len(weights))

        shape, kind = (len(weights), len(self.words)), np.min_scalar_type(self.win)
        require(shape[0] * shape[1] * kind.itemsize <= MAX_TABLE_BYTES, "the lists are too long", Unreadable)
        self.table = np.empty(shape, kind)
        fill_table(self.tiles, self.table)
        self.fitting, self.legal = lru_cache(1024)(self._fitting), lru_cache(1024)(self._legal)

    def _fitting(self, turns: Turns, likely_only: bool) -> Array:
        """The answers that fit the turns."""
        if not turns:
            return np.arange(self.likely if likely_only else len(self.weights), dtype=np.uint32)
        answers, (guess, feedback) = self.fitting(turns[:-1], likely_only), turns[-1]
        return answers[self.table[:, guess][answers] == feedback]

    def _legal(self, turns: Turns) -> Array:
        """For each word, whether it is legal after the turns."""
        if not turns or not self.modes.any():
            return self.legal_at_first
        before = self.legal(turns[:-1])
        legal, at_risk = before & (self.modes == NORMAL), (before & (self.modes != NORMAL)).nonzero()[0]
        guess, feedback = turns[-1]
        legal[still_legal(self.tiles, self.modes, at_risk, guess, self.table.dtype.type(feedback), len(at_risk))] = True
        return legal

    def playable(self, answers: Array, turns: Turns) -> Array:
        """For each word, whether it may be played. An avoided one may not while a likely word is left."""
        return self.legal(turns) & ~self.avoided if answers[0] < self.likely else self.legal(turns)

    def avoided_words(self) -> list[str]:
        return sorted(self.words[word] for word in np.flatnonzero(self.avoided))

    def word(self, text: str, error: type[Exception] = ValueError) -> int:
        require(text in self.number, f"{text!r:.50} is not in the guess list", error)
        return self.number[text]

    def turn(self, guess: str, feedback: str) -> tuple[int, int]:
        require(len(feedback) == self.length and not feedback.strip("BYG"), "a feedback is misspelled", ValueError)
        return self.word(guess), int(feedback.translate(str.maketrans("BYG", "012")), 3)

    def feedbacks(self, answers: Array, guess: int) -> list[int]:
        """Those after which the game goes on."""
        return sorted(set(self.table[answers, guess].tolist()) - {self.win})

    def openers_due(self, turns: Turns, openers: Sequence[int]) -> Sequence[int]:
        """The openers from the one to play now. After the first, one is skipped if it is illegal or tells nothing."""
        answers = self.fitting(turns, False)
        for index, opener in enumerate(openers):
            if not turns or (
                len(answers) > self.few and self.legal(turns)[opener] and np.ptp(self.table[answers, opener])
            ):
                return openers[index:]
        return []


def conditions_of(tree: Any) -> dict[str, Any]:
    """All that a tree's header says about which trees it competes with."""
    game, recipe, avoid = tree["game"], tree["recipe"], tree["recipe"].get("avoid") or {}
    return {
        **{key: game[key] for key in ("answers", "guesses", "length", "mode")},
        **{key: game.get(key, []) for key in ("tiles", "cuts")},
        "limit": recipe.get("max_guesses") or (6 if recipe["strategy"] == "best" else None),
        "openers": recipe.get("openers", []),
        "few": recipe.get("few"),
        "offensive": avoid.get("offensive") or fingerprint([]),
        "familiar": avoid.get("familiar", False),
        "avoided": avoid.get("words", []),
    }


def agreed_conditions(tree: Any, given: Any) -> dict[str, Any]:
    """The tree's own, or those with nothing avoided. More trees compete under those, so they prove more."""
    terms = conditions_of(tree)
    if all(given[key] == value for key, value in NOTHING_AVOIDED.items()):
        terms |= NOTHING_AVOIDED
    for key, value in terms.items():
        is_same = json.dumps(given[key], sort_keys=True) == json.dumps(value, sort_keys=True)  # To Python, true is 1.
        require(is_same, f"the certificate and the tree differ in {key!r}")
    return terms


def fingerprint(lines: list[str]) -> dict[str, object]:
    return {"count": len(lines), "sha256": hashlib.sha256("".join(f"{line}\n" for line in lines).encode()).hexdigest()}


def cut_into_tiles(words: list[str], long_tiles: list[str], cuts: list[str]) -> Array:
    """Each word is cut as `cuts` says or else by the longest match, and each tile gets a number."""
    longest = re.compile("|".join([*map(re.escape, sorted(long_tiles, key=len, reverse=True)), "."]), re.DOTALL)
    exceptions = {cut.replace(" ", ""): cut.split(" ") for cut in cuts if long_tiles}
    rows = [exceptions.get(word) or longest.findall(word) for word in words]
    numbers: dict[str, int] = {}
    return np.array([[numbers.setdefault(tile, len(numbers)) for tile in row] for row in rows], np.int32)


# From the claims to the tree.


def replay(game: Game, nodes: list[Any], node: Any, turns: Turns, openers: Sequence[int]) -> int:
    """The total from `node` on, of a tree that finds every answer and keeps to all the conditions."""
    answers, openers = game.fitting(turns, False), game.openers_due(turns, openers)
    guess = game.word(node["guess"], NotProven)
    require(len(turns) < min(game.limit, MAX_TURNS), f"the tree does not find {game.words[answers[0]]} in time")
    require(game.playable(answers, turns)[guess], f"the tree plays {node['guess']} where it may not")
    require(not openers or guess == openers[0], f"the tree plays {node['guess']} in place of an opener")
    children = {game.turn(node["guess"], key)[1]: child for key, child in node.get("children", {}).items()}
    total = int(game.weights[answers].sum())
    for feedback in game.feedbacks(answers, guess):
        require(feedback in children, f"the tree lacks a branch after {node['guess']}")
        child = nodes[whole(children[feedback], 0, len(nodes) - 1)]
        total += replay(game, nodes, child, (*turns, (guess, feedback)), openers[1:])
    return total


def floor_of_game(game: Game, claims: dict[Turns, Claim], turns: Turns, openers: Sequence[int]) -> float:
    """A floor under the total from here on. Wherever the openers are over, it takes the claim with just these turns."""
    answers = game.fitting(turns, False)
    if openers := game.openers_due(turns, openers):
        after = [(*turns, (openers[0], feedback)) for feedback in game.feedbacks(answers, openers[0])]
        return int(game.weights[answers].sum()) + sum(floor_of_game(game, claims, part, openers[1:]) for part in after)
    claim = claims.get(turns)
    applies = claim and claim.left >= game.limit - len(turns) and np.isin(claim.answers(game), answers).all()
    # The next guess wins for one answer at most, and each of the others needs two or more.
    by_size = int(2 * game.weights[answers].sum() - game.weights[answers[0]])
    return max(claim.floor, by_size) if claim and applies else by_size


# The files.


def whole(value: Any, least: int, most: int, fault: str = "a number is out of range") -> int:
    require(type(value) is int and least <= value <= most, fault, ValueError)
    return cast(int, value)


def items(value: Any) -> list[Any]:
    """Python would also go through a string or an object."""
    require(type(value) is list, "an array is missing", ValueError)
    return cast(list[Any], value)


def lines_of(text: bytes) -> list[bytes]:
    is_small = len(text) <= MAX_TEXT_BYTES and text.count(b"\n") <= MAX_LINES and text.count(b",") <= MAX_COMMAS
    lines = text.removesuffix(b"\n").split(b"\n") if is_small else []
    require(lines and max(map(len, lines)) <= MAX_LINE_BYTES, "the certificate is over the limits on size", Unreadable)
    return lines


def read_claims(game: Game, lines: Iterable[bytes]) -> list[Claim]:
    claims: list[Claim] = []
    for line in lines:
        turns, named, left, floor, steps = items(json.loads(line.decode()))
        whole(len(items(turns)), 0, MAX_TURNS)
        if named not in ("all", "likely"):
            named = np.array(sorted(set(map(game.word, items(named)))), np.uint32)  # A repeated answer counts once.
            require(
                np.all(named < len(game.weights)), f"claim {len(claims)} names a word that is no answer", ValueError
            )
        left, floor = (inf if value is None else whole(value, 1, MAX_COST) for value in (left, floor))
        fault = f"claim {len(claims)} leans on one that does not come before it"
        steps = [[claims[whole(number, 0, len(claims) - 1, fault)] for number in items(step)] for step in items(steps)]
        claim = Claim(tuple(game.turn(*items(turn)) for turn in turns), named, left, floor, steps)
        require(len(claim.answers(game)), f"claim {len(claims)} is about no answers", ValueError)
        claims.append(claim)
    return claims


def read(tree: Any, path: str | os.PathLike[str]) -> tuple[Game, list[Claim], int]:
    """The game, the claims, and the total that the tree really has."""
    try:
        with gzip.open(path) as file:
            lines = lines_of(file.read(MAX_TEXT_BYTES + 1))
        header = json.loads(lines[0].decode())
        require(header.get("format") == FORMAT, f"{path} is not a certificate", Unreadable)
        require(tree.get("format") == "treegen-tree", "the tree is not a treegen tree", Unreadable)
        is_known = (
            whole(header["version"], 1, MAX_COST) == VERSION and whole(tree["version"], 1, MAX_COST) <= NEWEST_TREE
        )
        require(is_known, f"{path} or the tree has a version that needs a newer checker", Unreadable)
        game = Game(tree, header)
        claims = read_claims(game, lines[1:])
        total = replay(game, tree["nodes"], tree["nodes"][0], (), game.openers)
        require(total == tree["figures"]["total"], f"the tree's total is {total}, which its header does not say")
    except (OSError, EOFError, zlib.error) as error:
        raise Unreadable(f"cannot unpack {path}: {getattr(error, 'strerror', None) or error}") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Unreadable(f"{path} or the tree is damaged: {error!r:.200}") from None
    return game, claims, total


def statement(game: Game, total: int) -> str:
    """Words from the files are quoted, so that none can pass for a line of the statement."""
    terms = game.terms
    openers = ", ".join(map(repr, terms["openers"]))
    if len(game.openers) > 1 and game.few > 1:
        openers += f", all but the first only while more than {game.few} answers are left"
    long_tiles = f", cut by {terms['tiles']} except in {terms['cuts']}"
    avoided = fingerprint(game.avoided_words())
    return (
        f"Proven: the tree's total is {total}, and no tree has a lower one under these conditions.\n"
        f"  Answers: {len(game.weights):,}, of which {len(game.weights) - game.likely:,} rare, "
        f"SHA-256 {terms['answers']['sha256']}\n"
        f"  Guesses: {len(game.words):,}, SHA-256 {terms['guesses']['sha256']}\n"
        f"  Tiles: {game.length} in a word{long_tiles if terms['tiles'] else ''}\n"
        f"  Mode: {terms['mode']}\n"
        f"  Limit: {terms['limit'] or 'none'}\n"
        f"  Openers: {openers if game.openers else 'any'}\n"
        f"  Avoided words: {avoided['count']:,}" + (f", SHA-256 {avoided['sha256']}" if avoided["count"] else "")
    )


def main(arguments: list[str]) -> int:
    try:
        is_usage = len(arguments) >= 2 and arguments[2:] in ([], ["--avoided"])
        require(is_usage, "usage: python checker.py TREE CERTIFICATE [--avoided]", Unreadable)
        with open(arguments[0], "rb") as file:
            tree = json.loads(file.read(MAX_TEXT_BYTES))
        lines = read(tree, arguments[1])[0].avoided_words() if arguments[2:] else [check(tree, arguments[1])]
        sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode())  # The very bytes that are hashed.
    except NotProven as fault:
        print(f"Not proven: {fault}.", file=sys.stderr)
        return 1
    except (Unreadable, OSError, ValueError, RecursionError) as fault:
        print(f"Not checked: {fault}.", file=sys.stderr)
        return 2
    return 0


# Only for speed. Calling `check_claim(game, claim)` for each claim in turn would give the same verdict.

LANES = 256
WORTH_COUNTING = 5  # `has_too_few` spends as long on an answer or a feedback as `values` does on so many answers.


def check_claims(game: Game, claims: list[Claim], report: Callable[[int, int], object]) -> None:
    """Each is checked on its own, so they are shared among the cores."""

    def check_batch(numbers: range) -> int:
        for number, skipped in zip(numbers, too_few_parts(game, [claims[number] for number in numbers]), strict=True):
            try:
                require(not is_over.is_set(), "the check was stopped")
                check_claim(game, claims[number], skipped)
            except NotProven as fault:
                raise NotProven(f"claim {number} does not hold: {fault}") from None
        return len(numbers)

    done, numbers, cores = 0, range(len(claims))[::-1], os.cpu_count() or 1  # The last take longest, so start first.
    size, threads, is_over = min(8 * LANES, len(claims) // cores + 1), ThreadPoolExecutor(cores), threading.Event()
    try:
        batches = [threads.submit(check_batch, numbers[start : start + size]) for start in range(0, len(claims), size)]
        for batch in as_completed(batches):
            report(done := done + batch.result(), len(claims))
    finally:
        is_over.set()
        threads.shutdown(wait=False, cancel_futures=True)


def too_few_parts(game: Game, claims: Sequence[Claim]) -> Iterator[Array]:
    """For each claim, which guesses surely reach its floor without help. That is nearly all of them.

    A value is at least three times the set's weight, less these savings: the heaviest answer of each part, and twice
    the winner. So k savings come to at most the first k of these weights: the heaviest, the heaviest again, the second,
    the third, and so on. Rare words weigh nothing, so only the likely ones are counted.
    """
    holders, needed = np.zeros((game.likely, LANES), np.uint8), np.zeros((8, LANES), game.table.dtype)
    work = 0
    for number, claim in enumerate(claims):
        (bit, lane), answers = divmod(number, LANES), claim.answers(game)
        weights = game.weights[likely := answers[answers < game.likely]]
        lowest_values = 3 * weights.sum() - np.concatenate([[0], weights[:1], weights]).cumsum()  # By savings, from 0.
        needed[bit, lane] = min(np.count_nonzero(lowest_values >= claim.floor), game.win)
        holders[likely, lane] |= 1 << bit
        work += len(likely)
    too_few = np.zeros((LANES, 1), np.uint8)
    if work > WORTH_COUNTING * (game.likely + game.win):
        too_few = has_too_few(game.table, game.win, holders, needed)
    for number in range(len(claims)):
        bit, lane = divmod(number, LANES)
        yield too_few[lane] & (1 << bit) != 0


@partial(compiled, boundscheck=False)  # Bounds checks would double its time.
def has_too_few(table: Array, win: int, holders: Array, needed: Array) -> Array:
    """By lane and guess, a bit for each set in which the guess makes fewer savings than are `needed`.

    Each set has one bit of one lane, and `holders[answer]` has the bits of the sets that hold the answer. So one pass
    over the answers finds which feedbacks a guess gets in each of 2,048 sets.
    """
    too_few = np.zeros((LANES, table.shape[1]), np.uint8)
    sets_with, is_met = np.zeros((win + 1, LANES), np.uint8), np.zeros(win + 1, np.bool_)  # Both are by feedback.
    for guess in range(table.shape[1]):
        for answer in range(len(holders)):
            feedback = table[answer, guess]
            is_met[feedback] = True
            for lane in range(LANES):
                sets_with[feedback, lane] |= holders[answer, lane]
        savings = np.zeros((8, LANES), needed.dtype)
        for feedback in range(win + 1):
            if is_met[feedback]:
                for _ in range(2 if feedback == win else 1):
                    for bit in range(8):
                        for lane in range(LANES):
                            savings[bit, lane] += (sets_with[feedback, lane] >> bit) & 1
                for lane in range(LANES):
                    sets_with[feedback, lane] = 0
                is_met[feedback] = False
        for lane in range(LANES):
            for bit in range(8):
                too_few[lane, guess] |= (savings[bit, lane] < needed[bit, lane]) << bit
    return too_few


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
