"""The `sentfilter` command: it filters, unless its first word names another command."""

import re
import sys
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import typer
from typer.core import TyperCommand, TyperOption
from typer.main import get_command

from sentfilter.cli.classes import classes
from sentfilter.cli.evaluate import evaluate
from sentfilter.cli.filter import EXAMPLES, filter_sentences
from sentfilter.cli.messages import exit_statuses
from sentfilter.cli.overview import overview
from sentfilter.cli.train import train

Function = Callable[..., int | None]  # it returns the exit status, or None for 0

COMMANDS: Mapping[str, Function] = {
    "overview": overview,
    "train": train,
    "evaluate": evaluate,
    "classes": classes,
}


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:
            # Completion needs only the words. Validating them imports pydantic: thrice the time.
            for parameter in ctx.command.get_params(ctx):
                parameter.process_value = lambda _, value: value
        return super().parse_args(ctx, args)

    def format_options(self, ctx: Any, formatter: Any) -> None:
        """Plain sections: importing what Typer's panels need would double the time of `--help`."""
        sections = defaultdict(list)
        for option in self.get_params(ctx):
            if isinstance(option, TyperOption) and (row := option.get_help_record(ctx)):
                names, text = row
                text = re.sub(r" +\[x>=[01]\]$", "", text)  # nobody doubts that of a count
                sections[option.rich_help_panel or "Options"].append((names, text))
        for title, rows in sections.items():
            with formatter.section(title):
                formatter.write_dl(rows)


class MainCommand(Command):
    """Not a group of commands, which could not take paths and options in any order."""

    others = COMMANDS

    def make_context(
        self, info_name: str | None, args: list[str], parent: Any = None, **extra: Any
    ) -> Any:
        with exit_statuses():
            if args and args[0] in self.others:
                command = _build(self.others[args[0]], Command)
                return command.make_context(f"{info_name} {args[0]}", args[1:], parent, **extra)
            return super().make_context(info_name, args, parent, **extra)

    def invoke(self, ctx: Any) -> Any:
        with exit_statuses():
            status = super().invoke(ctx) if ctx.command is self else ctx.command.invoke(ctx)
            sys.stdout.flush()
            return status

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        rows = [(name, (run.__doc__ or "").split("\n")[0]) for name, run in self.others.items()]
        with formatter.section("Other commands (each has its own --help)"):
            formatter.write_dl(rows)
        super().format_epilog(ctx, formatter)


def run(args: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    command = _build(filter_sentences, MainCommand, epilog=EXAMPLES)
    return command.main(args, prog_name="sentfilter", standalone_mode=False) or 0


def _build(function: Function, kind: type[Command], epilog: str | None = None) -> Any:
    app = typer.Typer(add_completion=kind is MainCommand, rich_markup_mode=None)
    settings = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
    app.command(cls=kind, epilog=epilog, context_settings=settings)(function)
    return get_command(app)
