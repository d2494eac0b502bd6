"""What the network is told about a word, apart from its context.

Saved models name their features, so changing what one of them returns changes the file format.
Add a feature under a new name instead.
"""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

import numpy as np

from sentfilter.document import Ints
from sentfilter.model.vectors import WordVectors

LONGEST_WORD = 40

# Unicode's normal forms leave these alone.
_PLAIN_FORMS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"}
    | dict(zip("‘’“”–—−", "''\"\"---", strict=True))
)
_ASCII_SHAPES = str.maketrans(
    {chr(code): "X" for code in range(ord("A"), ord("Z") + 1)}
    | {chr(code): "x" for code in range(ord("a"), ord("z") + 1)}
    | {str(digit): "d" for digit in range(10)}
)
_LONG_RUN = re.compile(r"(?<=xx)x+|(?<=XXXXX)X+|(?<=ddddd)d+")
_ROMAN_NUMERAL = re.compile(r"(?=[ivxlc])c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})\.?")
_NUMBER_RANGES = (0, 1, 2, 12, 31, 99, 999, 1499, 1899, 2099)


def fold(text: str) -> str:
    """Text without case, accents, ligatures or typographic quotes: Cæsar’s becomes caesar's."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_FORMS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Words(NamedTuple):
    """Features are worked out a column at a time: new words are much of a document's cost."""

    written: list[str]
    folded: list[str]
    # Folded, then upper case if capitalised: the -ia of Gallia is not the -ia of militia.
    cased: list[str]
    vector_rows: Ints
    usual_casing: list[int]  # 0 for a word that has no pretrained vector

    @classmethod
    def of(cls, words: Sequence[str], vectors: WordVectors) -> "Words":
        written = [word[:LONGEST_WORD] for word in words]
        folded = list(map(fold, written))
        cased = [f.upper() if w[:1].isupper() else f for w, f in zip(written, folded, strict=True)]
        rows = vectors.find(folded)
        return cls(written, folded, cased, rows, vectors.casing[rows].tolist())


def _shape(word: str) -> str:
    if not word.isascii():
        word = "".join("X" if c.isupper() else "x" if c.islower() else fold(c) for c in word)
    return _shorten(word.translate(_ASCII_SHAPES))


@lru_cache(maxsize=1024)
def _shorten(shape: str) -> str:
    return _LONG_RUN.sub("", shape)


def _kind(written: str, folded: str, usual_casing: int) -> str:
    """A number's size, or a word's capitals beside its usual ones: "Bush" is odder than "Paris"."""
    if folded.isdigit() and folded.isascii():
        return f"number {bisect_left(_NUMBER_RANGES, int(folded))} {folded.endswith('00')}"
    case = "upper" if written.isupper() else "title" if written[:1].isupper() else "lower"
    return f"{case} {'numeral' if _ROMAN_NUMERAL.fullmatch(folded) else usual_casing}"


FEATURES: Mapping[str, Callable[[Words], Iterable[str]]] = {
    "word": lambda words: words.folded,
    "cased": lambda words: words.cased,
    "shape": lambda words: map(_shape, words.written),
    "kind": lambda words: map(_kind, words.written, words.folded, words.usual_casing),
    "first3": lambda words: [word[:3] for word in words.cased],
    "last2": lambda words: [word[-2:] for word in words.cased],
    "last3": lambda words: [word[-3:] for word in words.cased],
    "last4": lambda words: [word[-4:] for word in words.cased],
}


@dataclass(frozen=True, slots=True)
class WordRows:
    """Where some words stand in a model's tables. Row 0 of either table means "unknown"."""

    vectors: Ints  # a row of the pretrained vectors for each word
    channel: Ints  # words × features: rows of the trainable channel


class Lexicon:
    """Turns words into rows of the pretrained vectors and of the trainable channel."""

    def __init__(self, vectors: WordVectors, features: Sequence[str], entries: Sequence[str]):
        self.vectors = vectors
        self.features = features
        self.entries = entries  # such as "last3 ius", for the channel's rows from 1 on
        self._rows: dict[str, dict[str, int]] = {name: {} for name in features}
        for row, entry in enumerate(entries, start=1):
            name, _, value = entry.partition(" ")
            self._rows[name][value] = row

    def look_up(self, words: Sequence[str]) -> WordRows:
        described = Words.of(words, self.vectors)
        channel = np.empty((len(words), len(self.features)), dtype=np.int32)
        for index, name in enumerate(self.features):
            channel[:, index] = list(
                map(self._rows[name].get, FEATURES[name](described), repeat(0))
            )
        return WordRows(described.vector_rows, channel)


def describe(
    words: Sequence[str], vectors: WordVectors, features: Sequence[str]
) -> Iterator[list[str]]:
    """For each feature, every word's entry in the channel."""
    described = Words.of(words, vectors)
    return ([f"{name} {value}" for value in FEATURES[name](described)] for name in features)
