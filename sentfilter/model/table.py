"""The convolution as a table: each distinct word's vector times every tap of every filter.

A filter's response at a position is then a sum of table rows, one for each word under it, and
the multiplying is done once for a word rather than once for each time that it occurs.
"""

from collections.abc import Sequence
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from sentfilter.document import Floats, Ints
from sentfilter.model.exact import snap_columns, snap_rows
from sentfilter.model.storage import Model

PADDING = 0  # the row of zeros that stands beyond a sentence's ends
TABLE_BYTES = 80_000_000
CAPACITY_RANGE = (1_000, 30_000)  # words
STEP = 2.0**-8  # rows are 16-bit multiples of this: quick to add, and their sums are exact
_WORDS_AT_ONCE = 128  # so that their products stay in the processor's cache


class TapTable:
    """The rows of the words seen lately, in a bounded amount of memory."""

    def __init__(self, model: Model) -> None:
        self._model = model
        architecture = model.card.architecture
        self._vectors = model.lexicon.vectors.levelled(architecture.levelling)
        kernels: list[Floats] = []
        biases: list[Floats] = []
        self._taps_of_width: list[list[tuple[int, int]]] = []  # (tap, offset from the position)
        for width in architecture.widths:
            offsets = range(-((width - 1) // 2), width // 2 + 1)  # Keras's "same" padding
            self._taps_of_width.append(list(enumerate(offsets, start=len(kernels))))
            kernels += list(model.weights[f"width{width}.kernel"])
            # The middle tap never lies on padding, so it can carry the bias.
            biases += [model.weights[f"width{width}.bias"] * (offset == 0) for offset in offsets]
        self._kernel, self._bias = snap_columns(np.hstack(kernels)) / STEP, np.hstack(biases) / STEP
        self._mixing = [
            (snap_columns(model.weights[f"mixing{n}.kernel"]), model.weights[f"mixing{n}.bias"])
            for n in range(len(architecture.mixing))
        ]
        self._largest = np.iinfo(np.int16).max // max(architecture.widths)  # no sum overflows
        self.margin = max(architecture.widths) // 2
        self.capacity = int(np.clip(TABLE_BYTES // (2 * len(self._bias)), *CAPACITY_RANGE))
        self._rows = np.zeros((len(kernels), self.capacity + 1, architecture.filters), np.int16)
        self._row_of: dict[str, int] = {}
        self._word_at = [""] * (self.capacity + 1)
        self._last_used = np.zeros(self.capacity + 1, dtype=np.int64)
        self._clock = 0

    def convolve(self, rows: Ints) -> NDArray[np.int16]:
        """Widths × positions × sentences × filters, from rows with a margin at each end."""
        length = len(rows) - 2 * self.margin
        shape = (len(self._taps_of_width), length, rows.shape[1], self._rows.shape[2])
        maps, term = np.empty(shape, dtype=np.int16), np.empty(shape[1:], dtype=np.int16)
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
        rows = np.array(list(map(self._row_of.get, words, repeat(PADDING))), dtype=np.int32)
        self._last_used[rows] = self._last_used[PADDING] = self._clock
        if len(missing := np.flatnonzero(rows == PADDING)):
            rows[missing] = np.argpartition(self._last_used, len(missing) - 1)[: len(missing)]
            self._fill(rows[missing], [words[index] for index in missing.tolist()])
        return rows

    def _fill(self, rows: Ints, words: list[str]) -> None:
        for row, word in zip(rows.tolist(), words, strict=True):
            self._row_of.pop(self._word_at[row], None)
            self._row_of[word], self._word_at[row] = row, word
        self._last_used[rows] = self._clock
        found = self._model.lexicon.look_up(words)
        for start in range(0, len(words), _WORDS_AT_ONCE):
            part = slice(start, start + _WORDS_AT_ONCE)
            vectors = self._embed(found.vectors[part], found.channel[part])
            products = snap_rows(vectors) @ self._kernel
            products += self._bias
            np.rint(products, out=products)
            steps = products.clip(-self._largest, self._largest, out=products).astype(np.int16)
            self._rows[:, rows[part]] = steps.reshape(len(steps), len(self._rows), -1).swapaxes(
                0, 1
            )

    def _embed(self, vector_rows: Ints, channel_rows: Ints) -> Floats:
        architecture = self._model.card.architecture
        vectors: Floats = self._model.weights["channel.kernel"][channel_rows].sum(axis=1)
        if architecture.pretrained:
            pretrained = self._vectors.decode(vector_rows)
            added = architecture.channel == "added"
            vectors = pretrained + vectors if added else np.hstack([pretrained, vectors])
        for layer, (kernel, bias) in enumerate(self._mixing):
            vectors = snap_rows(np.maximum(vectors, 0) if layer else vectors) @ kernel + bias
        return vectors
