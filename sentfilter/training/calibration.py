"""Sets where each class starts to pass, from the logits of rows that training did not see."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sentfilter.document import Bools, Floats, Ints
from sentfilter.model.card import Card
from sentfilter.model.forward import sigmoid, softmax
from sentfilter.selection.by_class import passing, rounded
from sentfilter.training.metrics import Evaluation, evaluate

THRESHOLDS = np.arange(2, 81) / 100
THRESHOLD_BLUR = 0.08  # neighbouring thresholds vote, so that one lucky row does not decide
STRENGTHS = np.array([0, 0.25, 0.5, 0.75, 1], dtype=np.float32)


class Calibration(NamedTuple):
    card: Card  # with its thresholds
    shifts: Floats  # for each class, to add to its logit


def probabilities(logits: Floats, exclusive: bool) -> Floats:
    return softmax(logits) if exclusive else sigmoid(logits)


def calibrate(logits: Floats, truth: Bools, card: Card, counts: Ints | None) -> Calibration:
    """Sigmoids get thresholds. A softmax is shifted towards the classes with low `counts`."""
    shifts = np.zeros(len(card.classes), dtype=np.float32)
    if not card.exclusive:
        thresholds = best_thresholds(sigmoid(logits), truth)
        card = replace(card, thresholds=dict(zip(card.classes, thresholds, strict=True)))
    elif counts is not None:
        shifts = _best_shifts(logits, truth, card, counts)
    return Calibration(card, shifts)


def evaluate_fairly(
    logits: Floats, truth: Bools, card: Card, counts: Ints | None, parts: Ints
) -> Evaluation:
    """Judges each part of the rows by a calibration that saw only the other parts."""
    scores, passed = np.empty_like(logits), np.empty_like(truth)
    for part in np.unique(parts):
        judged = parts == part
        others = calibrate(logits[~judged], truth[~judged], card, counts)
        scores[judged] = probabilities(logits[judged] + others.shifts, card.exclusive)
        passed[judged] = passing(scores[judged], others.card)
    return evaluate(scores, truth, card, passed)


def best_thresholds(scores: Floats, truth: Bools) -> list[float]:
    """For each class, the threshold round which F1 is highest; 0.5 if none finds a row."""
    f1 = np.empty((len(THRESHOLDS), truth.shape[1]))
    printed = rounded(scores)
    for index, threshold in enumerate(THRESHOLDS):
        passed = printed >= threshold
        total = passed.sum(axis=0) + truth.sum(axis=0)
        f1[index] = 2 * (passed & truth).sum(axis=0) / np.maximum(total, 1)
    votes = np.exp(-0.5 * ((THRESHOLDS[:, None] - THRESHOLDS) / THRESHOLD_BLUR) ** 2)
    blurred = votes @ f1 / votes.sum(axis=1, keepdims=True)
    # The fewer rows a class has, the more it takes to move its threshold from the middle.
    blurred -= np.abs(THRESHOLDS - 0.5)[:, None] / np.maximum(truth.sum(axis=0), 1)
    return list(map(float, np.where(f1.any(axis=0), THRESHOLDS[blurred.argmax(axis=0)], 0.5)))


def _best_shifts(logits: Floats, truth: Bools, card: Card, counts: Ints) -> Floats:
    """Takes away as much of the classes' prior odds as helps accuracy and macro-F1 together."""
    rarity: Floats = np.log(counts.max() / counts).astype(np.float32)
    if not len(truth):
        return 0 * rarity

    def merit(strength: np.float32) -> float:
        result = evaluate(softmax(logits + strength * rarity), truth, card)
        # A shift has to earn its place by more than a row or two.
        return result.accuracy + result.macro_f1 - 4 * float(strength) / len(truth)

    shifts: Floats = max(STRENGTHS, key=merit) * rarity
    return shifts
