"""A sheet as one HTML file, with no script and nothing to fetch. It prints as the PDF's pages do."""

from html import escape

from treegen.sheets import fonts, pages, tiles
from treegen.sheets.pages import Column, Pages
from treegen.sheets.sheet import Sheet

_WORD_TAGS = {fonts.WORD: "span", fonts.SECOND_GUESS: "b", fonts.RARE_WORD: "em"}


def write(sheet: Sheet) -> bytes:
    layout = pages.lay_out(sheet)
    lines = [
        "<!doctype html>",
        f'<html lang="{sheet.wording.code}">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(sheet.title)}</title>",
        f"<style>{_style(sheet, layout)}</style>",
    ]
    for number, page in enumerate(layout.columns, 1):
        lines.append("<section>")
        if number == 1:
            lines.append(f"<h1>{escape(sheet.title)}</h1>")
            lines += [f"<p>{'<br>'.join(map(_sentence, paragraph))}</p>" for paragraph in layout.introduction]
        if not sheet.is_card:
            folio = sheet.wording.page.format(page=number, pages=len(layout.columns))
            lines.append(f"<header><h2>{_sentence(pages.running_head(sheet, page))}</h2>{folio}</header>")
        lines += ['<div class="columns">', *(_column(sheet, column) for column in page), "</div></section>"]
    return "\n".join([*lines, "</html>\n"]).encode()


def _column(sheet: Sheet, column: Column) -> str:
    rows, items = column.reminders + column.rows, []
    for place, row in enumerate(rows):
        turn, remaining = pages.labels(sheet, row)
        is_reminder = place < len(column.reminders)
        looks = {
            "reminder": is_reminder,
            "shaded": row.turn == 2 and not sheet.is_card,
            "ruled": pages.is_ruled(sheet, rows, place),
        }
        classes = " ".join(look for look, applies in looks.items() if applies)
        tag = _WORD_TAGS[pages.word_font(row)]
        parts = [
            f'<li class="{classes}">' if classes else "<li>",
            "<i class=guide></i>" * pages.indents(row),
            f"<small>{turn}</small> " if turn else "",
            f'{_tiles(row.feedback)} <{tag} translate="no">{escape(row.guess)}</{tag}>',
            f" <small>{pages.CONTINUED if is_reminder else remaining}</small>" if remaining else "",
        ]
        items.append("".join(parts) + "</li>")
    return "\n".join(["<ul>", *items, "</ul>"])


def _sentence(sentence: str) -> str:
    return tiles.IN_TEXT.sub(lambda match: _tiles(match[1]), escape(sentence))


def _tiles(feedback: str) -> str:
    groups = ("".join([f"<i class={colour}></i>" for colour in group]) for group in tiles.groups(feedback))
    return f'<span role="img" aria-label="{feedback}">{"<i class=gap></i>".join(groups)}</span>'


def _style(sheet: Sheet, layout: Pages) -> str:
    width, height = sheet.paper
    return f"""
@page {{ size: {width}pt {height}pt; margin: {pages.MARGIN}pt {pages.MARGIN}pt {pages.MARGIN - 6}pt }}
* {{ margin: 0; padding: 0; box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }}
body {{ font: {pages.TEXT_SIZE}pt/{pages.TEXT_HEIGHT}pt "DejaVu Sans", Verdana, sans-serif }}
section + section {{ break-before: page }}
h1 {{ font-size: {pages.TITLE_SIZE}pt; line-height: {pages.TITLE_HEIGHT}pt }}
p {{ margin-bottom: {pages.PARAGRAPH_GAP}pt }}
header {{ display: flex; justify-content: space-between; min-height: {pages.RUNNING_HEAD_HEIGHT}pt }}
h2 {{ font-size: {pages.RUNNING_HEAD_SIZE}pt }}
.columns {{
  display: flex; column-gap: {pages.COLUMN_GAP}em;
  font: {layout.size}pt/1 "DejaVu Sans Mono", Menlo, Consolas, monospace
}}
ul {{ width: {layout.column_width:.2f}pt }}
li {{
  display: flex; align-items: center; gap: {pages.SPACE}em; white-space: nowrap;
  height: {layout.row_height:.3f}em; padding-left: {pages.SPACE / 2}em
}}
small {{ font-size: inherit; color: {pages.FAINT_INK} }}
small:last-child {{ margin-left: {pages.SPACE / 2}em }}
.shaded {{ background: {pages.SHADE} }}
.ruled {{ border-top: 0.4pt solid {pages.FAINT_INK} }}
.guide {{
  height: 100%; width: {pages.INDENT - pages.GUIDE}em; margin: 0 -{pages.SPACE}em 0 {pages.GUIDE}em;
  position: relative; left: -{pages.SPACE / 2}em; border-left: 0.4pt solid {pages.GUIDE_INK}
}}
[role=img] {{ display: inline-flex; align-items: center; height: 0.7em; vertical-align: middle }}
{" ".join(_tile_style(colour, tile) for colour, tile in sheet.palette.items())}
.gap {{ width: {tiles.GROUP_GAP}em }}
@media screen {{
  section {{ max-width: {width}pt; margin: auto; padding: 12pt min(4vw, {pages.MARGIN - 1}pt); zoom: 1.4 }}
  .columns {{ flex-wrap: wrap; row-gap: 1em }}
}}
"""


def _tile_style(colour: str, tile: tiles.Tile) -> str:
    # A border cannot be thinner than a pixel, but a shadow can.
    return f""".{colour} {{
  width: {tile.side}em; height: {tile.side}em; margin: 0 {(tiles.PITCH - tile.side) / 2:.2f}em;
  background: {tile.fill}; box-shadow: inset 0 0 0 {tile.line}em {tile.outline}; border-radius: {50 * tile.is_round}%
}}"""
