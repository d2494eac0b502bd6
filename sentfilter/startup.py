"""Settings that make a process start sooner. They are for our own processes, never a caller's."""

import gc
import os
import sys
from types import SimpleNamespace
from typing import Any


def tune_process() -> None:
    # Workers use the cores. Threads inside BLAS would only collide with them.
    for library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(library, "1")
    # Importing spaCy makes many objects and no garbage. Searching them again and again is slow.
    gc.set_threshold(200_000)


def slim_spacy() -> None:
    """Keep `import spacy` from loading what a tokenizer never uses."""
    modules: dict[str, Any] = sys.modules
    # For the sake of `spacy.info`, it imports its whole command line: nearly a third of its time.
    modules.setdefault("spacy.cli.info", SimpleNamespace(info=None))
    # It takes seconds to import these where they are installed. None makes them look absent.
    for library in ("torch", "cupy"):
        modules.setdefault(library, None)
