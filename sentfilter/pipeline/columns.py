"""Cutting an analysis apart and joining analyses up, without touching single sentences."""

from collections.abc import Sequence
from itertools import accumulate, chain

import numpy as np

from sentfilter.document import Analysis, Ints, Labels, SentenceTable


def cut(analysis: Analysis, start: int, stop: int) -> Analysis:
    """The sentences from `start` to `stop`, numbered from 0 again."""
    table, rows = analysis.table, slice(start, stop)
    return Analysis(
        SentenceTable(
            table.texts[rows], table.places[rows], table.roles[rows], table.opens_paragraph[rows]
        ),
        tuple(_cut_labels(labels, start, stop) for labels in analysis.labels),
    )


def join(parts: Sequence[Analysis]) -> Analysis:
    """One or more consecutive parts as one."""
    tables = [part.table for part in parts]
    return Analysis(
        SentenceTable(
            list(chain.from_iterable(table.texts for table in tables)),
            np.concatenate([table.places for table in tables]),
            np.concatenate([table.roles for table in tables]),
            np.concatenate([table.opens_paragraph for table in tables]),
        ),
        tuple(map(_join_labels, zip(*(part.labels for part in parts), strict=True))),
    )


def _cut_labels(labels: Labels, start: int, stop: int) -> Labels:
    first, last = np.searchsorted(labels.spans[:, 0], [start, stop])
    spans = _renumbered(labels.spans[first:last], -start)
    return Labels(labels.classes, labels.scores[start:stop], spans)


def _join_labels(parts: Sequence[Labels]) -> Labels:
    starts = accumulate((len(part.scores) for part in parts), initial=0)
    spans = [_renumbered(part.spans, start) for part, start in zip(parts, starts, strict=False)]
    scores = np.concatenate([part.scores for part in parts])
    return Labels(parts[0].classes, scores, np.concatenate(spans))


def _renumbered(spans: Ints, shift: int) -> Ints:
    return spans + np.array([shift, 0, 0, 0], dtype=np.int32)
