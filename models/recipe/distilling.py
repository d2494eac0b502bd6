"""Decides what each network learns from: which sentences, how often, and with which labels."""

from dataclasses import replace

import numpy as np

from models.recipe.classes import CLASSES
from models.recipe.dataset import Dataset, Halves
from sentfilter.document import Bools, Floats
from sentfilter.training.examples import UNKNOWN

DEFINITION = CLASSES.index("definition")
TUTORS_SHARE = 0.4  # of a label that a corpus gives too: it evens out the corpora's habits
TUTORS_SHARE_OF_DEFINITION = 0.8  # the rules for definitions are crude


def tutor_chances(dataset: Dataset) -> Floats:
    """How many times a pass takes each sentence, on average."""
    chances = np.where(_is_plain(dataset), 0.2, 0.9).astype(np.float32)
    chances[dataset.from_sources("entities/fewnerd", "sentences")] *= 0.55
    chances[dataset.from_sources("prose") & ~dataset.is_marked] = 0
    chances[dataset.was_read.any(axis=1)] = 1
    return chances


def student_chances(dataset: Dataset) -> Floats:
    """Sentences that the tutor finds easy are taken less often."""
    doubt = (dataset.targets * (1 - dataset.targets)).max(axis=1).astype(np.float32)
    least = np.where(_is_plain(dataset), 0.1, 0.35)
    chances: Floats = np.minimum(least + 8 * doubt, 1).astype(np.float32)
    chances[dataset.was_read.any(axis=1)] = 1
    return chances


def _is_plain(dataset: Dataset) -> Bools:
    """No class, and no capital or digit after the first word: there is less to learn."""
    tokens = dataset.tokens
    stands_out = np.array([w[0].isupper() or w[0].isdigit() for w in tokens.words])[tokens.ids]
    stands_out[tokens.bounds[:-1]] = False
    has_any: Bools = np.logical_or.reduceat(stands_out, tokens.bounds[:-1])
    has_class: Bools = dataset.targets.max(axis=1) >= 0.1
    return ~has_any & ~has_class


def with_opinions(dataset: Dataset, scores: Halves, tags: Halves) -> Dataset:
    """The tutor fills in every missing label, and tempers the others except for readings."""
    lengths = np.diff(dataset.tokens.bounds)
    shares = np.full(dataset.targets.shape, TUTORS_SHARE, dtype=np.float16)
    shares[:, DEFINITION] = TUTORS_SHARE_OF_DEFINITION
    shares[dataset.was_read] = 0.1
    targets = _blend(dataset.targets, scores, shares)
    blended = _blend(dataset.tags, tags, np.repeat(shares, lengths, axis=0))
    # Where the tutor missed a class, it cannot say which words have it either.
    missed = np.repeat((dataset.targets == 1) & (scores < 0.5), lengths, axis=0)
    blended[missed & (dataset.tags == UNKNOWN)] = UNKNOWN
    return replace(dataset, targets=targets, tags=blended)


def _blend(labels: Halves, opinions: Halves, shares: Halves) -> Halves:
    return np.where(labels == UNKNOWN, opinions, labels + shares * (opinions - labels))
