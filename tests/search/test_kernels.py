"""Each kernel and each pruning rule against its naive twin."""

import random

import numba
import numpy as np
import pytest

from tests.search import naive
from treegen import make_game
from treegen.search.branch import Branch
from treegen.search.exact.focus import game_left
from treegen.search.exact.table import Layout
from treegen.search.greedy.shortlist import letter_scores, shortlisted
from treegen.search.kernels import counting, floors, legality, memo, patterns, splitting
from treegen.search.kernels.compiling import kernel
from treegen.search.kernels.state import IMPOSSIBLE, AnswerSet, Rules, State
from treegen.search.lexicon import Lexicon
from treegen.search.run.threads import Threads

pytestmark = pytest.mark.bounds


@kernel
def count_parts(state, rows, depth, need, best_only):
    return counting.count_parts(state, rows, depth, need, best_only)


@kernel
def enter(state, rows, last):
    legality.enter(state, AnswerSet(rows, 1, last, 0))


@kernel
def split(state, rows, guess):
    return splitting.split(state, AnswerSet(rows, 0, -1, 0), guess)


@kernel
def three_floors(state, rows, left):
    answers = AnswerSet(rows, 0, -1, left)
    return (
        floors.floor_by_size(state, answers),
        floors.floor_by_answers(state, answers),
        floors.floor_by_parts(state, answers),
    )


@kernel
def recall(table, key):
    return memo.recall(table, key)


@kernel
def remember(table, key, value, size):
    memo.remember(table, key, value, size)


def random_words(dice, count, length, alphabet):
    return sorted({"".join(dice.choices(alphabet, k=length)) for _ in range(count)})


def laid_out(game):
    layout = Layout(Lexicon(game, Threads(1)))
    names = [[game.guesses[word] for word in words] for words in (layout.answers, layout.guesses)]
    stack, empty = layout.new_stack(3, np.zeros(1, np.bool_)), np.zeros((1, 8), np.int64)
    return State(layout.table, Rules(0, 0, False, False), empty, stack), *names


@pytest.mark.parametrize("length", [2, 5, 6, 11, 15])
@pytest.mark.parametrize(
    "alphabet", ["abc", "abc" * 300 + "".join(map(chr, range(0x4E00, 0x5200)))], ids=["few", "many"]
)
def test_patterns_and_entropies(length, alphabet):
    dice = random.Random(length)
    words = random_words(dice, 150 if length < 6 else 100, length, alphabet)
    weights = {word: dice.choice([1, 2, 900_000]) for word in words[::2]}
    lexicon = Lexicon(make_game(weights, words), Threads(1))
    for index, guess in enumerate(words):
        digits = [naive.colours(guess, word).translate(str.maketrans("BYG", "012")) for word in words]
        assert lexicon.patterns(index, lexicon.guesses).tolist() == [int(pattern, 3) for pattern in digits]
    measured = lexicon.entropies(lexicon.guesses, lexicon.answers, lexicon.weights[lexicon.answers])
    assert measured == pytest.approx([naive.bits(guess, weights) for guess in words], abs=1e-11)


def test_the_pattern_kernel_compiles_to_vectors():
    lexicon = Lexicon(make_game(["crane", "slate"]), Threads(1))
    fresh = numba.njit(patterns.score_guess.py_func)
    fresh(lexicon.letters, 0, lexicon.answers, lexicon.workspace.blocks, np.empty((1, 64), np.uint8))
    assert "icmp eq <64 x i8>" in fresh.inspect_llvm(fresh.signatures[0])


@pytest.mark.parametrize("length", [5, 7])
@pytest.mark.parametrize("mode", ["hard", "strict"])
def test_legal_guesses_and_their_counts_of_parts(mode, length):
    """Sets on both sides of the switch from pairs to bits, and legal guesses both dense and sparse."""
    dice = random.Random(length)
    words = random_words(dice, 900, length, "aabcdefghi")
    state, answers, guesses = laid_out(make_game(dice.sample(words, 300), words, mode=mode))
    for size in (1, 2, 5, 9, 20, 50, 120, 300) * 2:
        played, secret = dice.randrange(len(guesses)), dice.randrange(len(answers))
        enter(state, np.array([secret], np.uint32), played)
        feedback = naive.colours(guesses[played], answers[secret])
        legal = np.flatnonzero(np.unpackbits(state.stack.legal[1].view(np.uint8), bitorder="little")).tolist()
        assert [guesses[i] for i in legal] == list(naive.legal_after(tuple(guesses), guesses[played], feedback, mode))
        rows = np.array(sorted(dice.sample(range(300), size)), np.uint32)
        for depth, columns in ((0, range(len(guesses))), (1, legal)):
            true = {i: len({naive.colours(guesses[i], answers[row]) for row in rows}) for i in columns}
            most = max(true.values())
            assert count_parts(state, rows, depth, 1, True) == (most, max(true, key=true.get))
            for need in (1, max(most - 1, 1), most + 1):
                count_parts(state, rows, depth, need, False)
                for i, parts in true.items():
                    assert (
                        state.stack.merits[depth, i] == parts
                        if parts >= need
                        else parts <= state.stack.merits[depth, i] < need
                    )


def test_split():
    for seed in range(100):
        weights, words, _ = naive.random_game(seed, most_answers=40)
        state, answers, guesses = laid_out(make_game(weights, words))
        for column, guess in enumerate(guesses):
            count = split(state, np.arange(len(answers), dtype=np.uint32), column)
            found = [
                tuple(answers[row] for row in state.stack.rows[0, p["start"] : p["end"]])
                for p in state.stack.parts[0, :count]
            ]
            assert sorted(found) == sorted(naive.parts(guess, answers).values())


def test_no_floor_is_above_the_true_cost_and_the_exact_ones_equal_it():
    exact_floors = 0
    for seed in range(400):
        weights, words, mode = naive.random_game(seed, most_answers=8)
        state, answers, _ = laid_out(make_game(weights, words, mode=mode))
        rows, left = np.arange(len(answers), dtype=np.uint32), 2 + seed % 3
        # With no word left at weight 0, brute force's total is the kernels' cost.
        best = naive.brute_force(dict(zip(answers, state.table.costs.tolist(), strict=True)), words, mode, left)
        cost = best[1] if best else IMPOSSIBLE
        for floor, exact in three_floors(state, rows, left):
            assert floor == cost if exact else floor <= cost, seed
            exact_floors += exact
    assert exact_floors > 100


def test_dropping_dominated_guesses_keeps_the_optimum():
    dropped = 0
    for seed in range(150):
        dice = random.Random(seed)
        answers, extras = random_words(dice, 7, 3, "abcd"), random_words(dice, 25, 3, "abcdxyz")
        game = make_game(answers, extras)
        lexicon = Lexicon(game, Threads(1))
        fewer = game_left(Branch(lexicon, lexicon.answers)).guesses
        assert naive.brute_force(game.answers, fewer, "normal", 3) == naive.brute_force(
            game.answers, game.guesses, "normal", 3
        )
        dropped += len(game.guesses) - len(fewer)
    assert dropped > 500


def test_the_memo_forgets_but_never_lies():
    dice, table, truth = random.Random(1), np.zeros((4, memo.BUCKET_WORDS), np.int64), {}
    for value in range(200):
        key = dice.getrandbits(63), dice.getrandbits(63)
        truth[key] = value
        remember(table, key, value, dice.randrange(9))
        assert recall(table, key) == value
        assert recall(table, (key[0], key[1] ^ 1)) == memo.UNKNOWN
    assert all(recall(table, key) in (value, memo.UNKNOWN) for key, value in truth.items())
    table[:, [2, 6]] += 1  # As if other threads had written only their values so far.
    assert {recall(table, key) for key in truth} == {memo.UNKNOWN}


def test_letter_scores_and_the_shortlist():
    words = random_words(random.Random(1), 200, 5, "abcdefg")
    answers = words[::9]
    lexicon = Lexicon(make_game(answers, words), Threads(1))
    branch = Branch(lexicon, lexicon.answers)

    def score(guess):
        counts = [sum(answer[i] == letter for answer in answers) for i, letter in enumerate(guess)]
        counts += [sum(letter in answer for answer in answers) for letter in set(guess)]
        return sum(count * (len(answers) - count) for count in counts)

    assert letter_scores(branch, branch.guesses).tolist() == list(map(score, words))
    best = sorted(words, key=lambda word: -score(word))
    assert [words[i] for i in shortlisted(branch, 10)] == sorted(best[:10])
    assert [words[i] for i in shortlisted(branch, 30)] == sorted({*best[:30], *answers})
