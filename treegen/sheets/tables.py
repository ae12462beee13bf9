"""A sheet as a table, in Markdown or in CSV: one row a node, found by the game's history."""

import csv
import io
import re
from dataclasses import replace

from treegen.sheets import tiles
from treegen.sheets.rows import Row
from treegen.sheets.sheet import Sheet
from treegen.words.spelling import is_word

_MARKUP = re.compile(r"\[[GYB]\]|([\\`*_\[\]<>&~#]|^[-+=])")
_COLUMNS = ("turnColumn", "historyColumn", "tilesColumn", "guessColumn", "remainingColumn")
_PLAIN_NUMBER = re.compile("[1-9][0-9]{0,10}")  # A spreadsheet shows a longer one as 1.2E+11.


def write_markdown(sheet: Sheet) -> bytes:
    if sheet.tree.game.symbols:
        sheet = replace(sheet, write_word=_code)
    title = sheet.own_title and tiles.IN_TEXT.sub(r"\\[\1\\]", _escape(sheet.own_title))
    sheet = replace(sheet, own_title=title, wording=replace(sheet.wording, escape=_escape))
    rules = ["tableRule", "tableColours", "tableFixedRule" if sheet.is_card and sheet.has_fixed_opening else "noRow"]
    secret, first_step = sheet.example_start()
    blocks = [
        f"# {sheet.title()}",
        sheet.subtitle(),
        *sheet.legend(),
        " ".join(filter(None, [*map(sheet.wording.say, rules), sheet.on_missing_rows(sheet.rows)])),
        secret,
        "\n".join([first_step, *(_step(sheet, row) for row in sheet.example_rows())]),
        *(_card(sheet) if sheet.is_card else _booklet(sheet)),
        *sheet.credit(),
    ]
    emoji = {ord(colour): tile.emoji for colour, tile in sheet.palette.items()}
    direction = -1 if sheet.is_right_to_left else 1
    return tiles.IN_TEXT.sub(lambda match: match[1][::direction].translate(emoji), "\n\n".join(blocks) + "\n").encode()


def write_csv(sheet: Sheet) -> bytes:
    has_rare = sheet.opener.likely < sheet.opener.remaining
    text = io.StringIO()
    table = csv.writer(text)
    headings = ["turn", "history", "feedback", "guess", "remaining"]
    table.writerow([*headings, "likely"] if has_rare else headings)
    for row in [sheet.opener, *sheet.rows]:
        history, guess = sheet.spell(row.history()), sheet.spell(row.guess)
        cells = [row.turn, for_spreadsheet(history), row.feedback, for_spreadsheet(guess), row.remaining]
        table.writerow([*cells, row.likely] if has_rare else cells)
    content = text.getvalue()
    # Excel garbles accents unless a byte order mark comes first. Plain ASCII needs none, and is simpler without.
    return content.encode("ascii" if content.isascii() else "utf-8-sig")


def for_spreadsheet(cell: str) -> str:
    """Put an apostrophe before what a spreadsheet might run, as -1+2=1, or respell, as 007 or 1/2."""
    is_equation = cell[:1].isalnum() and "=" in cell  # No number or date holds that sign.
    return cell if not cell or is_word(cell) or is_equation or _PLAIN_NUMBER.fullmatch(cell) else f"'{cell}"


def _step(sheet: Sheet, row: Row) -> str:
    step = "tableFixedStep" if sheet.is_card and row.is_next_in_opening else "step"
    return sheet.wording.say(
        step, turn=row.turn, row=_code(sheet.as_spelt(row.history())), guess=sheet.spell(row.guess)
    )


def _card(sheet: Sheet) -> list[str]:
    skipping = [row for row in sheet.rows if row.skips]
    others = [row for row in sheet.rows if not row.skips and not row.is_next_in_opening]
    if not sheet.has_fixed_opening:
        return [_table(sheet, [sheet.opener, *others])]
    blocks = [_table(sheet, [sheet.opener])]
    after_opening = sheet.wording.say("after", opener=sheet.opening())
    for heading, rows in (sheet.wording.say("tableSkipped"), skipping), (after_opening, others):
        if rows:
            blocks += [f"## {heading}", _table(sheet, rows)]
    return blocks


def _booklet(sheet: Sheet) -> list[str]:
    sections: dict[Row, list[Row]] = {}
    for row in sheet.rows:
        sections.setdefault(row.trail()[0], []).append(row)
    blocks = [_table(sheet, [sheet.opener])]
    for second, rows in sections.items():
        blocks += [f"## {sheet.spell(second.history())} [{second.feedback}]", _table(sheet, rows)]
    return blocks


def _table(sheet: Sheet, rows: list[Row]) -> str:
    lines = [_line(*map(sheet.wording.say, _COLUMNS)), "|--:|---|---|---|--:|"]
    for row in rows:
        history, drawn = (sheet.spell(row.history()), f"[{row.feedback}]") if row.parent else ("", "")
        lines.append(_line(str(row.turn), history, drawn, sheet.spell(row.guess), str(row.likely)))
    return "\n".join(lines)


def _line(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _escape(text: str) -> str:
    """Put a backslash before each sign of Markdown, but leave the tiles [G], [Y] and [B]."""
    return _MARKUP.sub(lambda match: f"\\{match[1]}" if match[1] else match[0], text)


def _code(text: str) -> str:
    """A code span, in which no sign is markup. Its fence must be longer than any run of backticks inside."""
    fence = "`" * (text.count("`") + 1)
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{text}{padding}{fence}"
