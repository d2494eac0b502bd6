"""The records that pass between the steps of reading a PDF.

Lengths are in points, measured as the text is read: rightwards from the left edge of the page and
downwards from its top. Runs and lines are tuples because a book has tens of thousands of them.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from sentfilter.reading.pdf.frame import Frame

GUTTER = 0.85  # in ems: the narrowest gap that parts two columns
MIXED_FONTS = "(mixed)"
BOLD = re.compile(r"bold|black|heavy|demi|medi|(?:cm|sf)bx|T?B$", re.IGNORECASE)


class Run(NamedTuple):
    """Characters that stand side by side on one baseline, as an engine reports them."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    font: str
    turn: int = 0  # quarter turns, anticlockwise, from the horizontal
    mapped: bool = True  # if not, `text` holds the font's own codes, which may mean anything


class Drawing(NamedTuple):
    """What an engine found on a page."""

    runs: list[Run]
    frame: Frame
    pictured: Callable[[], float]  # the share of the page under pictures; slow, and seldom needed


class Line(NamedTuple):
    """A printed line of one column, or one cell of a table's row."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    font: str
    opens_note: bool = False  # it began with a raised mark
    sideways: bool = False  # it runs across most of the page's text
    tabular: bool = False  # it was joined from several cells


class Fault(Enum):
    """Why a page, or much of it, could not be read."""

    SCAN = auto()
    UNMAPPED = auto()
    DAMAGED = auto()


class Style(NamedTuple):
    """The type in which text is set."""

    size: float
    font: str


NO_STYLE = Style(1.0, "")


@dataclass(frozen=True, slots=True)
class Page:
    """The lines of one page. `number` is physical and counts from 1."""

    number: int
    lines: list[Line]
    height: float = 0.0
    fault: Fault | None = None
    body: Style = NO_STYLE  # known once the pages around it have been seen


def main_style(lines: Iterable[Line]) -> tuple[Style, int]:
    """The commonest size with its commonest font, and how many characters have that size."""
    fonts: defaultdict[float, defaultdict[str, int]] = defaultdict(lambda: defaultdict(int))
    for line in lines:
        fonts[line.size][line.font] += len(line.text)
    if not fonts:
        return NO_STYLE, 0
    size, counts = max(fonts.items(), key=lambda item: sum(item[1].values()))
    font = max(counts, key=lambda font: (font != MIXED_FONTS, counts[font]))
    return Style(size, font), sum(counts.values())


def same_size(one: float, other: float) -> bool:
    """Whether two sizes of type differ by no more than rounding does."""
    return abs(one - other) <= 0.045 * max(one, other)


def overlap(one: Line, other: Line) -> bool:
    """Whether one line stands at least partly over the other."""
    return one.left <= other.right and other.left <= one.right


def is_bold(line: Line) -> bool:
    """Judged by the name of its font, since few fonts state their weight truly."""
    return BOLD.search(line.font) is not None
