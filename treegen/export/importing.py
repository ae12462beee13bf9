"""Other solvers' trees: recognising a file's format, and the game to check it against."""

import logging
from dataclasses import replace

from treegen.catalog import load_game
from treegen.errors import InputError
from treegen.export import olson, packed, paths, selby
from treegen.export.draft import Draft
from treegen.export.plays import Unreadable
from treegen.export.preorder import in_preorder
from treegen.files import FilePath, read_bytes
from treegen.game import Game, make_game
from treegen.lookup import FORMAT
from treegen.tree import Recipe, Tree, make_tree
from treegen.verify import check_rules

log = logging.getLogger(__name__)

_RECOGNISED_GAMES = ("wordle-original", "wordle")


def import_tree(path: FilePath, game: Game | None = None) -> Tree:
    """The tree in a file of Selby's, Olson's or the paths format, verified against `game`. It claims no proof.

    Without a game, a tree for Wordle's lists is recognised, and any other is checked against its own words.
    Raises InputError if the file cannot be parsed, and VerificationError if it breaks the game's rules.
    """
    text = _read_text(path)
    draft = Draft(path, game.folding if game else {})
    read = olson.read if olson.recognises(text) else selby.read if selby.recognises(text) else paths.read
    try:
        for play in read(text):
            draft.add(play)
    except Unreadable as error:
        raise InputError(f"{path}, {error}. Mend it, or check that it is a paths, Selby or Olson tree.") from None
    if not draft.nodes:
        raise InputError(f"{path} holds no tree. Give a file in the paths, Selby or Olson format.")
    game = game or _likely_game(draft)
    draft.check(game)
    nodes = [replace(node, weight=game.answers[node.guess]) if node.weight else node for node in draft.nodes]
    tree = make_tree(game, Recipe(strategy="imported"), "none", in_preorder(nodes))
    check_rules(tree, game.guesses)
    return tree


def _read_text(path: FilePath) -> str:
    content = read_bytes(path)
    if packed.is_packed(content) or f'"{FORMAT}"'.encode() in content[:100]:
        raise InputError(f"{path} is a treegen tree already. Every command reads it as it is.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: not UTF-8 text. Save it as plain text in UTF-8.") from None


def _likely_game(draft: Draft) -> Game:
    played = {node.guess for node in draft.nodes}
    for game in map(load_game, _RECOGNISED_GAMES):
        if game.answers.keys() == draft.answers.keys() and played.issubset(game.guesses):
            log.info("The tree's words are those of %s, so it is checked against that game.", game.name)
            return game
    log.warning(
        "No game was named, so a missing answer or an illegal guess goes unnoticed. "
        "To check for them, name the game, or give --answers and --guesses."
    )
    return make_game(draft.answers.keys(), played)
