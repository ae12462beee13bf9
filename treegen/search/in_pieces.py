"""A tree for play, or another of a whole dictionary, built piece by piece in bounded work.

Once the opener is fixed, a branch needs only its own answers and a few thousand guesses, so no table holds the whole
game. Work is counted in steps and never timed, so a game has the same tree on any machine and any number of threads.

1. Put the promising openers in order, by their totals on the likely words alone.
2. Take the first of them whose tree loses no word.
3. Failing that, take the very first, and lose as little as can be. Where even that runs out of steps, a quick rule
   chooses one guess, and the branches after it are searched in the same way.
4. If words are lost anyway, or obscure guesses are many, take back those that save only unknown words.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from treegen.common.messages import Progress
from treegen.search.branch import Branch, joined
from treegen.search.effort import Effort, usual_width
from treegen.search.goal import Goal, outcome_of
from treegen.search.lexicon import merged
from treegen.search.piece_tables import MEMO_MEGABYTES, Piece, Tables, Value, pieces_of
from treegen.search.pool import Threads
from treegen.search.request import Request
from treegen.search.solver import Problem, Solver
from treegen.tree.recipe import DEFAULT_WIDTH
from treegen.tree.tree import Node, walk
from treegen.words.commonness import is_known

# A hundred million steps take about a second. These allowances are for `_USUAL_ANSWERS` and the usual width,
# and grow beyond those.
_USUAL_ANSWERS = 25_000
_STEPS_TO_LOSE_NOTHING = 3_000_000_000
"""The branches share these by their sizes. Most need little of theirs, which leaves the others a second try."""
_STEPS_FOR_A_BRANCH = 350_000_000
"""For that second try. The hardest branch of Polish takes most of these."""
_STEPS_FOR_A_SAFE_GUESS = 150_000_000
_STEPS_FOR_OPENERS = 400_000_000
_STEPS_TO_SAVE_RARE_WORDS = 400_000_000
_STEPS_TO_SAVE_LIKELY_WORDS = 3_000_000_000
_STEPS_TO_COMPARE_TREES = 1_500_000_000
_STEPS_FOR_A_ROUND = 500_000_000
_LEAST_STEPS = 1_000_000

_NARROW_WIDTHS = 7, 2
_WIDTH_TIMES_LIKELY_WORDS = 100_000
"""Nearly all of a beam's work goes into the likely words, so with more of them it is narrower."""
_OPENERS = 30
_OPENERS_IN_ORDER = 12
_COMPARED_ANSWERS = 240_000
"""In all the whole trees that are compared."""

_SAMPLE = 2600
"""So many answers put the guesses in much the same order as all would."""
_MOST_ROWS_AT_FULL_WIDTH = 2000
_MOST_LOSING_AT_FULL_WIDTH = 15_000
"""With more answers in one branch, or in all that may lose words, the full width nearly always runs out of steps."""
_MOST_ROWS = 5000
"""A larger branch is first cut by one more guess."""
_FEW_COLUMNS, _MANY_COLUMNS = 5000, 25_000
_CELLS = 300_000_000
"""In the first tables of all the branches together. Up to some 17,000 words, those then hold every guess."""
_LARGE_TABLE_COLUMNS, _LARGE_TABLE_BYTES = 15_000, 230_000_000
"""Of the one table in which openers are tried for safety. It holds all of Wordle."""

_MOST_COUNTED_ROWS = 500
"""In a larger branch the rare words only break ties. Floors know little of them, so counting them would take long."""
_MOST_PRICED_COMMONNESS = 15
"""Commoner rare words are known ones, up to three for every four likely words. Hard mode keeps them at any price."""
_GUESSES_FOR_A_KNOWN_WORD, _GUESSES_FOR_AN_OBSCURE_ONE = 20, 5
"""Where openers are compared, these are added for each of those that is lost, and for each obscure guess."""
_MOST_OBSCURE_SHARE = 0.02
"""Obscure guesses in more of the games than this are too high a price for losing no word at all."""

Subtrees = dict[Branch, list[Node]]


@dataclass
class _Solved:
    subtrees: Subtrees = field(default_factory=dict)
    steps: int = 0
    ran_out: bool = False


class TreeInPieces:
    def __init__(self, request: Request, root: Branch, threads: Threads) -> None:
        self._root, self._limit, self._report = root, request.position.guesses_left or 0, request.resources.report
        self._game = game = root.lexicon.game
        goal = Goal.of(request.recipe, request.position.game)
        self._tables = partial(Tables, root.lexicon.flags(goal.preferred), threads)
        likely = len(root.likely_words().answers)
        last_kept = int(np.sort(root.lexicon.commonness)[::-1][likely * 3 // 4])
        self._goal = replace(goal, priced_up_to=max(last_kept, _MOST_PRICED_COMMONNESS))
        self._prices_rare = game.mode != "normal" and game.has_rare_words
        usual = min(max(_WIDTH_TIMES_LIKELY_WORDS // likely, _NARROW_WIDTHS[0]), usual_width(game.has_rare_words))
        self._width = request.recipe.width or usual
        self._scale = max(len(root.answers) / _USUAL_ANSWERS, 1) * max(self._width / usual, 1) ** 2
        self._scale *= 0.7 if game.length < 5 else 1  # Short words have few feedbacks, and there a step takes longer.
        self._steps = self._answers_solved = 0

    def nodes(self) -> list[Node]:
        size = len(self._root.answers)
        self._report(Progress("answers", 0, size))
        nodes = self._best_tree()
        self._report(Progress("answers", size, size))
        return nodes

    def _best_tree(self) -> list[Node]:
        root = self._root
        starts = [root] if root.openers else [root.opened_with([word]) for word in self._one(self._openers_in_order)]
        start, subtrees = starts[0], self._lose_nothing(starts[0])
        if _unsolved(start, subtrees) and not root.openers and (safe := self._safer_start(starts[1:])):
            start, subtrees, starts = safe, self._lose_nothing(safe), [safe]
        if self._prices_rare and _unsolved(start, subtrees):
            return self._best_priced_tree(starts)
        if rest := _unsolved(start, subtrees):
            subtrees |= self._lose_least(rest, _STEPS_FOR_A_ROUND * self._scale)
        else:
            start, subtrees = self._least_obscure(start, subtrees, starts)
        if rest or self._obscure_share(start, subtrees) > _MOST_OBSCURE_SHARE:
            subtrees |= self._without_obscure_guesses(subtrees)
        return joined(start, subtrees)

    def _least_obscure(self, start: Branch, subtrees: Subtrees, starts: list[Branch]) -> tuple[Branch, Subtrees]:
        """While there are steps to spare, another opener may lose nothing with fewer obscure guesses."""
        for other in [other for other in starts if other is not start]:
            share = self._obscure_share(start, subtrees)
            if self._steps > _STEPS_FOR_OPENERS or share <= _MOST_OBSCURE_SHARE:
                break
            found = self._lose_nothing(other)
            if not _unsolved(other, found) and self._obscure_share(other, found) < share:
                start, subtrees = other, found
        return start, subtrees

    def _obscure_share(self, start: Branch, subtrees: Subtrees) -> float:
        return sum(map(self._goal.obscure_guesses, subtrees.values())) / int(start.lexicon.weights.sum())

    def _without_obscure_guesses(self, subtrees: Subtrees) -> Subtrees:
        """New subtrees for the branches that play an obscure word just to save words that few people know."""
        branches = [branch for branch, nodes in subtrees.items() if self._goal.obscure_guesses(nodes)]
        if not (branches and is_known(self._game.commonness)):
            return {}
        obscure = frozenset(self._game.guesses) - self._goal.preferred
        share, found = partial(_share, _STEPS_FOR_A_ROUND / 2 * self._scale / _size(branches)), Subtrees()
        for width in _NARROW_WIDTHS:
            problem = self._losing_least(width)
            problem = replace(problem, goal=replace(problem.goal, avoided=problem.goal.avoided | obscure))
            rest = pieces_of([branch for branch in branches if branch not in found])
            for solved in self._each([partial(self._solve, piece, problem, _FEW_COLUMNS, share) for piece in rest]):
                found |= solved.subtrees
        return {
            branch: nodes
            for branch, nodes in found.items()
            if self._known_words_lost(nodes, branch) <= self._known_words_lost(subtrees[branch], branch)
        }

    def _openers_in_order(self, tables: Tables) -> list[str]:
        """Those after which the likely words have no tree, or none that was found in time, come last."""
        whole = self._root
        spread = whole.answers[:: len(whole.answers) // _SAMPLE + 1]
        sample = replace(whole, answers=merged(whole.likely_words().likeliest(_SAMPLE), spread))
        with tables.solver([sample], _FEW_COLUMNS, self._losing_least(DEFAULT_WIDTH)) as (solver, [root]):
            by_total, by_pairs = (solver.promising_guesses(_OPENERS, by_pairs, True) for by_pairs in (False, True))
            openers = list(dict.fromkeys([*by_total, *by_pairs]))
            likely, steps = root.likely_words(), _STEPS_FOR_OPENERS
            totals: dict[int, int] = {}
            for opener in openers:
                ceiling = sorted(totals.values())[_OPENERS_IN_ORDER - 1] if len(totals) >= _OPENERS_IN_ORDER else None
                solver.allow(steps // 8)
                if cost := solver.opener_cost(likely, opener, self._limit, ceiling):
                    totals[opener] = cost.total
                steps -= steps // 8 - solver.steps_left
            solver.allow(_STEPS_FOR_OPENERS)
            if not totals and (safe := solver.safe_guess(likely, self._limit)) is not None:
                totals[safe] = 0
            in_order = dict.fromkeys([*sorted(totals, key=totals.__getitem__), *openers])
            return [root.lexicon.game.guesses[opener] for opener in in_order]

    def _safer_start(self, others: list[Branch]) -> Branch | None:
        if len(self._root.likely_words().answers) > _SAMPLE:  # The order of the openers has not made sure of them.
            return self._one(self._start_safe_for_likely_words)
        is_worth_it = not self._prices_rare and self._steps < _STEPS_FOR_A_BRANCH
        return self._one(partial(self._safe_start, others)) if is_worth_it else None

    def _safe_start(self, starts: list[Branch], tables: Tables) -> Branch | None:
        """The first after which every word can be found in time. That is known far sooner than what its tree costs.

        One table serves all the openers, since they fail on the same few sets of words.
        """
        with self._large_table(self._root, self._losing_nothing(self._width), tables) as (solver, [root]):
            steps = _STEPS_TO_SAVE_RARE_WORDS
            for start in starts:
                if steps > 0 and (word := self._game.guesses[start.openers[0]]) in root.lexicon.game.guesses:
                    solver.allow(allowed := min(steps, _STEPS_FOR_A_SAFE_GUESS))
                    if solver.is_safe(root, root.lexicon.index(word), self._limit):
                        return start
                    steps -= allowed - solver.steps_left
        return None

    def _start_safe_for_likely_words(self, tables: Tables) -> Branch | None:
        """Where those are very many, few openers will do, and the lowest totals say little about which."""
        likely = self._root.likely_words()
        with self._large_table(likely, self._losing_least(DEFAULT_WIDTH), tables) as (solver, [root]):
            solver.allow(_STEPS_TO_SAVE_LIKELY_WORDS)
            safe = solver.safe_guess(root, self._limit)
            return None if safe is None else self._root.opened_with([root.lexicon.game.guesses[safe]])

    def _large_table(
        self, branch: Branch, problem: Problem, tables: Tables
    ) -> AbstractContextManager[tuple[Solver, Piece]]:
        columns = min(len(self._game.guesses), _LARGE_TABLE_COLUMNS)
        rows = _LARGE_TABLE_BYTES // columns // branch.lexicon.pattern_type.itemsize
        return tables.solver([replace(branch, answers=branch.likeliest(rows))], columns, problem)

    def _lose_nothing(self, start: Branch) -> Subtrees:
        """It ends at the first branch that fails, or once its steps are spent."""
        subtrees: Subtrees = {}
        pieces, last_step = pieces_of(list(start.after_openers())), self._steps + _STEPS_TO_LOSE_NOTHING * self._scale
        self._answers_solved = 0
        with closing(self._each([partial(self._solve_at_length, piece) for piece in pieces])) as results:
            for piece, solved in zip(pieces, results, strict=True):
                subtrees |= self._counted(solved)
                if len(solved.subtrees) < len(piece) or self._steps > last_step:
                    break
        return subtrees

    def _solve_at_length(self, piece: Piece, tables: Tables) -> _Solved:
        """A branch that fails is tried again, alone, if more guesses or a narrower beam may help."""
        columns = self._columns_for(len(self._root.answers))
        steps = partial(_share, _STEPS_TO_LOSE_NOTHING * self._scale / len(self._root.answers))
        if len(piece[0].answers) > _MOST_ROWS_AT_FULL_WIDTH:
            solved = _Solved(ran_out=True)
        else:
            solved = self._solve(piece, self._losing_nothing(self._width), columns, steps, tables)
        if (ran_out := solved.ran_out) or columns < len(self._game.guesses):
            problem = self._losing_nothing(max(self._width // 3, _NARROW_WIDTHS[-1]) if ran_out else self._width)
            for branch in [branch for branch in piece if branch not in solved.subtrees]:
                room = _LARGE_TABLE_BYTES // 2 // len(branch.answers) // branch.lexicon.pattern_type.itemsize
                allowed = partial(_share, _STEPS_FOR_A_BRANCH * self._scale / len(branch.answers))
                again = self._solve([branch], problem, min(room, _MANY_COLUMNS), allowed, tables)
                solved = _Solved(solved.subtrees | again.subtrees, solved.steps + again.steps)
                if not again.subtrees:
                    break
        return solved

    def _best_priced_tree(self, starts: list[Branch]) -> list[Node]:
        """Totals on the likely words say nothing of the rare words that are lost, so whole trees are compared."""
        trees, last_step = [], self._steps + _STEPS_TO_COMPARE_TREES
        for start in starts[: max(_COMPARED_ANSWERS // len(self._root.answers), 1)]:
            self._answers_solved = 0
            subtrees = self._lose_least(list(start.after_openers()), _STEPS_FOR_A_ROUND * self._scale)
            trees.append(joined(start, subtrees))
            if self._steps > last_step or not any(self._known_words_lost(trees[-1], start)):
                break
        return min(trees, key=self._standing)

    def _standing(self, nodes: list[Node]) -> tuple[int, float]:
        outcome = outcome_of(nodes, self._limit, self._game.commonness)
        faults = _GUESSES_FOR_A_KNOWN_WORD * self._known_words_lost(nodes, self._root)[1]
        faults += _GUESSES_FOR_AN_OBSCURE_ONE * self._goal.obscure_guesses(nodes)
        return outcome.lost_weight, outcome.total + outcome.loss_price + faults

    def _known_words_lost(self, nodes: list[Node], branch: Branch) -> tuple[int, int]:
        """The weight of the likely ones, and the number of the rare ones."""
        left = self._limit - len(branch.turns)
        lost = [node for node, path in walk(nodes) if node.weight is not None and len(path) > left]
        commonness = (self._game.commonness.get(node.guess, 0) for node in lost if not node.weight)
        return sum(node.weight or 0 for node in lost), sum(value > self._goal.priced_up_to for value in commonness)

    def _lose_least(self, branches: list[Branch], steps: float) -> Subtrees:
        """Each round shares the steps among the branches that are still unsolved."""
        problems = [] if self._prices_rare else [self._losing_nothing(self._width)]
        widths = [self._width, *(width for width in _NARROW_WIDTHS if width < self._width)]
        if problems and len(widths) > 2 and _size(branches) > _MOST_LOSING_AT_FULL_WIDTH:
            widths, steps = widths[1:], steps * 3 / 4
        problems += map(self._losing_least, widths)
        subtrees: Subtrees = {}
        for problem in problems:
            if not branches:
                break
            share, columns = partial(_share, steps / _size(branches)), self._columns_for(_size(branches))
            tasks = [partial(self._solve, piece, problem, columns, share) for piece in pieces_of(branches)]
            for solved in self._each(tasks):
                subtrees |= self._counted(solved)
            branches = [branch for branch in branches if branch not in subtrees]
        if not branches:
            return subtrees
        cut = list(self._each([partial(self._cut, branch, int(steps) // len(branches)) for branch in branches]))
        below = self._lose_least([part for start in cut for part in start.after_openers()], steps / 2)
        return subtrees | {branch: joined(start, below) for branch, start in zip(branches, cut, strict=True)}

    def _cut(self, branch: Branch, steps: int, tables: Tables) -> Branch:
        """The branch with its next guess fixed: one that leaves few words together, and keeps the likely ones safe."""
        sample = replace(branch, answers=branch.likeliest(_SAMPLE))
        with tables.solver([sample], _FEW_COLUMNS, self._losing_least(self._width)) as (solver, [root]):
            guesses = np.array(solver.promising_guesses(_OPENERS, by_pairs=True, only_preferred=True), np.uint32)
            guesses = root.guesses_among(guesses).tolist()
            likely = root.likely_words()
            solver.allow(steps)
            guess = next((guess for guess in guesses if solver.is_safe(likely, guess, self._limit)), None)
            guess = solver.safe_guess(likely, self._limit) if guess is None else guess
            if guess is None or len(root.answers_by_feedback(guess)) < 2:
                guess = guesses[0] if guesses else int(root.likeliest(1)[0])
            return replace(branch.opened_with([root.lexicon.game.guesses[guess]]), skips=False)

    def _solve(
        self, piece: Piece, problem: Problem, columns: int, steps_for: Callable[[Branch], int], tables: Tables
    ) -> _Solved:
        solved, rows = _Solved(), len(piece[0].answers)
        if rows > _MOST_ROWS:
            return solved
        # Lost rare words are added to lost likely ones, so where words may be lost they must count for next to nothing.
        if is_known(self._game.commonness) and rows <= _MOST_COUNTED_ROWS and not problem.goal.allows_losses:
            problem = replace(problem, goal=replace(problem.goal, counts_rare=True))
        with tables.solver(piece, columns, problem) as (solver, parts):
            for branch, part in zip(piece, parts, strict=True):
                steps = steps_for(branch)
                # Where no safe guess turns up soon, a narrower beam finds none either.
                if not problem.goal.allows_losses:
                    solver.allow(allowed := min(steps, _STEPS_FOR_A_SAFE_GUESS))
                    is_safe, spent = solver.is_solvable(part, self._limit), allowed - solver.steps_left
                    solved.steps, steps = solved.steps + spent, steps - spent
                    if not is_safe:
                        continue
                solver.allow(steps)
                if nodes := solver.best_tree(part, self._limit, None):
                    solved.subtrees[branch] = nodes
                solved.steps += steps - solver.steps_left
                solved.ran_out |= not solver.steps_left
        return solved

    def _losing_nothing(self, width: int) -> Problem:
        return Problem(self._game, self._limit, self._goal, Effort.to_lose_nothing(width), MEMO_MEGABYTES)

    def _losing_least(self, width: int) -> Problem:
        goal = self._goal.losing_least(self._game)
        return Problem(self._game, self._limit, goal, Effort.to_lose_least(width), MEMO_MEGABYTES)

    def _columns_for(self, rows: int) -> int:
        """Everyday words are nearly always enough to tell long words apart."""
        return min(max(_CELLS // rows, _FEW_COLUMNS), _MANY_COLUMNS) if self._game.length <= 5 else _FEW_COLUMNS

    def _counted(self, solved: _Solved) -> Subtrees:
        self._steps += solved.steps
        self._answers_solved += _size(solved.subtrees)
        self._report(Progress("answers", self._answers_solved, len(self._root.answers)))
        return solved.subtrees

    def _each(self, tasks: Sequence[Callable[[Tables], Value]]) -> Generator[Value, None, None]:
        return self._tables().results(tasks)

    def _one(self, task: Callable[[Tables], Value]) -> Value:
        [result] = self._each([task])
        return result


def _unsolved(start: Branch, subtrees: Subtrees) -> list[Branch]:
    return [branch for branch in start.after_openers() if branch not in subtrees]


def _share(steps_an_answer: float, branch: Branch) -> int:
    return _LEAST_STEPS + int(steps_an_answer * len(branch.answers))


def _size(branches: Iterable[Branch]) -> int:
    return sum(len(branch.answers) for branch in branches)
