"""Replay a tree against a site's own lists: python -m tools.replay TREE ANSWERS ACCEPTED"""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from statistics import fmean

import click

from treegen import InputError, load_tree
from treegen.common.limits import USUAL_LIMIT
from treegen.game.game import read_words_of
from treegen.tree.tree import Tree


@dataclass
class Results:
    """Each game is counted once, by what ended it."""

    won: list[int] = field(default_factory=list)
    """The guesses that each won game took."""
    refused: Counter[str] = field(default_factory=Counter)
    """The games that each refused word stopped."""
    too_long: int = 0
    unknown: int = 0


def replay(tree: Tree, answers: Iterable[str], accepted: Collection[str]) -> Results:
    """Play the tree once for each answer, on a site that takes only the `accepted` words."""
    paths = {path[-1]: path for path in tree.paths()}
    results = Results()
    for answer in answers:
        if answer not in paths:
            results.unknown += 1
        elif refused := [guess for guess in paths[answer][:USUAL_LIMIT] if guess not in accepted]:
            results.refused[refused[0]] += 1
        elif len(paths[answer]) > USUAL_LIMIT:
            results.too_long += 1
        else:
            results.won.append(len(paths[answer]))
    return results


@click.command()
@click.argument("source", metavar="TREE")
@click.argument("answers_file", metavar="ANSWERS")
@click.argument("accepted_file", metavar="ACCEPTED")
def main(source: str, answers_file: str, accepted_file: str) -> None:
    """Play TREE for each word in ANSWERS, on a site that accepts those and the words in ACCEPTED."""
    try:
        tree = load_tree(source)
        game = tree.game
        answers, others = (read_words_of(game, "words", path) for path in (answers_file, accepted_file))
    except InputError as error:
        raise click.UsageError(str(error)) from None
    results = replay(tree, answers, {*answers, *others})
    won, refused = results.won, results.refused
    click.echo(f"Won with no word refused: {len(won):,} of {len(answers):,} ({len(won) / len(answers):.1%})")
    if won:
        click.echo(f"Average of those games: {fmean(won):.4f}")
    click.echo(f"Answer not in the tree: {results.unknown:,}")
    click.echo(f"More than {USUAL_LIMIT} guesses: {results.too_long:,}")
    click.echo(f"A word refused: {refused.total():,}")
    for word, games in refused.most_common(5):
        click.echo(f"  {word}: {games:,}")


if __name__ == "__main__":
    main()
