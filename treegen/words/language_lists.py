"""The lists of a language's games, such as sv-5. They are bundled, or else made from the `languages` extra, once."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext, suppress
from pathlib import Path

from treegen.common.files import cache_folder, read_bytes, replace_file
from treegen.common.messages import wait_displays
from treegen.errors import InputError
from treegen.words import bundled, languages
from treegen.words.bundled import WordLists
from treegen.words.languages import DATA, Language, load_language
from treegen.words.offensive import labels_path
from treegen.words.spelling import fold_all

log = logging.getLogger(__name__)

_MAKERS = ("dictionary.py", "vocabulary.py", "hunspell.py", "affixes.py")
"""The code that makes the lists of the extra."""


def named_languages() -> list[str]:
    """The codes of the languages that have games, with the extra or without it."""
    return sorted({*bundled.bundled_languages(), *languages.KNOWN_TO_EXTRA})


def extra_languages() -> list[str]:
    """Those of them that need the extra."""
    return sorted(set(languages.KNOWN_TO_EXTRA).difference(bundled.bundled_languages()))


def available_languages() -> list[str]:
    """Those of them that can be played with what is installed."""
    return named_languages() if languages.has_extra() else bundled.bundled_languages()


def language_lists(code: str, length: int, rules: Language | None = None) -> WordLists:
    """`rules` take the place of the language's own letter rules."""
    language = load_language(code)
    if code not in extra_languages():
        if rules is None:
            return bundled.language_lists(code, length)
        return respelled([bundled.language_lists(code, other) for other in bundled.LENGTHS], rules, length)
    if not languages.has_extra():
        raise InputError(f"{language.name} needs the languages extra. {languages.INSTALL_EXTRA}")

    def make() -> WordLists:
        from treegen.words.dictionary import lists_from_extra

        return lists_from_extra(rules or language, length)

    return _cached(f"{code}-{length}", rules or language, make)


def earlier_guesses(code: str, length: int) -> Iterator[list[str]]:
    """The guesses of earlier releases, for the trees that were built with them."""

    def make() -> WordLists:
        from treegen.words.vocabulary import simplemma_vocabulary

        return WordLists([], sorted(simplemma_vocabulary(load_language(code), length).words), {})

    if code in extra_languages():  # simplemma was their only source.
        yield _cached(f"{code}-{length}-simplemma", load_language(code), make).guesses
    else:
        yield from bundled.earlier_guesses(code, length)


def respelled(sources: Iterable[WordLists], rules: Language, length: int) -> WordLists:
    """The words that have the length under other letter rules. Those that fold together are as the commonest."""
    likely, guesses, commonness = set[str](), set[str](), dict[str, int]()
    for source in sources:
        was_likely, folded = set(source.likely), fold_all(source.guesses, rules.folding)
        length_of = rules.tiling.measure_for(folded)
        for before, word in zip(source.guesses, folded, strict=True):
            if length_of(word) == length and not (rules.alphabet and word.strip(rules.alphabet)):
                guesses.add(word)
                if before in was_likely:
                    likely.add(word)
                if before in source.commonness:
                    commonness[word] = max(source.commonness[before], commonness.get(word, 0))
    return WordLists(sorted(likely), sorted(guesses), commonness)


def _cached(name: str, language: Language, make: Callable[[], WordLists]) -> WordLists:
    import msgspec

    path = cache_folder().absolute() / "words" / f"{name}-{_cache_key(language)}.json"
    with suppress(InputError, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(read_bytes(path), type=WordLists)
    wait = f"Making the word lists of {language.name}, once"
    if not wait_displays:
        log.info("%s. That takes up to a minute.", wait)
    with wait_displays[-1](wait) if wait_displays else nullcontext():
        lists = make()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, msgspec.json.encode(lists))
    except (OSError, InputError):
        log.warning("The cache is read-only, so the word lists are not kept. Set TREEGEN_CACHE to a writable folder.")
    return lists


def _cache_key(language: Language) -> str:
    """It changes with anything that the lists depend on: the packages, the letter rules and treegen's own rules."""
    import hashlib
    from importlib.metadata import version

    rules = {*(DATA / language.spoken).iterdir(), labels_path(language.code), *map(DATA.with_name, _MAKERS)}
    settings = [*map(version, languages.EXTRA_PACKAGES), language.folding, sorted(language.alphabet), language.tiles]
    return hashlib.sha256(b"\0".join([repr(settings).encode(), *map(Path.read_bytes, sorted(rules))])).hexdigest()[:12]
