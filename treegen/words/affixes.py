"""A Hunspell dictionary's .aff file, as `man 5 hunspell` describes it, and an index of the affixes that fit a word."""

import codecs
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from treegen.common.files import FilePath, read_bytes
from treegen.common.messages import quote
from treegen.errors import InputError

Flags = frozenset[str]

_SET = re.compile(rb"(?:^|(?<=[\r\n]))[ \t]*SET[ \t]+([!-~]+)")
_PYTHON_NAMES = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_CONDITION_PART = re.compile(r"\[[^\]]*\]|.")

_compile = lru_cache(maxsize=20_000)(re.compile)


class Affix(NamedTuple):
    flag: str
    strip: str
    add: str
    flags: Flags
    """The flags of the form that it makes."""
    condition: str
    """What the word must start or end with, such as [^aeiou]y."""
    combines: bool
    """Whether a word may take both this and an affix at its other end."""


class AffixFile:
    """The file is read as bytes, since a flag may be a byte that is no character of the file's encoding."""

    def __init__(self, path: FilePath) -> None:
        self.path = path
        self.encoding = encoding_of(path)
        self._rows: dict[bytes, list[list[bytes]]] = defaultdict(list)
        for line in read_bytes(path).removeprefix(codecs.BOM_UTF8).splitlines():
            if fields := line.split():
                self._rows[fields[0]].append(fields[1:])
        self._flag_type = self._setting(b"FLAG")
        self._aliases = [self._split_flags(row[0]) for row in self._rows[b"AF"][1:] if row]
        self._ignored = dict.fromkeys(map(ord, self._setting(b"IGNORE").decode(self.encoding, "ignore")))
        self.read_flags = lru_cache(maxsize=None)(self._read_flags)

        self.may_strip_all = bool(self._rows[b"FULLSTRIP"])
        self.needs_affix = self._marks(b"NEEDAFFIX", b"PSEUDOROOT")
        self.only_in_compounds = self._marks(b"ONLYINCOMPOUND")
        self.forbidden = self._marks(b"FORBIDDENWORD")
        self.circumfix = self._marks(b"CIRCUMFIX")
        self.discouraged = self._marks(b"NOSUGGEST", b"WARN", b"SUBSTANDARD")
        try:
            self.prefixes, self.suffixes = self._read_affixes(b"PFX"), self._read_affixes(b"SFX")
            conversions = [row for row in self._rows[b"OCONV"][1:] if len(row) > 1]
            self._conversions = {self.read_text(row[0]): self.read_text(row[1]) for row in conversions}
        except UnicodeError:
            raise InputError(f"{path} is not {self.encoding} text. Correct its SET line.") from None
        self._longest_conversion = max(map(len, self._conversions), default=0)
        self._converted_letters = {text[0] for text in self._conversions if text}

    def read_text(self, field: bytes) -> str:
        """Raises UnicodeError."""
        text = field.decode(self.encoding)
        return text.translate(self._ignored) if self._ignored else text

    def as_written(self, form: str) -> str:
        """Undo a spelling that the dictionary uses only inside, such as ĳ for the Dutch ij. The longest match wins."""
        if self._converted_letters.isdisjoint(form):
            return form
        written = ""
        while form:
            starts = (form[:size] for size in range(self._longest_conversion, 0, -1))
            start = next(filter(self._conversions.__contains__, starts), form[0])
            written += self._conversions.get(start, start)
            form = form[len(start) :]
        return written

    def _setting(self, name: bytes) -> bytes:
        return next((row[0] for row in self._rows[name] if row), b"")

    def _marks(self, *names: bytes) -> Flags:
        """The flags that these settings give a meaning to."""
        return frozenset().union(*(self._split_flags(self._setting(name)) for name in names))

    def _read_flags(self, field: bytes) -> Flags:
        """Where the file has AF lines, a word's flags are given by the number of such a line."""
        if not self._aliases:
            return self._split_flags(field)
        number = int(field) if field.isdigit() and len(field) < 10 else 0
        return self._aliases[number - 1] if 1 <= number <= len(self._aliases) else frozenset()

    def _split_flags(self, field: bytes) -> Flags:
        text = field.decode("utf-8" if self._flag_type == b"UTF-8" else "latin-1", "replace")
        if self._flag_type == b"num":
            return frozenset(re.findall("0*([0-9]+)", text))
        return frozenset(re.findall("..", text) if self._flag_type == b"long" else text)

    def _read_affixes(self, kind: bytes) -> list[Affix]:
        """A heading, such as `SFX A Y 2`, says how many rules follow, such as `SFX A y ies/B [^aeiou]y`."""
        affixes, rules_left, combines = [], 0, False
        for row in self._rows[kind]:
            if len(row) < 3 or not (flags := self._split_flags(row[0])):
                line = b" ".join([kind, *row]).decode(self.encoding, "replace")
                raise InputError(f"{self.path} has the incomplete line {line!r}. Complete it, or delete it.")
            if rules_left == 0 and row[1] in (b"Y", b"N") and row[2].isdigit():
                rules_left, combines = int(row[2][:9]), row[1] == b"Y"
                continue
            rules_left = max(0, rules_left - 1)
            added, _, continuation = row[2].partition(b"/")
            strip, add = ("" if field == b"0" else self.read_text(field) for field in (row[1], added))
            condition = row[3].decode(self.encoding) if len(row) > 3 else "."
            affixes.append(Affix(min(flags), strip, add, self.read_flags(continuation), condition, combines))
        return affixes


def encoding_of(aff: FilePath, default: str = "iso8859-1") -> str:
    """Python's name for the encoding of an .aff file and its .dic. Without a SET line, Hunspell takes `default`."""
    line = _SET.search(read_bytes(aff).removeprefix(codecs.BOM_UTF8))
    if line is None:
        return default
    name = line[1].decode()
    try:
        codec = codecs.lookup(_PYTHON_NAMES.get(name.lower(), name))
        "".encode(codec.name)  # Refuses the codecs that are not for text, such as base64.
    except (LookupError, ValueError):
        raise InputError(
            f"{aff} names the unknown encoding {quote(name)}. Convert it and its .dic to UTF-8, and write SET UTF-8."
        ) from None
    return codec.name


class _Rule(NamedTuple):
    least_growth: int
    """How much longer the word gets at least, even if a further affix then strips some of it."""
    growth: int
    affix: Affix


class _Candidate(NamedTuple):
    least_growth: int
    growth: int
    affix: Affix
    fits: Callable[[str], object]
    span: int
    """How many letters the condition covers."""


class AffixIndex:
    """The prefixes, or the suffixes, of a dictionary. Those that would make a word too long are never tried.

    `size` counts the tiles of a text.
    """

    def __init__(self, affixes: list[Affix], size: Callable[[str], int], *, at_end: bool, may_strip_all: bool) -> None:
        self._at_end, self._may_strip_all = at_end, may_strip_all
        self.is_empty = not affixes
        growths = [size(affix.add) - size(affix.strip) for affix in affixes]
        self._shrinkage: dict[str, int] = defaultdict(int)
        for affix, growth in zip(affixes, growths, strict=True):
            self._shrinkage[affix.flag] = max(self._shrinkage[affix.flag], -growth)
        self.most_shrinkage = max(self._shrinkage.values(), default=0)
        self.shrinkage = lru_cache(maxsize=None)(self._shrinkage_under)
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        for affix, growth in zip(affixes, growths, strict=True):
            self._rules[affix.flag].append(_Rule(growth - self.shrinkage(affix.flags), growth, affix))
        self._candidates = lru_cache(maxsize=20_000)(self._candidates_for)
        self._with_edge = lru_cache(maxsize=None)(self._rules_with_edge)
        self.tried = 0
        """How many times an affix was tried on a word."""

    def apply(self, word: str, flags: Flags, room: int) -> Iterator[tuple[str, int, Affix]]:
        """Each form that one affix makes of `word`, with its growth, unless it must grow by more than `room`."""
        if not word:
            return
        at_end = self._at_end
        for least_growth, growth, affix, fits, span in self._candidates(flags, word[-1] if at_end else word[0]):
            if least_growth > room:
                return
            self.tried += 1
            kept = len(word) - len(affix.strip)
            if kept == 0 and not self._may_strip_all:
                continue
            if at_end:
                if word.endswith(affix.strip) and fits(word[-span:]):
                    yield word[:kept] + affix.add, growth, affix
            elif word.startswith(affix.strip) and fits(word):
                yield affix.add + word[len(affix.strip) :], growth, affix

    def _shrinkage_under(self, flags: Flags) -> int:
        """The most that one of these flags' affixes shortens a word."""
        return max((self._shrinkage.get(flag, 0) for flag in flags), default=0)

    def _candidates_for(self, flags: Flags, edge: str) -> list[_Candidate]:
        candidates = (candidate for flag in flags & self._rules.keys() for candidate in self._with_edge(flag, edge))
        return sorted(candidates, key=attrgetter("least_growth"))

    def _rules_with_edge(self, flag: str, edge: str) -> Iterable[_Candidate]:
        """The flag's rules that may fit a word whose last letter, or first for a prefix, is `edge`."""
        side = -1 if self._at_end else 0
        candidates = []
        for rule in self._rules[flag]:
            strip, patterns = rule.affix.strip, _condition_patterns(rule.affix.condition) or (".",)
            if (not strip or strip[side] == edge) and _compile(patterns[side]).match(edge):
                candidates.append(_Candidate(*rule, _compile("".join(patterns)).match, len(patterns)))
        return candidates


@lru_cache(maxsize=20_000)
def _condition_patterns(condition: str) -> tuple[str, ...]:
    """A regular expression for each letter of a condition. Only [, ], ^ and the dot are special: a-z is no range."""
    patterns = []
    for part in _CONDITION_PART.findall(condition):
        if part in (".", "[^]"):
            patterns.append(".")
        elif part.startswith("[^"):
            patterns.append(f"[^{re.escape(part[2:-1])}]")
        elif len(part) > 2:
            patterns.append(f"[{re.escape(part[1:-1])}]")
        else:
            patterns.append(re.escape(part))
    return tuple(patterns)
