"""A pool of worker processes that can be stopped at once and that outlives a dead worker.

`ProcessPoolExecutor` does neither: it finishes the tasks it has begun, fails every task when one
worker dies, and hangs if that worker was halfway through a reply. Here each worker has a
connection of its own, so its death is the end of that connection and of one task.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any

from threadpoolctl import threadpool_limits

from sentfilter.startup import slim_spacy, tune_process


class ProcessPool(ThreadPoolExecutor):
    """Each thread hands a task to an idle process and waits for its reply."""

    def __init__(self, size: int, start_method: str) -> None:
        super().__init__(size)
        self._processes: list[BaseProcess] = []
        self._idle: SimpleQueue[Connection | None] = SimpleQueue()
        for _ in range(size):  # now, since a process must not fork once it has threads
            self._idle.put(self._start(start_method))

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return super().submit(self._call, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Stop every worker, whatever it is doing."""
        super().shutdown(wait=False, cancel_futures=cancel_futures)
        for process in self._processes:
            process.kill()
        super().shutdown(wait=wait)
        for process in self._processes:
            process.kill()  # again, for one that was replacing a dead worker just then
            process.join()

    def _start(self, method: str) -> Connection:
        context: Any = multiprocessing.get_context(method)
        ours, theirs = multiprocessing.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        self._processes.append(process)
        return ours

    def _call(self, task: Callable[[], Any]) -> Any:
        connection = self._idle.get()
        try:
            connection = connection or self._start("spawn")
            connection.send(task)
            result, error = connection.recv()
        except (EOFError, OSError) as cause:
            connection = None
            raise BrokenExecutor("a worker process died") from cause
        finally:
            self._idle.put(connection)
        if error:
            raise error
        return result


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    tune_process()
    slim_spacy()
    threadpool_limits(1)  # for a BLAS that was loaded before its settings were
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            connection.send(_attempt(connection.recv()))


def _attempt(task: Callable[[], Any]) -> tuple[Any, Exception | None]:
    try:
        return task(), None
    except Exception as error:
        return None, error


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
