"""Published figures. The optima are Alex Selby's."""

from dataclasses import replace

import pytest

from treegen import InputError, NoTreeError, build_tree, load_game, load_tree, make_game, rank_openers, verify_tree
from treegen.tree.recipe import Recipe
from treegen.tree.treefile import encode


@pytest.fixture(scope="module")
def original():
    return load_game("wordle-original")


def headline(tree):
    return tree.figures.opener, tree.figures.total, tree.figures.worst, tree.proof


@pytest.mark.parametrize(
    ("mode", "options", "expected"),
    [
        ("normal", {}, ("soare", 8020, 6, "none")),
        ("normal", {"openers": "salet"}, ("salet", 7946, 6, "none")),
        ("hard", {}, ("soare", 8339, 8, "none")),
        ("normal", {"shortlist": 100}, ("soare", 8027, 6, "none")),
        ("normal", {"strategy": "beam"}, ("salet", 7920, 5, "none")),
        ("normal", {"strategy": "optimal", "openers": "salet"}, ("salet", 7920, 5, "optimal-for-opener")),
        ("hard", {"strategy": "optimal", "openers": "salet"}, ("salet", 8122, 6, "optimal-for-opener")),
        ("strict", {"strategy": "optimal", "openers": "salet"}, ("salet", 8125, 6, "optimal-for-opener")),
        (
            "hard",
            {"strategy": "optimal", "openers": "palet", "max_guesses": 5},
            ("palet", 8206, 5, "optimal-for-opener"),
        ),
    ],
)
def test_original_lists_with_one_thread_and_two(original, mode, options, expected):
    one, two = (build_tree(replace(original, mode=mode), **options, jobs=jobs) for jobs in (1, 2))
    assert headline(one) == expected
    assert encode(one) == encode(two)
    verify_tree(one)


def test_every_word_as_an_answer():
    assert headline(build_tree(make_game(load_game("wordle").guesses))) == ("tares", 61315, 8, "none")


def test_entropy_is_not_misled_by_rare_words():
    assert build_tree(load_game("wordle")).figures.average <= 3.47


@pytest.mark.slow
def test_a_beam_that_may_lose_rare_words_has_a_tree_where_the_likely_words_have():
    tree = build_tree(load_game("wordle-hard"), "beam", lose_rare=True, openers="salet", width=2)
    assert max(tree.figures.histogram) == 6


def test_salet_cannot_solve_every_word_in_six(original):
    with pytest.raises(NoTreeError, match="none exists"):
        build_tree(make_game(original.guesses), "optimal", openers="salet")


def test_ranking_of_given_openers(original):
    ranking = rank_openers(original, openers="raise,slate,soare,trace,crate,reast", top=5)
    expected = [("reast", 7923), ("crate", 7926), ("trace", 7926), ("slate", 7928), ("soare", 7997)]
    assert [(entry.opener, entry.total) for entry in ranking] == expected
    assert {entry.proof for entry in ranking} == {"optimal-for-opener"}


@pytest.mark.parametrize(
    ("strategy", "verdict"), [("optimal", "none exists"), ("entropy", "none exists"), ("beam", "none found")]
)
def test_salet_cannot_win_hard_mode_in_five(original, strategy, verdict):
    with pytest.raises(NoTreeError, match=verdict):
        build_tree(replace(original, mode="hard"), strategy, openers="salet", max_guesses=5)


def test_equal_totals_go_to_the_smaller_worst_case():
    assert headline(build_tree(make_game(["bumpy", "dumpy", "jumpy"], ["jibed"]), "optimal")) == (
        "jibed",
        6,
        2,
        "optimal",
    )


def test_hard_mode_plays_legal_guesses_that_are_not_answers():
    game = make_game(["bills", "fills", "hills", "mills"], ["zzzzs", "bfhms"], mode="hard")
    assert build_tree(game, "optimal", openers="zzzzs").nodes[1].guess == "bfhms"


def test_a_game_without_answers_is_refused():
    with pytest.raises(InputError, match="no answer fits"):
        build_tree(make_game(["bills", "fills"]).after("bills", "YYYYY"), "optimal")


def test_a_ranking_is_never_longer_than_the_guess_list():
    assert [entry.opener for entry in rank_openers(make_game(["ab", "ba"]), "first", top=10**19)] == ["ab", "ba"]


def test_shipped_wordle_trees():
    assert headline(load_tree("wordle-original")) == ("salet", 7920, 5, "optimal")
    assert headline(load_tree("wordle-original-hard")) == ("salet", 8122, 6, "optimal")
    wordle, hard = load_tree("wordle-optimal"), load_tree("wordle-hard")
    assert (len(wordle.answers()), headline(wordle)) == (14855, ("crate", 7978, 6, "optimal"))
    assert (len(hard.answers()), max(hard.figures.histogram)) == (len(load_tree("wordle").answers()), 6)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"strategy": "perfect"}, "unknown strategy"),
        ({"openers": "zzz"}, "not in the guess list"),
        ({"width": 5}, "`strategy='beam'`"),
        ({"strategy": "optimal", "shortlist": 5}, "`strategy='entropy'`"),
        ({"strategy": "beam", "width": 0}, "`width` must"),
        ({"max_guesses": 0}, "`max_guesses` must"),
        ({"max_guesses": 31}, "`max_guesses` must"),
        ({"jobs": 0}, "`jobs` must"),
        ({"memory": 0}, "`memory` must"),
        ({"checkpoint": "run.json"}, "`strategy='optimal'`"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(InputError, match=message):
        build_tree(make_game(["abc", "abd"]), **options)


def test_a_claim_that_no_tree_exists_names_its_conditions():
    game = make_game(["bills", "fills", "hills"], ["fohub"])
    assert build_tree(game, "best", max_guesses=2).figures.opener == "fohub"
    for strategy in ("best", "optimal", "entropy"):
        with pytest.raises(NoTreeError, match="within 2 guesses after bills: none exists"):
            build_tree(game, strategy, openers="bills", max_guesses=2)
        with pytest.raises(NoTreeError, match="within 2 guesses in hard mode without the avoided words: none exists"):
            build_tree(replace(game, mode="hard"), strategy, familiar=True, max_guesses=2)


def test_best_ranks_no_opener_that_loses_a_likely_word_under_a_limit_that_it_was_given():
    game = make_game({"bills": 1, "fills": 1, "hills": 1, "mills": 0, "pills": 0}, ["fohub"])
    assert [(row.opener, row.lost) for row in rank_openers(game, "best", max_guesses=2)] == [("fohub", 1)]
    with pytest.raises(NoTreeError, match="after any of bills, fills: none exists"):
        rank_openers(game, "best", max_guesses=2, openers="bills,fills")


@pytest.mark.parametrize("options", [{}, {"max_guesses": 2}, {"prefer_familiar": True}])
def test_a_header_holds_the_recipe_that_was_asked_for_and_that_builds_the_tree_again(options):
    game = make_game({"bills": 1, "fills": 1} | {letter + "ills": 0 for letter in "dghjkmp"})
    tree = build_tree(game, "best", **options)
    assert (tree.recipe, tree.figures.worst > 6) == (Recipe("best", **options), True)
    assert build_tree(game, **vars(tree.recipe)) == tree
    verify_tree(tree)
