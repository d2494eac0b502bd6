"""The forward pass of Kim (2014) in NumPy: convolve, pool over time, apply one dense layer."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sentfilter.document import Floats, Ints, Labels, Tokens
from sentfilter.model.exact import snap_columns
from sentfilter.model.spans import find_spans
from sentfilter.model.storage import Model
from sentfilter.model.table import PADDING, STEP, TapTable

TOKENS_A_BLOCK = 800  # so that a block's feature maps stay in the processor's cache
LONGEST_PIECE = 400  # a longer sentence is convolved in pieces and pooled as one
_LOWEST = np.iinfo(np.int16).min
_BEYOND = -1  # in place of a word, beyond a sentence's ends

_Steps = NDArray[np.int16]  # feature maps, in units of `STEP`


class _Block(NamedTuple):
    """Sentences of one length, a column each, so that pooling needs no mask."""

    sentences: Ints
    positions: Ints  # of their tokens
    words: Ints  # the ids of those tokens, with a margin of context above and below


class Classifier:
    """Labels sentences with one model. It keeps a table between calls, so it serves one thread."""

    def __init__(self, model: Model) -> None:
        self.card = model.card
        self._weights = model.weights
        self._table = TapTable(model)
        architecture = model.card.architecture
        kernel = model.weights["tagger.kernel" if architecture.tags_words else "dense.kernel"]
        if model.card.exclusive:  # what lifts every class alike speaks for none
            kernel = kernel - kernel.mean(axis=1, keepdims=True)
        self._evidence_kernels = [
            snap_columns(part) * STEP for part in np.split(kernel, len(architecture.widths))
        ]

    def label(self, tokens: Tokens) -> Labels:
        logits, evidence = self._forward(tokens)
        scores = softmax(logits) if self.card.exclusive else sigmoid(logits)
        return Labels(self.card.classes, scores, find_spans(self.card, tokens, scores, evidence))

    def _forward(self, tokens: Tokens) -> tuple[Floats, Floats]:
        """The logits of each sentence, and each token's evidence for each class."""
        dense = self._weights["dense.kernel"]
        pooled = np.full((len(tokens.bounds) - 1, len(dense)), _LOWEST, dtype=np.int16)
        evidence = np.empty((len(tokens.ids), dense.shape[1]), dtype=np.float32)
        for block, rows in self._with_rows(_blocks(tokens, self._table.margin), tokens.words):
            maps = self._activate(self._table.convolve(rows))
            peaks = maps.max(axis=1, keepdims=True)
            features = np.hstack(list(peaks[:, 0]))
            pooled[block.sentences] = np.maximum(pooled[block.sentences], features)
            evidence[block.positions] = self._evidence(maps, peaks)

        has_words = np.diff(tokens.bounds) > 0
        pooled[~has_words] = 0
        # In double precision, products of 16-bit numbers add up exactly.
        logits = (pooled @ dense.astype(np.float64) * STEP).astype(np.float32)
        logits += self._weights["dense.bias"]
        if self.card.architecture.tags_words and len(evidence):
            evidence += self._weights["tagger.bias"]
            strongest = np.maximum.reduceat(evidence, tokens.bounds[:-1][has_words])
            logits[has_words] += strongest * self._weights["gain.kernel"]
        return logits, evidence

    def _activate(self, maps: _Steps) -> _Steps:
        if self.card.architecture.activation == "tanh":
            maps[:] = np.rint(np.tanh(maps * STEP) / STEP)
        else:  # NumPy's vector loop for `maximum` needs an array on both sides
            np.maximum(maps, np.zeros(maps.shape[1:], dtype=np.int16), out=maps)
        return maps

    def _evidence(self, maps: _Steps, peaks: _Steps) -> Floats:
        """What the tagging head sees at each position or, without one, the filters that peak."""
        if not self.card.architecture.tags_words:
            maps = maps * (maps == peaks)
        _, length, sentences, filters = maps.shape
        total = np.zeros((length * sentences, len(self.card.classes)), dtype=np.float32)
        for part, kernel in zip(maps, self._evidence_kernels, strict=True):
            total += part.reshape(-1, filters).astype(np.float32) @ kernel
        return total.reshape(length, sentences, -1)

    def _with_rows(
        self, blocks: Iterator[_Block], words: list[str]
    ) -> Iterator[tuple[_Block, Ints]]:
        """Each block with its words' rows, admitting as many blocks at a time as surely fit."""
        rows = np.full(len(words) + 1, PADDING, dtype=np.int32)  # the last is for `_BEYOND`
        while run := list(islice(blocks, self._table.capacity // TOKENS_A_BLOCK)):
            needed = np.zeros(len(rows), dtype=np.bool_)
            for block in run:
                needed[block.words] = True
            ids = np.flatnonzero(needed[:_BEYOND])
            rows[ids] = self._table.admit([words[index] for index in ids.tolist()])
            yield from ((block, rows[block.words]) for block in run)


def _blocks(tokens: Tokens, margin: int) -> Iterator[_Block]:
    pieces = -(-np.diff(tokens.bounds) // LONGEST_PIECE)
    sentences = np.repeat(np.arange(len(pieces), dtype=np.int32), pieces)
    firsts, ends = tokens.bounds[sentences], tokens.bounds[sentences + 1]
    earlier_pieces = np.arange(len(sentences)) - np.searchsorted(sentences, sentences)
    starts = firsts + LONGEST_PIECE * earlier_pieces
    lengths = np.minimum(ends - starts, LONGEST_PIECE)

    order = np.argsort(lengths, kind="stable")
    for first, last in pairwise(np.flatnonzero(np.diff(lengths[order], prepend=0, append=0))):
        window = np.arange(-margin, lengths[order[first]] + margin)[:, None]
        # Full pieces go one to a block, so no block holds a sentence twice.
        step = max(TOKENS_A_BLOCK // (len(window) + 1), 1)
        for start in range(first, last, step):
            chosen = order[start : min(start + step, last)]
            positions = starts[chosen] + window
            inside = (positions >= firsts[chosen]) & (positions < ends[chosen])
            words = np.where(inside, tokens.ids.take(positions, mode="clip"), _BEYOND)
            yield _Block(sentences[chosen], positions[margin : len(window) - margin], words)


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * logits), dtype=np.float32)


def softmax(logits: Floats) -> Floats:
    powers: Floats = np.exp(logits - logits.max(axis=1, keepdims=True))
    powers /= powers.sum(axis=1, keepdims=True)
    return powers
