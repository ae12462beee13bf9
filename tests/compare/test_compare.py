import logging
import subprocess
import sys
from dataclasses import replace

import pytest

from treegen import (
    InputError,
    build_tree,
    compare_strategies,
    load_game,
    load_tree,
    lookup,
    make_game,
    save_tree,
)
from treegen.common import limits
from treegen.compare import chart, likely_games
from treegen.game.feedback import score

BUILT = {"random", "frequency", "positional", "first", "entropy", "beam"}
ILLS = [letter + "ills" for letter in "bdfghkmpw"]
GAME = make_game([*ILLS, "crane", "other"], ["dumpy", "fight", "salet", "corni"])


@pytest.fixture(autouse=True)
def one_round_of_timing(monkeypatch):
    """No test reads the time that a game takes."""
    monkeypatch.setattr("treegen.compare._ROUNDS", 1)
    monkeypatch.setattr("treegen.compare._LEAST_GAMES_A_ROUND", 1)


def compared(game, **options):
    return {row.strategy: row for row in compare_strategies(game, **options)}


def test_each_row_holds_the_figures_of_the_tree_that_build_makes():
    rows = compared(GAME, seed=3, openers=["Crane", "fight, dumpy"], strategy="positional", few=2)
    trees = {name: build_tree(GAME, name, seed=3 if name == "random" else None) for name in BUILT}
    trees["first after salet,corni,dumpy (few 6)"] = build_tree(GAME, "first", openers="salet,corni,dumpy", few=6)
    for openers in ("crane", "fight,dumpy"):
        trees[f"positional after {openers} (few 2)"] = build_tree(GAME, "positional", openers=openers, few=2)
    assert rows.keys() == trees.keys()
    for name, row in rows.items():
        turns = [len(path) for path in trees[name].paths()]
        assert (row.total, row.worst, row.lost) == (sum(turns), max(turns), sum(turn > 6 for turn in turns))
        assert row.average == round(sum(turns) / len(turns), 4)
    assert rows["first"].lost > 0
    assert [row.total for row in rows.values()] == sorted(row.total for row in rows.values())


def test_the_original_lists_get_the_published_openers_and_the_shipped_tree_without_their_name():
    rows = compared(replace(load_game("wordle-original"), name=None))
    published = {"frequency after serai", "positional after adieu,glops,crwth", "first after salet,corni,dumpy (few 6)"}
    assert rows.keys() == BUILT | published | {"shipped"}
    assert (rows["shipped"].total, rows["shipped"].build_seconds) == (load_tree("wordle-original").figures.total, None)
    assert rows["entropy"].total == 8020


def test_rare_words_are_lost_apart():
    row = compared(make_game(ILLS[:7], ILLS, cover="guesses"))["first"]
    assert (row.total, row.worst, row.lost, row.rare_lost) == (28, 9, 1, 2)


def test_a_beam_with_no_tree_in_six_may_lose_games(caplog):
    caplog.set_level(logging.INFO)
    beam = compared(make_game(ILLS))["beam"]
    assert (beam.worst, beam.lost, beam.max_guesses) == (9, 3, limits.MAX_LIMIT)
    assert "beam is not held to 6 guesses here: it finds no such tree" in caplog.text


def test_a_beam_is_not_held_to_six_among_many_rare_words(monkeypatch):
    game = make_game(["crane", "other"], ["dumpy", "fight"], cover="guesses")
    assert compared(game)["beam"].max_guesses == 6
    monkeypatch.setattr("treegen.compare._MANY_RARE_WORDS", 1)
    assert compared(game)["beam"].max_guesses == limits.MAX_LIMIT


def test_lists_too_large_for_a_search_cost_only_its_row(monkeypatch, caplog):
    monkeypatch.setattr(limits, "MAX_TABLE_BYTES", 1)
    assert compared(make_game(ILLS)).keys() == BUILT - {"beam"}
    assert "beam is left out" in caplog.text


def test_builds_over_the_time_limit_are_left_out(tmp_path, caplog):
    save_tree(build_tree(GAME), tmp_path / "mine.json")
    assert list(compared(GAME, trees=tmp_path / "mine.json", time_limit=1e-9)) == [f"tree {tmp_path / 'mine.json'}"]
    assert "entropy is left out: it takes over 1e-09 s" in caplog.text
    with pytest.raises(InputError, match="no strategy could be measured"):
        compare_strategies(GAME, time_limit=1e-9)


@pytest.mark.parametrize(
    ("other", "opener", "message"),
    [
        (make_game(ILLS), "bills", "does not solve crane"),
        (make_game(GAME.guesses), "bills", "also solves corni"),
        (make_game({**GAME.answers, "other": 5}), "bills", "gives other the weight 5, not 1"),
        (make_game(GAME.answers, ["xylyl"]), "xylyl", "not in the guess list"),
        (GAME, "bills,fight", "may not be played .* in hard mode"),
    ],
)
def test_a_tree_of_another_game_is_refused(tmp_path, other, opener, message):
    save_tree(build_tree(other, openers=opener), tmp_path / "other.json")
    with pytest.raises(InputError, match=message):
        compare_strategies(replace(GAME, mode="hard"), trees=[tmp_path / "other.json"])


@pytest.mark.parametrize(
    "options",
    [
        *({"openers": value} for value in ("xylyl", 5, [5], b"crane")),
        *({"trees": value} for value in (5, [5], [["a.json"]])),
        *({"time_limit": value} for value in (float("nan"), "60", None)),
        *({"strategy": value} for value in ("worst", None)),
        {"few": 3},
        {"seed": -1},
        {"jobs": 0},
        {"progress": True},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        compare_strategies(GAME, **options)


def test_arguments_are_taken_as_they_were_plainly_meant(monkeypatch):
    monkeypatch.setattr("treegen.building.build.load_game", {"mine": GAME}.get)
    assert compared("mine", openers=None, trees=None, progress=None).keys() >= BUILT
    assert "entropy after fight,dumpy" in compared(GAME, openers=iter([["fight", "dumpy"]]))


def test_best_loses_what_it_must():
    game = make_game(ILLS)
    for openers, name in (((), "best"), ("mills", "best after mills")):
        row = compared(game, strategy="best", openers=openers)[name]
        assert (row.total, row.lost, row.max_guesses) == (45, 3, None)


def test_a_games_tree_that_covers_more_words_is_measured_on_the_games_answers(tmp_path, monkeypatch):
    game = replace(GAME, answers={**GAME.answers, "crane": 7}, name="mine")
    tree = build_tree(replace(make_game(GAME.answers, GAME.guesses, cover="guesses"), name="mine"), "first")
    save_tree(tree, tmp_path / "mine.json")
    monkeypatch.setattr("treegen.compare.SHIPPED", tmp_path)
    monkeypatch.setattr("treegen.compare.shipped_names", lambda: ["mine"])
    rows = compared(game, trees=tmp_path / "mine.json")
    total = sum(len(path) * game.answers.get(path[-1], 0) for path in tree.paths())
    assert rows["shipped"].total == rows[f"tree {tmp_path / 'mine.json'}"].total == total
    assert sum(rows["shipped"].histogram.values()) == len(game.answers)
    assert (rows["shipped"].label, rows["entropy"].label) == ("shipped (also solves 4 rare words)", "entropy")
    assert "shipped" not in compared(replace(game, mode="hard"))


def test_each_shipped_tree_of_wordles_lists_has_a_row_even_if_it_leaves_out_rare_words(tmp_path, monkeypatch):
    game = replace(make_game(["crane", "other"], ["dumpy", "fight"], cover="guesses"), name="wordle")
    save_tree(build_tree(make_game({"crane": 1, "other": 1, "dumpy": 0}, ["fight"])), tmp_path / "wordle.json")
    save_tree(build_tree(game), tmp_path / "wordle-optimal.json")
    monkeypatch.setattr("treegen.compare.SHIPPED", tmp_path)
    monkeypatch.setattr("treegen.compare.shipped_names", lambda: ["wordle", "wordle-optimal"])
    rows = compared(game)
    assert (rows["shipped"].rare_lost, rows["shipped wordle-optimal"].rare_lost) == (1, 0)


def test_the_timed_games_are_the_real_ones_of_the_likely_answers(tmp_path):
    tree = build_tree(make_game(GAME.answers, GAME.guesses, cover="guesses"))
    save_tree(tree, tmp_path / "tree.json")
    expected = [
        tuple(score(guess, path[-1]) for guess in path[:-1]) for path in tree.paths() if path[-1] in GAME.answers
    ]
    for root in (tree.root, lookup.load(tmp_path / "tree.json").root):
        assert sorted(likely_games(root)) == sorted(expected)


def test_after_the_warm_up_no_build_loads_a_kernel():
    script = """
from treegen import build_tree, load_game
from treegen.compare import load_kernels
from treegen.search.native import marks

def refuse(kernel, signature):
    raise SystemExit(f"{kernel} was not warm")

game = load_game("wordle-original-hard")
load_kernels(game, None)
marks.entry_of = refuse
for strategy in "random frequency positional first entropy beam".split():
    build_tree(game, strategy)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_the_chart_shows_each_share_and_keeps_names_as_text():
    row = replace(compared(make_game(ILLS))["first"], strategy=r"tree $\oops$ <b>.json")
    bars = chart.draw([row], None).axes[0].patches
    assert [bar.get_width() * 9 for bar in bars] == pytest.approx([1, 1, 1, 1, 1, 1, 3])
    assert [bar.get_x() * 9 for bar in bars] == pytest.approx(range(7))
    assert b"<b>" not in chart.render([row], None, "svg")
