import json
from dataclasses import fields, replace
from importlib.resources import files
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from treegen import InputError, build_tree, load_tree, make_game, verify_tree
from treegen.game.avoid import Avoid
from treegen.game.game import fingerprint
from treegen.tree.recipe import Recipe
from treegen.tree.tree import GameHeader, Node
from treegen.tree.treefile import decode, decode_header, encode

SCHEMA = json.loads(files("treegen").joinpath("tree.schema.json").read_bytes())
VERSION_2 = Path(__file__).parents[1] / "version-2.json"
validator = Draft202012Validator(SCHEMA)


def test_version_1_opens_for_ever(version_1):
    tree = load_tree(version_1)
    assert (tree.game.language, tree.game.first_letter, tree.game.folding["œ"]) == ("fr", "c", "oe")
    assert (tree.figures.total, tree.figures.weight, tree.figures.rare.answers) == (48, 19, 2)
    assert tree.answers(8) == {"camion": 2, "carton": 0}
    assert tree.paths()[0] == ("cloque", "cabane")
    assert verify_tree(tree).answers == 10


def test_version_1_is_written_byte_for_byte(version_1):
    assert encode(load_tree(version_1)) == version_1.read_bytes()


def test_version_2_opens_for_ever_and_is_written_byte_for_byte():
    tree = load_tree(VERSION_2)
    assert (tree.game.symbols, tree.answers()["8/2=4"]) == ("*+-/0123456789=", 3)
    assert (tree.recipe.avoid, tree.recipe.prefer_familiar) == (Avoid(None, True, ("9-9=0",)), True)
    assert verify_tree(tree).answers == 5
    assert encode(tree) == VERSION_2.read_bytes()


def test_words_to_avoid_need_no_new_version(version_1):
    tree = load_tree(version_1)
    tree = replace(tree, recipe=replace(tree.recipe, avoid=Avoid(fingerprint(["cubain"])), prefer_familiar=True))
    document = json.loads(encode(tree))
    validator.validate(document)
    assert document["version"] == 1 and decode(encode(tree), "tree.json") == tree


def test_the_header_can_be_read_alone(version_1):
    assert decode_header(version_1.read_bytes()) == replace(load_tree(version_1), nodes=())


def test_a_file_that_an_editor_saved_again_is_the_same_tree(version_1):
    text = json.dumps(json.loads(version_1.read_bytes()), indent=2, sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert decode(text.encode(encoding), "tree.json") == load_tree(version_1)


def test_the_order_of_a_files_keys_does_not_reach_the_next_file(version_1):
    text = json.dumps(json.loads(version_1.read_bytes()), sort_keys=True)
    assert encode(decode(text.encode(), "tree.json")) == version_1.read_bytes()


def test_a_number_that_could_not_be_written_again_is_refused(tampered):
    with pytest.raises(InputError, match="a number is too large"):
        load_tree(tampered({"recipe.seed": 2**64}))


def test_unknown_keys_are_ignored(version_1, tampered):
    assert load_tree(tampered({"note": "mine", "nodes.0.bits": 2.1})) == load_tree(version_1)


def test_files_keep_to_the_schema(version_1):
    Draft202012Validator.check_schema(SCHEMA)
    validator.validate(json.loads(version_1.read_bytes()))
    validator.validate(json.loads(VERSION_2.read_bytes()))
    validator.validate(json.loads(encode(build_tree(make_game(["кошка", "мышка"], mode="hard")))))


@pytest.mark.parametrize(
    ("name", "record"), [("game", GameHeader), ("recipe", Recipe), ("avoid", Avoid), ("node", Node)]
)
def test_the_schema_names_every_field(name, record):
    assert list(SCHEMA["$defs"][name]["properties"]) == [field.name for field in fields(record)]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": "other"}, "not a treegen tree"),
        ({"version": 99, "nodes": "anything"}, "version 99, newer than version 3. Upgrade"),
        ({"version": "1"}, "no format version"),
        ({"game": ...}, "missing required field `game`"),
        ({"game.mode": "easy"}, "mode is unknown"),
        ({"game.length": 16}, "length is out of range"),
        ({"game.name": "<b>"}, "a name is not"),
        ({"game.answers.sha256": "abc"}, "not SHA-256"),
        ({"recipe.openers": "cloque"}, "got `str` .*recipe.openers"),
        ({"figures.histogram": {"two": 4}}, "figures.histogram"),
        ({"figures.rare.total": ...}, "`total` .*figures.rare"),
        ({"game.symbols": "+\x1b"}, "a symbol is blank or invisible"),
        ({"game.symbols": "+ "}, "a symbol is blank or invisible"),
        ({"recipe.avoid": "offensive"}, "got `str` .*recipe.avoid"),
        ({"recipe.avoid": {"offensive": {"count": 1, "sha256": "abc"}}}, "not SHA-256"),
        ({"recipe.prefer_familiar": 1}, "got `int` .*prefer_familiar"),
        ({"proof": "obvious"}, "proof is unknown"),
        ({"nodes": []}, "no nodes"),
        ({"nodes.1": None}, "got `null` .*nodes"),
        ({"nodes.1.weight": True}, "got `bool` .*weight"),
        ({"nodes.1.weight": -1}, "not a sound tree"),
        ({"nodes.1.weight": ...}, "not a sound tree"),
        ({"nodes.1.remaining": 0}, "not a sound tree"),
        ({"nodes.8.children": {"221122": 9}}, "not made of G, Y and B"),
        ({"nodes.9.children": {"BBBBBB": 0}}, "not a sound tree"),
    ],
)
def test_the_reader_and_the_schema_refuse_alike(changes, message, tampered):
    path = tampered(changes)
    assert not validator.is_valid(json.loads(path.read_bytes()))
    with pytest.raises(InputError, match=message):
        load_tree(path)


@pytest.mark.parametrize(
    "changes",
    [
        {"nodes.1.guess": "\x1b[31mc"},
        {"recipe.avoid": {"words": ["\x1b[31mc"]}},
        {"nodes.1.guess": "c+nard", "game.symbols": "-"},
    ],
)
def test_a_word_holds_only_letters_and_the_games_symbols(changes, tampered):
    with pytest.raises(InputError, match="not made of letters"):
        load_tree(tampered(changes))


def test_a_file_cut_anywhere_is_refused(version_1):
    content = version_1.read_bytes().rstrip()
    for size in range(len(content)):
        with pytest.raises(InputError, match="cut short"):
            decode(content[:size], "tree.json")


@pytest.mark.parametrize("content", [b"cigar\nrebut\n", b"[1]", b"null", b'"\xe9"', b"\x89PNG\r\n", b"[" * 100_000])
def test_foreign_files_are_refused(content):
    with pytest.raises(InputError, match=r"not a tree(gen tree| file)"):
        decode(content, "tree.json")
