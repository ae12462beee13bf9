"""Cutting a user's file into rows of cells, whether it is plain text, CSV, JSON, a script or a Hunspell dictionary."""

import csv
import json
import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import Any, NamedTuple

from treegen.common.files import FilePath, GivenWords, WordSource, ending_of, read_text
from treegen.common.limits import MAX_CELLS
from treegen.common.messages import counted, first_few, quote
from treegen.errors import InputError
from treegen.words.cells import (
    DATE,
    LETTER,
    NOTE_NAMES,
    WORD_NAMES,
    join_dates,
    keep_numbered_lines,
    may_be_decorated,
    names_a_list,
    names_no_weights,
    tidy,
    undecorated,
)
from treegen.words.hunspell import find_headwords, read_dic
from treegen.words.spelling import close_up, is_spaced, is_spaced_word, is_word, visible

log = logging.getLogger(__name__)

Cells = Sequence[str]
"""One row of a file."""

SEPARATORS = "\t;|,"
"""In order of preference: commas also stand in numbers and in prose."""
SAMPLE_SIZE = 200
"""How many rows and columns are looked at to tell a file's layout."""

_QUOTED = r'(?<!\w)"[^"]*"'
# "#12" is a puzzle's number, and a "#" before a separator or "of" names a column.
_COMMENTS = {"#": r"^#(?! *[\t;|,]).*|(?<=\s)#(?!\d| *[\t;|,]| of |$).*", "/": r"(?<!\S)//.*", "`": r"^```.*"}
_COMMENT_AT_TOP = re.compile(r"(?:#.*\n+)*#(.*)\n")
_FULL_WIDTH = re.compile("[Ａ-Ｚａ-ｚ０-９，．：；＃％]+")
"""As East Asian keyboards type them."""
_OTHER_QUOTES = re.compile(r"""(?<![^\s,;|:])['`‘“„«]([^\s,;|'`’"]+)['`’”“»](?![^\s,;|:])""")
# What people put around a count: cigar (900), cigar - 900, cigar=900, cigar x900, cigar 900x, a last comma.
_COUNT_MARKS = re.compile(
    r"(?<![^\w \t\n])(?<!\d) ?[(\[](\d[\d.,]*%?)[)\]]"
    r"|(?<=\S) ++(?:(?:[-=]>|[-–—=→]) ++|[x×])(?=\d)"
    r"|(?<=[^\W\d])=(?=\d)|(?<=\d)[x×](?!\S)|(?<=[\d)]),(?!.)|(?<=\d)[–—](?=[^\W\d])"
)
_LABEL = re.compile(rf"#\d,\d{{3}}\b|#\w+|(?<![\w#]){DATE.pattern}")
"""A puzzle's number, or a date as `join_dates` leaves it."""
_UNNUMBERED_WORD = re.compile(rf"(?<![\w#]){LETTER}++(?! #?\d)")
"""Not the "Wordle" of "Wordle 985"."""
_NOTE_ON_PAST_ANSWER = re.compile(rf"^(.*?(?:{_LABEL.pattern})\W+{LETTER}+) +\([^()]*\)$")
"""Even one with a number, such as "(4/6)", is no weight."""
_HEADWORD = re.compile(
    rf"""\s*+(?:[-*•]\ |\d+[.)])?\s*+
    (?P<entry>[\W\d_]*+(?P<word>{LETTER}{{2,}}+)[*_†‡]*+)
    (?:,?\ *+(?:\([^()\d]*\)|\[[^\[\]\d]*\]|/[^/]*/|[a-z]{{1,4}}\.))*+\s*""",
    re.VERBOSE,
)
"""Perhaps with a bullet before it and notes after it, as in "1. cigar (n.)"."""
_HEADING = re.compile(rf"^(?P<name>[^:,;|\t]++):(?=(?P<list>(?: *+{LETTER}++ *+[,;])*+) *+{LETTER}*+\.? *+$)")
_WEIGHT_OR_LABEL = re.compile(r"(?:^|[|\t])\W*\d|\d\W*(?:[|\t]|$)|#")
"""A number at either end of a cell, unlike one inside a sentence."""
_MARKDOWN_RULE = re.compile(r"^(?=.*\|)(?=.*--)[-|:+ ]+$", re.MULTILINE)
_ANY_SEPARATOR = re.compile(
    r"""[;|=()\[\]"–—]|\*\*|[.*](?!\S)|(?<=\w)(?=#\d)|(?<!\d)[,:]|[,:](?!\d)|(?<=\d)[-.](?=[^\W\d])"""
)

# JSON and scripts. A string that does not close takes the rest of its line, so that no text is scanned twice.
_STRING = r"""(?:"(?:[^"\\\n]++|\\.)*+"?+|'(?:[^'\\\n]++|\\.)*+'?+)"""
_LONG_STRING = r"""(?:"{3}[^"]*+"{3}|'{3}[^']*+'{3}|`[^`$]*+`)"""
_DECLARATION = r"(?:(?P<name>[^\W\d][\w$.*<>\[\] ]{0,99}+)(?::[^=\n]{0,99}+)?=|export\ default\b)"

_SIGNS_OF_CODE = re.compile(
    rf"""\A\s*+(?:\{{|\[(?![\w ]++\]\s*\w))  # A bracket at the top, but not that of "[Title]".
    |(?:=|\*/)\s*+[\[{{]\s*+["'`\[{{]
    |^[ \t]*+{_DECLARATION}\s*+(?:[\w. <>]*+\(\s*+)*+["'`\[{{]
    |^[^\t,;|"\n]{{0,200}}[\[({{]\s*+{_STRING}\s*+,  # A list of strings, but not in a table's cell.
    |["'`)]\s*+\.split""",
    re.VERBOSE | re.MULTILINE,
)
_COMMENT_OR_STRING = re.compile(
    rf"""(?:^```|//|\#).*|/\*(?s:.*?)\*/|(?P<unclosed>/\*(?s:.*))
    |(?P<string>{_LONG_STRING}|{_STRING})
    (?P<split>(?:\s*+\.(?:trim|strip)\(\))?\s*+\.split(?P<lines>lines)?\((?:(?P<mark>{_STRING})|/\\s\+?/)?\))?""",
    re.VERBOSE | re.MULTILINE,
)
_CAST = r"(?:\s*+(?:as|satisfies)\ [\w<>\[\] ]++)?"
_SCRIPT = re.compile(
    rf"""(?:(?:\s*+(?:(?:import|from)\ [^;\n]*+|{_STRING});?)*+\s*+{_DECLARATION})?
    \s*+(?P<call>(?:new\ (?:Set|_Array)(?:<\w+>)?|Object\.freeze|frozenset|set|tuple|list)\()?
    (?P<value>(?s:.*?))(?<!\s){_CAST}(?(call)\s*+\){_CAST})\s*+;?
    (?:\s*+(?:export\ default|export|module\.exports\ *=)\ *(?:[\w$]++|\{{\ *[\w$]++\ *\}});?)?\s*+""",
    re.VERBOSE,
)
# In JSON Lines, a record starts at the margin after another has ended.
_NEXT_RECORD = re.compile(r"(?<=[\]})])(?=\s*\n[\[{(])")
_PYTHON = {"(": "[", ")": "]", "True": "true", "False": "false", "None": "null"}

_MAX_KEYS = 200
_MAX_FIELDS = 10
"""An object with more keys is a list of words, even if "word" is one of them."""


@dataclass(frozen=True)
class Listing:
    """A word list's file, cut into cells."""

    path: WordSource
    rows: Sequence[Cells]
    """One for each line or JSON item, blank ones too, so that an index tells the place in the file."""
    separator: str | None
    """None for JSON, and for words in memory."""
    names: Cells = ()
    """What may name the columns, apart from the rows: the keys of JSON objects, or the comment above the first row."""
    spaced_words: Sequence[str] = ()
    """The words that the file writes with spaces between their tiles. In the rows they have none."""

    def place(self, index: int) -> str:
        return f"{self.path}, {'line' if self.separator else 'item'} {index + 1}"


def read_listing(path: WordSource, encoding: str, symbols: str) -> Listing:
    """None of `symbols` separates, quotes or starts a comment."""
    if isinstance(path, GivenWords):
        return _listing_of(path, symbols)
    text = read_dic(path, encoding) if ending_of(path) == "dic" else read_text(path, encoding)
    if sum(map(text.count, SEPARATORS + " \r\n")) > MAX_CELLS:
        raise InputError(f"{path} is over the limit of {MAX_CELLS:,} lines and cells. Cut it down to the words.")
    text = _FULL_WIDTH.sub(lambda run: unicodedata.normalize("NFKC", run[0]), visible(text))
    text = whole = "\n".join(text.splitlines())
    if "#" in text and "#" not in symbols:
        text = keep_numbered_lines(path, text)
    top = _COMMENT_AT_TOP.match(text) if "#" not in symbols else None
    if comments := [pattern for mark, pattern in _COMMENTS.items() if mark in text and mark not in symbols]:
        text = re.sub("|".join([f"({_QUOTED})", *comments]), r"\1", text, flags=re.MULTILINE)
    spaced_words: list[str] = []
    if not symbols and is_spaced(text):
        (text, spaced_words), (whole, _) = close_up(text), close_up(whole)
    if not symbols and (headwords := find_headwords(path, text)):
        log.warning("%s: read the headwords of this Hunspell dictionary. Their endings were not expanded.", path)
        return Listing(path, list(zip(headwords)), "\t")
    if (ending_of(path) == "json" or not set(symbols) & set("[{")) and _is_code(text):
        array = _find_array(path, *_read_literal(path, whole))
        return _with_tiles_joined(Listing(path, array.rows, None, array.keys, spaced_words), symbols)
    if not set(symbols) & set("'`"):
        text = _OTHER_QUOTES.sub(r"\1", text)
    if "|" in text and "--" in text and "|" not in symbols:
        text = _MARKDOWN_RULE.sub("", text)
    is_decorated = may_be_decorated(text.strip().split("\n", 1)[-1], symbols)  # Or else it is a title: **Daily**.
    if not symbols:
        text = _COUNT_MARKS.sub(r" \1", join_dates(text))
    lines = _without_definitions(path, text.split("\n"), symbols)
    if ":" in text and not symbols:
        lines = _without_headings(path, lines)
    if is_decorated and may_be_decorated(text, symbols):
        lines = [line if line.isalpha() else _with_bare_word(line, symbols) for line in lines]
    separator = _find_separator(lines, symbols)
    if '"' in text and '"' not in symbols:
        rows = _quoted_rows(path, lines, separator)
    else:
        rows = [tuple(map(str.strip, line.split(separator.strip(" ") or None))) for line in lines]
    if not symbols and (bare_rows := _without_labels(lines)):
        rows = bare_rows
    elif not symbols and _hides_its_words(rows):
        pieces: list[Cells] = [_ANY_SEPARATOR.sub(" ", line).split() for line in lines]
        rows, separator = (rows, separator) if _hides_its_words(pieces) else (pieces, " ")
    names = top[1].split(separator.strip(" ") or None) if top else ()
    return _with_tiles_joined(Listing(path, rows, separator, names, spaced_words), symbols)


def _listing_of(given: GivenWords, symbols: str) -> Listing:
    text = visible("\n".join(" ".join(word.split()) for word in given))
    text, spaced_words = close_up(text) if not symbols and is_spaced(text) else (text, [])
    if not given.weights:
        return Listing(given, list(zip(text.split("\n"))), None, (), spaced_words)
    rows = list(zip(text.split("\n"), map(str, given.weights), strict=True))
    return Listing(given, rows, None, ("word", "weight"), spaced_words)


def _without_definitions(path: FilePath, lines: list[str], symbols: str) -> list[str]:
    """Of a glossary, only the headwords."""
    signs = [sign for sign in ":=–—" if sign not in symbols]
    mark = re.compile("|".join([r"(?<=[^\s-])\s++(?:-(?=[^\W\d])|[-=]+>?\s)|(?<=[^\s\d-])-\s", *signs]))
    sample = [mark.split(line[:1000]) for line in islice(filter(str.strip, lines), SAMPLE_SIZE)]
    definitions = {}
    for head, *rest in sample:
        definition = undecorated("|".join(rest), symbols) if rest else ""
        if definition and (entry := _HEADWORD.fullmatch(head)) and not _WEIGHT_OR_LABEL.search(definition):
            definitions[entry["word"]] = definition
    is_common = len(definitions) >= max(min(2, len(sample)), len(sample) / 3, 1)
    if not is_common or any(tidy(name) in WORD_NAMES for name in sample[0][1:]) or not _are_prose(definitions):
        return lines
    log.warning("%s: read as a glossary. Skipped the definitions, such as that of %s.", path, quote(min(definitions)))
    heads = (mark.split(line, maxsplit=1)[0] for line in lines)
    return [entry["entry"] if (entry := _HEADWORD.fullmatch(head)) else head for head in heads]


def _without_headings(path: FilePath, lines: list[str]) -> list[str]:
    """Left in its cell, the heading of "March: cigar, rebut" would hide the first word."""
    found = list(filter(None, map(_HEADING.match, lines)))
    if not any(heading["list"] for heading in found):
        return lines
    names = [heading["name"] for heading in found]
    log.warning("%s: skipped %s (%s).", path, counted(len(names), "heading"), first_few(names, quote))
    return [_HEADING.sub("", line) for line in lines]


def _are_prose(definitions: dict[str, str]) -> bool:
    """As against the words of a list under their headings, such as "Easy: cigar rebut"."""

    def evenness(words: Collection[str]) -> float:
        """From 0 if all differ in length, to 1 if none does."""
        return (max(Counter(map(len, words)).values(), default=1) - 1) / max(len(words) - 1, 1)

    words = re.findall(rf"{LETTER}+", " ".join(definitions.values()))
    has_short_words = 10 * sum(len(word) <= 2 for word in words) > len(words)
    return evenness(words) < (0.8 if has_short_words else evenness(definitions))


def _with_bare_word(line: str, symbols: str) -> str:
    """A line's only word loses its decoration before that is cut into cells. Elsewhere a note may be a column's."""
    if not may_be_decorated(line, symbols):
        return line
    if not symbols and len(line) < 1000:
        line = _NOTE_ON_PAST_ANSWER.sub(r"\1", line)
    bare = undecorated(line, symbols)
    is_alone = bare != line and len(_UNNUMBERED_WORD.findall(bare)) <= 1
    return bare if is_alone and not re.search(r"[)\]].*(?<![\w#])\d", line) else line


def _without_labels(lines: list[str]) -> list[Cells]:
    """Each line's one word, if only dates and puzzle numbers stand beside them. The lines need not be alike."""
    if not any(re.search(r"\d", line) for line in lines[:SAMPLE_SIZE] + lines[-SAMPLE_SIZE:]):
        return []
    rows: list[Cells] = []
    for line in lines:
        rows.append(re.findall(r"[^\s,;|:()–—]+(?<!\s-)", _LABEL.sub(" ", line)))
        if line.strip() and not (len(rows[-1]) == 1 and is_word(rows[-1][0])):
            return []
    return rows


def _hides_its_words(rows: list[Cells]) -> bool:
    """Whether most rows hold a number and no word, as when "June 19, #0: CIGAR" is cut at only one kind of mark."""
    sample = list(islice(filter(any, rows), SAMPLE_SIZE))
    hidden = [row for row in sample if not any(map(is_word, row)) and re.search(r"\d", "".join(row))]
    return 2 * len(hidden) > len(sample)


def _with_tiles_joined(listing: Listing, symbols: str) -> Listing:
    """A row with a cell for each tile, such as ["sz", "i", "r", "k", "a"], is a word that is cut just so."""
    if symbols or not is_spaced("\n".join(map(" ".join, listing.rows[:SAMPLE_SIZE]))):
        return listing
    rows, spaced_words = list(listing.rows), list(listing.spaced_words)
    for index, row in enumerate(rows):
        tiles = list(takewhile(is_word, row))
        # A spreadsheet may have a word and then its letters.
        if len(tiles) > 2 and is_spaced_word(" ".join(tiles)) and tiles[0].lower() != "".join(tiles[1:]).lower():
            rows[index] = ("".join(tiles), *row[len(tiles) :])
            spaced_words.append(" ".join(tiles))
    return replace(listing, rows=rows, spaced_words=spaced_words)


def _find_separator(lines: list[str], symbols: str) -> str:
    """The mark that most lines hold."""
    # Neither quoted text nor the inside of a number separates anything, unless words end in digits too.
    inert = _QUOTED if any(map(str.isdigit, symbols)) else rf"{_QUOTED}|(?<=\d)[,:](?=\d)"
    sample = [re.sub(inert, "_", line[:1000]).strip(" ") for line in islice(filter(str.strip, lines), SAMPLE_SIZE)]
    sample = [line.translate(dict.fromkeys(map(ord, symbols), "_")) for line in sample]
    separator = max(SEPARATORS, key=lambda mark: sum(mark in line for line in sample))
    # Colons and spaces belong to a title or a phrase, unless most of the file has them.
    for mark in ": ":
        marked = [line for line in sample if mark in line and separator not in line]
        if 2 * len(marked) >= len(sample) and 2 * len("".join(marked)) > len("".join(sample)):
            return mark
    return separator


def _quoted_rows(path: FilePath, lines: list[str], separator: str) -> list[Cells]:
    padding = re.compile(f'(?<=") +(?={re.escape(separator)}|$)')
    tidy_lines = (padding.sub("", line).strip(" ") + "\n" for line in lines)
    reader = csv.reader(tidy_lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Cells] = []
    try:
        for row in reader:
            rows.append(tuple(" ".join(cell.split()) for cell in row))
            rows += [()] * (reader.line_num - len(rows))  # A quoted cell may span lines.
    except csv.Error:
        raise InputError(
            f"{path}, line {len(rows) + 1}: a quotation mark does not close at the end of its cell. "
            "Close it or remove it."
        ) from None
    return rows


# The one value that a JSON file or a script holds, and the word list in it.


class _Array(NamedTuple):
    rows: list[tuple[str, ...]]
    keys: list[str]
    """One for each column, if the rows come from objects."""


def _is_code(text: str) -> bool:
    """Whether a text without comments is JSON or a script, sound or not."""
    return any(mark in text for mark in "[{(=") and bool(_SIGNS_OF_CODE.search(text))


def _read_literal(path: FilePath, text: str) -> tuple[str, Any]:
    """The name that a script gives its value, if any, and the value. Several values in a row make a list.

    A strict JSON5 parser reads the value, once it is cut out of its script and respelled where JSON5 differs.
    """
    import pyjson5

    script = _SCRIPT.fullmatch(_COMMENT_OR_STRING.sub(_respell, text).rstrip())
    assert script, "any text matches, as the value"
    source = "[" + _NEXT_RECORD.sub(",", script["value"]) + "\n]"
    try:
        values = pyjson5.decode(_without_python(source))
    except pyjson5.Json5DecoderException as error:
        near = re.search(r"near (\d+)", error.message or "")
        stop = min(int(near[1]) if near else len(source), len(source) - 2)
        line = script.string.count("\n", 0, script.start("value")) + source.count("\n", 0, stop) + 1
        raise InputError(
            f"{path}, line {line}: not one valid list, at {quote(source[max(stop - 1, 1) : -2])}. "
            "JSON or a script must hold one list of quoted words and nothing else. Mend it, or write one word a line."
        ) from None
    if source.count(":") > json.dumps(values).count(":"):
        raise InputError(f"{path} has a key twice in one object, so one of its values would be lost. Keep each once.")
    return script["name"] or "", values[0] if len(values) == 1 and isinstance(values[0], list | dict) else values


def _respell(token: re.Match[str]) -> str:
    """Drop a comment, put a long string on one line, and carry out a `split`. Later lines keep their numbers."""
    import pyjson5

    string, line_breaks = token["string"], "\n" * token[0].count("\n")
    if not string:
        return token["unclosed"] or line_breaks or " "
    if string.startswith(("`", '"""', "'''")):
        string = json.dumps(string.strip(string[0]), ensure_ascii=False).replace("\\\\", "\\")
    if token["split"]:
        try:
            mark = "\n" if token["lines"] else token["mark"] and pyjson5.decode(token["mark"])
            string = json.dumps(pyjson5.decode(string).split(mark))
        except (pyjson5.Json5DecoderException, ValueError):
            return token[0]  # The parser will refuse it, and name the place.
    return string + line_breaks


def _without_python(source: str) -> str:
    """Tuples and sets become lists. Braces make a set where there is no colon. Every character keeps its place."""
    spellings = _PYTHON if ":" in source else _PYTHON | {"{": "[", "}": "]"}
    if not any(spelling in source for spelling in spellings):
        return source
    return re.sub(rf"{_STRING}|[(){{}}]|\w+", lambda token: spellings.get(token[0], token[0]), source)


def _find_array(path: FilePath, name: str, value: Any) -> _Array:
    """An array of words, rows or records, or an object with a word in each entry. Either may stand under keys."""
    if isinstance(value, list):
        return _rows_of_items(path, value)
    entries = {key: item for key, item in value.items() if not (isinstance(item, dict) and key in NOTE_NAMES)} or value
    nested = [key for key, item in entries.items() if isinstance(item, list | dict)]
    if len(nested) > 1 and all(_is_record(entries[key]) for key in nested):  # As under a date for each.
        # A key of letters is likelier to be the word than its record's "lemma" is.
        return _rows_of_items(path, [({"term": key} if key.isalpha() else {}) | entries[key] for key in nested])
    if len(nested) > 1 and all(key[:1].isdigit() and isinstance(entries[key], list) for key in nested):
        return _rows_of_items(path, [entries[key] for key in nested])  # Dates, years or lengths part a single list.
    if len(nested) > 1:
        raise InputError(
            f"{path} holds several lists ({first_few(nested, quote)}). "
            "Keep only the right one. If each is one word's record, give it a key 'word'."
        )
    if nested and len(value) > 1 and not names_a_list(nested[0]):
        raise InputError(f"{path}: cannot tell whether {quote(nested[0])} holds the words. If so, call it 'words'.")
    if nested:
        return _find_array(path, nested[0], value[nested[0]])
    if len(value) <= _MAX_FIELDS and _is_record(value):
        return _rows_of_items(path, [value])
    if unwanted := [key for key, item in entries.items() if item is False]:
        raise InputError(f"{path} marks words as false ({first_few(unwanted, quote)}). Keep only the words to use.")
    heading = name if names_no_weights(name) else ""  # As in {"ranks": {"cigar": 1}}.
    return _Array([(_cell(key), _cell(item)) for key, item in entries.items()], ["", heading])


def _is_record(item: Any) -> bool:
    return isinstance(item, dict) and any(isinstance(item[key], str) and tidy(key) in WORD_NAMES for key in item)


def _rows_of_items(path: FilePath, items: list[Any]) -> _Array:
    keys = []
    if all(isinstance(item, dict) for item in items):
        keys = list(islice({key: None for item in items for key in item}, _MAX_KEYS))
        items = [[item.get(key) for key in keys] for item in items]
    rows = [item if isinstance(item, list) else [item] for item in items]
    is_nested = any(isinstance(cell, list | dict) for row in rows for cell in row)
    if is_nested and not any(tidy(key) in WORD_NAMES for key in keys):
        raise InputError(f"{path} has lists inside its items. Keep only the words, or call their key 'word'.")
    return _Array([tuple(map(_cell, row)) for row in rows], keys)


def _cell(value: object) -> str:
    if isinstance(value, str):
        return " ".join(value.split())
    if isinstance(value, bool):
        return f"<{value}>"  # Not to be taken for the word.
    return "" if value is None else str(value)
