"""The distributions of a comparison as a chart: one bar a strategy, cut by the guesses that the answers need."""

from collections.abc import Sequence
from io import BytesIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from treegen.common.limits import USUAL_LIMIT
from treegen.compare import ComparedStrategy

# Fill and ink for 1 to 6 guesses, then for the games lost. They differ in lightness too, for colour-blind readers.
_COLOURS = (
    ("#08264f", "white"),
    ("#12508f", "white"),
    ("#3783bd", "white"),
    ("#86b9dc", "black"),
    ("#cfe2f0", "black"),
    ("#fbd9a0", "black"),
    ("#c62828", "white"),
)
_NARROWEST_LABELLED = 0.045


def render(rows: Sequence[ComparedStrategy], game_name: str | None, format: str) -> bytes:
    picture = BytesIO()
    draw(rows, game_name).savefig(picture, format=format, dpi=110, bbox_inches="tight", pad_inches=0.2)
    return picture.getvalue()


def draw(rows: Sequence[ComparedStrategy], game_name: str | None) -> Figure:
    figure = Figure(figsize=(6, 0.36 * len(rows)))
    axes = figure.add_axes((0, 0, 1, 1))
    _draw_bars(axes, rows)
    axes.set_yticks(range(len(rows)), [row.label for row in rows], parse_math=False)
    axes.set(xlim=(0, 1), ylim=(len(rows) - 0.5, -0.5), xlabel="Share of the answers")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.tick_params(axis="y", length=0)
    axes.spines[["left", "right", "top"]].set_visible(False)
    axes.legend(
        ncols=len(_COLOURS),
        loc="lower center",
        bbox_to_anchor=(0.5, 1),
        frameon=False,
        handlelength=1,
        handletextpad=0.4,
    )
    axes.set_title("Guesses needed" + (f": {game_name}" if game_name else ""), pad=34, fontweight="bold")
    _write_column(axes, 1.14, "average", [f"{row.average:.4f}" for row in rows])
    _write_column(axes, 1.24, "lost", [f"{row.lost:,}" for row in rows])
    return figure


def _draw_bars(axes: Axes, rows: Sequence[ComparedStrategy]) -> None:
    starts = [0.0] * len(rows)
    for turns, (fill, ink) in enumerate(_COLOURS, start=1):
        won = turns <= USUAL_LIMIT
        shares = [(row.histogram.get(turns, 0) if won else row.lost) / sum(row.histogram.values()) for row in rows]
        name = str(turns) if won else f"{turns}+ (lost)"
        bars = axes.barh(range(len(rows)), shares, left=starts, height=0.78, color=fill, label=name)
        labels = [f"{share:.0%}" if share >= _NARROWEST_LABELLED else "" for share in shares]
        axes.bar_label(bars, labels, label_type="center", color=ink, fontsize=8)
        starts = [start + share for start, share in zip(starts, shares, strict=True)]


def _write_column(axes: Axes, right_edge: float, heading: str, cells: Sequence[str]) -> None:
    for line, text in enumerate([heading, *cells], start=-1):
        axes.text(right_edge, line, text, ha="right", va="center")
