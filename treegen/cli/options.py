"""Options and arguments that several commands share."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial, wraps
from typing import Any, TypeVar

import click

from treegen.building.options import PLAYERS_OPTIONS, Options
from treegen.cli.output import check_output
from treegen.cli.quick import DEFAULT_TREE
from treegen.common.files import same_file
from treegen.common.limits import MAX_LENGTH, MIN_LENGTH
from treegen.errors import InputError
from treegen.game.avoid import OFFENSIVE, Avoid, read_avoided
from treegen.game.catalog import is_game_name, load_game
from treegen.game.feedback import MODES, is_tiles, tiles_of
from treegen.game.game import Game, fingerprint
from treegen.search.request import DEFAULT_MEMORY
from treegen.tree.recipe import DEFAULT_WIDTH
from treegen.words.offensive import offensive_words
from treegen.words.spelling import visible

Command = TypeVar("Command", bound=Callable[..., Any])

_LIKE_AN_OPTION = re.compile(r"--[a-z][a-z-]*(=.*)?")
_LIKE_A_TURN = re.compile(r"[^\W\d]{5}(\s.*)?|\w+[=,].*", re.DOTALL)


def several(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """One decorator that adds all of `options`, in this order."""

    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


def input_option(name: str, help: str, metavar: str = "FILE", advice: str = "Give only one.") -> Callable[[Any], Any]:
    """An option that names a file to read. Of several, click would keep the last and say nothing."""

    def only_one(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> str | None:
        if len(set(values)) > 1:
            raise click.UsageError(f"{name} is given more than once ({', '.join(values)}). {advice}")
        return values[0] if values else None

    return click.option(name, metavar=metavar, help=help, multiple=True, callback=only_one)


word_file_option = partial(input_option, advice="Put the words in one file.")

encoding_option = click.option("--encoding", default="utf-8", metavar="NAME", help="Of the word lists. Default: utf-8.")


def _note_hard(context: click.Context, option: click.Parameter, hard: bool) -> None:
    context.meta["hard"] = hard


def _mode_or_hard(context: click.Context, option: click.Parameter, mode: str | None) -> str | None:
    if context.meta["hard"] and mode not in (None, "hard"):
        raise click.UsageError(f"Choose --hard or --mode {mode}, not both.")
    return "hard" if context.meta["hard"] else mode


mode_options = several(
    click.option(
        "--mode",
        type=click.Choice(MODES, case_sensitive=False),
        callback=_mode_or_hard,
        help="Which later guesses are legal.",
    ),
    click.option(
        "--hard", is_flag=True, is_eager=True, expose_value=False, callback=_note_hard, help="The same as --mode hard."
    ),
)

exclude_option = word_file_option("--exclude", help="Words that are no longer likely, such as past answers.")

list_options = several(
    word_file_option("--answers", help="The words that may be the secret, each with an optional weight."),
    word_file_option("--guesses", help="Other words that may be played."),
    word_file_option(
        "--dictionary",
        help="A Hunspell .dic or a list. Its common base forms are the likely words.",
    ),
    word_file_option("--frequencies", help="How common each word is. The commoner is found first."),
    click.option("--weights", metavar="COLUMN", help="The answers' column of weights, by name or number; or none."),
    input_option("--language", metavar="CODE|FILE", help="Fold letters as this language's game does, such as fr."),
    click.option("--symbols", metavar="CHARACTERS", help="Digits and signs that count as letters."),
    click.option("--length", type=click.IntRange(MIN_LENGTH, MAX_LENGTH), metavar="N", help="Keep words of N letters."),
    encoding_option,
    mode_options,
    click.option(
        "--cover",
        type=click.Choice(["answers", "guesses"]),
        help="With guesses, every legal guess must be solved too, as a rare word.",
    ),
    exclude_option,
)

game_options = several(click.argument("name", metavar="[GAME]", required=False), list_options)
"""GAME and the list options. They arrive as the keyword arguments of `load_game`."""

guess_list_options = several(
    word_file_option("--guesses", help="The tree's guess list, if it is not a bundled one."),
    encoding_option,
)

text_options = several(
    click.option("--title", metavar="TEXT", help="A title of your own for the sheet or the page."),
    input_option("--texts", help="A TOML file of texts to use instead, as for another language."),
)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")

output_option = click.option(
    "-o",
    "--output",
    metavar="FILE",
    callback=lambda context, option, value: None if value == "-" else value,
    help="Write to FILE. Default: standard output.",
)
"""Standard output arrives as None."""


def split_options(options: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """What `game_options` gave, and the rest."""
    names = {parameter.name for parameter in game_options(click.Command(None)).params}
    rest = dict(options)
    return {name: rest.pop(name) for name in options if name in names}, rest


def game_files(options: dict[str, Any]) -> list[str | None]:
    """The files that `game_options` may name, for `check_output`."""
    files = [options[name] for name in ("answers", "guesses", "dictionary", "frequencies", "exclude", "language")]
    if options["dictionary"]:
        files += [os.path.splitext(options["dictionary"])[0] + ending for ending in (".aff", ".dic")]
    return files


# The options of the commands that search.


def _joined(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> str:
    return ",".join(values)


opener_option = click.option(
    "--opener",
    "openers",
    metavar="WORD[,WORD...]",
    multiple=True,
    callback=_joined,
    help="The first guess, or several.",
)

familiar_option = click.option("--familiar", is_flag=True, help="Play only likely words while one is left.")

prefer_familiar_option = click.option(
    "--prefer-familiar", is_flag=True, help="Guess everyday words, except where that would lose a word."
)

seed_option = click.option("--seed", type=int, metavar="N", help="random: which random tree. Default: 0.")

recipe_options = several(
    opener_option,
    click.option("--max-guesses", type=int, metavar="N", help="Default: 6 for beam, optimal and best, else no limit."),
    click.option(
        "--width",
        type=int,
        metavar="N",
        help=f"beam, best: guesses tried at each turn. Default: {DEFAULT_WIDTH}, or for best with rare words up to 30.",
    ),
    click.option("--shortlist", type=int, metavar="N", help="entropy: score only the N best by letter frequency."),
    seed_option,
    click.option(
        "--avoid",
        metavar="FILE|offensive",
        multiple=True,
        help="Play these words only where one may be the answer and no likely word is left.",
    ),
    familiar_option,
)

jobs_option = click.option("--jobs", type=int, metavar="N", help="Threads to use. Default: one a core.")

work_options = several(
    jobs_option,
    click.option(
        "--memory",
        type=int,
        default=DEFAULT_MEMORY,
        metavar="MB",
        help=f"To remember results. Default: {DEFAULT_MEMORY}.",
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Search on the Dask cluster that has this scheduler."),
    input_option("--checkpoint", help="Keep settled work in FILE, and resume from it."),
)


def search_keywords(options: dict[str, Any], output: str | None) -> tuple[Game, dict[str, Any]]:
    """The game that the options name, and the keywords for the search. No file that is read may also be written."""
    for_game, for_search = split_options(options)
    lists, checkpoint = [*game_files(options), *options["avoid"]], options["checkpoint"]
    check_output(output, *lists)
    check_output(checkpoint, *lists)
    if output and checkpoint and same_file(output, checkpoint):
        raise InputError(f"cannot write {output}: it is also the checkpoint. Choose another name for one of them.")
    game = load_game(**for_game)
    return game, for_search | {"avoid": _avoid(game, options["avoid"], options["encoding"])}


def _avoid(game: Game, sources: tuple[str, ...], encoding: str) -> Avoid:
    words = [word for source in sources if source != OFFENSIVE for word in read_avoided(game, source, encoding)]
    offensive = fingerprint(offensive_words(game, game.guesses)) if OFFENSIVE in sources else None
    return Avoid(offensive, words=tuple(words))


_players_options = several(
    opener_option,
    mode_options,
    familiar_option,
    prefer_familiar_option,
    exclude_option,
    click.option("--max-guesses", type=int, metavar="N", help="The guesses that the game allows. Default: the tree's."),
)


def players_options(command: Callable[..., None]) -> Callable[..., None]:
    """The options that go with a TREE. They arrive together, as `options`."""

    @wraps(command)
    def with_options(**keywords: Any) -> None:
        options = Options(**{name: keywords.pop(name) for name in PLAYERS_OPTIONS})
        command(options=options, **keywords)

    return _players_options(with_options)


# Turns on the command line, where a dash starts an option and a space ends an argument.


class TurnsCommand(click.Command):
    """A command whose arguments may start with a dash, as the feedback -Y--- and the guess -1+3=2 do."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = {"-", "--", *(name for option in self.get_params(ctx) for name in option.opts)}
        # A leading space hides the dash from click, and reading the turn strips it.
        return super().parse_args(ctx, [f" {text}" if _is_dashed_turn(text, options) else text for text in args])


def tree_and_turns(arguments: Sequence[str]) -> tuple[str, list[str]]:
    """Read `[TREE] TURN...`. What is no turn of Wordle is taken for a tree, so that a mistyped name is called one."""
    if arguments and not _is_turn(arguments[0]):
        return arguments[0], join_tiles(arguments[1:])
    return DEFAULT_TREE, join_tiles(arguments)


def _is_turn(text: str) -> bool:
    if os.path.isfile(text) or is_game_name(text.lower()):
        return False
    return bool(text.strip()) and (is_tiles(text) or bool(_LIKE_A_TURN.fullmatch(visible(text).strip())))


def join_tiles(arguments: Iterable[str]) -> list[str]:
    """Put back together the turns that a shell split, because feedback with spaces was pasted without quotes."""
    turns: list[str] = []
    for argument in arguments:
        if turns and len(tiles_of(argument)) == 1:
            turns[-1] += f" {argument}"
        else:
            turns.append(argument)
    return turns


def join_colours(parts: Iterable[str]) -> list[str]:
    """Give a word the colours that follow it after a space. Not for `review`, where a word alone is a turn."""
    turns: list[str] = []
    for part in parts:
        word = turns[-1].rstrip("= ") if turns else ""
        if len(word.split()) == 1 and not is_tiles(word) and "=" not in word + part:
            turns[-1] = f"{word}={part.strip()}"
        else:
            turns.append(part)
    return turns


def _is_dashed_turn(text: str, options: set[str]) -> bool:
    if not text.startswith("-") or text.partition("=")[0] in options:
        return False
    return is_tiles(text.rpartition("=")[2]) or not _LIKE_AN_OPTION.fullmatch(text)
