"""Labelled sentences as the padded arrays that the network takes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sentfilter.document import Floats, Ints, Tokens
from sentfilter.model.features import Lexicon, WordRows, describe
from sentfilter.model.vectors import WordVectors

UNKNOWN = -1.0
LENGTH_JITTER = 3  # tokens: batches of like length waste little padding, yet differ every epoch


class Inputs(NamedTuple):
    """Each distinct word of a batch is described once."""

    vectors: Floats  # words × dimensions, pretrained
    channel: Ints  # words × features
    ids: Ints  # sentences × positions: 1 + an index into the words, or 0 for padding


class Batch(NamedTuple):
    inputs: Inputs
    targets: Floats  # sentences × classes
    weights: Floats
    tags: Floats  # sentences × positions × classes


@dataclass(frozen=True, slots=True)
class Examples:
    """Sentences with what is known of them. A weight of 0 means that a class was not labelled."""

    lexicon: Lexicon
    tokens: Tokens
    rows: WordRows  # of `tokens.words`
    targets: Floats  # sentences × classes, from 0 to 1
    weights: Floats  # sentences × classes
    tags: NDArray[np.float16] | None = None  # tokens × classes, from 0 to 1, or `UNKNOWN`

    def batches(self, chosen: Ints, size: int, random: np.random.Generator) -> Iterator[Batch]:
        """One shuffled pass over the chosen sentences."""
        return map(self.batch, self.shuffled(chosen, size, random))

    def shuffled(self, chosen: Ints, size: int, random: np.random.Generator) -> Iterator[Ints]:
        """The chosen sentences in groups of like length."""
        lengths = np.diff(self.tokens.bounds)[chosen]
        order = chosen[np.argsort(lengths + random.uniform(0, LENGTH_JITTER, len(chosen)))]
        for start in random.permutation(range(0, len(order), size)):
            yield order[start : start + size]

    def batch(self, sentences: Ints) -> Batch:
        starts, ends = self.tokens.bounds[sentences], self.tokens.bounds[sentences + 1]
        positions = starts[:, None] + np.arange(max((ends - starts).max(), 1))
        inside = positions < ends[:, None]
        words, ids = np.unique(self.tokens.ids[positions[inside]], return_inverse=True)
        padded = np.zeros(positions.shape, dtype=np.int32)
        padded[inside] = ids + 1
        vectors = self.lexicon.vectors.decode(self.rows.vectors[words])
        tags = np.full((*positions.shape, self.targets.shape[1]), UNKNOWN, dtype=np.float32)
        if self.tags is not None:
            tags[inside] = self.tags[positions[inside]]
        inputs = Inputs(vectors, self.rows.channel[words], padded)
        return Batch(inputs, self.targets[sentences], self.weights[sentences], tags)


def build_lexicon(
    vectors: WordVectors, features: Sequence[str], tokens: Tokens, fewest: int = 1
) -> Lexicon:
    """A lexicon with a trainable row for each feature value that occurs `fewest` times or more."""
    occurrences = np.bincount(tokens.ids, minlength=len(tokens.words)).tolist()
    counts: Counter[str] = Counter()
    for entries in describe(tokens.words, vectors, features):
        for entry, count in zip(entries, occurrences, strict=True):
            counts[entry] += count
    return Lexicon(vectors, features, sorted(e for e, count in counts.items() if count >= fewest))
