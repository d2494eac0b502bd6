"""Deals rows into folds, so that a model is always scored on sentences that it never saw."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sentfilter.document import Bools, Ints
from sentfilter.model.features import fold

FOLDS = 5
LARGEST_CROSS_VALIDATED = 2_000  # rows; from here on, a tenth of them is a fair sample

_NOT_WORDS = re.compile(r"\W+")


class Fold(NamedTuple):
    training: Ints
    held_out: Ints


def plan_folds(texts: Sequence[str], truth: Bools, seed: int) -> list[Fold]:
    """Cross-validation for a small set, and one tenth held out of a large one."""
    count, used = (FOLDS, FOLDS) if len(texts) <= LARGEST_CROSS_VALIDATED else (10, 1)
    folds, rows = assign_folds(texts, truth, count, seed), np.arange(len(texts), dtype=np.int32)
    return [Fold(rows[folds != number], rows[folds == number]) for number in range(used)]


def text_key(text: str) -> str:
    """The same for texts that differ only in case, accents, spacing or punctuation."""
    return _NOT_WORDS.sub("", fold(text)) or text


def assign_folds(texts: Sequence[str], truth: Bools, count: int, seed: int) -> Ints:
    """Each row's fold. Copies of a text share one, and each class is spread evenly."""
    keys = list(map(text_key, texts))
    first_with_key = {key: row for row, key in reversed(list(enumerate(keys)))}
    originals = np.array([first_with_key[key] for key in keys])
    order = np.random.default_rng(seed).permutation(np.unique(originals))
    rarest_class_last = np.argsort(-truth.sum(axis=0), kind="stable")
    order = order[np.lexsort(truth[order][:, rarest_class_last].T)]
    folds = np.zeros(len(texts), dtype=np.int32)
    folds[order] = np.arange(len(order)) % count
    return folds.take(originals)
