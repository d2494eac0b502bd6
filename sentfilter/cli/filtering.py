"""The filter's work: choosing a format, printing what a query selects, and the exit status."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from sentfilter.cli.documents import Reading, Run
from sentfilter.cli.messages import FAILED, NOTHING_SELECTED, SELECTED
from sentfilter.errors import UsageError
from sentfilter.pipeline import Document
from sentfilter.rendering.console import make_console
from sentfilter.rendering.formats import Counts, FileNames, Format, Layout, Nothing
from sentfilter.rendering.highlighting import Highlighter
from sentfilter.rendering.plain import Lines
from sentfilter.rendering.records import Csv, JsonLines
from sentfilter.rendering.tally import Tally
from sentfilter.rendering.terminal import TerminalView
from sentfilter.selection import select
from sentfilter.selection.names.suggestions import Lookout
from sentfilter.selection.query import Query


@dataclass(frozen=True, slots=True)
class Printing:
    with_file: bool
    with_place: bool
    count: bool
    files_with_matches: bool
    quiet: bool
    json: bool
    csv: bool
    color: str

    def __post_init__(self) -> None:
        # As in grep, -l overrides -c. A program that asked for records must not get anything else.
        if self.json + self.csv + (self.count or self.files_with_matches) > 1:
            raise UsageError("choose one of --json, --csv, --count and --files-with-matches")


def run_filter(query: Query, reading: Reading, printing: Printing) -> int:
    query = _trimmed(query, printing)
    output, tally = _format(printing, query), Tally(query.max_count)
    lookout = Lookout(query.about)

    def render(document: Document) -> Iterator[str]:
        return output.render(document, tally.count(document, select(document, query, lookout)))

    def is_answered() -> bool:
        return printing.quiet and tally.selected > 0

    run = Run(reading, printing.color, quiet=printing.quiet)
    run.print_each(query.cards(), render, until=is_answered)
    for message in () if printing.quiet else lookout.messages():
        run.warn(message)
    if isinstance(output, TerminalView) and (tally.sentences_read or not run.has_failed):
        closing_line = tally.closing_line(output.highlighter.styles)
        make_console(printing.color, stderr=True).print(closing_line)
    if run.has_failed and not is_answered():  # as in grep, -q forgives once it has a match
        return FAILED
    return SELECTED if tally.selected else NOTHING_SELECTED


def _trimmed(query: Query, printing: Printing) -> Query:
    """Without the work that a format which prints no sentences has no use for."""
    stops_at_first = printing.quiet or printing.files_with_matches
    if stops_at_first and query.max_count != 0:
        query = replace(query, max_count=1)
    return replace(query, before=0, after=0) if stops_at_first or printing.count else query


def _format(printing: Printing, query: Query) -> Format:
    if printing.quiet:
        return Nothing()
    if printing.files_with_matches:
        return FileNames()
    if printing.count:
        return Counts(printing.with_file)
    if printing.json:
        return JsonLines()
    if printing.csv:
        return Csv()
    layout = Layout(printing.with_file, printing.with_place, bool(query.before or query.after))
    console = make_console(printing.color)
    highlighter = Highlighter(query, use_color=console.color_system is not None)
    if console.is_terminal:
        return TerminalView(layout, highlighter, console.width)
    return Lines(layout, highlighter)
