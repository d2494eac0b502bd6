"""Cutting a run's inputs into steps, and packing the steps into tasks of a useful size."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass
from functools import partial
from itertools import chain, repeat
from typing import Any

from sentfilter.errors import InputError
from sentfilter.pipeline.cache import Cache, Entry
from sentfilter.pipeline.inputs import Input
from sentfilter.pipeline.packing import unpack
from sentfilter.pipeline.settings import Settings
from sentfilter.pipeline.tasks import Batch, Outcome, Unread, read_batches
from sentfilter.pipeline.workers import Workers
from sentfilter.reading import is_pdf

FIRST_TASK = 16_000  # characters; small, so that the first result comes soon
TASK = 128_000
LONG_RUN = 100_000  # bytes of input from which progress is worth showing
READING_SHARE = 0.5  # of the work on a PDF


@dataclass(slots=True)
class Job:
    """One input on its way through the pipeline."""

    input: Input
    before: int  # bytes of input in the run ahead of it
    size: int
    is_pdf: bool = False
    entry: Entry | None = None  # where to store its analysis
    is_wanted: bool = True  # until its reader moves on, as `--max-count` does


@dataclass(frozen=True, slots=True)
class Step:
    """A part of a job: work for a worker, or an outcome that needs none."""

    job: Job
    piece: Unread | Batch | Outcome
    size: int = 0
    share_done: float = 1.0  # of the job, after this step
    is_last: bool = True


class Planner:
    def __init__(
        self, inputs: Sequence[Input], settings: Settings, workers: Workers, cache: Cache
    ) -> None:
        self._inputs = inputs
        self._settings = settings
        self._workers = workers
        self._cache = cache
        self._total = sum(each.size for each in inputs)

    def tasks(self) -> Iterator[list[Step]]:
        """The steps in order and in groups. A step that needs no work is a group of its own."""
        steps: list[Step] = []
        size, limit = 0, FIRST_TASK
        for step in self._steps():
            if isinstance(step.piece, Outcome):
                yield from filter(None, [steps, [step]])
                steps, size = [], 0
                continue
            steps.append(step)
            size += step.size
            if size >= limit:
                yield steps
                steps, size, limit = [], 0, TASK
        if steps:
            yield steps

    def report(self, job: Job, share_done: float) -> None:
        if self._settings.progress and self._total >= LONG_RUN:
            done = job.before + share_done * job.size
            self._settings.progress(job.input.name, done / self._total)

    def _steps(self) -> Iterator[Step]:
        before = 0
        for each in self._inputs:
            job = Job(each, before, each.size)
            try:
                for step in self._plan(job):
                    yield step
                    if not job.is_wanted:
                        break
            except InputError as error:
                yield Step(job, Outcome(error=error))
            before += job.size

    def _plan(self, job: Job) -> Iterator[Step]:
        document = job.input.load(self._settings.options)
        job.size, job.is_pdf = len(document.source.data) + 1, is_pdf(document.source)
        self._total += job.size - job.input.size  # a pipe's size is known only now
        # Text that is in no file was not meant for the disk, and a short one could be guessed.
        if self._settings.cache and (job.input.is_file or job.is_pdf):
            entry = self._cache.entry(document)
            if parts := entry.load():
                return _replay(job, parts)
            job.entry = entry
        self.report(job, 0.0)
        if self._travels_whole(job):
            self._expect(job, job.size)
            return iter([Step(job, document, job.size)])
        return self._read_here(job, document)

    def _travels_whole(self, job: Job) -> bool:
        """A worker reads it if it is small, or a PDF among enough others to occupy the rest."""
        if job.is_pdf:
            return job.size * self._workers.most_in_flight <= self._total
        return job.size <= TASK

    def _read_here(self, job: Job, document: Unread) -> Iterator[Step]:
        sizes = chain([FIRST_TASK], repeat(TASK))
        batches: Iterable[Batch] = read_batches(document, sizes, partial(self._read_pages, job))
        characters, start = job.size, 0.0
        if job.is_pdf:  # its bytes say nothing about the length of its text
            batches = list(batches)
            characters, start = sum(batch.characters for batch in batches), READING_SHARE
        self._expect(job, characters)
        done = 0
        for batch in batches:
            done += batch.characters
            share_done = start + (1 - start) * min(done / max(characters, 1), 1.0)
            piece = batch if batch.paragraphs else Outcome(None, batch.warnings, batch.error)
            yield Step(job, piece, batch.characters, share_done, batch.is_last)

    def _read_pages(
        self, job: Job, function: Callable[[Any], Any], items: Iterable[Any]
    ) -> Iterator[Any]:
        items = list(items)
        try:
            for done, result in enumerate(self._workers.map(function, items), 1):
                self.report(job, READING_SHARE * done / len(items))
                yield result
        except BrokenExecutor as cause:
            raise worker_died(job) from cause

    def _expect(self, job: Job, characters: int) -> None:
        self._workers.expect(characters + self._total - job.before - job.size)


def worker_died(job: Job) -> InputError:
    return InputError(job.input.name, "a worker process died, perhaps for lack of memory")


def _replay(job: Job, parts: list[bytes]) -> Iterator[Step]:
    parts.reverse()
    while parts:  # each is freed once it is unpacked
        outcome = unpack(parts.pop())
        yield Step(job, outcome, is_last=not parts)
