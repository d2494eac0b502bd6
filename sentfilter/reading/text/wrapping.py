"""Whether a line break ends a paragraph or merely wraps it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from sentfilter.reading.text.lines import Kind, Line

_NARROWEST = 20  # columns
_WIDEST = 200
# A wrapped line falls short of the usual one by no more than this, counting the next word.
_FULL = 0.85

_CLOSED = re.compile(r"""[.!?…。！？][)\]"'”’»*_`]*(?: ?\[\^?\w+\])*$""")
_UNFINISHED = re.compile(
    r"(?:[,(&]|(?<![^ (])(?:a|an|the|of|and|or|to|by|with|from|in|at|for|that|was|is|"
    r"Mrs?\.|Ms\.|Dr\.|St\.|Prof\.|Cn\.|[A-HJ-Z]\.))$"
)
_NEVER_JOINED = (Kind.HEADING, Kind.RULE, Kind.APART)
_ITEMS = (Kind.BULLET, Kind.NUMBERED)


@dataclass(frozen=True, slots=True)
class Wrapping:
    """How a stretch of text is laid out."""

    width: int | None = None  # of its usual full line, if it is hard-wrapped
    double_spaced: bool = False


def measure(lines: Sequence[Line]) -> Wrapping:
    """Lines that surely run on are many and of much the same length, if the text is wrapped."""
    pairs = [pair for pair in pairwise(lines) if not pair[1].blanks_before]
    if double_spaced := not pairs and len(lines) > 3:
        pairs = list(pairwise(lines))
    lengths = sorted(
        above.length
        for above, below in pairs
        if below.text[0].islower() and below.kind is Kind.PROSE and above.text[-1] not in ".!?"
    )
    if len(lengths) <= len(pairs) * (0.4 if double_spaced else 0.1):
        return Wrapping()
    width = lengths[len(lengths) // 2]
    alike = sum(abs(length - width) <= width / 4 for length in lengths)
    if _NARROWEST <= width <= _WIDEST and 2 * alike > len(lengths):
        return Wrapping(width, double_spaced)
    return Wrapping()


def is_closed(text: str) -> bool:
    """Whether the text ends as a sentence does."""
    return not text[-1].isalpha() and bool(_CLOSED.search(text[-30:]))


def continues(paragraph: Sequence[Line], line: Line, turns_page: bool, wrapping: Wrapping) -> bool:
    """Whether `line` belongs to the paragraph so far."""
    first, last = paragraph[0], paragraph[-1]
    if last.kind in _NEVER_JOINED or line.kind in _NEVER_JOINED or last.ends_in_column:
        return False
    if line.quote and line.quote.count(">") != first.quote.count(">"):
        return False
    full = _is_full(last, line, wrapping.width)
    if line.blanks_before > wrapping.double_spaced and not turns_page:
        # As between two columns of a page.
        return full and _runs_on(last, line) and line.indent <= last.indent
    if line.kind in _ITEMS:
        return _only_looks_like_item(first, last, line, full)
    if full and line.text[0].islower():
        return True
    return _continues_by_shape(first, last, line, full, wrapping)


def _is_full(last: Line, line: Line, width: int | None) -> bool:
    """Whether `last` ended for want of room."""
    if width is None or last.length > 2 * width:
        return False
    return (
        last.length >= _FULL * width
        or last.length + len(line.text.partition(" ")[0]) >= _FULL * width
    )


def _runs_on(last: Line, line: Line) -> bool:
    word = line.text.partition(" ")[0]
    return (
        line.kind is Kind.PROSE
        and word.islower()
        and word[0].isalpha()
        and (last.text[-1].isalpha() or last.text[-1] == ",")
    )


def _only_looks_like_item(first: Line, last: Line, line: Line, full: bool) -> bool:
    """Wrapping can put "M. Antonius", "44. He" or "- a dash" at the start of a line."""
    if first.kind is line.kind and line.indent <= first.indent and _marker(first) == _marker(line):
        return False
    if (
        last.text.endswith((":", ";", "; and", "; or"))
        or line.text[0] > "~"
        and line.text[0] != "–"
    ):
        return False
    if line.kind is Kind.BULLET and (line.indent > last.indent or first.kind in _ITEMS):
        return False
    if is_closed(last.text):
        return full and line.text[0] in "[ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    return full or bool(_UNFINISHED.search(last.text[-8:]))


def _marker(item: Line) -> str:
    """The style of a list item's mark."""
    mark = item.text.partition(" ")[0]
    return re.sub("[A-Z]+", "A", re.sub("[a-z]+", "a", re.sub(r"\d+", "0", mark)))


def _continues_by_shape(
    first: Line, last: Line, line: Line, full: bool, wrapping: Wrapping
) -> bool:
    if _UNFINISHED.search(last.text[-8:]):
        return True
    if line.text[0].islower():
        # Lines broken by hand, rather than a list or notes in lower case.
        return not first.text[0].islower() and last.text.count(" ") >= 2
    if is_closed(last.text) or last.text[-1] == ":":
        return full and (line.indent <= last.indent or last.kind in _ITEMS)
    if last.text.isupper() and not line.text.isupper() and first is last:
        return False
    if full or (first.kind in _ITEMS and line.indent > first.indent):
        return True
    # Too few lines to measure: a long line that is no title, and the end of its sentence.
    return (
        wrapping.width is None
        and 50 <= last.length <= 100
        and _is_mostly_lower(last.text)
        and line.length <= last.length + 15
        and bool(re.search(r"[.!?]", line.text))
    )


def _is_mostly_lower(text: str) -> bool:
    words = text.split()
    return 2 * sum(word.islower() for word in words) > len(words)
