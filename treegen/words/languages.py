"""The languages that treegen can fold. Each is a folder under data/ that holds a language.json."""

import json
from dataclasses import dataclass
from pathlib import Path

from treegen.errors import check_choice

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    folding: dict[str, str]
    """What the language's game writes in place of a lower-case letter. Other letters stay as they are."""


def language_codes() -> list[str]:
    return sorted(path.parent.name for path in DATA.glob("*/language.json"))


def load_language(code: str) -> Language:
    """The language with this code, in any letter case."""
    code = code.lower()
    check_choice("language", code, language_codes())
    description = json.loads((DATA / code / "language.json").read_bytes())
    folding = {letter: text for text, letters in description["folding"].items() for letter in letters}
    return Language(code, description["name"], dict(sorted(folding.items())))
