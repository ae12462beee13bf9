"""From a user's dictionary, or from the `languages` extra, to a game's lists. docs/word-lists.md gives the rules.

A *base form* is the form under which a dictionary lists a word: cat, and not cats. Its other forms are its
*inflections*. Every word is a guess, and the common base forms, which any site would accept, are the likely words.

Counts of words do not tell the name Mark from a mark, or English text from a loanword. Inflections do: a word that is
truly in use is also met with its language's endings. So a word in doubt counts only as far as its inflections bear out.
"""

from collections.abc import Collection, Container, Iterable, Mapping
from dataclasses import replace
from math import fsum
from pathlib import Path
from typing import TypeGuard

from treegen.common.files import FilePath, GivenWords, WordSource, ending_of
from treegen.errors import InputError
from treegen.words import bundled, languages
from treegen.words.bundled import WordLists
from treegen.words.commonness import WELL_KNOWN, Commonness, Shares, commonness_of
from treegen.words.languages import Language, load_language
from treegen.words.offensive import never_likely
from treegen.words.vocabulary import (
    CAPITALISES_NOUNS,
    Vocabulary,
    frequencies_of,
    read_hunspell,
    read_plain_list,
    simplemma_vocabulary,
    spelling_vocabulary,
)

_MOST_SPELLINGS = 30_000
"""A spelling checker adds only its commonest words to a game. They are more than a tree for play holds."""

LEAST_SHARE = 5e-7
"""A word that is met less than once in two million is not likely."""
ENGLISH_RATIO = 4
"""A word is in doubt unless it is this many times as common in its language as in English."""
_DOUBTFUL_RATIO = 4
"""A word in doubt counts at most this many times as much as its inflections."""
_UNSEEN_DISCOUNT = 30
"""Where most words are met with endings, any other word that never is counts this many times less."""
_UNSEEN_BASE_FORM = 18
_UNSEEN_HEADWORD = 5
"""The least commonness of a base form, and of a spelling checker's headword, which may be an inflection."""


def lists_from_extra(language: Language, length: int) -> WordLists:
    """The words of either source are guesses. Only a base form of both can be likely."""
    vocabulary, shares = simplemma_vocabulary(language, length), frequencies_of(language)
    checker = spelling_vocabulary(language, length, shares)
    words, names = vocabulary.words | checker.words, checker.names - checker.words
    kinds = vocabulary.inflections, checker.inflections.keys() - vocabulary.words
    commonness = _commonness_as_answers(words - names, *kinds, shares)
    vocabulary.words.update(sorted(checker.words, key=lambda word: (-commonness[word], word))[:_MOST_SPELLINGS])
    # A name's count says nothing. Labels come after the cut, so that they never change a stored tree's guess list.
    commonness |= _commonness_as_answers(names | never_likely(language, vocabulary.words), *kinds, {})
    vocabulary.names |= checker.names
    agreed = replace(vocabulary, discouraged=vocabulary.inflections.keys() - checker.inflections.keys())
    # At some lengths the checker knows no common word, as with long Greek and Arabic ones.
    likely = _likely_in_text(agreed, language, shares) or _likely_in_text(vocabulary, language, shares)
    # Among the longest Arabic words, no base form is common.
    likely = likely or [word for word in vocabulary.words if commonness[word] >= WELL_KNOWN]
    return _lists(vocabulary, likely, commonness)


def lists_from_dictionary(
    path: WordSource, language: Language, length: int, shares: Shares | None = None, encoding: str = "utf-8"
) -> WordLists:
    """With a user's `shares`, the lists do not depend on whether the extra is installed."""
    source = language.name if shares is None else "the file of frequencies"
    if shares is not None:
        vocabulary = _read(path, language, length, encoding, shares)
        likely = _likely_by_counts(vocabulary, shares, never_likely(language, vocabulary.words))
    elif lists := _with_bundled_answers(path, language, length, encoding):
        return lists
    elif languages.has_extra():
        shares = frequencies_of(language)
        vocabulary = _read(path, language, length, encoding, shares)
        known = simplemma_vocabulary(language, length)
        _add_base_forms(vocabulary, known, language, is_plain_list=not _is_hunspell(path))
        likely = _likely_in_text(vocabulary, language, shares)
    else:
        raise InputError(
            "`dictionary` needs to know which words are common. Give `frequencies=FILE`, with a word and its count "
            f"on each line, or install the languages extra. {languages.INSTALL_EXTRA}"
        )
    if not likely:
        raise InputError(
            f"none of the {len(vocabulary.words):,} words of {length} letters in {path} is a common word of "
            f"{source}. Check `language` and `length`, or name the likely words with `answers`."
        )
    return _lists(vocabulary, likely, _commonness_as_answers(vocabulary.words, vocabulary.inflections, (), shares))


def dictionary_words(path: WordSource, language: Language, length: int, encoding: str = "utf-8") -> list[str]:
    """The guesses alone, for a user who has the answers already."""
    return sorted(_read(path, language, length, encoding, {}).words)


def _with_bundled_answers(path: WordSource, language: Language, length: int, encoding: str) -> WordLists | None:
    """A bundled language's answers come from richer sources than the extra, and labels have corrected them.

    None if there are no such answers, or if the dictionary lacks most of them, as one of a dialect or a trade would.
    """
    is_bundled = language.code in bundled.bundled_languages() and length in bundled.LENGTHS
    if not is_bundled or language.tiles or language.folding != load_language(language.code).folding:
        return None
    vocabulary, known = _read(path, language, length, encoding, {}), bundled.language_lists(language.code, length)
    likely = vocabulary.words.intersection(known.likely) - never_likely(language, vocabulary.words)
    if 2 * len(likely) <= len(known.likely):
        return None
    return WordLists(sorted(likely), sorted(vocabulary.words), known.commonness)


def _is_hunspell(path: WordSource) -> TypeGuard[FilePath]:
    return not isinstance(path, GivenWords) and ending_of(path) in ("dic", "aff")


def _read(path: WordSource, language: Language, length: int, encoding: str, common: Shares) -> Vocabulary:
    if _is_hunspell(path):
        dic = Path(path).with_suffix(".dic") if ending_of(path) == "aff" else path
        vocabulary = read_hunspell(dic, language, length, common)
    else:
        vocabulary = read_plain_list(path, language, length, encoding)
    if not vocabulary.words:
        raise InputError(
            f"{path} has no {language.name} words of {length} letters. Check `language`, or choose another `length`."
        )
    return vocabulary


def _add_base_forms(vocabulary: Vocabulary, known: Vocabulary, language: Language, *, is_plain_list: bool) -> None:
    """Dictionaries list irregular inflections, such as went, as words of their own. simplemma knows better."""
    for word in known.words - known.inflections.keys():
        vocabulary.inflections.pop(word, None)
    for base in vocabulary.inflections.keys() & known.inflections.keys():
        vocabulary.inflections[base] |= known.inflections[base]
    # To save lines, a dictionary may also derive one base form from another: the Italian libro from librare.
    if language.code not in CAPITALISES_NOUNS:
        for base in (vocabulary.words & known.inflections.keys()) - vocabulary.inflections.keys():
            vocabulary.inflections[base] = known.inflections[base]
            vocabulary.doubtful.add(base)
    vocabulary.doubtful |= known.doubtful
    vocabulary.hides_names = known.hides_names
    if is_plain_list:
        vocabulary.names |= known.names
        vocabulary.singulars |= known.singulars
    else:
        vocabulary.singulars -= known.inflections.keys() - known.singulars


def _lists(vocabulary: Vocabulary, likely: list[str], commonness: Commonness) -> WordLists:
    guesses = sorted(vocabulary.words)
    return WordLists(sorted(likely), guesses, {word: commonness[word] for word in guesses if commonness[word]})


# Choosing the likely words, and ordering the others.


def likely_words(vocabulary: Vocabulary, frequencies: Shares, english: Shares, unwanted: Collection[str]) -> list[str]:
    """Commonest first. `frequencies` covers words of every length."""

    def is_foreign(word: str) -> bool:
        return word in vocabulary.names or ENGLISH_RATIO * english.get(word, 0) > frequencies.get(word, 0)

    def inflected_share(base: str) -> float:
        """An inflection that is a base form too, or commoner than this one, may belong to another word."""
        forms = (form for form in vocabulary.inflections[base] if form not in vocabulary.inflections)
        return fsum(min(frequencies.get(form, 0), frequencies[base]) for form in forms if not is_foreign(form))

    candidates = [base for base in _candidates(vocabulary, unwanted) if base in frequencies]
    inflected = {base: inflected_share(base) for base in candidates}
    in_doubt = {base for base in candidates if is_foreign(base) or base in vocabulary.doubtful}
    common = [base for base in candidates if base not in in_doubt and frequencies[base] >= 10 * LEAST_SHARE]
    uses_endings = 2 * sum(inflected[base] > 0 for base in common) > len(common)
    discount = _UNSEEN_DISCOUNT if uses_endings else 1
    if uses_endings and vocabulary.hides_names:
        in_doubt = set(candidates)

    def share_of(base: str) -> float:
        borne_out = min(frequencies[base] + inflected[base], _DOUBTFUL_RATIO * inflected[base])
        return borne_out if base in in_doubt else max(borne_out, frequencies[base] / discount)

    return _commonest({base: share_of(base) for base in candidates})


def most_likely_words(length: int) -> int:
    return 1_500 if length <= 5 else 2_500


def _likely_in_text(vocabulary: Vocabulary, language: Language, shares: Shares) -> list[str]:
    english = {} if language.code == "en" else frequencies_of(load_language("en"))
    return likely_words(vocabulary, shares, english, never_likely(language, vocabulary.words))


def _likely_by_counts(vocabulary: Vocabulary, shares: Shares, unwanted: Collection[str]) -> list[str]:
    """The same from a user's counts, which cover only the words of the game's length."""
    candidates = _candidates(vocabulary, unwanted) - vocabulary.names - vocabulary.doubtful
    return _commonest({base: share for base, share in shares.items() if base in candidates})


def _candidates(vocabulary: Vocabulary, unwanted: Collection[str]) -> set[str]:
    return vocabulary.inflections.keys() - vocabulary.singulars - vocabulary.discouraged - set(unwanted)


def _commonest(shares: Mapping[str, float]) -> list[str]:
    ranked = sorted((word for word, share in shares.items() if share >= LEAST_SHARE), key=lambda w: (-shares[w], w))
    return ranked[: most_likely_words(len(ranked[0]))] if ranked else []


def _commonness_as_answers(
    words: Iterable[str], bases: Container[str], headwords: Container[str], shares: Shares
) -> dict[str, int]:
    """Sites pick base forms, even those that no corpus has, and few inflections."""

    def adjusted(word: str) -> int:
        counted = commonness_of(shares.get(word, 0))
        if word in bases:
            return max(counted, _UNSEEN_BASE_FORM + counted // 5)
        return max(counted, _UNSEEN_HEADWORD) if word in headwords else counted // 2

    return {word: adjusted(word) for word in words}
