"""The `sentfilter` command: it filters, unless its first word names another command."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from sentfilter.cli.classes import classes
from sentfilter.cli.filter import filter_sentences
from sentfilter.cli.messages import FAILED, INTERRUPTED, PIPE_CLOSED, complain
from sentfilter.cli.options import Command
from sentfilter.errors import SentfilterError

COMMANDS: list[click.Command] = [
    classes,
]


class App(Command):
    """Not a `click.Group`, which could not take paths and options in any order."""

    def make_context(
        self,
        info_name: str | None,
        args: list[str],
        parent: click.Context | None = None,
        **extra: Any,
    ) -> click.Context:
        extra["help_option_names"] = ["-h", "--help"]
        extra["max_content_width"] = 100
        with _exit_statuses():
            for command in COMMANDS:
                if args[:1] == [command.name]:
                    name = f"{info_name} {command.name}"
                    return command.make_context(name, args[1:], parent, **extra)
            return super().make_context(info_name, args, parent, **extra)

    def invoke(self, ctx: click.Context) -> Any:
        with _exit_statuses():
            status = super().invoke(ctx) if ctx.command is self else ctx.command.invoke(ctx)
            sys.stdout.flush()
            return status

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Other commands (each has its own --help)"):
            formatter.write_dl([(str(c.name), c.get_short_help_str(limit=80)) for c in COMMANDS])
        super().format_epilog(ctx, formatter)


@contextmanager
def _exit_statuses() -> Iterator[None]:
    """Turn each failure into one line and a status. Click would use 1, which is taken."""
    try:
        yield
    except click.exceptions.Exit:
        raise
    except (Exception, KeyboardInterrupt) as error:
        raise click.exceptions.Exit(_report(error)) from error


def _report(error: BaseException) -> int:
    match error:
        case KeyboardInterrupt() | click.Abort():
            return INTERRUPTED
        case BrokenPipeError():
            return PIPE_CLOSED
        case click.ClickException():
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


app = App(
    "sentfilter",
    params=filter_sentences.params,
    callback=filter_sentences.callback,
    help=filter_sentences.help,
    epilog=filter_sentences.epilog,
)
