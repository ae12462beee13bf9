"""Find the claims that put a floor under a position, from the top down.

A guess that the checker cannot settle by sizes alone needs a step: claims about its parts that supply the missing
cost. The search says how much each part can supply, and the prover takes what is cheapest to check.
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

import numpy as np

from treegen.common.messages import Progress, Reporter, ignore
from treegen.proof.checker import Array, Claim, Turns, forbidden
from treegen.proof.oracle import Oracle, Subject
from treegen.search.pool import Threads

_ROUNDS = 4 ** np.arange(3, 21)
"""The work allowed for one part in each round, as its answers times the guesses that would need a step."""
_SHARED_STEP = 4
"""A step of more claims than this seldom settles a second guess."""
_LARGE, _DRAFTS_PER_THREAD = 200, 16
"""From so many answers up, the threads draft several guesses' steps at once."""

_Floors = dict[Turns, tuple[Subject, float]]
"""For each part of a guess, the answers to make a claim about, and its floor."""


class FloorTooHigh(Exception):
    """Some guess gets under the floor that was to be proven."""


@dataclass(slots=True)
class _Known:
    claim: Claim
    """The highest floor that is proven so far. Raising it in place keeps one claim for each position."""
    reachable: float
    """The highest floor that the search has confirmed."""
    is_exact: bool = False
    aims: list[float] | None = None
    """For each round, the highest floor that its work allows."""


class _Draft(NamedTuple):
    """The first try at a guess's step. Making it changes nothing, so any thread may, and at any time."""

    missing: float
    parts: list[tuple[Hashable, _Known, int]]
    """Of the likely words, each with its key and its floor by size. The largest supply the most for each answer."""


class Prover:
    def __init__(self, oracle: Oracle, cores: "CoreProver", mode: str, threads: Threads) -> None:
        self._oracle, self._cores, self._mode, self._threads = oracle, cores, mode, threads
        self._known: dict[Hashable, _Known] = {}

    def prove(self, position: Subject, floor: float, report: Reporter = ignore) -> Claim:
        claim = self._know(position).claim
        if claim.floor >= floor:
            return claim
        guesses, floors = self._floors(position)
        guesses = guesses[floors < floor][np.argsort(floors[floors < floor], kind="stable")]
        guesses = position.unsettled(guesses, floor, [])
        is_shared = self._threads.jobs > 1 and len(position.answers) >= _LARGE
        ahead = _DRAFTS_PER_THREAD * self._threads.jobs if is_shared else 1
        drafts: dict[int, _Draft] = {}
        steps, size = [], len(guesses)

        def draft(guess: int) -> None:
            drafts[guess] = self._draft(position, guess, floor)

        while len(guesses):
            report(Progress("guesses", size - len(guesses), size))
            if (guess := int(guesses[0])) not in drafts:
                self._threads.share(draft, guesses[:ahead].tolist())
            steps.append(step := self._step(position, guess, floor, drafts.pop(guess)))
            guesses = guesses[1:]
            if len(step) <= _SHARED_STEP:
                guesses = position.unsettled(guesses, floor, step)
        claim.floor, claim.steps = floor, steps
        return claim

    def _draft(self, position: Subject, guess: int, floor: float) -> _Draft:
        """It stops at the part that supplies the last of what is missing. Floors only rise, so those stay enough."""
        draft = _Draft(missing := floor - position.floors_after(np.array([guess]))[0], [])
        for part in position.likely_words().parts(guess, 3) if floor < inf else ():
            key, known = self._look_up(part)
            draft.parts.append((key, known, by_size := part.floor_by_size))
            if (missing := missing - (known.claim.floor - by_size)) <= 0:
                break
        return draft

    def _step(self, position: Subject, guess: int, floor: float, draft: _Draft) -> list[Claim]:
        """Claims about the guess's parts that lift it to the floor. The ways that are cheaper to check come first."""
        if step := self._by_sizes(draft):
            return step
        missing, likely = draft.missing, position.likely_words()
        crowded = list(position.parts(guess, int(min(position.left, len(position.answers) + 1))))
        is_tight = self._mode != "normal" or (position.has_rare_words and position.turns)
        if is_tight and (core := self._cores.among(crowded, thorough=False)):
            return [core]
        floors: _Floors = {}
        if floor < inf and (missing := self._raise(floors, list(likely.parts(guess, 3)), missing)) <= 0:
            return self._claims_for(floors)
        if core := self._cores.among(crowded, thorough=True):
            return [core]
        for part in reversed(crowded if self._oracle.avoids_answers else ()):
            if not self._oracle.is_solvable(part):  # It has no core, so only for want of avoided words.
                return [self.prove(part, inf)]
        for part in reversed(list(position.parts(guess, 3)) if floor < inf else ()):
            if part.has_rare_words and part.floor_by_size:  # Saving these may cost the likely words more.
                _, reached = floors.get(part.turns, (part, part.floor_by_size))
                if (cost := self._oracle.cost(part, int(reached), reached + missing)) > reached:
                    floors[part.turns] = part, cost
                    if (missing := missing - (cost - reached)) <= 0:
                        return self._claims_for(floors)
        raise FloorTooHigh

    def _claims_for(self, floors: _Floors) -> list[Claim]:
        return [self.prove(part, floor) for part, floor in floors.values() if floor > part.floor_by_size]

    def _by_sizes(self, draft: _Draft) -> list[Claim] | None:
        """Claims that are known or need no steps."""
        step, missing = [], draft.missing
        for key, known, by_size in draft.parts:
            claim = self._known.setdefault(key, known).claim
            if claim.floor == inf:
                return [claim]
            if gain := claim.floor - by_size:
                step.append(claim)
                if (missing := missing - gain) <= 0:
                    return step
        return None

    def _raise(self, floors: _Floors, parts: list[Subject], missing: float) -> float:
        """Raise the parts' floors until nothing is missing, or all are exact. Returns what is still missing.

        A floor gets steeply dearer as it nears the true cost, so all the parts rise together, round by round.
        """
        known = [self._know(part) for part in parts]
        reached = [entry.claim.floor for entry in known]
        missing -= sum(reached) - sum(part.floor_by_size for part in parts)
        for work in range(len(_ROUNDS)):
            for index in reversed(range(len(parts))):
                if missing > 0:
                    gain = self._gain(parts[index], known[index], reached[index], work, missing)
                    reached[index], missing = reached[index] + gain, missing - gain
        floors.update((part.turns, (part, floor)) for part, floor in zip(parts, reached, strict=True))
        return missing

    def _gain(self, part: Subject, known: _Known, floor: float, work: int, missing: float) -> float:
        """How far a part's floor can rise in this round."""
        if known.is_exact and floor == known.reachable:
            return 0
        if known.aims is None:
            floors = np.append(np.sort(self._floors(part)[1]), inf)
            known.aims = floors.take(_ROUNDS // len(part.answers), mode="clip").tolist()
        aim = min(known.aims[work], floor + missing)
        if aim > known.reachable and not known.is_exact:
            known.reachable = self._oracle.cost(part, int(known.reachable), aim)
            known.is_exact = known.reachable < aim
        return max(min(aim, known.reachable) - floor, 0)

    def _know(self, position: Subject) -> _Known:
        return self._known.setdefault(*self._look_up(position))

    def _look_up(self, position: Subject) -> tuple[Hashable, _Known]:
        """A position's key, and what is known of it. At first that is the floor which needs no steps."""
        left = position.left_to_claim()
        key = position.answers.tobytes(), left, self._hints(position)
        if key in self._known:
            return key, self._known[key]
        has_lost_rare = position.game.likely < len(position.game.weights) and not position.has_rare_words
        claim = Claim(position.turns, "likely" if has_lost_rare else "all", left, self._lowest(position), ())
        return key, _Known(claim, claim.floor)

    def _hints(self, position: Subject) -> Hashable:
        """Two positions with the same answers and the same hints have the same legal guesses."""
        if self._mode != "hard" or not position.turns:
            return frozenset(position.turns) if self._mode == "strict" else None
        guess, feedback = position.turns[-1]  # It has kept the earlier hints, so it shows them all again.
        greens, shown = [], []
        for tile in position.game.tiles[guess, ::-1].tolist():
            feedback, colour = divmod(feedback, 3)
            greens.append(tile if colour == 2 else -1)
            shown += [tile] if colour else []
        return *greens, *sorted(shown)

    def _lowest(self, position: Subject) -> float:
        if weight := _common_weight(position):
            likely = position.likely_words()
            if (most := self._oracle.most_parts(likely)) < (size := len(likely.answers)):
                return weight * (3 * size - most)
            return min(weight * 2 * size, float(likely.floors_after(likely.answers).min()))
        return float(self._floors(position)[1].min())

    def _floors(self, position: Subject) -> tuple[Array, Array]:
        """The guesses, and a floor after each. Where the search's kernel can count those, it is far quicker."""
        guesses = position.guesses()
        if weight := _common_weight(position):
            likely = position.likely_words()
            parts = self._oracle.parts_made(likely, guesses).astype(float)
            parts[guesses.searchsorted(likely.answers)] += 1  # These may win.
            return guesses, weight * (3 * len(likely.answers) - parts)
        return guesses, position.floors_after(guesses)


def _common_weight(position: Subject) -> int:
    """What each likely word weighs, if a guess's floor follows from the number of their parts alone. Otherwise 0."""
    weights = position.game.weights[position.likely_words().answers]
    return int(weights[0]) if position.left > 2 and len(weights) and weights[0] == weights[-1] else 0


class CoreProver:
    """Claims that a set cannot be solved in time. Each is made about as few answers as will do: a core.

    A small core is kept together by many guesses, so one step settles them all. It also lies in many other sets.
    """

    def __init__(self, oracle: Oracle, is_normal: bool) -> None:
        """The oracle must avoid no answer. Otherwise a subset, which may lack one, could be harder than its set."""
        self._oracle, self._is_normal = oracle, is_normal
        self._proven: dict[tuple[float, int], dict[int, list[tuple[frozenset[int], Claim]]]] = defaultdict(dict)
        """Each core with its answers, by its guesses left and first answer, and then by its second answer."""

    def among(self, parts: list[Subject], thorough: bool) -> Claim | None:
        """A core within one of the parts. Unless `thorough`, only their largest families are searched."""
        if self._is_normal:
            parts = [part._replace(turns=()) for part in parts]
        if known := [core for part in parts if (core := self._known(part))]:
            return min(known, key=lambda core: len(core.named))
        families = sorted(map(_largest_family, parts), key=lambda family: -len(family.answers))
        for position in [*families, *(reversed(parts) if thorough else ())]:
            if not self._oracle.is_solvable(position):
                return self._prove(self._shrunk(position))
        return None

    def _known(self, position: Subject) -> Claim | None:
        answers = position.answers.tolist()
        held = set(answers)
        found = [
            core
            for first in answers
            if (by_second := self._proven.get((position.left, first)))
            for second in sorted(by_second.keys() & held)
            for members, core in by_second[second]
            if members <= held
        ]
        for core in sorted(found, key=lambda core: len(core.named)):
            if self._is_normal or not len(forbidden(position.game, core, position.turns)):
                return core
        return None

    def _shrunk(self, position: Subject) -> Subject:
        """Drop answers, those least like the others first, for as long as the rest cannot be solved."""
        if position.left > 2:
            return position
        tiles = position.game.tiles[position.answers]
        likeness = ((tiles[:, None] == tiles[None, :64]).sum(axis=2) ** 3).sum(axis=1)
        needed: list[int] = []
        rest = position.answers[np.argsort(-likeness, kind="stable")].tolist()
        drop = len(rest) // 2
        while rest:
            drop = min(drop, len(rest))
            if not self._oracle.is_solvable(position.only(_as_set(needed + rest[:-drop]))):
                del rest[-drop:]
            elif drop > 1:
                drop //= 2
            else:
                needed.append(rest.pop())
        return position.only(_as_set(needed))

    def _prove(self, position: Subject) -> Claim:
        game, answers = position.game, position.answers
        steps: list[list[Claim]] = []
        claim = Claim(position.turns, answers, position.left, inf, steps)
        if position.left > 2:
            # A core may turn out to have no likely word, so it allows for the avoided answers too.
            guesses = np.flatnonzero(game.legal(position.turns))
            parts = self._oracle.parts_made(position, guesses).astype(int)
            guesses = guesses[np.argsort(-parts, kind="stable")[: np.count_nonzero(parts > 1)]]  # Others tell nothing.
            while len(guesses):
                core = self.among(list(position.parts(int(guesses[0]), int(position.left))), thorough=True)
                assert core, "the search gave a set no safe guess, and then found one"
                steps.append([core])
                guesses = position.unsettled(guesses[1:], inf, [core])
            claim.named = answers = np.unique(np.concatenate([core.named for (core,) in steps]))
        first, second, *_ = members = answers.tolist()
        self._proven[position.left, first].setdefault(second, []).append((frozenset(members), claim))
        return claim


def _largest_family(position: Subject) -> Subject:
    """The most answers that differ in only one place."""
    families: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for answer, tiles in zip(position.answers.tolist(), position.game.tiles[position.answers].tolist(), strict=True):
        for place in range(len(tiles)):
            families[*tiles[:place], -1, *tiles[place + 1 :]].append(answer)
    return position.only(_as_set(max(families.values(), key=len)))


def _as_set(answers: list[int]) -> Array:
    return np.array(sorted(answers), np.uint32)
