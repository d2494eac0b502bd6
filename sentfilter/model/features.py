"""What the network is told about a word, apart from its context.

Saved models name their features, so changing what one of them returns changes the file format.
Add a feature under a new name instead.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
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


class Word(NamedTuple):
    written: str
    folded: str
    usual_casing: int  # 0 for a word that has no pretrained vector


def _shape(word: Word) -> str:
    text = word.written
    if not text.isascii():
        text = "".join("X" if c.isupper() else "x" if c.islower() else fold(c) for c in text)
    return _LONG_RUN.sub("", text.translate(_ASCII_SHAPES))


def _kind(word: Word) -> str:
    """A number's size, or a word's capitals beside its usual ones: "Bush" is odder than "Paris"."""
    if word.folded.isascii() and word.folded.isdigit():
        above = sum(int(word.folded) > limit for limit in _NUMBER_RANGES)
        return f"number {above} {word.folded.endswith('00')}"
    case = "upper" if word.written.isupper() else "title" if word.written[:1].isupper() else "lower"
    return f"{case} {'numeral' if _ROMAN_NUMERAL.fullmatch(word.folded) else word.usual_casing}"


def _marked(word: Word, affix: str) -> str:
    """An affix says one thing in a name and another in a common word: Gallia, militia."""
    return affix.upper() if word.written[:1].isupper() else affix


FEATURES: Mapping[str, Callable[[Word], str]] = {
    "word": lambda word: word.folded,
    "cased": lambda word: _marked(word, word.folded),
    "shape": _shape,
    "kind": _kind,
    "first3": lambda word: _marked(word, word.folded[:3]),
    "last2": lambda word: _marked(word, word.folded[-2:]),
    "last3": lambda word: _marked(word, word.folded[-3:]),
    "last4": lambda word: _marked(word, word.folded[-4:]),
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
        self._rows = {entry: row for row, entry in enumerate(entries, start=1)}

    def look_up(self, words: Sequence[str]) -> WordRows:
        vector_rows, columns = describe(words, self.vectors, self.features)
        channel = np.zeros((len(words), len(self.features)), dtype=np.int32)
        for index, entries in enumerate(columns):
            channel[:, index] = [self._rows.get(entry, 0) for entry in entries]
        return WordRows(vector_rows, channel)


def describe(
    words: Sequence[str], vectors: WordVectors, features: Sequence[str]
) -> tuple[Ints, Iterator[list[str]]]:
    """Each word's row in `vectors`, and for each feature every word's entry in the channel."""
    written = [word[:LONGEST_WORD] for word in words]
    folded = [fold(word) for word in written]
    rows = vectors.find(folded)
    described = list(map(Word, written, folded, vectors.casing[rows].tolist()))
    return rows, (
        [f"{name} {value}" for value in map(FEATURES[name], described)] for name in features
    )
