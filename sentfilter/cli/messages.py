"""What goes to standard error, and the exit statuses."""

import sys

from sentfilter.rendering.visible import visible

SELECTED = 0
NOTHING_SELECTED = 1
FAILED = 2
INTERRUPTED = 130
PIPE_CLOSED = 141  # as if by SIGPIPE


def complain(message: object) -> None:
    """Print an error or a warning as one line, whatever a file's name or text holds."""
    if sys.stderr:
        print(f"sentfilter: {visible(str(message))}", file=sys.stderr, flush=True)
