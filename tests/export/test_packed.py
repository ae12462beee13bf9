import io
import random
import shutil
import struct
import subprocess
import sys
from binascii import crc32
from contextlib import suppress
from pathlib import Path

import pytest

from treegen import InputError, TreegenError, export_tree, load_tree, save_tree, verify_tree
from treegen.building.library import read_tree
from treegen.export import packed, packed_reader
from treegen.game.feedback import score
from treegen.tree.treefile import check_shape

VERSION_1 = Path(__file__).with_name("version-1.bin")
EXAMPLE = Path(__file__).parents[2] / "examples" / "play_packed.py"

REPLAY = """
import sys
from packed_reader import GameOver, load

with load("tree.bin") as tree:
    for line in sys.stdin:
        node, path = tree.root, []
        try:
            for feedback in line.split():
                path.append(node.guess)
                node = node.step(feedback)
        except GameOver:
            print(",".join(path))
"""


def resealed(content):
    """The content with a size and a checksum that fit it."""
    checked = struct.pack(">I", len(content)) + bytes(content[12:])
    return bytes(content[:4]) + struct.pack(">I", crc32(checked)) + checked


@pytest.fixture
def on_device(tmp_path):
    """Run a script beside the reader, copied out alone, and a packed tree."""

    def run(interpreter, script, content, input):
        shutil.copy(packed_reader.__file__, tmp_path)
        (tmp_path / "tree.bin").write_bytes(content)
        (tmp_path / "main.py").write_text(script)
        command = [*interpreter, "main.py"]
        return subprocess.run(command, input=input, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=120)

    return run


@pytest.fixture
def micropython(program):
    return [program("micropython"), "-X", "heapsize=48K"]


def test_unpacking_gives_the_same_tree(tree):
    assert packed.decode(export_tree(tree, "packed"), "tree.bin") == tree


def test_wordle_fits_in_16_kb(wordle):
    assert len(export_tree(wordle, "packed")) <= 16_000


def test_version_1_is_still_read_and_written(weighted):
    assert load_tree(VERSION_1).answers() == {"cote": 1_000_000, "note": 3, "rose": 1, "vote": 0, "soie": 0}
    assert load_tree(VERSION_1).nodes == weighted.nodes
    assert export_tree(load_tree(VERSION_1), "packed") == VERSION_1.read_bytes()


def test_version_2_is_still_read_and_written():
    sample = VERSION_1.with_name("version-2.bin")
    tree = load_tree(sample)
    assert tree == load_tree(Path(__file__).parents[1] / "version-2.json")
    assert export_tree(tree, "packed") == sample.read_bytes() and sample.read_bytes()[12] == 2


def test_micropython_plays_every_answer(tree, micropython, on_device, feedbacks_of):
    done = on_device(micropython, REPLAY, export_tree(tree, "packed"), feedbacks_of(tree))
    assert done.stdout == export_tree(tree, "paths").decode(), done.stderr


def test_micropython_plays_wordle(wordle, micropython, on_device, feedbacks_of):
    done = on_device(micropython, REPLAY, export_tree(wordle, "packed"), feedbacks_of(wordle))
    assert done.stdout == export_tree(wordle, "paths").decode(), done.stderr


def test_a_file_far_larger_than_the_heap(huge, micropython, on_device):
    content = export_tree(huge, "packed")
    assert len(content) > 10 * 64 * 1024
    assert packed.decode(content, "huge.bin") == huge
    paths = huge.paths()[::100]
    feedbacks = "".join(" ".join(score(guess, path[-1]) for guess in path) + "\n" for path in paths)
    done = on_device(micropython, REPLAY, content, feedbacks)
    assert done.stdout.splitlines() == [",".join(path) for path in paths], done.stderr


def test_a_compiled_reader_needs_a_heap_of_16_kb(wordle, program, feedbacks_of, tmp_path):
    subprocess.run([program("mpy-cross"), packed_reader.__file__, "-o", tmp_path / "packed_reader.mpy"], check=True)
    (tmp_path / "tree.bin").write_bytes(export_tree(wordle, "packed"))
    command = [program("micropython"), "-X", "heapsize=16K", "-c", REPLAY]
    done = subprocess.run(command, input=feedbacks_of(wordle), cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == export_tree(wordle, "paths").decode(), done.stderr


def test_micropython_refuses_an_altered_file(small, micropython, on_device):
    done = on_device(micropython, REPLAY, export_tree(small, "packed")[:-1] + b"!", "")
    assert done.returncode and "checksum is wrong" in done.stdout + done.stderr


def test_the_example_recovers_from_slips(small, on_device):
    done = on_device([sys.executable], EXAMPLE.read_text(), export_tree(small, "packed"), "yyyyy\nx\nbbbyb\nggggg\n")
    assert done.returncode == 0 and done.stdout.endswith("jibed? crane? ")
    assert "no answer" in done.stdout and "not 5 letters" in done.stdout


def test_the_reader_gives_weights_and_named_errors(small):
    root = packed_reader.Tree(io.BytesIO(export_tree(small, "packed"))).root
    assert (root.weight, root.step("bbbyb").weight) == (None, 1)
    with pytest.raises(packed_reader.NoAnswerFits):
        root.step("BBBYB").step("BBBBB")
    with pytest.raises(packed_reader.InvalidFeedback):
        root.step("BBXBB")


def test_every_cut_and_every_flipped_bit_is_refused(small):
    content = export_tree(small, "packed")
    for size in range(4, len(content)):
        with pytest.raises(InputError, match="cut short"):
            packed.decode(content[:size], "tree.bin")
    for bit in range(8 * len(content)):
        altered = (int.from_bytes(content) ^ 1 << bit).to_bytes(len(content))
        with pytest.raises(InputError, match=r"damaged|cut short|not a packed tree"):
            packed.decode(altered, "tree.bin")
    with pytest.raises(InputError, match="damaged"):
        packed.decode(content + b"\n", "tree.bin")


def test_a_newer_version_is_refused_by_name(small):
    content = bytearray(export_tree(small, "packed"))
    content[12] = 99
    with pytest.raises(InputError, match=r"version 99.*Upgrade"):
        packed.decode(resealed(content), "tree.bin")


def test_markup_in_the_header_is_refused(small):
    content = resealed(export_tree(small, "packed").replace(b'"imported"', b'"<script>"'))
    with pytest.raises(InputError, match="a name is not made of"):
        packed.decode(content, "tree.bin")


def test_too_many_nodes_are_refused(small, monkeypatch):
    content = export_tree(small, "packed")
    monkeypatch.setattr(packed, "MAX_NODES", 5)
    for convert in (lambda: packed.decode(content, "tree.bin"), lambda: packed.write_packed(small)):
        with pytest.raises(InputError, match="limit of 5 nodes"):
            convert()


def test_fuzzed_files_with_a_good_checksum_raise_only_named_errors(tree):
    content, chance, refused = export_tree(tree, "packed"), random.Random(0), 0
    reach = packed_reader.Tree(io.BytesIO(content)).header_offset
    for _ in range(150):
        altered = bytearray(content)
        for _ in range(chance.randint(1, 3)):
            altered[chance.randrange(13, chance.choice([31, reach, len(content)]))] ^= 1 << chance.randrange(8)
        with suppress(packed_reader.TreeFileError, packed_reader.NoAnswerFits, packed_reader.InvalidFeedback):
            root = packed_reader.Tree(io.BytesIO(resealed(altered))).root
            for feedback in tree.nodes[0].children:
                root.step(feedback)
        try:
            unpacked = packed.decode(resealed(altered), "tree.bin")
            check_shape(unpacked, "tree.bin")
        except TreegenError:
            refused += 1
    assert refused > 50


def test_verify_notices_a_changed_word(small, tmp_path):
    content = bytearray(export_tree(small, "packed"))
    content[packed_reader.Tree(io.BytesIO(content)).columns[packed_reader.LETTERS][0] + 4] ^= 1
    (tmp_path / "tree.bin").write_bytes(resealed(content))
    with pytest.raises(TreegenError, match="verification failed"):
        verify_tree(read_tree(tmp_path / "tree.bin"))


def test_commands_read_packed_files(run, tmp_path, wordle):
    save_tree(wordle, tmp_path / "tree.json")
    assert run("export", "tree.json", "--format", "packed", "-o", "tree.bin").returncode == 0
    for command, *rest in (["stats", "--json"], ["verify"], ["next", "salet=BYBBB"]):
        done = run(command, "tree.bin", *rest)
        assert (done.returncode, done.stdout) == (0, run(command, "tree.json", *rest).stdout)
    (tmp_path / "cut.bin").write_bytes((tmp_path / "tree.bin").read_bytes()[:5000])
    done = run("next", "cut.bin")
    assert done.returncode == 2 and "cut.bin is cut short" in done.stderr
