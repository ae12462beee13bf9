from treegen.words.list_files import find_words, weigh


def read_answers(path, weights=None, **options):
    """A list's words with their weights, as `load_game` reads its answers."""
    return weigh(find_words(path, **options), weights)
