"""Which guesses stay legal in hard and strict mode."""

from treegen.search.kernels.compiling import inlined, routine
from treegen.search.kernels.lanes import LANES, Array, chosen, like, load
from treegen.search.kernels.state import HARD, NORMAL, STRICT, Table


@inlined
def copies(letters: Array, column: int, letter: int, places: int) -> int:
    """How often `letter` stands in the first `places` letters of a word."""
    count = 0
    for place in range(places):
        count += letters[place, column] == letter
    return count


@routine
def narrow(table: Table, legal: Array, depth: int, guess: int, answer: int) -> None:
    """Set `legal[depth]`: what stays of the depth above once `guess` got the feedback that `answer` gives.

    A feedback shows which places are green and, for each letter, the lesser of its copies in the two words.
    A hard-mode guess must show at least as much, and a strict one just as much.
    """
    if table.mode == NORMAL:
        return
    letters, length = table.letters, len(table.letters)
    for block in range(legal.shape[1]):
        legal[depth, block] = legal[depth - 1, block]
    for place in range(length):
        letter = letters[place, guess]
        green = letter == letters[place, answer]
        played = copies(letters, guess, letter, length)
        shown = min(played, copies(letters, answer, letter, length))
        if table.mode == HARD and shown == 0:
            continue
        wanted = like(letters, letter)
        capped = table.mode == STRICT and shown < played
        for block in range(legal.shape[1]):
            kept = legal[depth, block]
            if kept == 0:
                continue
            here = chosen(load(letters, place, block * LANES) == wanted)
            kept &= here if green else ~here if table.mode == STRICT else -1
            if kept and not (green and shown == 1 and not capped):
                held = like(letters, 0)
                for other in range(length):
                    held -= load(letters, other, block * LANES) == wanted
                least = like(letters, shown)
                kept &= chosen(held == least) if capped else ~chosen(least > held)
            legal[depth, block] = kept
