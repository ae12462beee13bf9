import json

from treegen import load_tree


def test_the_histograms(run, version_1):
    assert run("stats", version_1).stdout.splitlines()[3:] == [
        "8 likely words, weighing 19: total 48, average 2.5263",
        "  1       0",
        "  2       4 " + "#" * 40,
        "  3       4 " + "#" * 40,
        "",
        "2 rare words: total 5, average 2.5000",
        "  1       0",
        "  2       1 " + "#" * 40,
        "  3       1 " + "#" * 40,
    ]


def test_json(run, version_1):
    assert json.loads(run("stats", version_1, "--json").stdout) == {
        "opener": "cloque",
        "answers": 8,
        "weight": 19,
        "total": 48,
        "average": 2.5263,
        "worst": 3,
        "histogram": {"2": 4, "3": 4},
        "rare": {"answers": 2, "total": 5, "average": 2.5, "worst": 3, "histogram": {"2": 1, "3": 1}},
        "proof": "none",
    }


def test_a_header_that_flatters_its_tree_is_not_repeated(run, tampered):
    done = run("stats", tampered({"figures.total": 40}))
    assert (done.returncode, done.stdout) == (2, "")


def test_the_words_avoided_stand_beside_the_proof(run, tampered):
    done = run("stats", tampered({"recipe.avoid": {"familiar": True, "words": ["cubain"]}}))
    assert done.stdout.splitlines()[0].endswith("avoiding all but likely words and 1 listed word, proof none")


def test_the_hardest_words_of_each_kind_come_with_their_paths(run, version_1):
    tree = load_tree(version_1)
    rows = json.loads(run("stats", version_1, "--hardest", 5, "--json").stdout)["hardest"]
    assert [(row["guesses"], row["rare"]) for row in rows] == [*[(3, False)] * 4, (2, False), (3, True), (2, True)]
    assert all(tuple(row["path"]) in tree.paths() and row["path"][-1] == row["word"] for row in rows)
    shown = run("stats", version_1, "--hardest", 1).stdout
    assert (
        f"likely words, and the guesses that find them:\n  3  {rows[0]['word']}: {' '.join(rows[0]['path'])}\n\n"
        in shown
    )


def test_several_trees_give_one_table_or_an_array(run, version_1):
    heading, *rows = run("stats", version_1, "wordle-original", "--hardest", 1).stdout.splitlines()
    assert " ".join(heading.split()) == "tree opener likely total average lost rare rare lost worst proof"
    assert " ".join(rows[0].removeprefix(str(version_1)).split()) == "cloque 8 48 2.5263 0 2 0 3 none"
    assert " ".join(rows[1].split()) == "wordle-original salet 2315 7920 3.4212 0 0 0 5 optimal"
    assert "The hardest answers of wordle-original, and the guesses that find them:" in rows
    first, second = json.loads(run("stats", version_1, "wordle-original", "--json").stdout)
    assert first == {"tree": str(version_1)} | json.loads(run("stats", version_1, "--json").stdout)
    assert (second["tree"], second["total"]) == ("wordle-original", 7920)


def test_a_pattern_stands_for_the_shipped_trees_that_match(run):
    assert run("stats", "de-*", "it-*").stdout == run("stats", "de-5", "it-5").stdout != ""
