"""A sheet as CSV: one row a node, found by the game's history."""

import csv
import io

from treegen.sheets.sheet import Sheet


def write(sheet: Sheet) -> bytes:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["turn", "history", "feedback", "guess", "remaining"])
    table.writerows(
        [row.turn, row.history(), row.feedback, row.guess, row.remaining] for row in [sheet.opener, *sheet.rows]
    )
    content = text.getvalue()
    # Excel garbles accents unless a byte order mark comes first. Plain ASCII needs none, and is simpler without.
    return content.encode("ascii" if content.isascii() else "utf-8-sig")
