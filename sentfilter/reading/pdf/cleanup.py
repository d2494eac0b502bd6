"""From extracted pages to paragraphs, holding only a few pages at a time."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

from sentfilter.document import Paragraph, Role
from sentfilter.reading.pdf.blocks import find_blocks
from sentfilter.reading.pdf.heads import find_edges, without_heads
from sentfilter.reading.pdf.hyphens import Spelling
from sentfilter.reading.pdf.order import in_reading_order
from sentfilter.reading.pdf.page import Page, Style, main_style
from sentfilter.reading.pdf.paragraphs import link
from sentfilter.reading.pdf.rows import join_rows
from sentfilter.reading.pdf.wording import BULLETS

NEARBY = 4  # the pages on each side that show what a page's heads and its body type are
READ_AHEAD = 40  # the pages whose spelling is known before a hyphen is resolved

T = TypeVar("T")


def learning_ahead(pages: Iterable[Page], spelling: Spelling) -> Iterator[Page]:
    """Pass the pages on, once `spelling` has seen those that follow them."""
    held: deque[Page] = deque()
    for page in pages:
        spelling.learn(page.lines)
        held.append(page)
        if len(held) > READ_AHEAD:
            yield held.popleft()
    yield from held


def tidy_pages(pages: Iterable[Page]) -> Iterator[Page]:
    """Each page without its heads and in reading order, with the style of the body text."""
    surveyed = ((find_edges(page), *main_style(page.lines)) for page in pages)
    for (edges, _, _), window in _with_neighbours(surveyed):
        nearby, votes = [], Counter[Style]()
        for other, style, characters in window:
            if abs(other.page.number - edges.page.number) <= NEARBY:
                nearby.append(other)
                votes[style] += characters
        body = max(votes, key=votes.__getitem__)
        page = without_heads(edges, nearby, body)
        yield replace(page, lines=join_rows(in_reading_order(page.lines)), body=body)


def paragraphs_of(pages: Iterable[Page], spelling: Spelling) -> Iterator[Paragraph]:
    """No paragraph crosses a page that was left out."""
    for _, stretch in groupby(enumerate(pages), lambda item: item[1].number - item[0]):
        blocks = (block for _, page in stretch for block in find_blocks(page))
        # A bullet is left alone when its item is drawn elsewhere, or is a picture.
        yield from (each for each in link(blocks, spelling) if each.text not in BULLETS)


def lines_of(pages: Iterable[Page]) -> Iterator[Paragraph]:
    """Each printed line as a paragraph."""
    for page in pages:
        for line in page.lines:
            yield Paragraph(line.text, [0], [page.number], Role.LINE)


def _with_neighbours(items: Iterable[T]) -> Iterator[tuple[T, list[T]]]:
    """Each item, with a list of it and up to `NEARBY` items on each side."""
    before: deque[T] = deque(maxlen=NEARBY)
    ahead: deque[T] = deque()
    for item in items:
        ahead.append(item)
        if len(ahead) > NEARBY:
            yield ahead[0], [*before, *ahead]
            before.append(ahead.popleft())
    while ahead:
        yield ahead[0], [*before, *ahead]
        before.append(ahead.popleft())
