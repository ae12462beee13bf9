"""A sheet as one HTML file, with no script and nothing to fetch. It prints as the PDF's pages do."""

from dataclasses import replace
from html import escape

from treegen.sheets import style, tiles
from treegen.sheets.pages import Column, Pages, lay_out, running_head
from treegen.sheets.sheet import Sheet

_WORD_TAGS = {style.PLAIN: "span", style.BOLD: "b", style.ITALIC: "em"}


def write_html(sheet: Sheet) -> bytes:
    if sheet.is_right_to_left:
        sheet = replace(sheet, write_word=_isolate)
    layout = lay_out(sheet)
    sheet = layout.sheet
    title = escape(sheet.title()).replace("[", "&#91;")  # So that nothing in it is drawn as tiles.
    direction = ' dir="rtl"' if sheet.wording.is_right_to_left() else ""
    columns = '<div class="columns" dir="rtl">' if sheet.is_right_to_left else '<div class="columns">'
    lines = [
        "<!doctype html>",
        f'<html lang="{sheet.wording.language}">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>",
        f"<style>{_style(sheet, layout)}</style>",
    ]
    for number, page in enumerate(layout.columns, 1):
        lines.append("<section>")
        if number == 1:
            lines.append(f"<h1{direction}>{title}</h1>")
            lines += [
                f"<p{direction}>{'<br>'.join(map(escape, paragraph))}</p>" for paragraph in layout.contents.introduction
            ]
        if layout.has_running_heads:
            folio = sheet.wording.say("page", page=number, pages=len(layout.columns))
            lines.append(f"<header><h2>{escape(running_head(sheet, page))}</h2>{escape(folio)}</header>")
        lines += [columns, *(_column(sheet, column) for column in page), "</div></section>"]
    document = "\n".join(lines)
    feedbacks = set(tiles.IN_TEXT.findall(document))
    groups = sorted({group for feedback in feedbacks for group in tiles.groups(feedback, sheet.is_right_to_left)})
    shapes = "\n".join(_shapes(group, sheet.palette) for group in groups)
    document = tiles.IN_TEXT.sub(lambda match: _tiles(match[1], sheet.is_right_to_left), document)
    return f'{document}\n<svg style="display:none">\n{shapes}\n</svg>\n</html>\n'.encode()


def _isolate(word: str) -> str:
    """Keep a word that runs from right to left from turning its neighbours round with it."""
    return f"\N{RIGHT-TO-LEFT ISOLATE}{word}\N{POP DIRECTIONAL ISOLATE}"


def _column(sheet: Sheet, column: Column) -> str:
    rows, items = column.reminders + column.rows, []
    for place, row in enumerate(rows):
        turn, remaining = style.labels(sheet, row)
        is_reminder = place < len(column.reminders)
        looks = {
            "reminder": is_reminder,
            "proportional": not style.word_font(sheet, row).startswith(style.FIXED_FONT),
            "shaded": style.is_shaded(sheet, row),
            "ruled": style.is_ruled(sheet, rows, place),
        }
        classes = " ".join(look for look, applies in looks.items() if applies)
        tag = _WORD_TAGS[style.emphasis(row)]
        parts = [
            f'<li class="{classes}">' if classes else "<li>",
            "<i class=guide></i>" * style.indents(row),
            f"<small>{turn}</small> " if turn else "",
            f'[{row.feedback}] <{tag} translate="no">{escape(style.row_word(sheet, row))}</{tag}>',
            f" <small>{style.CONTINUED if is_reminder else remaining}</small>" if remaining else "",
        ]
        items.append("".join(parts) + "</li>")
    return "\n".join(["<ul>", *items, "</ul>"])


def _tiles(feedback: str, right_to_left: bool) -> str:
    uses, x = "", 0.0
    for group in tiles.groups(feedback, right_to_left):
        uses += f'<use href="#{group}" x="{x:g}"/>'
        x += tiles.natural_width(group) + tiles.GROUP_GAP
    box = f'width="{tiles.width(feedback):g}em" viewBox="0 -.5 {tiles.natural_width(feedback):g} 1"'
    return f'<svg role="img" aria-label="{feedback}" {box} preserveAspectRatio="none">{uses}</svg>'


def _shapes(group: str, palette: tiles.Palette) -> str:
    shapes = ""
    for place, colour in enumerate(group):
        tile = palette[colour]
        x, radius = (place + 0.5) * tiles.PITCH, tile.radius
        shapes += (
            f'<rect x="{x - radius:g}" y="{-radius:g}" width="{2 * radius:g}" height="{2 * radius:g}" '
            f'rx="{radius * tile.is_round:g}" fill="{tile.fill}" stroke="{tile.outline}" stroke-width="{tile.line}"/>'
        )
    return f'<g id="{group}">{shapes}</g>'


def _style(sheet: Sheet, layout: Pages) -> str:
    width, height = sheet.paper
    return f"""
@page {{ size: {width}pt {height}pt; margin: {style.MARGIN}pt {style.MARGIN}pt {style.MARGIN - 6}pt }}
* {{ margin: 0; padding: 0; box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }}
body {{ font: {style.TEXT_SIZE}pt/{style.TEXT_HEIGHT}pt "DejaVu Sans", Verdana, sans-serif }}
section + section {{ break-before: page }}
h1 {{ font-size: {style.TITLE_SIZE}pt; line-height: {style.TITLE_HEIGHT}pt }}
p {{ margin-bottom: {style.PARAGRAPH_GAP}pt }}
header {{ display: flex; justify-content: space-between; min-height: {style.RUNNING_HEAD_HEIGHT}pt }}
h2 {{ font-size: {style.RUNNING_HEAD_SIZE}pt }}
.columns {{
  display: flex; column-gap: {style.COLUMN_GAP}em;
  font: {layout.size}pt/1 "DejaVu Sans Mono", Menlo, Consolas, monospace
}}
ul {{ width: {layout.column_width:.2f}pt }}
li {{
  display: flex; align-items: center; gap: {style.SPACE}em; white-space: nowrap;
  height: {layout.row_height:.3f}em; padding-inline-start: {style.SPACE / 2}em
}}
small {{ font-size: inherit; color: {style.FAINT_INK} }}
small:last-child {{ margin-inline-start: {style.SPACE / 2}em }}
.proportional [translate] {{ font-family: "DejaVu Sans", sans-serif }}
.shaded {{ background: {style.SHADE} }}
.ruled {{ border-top: 0.4pt solid {style.FAINT_INK} }}
.guide {{
  height: 100%; width: {style.INDENT - style.GUIDE}em; margin-inline: {style.GUIDE}em -{style.SPACE}em;
  position: relative; inset-inline-start: -{style.SPACE / 2}em; border-inline-start: 0.4pt solid {style.GUIDE_INK}
}}
svg {{ height: 1em; margin: -0.2em 0; vertical-align: 0.01em; flex: none }}
@media screen {{
  section {{ max-width: {width}pt; margin: auto; padding: 12pt min(4vw, {style.MARGIN - 1}pt); zoom: 1.4 }}
  .columns {{ flex-wrap: wrap; row-gap: 1em }}
}}
@media screen and (max-width: 480px) {{ section {{ zoom: 1.2 }} }}
"""
