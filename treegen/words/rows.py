"""Cutting a user's file into rows of cells, whether it is plain text, CSV or JSON."""

import csv
import json
import re
from dataclasses import dataclass
from itertools import islice

from treegen.errors import InputError
from treegen.files import FilePath, read_bytes

Row = list[str]

SAMPLE_SIZE = 200
"""How many rows are looked at to tell a file's layout."""

_JSON_START = re.compile(r"""\s*(?:\[\s*["'\[\]{]|\{\s*["}]|\[\s*$)""")
_QUOTED = r'"[^"\n]*"'
# "#12" after a word is a puzzle's number, and what follows it may matter.
_QUOTED_OR_COMMENT = re.compile(rf'({_QUOTED})|^"?#.*|(?<=\s)#(?!\d).*', re.MULTILINE)


@dataclass(frozen=True)
class Sheet:
    path: FilePath
    rows: list[Row]
    """One for each line or JSON item, blank ones too, so that an index tells the place in the file."""
    separator: str | None
    """None for JSON."""

    def place(self, index: int) -> str:
        return f"{self.path}, {'line' if self.separator else 'item'} {index + 1}"


def read_sheet(path: FilePath, encoding: str) -> Sheet:
    lines = _read_text(path, encoding).splitlines()
    text = "\n".join(lines)
    if "#" in text:
        text = _QUOTED_OR_COMMENT.sub(r"\1", text)
        lines = text.split("\n")
    if _JSON_START.match(text):
        return Sheet(path, _json_rows(path, text), None)
    separator = _find_separator(lines)
    if '"' in text:
        rows = _quoted_rows(path, lines, separator)
    elif separator == " ":
        rows = [line.split() for line in lines]
    elif separator in text:
        rows = [[cell.strip() for cell in line.split(separator)] for line in lines]
    else:
        rows = [[line.strip()] for line in lines]
    return Sheet(path, rows, separator)


def quote(text: str) -> str:
    """A user's text, cut short and with its control characters escaped, fit for a message."""
    return repr(text if len(text) <= 30 else text[:27] + "...")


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
    """The mark that most lines hold. Commas come last, since they also stand in numbers and in prose."""
    # Neither quoted text nor the inside of a number separates anything.
    sample = [
        re.sub(rf"{_QUOTED}|(?<=\d)[,:](?=\d)", "_", line[:1000]).strip(" ")
        for line in islice(filter(str.strip, lines), SAMPLE_SIZE)
    ]
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in sample))
    # Colons and spaces belong to a title or a phrase, unless most of the file has them.
    for mark in ": ":
        marked = [line for line in sample if mark in line and separator not in line]
        if 2 * len(marked) > len(sample) and 2 * len("".join(marked)) > len("".join(sample)):
            return mark
    return separator


def _quoted_rows(path: FilePath, lines: list[str], separator: str) -> list[Row]:
    padding = re.compile(f'(?<=") +(?={re.escape(separator)}|$)')
    tidy_lines = (padding.sub("", line).strip(" ") + "\n" for line in lines)
    reader = csv.reader(tidy_lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    try:
        for row in reader:
            rows.append([_one_line(cell) for cell in row])
            rows.extend([] for _ in range(reader.line_num - len(rows)))  # A quoted cell may span lines.
    except csv.Error:
        raise InputError(
            f"{path}, line {len(rows) + 1}: a quotation mark does not close at the end of its cell. "
            "Close it or remove it."
        ) from None
    return rows


def _json_rows(path: FilePath, text: str) -> list[Row]:
    if '"' not in text:
        text = text.replace("'", '"')  # A list as Python prints it.
    try:
        document = json.loads(text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=tuple)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {error.lineno}, column {error.colno}: not valid JSON ({error.msg}). "
            "Mend it, or write one word a line."
        ) from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply for a word list. Check that it is the right file.") from None
    rows = [[item] if isinstance(item, str | None) else item for item in document]
    if not all(isinstance(row, list | tuple) and all(isinstance(cell, str | None) for cell in row) for row in rows):
        raise InputError(
            f'{path} is JSON, but not a word list. Write ["cigar", "rebut"], or {{"cigar": 3, "rebut": 1}} for weights.'
        )
    return [[_one_line(cell or "") for cell in row] for row in rows]


def _one_line(cell: str) -> str:
    return cell.strip().replace("\n", " ")
