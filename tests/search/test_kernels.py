"""The kernels that count, list and remember, each against its naive twin."""

import random
from collections import Counter

import numpy as np
import pytest

from tests.search import naive
from tests.search.laid_out import LaidOut, random_words
from treegen import make_game
from treegen.search.branch import Branch
from treegen.search.entropy import letter_scores, shortlisted
from treegen.search.kernels import candidates, floors, legality, memo, parts
from treegen.search.kernels.entry import replay, search_openers
from treegen.search.kernels.state import Memo
from treegen.search.lexicon import Lexicon
from treegen.search.native.marks import kernel
from treegen.search.pool import Threads

pytestmark = pytest.mark.bounds


@kernel
def count_parts(state, rows, depth, need, best_only):
    return parts.count_parts(state, rows, depth, need, best_only)


@kernel
def enter(state, rows, played):
    legality.enter(state, replay(state, rows, played, 0))


@kernel
def split(state, rows, played, guess):
    return parts.split(state, replay(state, rows, played, 0), guess)


@kernel
def list_by_merit(state, rows, depth, least, room):
    return candidates.list_by_merit(state, rows, depth, least, room)


@kernel
def largest_family(state, rows, played):
    family = floors.largest_family(state, replay(state, rows, played, 0))
    return len(family.with_avoided.rows), family.size


@kernel
def key_of(state, rows, played, left, question):
    return memo.key_of(state, replay(state, rows, played, left), question)


@kernel
def recall(table, key):
    return memo.recall(table, key)


@kernel
def remember(table, key, value, note, size):
    memo.write_entry(table, key, value, note, size)


@pytest.mark.parametrize("length", [2, 5, 6, 11, 15])
@pytest.mark.parametrize(
    "alphabet", ["abc", "abc" * 300 + "".join(map(chr, range(0x4E00, 0x5200)))], ids=["few", "many"]
)
def test_patterns_and_entropies(length, alphabet):
    dice = random.Random(length)
    words = random_words(dice, 150 if length < 6 else 100, length, alphabet)
    weights = {word: dice.choice([1, 2, 900_000]) for word in words[::2]}
    lexicon = Lexicon(make_game(weights, words))
    for index, guess in enumerate(words):
        digits = [naive.colours(guess, word).translate(str.maketrans("BYG", "012")) for word in words]
        assert lexicon.patterns(index, lexicon.guesses).tolist() == [int(pattern, 3) for pattern in digits]
    measured = lexicon.entropies(lexicon.guesses, lexicon.answers, lexicon.weights[lexicon.answers], Threads(1))
    assert measured == pytest.approx([naive.bits(guess, weights) for guess in words], abs=1e-11)


@pytest.mark.parametrize("length", [3, 5, 7])
def test_two_answers_share_a_code_just_where_they_share_a_feedback(length):
    words = random_words(random.Random(length), 150, length, "abcdef")
    game = LaidOut(words[::2], words)
    for column, guess in enumerate(game.guesses):
        feedbacks = [naive.colours(guess, answer) for answer in game.answers]
        pairs = set(zip(game.state.table.codes[:, column].tolist(), feedbacks, strict=True))
        assert sorted(code for code, _ in pairs) == list(range(len(set(feedbacks))))
        assert game.state.table.spread[0, column] == len(set(feedbacks))


@pytest.mark.parametrize("length", [5, 7])
@pytest.mark.parametrize("mode", ["hard", "strict"])
def test_counts_of_parts(mode, length):
    """Sets on both sides of the switch from pairs to bits, and legal guesses both dense and sparse."""
    dice = random.Random(length)
    words = random_words(dice, 900, length, "aabcdefghi")
    game = LaidOut(dice.sample(words, 300), words, mode)
    for size in (1, 2, 5, 9, 20, 50, 120, 300) * 2:
        below, answers = dice.choice(game.after(game.root, dice.choice(words))), dice.sample(game.answers, size)
        enter(*game.at(below))
        assert game.guesses_in(game.state.stack.legal[1]) == list(below.legal)
        for depth, legal in enumerate((set(words), set(below.legal))):
            columns = [column for column, guess in enumerate(game.guesses) if guess in legal]
            true = {i: len({naive.colours(game.guesses[i], answer) for answer in answers}) for i in columns}
            most, rows = max(true.values()), game.rows(answers)
            assert count_parts(game.state, rows, depth, 1, True) == (most, max(true, key=true.get))
            for need in (1, max(most - 1, 1), most + 1):
                count_parts(game.state, rows, depth, need, False)
                for column, made in true.items():
                    counted = game.state.stack.merits[depth, column]
                    assert counted == made if made >= need else made <= counted < need


def test_legal_guesses_and_their_list_by_merit():
    avoided_and_playable = 0
    for seed in range(60):
        game, dice = LaidOut(*naive.tight_game(seed)), random.Random(seed)
        for point in game.points(dice, turns=3):
            depth, playable = len(point.played), game.playable(point)
            enter(*game.at(point))
            assert game.guesses_in(game.state.stack.legal[depth]) == playable
            avoided_and_playable += len(set(playable) & set(game.avoided))
            merits = {
                guess: len(naive.parts(guess, point.answers)) + 2 * (guess in point.answers) for guess in playable
            }
            least, room = dice.randint(1, 4), dice.choice([3, 1000])
            listed = [guess for guess in game.guesses if merits.get(guess, 0) >= least]
            count = list_by_merit(game.state, game.rows(point.answers), depth, least, room)
            assert game.candidates(point, count) == sorted(listed, key=lambda guess: -merits[guess])[:room]
    assert avoided_and_playable > 50


def test_promising_guesses_come_by_the_pairs_that_they_leave_together():
    for seed in range(30):
        game = LaidOut(*naive.tight_game(seed)[:2])
        pairs = {g: sum(len(part) ** 2 for part in naive.parts(g, game.answers).values()) for g in game.guesses}
        width = len(game.guesses) // 3
        listed = game.candidates(game.root, search_openers(game.state, game.rows(game.answers), width, True, False))
        assert len(set(listed)) == width
        assert [pairs[guess] for guess in listed] == sorted(pairs.values())[:width]


def test_split():
    for seed in range(100):
        game = LaidOut(*naive.random_game(seed, most_answers=40))
        stack = game.state.stack
        for column, guess in enumerate(game.guesses):
            made = stack.parts[0, : split(*game.at(game.root), column)]
            found = [tuple(game.answers[row] for row in stack.rows[0, part["start"] : part["end"]]) for part in made]
            assert sorted(found) == sorted(naive.parts(guess, game.answers).values())


def test_the_largest_family_comes_with_all_the_avoided_answers():
    for seed in range(60):
        game = LaidOut(*naive.tight_game(seed))
        for point in game.points(random.Random(seed)):
            stems = {word: [(i, word[:i] + word[i + 1 :]) for i in range(len(word))] for word in point.answers}
            sizes = Counter(stem for own in stems.values() for stem in own)
            count, size = largest_family(*game.at(point))
            assert size == max(sizes.values())
            assert {game.answers[row] for row in game.state.stack.family[len(point.played), :count]} in [
                {word for word in point.answers if stem in stems[word] or word in game.avoided}
                for stem in sizes
                if sizes[stem] == size
            ]


def test_questions_that_share_a_key_have_the_same_answers_and_legal_guesses():
    shared = 0
    for seed in range(40):
        game, dice, questions = LaidOut(*naive.tight_game(seed)), random.Random(seed), {}
        for point in {point for _ in range(15) for point in game.points(dice, turns=3)}:
            for left, kind in ((2, memo.COST), (3, memo.COST), (2, memo.SAFE), (2, memo.LOSSES)):
                key = key_of(*game.at(point), left, kind)
                question = kind, point.answers, game.playable(point), min(left, len(point.answers))
                shared += key in questions
                assert questions.setdefault(key, question) == question
    assert shared > 1000


def random_entries(count):
    dice = random.Random(count)
    return {(dice.getrandbits(63), dice.getrandbits(63)): (value, dice.randrange(-1, 99)) for value in range(count)}


def test_the_memo_forgets_but_never_lies():
    table, truth = Memo(np.zeros((4, memo.BUCKET_WORDS), np.int64), np.array([4, 0])), random_entries(200)
    unknown = memo.UNKNOWN, memo.UNKNOWN
    for key, (value, note) in truth.items():
        remember(table, key, value, note, value * 7 % 9)
        assert recall(table, key) == (value, note)
        assert recall(table, (key[0], key[1] ^ 1)) == unknown
    assert all(recall(table, key) in (entry, unknown) for key, entry in truth.items())
    for word in (2, 3):  # As if other threads had written only their values so far, or only their notes.
        torn = Memo(table.buckets.copy(), table.usage)
        torn.buckets[:, [word, word + 4]] += 1
        assert {recall(torn, key) for key in truth} == {unknown}


@pytest.mark.parametrize(("most_buckets", "in_use", "kept"), [(1 << 16, 1 << 13, 0.8), (1 << 10, 1 << 10, 0.3)])
def test_the_memo_grows_with_its_entries_up_to_its_limit(most_buckets, in_use, kept):
    table = Memo(np.zeros((most_buckets, memo.BUCKET_WORDS), np.int64), np.array([64, 0]))
    truth = random_entries(6000)
    for key, (value, note) in truth.items():
        remember(table, key, value, note, 3)
    recalled = {key: entry for key in truth if (entry := recall(table, key))[0] != memo.UNKNOWN}
    assert table.usage[0] == in_use
    assert recalled.items() <= truth.items()
    assert len(recalled) > kept * len(truth)


def test_letter_scores_and_the_shortlist():
    words = random_words(random.Random(1), 200, 5, "abcdefg")
    answers = words[::9]
    lexicon = Lexicon(make_game(answers, words))
    branch = Branch(lexicon, lexicon.answers)

    def score(guess):
        counts = [sum(answer[i] == letter for answer in answers) for i, letter in enumerate(guess)]
        counts += [sum(letter in answer for answer in answers) for letter in set(guess)]
        return sum(count * (len(answers) - count) for count in counts)

    assert letter_scores(branch, branch.guesses).tolist() == list(map(score, words))
    best = sorted(words, key=lambda word: -score(word))
    assert [words[i] for i in shortlisted(branch, 10)] == sorted(best[:10])
    assert [words[i] for i in shortlisted(branch, 30)] == sorted({*best[:30], *answers})
