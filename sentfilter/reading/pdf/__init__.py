"""A PDF's bytes to paragraphs that know their pages.

extraction   pdfium_runs or pdfminer_runs → glyphs → lines (superscripts)    in any process
cleanup      heads → order → rows → blocks → paragraphs (hyphens)            as a stream
"""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from sentfilter.document import Paragraph, ReadOptions, Source
from sentfilter.errors import InputError
from sentfilter.reading.pdf import cleanup
from sentfilter.reading.pdf.extraction import Task, extract, unlock
from sentfilter.reading.pdf.faults import reporting_faults
from sentfilter.reading.pdf.hyphens import Spelling
from sentfilter.reading.pdf.page import Page

MapTasks = Callable[[Callable[[Task], list[Page]], list[Task]], Iterable[list[Page]]]


def read_pdf(
    source: Source, options: ReadOptions, warn: Callable[[str], None], map_tasks: MapTasks = map
) -> Iterator[Paragraph]:
    """The paragraphs of a PDF, in reading order. Raises InputError.

    `map_tasks` may spread the extraction over processes. The result does not depend on it.
    """
    whole = unlock(source, options.password)
    wanted = _wanted_pages(source, options.pages, len(whole.numbers))
    tasks = replace(whole, numbers=_with_context(wanted, whole.numbers)).split()
    spelling = Spelling()
    pages = cleanup.learning_ahead(chain.from_iterable(map_tasks(extract, tasks)), spelling)
    chosen = (page for page in cleanup.tidy_pages(pages) if page.number in wanted)
    checked = reporting_faults(chosen, source, whole.is_salvaged, warn)
    yield from (
        cleanup.lines_of(checked) if options.lines else cleanup.paragraphs_of(checked, spelling)
    )


def _wanted_pages(source: Source, spans: Sequence[range] | None, count: int) -> set[int]:
    if spans is None:
        return set(range(1, count + 1))
    for span in spans:
        last = span.start if span.stop == sys.maxsize else span.stop - 1  # "300-" has no end
        if last > count:
            has = "1 page" if count == 1 else f"{count} pages"
            raise InputError(source.name, f"there is no page {last}: the PDF has {has}")
    return {number for span in spans for number in range(span.start, min(span.stop, count + 1))}


def _with_context(wanted: set[int], numbers: Sequence[int]) -> list[int]:
    """A page's running heads can be told only by the pages around it."""
    reach = cleanup.NEARBY
    return [n for n in numbers if not wanted.isdisjoint(range(n - reach, n + reach + 1))]
