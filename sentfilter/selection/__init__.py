"""From a document's analysis to the sentences that were asked for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from sentfilter.document import Analysis, Via
from sentfilter.pipeline import Document
from sentfilter.selection.by_class import matching, passing
from sentfilter.selection.context import with_context
from sentfilter.selection.excerpt import Excerpt
from sentfilter.selection.query import Query


def select(document: Document, query: Query) -> Iterator[Excerpt]:
    """The wanted sentences, in order. The document is read only as far as they need."""
    excerpts = _matches(document, query)
    if query.max_count is not None:
        excerpts = _first(excerpts, query.max_count, query.after)
    if query.before or query.after:
        excerpts = with_context(excerpts, query.before, query.after)
    return filter(None, excerpts)


def _matches(document: Document, query: Query) -> Iterator[Excerpt]:
    """An excerpt of each part, even if it is empty: the part may be another's context."""
    start = 0
    for part in document.parts():
        yield _match(document, part, start, query)
        start += len(part)


def _match(document: Document, part: Analysis, start: int, query: Query) -> Excerpt:
    passed = passing(part.labels[0].scores, query.card, query.threshold)
    chosen = matching(passed, query.classes) if query.classes else np.ones(len(part), np.bool_)
    via: Via | None = "class" if query.classes and not query.invert else None
    rows = np.flatnonzero(chosen != query.invert).astype(np.int32)
    return Excerpt(document, part, start, passed, rows, [via] * len(rows))


def _first(excerpts: Iterable[Excerpt], count: int, after: int) -> Iterator[Excerpt]:
    """The first `count` matches, and then only as many parts as their trailing context needs."""
    needed = 0
    for excerpt in excerpts:
        kept = replace(excerpt, rows=excerpt.rows[:count], vias=excerpt.vias[:count])
        yield kept
        if kept:
            count -= len(kept)
            needed = int(kept.indices[-1]) + after + 1
        if count == 0 and needed <= excerpt.start + len(excerpt.part):
            return
