"""A sheet as Markdown: tables with one row a node, found by the game's history."""

from treegen.sheets import tiles
from treegen.sheets.rows import Row
from treegen.sheets.sheet import Sheet


def write(sheet: Sheet) -> bytes:
    wording = sheet.wording
    secret, first_step, *_ = sheet.worked_example()
    steps = [
        wording.table_step.format(turn=row.turn, history=f"`{row.history()}`", guess=row.guess)
        for row in sheet.example_rows()
    ]
    paragraphs = [
        f"# {sheet.title}",
        sheet.subtitle,
        sheet.legend,
        wording.order,
        f"{wording.table_rule} {wording.no_row} {sheet.rare_note}".strip(),
        secret,
        "\n".join([first_step, *steps]),
    ]
    table_head = _cells(*wording.table_columns) + "\n|--:|---|---|---|--:|"
    lines = ["\n\n".join(paragraphs), "", table_head, _row(sheet.opener)]
    for row in sheet.rows:
        if row.turn == 2 and not sheet.is_card:
            lines += ["", f"## {row.history()} [{row.feedback}]", "", table_head]
        lines.append(_row(row))
    emoji = {ord(colour): tile.emoji for colour, tile in sheet.palette.items()}
    return tiles.IN_TEXT.sub(lambda match: match[1].translate(emoji), "\n".join([*lines, ""])).encode()


def _row(row: Row) -> str:
    return _cells(str(row.turn), row.history(), row.feedback and f"[{row.feedback}]", row.guess, str(row.remaining))


def _cells(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
