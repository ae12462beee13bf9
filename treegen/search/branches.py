"""The best tree after given openers: each branch is solved alone, and then the worst case is brought down."""

from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, wait

from treegen.progress import Progress
from treegen.search.campaign import Campaign
from treegen.search.growing import grow
from treegen.search.position import Position
from treegen.search.worker import Plan, Worker
from treegen.tree import Node


def best_tree(campaign: Campaign, root: Position, limit: int) -> list[Node] | None:
    branches = list(_branches(root))
    plans = _plan_all(campaign, branches, limit)
    if plans is None or _opener_wins_late(root, limit):
        return None
    while plans and not campaign.job.recipe.lose_rare and (sooner := _shallower(campaign, plans)):
        plans |= sooner
    guesses = iter([root.lexicon.index(guess) for branch in branches for guess in plans[branch].guesses])
    return grow(root, lambda _: next(guesses))


def _branches(position: Position) -> Iterator[Position]:
    """The positions at which the openers are over, in the order that `grow` meets them."""
    if position.opener is None:
        yield position
    else:
        for part in position.split(position.opener).values():
            yield from _branches(part)


def _opener_wins_late(position: Position, limit: int) -> bool:
    """Whether one of the openers is itself a likely answer, and comes up after the limit."""
    opener = position.opener
    if opener is None or len(position.rows) + len(position.openers) <= limit:
        return False
    if len(position.rows) >= limit and opener in position.answers and position.lexicon.weights[opener]:
        return True
    return any(_opener_wins_late(part, limit) for part in position.split(opener).values())


def _shallower(campaign: Campaign, plans: dict[Position, Plan]) -> dict[Position, Plan] | None:
    """New plans for all the deepest branches, each a guess shallower at no higher total, if there are such."""
    worst = max(plan.worst for plan in plans.values())
    sooner: dict[Position, Plan] = {}
    # The largest branch is the likeliest to fail, and one failure settles it.
    for branch in sorted(plans, key=lambda branch: -len(branch.answers)):
        if plans[branch].worst == worst:
            replanned = _plan_all(campaign, [branch], worst - 1, plans[branch].total + 1)
            if replanned is None:
                return None
            sooner |= replanned
    return sooner


def _plan_all(
    campaign: Campaign, branches: Sequence[Position], limit: int, ceiling: int | None = None
) -> dict[Position, Plan] | None:
    """Every branch's plan, or None as soon as one has none."""
    known, words = campaign.ledger.plans, campaign.job.game.guesses
    questions = {
        branch: campaign.question(limit, " ".join(f"{words[guess]}={feedback}" for guess, feedback in branch.rows))
        + (f" under {ceiling}" if ceiling else "")
        for branch in branches
    }
    if any(question in known and known[question] is None for question in questions.values()):
        return None
    waiting = sorted((branch for branch in branches if questions[branch] not in known), key=lambda b: -len(b.answers))
    running = {campaign.crew.submit(Worker.plan, b.answers.tolist(), b.rows, limit, ceiling): b for b in waiting}
    size = sum(len(branch.answers) for branch in branches)
    done = size - sum(len(branch.answers) for branch in waiting)
    try:
        while running:
            campaign.report(Progress("answers" if ceiling is None else "deep answers", done, size))
            for future in wait(running, timeout=1, return_when=FIRST_COMPLETED).done:
                branch = running.pop(future)
                known[questions[branch]] = future.result()
                if future.result() is None:
                    return None
                done += len(branch.answers)
    finally:
        for future in running:
            future.cancel()
    return {branch: plan for branch, question in questions.items() if (plan := known[question])}
