"""The guess list behind a tree, of which its file keeps only a hash."""

from collections.abc import Iterator
from itertools import chain

from treegen.common.files import WordList
from treegen.game.game import Game, fingerprint, read_words_of
from treegen.tree.tree import GameHeader, Tree
from treegen.words import bundled, language_lists
from treegen.words.languages import Language, load_language, with_rules


def find_guesses(tree: Tree, guesses: WordList | None = None, encoding: str = "utf-8") -> tuple[str, ...] | None:
    """The guess list that `tree` was built with: from `guesses`, or else found by its hash. None if it is unknown."""
    game, answers = tree.game, tree.answers()
    if guesses is not None:
        given = read_words_of(game, "guesses", guesses, encoding)
        return tuple(sorted({*answers, *(word for word in given if word.startswith(game.first_letter or ""))}))
    # A tree from a file has an empty list of its own, so there the answers alone are tried first.
    for words in chain([tree.guess_list], _known_guess_lists(game)):
        candidate = {*answers, *(word for word in words if word.startswith(game.first_letter or ""))}
        if len(candidate) == game.guesses.count and fingerprint(candidate) == game.guesses:
            return tuple(sorted(candidate))
    return None


def game_of(tree: Tree, guesses: WordList | None = None, encoding: str = "utf-8") -> Game:
    """The game that `tree` plays. Where its guess list is unknown, the tree's own words stand in for it."""
    playable = find_guesses(tree, guesses, encoding) or tuple(sorted({node.guess for node in tree.nodes}))
    game = tree.game
    rules = game.mode, game.language, game.folding, game.first_letter
    spelling = game.symbols, game.tiles, game.cuts
    everyday = frozenset(node.guess for node in tree.nodes if node.everyday)
    return Game(tree.answers(), playable, *rules, game.name, *spelling, tree.commonness, everyday)


def knows_guesses(game: Game, tree: Tree) -> bool:
    """Whether `game_of` found the tree's guess list. A tree for play holds all of that but the avoided words."""
    left_out = 0
    if tree.recipe.prefer_familiar and (avoid := tree.recipe.avoid):
        left_out = len(set(avoid.words).difference(game.guesses)) + (avoid.offensive.count if avoid.offensive else 0)
    return len(game.guesses) + left_out >= tree.game.guesses.count


def _known_guess_lists(game: GameHeader) -> Iterator[list[str]]:
    if game.length == 5:
        yield from map(bundled.wordle_list, ("original-guesses", "nyt-guesses"))
    if game.length not in bundled.LENGTHS:
        return
    if game.language is None:
        codes = bundled.bundled_languages()
    else:
        codes = [code for code in language_lists.available_languages() if code == game.language]
    for code in codes:
        own = load_language(code)
        if game.language and (game.folding != own.folding or not set(game.tiles) <= set(own.tiles)):
            rules = with_rules(code, Language(code, "", dict(game.folding), tiles=game.tiles))
            yield language_lists.language_lists(code, game.length, rules).guesses
        else:
            yield language_lists.language_lists(code, game.length).guesses
            yield from language_lists.earlier_guesses(code, game.length)
