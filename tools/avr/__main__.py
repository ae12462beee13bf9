"""Report the C header's cycles a guess, flash and RAM on an ATmega328P. Needs avr-gcc, avr-libc and simavr.

python -m tools.avr [TREE]
"""

import argparse
import sys
from statistics import mean

from tools.avr import measure
from treegen import InputError, export_tree, load_tree


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tree", nargs="?", default="wordle-original")
    try:
        tree = load_tree(parser.parse_args().tree)
        found = measure(tree)
    except (InputError, FileNotFoundError) as error:
        sys.exit(str(error))
    if found.paths != tree.paths():
        sys.exit("The chip did not play the tree's paths.")
    cycles = found.cycles or [0]
    print(f"Paths        all {len(found.paths):,} right")
    print(f"Cycles       {mean(cycles):,.0f} a guess on average, {max(cycles):,} at worst")
    print(f"Flash        {found.flash:,} bytes")
    print(f"RAM          {found.ram} bytes")
    print(f"Packed file  {len(export_tree(tree, 'packed')):,} bytes")


main()
