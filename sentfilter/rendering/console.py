"""Rich consoles that take text literally and obey `--color`."""

import os
import sys

from rich.console import Console


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with 1, which means "nothing selected"


def make_console(color: str = "auto", *, stderr: bool = False) -> Console:
    """A console whose `color_system` is None if it should print no escape codes."""
    is_terminal = (sys.stderr if stderr else sys.stdout).isatty()
    can_color = is_terminal and os.environ.get("TERM") != "dumb" and not os.environ.get("NO_COLOR")
    return _Console(
        stderr=stderr,
        force_terminal=is_terminal,
        color_system="256" if color == "always" or (color == "auto" and can_color) else None,
        no_color=False,
        markup=False,
        emoji=False,
        highlight=False,
    )
