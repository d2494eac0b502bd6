"""The command line. `main` looks after the process; `app` holds the commands.

A command imports NumPy, Rich and the pipeline only once it runs, so that `--help`, `--version`
and completion answer at once.
"""

import gc
import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from sentfilter.cli.messages import INTERRUPTED


def main() -> NoReturn:
    _prepare_process()
    try:
        from sentfilter.cli.app import app

        status = app.main(prog_name="sentfilter", standalone_mode=False)
    except KeyboardInterrupt:
        status = INTERRUPTED
    _exit_at_once(status or 0)


def _prepare_process() -> None:
    # Workers use the cores. Threads inside BLAS would only collide with them.
    for library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(library, "1")
    # Importing spaCy makes many objects and no garbage; searching them all again and again is slow.
    gc.set_threshold(200_000)
    if sys.stdout is None:  # closed, as in `sentfilter -q ... >&-`
        sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _exit_at_once(status: int) -> NoReturn:
    """Skip Python's teardown, which takes a good part of a second once spaCy is loaded."""
    with suppress(OSError):  # `app` has already reported it
        sys.stdout.flush()
    os._exit(status)
