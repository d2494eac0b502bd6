"""The order in which a page's lines are read.

The order in which they were drawn is nearly always right, so it is kept unless the page's geometry
plainly contradicts it.
"""

from heapq import merge
from itertools import pairwise
from typing import NamedTuple

from sentfilter.reading.pdf.page import Line, overlap, same_size
from sentfilter.reading.pdf.wording import BULLETS

MOST_STACKS = 60  # a page with more is a chart or a table, and sorting is quadratic
MOST_LINES = 1000  # more than a newspaper has; layout analysis would take minutes


class Stack(NamedTuple):
    """Lines that were drawn one after another, down the page."""

    lines: list[Line]
    left: float
    right: float
    top: float
    bottom: float


def is_interleaved(lines: list[Line]) -> bool:
    """Whether columns of prose were drawn row by row, which only layout analysis can undo."""
    if len(lines) > MOST_LINES:
        return False
    long = [line for line in lines if line.right - line.left > 9 * line.size]
    jumps = [
        (one, other)
        for one, other in pairwise(long)
        if other.left > one.right and abs(other.baseline - one.baseline) < one.size
    ]
    # The cells of a table also stand side by side, but few of them start in mid-sentence.
    running_on = sum(one.text[0].islower() or other.text[0].islower() for one, other in jumps)
    return running_on >= max(2, len(jumps) / 3) and len(jumps) >= max(3, len(long) / 10)


def in_reading_order(lines: list[Line]) -> list[Line]:
    """The lines, with each stack after those above it and to its left."""
    stacks = _stacks([line for line in lines if not line.sideways])
    if len(stacks) <= MOST_STACKS:
        stacks = _sorted(stacks)
    sideways = [line for line in lines if line.sideways]
    return [line for stack in stacks for line in stack.lines] + sideways


def _stacks(lines: list[Line]) -> list[Stack]:
    groups: list[list[Line]] = []
    for line in lines:
        if groups and _is_next(line, groups[-1][-1]):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [
        Stack(
            group,
            min(line.left for line in group),
            max(line.right for line in group),
            group[0].baseline - group[0].size / 2,
            group[-1].baseline,
        )
        for group in _zipped(groups)
    ]


def _is_next(line: Line, last: Line) -> bool:
    drop = (line.baseline - last.baseline) / (line if last.text in BULLETS else last).size
    if abs(drop) < 0.5:
        return line.left >= last.left
    return 0 < drop < 3 and (overlap(line, last) or line.left < last.left)


def _zipped(groups: list[list[Line]]) -> list[list[Line]]:
    """Layout analysis may take a list's indented lines first, and the lines between them later."""
    zipped: list[list[Line]] = []
    for group in groups:
        if zipped and any(_is_between(group[0], *pair) for pair in pairwise(zipped[-1][-9:])):
            zipped[-1] = list(merge(zipped[-1], group, key=lambda line: line.baseline))
        else:
            zipped.append(group)
    return zipped


def _is_between(line: Line, above: Line, below: Line) -> bool:
    return all(
        0.9 < (lower.baseline - upper.baseline) / line.size < 1.5
        and same_size(upper.size, lower.size)
        and overlap(upper, lower)
        for upper, lower in ((above, line), (line, below))
    )


def _precedes(one: Stack, other: Stack) -> bool:
    if one.right <= other.left:
        return one.top < other.bottom and other.top < one.bottom
    if one.bottom <= other.top:
        return one.left < other.right
    if one.left >= other.left:
        return False
    # A column may run into a box that is wider than it is, above or below its neighbour.
    beside = [line.right for line in one.lines if other.top < line.baseline <= other.bottom]
    return len(beside) > 2 and max(beside) <= other.left


def _sorted(stacks: list[Stack]) -> list[Stack]:
    waiting, done = dict(enumerate(stacks)), []

    def place(index: int) -> None:
        if (stack := waiting.pop(index, None)) is not None:
            for earlier in [i for i, other in waiting.items() if _precedes(other, stack)]:
                place(earlier)
            done.append(stack)

    for index in range(len(stacks)):
        place(index)
    return done
