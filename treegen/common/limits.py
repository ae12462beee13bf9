"""The sizes past which input is refused. The manual lists the main ones in docs/commands.md."""

USUAL_LIMIT = 6
"""The guesses that Wordle and its kin allow."""

MIN_LENGTH = 2
MAX_LENGTH = 15
MAX_LETTERS = 30_000
"""In the alphabet."""
MAX_TILE_SIZE = 16
"""Code points in one tile."""
MAX_ANSWERS = 500_000
MAX_GUESSES = 1_000_000
MAX_WEIGHT = 1_000_000
MAX_FILE_BYTES = 256 * 2**20
MAX_CELLS = 20_000_000
"""Lines and cells, in a word list."""
MAX_NODES = 4 * MAX_ANSWERS
"""In a packed tree."""
MAX_DEPTH = 1_000
MAX_LIMIT = 30
"""The most that --max-guesses may be."""
MAX_JOBS = 1_024
MAX_TABLE_BYTES = 4 * 2**30
MAX_FORMS = 10_000_000
"""Of the wanted lengths, in a Hunspell dictionary."""
MAX_AFFIX_TRIALS = 100_000_000
"""How often a Hunspell dictionary's prefixes and suffixes may be tried on its words."""
