"""The numbers down the margin of a pleading, a bill or a manuscript under review."""

from itertools import pairwise

from sentfilter.reading.pdf.page import Line
from sentfilter.reading.pdf.wording import starts_midway

FEWEST = 5


def without_line_numbers(lines: list[Line]) -> list[Line]:
    """Left in, each would land in the middle of a sentence."""
    numbers = [line for line in lines if line.text.isdecimal() and len(line.text) < 5]
    if len(numbers) < FEWEST:
        return lines
    prose = [line for line in lines if line.text.count(" ") > 3]
    # The rows of a numbered table or list do not run on from one to the next.
    if 3 * sum(starts_midway(line.text) for line in prose) <= len(prose):
        return lines
    left, right = min(line.left for line in prose), max(line.right for line in prose)
    for margin in ([n for n in numbers if n.right < left], [n for n in numbers if n.left > right]):
        if _counts_lines(margin):
            dropped = set(margin)
            lines = [line for line in lines if line not in dropped]
    return lines


def _counts_lines(numbers: list[Line]) -> bool:
    values = [int(line.text) for line in sorted(numbers, key=lambda line: line.baseline)]
    steps = [after - before for before, after in pairwise(values)]
    return len(values) >= FEWEST and max(steps.count(1), steps.count(5)) >= 0.8 * len(steps)
