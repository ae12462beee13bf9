"""Cutting a user's file into rows of cells, whether it is plain text, CSV or JSON."""

import csv
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from treegen.errors import InputError
from treegen.files import FilePath, read_bytes
from treegen.limits import MAX_CELLS
from treegen.phrases import quote

Cells = Sequence[str]
"""One row of a file."""

SEPARATORS = "\t;|,"
"""In order of preference: commas also stand in numbers and in prose."""
SAMPLE_SIZE = 200
"""How many rows and columns are looked at to tell a file's layout."""

_JSON_START = re.compile(r"""\s*(?:\[\s*["'\[\]{]|\{\s*["}]|\[\s*$)""")
_QUOTED = r'(?<!\w)"[^"]*"'
# Inside a line, "#12" is a puzzle's number and "#," ends a column's name.
_QUOTED_OR_COMMENT = re.compile(rf"({_QUOTED})|^(?:#|//|```).*|(?<=\s)#(?![\d,;]).*", re.MULTILINE)


@dataclass(frozen=True)
class Listing:
    """A word list's file, cut into cells."""

    path: FilePath
    rows: Sequence[Cells]
    """One for each line or JSON item, blank ones too, so that an index tells the place in the file."""
    separator: str | None
    """None for JSON."""
    first_number: int = 1
    """0 where JSON objects' keys make a header that is no item."""

    def place(self, index: int) -> str:
        return f"{self.path}, {'line' if self.separator else 'item'} {index + self.first_number}"


def read_listing(path: FilePath, encoding: str) -> Listing:
    text = _read_text(path, encoding)
    if sum(map(text.count, SEPARATORS + " \r\n")) > MAX_CELLS:
        raise InputError(f"{path} is over the limit of {MAX_CELLS:,} lines and cells. Cut it down to the words.")
    text = "\n".join(text.splitlines())
    if any(mark in text for mark in "#/`"):
        text = _QUOTED_OR_COMMENT.sub(r"\1", text)
    if _JSON_START.match(text):
        return _json_listing(path, text)
    lines = text.split("\n")
    separator = _find_separator(lines)
    if '"' in text:
        rows = _quoted_rows(path, lines, separator)
    elif separator == " ":
        rows = [tuple(line.split()) for line in lines]
    elif separator in text:
        rows = [tuple(map(str.strip, line.split(separator))) for line in lines]
    else:
        rows = list(zip(map(str.strip, lines)))
    return Listing(path, rows, separator)


def _read_text(path: FilePath, encoding: str) -> str:
    content = read_bytes(path)
    advice = "Name its encoding with --encoding, such as cp1252 or utf-16, or save it as plain text in UTF-8."
    try:
        text = content.decode(encoding)
    except LookupError:
        raise InputError(f"unknown encoding {quote(encoding)}. Give --encoding a name such as cp1252.") from None
    except UnicodeError:
        raise InputError(f"{path} is not {encoding.upper()} text. {advice}") from None
    if "\0" in text:
        raise InputError(f"{path} is not {encoding.upper()} text: it holds zero bytes. {advice}")
    return text.replace("\N{ZERO WIDTH NO-BREAK SPACE}", "")


def _find_separator(lines: list[str]) -> str:
    """The mark that most lines hold."""
    # Neither quoted text nor the inside of a number separates anything.
    sample = [
        re.sub(rf"{_QUOTED}|(?<=\d)[,:](?=\d)", "_", line[:1000]).strip(" ")
        for line in islice(filter(str.strip, lines), SAMPLE_SIZE)
    ]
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
            rows.append(tuple(map(_one_line, row)))
            rows += [()] * (reader.line_num - len(rows))  # A quoted cell may span lines.
    except csv.Error:
        raise InputError(
            f"{path}, line {len(rows) + 1}: a quotation mark does not close at the end of its cell. "
            "Close it or remove it."
        ) from None
    return rows


def _json_listing(path: FilePath, text: str) -> Listing:
    """An array of words, rows or records, perhaps under one key; or an object of words and their weights."""
    items = _parse_json(path, text)
    if isinstance(items, dict) and len(items) == 1:
        [content] = items.values()
        items = content if isinstance(content, list | dict) else items
    if isinstance(items, dict):
        items = [list(pair) for pair in items.items()]
    has_keys = bool(items) and all(isinstance(item, dict) for item in items)
    if has_keys:
        keys = list(islice({key: None for item in items for key in item}, SAMPLE_SIZE))
        items = [keys, *([item.get(key) for key in keys] for item in items)]
    rows = [item if isinstance(item, list) else [item] for item in items]
    if not all(isinstance(cell, str | bool | None) for row in rows for cell in row):
        raise InputError(
            f'{path} is JSON, but not a word list. Write ["cigar", "rebut"], or {{"cigar": 3, "rebut": 1}} for weights.'
        )
    cells = [[_one_line(cell) if isinstance(cell, str) else "" for cell in row] for row in rows]
    return Listing(path, cells, None, first_number=0 if has_keys else 1)


def _parse_json(path: FilePath, text: str) -> Any:
    if '"' not in text:
        text = text.replace("'", '"')  # A list as Python prints it.
    try:
        # Numbers stay as they were written, like those of any other file.
        return json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {error.lineno}, column {error.colno}: not valid JSON ({error.msg}). "
            "Mend it, or write one word a line."
        ) from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply for a word list. Check that it is the right file.") from None


def _one_line(cell: str) -> str:
    return cell.strip().replace("\n", " ")
