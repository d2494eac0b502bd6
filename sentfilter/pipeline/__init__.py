"""Inputs to analysed documents, in order: read, split and label, with workers and a cache."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from contextlib import closing
from functools import partial
from itertools import chain

from sentfilter.document import Analysis
from sentfilter.pipeline.cache import Cache
from sentfilter.pipeline.columns import join
from sentfilter.pipeline.inputs import Input
from sentfilter.pipeline.planning import Job, Planner, Step, worker_died
from sentfilter.pipeline.settings import Settings
from sentfilter.pipeline.tasks import Outcome, analyse_pieces, warm_up
from sentfilter.pipeline.workers import Workers

Results = Iterator[tuple[Step, Outcome]]


class Document:
    """One input's analysis as it arrives. It can be read once, and until the next is asked for."""

    def __init__(self, job: Job, results: Results, settings: Settings) -> None:
        self.name = job.input.name  # what messages call it
        self.file = job.input.file  # None for standard input and for nameless text
        self.is_pdf = job.is_pdf  # places are pages, not lines
        self.sentences_read = 0
        self._is_read_to_end = False
        self._entry = job.entry
        self._results = results
        self._warn = settings.warn

    def parts(self) -> Iterator[Analysis]:
        """Its sentences, some thousands at a time. Raises InputError if it cannot be read."""
        while not self._is_read_to_end:
            step, outcome = next(self._results)
            self._is_read_to_end = step.is_last
            for cause in outcome.warnings:
                self._warn(f"{self.name}: {cause}")
            if self._entry and not outcome.error:
                self._entry.add(outcome, step.is_last)
            if outcome.analysis:
                self.sentences_read += len(outcome.analysis)
                yield outcome.analysis
            if outcome.error:
                raise outcome.error

    def whole(self) -> Analysis | None:
        """All of its sentences at once, or None if it has none."""
        parts = list(self.parts())
        return join(parts) if parts else None


def analyse(inputs: Sequence[Input], settings: Settings) -> Generator[Document, None, None]:
    """A document for each input. Closing this generator stops all work."""
    workers = Workers(settings.jobs, settings.executor, partial(warm_up, settings.models))
    cache = Cache(settings.cards)
    results = _run(Planner(inputs, settings, workers, cache), workers, settings)
    with closing(cache), closing(workers), closing(results):
        for step, outcome in results:
            if step.job.is_wanted:  # or else it is the rest of a document that was left early
                yield Document(step.job, chain([(step, outcome)], results), settings)
                step.job.is_wanted = False


def _run(
    planner: Planner, workers: Workers, settings: Settings
) -> Generator[tuple[Step, Outcome], None, None]:
    """Each step with its outcome, in order, with a bounded number of tasks in flight."""
    pending: deque[tuple[list[Step], Future[list[Outcome]]]] = deque()
    try:
        for steps in planner.tasks():
            pending.append((steps, _begin(steps, workers, settings)))
            while pending and (pending[0][1].done() or len(pending) >= workers.most_in_flight):
                yield from _finish(*pending.popleft(), planner)
        while pending:
            yield from _finish(*pending.popleft(), planner)
    finally:
        for _, future in pending:
            future.cancel()


def _begin(steps: list[Step], workers: Workers, settings: Settings) -> Future[list[Outcome]]:
    if isinstance(outcome := steps[0].piece, Outcome):
        future: Future[list[Outcome]] = Future()
        future.set_result([outcome])
        return future
    return workers.submit(analyse_pieces, [step.piece for step in steps], settings.models)


def _finish(steps: list[Step], future: Future[list[Outcome]], planner: Planner) -> Results:
    try:
        outcomes = future.result()
    except BrokenExecutor:
        outcomes = [Outcome(error=worker_died(step.job)) for step in steps]
    if not isinstance(steps[-1].piece, Outcome):
        planner.report(steps[-1].job, steps[-1].share_done)
    return zip(steps, outcomes, strict=True)
