"""Running heads and page numbers around form feeds, as in the output of `pdftotext`."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from sentfilter.reading.text.lines import Kind, Line
from sentfilter.reading.text.wrapping import is_closed

_DEPTH = 4  # how many lines at the top or the foot of a page may be in its margin
_PAGE_NUMBER = re.compile(r"[-–—\[ ]*(?:\d{1,4}|[ivxl]{1,6})[-–—\] ]*")


def mark_margins(lines: Sequence[Line]) -> None:
    """Mark the page numbers, and the lines that repeat at the edges of pages."""
    turns = [index for index, line in enumerate(lines) if line.opens_page]
    if not turns:
        return
    pages = [lines[start:end] for start, end in pairwise([0, *turns, len(lines)])]
    edges = [edge for page in pages for edge in (page[:_DEPTH], page[: -_DEPTH - 1 : -1])]
    repeats = Counter(
        wording
        for page in pages
        for wording in set(map(_wording, [*page[:_DEPTH], *page[-_DEPTH:]]))
    )
    for edge in edges:
        for line in edge:
            # Two pages may well end with the same short sentence.
            repeated = repeats[_wording(line)] >= (3 if is_closed(line.text) else 2)
            if not repeated and not _PAGE_NUMBER.fullmatch(line.text):
                break
            line.kind = Kind.MARGIN


def _wording(line: Line) -> str:
    return re.sub(r"\d+", "0", line.text)
