import multiprocessing
import os
import signal
import time
from concurrent.futures import BrokenExecutor

import pytest

from sentfilter.pipeline.processes import ProcessPool


def test_a_dead_worker_fails_one_task_and_is_replaced():
    with ProcessPool(1, "spawn") as pool:
        fatal, next_in_line = pool.submit(os._exit, 1), pool.submit(abs, -3)
        assert isinstance(fatal.exception(), BrokenExecutor)
        assert next_in_line.result() == 3


def test_errors_come_back_and_ctrl_c_is_left_to_the_parent():
    with ProcessPool(1, "spawn") as pool:
        with pytest.raises(ValueError, match="many"):
            pool.submit(int, "many").result()
        assert pool.submit(signal.getsignal, signal.SIGINT).result() == signal.SIG_IGN


def test_shutdown_does_not_wait_for_work():
    with ProcessPool(1, "spawn") as pool:
        pool.submit(abs, 0).result()
        futures = [pool.submit(time.sleep, 3600) for _ in range(3)]
    assert all(future.done() for future in futures)
    assert not multiprocessing.active_children()
