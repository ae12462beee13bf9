"""A search under way: its job, who works on it, and what is settled."""

from dataclasses import dataclass

from treegen.progress import Reporter
from treegen.search.checkpoint import Ledger
from treegen.search.crews import Crew
from treegen.search.worker import Job


@dataclass(frozen=True)
class Campaign:
    job: Job
    crew: Crew
    ledger: Ledger
    report: Reporter

    def question(self, limit: int, subject: str) -> str:
        """A key of the ledger. A guarded beam may find what an unguarded one does not."""
        return f"{subject} in {limit}" + " guarded" * self.job.guarded
