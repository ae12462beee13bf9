"""Precomputed decision trees for Wordle-like games. The names below are the public ones: see docs/python.md."""

# Each name is imported on first use, so that `treegen.lookup` and `treegen next` load no third-party module.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from treegen.building.build import build_tree as build_tree
    from treegen.building.library import load_tree as load_tree
    from treegen.building.ranking import rank_openers as rank_openers
    from treegen.compare import compare_strategies as compare_strategies
    from treegen.errors import InputError as InputError
    from treegen.errors import NotOptimalError as NotOptimalError
    from treegen.errors import NoTreeError as NoTreeError
    from treegen.errors import TreegenError as TreegenError
    from treegen.errors import VerificationError as VerificationError
    from treegen.export import export_tree as export_tree
    from treegen.game.catalog import load_game as load_game
    from treegen.game.game import Game as Game
    from treegen.game.game import feedback as feedback
    from treegen.game.game import make_game as make_game
    from treegen.importing import import_tree as import_tree
    from treegen.play.api import advise as advise
    from treegen.play.api import review_game as review_game
    from treegen.proof.certificate import prove_tree as prove_tree
    from treegen.sheets import make_sheet as make_sheet
    from treegen.tree.tree import Tree as Tree
    from treegen.tree.treefile import save_tree as save_tree
    from treegen.tree.verify import verify_tree as verify_tree

_MODULES = {
    "Game": "game.game",
    "InputError": "errors",
    "NoTreeError": "errors",
    "NotOptimalError": "errors",
    "Tree": "tree.tree",
    "TreegenError": "errors",
    "VerificationError": "errors",
    "advise": "play.api",
    "build_tree": "building.build",
    "compare_strategies": "compare",
    "export_tree": "export",
    "feedback": "game.game",
    "import_tree": "importing",
    "load_game": "game.catalog",
    "load_tree": "building.library",
    "make_game": "game.game",
    "make_sheet": "sheets",
    "prove_tree": "proof.certificate",
    "rank_openers": "building.ranking",
    "review_game": "play.api",
    "save_tree": "tree.treefile",
    "verify_tree": "tree.verify",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in _MODULES:
        raise AttributeError(f"module 'treegen' has no attribute {name!r}")
    return getattr(import_module(f"treegen.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
