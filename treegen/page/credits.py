"""The sources that must travel with the bundled words: with their licences in a page, and elsewhere in one line."""

import html
import re
from collections.abc import Iterable, Iterator

from treegen.game.game import Game
from treegen.tree.guesses import game_of
from treegen.tree.tree import Tree
from treegen.words import bundled, languages
from treegen.words.language_lists import extra_languages, language_lists
from treegen.words.languages import DATA

_LICENCE_LINK = re.compile(r"\.\./licenses/([\w.-]+)")
_COMMAND = re.compile(r"`python [^`]*`")
_FEWEST_IN_A_DICTIONARY = 100

# By data folder, in short what its SOURCES.md says. Only names, so that a line suits any language, and only ASCII.
_IN_SHORT = {
    "wordle": "Wordle (Josh Wardle, The New York Times)",
    "de": "Wiktionary, LanguageTool, Wikidata (CC BY-SA 4.0)",
    "en": "SCOWL (Kevin Atkinson et al.)",
    "es": "hunspell-es (Santiago Bosio, MPL-1.1)",
    "fr": "Dicollecte (MPL-2.0), Lexique 3.83 (CC BY-SA 4.0)",
    "it": "Morph-it! (Marco Baroni, Eros Zanchetta, CC BY-SA 4.0)",
    "nl": "OpenTaal (BSD-3-Clause)",
    "pl": "SJP.PL, SGJP (CC BY-SA 4.0)",
    "pt": "Natura, VERO (MPL-1.1)",
    "ru": "hunspell-ru (Alexander I. Lebedev, BSD)",
    "extra": "simplemma (Adrien Barbaresi et al.), wordfreq (Robyn Speer, CC BY-SA 4.0)",
}


def credits_for(games: Iterable[Game]) -> str:
    """As HTML. It is empty when the games hold the user's own words only."""
    folders = sorted({folder for game in games for folder in _credited_folders(game)})
    sources = [(DATA / folder / "SOURCES.md").read_text(encoding="utf-8") for folder in folders]
    licences = sorted({name for text in sources for name in _LICENCE_LINK.findall(text)})
    return "".join([*map(_from_markdown, sources), *map(_licence, licences)])


def sources_of(tree: Tree) -> str:
    """It is empty when the tree holds the user's own words only."""
    folders = _credited_folders(game_of(tree))
    return "; ".join(_IN_SHORT.get(folder, f"treegen/words/data/{folder}/SOURCES.md") for folder in folders)


def credit_for_code(tree: Tree) -> str:
    """The sentence that follows the licence of an export's code."""
    sources = sources_of(tree)
    return f"That licence does not cover the words{f', which are from {sources}' if sources else ''}."


def _from_markdown(text: str) -> str:
    """For players: links become plain text, since the licences follow below, and developers' commands go."""
    from markdown_it import MarkdownIt  # Sheets and exported code start sooner without it.

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    for rule in ("link_open", "link_close"):
        markdown.add_render_rule(rule, lambda *_: "")
    rendered: str = markdown.render(_COMMAND.sub("treegen", text))
    return rendered.replace("h1>", "h3>")


def _licence(name: str) -> str:
    path = DATA / "licenses" / name
    text = html.escape(path.read_text(encoding="utf-8"))
    return f"<details><summary>{path.stem}</summary><pre>{text}</pre></details>"


def _credited_folders(game: Game) -> Iterator[str]:
    """The data folders whose answers are among the game's words."""
    playable = set(game.guesses)
    if game.length == 5 and playable.issuperset(bundled.wordle_list("original-answers")):
        yield "wordle"
        if playable.issubset(bundled.wordle_list("nyt-guesses")):
            return  # It holds most English answers too, but did not take them from there.
    if game.language in bundled.bundled_languages() and game.length in bundled.LENGTHS:
        answers = bundled.language_answers(game.language, game.length)
        if _holds_most(playable, [word for word in answers if word.startswith(game.first_letter or "")]):
            yield game.language
    if len(playable) < _FEWEST_IN_A_DICTIONARY:
        return  # This spares the seconds that the extra's lists take to make.
    if game.language in extra_languages() and game.length in bundled.LENGTHS and languages.has_extra():
        likely = language_lists(game.language, game.length).likely
        if likely and _holds_most(playable, likely):
            yield "extra"


def _holds_most(playable: set[str], words: list[str]) -> bool:
    """An earlier release had other lists, and an owner may have edited the ones that `treegen words` wrote."""
    return 10 * len(playable.intersection(words)) >= 9 * len(words)
