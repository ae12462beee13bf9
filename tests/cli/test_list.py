import json

from treegen import load_tree
from treegen.building.library import shipped_names


def rows_of(text):
    return {name: cells for name, *cells in map(str.split, text.partition("\n\n")[0].splitlines()[1:])}


def test_the_overview_has_the_shipped_trees_but_motus_and_the_languages(run):
    text = run("list").stdout
    rows = rows_of(text)
    assert sorted(rows) == [name for name in shipped_names() if not name.startswith("motus")]
    tree = load_tree("wordle-original")
    figures = tree.figures
    assert (
        rows["wordle-original"] == f"2315 0 {figures.opener} {figures.average:.4f} {figures.worst} {tree.proof}".split()
    )
    assert all(words in text for words in ("motus-7-c", "fr French", "sv Swedish"))


def test_a_pattern_shows_games_with_no_shipped_tree_too(run):
    rows = rows_of(run("list", "FR-*").stdout)
    assert list(rows) == [f"fr-{length}" for length in range(4, 12)]
    assert (rows["fr-5"][0], rows["fr-11"]) == ("shipped", ["on-demand"])
    assert rows_of(run("list", "fr").stdout) == rows


def test_json_has_every_shipped_tree_and_thirty_languages(run):
    listing = json.loads(run("list", "--json").stdout)
    games = {game["name"]: game for game in listing["games"]}
    assert sorted(name for name, game in games.items() if game["status"] == "shipped") == shipped_names()
    assert games["wordle-original"]["answers"] == 2315
    languages = {language.pop("code"): language for language in listing["languages"]}
    assert len(languages) >= 30
    assert languages["sv"] == {"name": "Swedish", "words": "extra", "available": True, "offensive_list": True}


def test_a_pattern_that_matches_nothing(run):
    result = run("list", "xx-*")
    assert (result.returncode, result.stdout) == (2, "")
    assert "no game matches 'xx-*'" in result.stderr
