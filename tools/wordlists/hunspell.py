"""Spell out the inflected forms of a Hunspell dictionary.

This covers what the bundled languages' files use: prefixes, suffixes, and one affix on top of another.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tools.wordlists.packages import Package


class Entry(NamedTuple):
    headword: str
    flags: list[str]
    tags: str
    """Whatever follows on the line, such as the part of speech."""


class Affix(NamedTuple):
    strip: str
    add: str
    flags: list[str]
    """The flags of the form that it makes."""
    condition: re.Pattern[str]
    combines: bool
    """Whether a word may take both this and an affix at its other end."""


class Dictionary:
    def __init__(self, aff: str, dic: str) -> None:
        rows = [line.split() for line in aff.splitlines()]
        settings = {row[0]: row[1] for row in rows if len(row) == 2}
        self._flag_width = 2 if settings.get("FLAG") == "long" else 1
        self._needs_affix = settings.get("NEEDAFFIX")
        self._may_strip_all = ["FULLSTRIP"] in rows
        self._prefixes = self._read_affixes(rows, "PFX", anchored="^{}")
        self._suffixes = self._read_affixes(rows, "SFX", anchored="{}$")
        # The first line only counts the entries.
        self.entries = [self._read_entry(line) for line in dic.splitlines()[1:] if line.strip()]

    def forms(self, entry: Entry) -> set[str]:
        forms = set() if self._needs_affix in entry.flags else {entry.headword}
        for word, prefix in self._prefixed(entry.headword, entry.flags):
            if self._needs_affix not in prefix.flags:
                forms.add(word)
            forms.update(both for both, _ in self._suffixed(word, prefix.flags))
        for word, suffix in self._suffixed(entry.headword, entry.flags):
            inflected = {twice for twice, _ in self._suffixed(word, suffix.flags)}
            if self._needs_affix not in suffix.flags:
                inflected.add(word)
            forms |= inflected
            if suffix.combines:
                for form in inflected:
                    prefixed = self._prefixed(form, entry.flags + suffix.flags)
                    forms.update(both for both, prefix in prefixed if prefix.combines)
        return forms

    def _prefixed(self, word: str, flags: list[str]) -> Iterator[tuple[str, Affix]]:
        for flag in flags:
            for prefix in self._prefixes.get(flag, ()):
                if word.startswith(prefix.strip) and prefix.condition.search(word):
                    yield prefix.add + word.removeprefix(prefix.strip), prefix

    def _suffixed(self, word: str, flags: list[str]) -> Iterator[tuple[str, Affix]]:
        for flag in flags:
            for suffix in self._suffixes.get(flag, ()):
                if word == suffix.strip and not self._may_strip_all:
                    continue
                if word.endswith(suffix.strip) and suffix.condition.search(word):
                    yield word.removesuffix(suffix.strip) + suffix.add, suffix

    def _read_affixes(self, rows: list[list[str]], kind: str, anchored: str) -> dict[str, list[Affix]]:
        combines: dict[str, bool] = {}
        affixes = defaultdict(list)
        for _, flag, *fields in (row for row in rows if row[:1] == [kind]):
            if flag not in combines:  # A flag's first row is its heading.
                combines[flag] = fields[0] == "Y"
                continue
            strip, (add, flags) = fields[0], self._split_flags(fields[1])
            strip, add = ("" if text == "0" else text for text in (strip, add))
            # Elisions (l'eau) and hyphens make no words for a game, and are most of the work in French.
            if not add or add.isalpha():
                affixes[flag].append(Affix(strip, add, flags, re.compile(anchored.format(fields[2])), combines[flag]))
        return affixes

    def _read_entry(self, line: str) -> Entry:
        # A plain space may be inside a name, so tags begin at a tab or at a field such as " po:".
        head, *tags = re.split(r"\t| (?=\w\w:)", line, maxsplit=1)
        return Entry(*self._split_flags(head.strip()), "".join(tags))

    def _split_flags(self, text: str) -> tuple[str, list[str]]:
        word, _, flags = text.partition("/")
        return word, [flags[i : i + self._flag_width] for i in range(0, len(flags), self._flag_width)]


def load(package: Package, name: str) -> Dictionary:
    return Dictionary(*(package.text(f"usr/share/hunspell/{name}.{part}") for part in ("aff", "dic")))
