"""What a sheet says, whatever its format."""

from dataclasses import dataclass

from treegen.feedback import score
from treegen.sheets import tiles
from treegen.sheets.rows import Row, outline
from treegen.sheets.wording import Wording
from treegen.tree import Tree

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
"""Width and height, in points."""

_EXAMPLE_TURNS = 4


@dataclass(frozen=True)
class Sheet:
    """Sentences hold their tiles as `tiles.IN_TEXT`."""

    is_card: bool
    paper: tuple[float, float]
    wording: Wording
    palette: tiles.Palette
    title: str
    subtitle: str
    legend: str
    rare_note: str
    opener: Row
    rows: list[Row]
    """From the second guess on."""
    example: Row
    """The row that wins the worked example."""

    def instructions(self, kept: list[Row]) -> list[str]:
        """How to use a printed sheet that has room for the rows `kept`."""
        rule = self.wording.card_rule if self.is_card else self.wording.booklet_rule
        italics = "" if all(row.weight for row in kept) else self.wording.italics
        no_row = self.wording.no_row if len(kept) == len(self.rows) else self.coverage(kept)
        return [self.legend, self.wording.order, f"{rule} {no_row} {self.rare_note} {italics}".strip()]

    def example_rows(self) -> list[Row]:
        return self.example.trail()[: 1 if self.is_card else _EXAMPLE_TURNS]

    def worked_example(self) -> list[str]:
        """The secret, the opener, then one line for each of `example_rows`."""
        wording, secret, opener = self.wording, self.example.guess, self.opener.guess
        lines = [
            wording.example.format(secret=secret),
            wording.first_step.format(guess=opener, feedback=score(opener, secret)),
        ]
        parent = opener
        for row in self.example_rows():
            step = wording.card_step if self.is_card else wording.second_step if row.turn == 2 else wording.later_step
            result = score(row.guess, secret)
            lines.append(
                step.format(turn=row.turn, parent=parent, feedback=row.feedback, guess=row.guess, result=result)
            )
            parent = row.guess
        return lines

    def coverage(self, kept: list[Row]) -> str:
        """What share of games a card serves with these rows. It is rounded down, so that 100 means all."""
        missed = sum(row.weight for row in self.rows) - sum(row.weight for row in kept)
        per_mille = 1000 * (self.opener.weight - missed) // self.opener.weight
        number = self.wording.number
        return self.wording.coverage.format(
            kept=number(len(kept)), all=number(len(self.rows)), share=number(per_mille / 10, 1)
        )


def compose(tree: Tree, is_card: bool, paper: tuple[float, float], wording: Wording, rare: bool) -> Sheet:
    opener, *rows = everything = outline(tree, rare)
    figures = (wording.card_figures if is_card else wording.figures).format(
        words=wording.number(tree.figures.answers),
        average=wording.number(tree.figures.average, 2),
        worst=max(row.turn for row in everything),
    )
    subtitle = [wording.card if is_card else wording.booklet, tree.game.name, wording.modes[tree.game.mode], figures]
    rare_note = ""
    if tree.figures.rare:
        note = wording.with_rare if rare else wording.without_rare
        rare_note = note.format(rare=wording.number(tree.figures.rare.answers))
    is_motus = tree.game.first_letter is not None
    return Sheet(
        is_card=is_card,
        paper=paper,
        wording=wording,
        palette=tiles.MOTUS if is_motus else tiles.WORDLE,
        title=wording.title.format(opener=opener.guess),
        subtitle=" · ".join(filter(None, subtitle)),
        legend=wording.motus_legend if is_motus else wording.legend,
        rare_note=rare_note,
        opener=opener,
        rows=[row for row in rows if row.turn == 2] if is_card else rows,
        example=max((row for row in everything if row.wins_likely), key=_example_merit),
    )


def _example_merit(row: Row) -> tuple[int, int, int]:
    """A good example takes a few turns, starts with all three colours, and is likely enough to be on any card."""
    if not row.parent:
        return -_EXAMPLE_TURNS, 0, 0
    second = row.trail()[0]
    return -abs(row.turn - _EXAMPLE_TURNS), len(set(second.feedback)), second.weight
