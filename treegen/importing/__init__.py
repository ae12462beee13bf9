"""Another solver's tree, checked against the game that it plays.

Those solvers' formats hold no word lists, and do not tell likely words from rare ones. So the game must be named, or
be recognised by its words.
"""

import logging
from collections.abc import Iterator
from dataclasses import replace
from types import NoneType

from treegen.building.library import SHIPPED, load_tree, shipped_names
from treegen.common.files import FilePath, decode_text, read_bytes
from treegen.errors import InputError, check_type
from treegen.export import packed
from treegen.game.catalog import load_game
from treegen.game.game import Game, make_game
from treegen.importing.draft import Draft, FormatError
from treegen.importing.formats import read_plays
from treegen.lookup import FORMAT
from treegen.tree.recipe import Recipe
from treegen.tree.tree import Tree, in_preorder, make_tree
from treegen.tree.verify import check_rules
from treegen.words.languages import load_language
from treegen.words.spelling import Tiling

log = logging.getLogger(__name__)

_RECOGNISED_GAMES = ("wordle-original", "wordle")
_IS_A_TREE_ALREADY = "is a treegen tree already. Every command reads it as it is."


def import_tree(
    path: FilePath, game: Game | str | None = None, *, symbols: str = "", language: FilePath | None = None
) -> Tree:
    """The tree in a file of Selby's, Olson's or the paths format, verified against `game`. It claims no proof.

    A bundled game's tree may also have the shipped tree's answers and weights, or solve the whole dictionary.
    Without a game, a tree for Wordle's lists is recognised, and any other is checked against its own words,
    which may hold `symbols`, and follow the letter rules of `language`.
    Raises InputError if the file cannot be parsed, and VerificationError if it breaks the game's rules.
    """
    game = load_game(game) if isinstance(game, str) else game
    check_type("game", game, (Game, NoneType), "Pass a bundled game's name, or a game from treegen.load_game.")
    check_type("symbols", symbols, str, 'Pass them in one string, such as "0123456789".')
    if game and set(symbols) - set(game.symbols):
        raise InputError("a game has its own symbols. Pass them to load_game or make_game.")
    if game and language:
        raise InputError("a game has its own language. Pass it to load_game or make_game.")
    text = _read_text(path)
    rules = game or (load_language(language) if language else None)
    folding, tiling = (rules.folding, rules.tiling) if rules else ({}, Tiling())
    draft = Draft(path, folding, tiling, game.symbols if game else symbols)
    try:
        for play in read_plays(text, draft):
            draft.add(play)
    except FormatError as error:
        raise InputError(f"{path}, {error}. Mend it, or check that it is a paths, Selby or Olson tree.") from None
    if not draft.nodes:
        raise InputError(f"{path} holds no tree. Give a file in the paths, Selby or Olson format.")
    game = _closest_form(game, draft) if game else _guess_game(draft, language)
    draft.check(game)
    nodes = [replace(node, weight=game.answers[node.guess]) if node.weight else node for node in draft.nodes]
    tree = make_tree(game, Recipe(strategy="imported"), "none", in_preorder(nodes))
    check_rules(tree, game.guesses)
    return tree


def _read_text(path: FilePath) -> str:
    content = read_bytes(path)
    if packed.is_packed(content):
        raise InputError(f"{path} {_IS_A_TREE_ALREADY}")
    try:
        text = decode_text(content)
    except UnicodeError:
        text = None
    if text is None or "\0" in text:
        raise InputError(f"{path} is not UTF-8 text. Save it as plain text in UTF-8.")
    if f'"{FORMAT}"' in text[:100]:
        raise InputError(f"{path} {_IS_A_TREE_ALREADY}")
    return text


def _closest_form(game: Game, draft: Draft) -> Game:
    """The form of `game` whose answers are the draft's, or else nearest to them, so that a message names a true gap."""
    closest = min(_forms_of(game), key=lambda form: len(form.answers.keys() ^ draft.answers.keys()))
    return game if closest.answers == game.answers else closest


def _forms_of(game: Game) -> Iterator[Game]:
    """Each set of answers that a tree exported under the game's name may have. The first to fit gives the weights."""
    if game.name in shipped_names():
        shipped = load_tree(SHIPPED / f"{game.name}.json").answers()
        yield replace(game, answers=shipped)
        yield replace(game, answers={word: weight for word, weight in shipped.items() if weight}, name=None)
    yield game
    if game.name is not None:
        yield replace(game, answers={word: game.answers.get(word, 0) for word in game.guesses}, name=None)


def _guess_game(draft: Draft, language: FilePath | None) -> Game:
    """Wordle, if the draft has its words. Otherwise a game of the draft's own words."""
    played = {node.guess for node in draft.nodes}
    for game in map(load_game, _RECOGNISED_GAMES if language in (None, "en") else ()):
        if game.answers.keys() == draft.answers.keys() and played.issubset(game.guesses):
            log.info("The tree's words are those of %s, so it is checked against that game.", game.name)
            return game
    log.warning(
        "No game was named, so a missing answer or an illegal guess goes unnoticed. "
        "To check for them, give a game, by its name or by its lists."
    )
    return make_game(draft.answers.keys(), played, symbols=draft.symbols, language=language)
