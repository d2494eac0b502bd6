"""Pretrained word vectors, stored at four bits a dimension and decoded only as words turn up."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from sentfilter.document import Floats, Ints

BUNDLED_VECTORS = "english.vectors"
LEVEL_SCALE = 0.25  # the size of a typical component


@dataclass(frozen=True, slots=True)
class WordVectors:
    """Vectors for folded words. Row 0 is the empty word, whose zeros stand for any unknown one."""

    words: NDArray[np.bytes_]  # UTF-8, sorted, cut to a fixed width
    codes: NDArray[np.uint8]  # words × half the dimensions
    codebook: Floats  # the two numbers that each code stands for
    scales: NDArray[np.float16]
    casing: NDArray[np.uint8]  # how each word is usually capitalised, as a small code

    @property
    def size(self) -> int:
        return int(self.codes.shape[1] * self.codebook.shape[1])

    def find(self, folded_words: Sequence[str]) -> Ints:
        """The row of each word."""
        encoded = [word.encode(errors="replace") for word in folded_words]
        wanted = np.array(encoded, dtype=self.words.dtype)
        rows = np.searchsorted(self.words, wanted, side="right") - 1
        return np.where(self.words[rows] == wanted, rows, 0).astype(np.int32)

    def decode(self, rows: Ints) -> Floats:
        vectors = self.codebook.take(self.codes[rows], axis=0).reshape(len(rows), self.size)
        vectors *= self.scales[rows, None].astype(np.float32)
        return vectors

    def levelled(self, power: float) -> "WordVectors":
        """With a power of 1 all vectors are equally long; above 1, long ones become the shortest.

        Rare words have the longest vectors, so they would win the pooling from "who" and "not".
        """
        if not power:
            return self
        ratios = self.scales.astype(np.float64) / LEVEL_SCALE
        np.power(ratios, 1 - power, out=ratios, where=ratios > 0)
        return replace(self, scales=(LEVEL_SCALE * ratios).astype(np.float16))

    def to_tensors(self) -> dict[str, np.ndarray]:
        tensors = {f"vectors.{field.name}": getattr(self, field.name) for field in fields(self)}
        # safetensors has no string type
        return tensors | {"vectors.words": self.words.view(np.uint8).reshape(len(self.words), -1)}

    @classmethod
    def from_tensors(cls, tensors: dict[str, np.ndarray]) -> "WordVectors":
        parts = {field.name: tensors[f"vectors.{field.name}"] for field in fields(cls)}
        parts["words"] = parts["words"].view(f"S{parts['words'].shape[1]}").ravel()
        return cls(**parts)


def load_vectors(path: Path) -> WordVectors:
    return WordVectors.from_tensors(load_file(path))
