"""The command line. `main` looks after the process; `app` holds the commands.

A command imports NumPy, Rich and the pipeline only once it runs, so that `--help`, `--version`
and completion answer at once.
"""

import io
import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

from sentfilter.startup import slim_spacy, tune_process


def main() -> NoReturn:
    tune_process()
    if sys.argv[1:2] != ["train"]:  # Keras has its own uses for those modules
        slim_spacy()
    _prepare_streams()
    try:
        from sentfilter.cli.app import run

        status = run()
    except KeyboardInterrupt:  # before Typer is there to see it
        status = 128 + signal.SIGINT
    # Output is flushed by now, and Python's teardown is slow once spaCy is loaded.
    os._exit(status)


def _prepare_streams() -> None:
    if sys.stdout is None:  # closed, as in `sentfilter -q ... >&-`
        sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
