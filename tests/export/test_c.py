import re
import subprocess
from dataclasses import replace
from pathlib import Path
from string import ascii_lowercase

import pytest

from tools import avr
from treegen import InputError, export_tree
from treegen.game.feedback import score

EXAMPLE = (Path(__file__).parents[2] / "examples" / "play.c").read_text()
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic", "-Wconversion", "-Wshadow"]
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]

REPLAY = r"""
#include <stdio.h>
#include "tree.h"

int main(void)
{
    treegen_node node = TREEGEN_ROOT;
    char guess[TREEGEN_GUESS_SIZE], feedback[16];
    while (scanf("%15s", feedback) == 1) {
        treegen_result result;
        treegen_guess(node, guess);
        result = treegen_step(&node, feedback);
        printf("%s%s", guess, result == TREEGEN_NEXT ? "," : result == TREEGEN_WON ? "\n" : "?");
        if (result == TREEGEN_WON) node = TREEGEN_ROOT;
    }
    treegen_guess((treegen_node)-1, guess);
    return guess[0];
}
"""

# The feedbacks are in the program's own PROGMEM, which the trees must not push out of a pointer's reach.
ON_A_MEGA = r"""
#include <avr/interrupt.h>
#include <avr/sleep.h>

static const char feedbacks[][6] PROGMEM = {FEEDBACKS};

static void send(const char *text)
{
    for (; *text; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = (uint8_t)*text;
    }
}

#define PLAY(tree) { \
    tree##_node node = 0; \
    for (size_t turn = 0; turn < sizeof feedbacks / 6; turn++) { \
        char guess[6], feedback[6]; \
        memcpy_P(feedback, feedbacks[turn], 6); \
        tree##_guess(node, guess); \
        send(node ? "," : "<"); \
        send(guess); \
        if (tree##_step(&node, feedback) != 0) { send(">\n"); node = 0; } \
    } \
}

int main(void)
{
    UCSR0B = _BV(TXEN0);
    PLAY_ALL
    cli();
    sleep_cpu(); /* Sleeping with interrupts off ends the simulation. */
    return 0;
}
"""


@pytest.fixture
def build(tmp_path, program):
    def build(tree, source, *flags, compiler="gcc"):
        (tmp_path / "tree.h").write_bytes(export_tree(tree, "c"))
        (tmp_path / "main.c").write_text(source)
        command = [program(compiler), *STRICT, *flags, "main.c", "-o", "main"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return lambda input: subprocess.run(tmp_path / "main", input=input, capture_output=True, encoding="utf-8")

    return build


@pytest.fixture
def check_paths(build, feedbacks_of):
    def check(tree):
        done = build(tree, REPLAY, "-std=c99", *SANITIZERS)(feedbacks_of(tree))
        assert (done.returncode, done.stderr) == (0, "")
        assert done.stdout.splitlines() == [",".join(path) for path in tree.paths()]

    return check


def test_every_path(tree, check_paths):
    check_paths(tree)


@pytest.mark.slow
def test_every_path_of_large_trees(wordle, huge, check_paths):
    check_paths(wordle)
    check_paths(huge)


@pytest.mark.parametrize(
    ("compiler", "flags"),
    [
        ("gcc", ["-std=c99", "-O2", "-Wunused-const-variable"]),
        ("g++", []),
        ("avr-gcc", ["-mmcu=atmega328p"]),
        ("avr-gcc", ["-mmcu=atmega2560"]),
    ],
)
def test_two_unused_headers_give_no_warning(compiler, flags, small, weighted, build, tmp_path):
    (tmp_path / "other.h").write_bytes(export_tree(weighted, "c", prefix="mot"))
    includes = '#include "tree.h"\n#include "other.h"\n#include "tree.h"\n'
    build(small, includes + "int main(void) { return MOT_ROOT + TREEGEN_ROOT; }\n", *flags, compiler=compiler)


def test_the_example_keeps_its_place_after_slips(small, build):
    done = build(small, EXAMPLE, "-std=c99", *SANITIZERS)("yyyyy bbb bbbybb bbxyb bbbyb bbbbb ggggg")
    assert (done.returncode, done.stdout.split()) == (0, ["jibed"] * 5 + ["crane"] * 2)
    assert (done.stderr.count("No answer fits"), done.stderr.count("Type 5 letters")) == (2, 3)


def test_wordle_on_an_atmega328p(wordle, program):
    program("avr-gcc"), program("simavr")
    measured = avr.measure(wordle)
    assert measured.paths == wordle.paths()
    assert 10_000 < measured.flash < 32 * 1024 and 14 < measured.ram <= 64


def shift(word, places):
    """Move each letter along the alphabet. Doing so to a whole tree changes no feedback."""
    return word.translate(str.maketrans(ascii_lowercase, ascii_lowercase[places:] + ascii_lowercase[:places]))


@pytest.fixture(scope="module")
def twelve_headers(wordle):
    """Their data passes both 64 KB, the reach of a pointer, and 128 KB, the reach of a pointer to a function."""
    headers = b""
    for places in range(12):
        nodes = tuple(replace(node, guess=shift(node.guess, places)) for node in wordle.nodes)
        headers += export_tree(replace(wordle, nodes=nodes), "c", prefix=f"tree{places}")
    return headers


@pytest.mark.parametrize(
    "compiler",
    [
        "avr-gcc -std=c99 -O0",
        "avr-g++ -std=gnu++11 -Os -flto -ffunction-sections -fdata-sections -Wl,--gc-sections",  # As Arduino's.
    ],
)
def test_twelve_trees_on_an_atmega2560(compiler, twelve_headers, wordle, program, tmp_path):
    paths = wordle.paths()[::100]
    feedbacks = "".join(f'"{score(guess, path[-1])}",' for path in paths for guess in path)
    source = ON_A_MEGA.replace("FEEDBACKS", feedbacks).replace("PLAY_ALL", "".join(f"PLAY(tree{n})" for n in range(12)))
    (tmp_path / "main.c").write_bytes(twelve_headers + source.encode())
    name, *flags = compiler.split()
    subprocess.run(
        [program(name), "-mmcu=atmega2560", *STRICT, *flags, "main.c", "-o", "main"], cwd=tmp_path, check=True
    )
    simulate = [program("simavr"), "--mcu", "atmega2560", "--freq", "16000000", "main"]
    done = subprocess.run(simulate, cwd=tmp_path, capture_output=True, text=True, errors="replace", timeout=60)
    played = re.findall("<(.*)>", done.stdout + done.stderr)
    assert played == [",".join(shift(guess, places) for guess in path) for places in range(12) for path in paths]


def test_a_tree_too_large_for_avr_says_so(huge, build):
    with pytest.raises(AssertionError, match="over 32 KB"):
        build(huge, '#include "tree.h"\n', "-mmcu=atmega2560", "-E", compiler="avr-gcc")


def test_names_never_reach_the_header(small):
    named = replace(small, game=replace(small.game, name="*/ int x; /*"))
    assert export_tree(named, "c") == export_tree(small, "c")


@pytest.mark.parametrize("prefix", ["", "9lives", "a-b", "x;int y", "é", "x\n"])
def test_a_prefix_must_be_a_c_name(small, prefix):
    with pytest.raises(InputError, match="not a C name"):
        export_tree(small, "c", prefix=prefix)
