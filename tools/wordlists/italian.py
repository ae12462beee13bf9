"""Italian: the nouns, adjectives and verbs of Morph-it, and their base forms that are common in subtitles."""

from collections import Counter, defaultdict

from tools.wordlists.offensive import inoffensive
from tools.wordlists.packages import ITALIAN_ADJECTIVES, ITALIAN_NOUNS, ITALIAN_VERBS
from tools.wordlists.vocabulary import (
    Inflections,
    SourceWords,
    forms_in,
    forms_in_use,
    lower_case,
    raw_subtitle_counts,
    subtitle_counts,
)

MIN_COUNT = 150
FOREIGN_LETTERS = set("jkwxy")


def vocabulary() -> SourceWords:
    inflections: Inflections = defaultdict(set)
    for package, name in [(ITALIAN_NOUNS, "words"), (ITALIAN_ADJECTIVES, "adjectives"), (ITALIAN_VERBS, "verbs")]:
        for word, table in package.json(f"dist/{name}.json").items():
            if word.islower():
                inflections[word] |= lower_case(forms_in(table))
    counts = raw_subtitle_counts("it")
    likely = {word for word in inflections if counts[word] >= MIN_COUNT and _looks_italian(word)}
    # pyspellchecker adds the other parts of speech, verbs with a pronoun (dirlo), and nouns that Morph-it lacks.
    others = set(subtitle_counts("it"))
    return SourceWords(
        inoffensive("it", likely), forms_in_use(inflections, counts.keys()) | others | _adverbs(inflections, counts)
    )


def _looks_italian(word: str) -> bool:
    """Morph-it was made from a newspaper, and holds many loans that a game may refuse: leader, jersey."""
    return word[-1] in "aeiouàèéìòù" and not FOREIGN_LETTERS & set(word)


def _adverbs(inflections: Inflections, counts: Counter[str]) -> set[str]:
    stems = {form for forms in inflections.values() for form in forms}
    return {word for word in counts if word.endswith("mente") and {word[:-5], f"{word[:-5]}e"} & stems}
