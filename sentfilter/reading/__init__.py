"""Bytes to paragraphs, each of which knows its lines or pages."""

from collections.abc import Callable, Iterator
from typing import Any

from sentfilter.document import Paragraph, ReadOptions, Source
from sentfilter.reading.formats import is_pdf
from sentfilter.reading.language import check_language
from sentfilter.reading.text import read_text

__all__ = ["is_pdf", "read"]


def read(
    source: Source,
    options: ReadOptions,
    warn: Callable[[str], None],
    map_tasks: Callable[..., Iterator[Any]] = map,
) -> Iterator[Paragraph]:
    """The source's paragraphs, lazily: InputError and warnings come while iterating.

    `warn` is given a cause without the file's name. `map_tasks` may spread a PDF's pages over
    processes.
    """
    if is_pdf(source):
        from sentfilter.reading.pdf import read_pdf  # text does not pay for the PDF libraries

        paragraphs = read_pdf(source, options, warn, map_tasks)
    else:
        paragraphs = read_text(source, options, warn)
    yield from check_language(paragraphs, warn)
