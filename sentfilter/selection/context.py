"""The sentences around those selected, as grep's `-A`, `-B` and `-C` give lines."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from sentfilter.document import Ints
from sentfilter.selection.excerpt import Excerpt

_ANY_LENGTH = 2**30  # more context than any document has, and still safe in 32 bits


def with_context(excerpts: Iterable[Excerpt], before: int, after: int) -> Iterator[Excerpt]:
    """Widen the excerpts of a document's consecutive parts, across their edges too."""
    before, after = min(before, _ANY_LENGTH), min(after, _ANY_LENGTH)
    earlier: deque[Excerpt] = deque()  # parts whose ends a later match may still need
    printed = owed = 0  # the indices up to which we have printed, and trailing context runs
    for excerpt in excerpts:
        end = excerpt.start + len(excerpt.part)
        if excerpt:
            first = max(int(excerpt.indices[0]) - before, printed)
            while earlier:
                yield _tail(earlier.popleft(), first)
        widened = _widened(excerpt, before, after, owed - excerpt.start)
        yield widened
        if excerpt:
            owed = int(excerpt.indices[-1]) + after + 1
        if widened:
            printed = int(widened.indices[-1]) + 1
        earlier.append(excerpt)
        while earlier and earlier[0].start + len(earlier[0].part) <= max(end - before, printed):
            earlier.popleft()


def _widened(excerpt: Excerpt, before: int, after: int, owed: int) -> Excerpt:
    rows = np.arange(len(excerpt.part), dtype=np.int32)
    reached = np.searchsorted(excerpt.rows, rows + before, side="right")
    left_behind = np.searchsorted(excerpt.rows, rows - after)
    return _with_rows(excerpt, rows[(reached > left_behind) | (rows < owed)])


def _tail(excerpt: Excerpt, first: int) -> Excerpt:
    rows = np.arange(max(first - excerpt.start, 0), len(excerpt.part), dtype=np.int32)
    return _with_rows(excerpt, rows)


def _with_rows(excerpt: Excerpt, rows: Ints) -> Excerpt:
    vias = dict(zip(excerpt.rows.tolist(), excerpt.vias, strict=True))
    return replace(excerpt, rows=rows, vias=[vias.get(row, "context") for row in rows.tolist()])
