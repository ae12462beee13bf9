"""Spell out the words of a Hunspell dictionary. docs/word-lists.md says which of Hunspell's rules are followed.

A dictionary is two files. Each *entry* of the .dic file is a *headword* with *flags*. In the .aff file, a flag names a
set of *affixes*, which are prefixes and suffixes. A *form* is a headword with up to one prefix and two suffixes.
"""

import codecs
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from treegen.common.files import FilePath, ending_of, read_bytes, read_text
from treegen.common.limits import MAX_AFFIX_TRIALS, MAX_FORMS, MAX_LENGTH
from treegen.errors import InputError
from treegen.words.affixes import Affix, AffixFile, AffixIndex, Flags, encoding_of
from treegen.words.spelling import Folding, Tiling, fold, is_mark, is_word

ALL_LENGTHS = range(1, MAX_LENGTH + 1)

# A plain space may be inside a name, so tags begin at a tab or at a field such as " po:".
_BEFORE_TAGS = re.compile(rb"\t| (?=\w\w:)")
_BEFORE_FLAGS = re.compile(rb"(?<!\\)/")

# Notes may stand above the count of entries: lines that are blank, indented, or more than one word.
_ENTRY_COUNT = re.compile(r"(?>(?:[\t/].*| *|[^\d\n][^ \n]*+ .*+)\n){0,200}? *\d++[ \t]*\n")
_FLAGGED_ENTRY = re.compile(r"(?:.*\n){0,200}?[^\W\d]+/\w")


class DicEntry(NamedTuple):
    headword: str
    flags: Flags
    tags: str
    """Whatever follows on the line, such as the part of speech."""


class Dictionary:
    """A .dic file with its .aff, for words of some lengths. The longest of them bounds the work."""

    def __init__(
        self, path: FilePath, lengths: range = ALL_LENGTHS, folding: Folding | None = None, tiling: Tiling | None = None
    ) -> None:
        if not Path(path).exists():
            raise InputError(f"cannot read {path}: there is no such file. Check the path.")
        if not affix_file_of(path).exists():
            raise InputError(
                f"{path} is a Hunspell dictionary, whose endings are in {affix_file_of(path).name}, "
                "and that file is missing. Put it in the same folder: the two are published together. "
                "If this is a plain list of words, give it a name that ends in .txt."
            )
        self._path, self._lengths, self._folding = path, lengths, folding or {}
        self._tiling = tiling or Tiling()
        self.aff = aff = AffixFile(affix_file_of(path))
        self.entries = _read_entries(path, aff)
        self._folded_letter = lru_cache(maxsize=None)(self._fold_letter)
        self._letter_size = lru_cache(maxsize=None)(self._size_of_letter)
        prefixes, suffixes = (list(filter(self._can_make_words, affixes)) for affixes in (aff.prefixes, aff.suffixes))
        self._prefixes = AffixIndex(prefixes, self._size, at_end=False, may_strip_all=aff.may_strip_all)
        self._suffixes = AffixIndex(suffixes, self._size, at_end=True, may_strip_all=aff.may_strip_all)
        self._forbidden = self._forbidden_forms()

    @property
    def trials(self) -> int:
        """How many times an affix was tried on a word so far."""
        return self._suffixes.tried + self._prefixes.tried

    def forms_by_entry(self) -> Iterator[tuple[DicEntry, set[str]]]:
        """Each entry that has forms of the wanted lengths, with those forms."""
        count = 0
        for entry in self.entries:
            if forms := self.forms(entry):
                count += len(forms)
                if count > MAX_FORMS:
                    raise self._too_large(f"{MAX_FORMS:,} forms")
                yield entry, forms

    def forms(self, entry: DicEntry, lengths: range | None = None) -> set[str]:
        """The entry's forms that are made of letters, and that Hunspell takes as whole words.

        With other `lengths` than the dictionary's, a few forbidden forms may be among them.
        """
        if entry.flags & (self.aff.forbidden | self.aff.only_in_compounds):
            return set()
        forms = self._spell_out(entry, lengths or self._lengths)
        return set(map(self.aff.as_written, forms - self._forbidden)) if forms else forms

    def _forbidden_forms(self) -> set[str]:
        """A forbidden entry rules out its forms, whichever entry makes them, but not another entry's headword."""
        entries = [entry for entry in self.entries if entry.flags & self.aff.forbidden]
        if not entries:
            return set()
        forms = {form for entry in entries for form in self._spell_out(entry, self._lengths)}
        not_alone = self.aff.forbidden | self.aff.needs_affix | self.aff.only_in_compounds
        forms -= {entry.headword for entry in self.entries if not entry.flags & not_alone}
        return forms | {entry.headword for entry in entries}

    def _spell_out(self, entry: DicEntry, lengths: range) -> set[str]:
        if not self._tiling.tiles:
            return self._forms_of_size(entry, lengths)
        # An affix and its stem may share a tile, so their sizes only nearly add up. Allowing for two such tiles in one
        # form would add no Hungarian or Croatian word of five letters, and take several times as long.
        nearly = self._forms_of_size(entry, range(1, lengths[-1] + 2))
        return {form for form in nearly if self._size(form) in lengths}

    def _forms_of_size(self, entry: DicEntry, lengths: range) -> set[str]:
        size = self._size(entry.headword)
        room = lengths[-1] - size
        if not entry.flags:
            return {entry.headword} if size in lengths and is_word(entry.headword) else set()
        return set(filter(is_word, {form for form, growth in self._affixed(entry, room) if size + growth in lengths}))

    def _affixed(self, entry: DicEntry, room: int) -> Iterator[tuple[str, int]]:
        """The headword and all that affixes make of it, each with its growth. Some may outgrow `room`."""
        word, flags = entry.headword, entry.flags
        if not flags & self.aff.needs_affix:
            yield word, 0
        for form, growth, prefix in self._prefixes.apply(word, flags, room + 2 * self._suffixes.most_shrinkage):
            if self._is_complete(prefix, ()):
                yield form, growth
            # A prefix may bring suffixes of its own.
            for longer, more, suffixes in self._suffixed(form, prefix.flags, room - growth):
                if prefix.combines and suffixes[0].combines and self._is_complete(prefix, suffixes):
                    yield longer, growth + more
        for form, growth, suffixes in self._suffixed(word, flags, room + self._prefixes.most_shrinkage):
            if self._is_complete(None, suffixes):
                yield form, growth
            if self._prefixes.is_empty or not all(suffix.combines for suffix in suffixes):
                continue
            for allowed in (flags, *(suffix.flags for suffix in suffixes)):
                for longer, more, prefix in self._prefixes.apply(form, allowed, room - growth):
                    if prefix.combines and self._is_complete(prefix, suffixes):
                        yield longer, growth + more

    def _suffixed(self, word: str, flags: Flags, room: int) -> Iterator[tuple[str, int, tuple[Affix, ...]]]:
        for once, growth, first in self._suffixes.apply(word, flags, room):
            if self.trials > MAX_AFFIX_TRIALS:
                raise self._too_large(f"{MAX_AFFIX_TRIALS:,} trials of an ending")
            yield once, growth, (first,)
            if first.flags:
                for twice, more, second in self._suffixes.apply(once, first.flags, room - growth):
                    yield twice, growth + more, (first, second)

    def _is_complete(self, prefix: Affix | None, suffixes: tuple[Affix, ...]) -> bool:
        """Some affixes need another beside them, and each half of a circumfix needs its other half."""
        prefix_flags = prefix.flags if prefix else frozenset()
        suffix_flags = suffixes[0].flags if suffixes else frozenset()
        if not (prefix_flags or suffix_flags):
            return True
        needs_affix, circumfix = self.aff.needs_affix, self.aff.circumfix
        if bool(prefix_flags & circumfix) != bool(suffix_flags & circumfix):
            return False
        affixes = (prefix, *suffixes) if prefix else suffixes
        return len(suffixes) == 2 or not all(affix.flags & needs_affix for affix in affixes)

    def _can_make_words(self, affix: Affix) -> bool:
        """Elisions (l'eau) and hyphens make no words for a game, and are most of the work in French and Italian."""
        return is_word("a" + affix.add) and not affix.flags & (self.aff.only_in_compounds | self.aff.forbidden)

    def _size(self, text: str) -> int:
        """In tiles. A mark belongs to the letter before it, so it adds none."""
        if not self._tiling.tiles:
            return sum(map(self._letter_size, text))
        return self._tiling.length("".join(map(self._folded_letter, text)))

    def _size_of_letter(self, letter: str) -> int:
        return len(self._folded_letter(letter))

    def _fold_letter(self, letter: str) -> str:
        return "".join(part for part in fold(self.aff.as_written(letter), self._folding) if not is_mark(part))

    def _too_large(self, limit: str) -> InputError:
        return InputError(
            f"{self._path} is over the limit of {limit}, for words of up to {self._lengths[-1]} letters. "
            "Choose a smaller `length`, or give a plain list of words."
        )


def affix_file_of(path: FilePath) -> Path:
    """Where the .aff file of a .dic file is, or belongs."""
    in_capitals = Path(path).with_suffix(".AFF")
    usual = Path(path).with_suffix(".aff")
    return in_capitals if in_capitals.is_file() and not usual.is_file() else usual


def _read_entries(path: FilePath, aff: AffixFile) -> list[DicEntry]:
    """The first line only counts the entries. It is read like the others, and makes no word since it has digits."""
    entries = []
    for number, line in enumerate(read_bytes(path).removeprefix(codecs.BOM_UTF8).splitlines(), 1):
        head, *tags = _BEFORE_TAGS.split(line, maxsplit=1)
        word, *flags = _BEFORE_FLAGS.split(head.strip(), maxsplit=1)
        if not word or word.startswith(b"#"):
            continue
        try:
            headword = aff.read_text(word)
        except UnicodeError:
            raise InputError(
                f"{path}, line {number}: not {aff.encoding} text. "
                f"Name the dictionary's encoding in the SET line of {aff.path}."
            ) from None
        tag_text = tags[0].decode(aff.encoding, "replace") if tags else ""
        entries.append(DicEntry(headword, aff.read_flags(flags[0].partition(b" ")[0] if flags else b""), tag_text))
    return entries


# A dictionary as a word list: its headwords, without their endings.


def read_dic(path: FilePath, encoding: str) -> str:
    """The text of a .dic file. The encoding that its .aff names overrides `encoding`."""
    if (aff := affix_file_of(path)).is_file():
        encoding = encoding_of(aff, default=encoding)
    try:
        return read_text(path, encoding)
    except InputError:
        read_bytes(path)  # A file that cannot be opened has its own message.
        raise InputError(
            f"{path} is not {encoding} text. Keep the dictionary's .aff file beside it, with a SET line that names "
            "its true encoding. If there is no such line, give `encoding`."
        ) from None


def find_headwords(path: FilePath, text: str) -> list[str] | None:
    """One for each line of a Hunspell dictionary, perhaps empty. None for any other text."""
    count = _ENTRY_COUNT.match(text)
    start = count.end() if count else 0
    signs = [count, _FLAGGED_ENTRY.match(text, start), ending_of(path) == "dic"]
    if sum(map(bool, signs)) < 2:
        return None
    entries = re.sub(r"(?:[/\t]| \w\w:).*", "", text[start:]).split("\n")
    return [""] * text.count("\n", 0, start) + [entry.strip() for entry in entries]
