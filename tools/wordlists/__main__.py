"""Derive the bundled word lists from pinned packages, or bundle a new language from two files of words."""

import argparse
import gzip
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.wordlists import dutch, english, french, german, italian, polish, portuguese, russian, spanish, wordle
from tools.wordlists.commonness import commonness
from tools.wordlists.offensive import offensive
from tools.wordlists.vocabulary import SourceWords, game_lists, greek_spellings
from treegen.common.files import replace_file
from treegen.errors import InputError
from treegen.words.bundled import LENGTHS, change_lists, list_path, read_list, wordle_list
from treegen.words.languages import load_language
from treegen.words.list_files import read_words

VOCABULARIES: dict[str, Callable[[], SourceWords]] = {
    "de": german.vocabulary,
    "en": english.vocabulary,
    "es": spanish.vocabulary,
    "fr": french.vocabulary,
    "it": italian.vocabulary,
    "nl": dutch.vocabulary,
    "pl": polish.vocabulary,
    "pt": portuguese.vocabulary,
    "ru": russian.vocabulary,
}
FOLDERS = ["wordle", "el", *VOCABULARIES]
LAST_RELEASE = "f46bf3f"
EXAMPLES = """examples:
  python -m tools.wordlists --check
  python -m tools.wordlists fr en
  python -m tools.wordlists sv --answers likely.txt --guesses dictionary.txt
"""


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m tools.wordlists", description=__doc__, epilog=EXAMPLES, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folders", nargs="*", metavar="CODE", help=f"default: {' '.join(FOLDERS)}")
    parser.add_argument("--check", action="store_true", help="write nothing; exit with 1 if a list would change")
    parser.add_argument("--answers", type=Path, metavar="FILE", help="a new language's likely words")
    parser.add_argument("--guesses", type=Path, metavar="FILE", help="its dictionary")
    options = parser.parse_args()
    if (options.answers or options.guesses) and not (options.answers and options.guesses and len(options.folders) == 1):
        parser.error("give --answers and --guesses together, with one language's code.")
    changed = 0
    try:
        for folder in map(str.lower, options.folders or FOLDERS):
            lists = _from_files(folder, options.answers, options.guesses) if options.answers else _derive(folder)
            changed += sum(_update(folder, name, sorted(words), options.check) for name, words in lists.items())
            if not options.answers and folder != "el":
                changed += sum(_update(folder, *named, options.check) for named in _commonness_lists(folder, lists))
    except InputError as error:
        parser.error(str(error))
    return 1 if options.check and changed else 0


def _derive(folder: str) -> dict[str, set[str]]:
    if folder not in FOLDERS:
        raise InputError(
            f"no source for {folder!r}. Choose from {', '.join(FOLDERS)}, or give --answers and --guesses."
        )
    if folder == "el":
        return {"spellings": greek_spellings()}
    return wordle.lists() if folder == "wordle" else _language_lists(folder, VOCABULARIES[folder]())


def _language_lists(code: str, vocabulary: SourceWords) -> dict[str, set[str]]:
    lists = game_lists(code, vocabulary)
    wordle_words = wordle_list("nyt-guesses") if code == "en" else []
    if words := offensive(code, set(wordle_words).union(*lists.values())):
        lists["offensive"] = words
    return lists | _changes_since_releases(code, lists)


def _commonness_lists(folder: str, lists: dict[str, set[str]]) -> Iterator[tuple[str, list[str]]]:
    """For each list of guesses, its words' commonness in the same order."""
    guesses = {name: sorted(words) for name, words in lists.items() if name.startswith(("guesses-", "nyt-guesses"))}
    words = [word for words in guesses.values() for word in words]
    likely = {word for name, words in lists.items() if name.startswith("answers-") for word in words}
    known = wordle.commonness(words) if folder == "wordle" else commonness(folder, words, likely)
    for name, words in guesses.items():
        yield name.replace("guesses", "commonness"), [str(known.get(word, 0)) for word in words]


def _changes_since_releases(code: str, lists: dict[str, set[str]]) -> dict[str, set[str]]:
    """A stored tree finds its guesses by their hash, so each released list must be recoverable from the new one."""
    changes: set[str] = set()
    for name in (f"guesses-{length}" for length in LENGTHS):
        if list_path(code, name).exists():
            changes |= lists[name].symmetric_difference(read_list(list_path(code, name)))
    since = {path.name.removesuffix(".txt.gz"): set(read_list(path)) for path in change_lists(code)}
    if changes:
        since.setdefault(f"changes-since-{LAST_RELEASE}", set())
    return {name: earlier ^ changes for name, earlier in since.items()}


def _from_files(code: str, answers: Path, guesses: Path) -> dict[str, set[str]]:
    language = load_language(code)
    reading = {"folding": language.folding, "tiling": language.tiling, "allow_empty": True}
    likely, dictionary = (
        {word for length in LENGTHS for word in read_words(path, length=length, **reading)}
        for path in (answers, guesses)
    )
    return _language_lists(code, SourceWords(likely, dictionary))


def _update(folder: str, name: str, words: list[str], dry_run: bool) -> bool:
    """Say whether the list has changed. If not, its file is left alone, since builds of zlib compress differently."""
    path = list_path(folder, name)
    changed = not path.exists() or read_list(path) != words
    print(f"{folder}/{name}: {len(words):,} words, {'changed' if changed else 'the same'}", flush=True)
    if changed and not dry_run:
        replace_file(path, gzip.compress("".join(f"{word}\n" for word in words).encode(), mtime=0))
    return changed


if __name__ == "__main__":
    sys.exit(main())
