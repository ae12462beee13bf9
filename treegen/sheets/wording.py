"""Every sentence on a sheet, in English and in French."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Wording:
    code: str
    separators: str
    """Between thousands, then before decimals."""
    title: str
    card: str
    booklet: str
    modes: dict[str, str]
    figures: str
    card_figures: str
    legend: str
    motus_legend: str
    order: str
    card_rule: str
    booklet_rule: str
    table_rule: str
    table_columns: tuple[str, ...]
    no_row: str
    with_rare: str
    italics: str
    without_rare: str
    coverage: str
    example: str
    first_step: str
    card_step: str
    second_step: str
    later_step: str
    table_step: str
    after: str
    page: str

    def number(self, value: float, decimals: int = 0) -> str:
        return f"{value:,.{decimals}f}".translate(str.maketrans(",.", self.separators))


ENGLISH = Wording(
    code="en",
    separators=",.",
    title="Open with {opener}",
    card="Second-guess card",
    booklet="Booklet",
    modes={"normal": "normal mode", "hard": "hard mode", "strict": "strict mode"},
    figures="words: {words} · guesses: {average} on average, {worst} at most",
    card_figures="words: {words}",
    legend="[G] green: right place · [Y] yellow: elsewhere in the word · [B] grey: not in the word",
    motus_legend="[G] red: right place · [Y] yellow: elsewhere in the word · [B] blue: not in the word",
    order="Rows are sorted as in a dictionary, from the first tile: [B] before [Y] before [G]",
    card_rule="Find the colours that the game gives you, and play the word beside them. "
    "The number is how many words remain.",
    booklet_rule="Find the colours of your first guess among the shaded rows, and play the word beside them. "
    "For each later guess, look under the row that you just played, at the rows that start with the next turn’s "
    "number. The number after a word is how many words remain; a word without one is the answer. "
    "A row that ends in … is continued from the column before.",
    table_rule="Find the row whose history is your game so far, and play its guess. "
    "In a history, G stands for [G], Y for [Y] and B for [B].",
    table_columns=("Turn", "History", "Tiles", "Guess", "Remaining"),
    no_row="If no row fits, check the colours: otherwise the secret is not in this list.",
    with_rare="Rare words ({rare} more) are included, also in the counts.",
    italics="Words in italics lead to rare words only.",
    without_rare="Rare words ({rare}) are left out.",
    coverage="This card holds the likeliest {kept} of {all} feedbacks, which cover {share}% of games. "
    "The booklet holds them all.",
    example="Example: the secret is {secret}.",
    first_step="1. Play {guess}. The game shows [{feedback}]",
    card_step="2. The row [{feedback}] says {guess}. Play it.",
    second_step="2. The shaded row 2 [{feedback}] says {guess}. Play it: the game shows [{result}]",
    later_step="{turn}. Under {parent}, the row {turn} [{feedback}] says {guess}. Play it: the game shows [{result}]",
    table_step="{turn}. The row {history} says {guess}.",
    after="After {opener}",
    page="page {page} of {pages}",
)

# French puts a no-break space before a colon, a semicolon and a per cent sign.
FRENCH = Wording(
    code="fr",
    separators="\xa0,",
    title="Commencez par {opener}",
    card="Fiche du deuxième essai",
    booklet="Livret",
    modes={"normal": "mode normal", "hard": "mode difficile", "strict": "mode strict"},
    figures="mots\xa0: {words} · essais\xa0: {average} en moyenne, {worst} au plus",
    card_figures="mots\xa0: {words}",
    legend="[G] vert\xa0: bien placée · [Y] jaune\xa0: mal placée · [B] gris\xa0: lettre absente",
    motus_legend="[G] rouge\xa0: bien placée · [Y] jaune\xa0: mal placée · [B] bleu\xa0: lettre absente",
    order="Les lignes sont classées comme dans un dictionnaire, dès la première case\xa0: [B] puis [Y] puis [G]",
    card_rule="Cherchez les couleurs données par le jeu et jouez le mot qui les suit. "
    "Le nombre indique combien de mots restent possibles.",
    booklet_rule="Cherchez les couleurs du premier essai parmi les lignes grisées et jouez le mot qui les suit. "
    "Ensuite, sous la ligne que vous venez de jouer, cherchez parmi celles qui portent le numéro de l’essai suivant. "
    "Le nombre après un mot indique combien de mots restent possibles\xa0; un mot sans nombre est la solution. "
    "Une ligne finissant par … est la suite de la colonne précédente.",
    table_rule="Cherchez la ligne dont l’historique est celui de votre partie et jouez son mot. "
    "Dans un historique, G désigne [G], Y désigne [Y] et B désigne [B].",
    table_columns=("Essai", "Historique", "Cases", "Mot", "Restants"),
    no_row="Si aucune ligne ne convient, vérifiez les couleurs\xa0: sinon, le mot n’est pas dans cette liste.",
    with_rare="Les mots rares ({rare} de plus) sont inclus, y compris dans les nombres.",
    italics="Les mots en italique ne mènent qu’à des mots rares.",
    without_rare="Les mots rares ({rare}) sont omis.",
    coverage="Cette fiche donne les {kept} combinaisons les plus probables sur {all}, soit {share}\xa0% des parties. "
    "Le livret les donne toutes.",
    example="Exemple\xa0: le mot à trouver est {secret}.",
    first_step="1. Jouez {guess}. Le jeu affiche [{feedback}]",
    card_step="2. La ligne [{feedback}] indique {guess}. Jouez ce mot.",
    second_step="2. La ligne grisée 2 [{feedback}] indique {guess}. Le jeu affiche alors [{result}]",
    later_step="{turn}. Sous {parent}, la ligne {turn} [{feedback}] indique {guess}. Le jeu affiche alors [{result}]",
    table_step="{turn}. La ligne {history} indique {guess}.",
    after="Après {opener}",
    page="page {page} sur {pages}",
)

WORDINGS = {wording.code: wording for wording in (ENGLISH, FRENCH)}
