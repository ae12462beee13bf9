"""The format, and what the checker makes of files that are not sound certificates."""

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.proof.small_games import accepts, read, write
from treegen import InputError, VerificationError, load_tree, verify_tree
from treegen.proof import checker

SAMPLE = Path(__file__).with_name("version-1")
"""As version 1 first wrote it. Never regenerate it."""
TREE, PROOF = SAMPLE / "tree.json", SAMPLE / "proof.gz"


def test_the_sample_of_version_1_is_checked_by_a_copy_of_the_checker(tmp_path):
    copy = shutil.copy(checker.__file__, tmp_path)
    without_treegen = f"import runpy, sys; sys.modules['treegen'] = None; runpy.run_path({copy!r}, None, '__main__')"
    done = subprocess.run([sys.executable, "-c", without_treegen, TREE, PROOF], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == (SAMPLE / "statement.txt").read_text()


def test_the_sample_has_every_kind_of_claim():
    _, claims = read(PROOF)
    assert {named if isinstance(named, str) else "listed" for _, named, *_ in claims} == {"all", "likely", "listed"}
    assert {left is None for _, _, left, _, _ in claims} == {floor is None for *_, floor, _ in claims} == {True, False}


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda content: b"", "damaged"),
        (lambda content: content[:-1], "cannot unpack"),
        (lambda content: content[: len(content) // 2], "cannot unpack"),
        (lambda content: content[:99] + bytes([content[99] ^ 1]) + content[100:], "cannot unpack"),
        (lambda content: content + b"more", "cannot unpack"),
        (gzip.decompress, "Not a gzipped file"),
        (lambda content: gzip.compress(json.dumps(json.loads(TREE.read_bytes())).encode()), "not a certificate"),
        (lambda content: gzip.compress(b"[]"), "damaged"),
        (lambda content: gzip.compress(b"[" * 100_000), "damaged"),
        (lambda content: content + gzip.compress(b"\n"), "damaged"),
        (lambda content: content + gzip.compress(b"\xff\n"), "damaged"),
        (lambda content: gzip.compress(gzip.decompress(content).replace(b'"version":1', b'"version":2')), "newer"),
        (lambda content: gzip.compress(gzip.decompress(content).replace(b'"version":1', b'"version":true')), "damaged"),
        (lambda content: gzip.compress(gzip.decompress(content).replace(b'"version":1', b'"version":1.0')), "damaged"),
        (lambda content: content + gzip.compress(b"\n" * 2**20) * 3, "over the limits"),
        (lambda content: content + gzip.compress(b" " * 2**20) * 33, "over the limits"),
        (lambda content: content + gzip.compress(b"," * 2**20 + b"\n") * 40, "over the limits"),
        (lambda content: content + gzip.compress(b" " * 2**20 + b"\n") * 5000, "over the limits"),
    ],
)
def test_a_damaged_or_oversized_file_is_bad_input(damage, message, tmp_path):
    (tmp_path / "proof").write_bytes(damage(PROOF.read_bytes()))
    with pytest.raises(InputError, match=message):
        verify_tree(load_tree(TREE), certificate=tmp_path / "proof")


@pytest.mark.parametrize("item", range(5))
@pytest.mark.parametrize(
    "value", [True, -1, 0, 2.5, 10**30, float("nan"), "\x1b[2J", "", {}, [""], [{}], ["none"], [["a", "G"]], [[0.0]]]
)
def test_no_item_of_a_claim_may_be_of_another_kind(item, value, tmp_path):
    header, claims = read(PROOF)
    claims[-1][item] = value
    with pytest.raises(checker.Unreadable) as caught:
        checker.check(json.loads(TREE.read_bytes()), write(tmp_path / "proof", header, claims))
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(
    ("claim", "message"),
    [
        (lambda word, grey: [[], [], None, 1, []], "is about no answers"),
        (lambda word, grey: [[[word, grey], [word, "G" * len(grey)]], "all", None, 1, []], "is about no answers"),
        (lambda word, grey: [[["none", grey]], "all", None, 1, []], "'none' is not in the guess list"),
        (lambda word, grey: [[], [word, "none"], None, 1, []], "'none' is not in the guess list"),
    ],
)
def test_a_claim_that_breaks_the_format_is_bad_input(claim, message, tmp_path):
    header, claims = read(PROOF)
    word = load_tree(TREE).figures.opener
    damaged = write(tmp_path / "proof", header, [*claims, claim(word, "B" * len(word))])
    with pytest.raises(InputError, match=message):
        verify_tree(load_tree(TREE), certificate=damaged)


def test_a_repeated_answer_counts_once(tmp_path):
    """Counted twice, one word would make a part of two, which the last guess cannot find."""
    header, claims = read(PROOF)
    answer, weight = max(load_tree(TREE).answers().items(), key=lambda item: item[1])
    for left, floor, holds in (1, weight, True), (None, weight + 1, False), (2, None, False):
        twice = write(tmp_path / "proof", header, [*claims, [[], [answer] * 2, left, floor, []], claims[-1]])
        assert accepts(json.loads(TREE.read_bytes()), twice) == holds


def test_the_avoided_words_are_listed_as_they_are_hashed(capsysbinary):
    assert checker.main([str(TREE), str(PROOF), "--avoided"]) == 0
    listed = capsysbinary.readouterr().out
    line = f"Avoided words: {len(listed.split())}, SHA-256 {hashlib.sha256(listed).hexdigest()}"
    assert listed and line in (SAMPLE / "statement.txt").read_text()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda tree: tree["nodes"].insert(0, {"guess": "none"}), "'none' is not in the guess list"),
        (lambda tree: tree["nodes"][0]["children"].popitem(), "lacks a branch"),
        (lambda tree: tree["nodes"][0]["children"].update(dict.fromkeys(tree["nodes"][0]["children"], 0)), "in time"),
        (lambda tree: tree["nodes"][-1].update(weight=7), "do not have the hash"),
        (lambda tree: tree["figures"].update(total=1), "which its header does not say"),
        (lambda tree: tree["recipe"].update(max_guesses=2), "in time"),
        (lambda tree: tree["recipe"].update(openers=[tree["nodes"][-1]["guess"]]), "in place of an opener"),
        (lambda tree: tree["recipe"]["avoid"].update(familiar=True), "where it may not"),
        (lambda tree: tree["game"].update(mode="strict"), "where it may not"),
    ],
)
def test_the_checker_replays_the_tree_itself(change, message, tmp_path):
    tree, (header, claims) = json.loads(TREE.read_bytes()), read(PROOF)
    change(tree)
    with pytest.raises(checker.NotProven, match=message):
        checker.check(tree, write(tmp_path / "proof", header | {"conditions": checker.conditions_of(tree)}, claims))


@pytest.mark.parametrize("place", [0, 52, 53, 1000, 1844, 1845, 2099])
def test_one_false_claim_is_found_among_many(place, tmp_path, monkeypatch):
    """Claims are checked in batches, from the end, and 256 of a batch share a bit. Nothing leans on these."""
    monkeypatch.setattr(checker, "WORTH_COUNTING", 0)
    monkeypatch.setattr(checker.os, "cpu_count", lambda: 1)
    header, claims = read(PROOF)
    answer = next(node for node in json.loads(TREE.read_bytes())["nodes"] if node.get("weight"))
    extra = [[[], [answer["guess"]], None, answer["weight"] + (number == place), []] for number in range(2100)]
    with pytest.raises(checker.NotProven, match=f"claim {len(claims) + place} does not hold"):
        checker.check(json.loads(TREE.read_bytes()), write(tmp_path / "proof", header, [*claims, *extra, claims[-1]]))


def test_the_checker_exits_with_1_for_no_proof_and_2_for_no_certificate(tmp_path, capsys):
    header, claims = read(PROOF)
    short = write(tmp_path / "proof", header, claims[:-1])
    runs = [TREE, PROOF], [TREE, short], [TREE, TREE], [PROOF, PROOF], [TREE, tmp_path], [tmp_path / "none", PROOF], []
    assert [checker.main(list(map(str, arguments))) for arguments in runs] == [0, 1, 2, 2, 2, 2, 2]
    assert capsys.readouterr().out.count("Proven") == 1
    with pytest.raises(VerificationError, match="not proven: the certificate claims a floor of"):
        verify_tree(load_tree(TREE), certificate=short)


def test_a_proof_is_not_about_a_longer_guess_list(tmp_path):
    words = read(PROOF)[0]["guesses"]
    (longer := tmp_path / "guesses.txt").write_text("\n".join([*words, "z" * len(words[0])]))
    with pytest.raises(VerificationError, match="another guess list"):
        verify_tree(load_tree(TREE), longer, certificate=PROOF)


def test_two_guesses_cannot_hide_in_one_word_under_the_same_hash():
    tree, (header, _) = json.loads(TREE.read_bytes()), read(PROOF)
    words, played = sorted(header["guesses"]), {node["guess"] for node in tree["nodes"]}
    first = next(index for index in range(len(words) - 1) if played.isdisjoint(words[index : index + 2]))
    words[first : first + 2] = ["\n".join(words[first : first + 2])]
    tree["game"]["guesses"]["count"] -= 1
    with pytest.raises(ValueError, match="line feed"):
        checker.Game(tree, header | {"conditions": checker.conditions_of(tree), "guesses": words})
