"""From a document's analysis to the sentences that were asked for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from sentfilter.document import Analysis, Bools
from sentfilter.pipeline import Document
from sentfilter.pipeline.columns import join
from sentfilter.selection.by_class import matching, passing
from sentfilter.selection.context import with_context
from sentfilter.selection.excerpt import Excerpt
from sentfilter.selection.names.suggestions import Lookout
from sentfilter.selection.query import Query
from sentfilter.selection.whole import choose


def select(document: Document, query: Query, lookout: Lookout) -> Iterator[Excerpt]:
    """The wanted sentences, in order. The document is read only as far as they need."""
    if query.needs_whole_document:
        excerpts = _matches_in_whole(document, query, lookout)
    else:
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
        passed, of_class = _classify(part, query)
        rows = np.flatnonzero(of_class != query.invert).astype(np.int32)
        yield Excerpt(document, part, start, passed, rows, [query.via] * len(rows))
        start += len(part)


def _matches_in_whole(document: Document, query: Query, lookout: Lookout) -> Iterator[Excerpt]:
    """Still an excerpt of each part, so that a long result is printed a piece at a time."""
    if not (parts := list(document.parts())):
        return
    whole, start = join(parts), 0
    passed, of_class = _classify(whole, query)
    choice = choose(whole, of_class, query, lookout)
    for part in parts:
        end = start + len(part)
        rows, vias, references = choice.between(start, end)
        yield Excerpt(document, part, start, passed[start:end], rows, vias, references)
        start = end


def _classify(part: Analysis, query: Query) -> tuple[Bools, Bools]:
    """The classes that each sentence has, and whether they are the wanted ones."""
    passed = passing(part.labels[0].scores, query.card, query.threshold)
    return passed, matching(passed, query.classes) if query.classes else np.ones(len(part), bool)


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
