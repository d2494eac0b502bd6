"""The command line. `main` looks after the process; `app` holds the commands.

A command imports NumPy, Rich and the pipeline only once it runs, so that `--help`, `--version`
and completion answer at once.
"""

import io
import os
import sys
from pathlib import Path
from typing import NoReturn

from sentfilter.cli.messages import INTERRUPTED
from sentfilter.startup import slim_spacy, tune_process


def main() -> NoReturn:
    tune_process()
    if sys.argv[1:2] != ["train"]:  # Keras has its own uses for those modules
        slim_spacy()
    _prepare_streams()
    try:
        from sentfilter.cli.app import app

        status = app.main(prog_name="sentfilter", standalone_mode=False)
    except KeyboardInterrupt:
        status = INTERRUPTED
    # Output is flushed by now, and Python's teardown is slow once spaCy is loaded.
    os._exit(status or 0)


def _prepare_streams() -> None:
    if sys.stdout is None:  # closed, as in `sentfilter -q ... >&-`
        sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
