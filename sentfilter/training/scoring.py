"""Scores a model on labelled rows, by the same forward pass that filters with it."""

import numpy as np

from sentfilter.document import Floats
from sentfilter.model.forward import Classifier
from sentfilter.model.storage import Model
from sentfilter.splitting import tokenize
from sentfilter.training.metrics import Evaluation, evaluate
from sentfilter.training.task import Task

ROWS_AT_ONCE = 2_000


def examine(model: Model, task: Task) -> Evaluation:
    return evaluate(score(model, task.texts), task.truth, model.card)


def score(model: Model, texts: list[str]) -> Floats:
    """Texts × classes, as probabilities. Each text counts as one sentence."""
    classifier = Classifier(model)
    parts = (texts[start : start + ROWS_AT_ONCE] for start in range(0, len(texts), ROWS_AT_ONCE))
    return np.vstack([classifier.label(tokenize(part)).scores for part in parts])
