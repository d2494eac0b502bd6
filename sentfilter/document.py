"""The frozen records that pass between stages: read, split, classify, select, render.

Between splitting and selection, sentences travel as columns rather than one object each, so
that only the sentences that are printed cost any Python time.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:  # `--help` should not pay for NumPy
    import numpy as np
    from numpy.typing import NDArray

    Bools = NDArray[np.bool_]
    Floats = NDArray[np.float32]
    Ints = NDArray[np.int32]
else:
    Bools = Floats = Ints = object

Via = Literal["class", "name", "pronoun", "context"]


@dataclass(frozen=True, slots=True)
class Source:
    """One input, as bytes. `name` is what results and errors call it."""

    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Text:
    """A document that is already a string. Its sentences have `name` as their file."""

    content: str
    name: str | None = None


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """Everything besides its bytes that decides which sentences a source has."""

    lines: bool = False
    pages: tuple[range, ...] | None = None
    password: str | None = None
    encoding: str | None = None


class Role(IntEnum):
    """What a paragraph is to its document."""

    BODY = 0
    HEADING = 1
    NOTE = 2  # a footnote, a caption or other small print
    LINE = 3  # a line under `--lines`: one sentence, whatever it holds


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Text that no sentence crosses: not empty, with single spaces as its only white space.

    From `offsets[i]` on, the text stands on `places[i]`: a page in a PDF, a line in a text file,
    counted from 1. The first offset is 0.
    """

    text: str
    offsets: Sequence[int]
    places: Sequence[int]
    role: Role = Role.BODY


@dataclass(frozen=True, slots=True)
class SentenceTable:
    """Consecutive sentences of one document, a row each."""

    texts: list[str]
    places: Ints  # the page or line on which each starts
    roles: Ints
    opens_paragraph: Bools


@dataclass(frozen=True, slots=True)
class Tokens:
    """The tokens of many sentences. Sentence `i` has those from `bounds[i]` to `bounds[i + 1]`."""

    words: list[str]  # the distinct tokens, each exactly as written
    ids: Ints  # for each token, its index in `words`
    starts: Ints  # for each token, its offset in its sentence's text
    bounds: Ints


@dataclass(frozen=True, slots=True)
class Labels:
    """What one model says about the rows of a `SentenceTable`."""

    classes: tuple[str, ...]
    scores: Floats  # sentences × classes, as probabilities
    spans: Ints  # rows of (sentence, start, end, class), sorted, whatever the sentence's score


@dataclass(frozen=True, slots=True)
class Analysis:
    """Consecutive sentences of one document, with what each model in use says about them."""

    table: SentenceTable
    labels: tuple[Labels, ...]

    def __len__(self) -> int:
        return len(self.table.texts)


@dataclass(frozen=True, slots=True)
class Span:
    """The words of a sentence that earned it a class: `text[start:end]`."""

    start: int
    end: int
    label: str


@dataclass(frozen=True, slots=True)
class Sentence:
    """A selected sentence, with the fields of `--json`."""

    file: str | None
    page: int | None
    line: int | None
    index: int
    text: str
    classes: tuple[str, ...]
    scores: Mapping[str, float]
    spans: tuple[Span, ...]
    via: Via | None
