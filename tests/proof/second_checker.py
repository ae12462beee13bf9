"""A second checker of certificates, written from docs/proofs.md and docs/files.md alone.

It is naive and slow, shares nothing with treegen, and has none of the limits on size.
Run `python second_checker.py tree.json proof.gz`.
"""

import gzip
import hashlib
import json
import sys
from functools import cache
from math import inf
from pathlib import Path


class Rejected(Exception):
    pass


def require(condition, reason):
    if not condition:
        raise Rejected(reason)


def fingerprint(lines):
    lines = list(lines)
    return {"count": len(lines), "sha256": hashlib.sha256("".join(f"{line}\n" for line in lines).encode()).hexdigest()}


def conditions_of(tree):
    game, recipe = tree["game"], tree["recipe"]
    avoid = recipe.get("avoid", {})
    return {
        **{key: game[key] for key in ("answers", "guesses", "length", "mode")},
        "tiles": game.get("tiles", []),
        "cuts": game.get("cuts", []),
        "limit": 6 if recipe["max_guesses"] is None and recipe["strategy"] == "best" else recipe["max_guesses"],
        "openers": recipe["openers"],
        "few": recipe["few"],
        "offensive": avoid.get("offensive") or fingerprint([]),
        "familiar": avoid.get("familiar", False),
        "avoided": avoid.get("words", []),
    }


def cut(word, tiles, cuts):
    for entry in cuts if tiles else []:
        if entry.replace(" ", "") == word:
            return tuple(entry.split(" "))
    pieces = []
    while word:
        pieces.append(max((tile for tile in tiles if tile and word.startswith(tile)), key=len, default=word[0]))
        word = word[len(pieces[-1]) :]
    return tuple(pieces)


@cache
def colour(guess, answer):
    colours = ["G" if ours == theirs else "B" for ours, theirs in zip(guess, answer, strict=True)]
    unused = [tile for tile, mark in zip(answer, colours, strict=True) if mark != "G"]
    for place, tile in enumerate(guess):
        if colours[place] != "G" and tile in unused:
            colours[place] = "Y"
            unused.remove(tile)
    return "".join(colours)


class Rules:
    def __init__(self, header, weights):
        conditions, guesses = header["conditions"], set(header["guesses"])
        self.weights, self.mode, self.win = weights, conditions["mode"], "G" * conditions["length"]
        self.tiles = {word: cut(word, conditions["tiles"], conditions["cuts"]) for word in guesses}
        self.likely = {word for word, weight in weights.items() if weight}
        named = guesses if conditions["familiar"] else guesses & {*header["offensive"], *conditions["avoided"]}
        self.avoided = named - self.likely - set(conditions["openers"])
        self.legal = cache(self.legal_after)

    def feedback(self, guess, answer):
        return colour(self.tiles[guess], self.tiles[answer])

    def fitting(self, turns):
        return {word for word in self.weights if all(self.feedback(guess, word) == marks for guess, marks in turns)}

    def stays_legal(self, word, guess, marks):
        if word in self.avoided or self.mode == "strict":
            return self.feedback(guess, word) == marks
        if self.mode == "normal":
            return True
        tiles, played = self.tiles[word], self.tiles[guess]
        found = [tile for tile, mark in zip(played, marks, strict=True) if mark != "B"]
        greens_stay = all(tiles[place] == played[place] for place, mark in enumerate(marks) if mark == "G")
        return greens_stay and all(tiles.count(tile) >= found.count(tile) for tile in found)

    def legal_after(self, turns):
        if not turns:
            return {word for word in self.tiles if word not in self.avoided or word in self.weights}
        return {word for word in self.legal(turns[:-1]) if self.stays_legal(word, *turns[-1])}

    def playable(self, turns, answers):
        return self.legal(turns) - self.avoided if answers & self.likely else self.legal(turns)

    def parts(self, guess, answers):
        parts = {}
        for answer in answers - {guess}:
            parts.setdefault(self.feedback(guess, answer), set()).add(answer)
        return parts

    def tells_nothing(self, guess, answers):
        return guess not in answers and len(self.parts(guess, answers)) == 1

    def weight(self, answers):
        return sum(self.weights[answer] for answer in answers)

    def floor_by_size(self, answers):
        return 2 * self.weight(answers) - max(self.weights[answer] for answer in answers)


def whole(number, lowest, highest=inf):
    require(type(number) is int and lowest <= number <= highest, f"{number!r} is out of range")
    return number


class Claim:
    def __init__(self, rules, earlier, line):
        turns, answers, left, floor, steps = line
        self.rules, self.turns = rules, tuple(map(tuple, turns))
        for guess, marks in self.turns:
            require(guess in rules.tiles and len(marks) == len(rules.win) and set(marks) <= set("GYB"), "no turn")
        if answers in ("all", "likely"):
            answers = [word for word in rules.fitting(self.turns) if answers == "all" or word in rules.likely]
        self.answers = set(answers)
        require(self.answers and self.answers <= set(rules.weights), "no set of answers")
        self.left = inf if left is None else whole(left, 1)
        self.floor = inf if floor is None else whole(floor, 1, 10**15)
        self.steps = [[earlier[whole(number, 0, len(earlier) - 1)] for number in step] for step in steps]
        for step in self.steps:
            require(all(claim.answers <= self.answers and claim.left >= self.left - 1 for claim in step), "no step")

    def value(self, guess, step):
        """The guess's value with this step, which is 0 if the step does not apply."""
        rules = self.rules
        parts = rules.parts(guess, self.answers)
        if rules.tells_nothing(guess, self.answers) or (self.left <= 2 and any(len(p) > 1 for p in parts.values())):
            return inf
        floors = {}
        for claim in step:
            marks, *others = {rules.feedback(guess, answer) for answer in claim.answers}
            legal = rules.legal((*self.turns, (guess, marks)))
            if claim.answers <= rules.likely:
                legal = legal - rules.avoided
            if others or not legal <= rules.legal(claim.turns):
                return 0
            floors.setdefault(marks, claim.floor)
        below = sum(max(rules.floor_by_size(part), floors.get(marks, 0)) for marks, part in parts.items())
        return rules.weight(self.answers) + below

    def holds(self):
        return all(
            any(self.value(guess, step) >= self.floor for step in [[], *self.steps])
            for guess in self.rules.playable(self.turns, self.answers)
        )


def check(tree_path, certificate_path):
    """Return the proven total, or raise Rejected."""
    tree = json.loads(Path(tree_path).read_bytes())
    header, *lines = map(json.loads, gzip.decompress(Path(certificate_path).read_bytes()).splitlines())
    require((header["format"], header["version"]) == ("treegen-certificate", 1), "no certificate of version 1")
    conditions, own = header["conditions"], conditions_of(tree)
    nothing_avoided = own | {"offensive": fingerprint([]), "familiar": False, "avoided": []}
    require(conditions in (own, nothing_avoided), "the conditions differ")
    weights = {node["guess"]: whole(node["weight"], 0) for node in tree["nodes"] if "weight" in node}
    answers = (word if weight == 1 else f"{word},{weight}" for word, weight in sorted(weights.items()))
    require(fingerprint(answers) == conditions["answers"], "the answers differ")
    for key in ("guesses", "offensive"):
        require(fingerprint(sorted(header[key])) == conditions[key], f"the list of {key} differs")
    require(set(weights) <= set(header["guesses"]), "an answer is no guess")
    rules = Rules(header, weights)
    limit = inf if conditions["limit"] is None else conditions["limit"]
    few = 1 if conditions["few"] is None else conditions["few"]

    claims = []
    for line in lines:
        claims.append(Claim(rules, claims, line))
        require(claims[-1].holds(), f"claim {len(claims) - 1} does not hold")

    def total(node, turns, answers):
        require(len(turns) < limit, "an answer is lost")
        require(node["guess"] in rules.playable(turns, answers), f"{node['guess']} is not playable")
        return rules.weight(answers) + sum(total(*below) for below in children(node, turns, answers))

    def children(node, turns, answers):
        for marks, part in rules.parts(node["guess"], answers).items():
            require(marks in node.get("children", {}), "an answer is not found")
            yield tree["nodes"][whole(node["children"][marks], 1)], (*turns, (node["guess"], marks)), part

    def floor(node, turns, answers, openers):
        while turns and openers:
            if openers[0] in rules.legal(turns) and len({rules.feedback(openers[0], word) for word in answers}) > 1:
                break
            openers = openers[1:]
        if openers and (not turns or len(answers) > few):
            require(node["guess"] == openers[0], "an opener is not played")
            return rules.weight(answers) + sum(floor(*below, openers[1:]) for below in children(node, turns, answers))
        last = [claim for claim in claims if claim.turns == turns][-1:]
        counted = [claim.floor for claim in last if claim.answers <= answers and claim.left >= limit - len(turns)]
        return max([rules.floor_by_size(answers), *counted])

    root = tree["nodes"][0], (), set(weights)
    require(total(*root) == tree["figures"]["total"], "the header's total is wrong")
    require(floor(*root, conditions["openers"]) == tree["figures"]["total"], "the floor is not the total")
    return tree["figures"]["total"]


if __name__ == "__main__":
    print(f"Proven: no tree has a total under {check(*sys.argv[1:])}.")
