"""What goes to standard error, and the exit statuses."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import typer

from sentfilter.errors import SentfilterError
from sentfilter.rendering.visible import visible

SELECTED = 0
NOTHING_SELECTED = 1
FAILED = 2
INTERRUPTED = 130
PIPE_CLOSED = 141  # as if by SIGPIPE


def complain(message: object) -> None:
    """Print an error or a warning as one line, whatever a file's name or text holds."""
    if sys.stderr:
        with suppress(OSError):  # a full log must change neither the results nor the status
            print(f"sentfilter: {visible(str(message))}", file=sys.stderr, flush=True)


@contextmanager
def exit_statuses() -> Iterator[None]:
    """Turn each failure into one line and a status. Typer would use 1, which is taken."""
    try:
        yield
    except typer.Exit:
        raise
    except (Exception, KeyboardInterrupt) as error:
        raise typer.Exit(_report(error)) from error


def _report(error: BaseException) -> int:
    match error:
        case KeyboardInterrupt() | typer.Abort():
            return INTERRUPTED
        case BrokenPipeError():
            return PIPE_CLOSED
        case typer.TyperException():
            complain(" ".join(error.format_message().split()))
        case SentfilterError():
            complain(error)
        case OSError():
            complain(f"{error.filename or 'cannot go on'}: {error.strerror or error}")
        case MemoryError():
            complain("out of memory")
        case _:
            traceback.print_exception(error)  # a fault of ours, so the details matter
    return FAILED
