"""Print the answers of Nerdle, or with the argument 6 those of mini Nerdle.

An answer is a true equation with a plain number on the right, and no leading or lone zero on the left.

python examples/nerdle.py 6 > mini.txt
treegen build --answers mini.txt --symbols "0123456789+-*/=" --strategy optimal -o mini.json
"""

import argparse
from collections.abc import Iterator
from fractions import Fraction

Value = int | Fraction


def numbers(max_digits: int) -> range:
    return range(1, 10 ** max(max_digits, 0))


def extensions(text: str, earlier: Value, term: Value, room: int) -> Iterator[tuple[str, Value]]:
    """Each longer calculation of at most `room` characters, with its value.

    `text` is worth `earlier + term`. Only its last term can be multiplied or divided.
    """
    for number in numbers(room - len(text) - 1):
        steps = {
            "+": (earlier + term, number),
            "-": (earlier + term, -number),
            "*": (earlier, term * number),
            "/": (earlier, Fraction(term, number)),
        }
        for sign, (before, last) in steps.items():
            longer = f"{text}{sign}{number}"
            yield longer, before + last
            yield from extensions(longer, before, last, room)


def equations(length: int) -> Iterator[str]:
    room = length - len("=0")
    for first in numbers(room - len("+1")):
        for left, value in extensions(str(first), 0, first, room):
            if value >= 0 and value.denominator == 1 and len(equation := f"{left}={value}") == length:
                yield equation


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Print the answers of Nerdle.")
    parser.add_argument("length", nargs="?", type=int, choices=range(5, 9), default=8)
    print(*sorted(equations(parser.parse_args().length)), sep="\n")
