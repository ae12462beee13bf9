"""The texts of a sheet in one language, read from the table in texts.toml."""

import tomllib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Wording:
    code: str
    separators: str
    title: str
    card: str
    opening_card: str
    booklet: str
    modes: dict[str, str]
    words: str
    guesses: str
    legend: str
    motus_legend: str
    order: str
    right_to_left: str
    card_rule: str
    opening_card_rule: str
    booklet_rule: str
    fixed_rule: str
    continued: str
    no_row: str
    coverage: str
    with_rare: str
    rare_on_full_card: str
    italics: str
    without_rare: str
    example: str
    first_step: str
    step: str
    shaded_step: str
    later_step: str
    play_it: str
    after: str
    page: str
    table_rule: str
    table_fixed_rule: str
    table_fixed_step: str
    table_skipped: str
    table_columns: list[str]

    def number(self, value: float, decimals: int = 0) -> str:
        return f"{value:,.{decimals}f}".translate(str.maketrans(",.", self.separators))


_TEXTS = tomllib.loads(Path(__file__).with_name("texts.toml").read_text(encoding="utf-8"))

WORDINGS = {code: Wording(code, **{name: text[code] for name, text in _TEXTS.items()}) for code in _TEXTS["title"]}
