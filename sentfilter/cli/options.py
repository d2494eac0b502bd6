"""The options that several commands share, and help that is laid out in sections."""

import sys
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from typing import TYPE_CHECKING, Any, TypeVar

import click

from sentfilter.cli.completion import complete_model, complete_path
from sentfilter.cli.messages import FAILED
from sentfilter.model.card import DEFAULT_MODEL

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Record = TypeVar("Record", bound="DataclassInstance")
Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

COUNT = click.IntRange(min=0)


class Option(click.Option):
    def __init__(self, *args: Any, section: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.section = section

    def get_help_extra(self, ctx: click.Context) -> Any:
        """Without Click's "[x>=0]", which says nothing that a reader would doubt."""
        return {key: text for key, text in super().get_help_extra(ctx).items() if key != "range"}


class Command(click.Command):
    """A command whose help lists its options by section."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections = defaultdict(list)
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (row := parameter.get_help_record(ctx)):
                sections[getattr(parameter, "section", "Options")].append(row)
        for title, rows in sections.items():
            with formatter.section(title):
                formatter.write_dl(rows)


def option(section: str, *names: str, **settings: Any) -> Decorator:
    """`click.option`, under a heading of the help."""
    return click.option(*names, cls=Option, section=section, **settings)


def together(*decorators: Decorator) -> Decorator:
    """Several options as one decorator, in this order."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def take(record: type[Record], values: Mapping[str, Any]) -> Record:
    """A dataclass filled from the options that have its fields' names."""
    return record(**{field.name: values[field.name] for field in fields(record)})


def require_input(paths: Sequence[str]) -> None:
    """Show the help rather than wait for someone to type a document."""
    if not paths and sys.stdin and sys.stdin.isatty():
        context = click.get_current_context()
        click.echo(context.get_help())
        context.exit(FAILED)


def model_option(section: str = "Options") -> Decorator:
    return option(
        section,
        "--model",
        metavar="NAME|PATH",
        default=DEFAULT_MODEL,
        shell_complete=complete_model,
        help="prose (the default), questions, or a model that you trained.",
    )


def color_option(section: str = "Options") -> Decorator:
    return option(
        section,
        "--color",
        type=click.Choice(["auto", "always", "never"]),
        metavar="WHEN",
        default="auto",
        help="auto, always or never. auto honours NO_COLOR.",
    )


# The fields of `documents.Reading`.
reading_options = together(
    click.argument("paths", nargs=-1, metavar="[PATH]...", shell_complete=complete_path),
    option("Read", "--pages", metavar="3-40,55", help="Read only these pages of a PDF."),
    option("Read", "--lines", is_flag=True, help="Take each line as one sentence."),
    option(
        "Read",
        "--password",
        envvar="SENTFILTER_PASSWORD",
        help="Open locked PDFs. SENTFILTER_PASSWORD is safer.",
    ),
    option("Read", "--encoding", metavar="NAME", help="The encoding of text, if it is misread."),
    option(
        "Read",
        "-j",
        "--jobs",
        type=click.IntRange(min=1),
        metavar="N",
        help="Use at most N cores; all by default.",
    ),
    option("Read", "--no-cache", is_flag=True, help="Neither read nor write the cache."),
)
