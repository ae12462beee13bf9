"""The obscenities, sexual words and slurs of a language, and the other words that must not be likely.

They are model-labelled. A bundled language has a list of its offensive words. A language of the extra has no dictionary
here to spell them out from, so its data/CODE/labels.toml is matched against a game's words as they come.

In a file of labels, `slurs` and `obscenities` are regular expressions that match whole words, and `innocent` takes back
what they catch by accident. A name in capitals stands for one of the endings that `[endings]` lists under it. They
leave out euphemisms, mild insults, and words whose usual sense is harmless. `not_likely` matches names, foreign words,
non-words and words with a coarse second sense, which stay rare words.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from treegen.words.bundled import list_path, read_list
from treegen.words.languages import DATA, Language, language_codes
from treegen.words.spelling import Folding, fold, fold_all

if TYPE_CHECKING:
    from treegen.words.spelling import Spelling

_DEFAULT_LANGUAGE = "en"
"""Whose list stands in where a game names no language."""
_SHARED_LABELS = {"hr": "sh"}


def offensive_languages() -> list[str]:
    """The codes of the languages whose offensive words are known."""
    return [code for code in language_codes() if list_path(code, "offensive").exists() or labels_path(code).exists()]


def offensive_words(game: "Spelling", words: Iterable[str]) -> list[str]:
    """A sorted list that holds each of `words` that is offensive. A bundled language gives all that have the length."""
    code = game.language or _DEFAULT_LANGUAGE
    if code not in offensive_languages():
        return []
    if listed := _listed(code):
        return sorted({word for word in fold_all(listed, game.folding) if game.tiling.length(word) == game.length})
    return sorted(matching(read_labels(labels_path(code)), game.folding, words))


def never_likely(language: Language, words: Collection[str]) -> set[str]:
    """A set that holds each of `words` that is offensive, a name or otherwise unfit to be a likely word."""
    labels = read_labels(labels_path(language.code))
    unfit = filter(_any_of(labels, language.folding, "not_likely").fullmatch, words)
    return {*unfit, *_listed(language.code), *matching(labels, language.folding, words)}


def labels_path(code: str) -> Path:
    """A variant of a language's letter rules, such as cs-plain, has the labels of that language."""
    return DATA / _SHARED_LABELS.get(code, code.partition("-")[0]) / "labels.toml"


@cache
def read_labels(path: Path) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


def matching(labels: dict[str, Any], folding: Folding, words: Iterable[str]) -> set[str]:
    """Those of the folded words that the labels call offensive."""
    caught, innocent = _any_of(labels, folding, "slurs", "obscenities"), _any_of(labels, folding, "innocent")
    return {word for word in filter(caught.fullmatch, words) if not innocent.fullmatch(word)}


def _any_of(labels: dict[str, Any], folding: Folding, *keys: str) -> re.Pattern[str]:
    # Hebrew's entries all start with the same prefixes. Trying those once for them all is several times faster.
    rests = defaultdict(list)
    for start, rest in re.findall(r"([A-Z]*)(\S+)", " ".join(labels.get(key, "") for key in keys)):
        rests[start].append(rest)
    entries = "|".join(f"{start}({'|'.join(alike)})" for start, alike in rests.items())
    spelled = re.sub("[A-Z]+", lambda name: f"({'|'.join(labels['endings'][name[0]].split())})", entries)
    return re.compile(fold(spelled, folding).replace("(", "(?:"))


def _listed(code: str) -> list[str]:
    path = list_path(code, "offensive")
    return read_list(path) if path.exists() else []
