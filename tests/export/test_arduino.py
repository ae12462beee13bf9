"""The example sketch, compiled with Debian's Arduino core and played on a simulated Uno."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from treegen import load_tree
from treegen.game.feedback import score

SKETCH = Path(__file__).parents[2] / "examples" / "play_serial"
MANUAL = Path(__file__).parents[2] / "docs" / "files.md"
UNOS_FLASH = 32_256  # Without its boot loader.
DEBIANS_CORE = [
    *("-hardware", "/usr/share/arduino/hardware", "-hardware", "/usr/share/arduino-builder", "-tools", "/usr/bin"),
    # The core's own WString.cpp needs this name, which the float.h of Debian 12's avr-gcc hides from C++.
    *("-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"),
]


@pytest.mark.slow
def test_the_manuals_recipe_fills_an_uno_and_finds_a_rare_word(program, run, tmp_path):
    builder, compiler, _ = program("arduino-builder"), program("gcc"), program("simavr")
    sketch = shutil.copytree(SKETCH, tmp_path / "examples" / SKETCH.name) / "play_serial.ino"
    recipe = re.search("treegen (export .*play_serial.*)", MANUAL.read_text(encoding="utf-8"))[1]
    assert recipe in sketch.read_text() and run(*recipe.split()).returncode == 0
    (built := tmp_path / "built").mkdir()
    report = subprocess.check_output([builder, *DEBIANS_CORE, "-fqbn", "arduino:avr:uno", "-build-path", built, sketch])
    assert 0.9 * UNOS_FLASH < int(re.search(rb"Sketch uses (\d+) bytes", report)[1]) <= UNOS_FLASH
    monitor = tmp_path / "monitor"
    subprocess.run([compiler, Path(__file__).with_name("serial_monitor.c"), "-lsimavr", "-o", monitor], check=True)

    path = next(path for path in load_tree("wordle").paths() if path[-1] == "snafu")
    first, *others = (score(guess, "snafu") for guess in path)
    typed = [first, "!", f"{first}B", "GGGGY", " ".join(first.lower()), *others]
    lines = "".join(f"{line}\r\n" for line in typed)
    done = subprocess.run(
        [monitor, built / "play_serial.ino.elf"], input=lines, capture_output=True, text=True, timeout=60
    )
    shown = done.stdout.splitlines()
    opener = path[0]
    assert [line[5:] for line in shown if line.startswith("Play ")] == [*path[:2], opener, opener, *path, opener]
    assert [line.split()[0] for line in shown if line.endswith(".")] == ["Send", "Send", "No", "Solved."]
