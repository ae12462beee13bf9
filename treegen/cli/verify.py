"""The commands that describe a tree and check it: stats, verify and prove."""

from contextlib import nullcontext

import click

from treegen.building.library import expand_patterns, read_tree, tree_for
from treegen.building.options import Options
from treegen.cli.options import encoding_option, guess_list_options, input_option, json_option, players_options
from treegen.cli.output import check_output, print_json, print_table, progress_bar
from treegen.common.files import fields_of
from treegen.common.messages import for_command_line
from treegen.game.game import term_for_likely
from treegen.tree.tree import Tree, hardest_words, summary_of
from treegen.words.spelling import as_spelt

_COLUMNS = ("tree", "opener", "likely", "total", "average", "lost", "rare", "rare lost", "worst", "proof")


@click.command("stats")
@click.argument("sources", metavar="TREE...", nargs=-1, required=True)
@click.option("--hardest", type=click.IntRange(min=1), metavar="N", help="Name the N words that need the most guesses.")
@players_options
@encoding_option
@json_option
def stats_command(
    sources: tuple[str, ...], hardest: int | None, options: Options, encoding: str, as_json: bool
) -> None:
    """Show a tree's figures, and how many guesses its answers need. Several trees give one table.

    \b
    Examples:
      treegen stats wordle-original --hardest 5
      treegen stats wordle --opener crane
      treegen stats de-5 fr-5 mine.json
    """
    sources = tuple(expand_patterns(sources))
    trees = ((source, tree_for(source, options, encoding)) for source in sources)  # One at a time is in memory.
    if as_json:
        records = [({"tree": source} if sources[1:] else {}) | _record(tree, hardest) for source, tree in trees]
        print_json(records if sources[1:] else records[0])
    elif sources[1:]:
        rows, lines = [], []
        for source, tree in trees:
            rows.append((source, *_row(tree)))
            lines += _hardest_lines(tree, hardest, f" of {source}")
        print_table(_COLUMNS, rows)
        click.echo("\n".join(lines), nl=bool(lines))
    else:
        [(_, tree)] = trees
        click.echo("\n".join([as_spelt(summary_of(tree), tree.game.folding), *_hardest_lines(tree, hardest)]))


def _record(tree: Tree, hardest: int | None) -> dict[str, object]:
    words = {"hardest": hardest_words(tree, hardest)} if hardest else {}
    return fields_of(tree.figures) | {"proof": tree.proof} | words


def _row(tree: Tree) -> tuple[object, ...]:
    figures = tree.figures
    lost, rare_lost = figures.lost(tree.recipe.guesses_allowed)
    likely = figures.answers, figures.total, figures.average, lost
    rare = figures.rare_count, rare_lost
    return as_spelt(figures.opener, tree.game.folding), *likely, *rare, figures.worst, tree.proof


def _hardest_lines(tree: Tree, hardest: int | None, whose: str = "") -> list[str]:
    words, lines = hardest_words(tree, hardest) if hardest else [], []
    for kind, rare in ((f"{term_for_likely(tree.figures.rare)}s", False), ("rare words", True)):
        if rows := [f"{word.guesses:>3}  {word.word}: {' '.join(word.path)}" for word in words if word.rare == rare]:
            lines += ["", f"The hardest {kind}{whose}, and the guesses that find them:"]
            lines += [as_spelt(row, tree.game.folding) for row in rows]
    return lines


@click.command("verify")
@click.argument("source", metavar="TREE")
@input_option("--certificate", help="Also check this proof, from `treegen prove`, that no tree is better.")
@guess_list_options
def verify_command(source: str, certificate: str | None, guesses: str | None, encoding: str) -> None:
    """Replay every answer through a tree, and check its header.

    Exits with status 1 if the tree is wrong, or if the certificate does not prove it optimal.

    \b
    Example:
      treegen verify tree.json --guesses allowed.txt
    """
    from treegen.tree.verify import verify_tree

    tree = read_tree(source)
    with progress_bar() if certificate else nullcontext() as report:
        verdict = verify_tree(tree, guesses, encoding, certificate=certificate, progress=report)
    figures = tree.figures
    answers = f"all {verdict.answers:,} answers are" if verdict.answers > 1 else "the one answer is"
    click.echo(f"OK: {answers} solved; total {figures.total}, worst {figures.worst}.")
    if verdict.proven:
        click.echo(verdict.proven)
    for claim in verdict.unchecked:
        click.echo(for_command_line(f"Not checked: {claim}."))


@click.command("prove")
@click.argument("source", metavar="TREE")
@click.option("-o", "--output", metavar="FILE", required=True, help="Where to write the certificate.")
@guess_list_options
def prove_command(source: str, output: str, guesses: str | None, encoding: str) -> None:
    """Write a certificate that no tree has a lower total, for anyone to check.

    It is about trees with the same lists, mode, limit and openers. It avoids the tree's
    avoided words only if playing them would give a lower total.
    Exits with status 1, and names the lowest total, if a better tree exists.

    \b
    Example:
      treegen prove motus-6-a -o proof.gz
      treegen verify motus-6-a --certificate proof.gz
    """
    from treegen.proof.certificate import prove_tree

    check_output(output, source, guesses)
    tree = read_tree(source)
    with progress_bar() as report:
        prove_tree(tree, output, guesses, encoding, progress=report)
    openers = f" that opens with {', '.join(tree.recipe.openers)}" if tree.recipe.openers else ""
    click.echo(
        f"Wrote {output}, a certificate that no tree{openers} has a total under {tree.figures.total}. "
        "`treegen verify --certificate` checks it.",
        err=True,
    )
