"""A search under way: its problem, who works on it, and what is settled."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from treegen.progress import Reporter
from treegen.resources import Resources
from treegen.search.exact.problem import Problem
from treegen.search.exact.worker import Worker
from treegen.search.lexicon import Lexicon
from treegen.search.run.checkpoint import Checkpoint
from treegen.search.run.cluster import cluster_pool
from treegen.search.run.pool import Pool, local_pool


@dataclass(frozen=True)
class Search:
    problem: Problem
    pool: Pool
    checkpoint: Checkpoint
    report: Reporter

    def question(self, subject: str, limit: int) -> str:
        """A key of the checkpoint. A guarded beam may find what an unguarded one does not."""
        return f"{subject} in {limit}" + " guarded" * self.problem.guarded


@contextmanager
def started_search(
    problem: Problem, lexicon: Lexicon, checkpoint: Checkpoint, resources: Resources
) -> Iterator[Search]:
    if resources.scheduler:
        started_pool = cluster_pool(partial(Worker, problem), resources.scheduler)
    else:
        started_pool = local_pool(Worker(problem, lexicon), lexicon.threads)
    with started_pool as pool:
        yield Search(problem, pool, checkpoint, resources.report)
