"""The options that several commands share."""

import sys
from collections.abc import Sequence
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from sentfilter.cli.completion import complete_command, complete_model
from sentfilter.cli.messages import FAILED

READ = "Read"

ModelOption = Annotated[
    str,
    Option(
        "--model",
        metavar="NAME|PATH",
        autocompletion=complete_model,
        show_default=False,
        help="prose (the default), questions, or a model that you trained.",
    ),
]
ColorOption = Annotated[
    Literal["auto", "always", "never"],
    Option(
        "--color",
        metavar="WHEN",
        show_default=False,
        help="auto (heeds NO_COLOR), always or never.",
    ),
]

# The fields of `documents.Reading`.
Paths = Annotated[list[str] | None, Argument(metavar="PATH", autocompletion=complete_command)]
Pages = Annotated[
    str | None,
    Option(metavar="3-40,55", help="Read only these pages of a PDF.", rich_help_panel=READ),
]
Lines = Annotated[
    bool, Option("--lines", help="Take each line as one sentence.", rich_help_panel=READ)
]
Password = Annotated[
    str | None,
    Option(
        envvar="SENTFILTER_PASSWORD", metavar="TEXT", help="Open locked PDFs.", rich_help_panel=READ
    ),
]
Encoding = Annotated[
    str | None,
    Option(metavar="NAME", help="The encoding of text, if it is misread.", rich_help_panel=READ),
]
Jobs = Annotated[
    int | None,
    Option("-j", "--jobs", min=1, metavar="N", help="Use at most N cores.", rich_help_panel=READ),
]
NoCache = Annotated[
    bool, Option("--no-cache", help="Neither read nor write the cache.", rich_help_panel=READ)
]


def paths_or_standard_input(context: typer.Context, paths: Sequence[str] | None) -> Sequence[str]:
    """Show the help rather than wait for someone to type a document."""
    if not paths and sys.stdin and sys.stdin.isatty():
        typer.echo(context.get_help())
        raise typer.Exit(FAILED)
    return paths or ["-"]
