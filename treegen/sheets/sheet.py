"""What a sheet says, whatever its format."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from treegen.common.files import FilePath
from treegen.game.feedback import score
from treegen.sheets import tiles
from treegen.sheets.rows import Row, offensive_in
from treegen.texts import Wording
from treegen.tree.tree import Tree
from treegen.words.spelling import as_spelt

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
"""Width and height, in points."""

ARROW = "↓"
"""Is printed in place of the opening's next word."""

_EXAMPLE_TURNS = 4


def runs_from_right(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


@dataclass(frozen=True)
class Sheet:
    """Sentences hold their tiles as `tiles.IN_TEXT`."""

    tree: Tree
    outline: list[Row]
    is_card: bool
    paper: tuple[float, float]
    most_pages: int | None
    """Of a card."""
    wording: Wording
    has_rare: bool
    own_title: str | None = None
    font: FilePath | None = None
    sources: str = ""
    """Of its words."""
    capitals: Mapping[int, str] = field(default_factory=dict)
    """A table for `str.translate`."""
    write_word: Callable[[str], str] = str
    """How the format writes one of the game's words."""

    def as_spelt(self, words: str) -> str:
        return as_spelt(words.translate(self.capitals) if self.capitals else words, self.tree.game.folding)

    def spell(self, words: str) -> str:
        return self.write_word(self.as_spelt(words))

    @property
    def opener(self) -> Row:
        return self.outline[0]

    @cached_property
    def rows(self) -> list[Row]:
        """From the second guess on. A card ends with the first choice after the opening."""
        return [row for row in self.outline if row.parent and not (self.is_card and row.parent.is_choice)]

    @property
    def has_fixed_opening(self) -> bool:
        return bool(self.opener.opening_left)

    @property
    def is_nested(self) -> bool:
        """Whether rows stand under other rows."""
        return self.has_fixed_opening or not self.is_card

    @cached_property
    def is_right_to_left(self) -> bool:
        return any(map(runs_from_right, self.tree.nodes[0].guess))

    @cached_property
    def _offensive(self) -> frozenset[str]:
        return offensive_in(self.tree)

    @property
    def palette(self) -> tiles.Palette:
        return tiles.MOTUS if self.tree.game.first_letter else tiles.WORDLE

    def opening(self) -> str:
        return ", ".join(map(self.spell, [self.opener.guess, *(self.opener.opening_left or ())]))

    def title(self) -> str:
        """It holds no tiles."""
        return self.own_title or self.wording.say("title", opening=self.opening())

    def subtitle(self) -> str:
        say, game, figures = self.wording.say, self.tree.game, self.tree.figures
        card = "openingCard" if self.has_fixed_opening else "card"
        parts = [
            say("title", opening=self.opening()) if self.own_title else "",
            say(card if self.is_card else "booklet"),
            game.name,
            say(f"{game.mode}Mode"),
            say("words", count=figures.answers),
        ]
        if not self.is_card:
            parts.append(say("guesses", average=self.wording.number(figures.average, 2), worst=max(figures.histogram)))
        return " · ".join(filter(None, parts))

    def legend(self) -> list[str]:
        colours = "motusLegend" if self.tree.game.first_letter else "legend"
        names = [colours, "rightToLeft", "order"] if self.is_right_to_left else [colours, "order"]
        return [self.wording.say(name) for name in names]

    def credit(self) -> list[str]:
        return [self.wording.say("credit", sources=self.sources)] if self.sources else []

    def on_missing_rows(self, kept: list[Row]) -> str:
        """What a sheet that has room for the rows `kept` lacks, or else how long its rare words take."""
        say, rare = self.wording.say, self.tree.figures.rare
        missing = set(self.rows).difference(kept)
        without_rare = say("withoutRare") if rare and not self.has_rare else ""
        if any(row.likely for row in missing):
            return f"{say('coverage', share=self.wording.number(self.share_served(kept), 1))} {without_rare}".strip()
        if without_rare:
            return without_rare
        looked_under = [row for row in [self.opener, *kept] if not (self.is_card and row.is_choice)]
        if count := sum(row.left_out for row in looked_under) + sum(row.parent not in missing for row in missing):
            return say("rareRowsLeftOut", count=count)
        return say("rareWorst", count=rare.worst) if rare and not self.is_card else ""

    def instructions(self, kept: list[Row]) -> list[str]:
        """How to use a printed sheet that has room for the rows `kept`: the rule, and then the way out."""
        say = self.wording.say
        rule = [
            say("findShaded" if self.is_nested else "findColours"),
            say("playBeside"),
            say("arrow", arrow=ARROW) if self.has_fixed_opening else "",
            say("findUnder") if self.is_nested else "",
            "" if self.is_card else say("turnFirst"),
            say("number"),
            "" if all(row.likely for row in kept) else say("italics"),
            say("continued") if self.is_nested else "",
        ]
        way_out = [self.on_missing_rows(kept), say("noRow")]
        return [" ".join(filter(None, sentences)) for sentences in (rule, way_out)]

    def share_served(self, kept: list[Row]) -> float:
        """The per cent of games that a card serves with these rows. It is rounded down, so that 100 means all."""
        missed = sum(row.weight for row in set(self.rows).difference(kept) if row.is_choice)
        return 1000 * (self.opener.weight - missed) // self.opener.weight / 10

    @cached_property
    def _example(self) -> Row:
        """The row that wins the worked example."""
        return max((row for row in self.outline if row.own_weight), key=self._example_merit)

    def _example_merit(self, row: Row) -> tuple[int, ...]:
        """A good example is fit to print, plays the whole opening, takes a few turns, and is likely and colourful."""
        trail = row.trail()
        return (
            not any(step.guess in self._offensive for step in trail),
            not any(step.skips for step in trail),
            -abs(row.turn - _EXAMPLE_TURNS),
            row.own_weight,
            sum(len(set(step.feedback)) for step in trail),
            trail[0].weight if trail else 0,
        )

    def example_rows(self) -> list[Row]:
        trail = self._example.trail()
        if self.is_card:
            return [row for row in trail if row.parent and not row.parent.is_choice]
        return trail[:_EXAMPLE_TURNS]

    def example_start(self) -> list[str]:
        """The secret, and the opener."""
        secret = self.wording.say("example", secret=self.spell(self._example.guess))
        opener = self.wording.say("firstStep", guess=self.spell(self.opener.guess), result=self._result(self.opener))
        return [secret, opener]

    def printed_step(self, row: Row) -> str:
        """How the example finds and plays one of its rows on paper."""
        say = self.wording.say
        step = "laterStep" if row.turn > 2 else "shadedStep" if self.is_nested else "step"
        start = f"[{row.feedback}]" if self.is_card else f"{row.turn} [{row.feedback}]"
        guess = f"{ARROW} ({self.spell(row.guess)})" if row.is_next_in_opening else self.spell(row.guess)
        return say(step, turn=row.turn, row=start, guess=guess) + " " + say("playIt", result=self._result(row))

    def _result(self, row: Row) -> str:
        return f"[{score(row.guess, self._example.guess, self.tree.game.tiling)}]"
