"""Makes scores mean what they say, by Platt scaling on the validation sample."""

from dataclasses import replace

import numpy as np

from models.recipe.classes import CLASSES
from models.recipe.dataset import Dataset
from sentfilter.document import Bools, Floats
from sentfilter.model.forward import Classifier
from sentfilter.model.storage import Model
from sentfilter.training.examples import UNKNOWN

LEAST_PRECISION = 0.8  # a filter that is wrong more often than this is tiring to read
THRESHOLDS = np.arange(0.35, 0.91, 0.05).round(2).tolist()
NEWTON_STEPS = 25


def calibrate(model: Model, dataset: Dataset) -> Model:
    """The model with each class's logit rescaled, its threshold chosen and its figures noted."""
    chosen = np.flatnonzero(dataset.held_out).astype(np.int32)
    scores = Classifier(model).label(dataset.tokens_of(chosen)).scores.astype(np.float64)
    logits = np.log(scores.clip(1e-6, 1 - 1e-6)) - np.log1p(-scores.clip(1e-6, 1 - 1e-6))
    slopes, shifts = np.ones((2, len(CLASSES)), dtype=np.float32)
    thresholds, metrics = {}, {}
    for column, name in enumerate(CLASSES):
        rows = _trusted(dataset, name)[chosen]
        wanted, given = dataset.targets[chosen, column][rows] == 1, logits[rows, column]
        slopes[column], shifts[column] = _fit(given, wanted)
        chances = 1 / (1 + np.exp(-(slopes[column] * given + shifts[column])))
        thresholds[name] = _threshold(chances, wanted)
        metrics[name] = _measure(chances >= thresholds[name], wanted)
        print(f"{name:13} {wanted.sum():4} of {len(wanted)}", thresholds[name], metrics[name])
    weights = dict(model.weights)
    for name in ("dense.kernel", "dense.bias", "gain.kernel"):
        weights[name] = weights[name] * slopes
    weights["dense.bias"] += shifts
    return Model(
        replace(model.card, thresholds=thresholds, metrics=metrics), model.lexicon, weights
    )


def _trusted(dataset: Dataset, name: str) -> Bools:
    """Abbreviations were not read, but people labelled them in one corpus."""
    column = CLASSES.index(name)
    if name == "abbreviation":
        known: Bools = dataset.targets[:, column] != UNKNOWN
        return dataset.from_sources("sentences/ab3p") & known
    return dataset.is_sample & dataset.was_read[:, column]


def _fit(logits: Floats, wanted: Bools) -> Floats:
    """A slope and a shift, with a weak pull towards leaving the logits as they are."""
    inputs, unchanged = np.column_stack([logits, np.ones_like(logits)]), np.array([1.0, 0.0])
    fitted = np.zeros(2)
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ fitted))
        slope = inputs.T @ (chances - wanted) + fitted - unchanged
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + np.eye(2)
        fitted -= np.linalg.solve(curvature, slope)
    return fitted.astype(np.float32)


def _threshold(chances: Floats, wanted: Bools) -> float:
    """For calibrated scores F1 peaks at half the best F1 (Lipton et al., 2014)."""
    figures = {bar: _measure(chances >= bar, wanted) for bar in THRESHOLDS}
    lowest = max(figure["f1"] for figure in figures.values()) / 2
    precise = (b for b in THRESHOLDS if b >= lowest and figures[b]["precision"] >= LEAST_PRECISION)
    return float(next(precise, THRESHOLDS[-1]))


def _measure(given: Bools, wanted: Bools) -> dict[str, float]:
    right, said, true = int((given & wanted).sum()), int(given.sum()), int(wanted.sum())
    return {
        "precision": round(right / max(said, 1), 3),
        "recall": round(right / true, 3),
        "f1": round(2 * right / (said + true), 3),
    }
