"""Selected sentences, still as columns. Only the formats that need records pay for them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import compress, starmap
from typing import Any

import numpy as np

from sentfilter.document import Analysis, Bools, Ints, Sentence, Span, Via
from sentfilter.pipeline import Document
from sentfilter.selection.by_class import rounded

Ranges = dict[int, list[tuple[int, int]]]  # for some rows, where some of their words start and end


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Some rows of one part of a document."""

    document: Document
    part: Analysis
    start: int  # the index, in the document, of the part's first sentence
    passed: Bools  # for every sentence of the part, the classes that it has
    rows: Ints
    vias: list[Via | None]  # for each of `rows`
    references: Ranges = field(default_factory=dict)  # the names and pronouns that `--about` found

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

    @property
    def scores(self) -> list[list[float]]:
        return list(rounded(self.part.labels[0].scores[self.rows]).tolist())

    @property
    def spans(self) -> list[list[tuple[int, int, str]]]:
        """For each row, the start, end and class of the spans of the classes that it has."""
        labels = self.part.labels[0]
        owners, columns = labels.spans[:, 0], labels.spans[:, 3]
        is_selected = np.zeros(len(self.part), dtype=np.bool_)
        is_selected[self.rows] = True
        shown = self.passed[owners, columns] & is_selected[owners]
        spans: dict[int, list[tuple[int, int, str]]] = {row: [] for row in self.rows.tolist()}
        for row, start, end, column in labels.spans[shown].tolist():
            spans[row].append((start, end, labels.classes[column]))
        return list(spans.values())

    def referring(self, index: int) -> list[tuple[int, int]]:
        """The `references` of the sentence that has this index in the document."""
        return self.references.get(index - self.start, [])

    def fields(self) -> Iterator[tuple[Any, ...]]:
        """For each row, what a `Sentence` has from `page` on, as plain values."""
        nowhere = [None] * len(self)
        places = (self.places, nowhere) if self.document.is_pdf else (nowhere, self.places)
        columns = self.texts, self.classes, self.scores, self.spans, self.vias
        return zip(*places, self.indices.tolist(), *columns, strict=True)

    def sentences(self) -> Iterator[Sentence]:
        file, names = self.document.file, self.part.labels[0].classes
        for page, line, index, text, classes, scores, spans, via in self.fields():
            by_class, marked = dict(zip(names, scores, strict=True)), tuple(starmap(Span, spans))
            yield Sentence(file, page, line, index, text, classes, by_class, marked, via)
