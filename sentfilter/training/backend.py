"""Loads TensorFlow without its log noise, or says how to install it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from sentfilter.errors import UsageError

STANDARD_ERROR = 2


def load_tensorflow() -> None:
    """Call before importing `fitting`. It sets variables in this process's environment."""
    if not (find_spec("tensorflow") and find_spec("keras")):
        raise UsageError("training needs TensorFlow: pip install 'sentfilter[train]'")
    os.environ["KERAS_BACKEND"] = "tensorflow"
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    # One thread for each operation, on the processor: sums then add up in one order, and a seed
    # gives the same model however many cores there are. The operations are too small to share.
    os.environ.setdefault("CUDA_VISIBLE_DEVICES", "-1")
    os.environ.setdefault("TF_NUM_INTRAOP_THREADS", "1")
    with _silenced(STANDARD_ERROR):  # some of its C++ logs before it reads the level
        import_module("keras")
        import_module("tensorflow").get_logger().setLevel("ERROR")


@contextmanager
def _silenced(descriptor: int) -> Iterator[None]:
    original = os.dup(descriptor)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), descriptor)
        yield
    finally:
        os.dup2(original, descriptor)
        os.close(original)
