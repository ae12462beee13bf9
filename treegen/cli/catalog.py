"""The commands that show the games and write their lists: list and words."""

import logging
import os
import re
import shlex
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from treegen.building.library import shipped_headers
from treegen.cli.options import game_options, json_option
from treegen.cli.output import make_folder, print_json, print_table
from treegen.common.files import read_bytes, replace_file
from treegen.common.messages import counted
from treegen.errors import InputError
from treegen.game.catalog import (
    MOTUS_LENGTHS,
    WORDLES,
    canonical_name,
    game_names,
    is_pattern,
    load_game,
    matching_names,
    needs_extra,
)
from treegen.game.game import Game
from treegen.tree.tree import Tree
from treegen.words import bundled, languages
from treegen.words.language_lists import available_languages, extra_languages, named_languages
from treegen.words.languages import load_language
from treegen.words.list_files import frequency_rows
from treegen.words.offensive import offensive_languages
from treegen.words.spelling import Tiling

log = logging.getLogger(__name__)

_FIGURES = ("answers", "rare", "opener", "average", "worst", "proof")


@click.command("list")
@click.argument("pattern", required=False)
@json_option
def list_command(pattern: str | None, as_json: bool) -> None:
    """Show the shipped trees with their figures, and the languages that have games.

    With a PATTERN, show every game that matches it. A plain word such as de or motus stands for its games.

    \b
    Examples:
      treegen list
      treegen list "motus-7-*" --json
    """
    shipped = shipped_headers()
    games = [_describe(name, shipped.get(name)) for name in _names(pattern)]
    if as_json:
        print_json({"games": games, "languages": _languages()})
    elif pattern:
        _print_games(games)
        if any(game["status"] == "needs-extra" for game in games):
            click.echo(f"\nSome of these games need the languages extra. {languages.INSTALL_EXTRA}")
    else:
        _print_games([game for game in games if game["name"] in shipped and not game["name"].startswith("motus")])
        for paragraph in _overview(sum(name.startswith("motus") for name in shipped)):
            click.echo("\n" + textwrap.fill(paragraph, width=78, break_on_hyphens=False).replace("\0", " "))


def _names(pattern: str | None) -> list[str]:
    if not pattern:
        return game_names()
    if is_pattern(pattern):
        return matching_names(pattern)
    start = canonical_name(pattern)
    return [name for name in game_names() if f"{name}-".startswith(f"{start}-")] or matching_names(pattern)


def _describe(name: str, tree: Tree | None) -> dict[str, Any]:
    if tree is None:
        status = "needs-extra" if needs_extra(name) and not languages.has_extra() else "on-demand"
        return {"name": name, "status": status, **dict.fromkeys(_FIGURES)}
    figures = tree.figures
    values = (figures.answers, figures.rare_count, figures.opener, figures.average, figures.worst, tree.proof)
    return {"name": name, "status": "shipped", **dict(zip(_FIGURES, values, strict=True))}


def _print_games(games: list[dict[str, Any]]) -> None:
    has_trees = any(game["status"] == "shipped" for game in games)
    has_others = any(game["status"] != "shipped" for game in games)
    columns = [*(["status"] if has_others else []), *(_FIGURES if has_trees else [])]
    rows = [[game["name"], *("" if game[key] is None else game[key] for key in columns)] for game in games]
    print_table(["tree", *(key.replace("answers", "likely") for key in columns)], rows)


def _languages() -> list[dict[str, Any]]:
    from_extra, available, with_list = extra_languages(), available_languages(), offensive_languages()
    return [
        {
            "code": code,
            "name": load_language(code).name,
            "words": "extra" if code in from_extra else "bundled",
            "available": code in available,
            "offensive_list": code in with_list,
        }
        for code in named_languages()
    ]


def _overview(motus_trees: int) -> list[str]:
    def spelled_out(codes: list[str]) -> str:
        # A zero byte stands for a space at which no line may break.
        return ", ".join(f"{code}\0{load_language(code).name}" for code in codes)

    state = "It is installed." if languages.has_extra() else f"It is not installed. {languages.INSTALL_EXTRA}"
    return [
        f"Motus (SUTOM) has a game for each length from {MOTUS_LENGTHS[0]} to {MOTUS_LENGTHS[-1]} and each first "
        f"letter, such as motus-7-c. `treegen\0list\0motus` shows its {motus_trees} shipped trees.",
        f"A language has a game for each length from {bundled.LENGTHS[0]} to {bundled.LENGTHS[-1]}, such as fr-7. "
        "A game with no shipped tree is built on first use.",
        f"Bundled: {spelled_out(bundled.bundled_languages())}.",
        f"With the languages extra: {spelled_out(extra_languages())}. {state}",
    ]


@click.command("words")
@game_options
@click.option("-o", "--output", metavar="FOLDER", required=True, help="Write the lists into FOLDER.")
def words_command(output: str, **options: Any) -> None:
    """Write a game's word lists, so that you can edit them and build from them.

    \b
    Examples:
      treegen words fr-5 -o lists
      treegen words --dictionary de_DE.dic --language de --length 5 -o lists
    """
    game = load_game(**options)
    # Rare words are left to --cover where it gives just those, so that answers.txt stays short enough to edit.
    covers_guesses = len(game.answers) == len(game.guesses) and not all(game.answers.values())
    answers = {word: weight for word, weight in game.answers.items() if weight or not covers_guesses}
    folder = Path(output)
    written = _word_writer(game, options["language"])
    answer_lines = _answer_lines({written(word): weight for word, weight in answers.items()})
    lists = {"answers": answer_lines, "guesses": list(map(written, game.guesses))}
    if game.commonness or game.everyday:
        header, *rows = frequency_rows(game.commonness, game.everyday)
        lists["frequencies"] = ["\t".join(header), *("\t".join([written(word), *numbers]) for word, *numbers in rows)]
    paths = {kind: folder / f"{kind}.txt" for kind in lists}
    _write_new({paths[kind]: "".join(f"{line}\n" for line in lines).encode() for kind, lines in lists.items()}, output)

    command_line = ["treegen", "build", *_rules_of(game, options, covers_guesses)]
    command_line += [argument for kind, path in paths.items() for argument in (f"--{kind}", str(path))]
    if _is_for_play(game, options):
        command_line.append("--for-play")
    log.info(
        f"Wrote {counted(len(answers), 'answer')}, and a guess list of {counted(len(game.guesses), 'word')}. "
        f"To build from them:\n  {' '.join(map(_quoted, command_line))} -o tree.json"
    )


def _quoted(argument: str) -> str:
    """Windows has no single quotes, and a backslash there needs none."""
    if os.name != "nt":
        return shlex.quote(argument)
    return argument if re.fullmatch(r"[\w\\/:.-]+", argument) else '"' + argument.replace('"', '""') + '"'


def _is_for_play(game: Game, options: dict[str, Any]) -> bool:
    """As the game's own tree is. Motus, the games of Wordle's records and the user's own answers have proven ones."""
    is_record = canonical_name(options["name"] or "") in WORDLES.keys() - {"wordle", "wordle-hard"}
    return options["answers"] is None and not game.first_letter and not is_record


def _word_writer(game: Game, language: str | None) -> Callable[[str], str]:
    """How to write a word: with spaces between its tiles, if the language alone would not cut every word as it is."""
    source = language or game.language
    tiling = (load_language(source).tiling if source else Tiling()).fitted_to(game.guesses)
    if (tiling.tiles, tiling.cuts) == (game.tiles, game.cuts):
        return str
    return lambda word: " ".join(game.tiling.cut(word))


def _answer_lines(answers: dict[str, int]) -> list[str]:
    if set(answers.values()) == {1}:
        return list(answers)
    return ["word\tweight", *(f"{word}\t{weight}" for word, weight in answers.items())]


def _write_new(contents: dict[Path, bytes], folder: str) -> None:
    """The lists are written to be edited, so a file that differs is never replaced."""
    for path, content in contents.items():
        if path.exists() and read_bytes(path) != content:
            raise InputError(f"cannot write {path}: it holds other words, maybe your edits. Choose another folder.")
    make_folder(folder)
    for path, content in contents.items():
        replace_file(path, content)


def _rules_of(game: Game, options: dict[str, Any], covers_guesses: bool) -> list[str]:
    """The arguments for what the files do not say. Only a Motus name gives a first letter."""
    arguments = []
    if game.first_letter or (options["name"] and options["language"]):
        arguments.append(options["name"])
    if options["language"] or (game.language and not game.first_letter):
        arguments += ["--language", options["language"] or game.language]
    if game.symbols:
        arguments.append(f"--symbols={game.symbols}")
    if game.mode != "normal":
        arguments += ["--mode", game.mode]
    if covers_guesses:
        arguments += ["--cover", "guesses"]
    return arguments
