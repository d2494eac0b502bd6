"""Where tasks run: in this process, in a pool of ours, or on the caller's executor."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import Any, TypeVar

from sentfilter.pipeline.processes import ProcessPool

Result = TypeVar("Result")

CHARACTERS_A_WORKER = 200_000  # with less to do, a process costs more than it saves
TASKS_A_WORKER = 3  # enough in flight that none waits, few enough that `| head` wastes little
EXECUTOR_WORKERS = 16  # assumed, since an executor does not tell its size


class Workers:
    """Runs tasks in this process until there is enough work for more."""

    def __init__(
        self, jobs: int | None, executor: Executor | None, warm_up: Callable[[], None]
    ) -> None:
        self.jobs = jobs or (EXECUTOR_WORKERS if executor else available_cores())
        self.most_in_flight = TASKS_A_WORKER * self.jobs
        self._executor = executor
        self._warm_up = warm_up
        self._pool: ProcessPool | None = None
        self._size = 1

    def expect(self, characters: int) -> None:
        """Take note that there is this much text to come."""
        self._size = min(self.jobs, characters // CHARACTERS_A_WORKER)

    def submit(self, function: Callable[..., Result], *arguments: Any) -> Future[Result]:
        if self._executor is None and self._size > 1:
            self._start()
        future: Future[Result] = Future()
        try:
            if self._executor:
                return self._executor.submit(function, *arguments)
            future.set_result(function(*arguments))
        except BrokenExecutor as error:
            future.set_exception(error)
        return future

    def map(self, function: Callable[[Any], Result], items: Sequence[Any]) -> Iterator[Result]:
        """Run tasks that need neither spaCy nor a model, such as reading pages."""
        if self._executor and len(items) > 1:
            yield from self._executor.map(function, items)
        elif (size := min(self.jobs, len(items))) > 1:
            with ProcessPool(size, method := _start_method()) as readers:
                results = readers.map(function, items)
                if method == "fork":
                    self._warm_up()  # in the time that we would spend waiting
                yield from results
        else:
            yield from map(function, items)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown()

    def _start(self) -> None:
        if (method := _start_method()) == "fork":
            self._warm_up()
        self._executor = self._pool = ProcessPool(self._size, method)


def available_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _start_method() -> str:
    """What the program chose, or else `fork` where it is safe: spaCy is then imported once."""
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    return multiprocessing.get_start_method(allow_none=True) or ("fork" if can_fork else "spawn")
