"""Games whose tiles have several code points, from the search to each way of playing them."""

import json
import random
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from tests.search import naive
from treegen import (
    InputError,
    VerificationError,
    build_tree,
    export_tree,
    import_tree,
    load_game,
    load_tree,
    lookup,
    make_game,
    make_sheet,
    save_tree,
    verify_tree,
)
from treegen.export import packed_reader
from treegen.game.feedback import MODES, is_allowed, score
from treegen.play.session import Session
from treegen.play.terminal import RealGame
from treegen.tree.treefile import decode, encode

TESTS = Path(__file__).parent
VERSION_3 = TESTS / "version-3.json"
MARKS_AS_TILES = TESTS / "marks-as-tiles.json"
"""Written by 39c442b, where each mark was a tile. Never regenerate either."""
ALPHABETS = [["a", "n", "g", "ng", "d", "dd"], ["க", "கா", "கி", "ம", "ம்", "மா"], ["d", "z", "s", "dz", "dzs", "zs", "e̱"]]


def random_game(seed):
    """The game, and each word's tiles, which the code under test never sees as lists."""
    dice = random.Random(seed)
    lists = [tuple(dice.choices(ALPHABETS[seed % 3], k=4)) for _ in range(14)]
    tiles = {"".join(word): word for word in lists}
    spaced = [" ".join(word) for word in tiles.values()]
    return make_game(spaced[:9], spaced, mode=dice.choice(MODES)), tiles


@pytest.mark.parametrize("seed", range(30))
def test_colours_rules_and_optimum_agree_with_a_twin_on_lists_of_tiles(seed, tmp_path):
    game, tiles = random_game(seed)
    for guess in tiles:
        for answer in tiles:
            feedback = score(guess, answer, game.tiling)
            assert feedback == naive.colours(tiles[guess], tiles[answer])
            allowed = [tiles[word] for word in tiles if is_allowed(word, guess, feedback, game.mode, game.tiling)]
            assert allowed == list(naive.legal_after(tuple(tiles.values()), tiles[guess], feedback, game.mode))
    tree = build_tree(game, "optimal")
    weights = {tiles[word]: 1 for word in game.answers}
    assert tree.figures.total == naive.brute_force(weights, tuple(tiles.values()), game.mode, 9)[1]
    assert verify_tree(tree).answers == len(game.answers)
    save_tree(tree, tmp_path / "tree.json")
    for path in tree.paths():
        node = lookup.load(tmp_path / "tree.json").root
        for guess in path[:-1]:
            assert tuple(node.tiles) == tiles[guess]
            node = node.step(naive.colours(tiles[guess], tiles[path[-1]]))
        assert node.guess == path[-1]


def test_version_3_opens_for_ever_and_is_written_byte_for_byte():
    tree, sample = load_tree(VERSION_3), TESTS / "export" / "version-3.bin"
    assert (tree.game.tiles, tree.game.cuts) == (("ch", "dd", "ll", "ng", "th"), ("e n g y l",))
    assert verify_tree(tree).answers == 6 and load_tree(sample) == tree
    assert (encode(tree), export_tree(tree, "packed")) == (VERSION_3.read_bytes(), sample.read_bytes())
    schema = json.loads((TESTS.parent / "treegen" / "tree.schema.json").read_bytes())
    Draft202012Validator(schema).validate(json.loads(encode(tree)))


def test_a_tree_whose_marks_were_tiles_keeps_its_meaning(tmp_path):
    tree, sample = load_tree(MARKS_AS_TILES), TESTS / "export" / "marks-as-tiles.bin"
    (tmp_path / "words.txt").write_text("\n".join(tree.answers()), "utf-8")
    assert (tree.game.length, verify_tree(tree, tmp_path / "words.txt").answers) == (4, 6)
    assert (encode(tree), export_tree(tree, "packed")) == (MARKS_AS_TILES.read_bytes(), sample.read_bytes())
    assert load_tree(sample) == tree
    session = Session(tree)
    session.enter("ताली=BGGB")
    assert session.remaining == ["काला", "माला"]
    # Spaces between the code points make the same game again.
    assert build_tree(make_game(map(" ".join, tree.answers())), "optimal") == tree


@pytest.mark.parametrize(
    ("changes", "fault"), [({"cuts": ()}, "engyl, at node . does not have 5"), ({"tiles": ("ng",)}, "does not have 5")]
)
def test_verify_cuts_by_the_header(changes, fault):
    tree = load_tree(VERSION_3)
    with pytest.raises(VerificationError, match=fault.replace(" . ", r" \d, ")):
        verify_tree(replace(tree, game=replace(tree.game, **changes)))


def test_a_tile_cannot_hold_an_escape():
    with pytest.raises(InputError, match="a tile is not made of letters"):
        decode(VERSION_3.read_bytes().replace(b'"ch"', rb'"\u001b["'), "tree.json")


def test_every_reader_gives_the_tiles(tmp_path, program):
    tree, expected = load_tree(VERSION_3), ["a", "ng", "e", "r", "dd"]
    with packed_reader.load(str(TESTS / "export" / "version-3.bin")) as packed:
        assert packed.root.tiles == lookup.load(VERSION_3).root.tiles == expected
    (tmp_path / "tree.mjs").write_bytes(export_tree(tree, "js") + b"console.log(...root.tiles, '');")
    (tmp_path / "main.c").write_bytes(
        export_tree(tree, "c") + b"#include <stdio.h>\nint main(void) { char tile[TREEGEN_TILE_SIZE];"
        b'for (uint8_t place = 0; place < 7; place++) { treegen_tile(0, place, tile); printf("%s ", tile); } }'
    )
    subprocess.run([program("cc"), "main.c", "-o", "main"], cwd=tmp_path, check=True)
    for command in [program("node"), "tree.mjs"], ["./main"]:
        assert subprocess.check_output(command, cwd=tmp_path, text=True).split() == expected


def test_the_terminal_draws_one_tile_for_a_digraph(capsys):
    RealGame(Session(load_tree(VERSION_3))).run(["engyl=GGGGG"])
    assert "E  N  G  Y  L " in capsys.readouterr().out
    RealGame(Session(load_tree(VERSION_3))).run(["GBGGB", "GGGGG"])
    output = capsys.readouterr().out
    assert " A   NG  E   R   DD   GBGGB" in output and "Solved in 2: aberth" in output


def test_an_unlisted_word_keeps_its_marks_on_their_letters():
    session = Session(build_tree(make_game(["காலை", "மாலை", "வேலை"])))
    session.enter("சோலை=BG")
    assert len(session.remaining) == 3 and session.suggestion in session.remaining


@pytest.mark.parametrize("format", ["paths", "selby", "olson"])
def test_import_needs_only_the_language(format, tmp_path):
    tree = build_tree(make_game(["aberth", "achosi", "angerdd", "llwytho"], language="cy"))
    (tmp_path / "tree").write_bytes(export_tree(tree, format))
    assert import_tree(tmp_path / "tree", language="cy").nodes == tree.nodes


def test_written_lists_make_the_same_game(run, tmp_path):
    (tmp_path / "words.txt").write_text("a b e r th,2\ne n g y l,3\na ng e r dd,1")
    assert run("words", "--answers", "words.txt", "--language", "cy", "-o", "lists").returncode == 0
    again = load_game(answers=tmp_path / "lists/answers.txt", guesses=tmp_path / "lists/guesses.txt", language="cy")
    assert again == load_game(answers=tmp_path / "words.txt", language="cy")


def test_hebrew_words_are_shown_with_their_final_letters(run, tmp_path):
    tree = build_tree(make_game(["שולחן", "חשבון"], language="he"), openers="שולחן")
    save_tree(tree, tmp_path / "tree.json")
    assert tree.figures.opener == "שולחנ"
    shown = [make_sheet(tree, format).decode() for format in ("html", "md", "csv")]
    commands = [("next",), ("next", "--remaining"), ("stats",), ("play",), ("review", "שולחן", "חשבון")]
    shown += [run(command, "tree.json", *rest).stdout for command, *rest in commands]
    assert all("שולחן" in text and "שולחנ" not in text and "חשבונ" not in text for text in shown)
