"""Selection against a plain restatement of grep's rules, however a document is cut into parts."""

from itertools import chain

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from sentfilter.document import Analysis, Labels, SentenceTable
from sentfilter.model.card import Architecture, Card
from sentfilter.selection import select
from sentfilter.selection.names.suggestions import Lookout
from sentfilter.selection.query import Query

CARD = Card(("hit",), {"hit": 0.5}, False, Architecture())
HITS = (((0,),),)


class Parts:
    """A document whose sentences are hits or misses."""

    def __init__(self, parts):
        self.unread = list(parts)

    def parts(self):
        while self.unread:
            hits = self.unread.pop(0)
            zeros = np.zeros(len(hits), np.int32)
            table = SentenceTable([""] * len(hits), zeros, zeros, zeros > 0)
            scores = np.array(hits, np.float32)[:, None]
            yield Analysis(table, (Labels(CARD.classes, scores, np.empty((0, 4), np.int32)),))


@settings(max_examples=400)
@given(
    parts=st.lists(st.lists(st.sampled_from([0, 0, 0, 1]), min_size=1, max_size=4), max_size=8),
    before=st.sampled_from([0, 1, 2, 5, 10**12]),
    after=st.sampled_from([0, 1, 2, 5, 10**12]),
    max_count=st.none() | st.integers(0, 3),
)
def test_context_and_max_count(parts, before, after, max_count):
    hits = list(chain(*parts))
    matches = [index for index, hit in enumerate(hits) if hit][:max_count]
    expected = [
        (index, "class" if index in matches else "context")
        for index in range(len(hits))
        if any(match - before <= index <= match + after for match in matches)
    ]
    query = Query(CARD, HITS, max_count=max_count, before=before, after=after)
    excerpts = select(Parts(parts), query, Lookout(()))
    assert [p for e in excerpts for p in zip(e.indices.tolist(), e.vias, strict=True)] == expected


def test_max_count_reads_no_further_than_it_must():
    document = Parts([[0, 1], [0], [1], [1]])
    list(select(document, Query(CARD, HITS, max_count=1, after=1), Lookout(())))
    assert document.unread == [[1], [1]]
