"""A tree or a name with options: what `play` advises, and the whole tree that `sheet` would print."""

from dataclasses import replace

import pytest
from click.testing import CliRunner

from treegen import InputError, advise, build_tree, load_tree, make_game, save_tree, verify_tree
from treegen.building import library
from treegen.building.options import Options
from treegen.cli.app import treegen
from treegen.game.feedback import score
from treegen.play.session import Session

UMPY = ["bumpy", "dumpy", "jumpy"]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(library, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "cache" / "trees"


@pytest.fixture
def small(tmp_path, monkeypatch):
    """The name of a shipped tree that opens with the obscure jibed."""
    monkeypatch.setattr(library, "SHIPPED", tmp_path / "shipped")
    library.SHIPPED.mkdir()
    game = replace(make_game([*UMPY, "crane"], ["jibed"], cover="guesses"), name="en-5")
    save_tree(build_tree(game, "optimal", openers="jibed"), library.SHIPPED / "en-5.json")
    return "en-5"


def command(line, input=""):
    return CliRunner().invoke(treegen, line.split(), input=input, catch_exceptions=False)


def guesses_for(answer, source, **rules):
    session = Session(source, options=Options(**rules))
    while not session.won:
        session.record(score(session.suggestion, answer))
    return [guess for guess, _ in session.turns]


@pytest.mark.parametrize(
    "rules",
    [
        {"openers": "crane,jumpy"},
        {"familiar": True},
        {"prefer_familiar": True},
        {"mode": "strict"},
        {"exclude": ["BUMPY", "dumpy"], "openers": "crane"},
        {"max_guesses": 9},
    ],
)
def test_advice_builds_no_tree_and_plays_as_the_whole_tree_does(small, cache, rules):
    advised = [tuple(guesses_for(answer, small, **rules)) for answer in [*UMPY, "crane"]]
    assert not cache.exists()
    tree = load_tree(small, **rules)
    verify_tree(tree)
    assert set(advised) <= set(tree.paths())
    assert Session(small, options=Options(**rules)).tree == tree


def test_each_rule_reaches_the_whole_tree(small, cache):
    assert load_tree(small, familiar=True).figures.opener == "bumpy"
    assert load_tree(small, prefer_familiar=True, max_guesses=2).figures.opener == "jibed"
    assert load_tree(small, mode="hard").game.mode == "hard"
    assert load_tree(small, max_guesses=9).recipe.max_guesses == 9
    assert len(list(cache.iterdir())) == 4


def test_where_no_tree_keeps_every_likely_word_the_fewest_are_lost(small, monkeypatch):
    game = replace(make_game([first + "ill" for first in "bdfghkmp"], ["bdfg"], cover="guesses"), name="en-4")
    save_tree(build_tree(game, "best"), library.SHIPPED / "en-4.json")
    tree = load_tree("en-4", familiar=True)
    assert (tree.recipe.strategy, tree.figures.worst) == ("best", 8)
    monkeypatch.setattr("treegen.building.build.tree_of", None)
    assert load_tree("en-4", familiar=True) == tree


def test_rules_that_change_nothing_give_the_shipped_tree(cache):
    same = {"openers": "CRATE", "max_guesses": 6, "exclude": []}
    assert load_tree("wordle-hard", mode="normal", **same) == load_tree("wordle")
    assert load_tree("Wordle-Original", mode="hard") == load_tree("wordle-original-hard")
    assert not cache.exists()


def test_excluded_words_become_rare_and_a_longer_list_replaces_the_tree(small, cache, tmp_path):
    for text, rare in [("BUMPY\r\n", {"bumpy"}), ("bumpy\ncrane\nother\n", {"bumpy", "crane"})]:
        (tmp_path / "past.txt").write_text(text)
        answers = load_tree(small, exclude="past.txt").answers()
        assert {word for word, weight in answers.items() if not weight} == {"jibed", *rare}
    assert len(list(cache.iterdir())) == 1
    assert guesses_for("bumpy", small, exclude="past.txt")[-1] == "bumpy"


def test_an_excluded_answer_comes_before_an_obscure_word_once_no_likely_word_fits(tmp_path):
    (tmp_path / "past.txt").write_text("wound\n")
    result = command("next wordle --exclude past.txt bound=BGGGG champ=BBBBB fests=BBBBB ritzy=BBBBB")
    assert result.stderr == "Only rare words fit.\n"
    assert result.stdout == "wound\n"
    result = command("next wordle --exclude past.txt --remaining crate=BBBBB swami=BYBBB")
    assert result.stdout.split().index("wound") >= int(result.stderr.split()[0]) > 0


def test_a_name_with_no_shipped_tree_is_played_without_building_it(cache):
    assert len(guesses_for("apfel", "de-5")) <= 6
    assert not cache.exists()


def test_an_opener_is_suggested_without_any_search(run):
    result = run("play", "--opener", "audio", "--familiar", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert result.stdout.endswith("Guess 1: audio\n")
    assert "numpy" not in result.stderr


def test_later_openers_are_played_in_order_while_they_are_legal_and_of_use(small):
    assert guesses_for("jumpy", small, openers="crane,dumpy,bumpy") == ["crane", "dumpy", "bumpy", "jumpy"]
    assert guesses_for("jumpy", small, openers="bumpy,crane,jibed") == ["bumpy", "jibed", "jumpy"]
    assert guesses_for("jumpy", small, openers="bumpy,jibed", mode="hard") == ["bumpy", "dumpy", "jumpy"]
    assert advise(small, "NNNNN", openers="crane,jumpy").guess == "jumpy"
    assert advise(small, "stack=BBBBB", openers="crane,jumpy").guess == "jibed"


@pytest.mark.parametrize("answer", ["jolly", "shave"])
def test_familiar_play_keeps_to_likely_words_and_wins(answer):
    guesses = guesses_for(answer, "wordle", openers="audio", familiar=True)
    assert len(guesses) <= 6
    assert set(guesses) <= load_tree("wordle-original").answers().keys()


def test_a_game_of_nine_guesses_is_not_lost_at_seven_and_a_files_tree_is_still_followed():
    save_tree(build_tree(make_game(first + "ill" for first in "bdfghkmp")), "deep.json")
    result = command("next deep.json --max-guesses 9" + " BGGG" * 6)
    assert (result.stdout, result.stderr) == ("mill\n", "")
    assert Session("deep.json", options=Options(max_guesses=9)).tree == load_tree("deep.json")
    assert "1 of 3?" in command("play deep.json --practice --max-guesses 3").stdout


@pytest.mark.parametrize(
    "line", ["play en-5", "next en-5", "review en-5 dumpy", "stats en-5", "sheet en-5", "export en-5 --format paths"]
)
def test_every_command_takes_every_rule(small, line, tmp_path):
    (tmp_path / "past.txt").write_text("jumpy\n")
    result = command(f"{line} --opener crane --hard --familiar --exclude past.txt --max-guesses 9")
    assert result.exit_code == 0
    assert "crane" in result.stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("next en-5 --hard --mode strict", "not both"),
        ("next en-5 --familiar --prefer-familiar", "Choose one"),
        ("next en-5 --max-guesses 0", "from 1 to 30"),
        ("next en-5 --exclude missing.txt", "cannot read missing.txt"),
        ("next en-5 --exclude all.txt", "leaves no likely word"),
        ("next en-5 --hard bumpy=BGGGG crane=BBBBB", "cannot be played in hard mode"),
        ("stats shipped/en-5.json --hard", "is a file"),
        ("sheet en-5 --exclude all.txt --format md -o all.txt", "would replace the input"),
        ("export en-5 --exclude all.txt --format paths -o all.txt", "would replace the input"),
    ],
)
def test_rules_that_cannot_be_used(small, line, message, tmp_path):
    (tmp_path / "all.txt").write_text("bumpy dumpy jumpy crane")
    result = command(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize("rules", [{"mode": "easy"}, {"familiar": "yes"}, {"exclude": [5]}, {"max_guesses": "6"}])
def test_keywords_of_the_wrong_kind(small, rules):
    with pytest.raises(InputError):
        advise(small, **rules)
