"""`sentfilter overview`: what a document holds, and where."""

from collections.abc import Iterator
from typing import Annotated

import typer

from sentfilter.cli import options
from sentfilter.cli.messages import FAILED, NOTHING_SELECTED, SELECTED
from sentfilter.model.card import DEFAULT_MODEL, read_card


def overview(
    context: typer.Context,
    paths: options.Paths = None,
    json: Annotated[bool, typer.Option("--json", help="One JSON object a document.")] = False,
    pages: options.Pages = None,
    lines: options.Lines = False,
    password: options.Password = None,
    encoding: options.Encoding = None,
    jobs: options.Jobs = None,
    no_cache: options.NoCache = False,
    model: options.ModelOption = DEFAULT_MODEL,
    color: options.ColorOption = "auto",
) -> int:
    """Show what a document holds and where: classes, people, places, organizations.

    Each line has a count of sentences, and a strip of where they lie from first page to last.
    """
    sources = options.paths_or_standard_input(context, paths)
    from sentfilter.cli.documents import Reading, Run
    from sentfilter.pipeline import Document
    from sentfilter.rendering.console import make_console
    from sentfilter.rendering.overview import Screen, overview_json
    from sentfilter.selection.overview import overview_of
    from sentfilter.selection.query import with_prose

    card, console, shown = read_card(model), make_console(color), 0
    run = Run(Reading(sources, pages, lines, password, encoding, jobs, no_cache), color)

    def render(document: Document) -> Iterator[str]:
        nonlocal shown
        if (analysis := document.whole()) is None:
            run.warn(f"{document.name}: has no sentences")
            return
        found = overview_of(analysis, card)
        if json:
            yield overview_json(document, found)
        else:
            height = console.height if console.is_terminal else None
            with console.capture() as capture:
                for line in Screen(document, found, console.width, height).lines():
                    console.print(line, no_wrap=True, overflow="ellipsis")
            yield "\n" * bool(shown) + capture.get()
        shown += 1

    run.print_each(with_prose(card), render)
    return FAILED if run.has_failed else SELECTED if shown else NOTHING_SELECTED
