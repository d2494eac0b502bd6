"""From the filter's options to a query and a format, and from those to an exit status."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sentfilter.cli.documents import Reading, Run
from sentfilter.cli.messages import FAILED, NOTHING_SELECTED, SELECTED
from sentfilter.cli.options import take
from sentfilter.errors import UsageError
from sentfilter.model.card import read_card
from sentfilter.pipeline import Document
from sentfilter.rendering.console import make_console
from sentfilter.rendering.formats import Counts, FileNames, Format, Layout, Nothing
from sentfilter.rendering.highlighting import Highlighter
from sentfilter.rendering.plain import Lines
from sentfilter.rendering.records import Csv, JsonLines
from sentfilter.rendering.tally import Tally
from sentfilter.rendering.terminal import TerminalView
from sentfilter.selection import select
from sentfilter.selection.by_class import parse_classes
from sentfilter.selection.query import Query


@dataclass(frozen=True, slots=True)
class Printing:
    line_number: bool
    with_filename: bool
    no_filename: bool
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


def run_filter(values: Mapping[str, Any]) -> int:
    reading, printing = take(Reading, values), take(Printing, values)
    query = _trimmed(_query(values), printing)
    with_file = (printing.with_filename or reading.has_several_files) and not printing.no_filename
    layout = Layout(with_file, printing.line_number, with_gaps=bool(query.before or query.after))
    output, tally = _format(printing, layout, query), Tally(query.max_count)

    def render(document: Document) -> Iterator[str]:
        return output.render(document, tally.count(document, select(document, query)))

    def is_answered() -> bool:
        return printing.quiet and tally.selected > 0

    run = Run(reading, printing.color, quiet=printing.quiet)
    run.print_each(query.cards(), render, until=is_answered)
    if isinstance(output, TerminalView) and (tally.sentences_read or not run.has_failed):
        closing_line = tally.closing_line(output.highlighter.styles)
        make_console(printing.color, stderr=True).print(closing_line)
    if run.has_failed and not is_answered():  # as in grep, -q forgives once it has a match
        return FAILED
    return SELECTED if tally.selected else NOTHING_SELECTED


def _query(values: Mapping[str, Any]) -> Query:
    card = read_card(values["model"])
    before, after = values["before_context"], values["after_context"]
    return Query(
        card,
        classes=parse_classes(values["classes"], card),
        threshold=values["threshold"],
        invert=values["invert_match"],
        max_count=values["max_count"],
        before=values["context"] if before is None else before,
        after=values["context"] if after is None else after,
    )


def _trimmed(query: Query, printing: Printing) -> Query:
    """Without the work that a format which prints no sentences has no use for."""
    stops_at_first = printing.quiet or printing.files_with_matches
    if stops_at_first and query.max_count != 0:
        query = replace(query, max_count=1)
    return replace(query, before=0, after=0) if stops_at_first or printing.count else query


def _format(printing: Printing, layout: Layout, query: Query) -> Format:
    if printing.quiet:
        return Nothing()
    if printing.files_with_matches:
        return FileNames()
    if printing.count:
        return Counts(layout.with_file)
    if printing.json:
        return JsonLines()
    if printing.csv:
        return Csv()
    console = make_console(printing.color)
    highlighter = Highlighter(query, use_color=console.color_system is not None)
    if console.is_terminal:
        return TerminalView(layout, highlighter, console.width)
    return Lines(layout, highlighter)
