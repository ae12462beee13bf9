"""Play from a packed tree, under MicroPython or Python. Put packed_reader.py and tree.bin in the current folder.

treegen export wordle -o tree.bin
"""

from packed_reader import GameOver, InvalidFeedback, NoAnswerFits, load

with load("tree.bin") as tree:
    node = tree.root
    while True:
        try:
            node = node.step(input(node.guess + "? ").strip())
        except (InvalidFeedback, NoAnswerFits) as error:
            print(error)
        except (GameOver, EOFError):
            break
