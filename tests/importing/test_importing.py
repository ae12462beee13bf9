import json
import random
import unicodedata
from dataclasses import replace
from itertools import product

import pytest

from tests.sample_trees import grow
from treegen import (
    InputError,
    TreegenError,
    VerificationError,
    export_tree,
    import_tree,
    load_game,
    load_tree,
    make_game,
)
from treegen.common import limits
from treegen.export import without_rare
from treegen.game.feedback import TO_DIGITS, score
from treegen.tree.treefile import encode

FORMATS = ("paths", "selby", "olson")
GAME = make_game(["bumpy", "dumpy", "jumpy", "crane"], ["jibed"])
PATHS = "crane,bumpy\ncrane\ncrane,bumpy,jibed,dumpy\ncrane,bumpy,jibed,jumpy\n"
SELBY = """\
crane BBBBB1 bumpy BGGGG2 jibed BBBBY3 dumpy GGGGG4
                                GBBBB3 jumpy GGGGG4
                   GGGGG2
      GGGGG1
"""
COLOURED = """\
crane _____ bumpy _gggg jibed ____y dumpy ggggg
crane _____ bumpy _gggg jibed g____ jumpy ggggg
crane _____ bumpy ggggg
crane ggggg
"""
OLSON = """{"guess": "crane", "map": {"22222": "crane", "00000":
{"guess": "bumpy", "map": {"22222": "bumpy", "02222":
{"guess": "jibed", "map": {"00001": "dumpy", "20000": "jumpy"}}}}}}"""


@pytest.fixture
def imported(tmp_path):
    def imported(content, game=GAME, **options):
        (tmp_path / "tree").write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_tree(tmp_path / "tree", game, **options)

    return imported


@pytest.mark.parametrize("format", FORMATS)
def test_export_then_import_gives_the_same_tree(game_and_tree, format, imported):
    game, tree = game_and_tree
    assert imported(export_tree(tree, format), game) == tree
    if not game.cuts:  # Only the game's own lists tell those.
        assert imported(export_tree(tree, format), None, symbols=game.symbols).paths() == tree.paths()


def test_what_each_format_looks_like(imported):
    tree = imported(PATHS)
    assert (tree.proof, tree.recipe.strategy, tree.figures.total) == ("none", "imported", 11)
    assert export_tree(tree, "paths").decode() == PATHS
    assert export_tree(tree, "selby").decode() == SELBY
    olson = json.loads(export_tree(tree, "olson"))
    assert (olson["depth"], olson["ranking"]) == (3, {"counts": [1, 1, 0, 2]})
    bare = json.loads(
        export_tree(tree, "olson"), object_hook=lambda o: {k: o[k] for k in o.keys() - {"depth", "ranking"}}
    )
    assert bare == json.loads(OLSON)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PATHS.upper().replace("\n", "\r\n\r\n"),
        PATHS.replace(",", "; ").replace("\n", ";;\r") + ";;;",
        "```csv\n" + PATHS.replace(",", "\t") + "```",
        '"' + PATHS.replace(",", '","').replace("\n", '"\n"') + '"',
        "Wordle paths\n\nguess1,guess2,guess3,guess4\n" + PATHS + "# The end\n",
        "".join(reversed(PATHS.splitlines(True))) * 2,
        "Best tree so far\n" + SELBY.lower().replace("\n", " \r\n"),
        "\n".join(line.strip() for line in SELBY.splitlines()),
        SELBY.replace(" " * 32, "crane BBBBB1 bumpy BGGGG2 jibed "),
        COLOURED,
        "Best tree so far\n" + COLOURED.replace("_", "b").upper().replace(" ", ", "),
        COLOURED.replace("_y", "_1").replace("_", "0").replace("g", "2"),
        COLOURED.replace("_", "⬛").replace("g", "🟩").replace("⬛y", "⬛🟨"),
        COLOURED.replace("_", "b").replace(" ggggg", ""),
        OLSON.replace("crane", "CRANE"),
        OLSON.replace("crane", "CRANE", 1),
        PATHS.encode("utf-16"),
        ("\ufeff" + SELBY).encode("utf-16-be"),
        OLSON.encode("utf-16"),
        "// A comment\nexport default " + OLSON + ";\n",
    ],
)
def test_files_as_people_save_them(text, imported):
    assert encode(imported(text)) == encode(imported(PATHS))


def test_words_are_folded_as_the_game_does(imported):
    game = make_game(["cote", "note"], language="fr")
    assert imported(unicodedata.normalize("NFD", "CÔTE\nCôté,noté"), game).paths() == [("cote",), ("cote", "note")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no tree"),
        (PATHS.replace("crane", "cr4ne", 1), "line 1: 'cr4ne' is not a word .*`symbols`"),
        (PATHS.encode("utf-16-le"), "not UTF-8"),
        (PATHS.encode() + b"caf\xe9", "not UTF-8"),
        (PATHS.replace("dumpy", "=1+1"), r"line 3: '=1\+1' is not a word"),
        (PATHS.replace("dumpy", "\x1b[2J"), r"line 3: '\\x1b\[2j' is not a word"),
        (PATHS + "crane," * 2000, "line 5: .* limit of 1,000 guesses"),
        (SELBY.replace("jumpy GGGGG4", "jumpy"), "line 2: it stops before"),
        (SELBY.replace("GBBBB3", "GBXBB3"), "line 2: 'GBXBB3"),
        (SELBY.replace("dumpy GGGGG4", "dumpy GGGGG5"), "line 1: 'GGGGG5' .* turn, 4"),
        (SELBY.split("\n", 1)[1], "line 1: no line above leads to turn 3"),
        (COLOURED.replace("jumpy ggggg", "jumpy _gggg"), "line 2: it stops before"),
        (COLOURED.replace("crane", "cr4ne", 1), "line 1: 'cr4ne' is not a word"),
        (COLOURED.replace(" g____", ""), "line 2: 'jumpy' is not a feedback"),
        (OLSON[:-10], "line 3, column"),
        ("export default " + OLSON.replace(":", "=", 1), "line 1, column 24"),
        (OLSON.replace('"jumpy"', "7"), "at crane=00000 bumpy=02222 jibed=20000: expected a word"),
        (OLSON.replace("20000", "00001"), "at crane=00000 bumpy=02222: the key '00001' is repeated"),
        (OLSON.replace("20000", "GBBBB"), "the key 'GBBBB' is not a feedback"),
        ('{"guess": "crane", "map": {}}', "at the root"),
        pytest.param('{"map":' * 100_000, "nested too deeply", id="nested"),
    ],
)
def test_unparsable_files(text, message, imported):
    with pytest.raises(InputError, match=message):
        imported(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PATHS.replace("jibed", "jaded"), "line 3: jaded is not in the guess list"),
        (PATHS + "crane,jibed\n", "line 5: jibed is not one of the game's answers"),
        (PATHS.replace("crane\n", ""), r"never finds 1 of the answers \(crane\)"),
        (PATHS.replace("jibed,jumpy", "jumpy"), r"line 4: guess 3 is jumpy, but .* led to jibed \(line 3\)"),
        (PATHS + "dumpy\n", r"line 5: .* opens with crane \(line 1\)"),
        (PATHS + "crane,crane\n", "line 5: the game goes on"),
        (PATHS + "crane,cat\n", "line 5: cat is not as long"),
        (SELBY.replace("GBBBB3", "YBBBB3"), "line 2: jibed against jumpy gives GBBBB, not YBBBB"),
        (COLOURED.replace("g____", "y____"), "line 2: jibed against jumpy gives GBBBB, not YBBBB"),
        (OLSON.replace("20000", "10000"), "jibed=10000: jibed against jumpy gives GBBBB"),
        (OLSON.replace('"22222": "crane"', '"22222": "bumpy"'), "at crane=22222: crane against bumpy"),
    ],
)
def test_files_that_break_the_rules(text, message, imported):
    with pytest.raises(VerificationError, match=message):
        imported(text)


def test_a_game_may_be_named(wordle, imported):
    assert imported(export_tree(wordle, "paths"), "wordle-original") == wordle


@pytest.mark.parametrize(("name", "format"), [("fr-5", "paths"), ("wordle-hard", "selby"), ("motus-6-z", "olson")])
@pytest.mark.slow
def test_a_shipped_tree_comes_back_under_its_name_with_its_weights(name, format, imported):
    shipped = load_tree(name)
    tree = imported(export_tree(shipped, format), name)
    assert (tree.game, tree.figures, tree.nodes) == (shipped.game, shipped.figures, shipped.nodes)
    pruned = without_rare(shipped)
    assert imported(export_tree(pruned, format), name).nodes == pruned.nodes


def test_a_named_games_tree_may_solve_its_dictionary_but_no_less(imported):
    whole = grow(load_game("motus-6-z", cover="guesses"))
    assert whole.figures.rare and imported(export_tree(whole, "paths"), "motus-6-z").nodes == whole.nodes
    *paths, last = export_tree(whole, "paths").decode().splitlines()
    with pytest.raises(VerificationError, match=rf"never finds 1 of the answers \({last.split(',')[-1]}\)"):
        imported("\n".join(paths), "motus-6-z")


def test_words_that_look_like_colours_stay_words(imported):
    game = make_game(map("".join, product("012", repeat=3)), symbols="012")
    tree = grow(game)
    assert imported(export_tree(tree, "paths"), game) == tree
    lines = [
        " ".join(f"{guess} {score(guess, path[-1]).translate(TO_DIGITS)}" for guess in path) for path in tree.paths()
    ]
    assert imported("\n".join(lines), game) == tree


def test_the_mode_is_checked(imported):
    with pytest.raises(VerificationError, match="line 1: jibed may not be played after bumpy=BGGGG in hard mode"):
        imported(SELBY, replace(GAME, mode="hard"))


def test_too_many_answers_are_refused(imported, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ANSWERS", 2)
    with pytest.raises(InputError, match="limit of 2 answers"):
        imported(PATHS)


def test_treegen_trees_need_no_importing(small, imported):
    for content in (encode(small), encode(small).decode().encode("utf-16"), export_tree(small, "packed")):
        with pytest.raises(InputError, match="a treegen tree already"):
            imported(content)


def test_without_a_game_wordle_is_recognised(wordle, imported, caplog):
    assert imported(export_tree(wordle, "selby"), None) == wordle
    assert "unnoticed" not in caplog.text
    assert imported(PATHS, None).game.guesses.count == 5
    assert "unnoticed" in caplog.text


@pytest.mark.parametrize("text", [PATHS, SELBY, OLSON, COLOURED], ids=[*FORMATS, "coloured"])
def test_a_fuzzed_file_is_refused_or_solves_every_answer(text, imported):
    chance, refused = random.Random(0), 0
    scraps = [*'{}[]",:#\n 012GYBa\0é', "", "null", "22222", "crane", "GGGGG1", "BBBBB0", "\\ud800", "{}", '""']
    for _ in range(400):
        altered = text
        for _ in range(chance.randint(1, 3)):
            start = chance.randrange(len(altered))
            altered = altered[:start] + chance.choice(scraps) + altered[start + chance.choice([0, 1, 5, 7]) :]
        try:
            assert imported(altered).answers() == GAME.answers
        except TreegenError as error:
            assert str(error).isprintable()
            refused += 1
    assert refused > 300
