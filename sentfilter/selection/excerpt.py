"""Selected sentences, still as columns. Only the formats that need records pay for them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress

import numpy as np

from sentfilter.document import Analysis, Bools, Ints, Sentence, Span, Via
from sentfilter.pipeline import Document
from sentfilter.selection.by_class import rounded


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Some rows of one part of a document."""

    document: Document
    part: Analysis
    start: int  # the index, in the document, of the part's first sentence
    passed: Bools  # for every sentence of the part, the classes that it has
    rows: Ints
    vias: list[Via | None]  # for each of `rows`

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def indices(self) -> Ints:
        return self.rows + self.start

    @property
    def texts(self) -> list[str]:
        return list(map(self.part.table.texts.__getitem__, self.rows.tolist()))

    @property
    def places(self) -> list[int]:
        return list(self.part.table.places[self.rows].tolist())

    @property
    def classes(self) -> list[tuple[str, ...]]:
        names = self.part.labels[0].classes
        return [tuple(compress(names, row)) for row in self.passed[self.rows].tolist()]

    def sentences(self) -> Iterator[Sentence]:
        labels, spans = self.part.labels[0], self._spans()
        file, is_pdf = self.document.file, self.document.is_pdf
        scores = rounded(labels.scores[self.rows]).tolist()
        columns = self.rows.tolist(), self.places, self.texts, self.classes, scores, self.vias
        for row, place, text, classes, row_scores, via in zip(*columns, strict=True):
            yield Sentence(
                file=file,
                page=place if is_pdf else None,
                line=None if is_pdf else place,
                index=self.start + row,
                text=text,
                classes=classes,
                scores=dict(zip(labels.classes, row_scores, strict=True)),
                spans=tuple(spans.get(row, ())),
                via=via,
            )

    def _spans(self) -> dict[int, list[Span]]:
        """The spans of each row, for the classes that it has."""
        labels = self.part.labels[0]
        owners, classes = labels.spans[:, 0], labels.spans[:, 3]
        shown = self.passed[owners, classes] & np.isin(owners, self.rows)
        spans = defaultdict(list)
        for row, start, end, column in labels.spans[shown].tolist():
            spans[row].append(Span(start, end, labels.classes[column]))
        return spans
