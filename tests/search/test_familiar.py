import gc
import random
import weakref

import pytest

from tests.search import naive
from tests.search.test_soundness import BATCHES, GAMES, cases
from tests.waiting import wait_until
from treegen import InputError, NoTreeError, build_tree, load_game, make_game
from treegen.game.position import Position
from treegen.search import worker
from treegen.search.advice import advise
from treegen.search.goal import OBSCURE_PRICE
from treegen.tree.recipe import Recipe
from treegen.tree.tree import walk
from treegen.tree.verify import check_rules

# Only an odd word tells the rhymes apart in time, and another tells all the words apart at once.
RHYMES = {"bill": 1, "dill": 0, "fill": 0, "gill": 0, "hill": 0}
ODD = ["bdfg"]
PREFERRING = Recipe("best", prefer_familiar=True)


def obscure_on_likely_paths(tree):
    likely = {word for word, weight in tree.answers().items() if weight}
    return {guess for node, path in walk(tree.nodes) if node.weight for guess in path} - likely


def lost_words(tree, limit):
    return {path[-1] for path in tree.paths() if len(path) > limit}


@pytest.mark.parametrize(("limit", "played"), [(2, {"bdfg"}), (3, set()), (5, set())])
def test_an_obscure_word_is_on_a_likely_path_only_where_the_limit_needs_it(limit, played):
    tree = build_tree(make_game(RHYMES, ODD), "beam", max_guesses=limit, prefer_familiar=True)
    assert obscure_on_likely_paths(tree) == played
    assert (lost_words(tree, limit), tree.recipe.prefer_familiar) == (set(), True)


def test_familiar_words_come_before_the_total_and_so_nothing_is_proven():
    game = make_game(dict.fromkeys(RHYMES, 1), ODD)
    plain, familiar = (build_tree(game, "best", prefer_familiar=prefer) for prefer in (False, True))
    assert (plain.figures.opener, plain.figures.total, plain.proof) == ("bdfg", 10, "optimal")
    assert (obscure_on_likely_paths(familiar), familiar.figures.total, familiar.proof) == (set(), 15, "none")


@pytest.mark.parametrize(("limit", "guess", "expected"), [(6, "bill", 3), (2, "bdfg", 2), (0, "bdfg", 2)])
def test_advice_prefers_familiar_words_too(limit, guess, expected):
    advice = advise(Position(make_game(dict.fromkeys(RHYMES, 1), ODD), limit=limit), PREFERRING)
    assert (advice.guess, advice.expected) == (guess, expected)


def test_a_likely_word_that_no_longer_fits_is_still_familiar():
    game = make_game(dict.fromkeys([*RHYMES, "fghd"], 1), [*ODD, "xxll"])
    assert advise(Position(game).after("xxll", "BBGG"), PREFERRING).guess == "fghd"


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_no_more_words_are_lost_and_the_rules_are_kept(seed, mode):
    dice = random.Random(seed)
    words = dice.sample([word for word in load_game("en-4").guesses if word[1] == "a"], 90)
    game = make_game({word: index % 3 for index, word in enumerate(words[:60])}, words, mode=mode)
    options = {"max_guesses": 3 + seed % 3, "avoid": words[::9], "openers": words[60 : 60 + seed % 2]}
    try:
        plain = build_tree(game, "best", **options)
    except NoTreeError:
        options["max_guesses"] = None
        plain = build_tree(game, "best", **options)
    tree = build_tree(game, "best", **options, prefer_familiar=True, jobs=1)
    check_rules(tree, game.guesses)
    limit = options["max_guesses"] or 6
    ours, theirs = ([game.answers[word] for word in lost_words(each, limit)] for each in (tree, plain))
    assert sum(ours) <= sum(theirs)
    assert mode != "normal" or len(ours) <= len(theirs)  # In the other modes a lost rare word has a price.
    assert tree == build_tree(game, "best", **options, prefer_familiar=True, jobs=3)


@pytest.mark.parametrize("strategy", ["entropy", "optimal"])
def test_other_strategies_refuse_it(strategy):
    with pytest.raises(InputError, match="`prefer_familiar` does nothing"):
        build_tree(make_game(RHYMES), strategy, prefer_familiar=True)


@pytest.mark.parametrize("batch", BATCHES)
def test_a_beam_as_wide_as_the_game_pays_the_least_for_obscure_words(batch):
    paying = 0
    for case in cases(batch, GAMES // 5, (2, 3, 3, 4)):
        game, tree = case.game, case.built("beam", width=40, prefer_familiar=True)
        best = naive.brute_force(
            game.answers, game.guesses, game.mode, case.limit, case.openers, avoided=case.avoided, obscure=OBSCURE_PRICE
        )
        assert (tree is None) == (best is None), case.seed
        if tree and not case.openers:
            obscure = sum(
                game.answers[path[-1]] for path in tree.paths() for word in path if not game.answers.get(word)
            )
            assert tree.figures.total + OBSCURE_PRICE * obscure == best[1], case.seed
            paying += obscure > 0
    assert paying


def test_it_keeps_to_the_width_and_resumes_from_a_checkpoint(tmp_path, monkeypatch):
    words = load_game("en-4").guesses[::8]
    game, options = make_game(words[::3], words, cover="guesses"), {"prefer_familiar": True, "max_guesses": 9}
    narrow = build_tree(game, "beam", width=1, **options)
    wide = build_tree(game, "beam", width=10, **options, checkpoint=tmp_path / "run.json")
    assert wide.figures.total < narrow.figures.total
    monkeypatch.setattr("treegen.search.worker.Worker.solve", None)
    assert build_tree(game, "beam", width=10, **options, checkpoint=tmp_path / "run.json") == wide


def test_each_attempt_frees_its_table_before_the_next_is_made(monkeypatch, request):
    words = ["abed", *load_game("en-4").guesses[::12]]
    game = make_game(words[:1], words, cover="guesses")
    tables, new_worker = [], worker.Worker

    def record(*arguments):
        # A thread lets go of its task just after it reports the result.
        wait_until(lambda: all(table() is None for table in tables), seconds=10)
        made = new_worker(*arguments)
        tables.append(weakref.ref(made.solver.layout.table.codes))
        return made

    monkeypatch.setattr(worker, "Worker", record)
    gc.disable()
    request.addfinalizer(gc.enable)
    build_tree(game, "best", prefer_familiar=True, max_guesses=4, openers=["abed"])
    assert len(tables) == 2
