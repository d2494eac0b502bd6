"""The convolution as a table: each distinct word's vector times every tap of every filter.

A filter's response at a position is then a sum of table rows, one for each word under it, and
the multiplying is done once for a word rather than once for each time that it occurs.
"""

from collections.abc import Sequence

import numpy as np

from sentfilter.document import Floats, Ints
from sentfilter.model.storage import Model

PADDING = 0  # the row of zeros that stands beyond a sentence's ends
TABLE_BYTES = 80_000_000
CAPACITY_RANGE = (1_000, 30_000)  # words
BLOCK_ROWS = 96  # a multiple of the tile sizes of the usual BLAS kernels
_WORDS_AT_ONCE = 8 * BLOCK_ROWS


def multiply(rows: Floats, kernel: Floats) -> Floats:
    """`rows @ kernel`, with the same bits for a row whichever rows come with it.

    BLAS picks its routine, and so its rounding, by the shape of the problem. Blocks of one
    fixed shape keep a sentence's score independent of batches, jobs and the cache.
    """
    count, size = rows.shape
    whole, spare = divmod(count, BLOCK_ROWS)
    product = np.empty((whole + 1, BLOCK_ROWS, kernel.shape[1]), dtype=np.float32)
    np.matmul(rows[: count - spare].reshape(whole, BLOCK_ROWS, size), kernel, out=product[:whole])
    if spare:
        last = np.zeros((BLOCK_ROWS, size), dtype=np.float32)
        last[:spare] = rows[-spare:]
        np.matmul(last, kernel, out=product[whole])
    return product.reshape(-1, kernel.shape[1])[:count]


class TapTable:
    """The rows of the words seen lately, in a bounded amount of memory."""

    def __init__(self, model: Model) -> None:
        self._model = model
        architecture = model.card.architecture
        kernels, biases = [], []
        self._taps_of_width: list[list[tuple[int, int]]] = []  # (tap, offset from the position)
        for width in architecture.widths:
            offsets = range(-((width - 1) // 2), width // 2 + 1)  # Keras's "same" padding
            self._taps_of_width.append(list(enumerate(offsets, start=len(kernels))))
            kernels += list(model.weights[f"width{width}.kernel"])
            # The middle tap never lies on padding, so it can carry the bias.
            biases += [model.weights[f"width{width}.bias"] * (offset == 0) for offset in offsets]
        self._kernel, self._bias = np.hstack(kernels), np.hstack(biases)
        self.margin = max(architecture.widths) // 2
        self.capacity = int(np.clip(TABLE_BYTES // self._bias.nbytes, *CAPACITY_RANGE))
        self._rows = np.zeros((len(kernels), self.capacity + 1, architecture.filters), np.float32)
        self._row_of: dict[str, int] = {}
        self._word_at = [""] * (self.capacity + 1)
        self._last_used = np.zeros(self.capacity + 1, dtype=np.int64)
        self._clock = 0

    def convolve(self, rows: Ints) -> Floats:
        """Widths × positions × sentences × filters, from rows with a margin at each end."""
        length = len(rows) - 2 * self.margin
        shape = (len(self._taps_of_width), length, rows.shape[1], self._rows.shape[2])
        maps, term = np.empty(shape, dtype=np.float32), np.empty(shape[1:], dtype=np.float32)
        for total, taps in zip(maps, self._taps_of_width, strict=True):
            for index, (tap, offset) in enumerate(taps):
                under_tap = rows[self.margin + offset :][:length]
                # "clip" spares NumPy a buffered copy; no row is out of range.
                self._rows[tap].take(under_tap, axis=0, out=term if index else total, mode="clip")
                if index:
                    total += term
        return maps

    def admit(self, words: Sequence[str]) -> Ints:
        """The rows of up to `capacity` distinct words. They hold until the next call."""
        self._clock += 1
        rows = np.array([self._row_of.get(word, PADDING) for word in words], dtype=np.int32)
        self._last_used[rows] = self._last_used[PADDING] = self._clock
        if len(missing := np.flatnonzero(rows == PADDING)):
            rows[missing] = np.argsort(self._last_used, kind="stable")[: len(missing)]
            for start in range(0, len(missing), _WORDS_AT_ONCE):
                part = missing[start : start + _WORDS_AT_ONCE]
                self._fill(rows[part], [words[index] for index in part.tolist()])
        return rows

    def _fill(self, rows: Ints, words: list[str]) -> None:
        for row, word in zip(rows.tolist(), words, strict=True):
            self._row_of.pop(self._word_at[row], None)
            self._row_of[word], self._word_at[row] = row, word
        self._last_used[rows] = self._clock
        products = multiply(self._embed(words), self._kernel)
        products += self._bias
        self._rows[:, rows] = products.reshape(len(words), len(self._rows), -1).swapaxes(0, 1)

    def _embed(self, words: Sequence[str]) -> Floats:
        lexicon, weights = self._model.lexicon, self._model.weights
        architecture = self._model.card.architecture
        found = lexicon.look_up(words)
        vectors: Floats = weights["channel.kernel"][found.channel].sum(axis=1)
        if architecture.pretrained:
            pretrained = lexicon.vectors.decode(found.vectors)
            added = architecture.channel == "added"
            vectors = pretrained + vectors if added else np.hstack([pretrained, vectors])
        for layer in range(len(architecture.mixing)):
            vectors = np.maximum(vectors, 0) if layer else vectors
            vectors = multiply(vectors, weights[f"mixing{layer}.kernel"])
            vectors += weights[f"mixing{layer}.bias"]
        return vectors
