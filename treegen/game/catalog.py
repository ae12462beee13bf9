"""Games by name and from files. What reads a user's files is imported only for those, since that takes a while."""

import fnmatch
import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from treegen.common.files import FilePath, WordList, WordSource, source_of
from treegen.common.limits import MAX_LENGTH, MIN_LENGTH
from treegen.common.messages import first_few
from treegen.errors import InputError, check_type, whole_number
from treegen.game.game import Game, assemble_game, with_cover
from treegen.words import bundled
from treegen.words.bundled import WordLists
from treegen.words.commonness import Shares, commonness_from
from treegen.words.language_lists import extra_languages, language_lists, named_languages, respelled
from treegen.words.languages import (
    INSTALL_EXTRA,
    Language,
    has_extra,
    language_codes,
    letter_rules,
    load_language,
    suggest_code,
    with_rules,
)
from treegen.words.spelling import Tiling, fold, fold_all, read_symbols

if TYPE_CHECKING:
    from treegen.words.list_files import FoundWords

log = logging.getLogger(__name__)

MOTUS_LENGTHS = range(6, 11)

_NAME = re.compile(r"motus(?:-[0-9]{1,2}(?:-[a-z])?)?|[a-z]{2,3}(?:-plain)?-[0-9]{1,2}")
_MOTUS_SITES = re.compile(r"^(?:sutom|tusmo)\b")


@dataclass(frozen=True)
class _Wordle:
    guesses: str
    mode: str
    cover: str


WORDLES = {
    "wordle": _Wordle("nyt-guesses", "normal", "guesses"),
    "wordle-hard": _Wordle("nyt-guesses", "hard", "guesses"),
    "wordle-optimal": _Wordle("nyt-guesses", "normal", "guesses"),
    "wordle-original": _Wordle("original-guesses", "normal", "answers"),
    "wordle-original-hard": _Wordle("original-guesses", "hard", "answers"),
}


@dataclass
class _Setup:
    """A game's lists and rules, while the user's options replace some of them."""

    language: Language | None
    tiling: Tiling
    length: int | None
    name: str | None = None
    """None once anything of a named game is replaced."""
    answers: dict[str, int] = field(default_factory=dict)
    guesses: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)
    commonness: dict[str, int] = field(default_factory=dict)
    everyday: frozenset[str] = frozenset()
    mode: str = "normal"
    cover: str = "answers"
    first_letter: str | None = None


def load_game(
    name: str | None = None,
    *,
    answers: WordList | None = None,
    guesses: WordList | None = None,
    dictionary: WordList | None = None,
    frequencies: WordList | None = None,
    language: FilePath | None = None,
    length: int | None = None,
    encoding: str = "utf-8",
    mode: str | None = None,
    cover: str | None = None,
    exclude: WordList | None = None,
    symbols: str | None = None,
    weights: str | int | None = None,
) -> Game:
    """A game by name, a game from word lists or a dictionary, or a named game with a list or a rule replaced."""
    given = {"answers": answers, "guesses": guesses, "exclude": exclude}
    given |= {"dictionary": dictionary, "frequencies": frequencies}
    files = {keyword: source_of(keyword, words) for keyword, words in given.items() if words is not None}
    if weights is not None and answers is None:
        raise InputError("`weights` names a column of the answers' file. Give that with `answers=FILE`.")
    spoken, symbols = load_language(language) if language else None, read_symbols(symbols)
    length = None if length is None else whole_number("length", length)

    if name is not None or (answers is None and dictionary is None):
        name = _full_name(name, spoken, length)
        setup = _named_setup(name, spoken)
        if length not in (None, setup.length):
            raise InputError(f"{name} has its own length. Leave out `length`.")
    else:
        setup = _Setup(language=spoken, tiling=letter_rules(spoken)[1], length=length)
    if files:
        _read_files(setup, files, weights, encoding, symbols)
    if files or symbols or mode not in (None, setup.mode) or cover not in (None, setup.cover):
        setup.name = None
    setup.mode, setup.cover = mode or setup.mode, cover or setup.cover
    return _game_of(setup, symbols)


def is_game_name(name: str) -> bool:
    """Whether `name` has the form of a game's name."""
    return name in WORDLES or bool(_NAME.fullmatch(canonical_name(name)))


def canonical_name(name: str) -> str:
    """Such as motus-7-c for SUTOM-7-C."""
    return _MOTUS_SITES.sub("motus", name.lower())


def unfinished_motus(name: str) -> Sequence[int] | None:
    """The lengths that a Motus name without its first letter leaves open. None for any other name."""
    lengths = [length for length in MOTUS_LENGTHS if canonical_name(name) in ("motus", f"motus-{length}")]
    return lengths or None


def game_names() -> list[str]:
    """Wordle first and Motus last. Some may need the `languages` extra."""
    languages = [f"{code}-{length}" for code in named_languages() for length in bundled.LENGTHS]
    motus = [
        f"motus-{length}-{letter}"
        for length in MOTUS_LENGTHS
        for letter in sorted({word[0] for word in bundled.language_answers("fr", length)})
    ]
    return [*WORDLES, *languages, *motus]


def is_pattern(name: str) -> bool:
    return bool(set(name) & set("*?["))


def needs_extra(name: str) -> bool:
    return name.rpartition("-")[0] in extra_languages()


def matching_names(pattern: str) -> list[str]:
    if names := fnmatch.filter(game_names(), canonical_name(pattern)):
        return names
    raise InputError(f"no game matches {pattern!r}. `treegen list` shows the games.")


def expand_names(names: tuple[str, ...]) -> list[str]:
    """`names` without repeats, and with each pattern replaced by the games that match it and can be played."""
    expanded = []
    for name in names:
        if not is_pattern(name):
            expanded.append(canonical_name(name))
        elif playable := [game for game in matching_names(name) if has_extra() or not needs_extra(game)]:
            expanded += playable
        else:
            raise InputError(f"the games that match {name!r} need the languages extra. {INSTALL_EXTRA}")
    return list(dict.fromkeys(expanded))


# The steps of `load_game`.


def _full_name(name: str | None, language: Language | None, length: int | None) -> str:
    """A language and a length name a game too."""
    if name is not None:
        check_type("name", name, str, "Pass a game's name, or a file as `answers=FILE`.")
        return canonical_name(name)
    if language and length:
        return f"{language.code}-{length}"
    raise InputError("name a game, such as wordle-original, or give `answers=FILE`. `treegen list` shows the games.")


def _named_setup(name: str, given: Language | None) -> _Setup:
    if name in WORDLES:
        return _wordle_setup(name, given)
    match re.split("-(?!plain)", name) if is_game_name(name) else None:
        case ["motus", length, letter] if int(length) in MOTUS_LENGTHS:
            return replace(_language_setup(name, "fr", int(length), given), first_letter=letter)
        case [code, length] if code in named_languages() and int(length) in bundled.LENGTHS:
            return _language_setup(name, code, int(length), given)
        case [code, length] if code in language_codes():
            raise InputError(_no_such_length(code, int(length)))
    if lengths := unfinished_motus(name):
        example = lengths[0] if len(lengths) == 1 else 7
        raise InputError(
            f"Motus (SUTOM) has a game for each length ({MOTUS_LENGTHS[0]} to {MOTUS_LENGTHS[-1]}) and first letter. "
            f"Name it motus-LENGTH-LETTER, such as motus-{example}-c for {example} letters that start with C."
        )
    raise InputError(
        f"unknown game {name!r}.{suggest_code(name)} The games are {_describe_games()}. `treegen list` shows them all. "
        "For your own words, use `answers=FILE` or `dictionary=FILE`."
    )


def _wordle_setup(name: str, given: Language | None) -> _Setup:
    wordle, rules = WORDLES[name], _rules_for("en", given)
    likely, guesses, everyday = map(bundled.wordle_list, ("original-answers", wordle.guesses, "nyt-everyday"))
    lists = WordLists(likely, guesses, bundled.wordle_commonness())
    if rules:
        lists, everyday = respelled([lists], rules, 5), fold_all(everyday, rules.folding)
    setup = _setup_of(name, lists, "en", 5, rules)
    return replace(setup, mode=wordle.mode, cover=wordle.cover, everyday=frozenset(everyday))


def _language_setup(name: str, code: str, length: int, given: Language | None) -> _Setup:
    rules = _rules_for(code, given)
    return _setup_of(name, language_lists(code, length, rules), code, length, rules)


def _setup_of(name: str, lists: WordLists, code: str, length: int, rules: Language | None) -> _Setup:
    language = rules or load_language(code)
    if not lists.likely:
        raise InputError(
            f"no common {language.name} word of {length} letters is known. "
            "Choose a shorter length, or give your own words with `answers=FILE`."
        )
    return _Setup(
        language,
        language.tiling,
        length,
        name=None if rules else name,
        answers=dict.fromkeys(lists.likely, 1),
        guesses=lists.guesses,
        commonness=lists.commonness,
    )


def _rules_for(code: str, given: Language | None) -> Language | None:
    """The user's letter rules for a game of this language, or None if they are its own."""
    own = load_language(code)
    if given is None or given == own:
        return None
    if given.spoken != own.spoken and given.code in language_codes() and given == load_language(given.code):
        raise InputError(f"this game is in {own.name}. Leave out `language`, or give it a file of letter rules.")
    lost = [letter for letter in own.folding if letter.isalpha() and fold(letter, given.folding) == letter]
    if lost and code not in extra_languages():
        letters = first_few(lost)
        log.warning("the bundled %s words are stored without %s, so they keep that spelling.", own.name, letters)
    return with_rules(code, given)


def _no_such_length(code: str, length: int) -> str:
    """It is also the message for a language that has letter rules, but no games."""
    message = f"{load_language(code).name} has no game of {length} letters."
    if code in named_languages():
        message += f" Choose from {code}-{bundled.LENGTHS[0]} to {code}-{bundled.LENGTHS[-1]}."
    if MIN_LENGTH <= length <= MAX_LENGTH:
        lists = f"--dictionary FILE --language {code} --length {length}"
        message += f" To make one, run: treegen build {lists} --for-play -o tree.json"
    return message


def _describe_games() -> str:
    """The names of the games, in a sentence."""
    return (
        f"{', '.join(WORDLES)}; LANGUAGE-LENGTH such as fr-5, for {', '.join(bundled.bundled_languages())} "
        f"(with the languages extra, {sum('-' not in code for code in extra_languages())} more) "
        f"and lengths {bundled.LENGTHS[0]} to {bundled.LENGTHS[-1]}; "
        f"motus-LENGTH-LETTER such as motus-7-c, for lengths {MOTUS_LENGTHS[0]} to {MOTUS_LENGTHS[-1]}"
    )


def _read_files(
    setup: _Setup, files: dict[str, WordSource], weights: str | int | None, encoding: str, symbols: str
) -> None:
    """Put the user's lists into `setup`. The answers come first, since they may settle the length and the tiles."""
    from treegen.words.list_files import find_words, read_frequencies, weigh

    def find(keyword: str) -> "FoundWords":
        return find_words(
            files[keyword],
            folding=letter_rules(setup.language)[0],
            tiling=setup.tiling,
            length=setup.length,
            encoding=encoding,
            symbols=symbols,
            allow_empty=keyword == "exclude",
            suggest_language=setup.language is None,
        )

    if "answers" in files:
        found = find("answers")
        setup.answers, setup.tiling = weigh(found, weights), found.tiling
        setup.length = found.tiling.length(found.words[0])
    shares = None
    if "frequencies" in files and setup.length is not None:  # Without a length, the dictionary is refused.
        shares, everyday = read_frequencies(find("frequencies"))
        setup.everyday = setup.everyday if everyday is None else everyday
    if "dictionary" in files:
        _read_dictionary(setup, files["dictionary"], shares, encoding, keep_answers="answers" in files)
    if "guesses" in files:
        found = find("guesses")
        setup.guesses, setup.tiling = found.words, found.tiling
    if "exclude" in files:
        setup.excluded = find("exclude").words
    if shares is not None:
        setup.commonness = commonness_from(shares)


def _read_dictionary(setup: _Setup, path: WordSource, shares: Shares | None, encoding: str, keep_answers: bool) -> None:
    from treegen.words.dictionary import dictionary_words, lists_from_dictionary
    from treegen.words.list_files import check_length

    if setup.language is None or setup.length is None:
        raise InputError(
            "`dictionary` needs the game's language and the length of its words, such as `language='de'` "
            "and `length=5`."
        )
    check_length(setup.length)
    if keep_answers:
        setup.guesses = dictionary_words(path, setup.language, setup.length, encoding)
    else:
        lists = lists_from_dictionary(path, setup.language, setup.length, shares, encoding)
        setup.answers, setup.guesses, setup.commonness = dict.fromkeys(lists.likely, 1), lists.guesses, lists.commonness


def _game_of(setup: _Setup, symbols: str) -> Game:
    answers, guesses = setup.answers, setup.guesses
    if setup.first_letter:
        answers, guesses = _starting_with(setup.first_letter, answers, guesses)
    game = assemble_game(answers, guesses, setup.language, setup.tiling, symbols, setup.mode)
    game = replace(
        game,
        name=setup.name,
        first_letter=setup.first_letter,
        commonness={word: setup.commonness[word] for word in game.guesses if word in setup.commonness},
        everyday=setup.everyday.intersection(game.guesses),
    )
    if setup.excluded:
        log.info("Excluded %d of the answers.", sum(bool(answers.get(word)) for word in set(setup.excluded)))
    return with_cover(game.excluding(setup.excluded), setup.cover)


def _starting_with(letter: str, answers: dict[str, int], guesses: list[str]) -> tuple[dict[str, int], list[str]]:
    kept = {word: weight for word, weight in answers.items() if word[0] == letter}
    if not kept:
        letters = " ".join(sorted({word[0] for word in answers}))
        raise InputError(
            f"this game has no words: no answer of its length starts with {letter}. Choose from {letters}."
        )
    return kept, [word for word in guesses if word[0] == letter]
