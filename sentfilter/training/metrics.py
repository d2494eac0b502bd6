"""How well a model's scores agree with the right classes."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sentfilter.document import Bools, Floats
from sentfilter.model.card import Card
from sentfilter.selection.by_class import passing
from sentfilter.training.labelled import NO_CLASS

DISPUTES_SHOWN = 10


class ClassScore(NamedTuple):
    precision: float
    recall: float
    f1: float
    support: int  # rows that have the class


class Dispute(NamedTuple):
    position: int  # among the rows that were scored
    given: tuple[str, ...]
    predicted: tuple[str, ...]
    confidence: float  # that the label is wrong


@dataclass(frozen=True, slots=True)
class Evaluation:
    rows: int
    accuracy: float  # the share of rows whose classes are all right
    classes: dict[str, ClassScore]
    confusion: dict[str, dict[str, int]]  # rows by right class, then by predicted class
    disputes: list[Dispute]

    @property
    def macro_f1(self) -> float:
        """The mean over the classes that some row has."""
        scores = [score.f1 for score in self.classes.values() if score.support]
        return sum(scores) / max(len(scores), 1)

    @property
    def weighted_f1(self) -> float:
        support = sum(score.support for score in self.classes.values())
        return sum(score.f1 * score.support for score in self.classes.values()) / max(support, 1)

    def for_card(self) -> dict[str, dict[str, float]]:
        return {
            name: {"precision": round(precision, 4), "recall": round(recall, 4), "f1": round(f1, 4)}
            for name, (precision, recall, f1, support) in self.classes.items()
            if support
        }


def evaluate(scores: Floats, truth: Bools, card: Card, passed: Bools | None = None) -> Evaluation:
    """Judges the classes that `passed`: by default, those that filtering would give each row."""
    passed = passing(scores, card) if passed is None else passed
    hits, claimed, support = (truth & passed).sum(axis=0), passed.sum(axis=0), truth.sum(axis=0)
    precision, recall = hits / np.maximum(claimed, 1), hits / np.maximum(support, 1)
    columns = precision, recall, 2 * hits / np.maximum(claimed + support, 1), support
    figures = map(ClassScore, *(column.tolist() for column in columns))
    return Evaluation(
        rows=len(truth),
        accuracy=float((truth == passed).all(axis=1).mean()),
        classes=dict(zip(card.classes, figures, strict=True)),
        confusion=_confusion(truth, passed, card.classes),
        disputes=list(_disputes(scores, truth, passed, card.classes)),
    )


def _confusion(truth: Bools, passed: Bools, classes: tuple[str, ...]) -> dict[str, dict[str, int]]:
    """A class that was missed is set against each that was wrongly given, or against `none`."""
    missed, extra = truth & ~passed, passed & ~truth
    any_missed, any_extra = missed.any(axis=1), extra.any(axis=1)
    rightly_none = ~(truth | passed).any(axis=1)
    rows = np.column_stack([missed, (any_extra & ~any_missed) | rightly_none])
    columns = np.column_stack([extra, (any_missed & ~any_extra) | rightly_none])
    counts = (rows.T.astype(np.float32) @ columns.astype(np.float32)).astype(np.int64)
    counts[:-1, :-1] += np.diag((truth & passed).sum(axis=0))
    names = [*classes, NO_CLASS] if counts[-1].any() or counts[:, -1].any() else classes
    return {
        right: {predicted: int(counts[row, column]) for column, predicted in enumerate(names)}
        for row, right in enumerate(names)
    }


def _disputes(
    scores: Floats, truth: Bools, passed: Bools, classes: tuple[str, ...]
) -> Iterator[Dispute]:
    confidence = np.where(truth != passed, np.abs(truth - scores), -1).max(axis=1)
    for row in np.argsort(-confidence, kind="stable")[:DISPUTES_SHOWN].tolist():
        if confidence[row] >= 0:
            given, predicted = (
                tuple(classes[column] for column in np.flatnonzero(has[row]))
                for has in (truth, passed)
            )
            yield Dispute(row, given, predicted, float(confidence[row]))
