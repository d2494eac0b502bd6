"""Whether a line break ends a paragraph or merely wraps it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from sentfilter.reading.text.lines import Kind, Line

_WIDTHS = range(20, 200)  # at which people wrap text
# With the next word, a wrapped line would have reached this share of the usual length.
_FULL = 0.85

_CLOSED = re.compile(r"""[.!?…。！？][)\]"'”’»*_`]*(?: ?\[\^?\w+\])*$""")
_UNFINISHED = re.compile(r"(?:[,(&]|\b(?:a|an|the|of|and|or|Mrs?\.|Ms\.|Dr\.|Prof\.|Cn\.))$")
# A title may end so ("Signing in"), but a title is short.
_UNFINISHED_IF_LONG = re.compile(r" (?:to|by|with|from|in|at|for|that|was|is|St\.|[C-HJ-U]\.)$")
_FIRST_ITEM = ("1.", "1)", "(1)", "a)", "(a)", "(i)")
_ITEMS = (Kind.BULLET, Kind.NUMBERED)


@dataclass(frozen=True, slots=True)
class Wrapping:
    """How a stretch of text is laid out."""

    width: int | None = None  # the usual length of a full line, if the text is hard-wrapped
    spacing: int = 0  # blank lines between the lines of a paragraph


def measure(lines: Sequence[Line]) -> Wrapping:
    """Text is wrapped if the lines that surely run on are many and of much the same length."""
    pairs = [pair for pair in pairwise(lines) if not pair[1].blanks_before]
    if double_spaced := not pairs and len(lines) > 3:
        pairs = list(pairwise(lines))
    lengths = sorted(
        above.length
        for above, below in pairs
        if below.text[0].islower() and below.kind is None and above.text[-1] not in ".!?"
    )
    if len(lengths) <= len(pairs) * (0.4 if double_spaced else 0.1):
        return Wrapping()
    width = lengths[len(lengths) // 2]
    alike = sum(abs(length - width) <= width / 4 for length in lengths)
    if width in _WIDTHS and 2 * alike > len(lengths):
        return Wrapping(width, spacing=int(double_spaced))
    return Wrapping()


def is_closed(text: str) -> bool:
    """Whether the text ends as a sentence does."""
    return not text[-1].isalpha() and bool(_CLOSED.search(text[-30:]))


def continues(first: Line, last: Line, line: Line, wrapping: Wrapping) -> bool:
    """Whether `line` belongs to the paragraph that runs from `first` to `last`."""
    if (line.kind and line.kind not in _ITEMS) or (last.kind and last.kind not in _ITEMS):
        return False
    if last.ends_in_column or (line.quote and line.quote.count(">") != first.quote.count(">")):
        return False
    full = _is_full(last, line, wrapping.width)
    if line.blanks_before > wrapping.spacing:
        return full and _runs_over_gap(last, line)
    if line.kind:
        return not _is_item(first, last, line, full)
    if line.text.lstrip("(")[:1].islower():
        return full or _is_unfinished(last) or _is_ragged(first, last, wrapping)
    return _continues_before_capital(first, last, line, full) or (
        wrapping.width is None and _is_wrapped_once(last, line)
    )


def _is_full(last: Line, line: Line, width: int | None) -> bool:
    """Whether `last` ended for want of room."""
    if width is None or last.length > 2 * width:
        return False
    room = _FULL * width - last.length
    return room <= 0 or room <= len(line.text.partition(" ")[0])


def _could_end_paragraph(line: Line) -> bool:
    return line.text[-1] == ":" or is_closed(line.text)


def _is_unfinished(line: Line) -> bool:
    end = line.text[-8:]
    if line.length >= _WIDTHS.stop:
        return False
    return bool(_UNFINISHED.search(end) or (line.length > 35 and _UNFINISHED_IF_LONG.search(end)))


def _runs_over_gap(last: Line, line: Line) -> bool:
    """A sentence crosses a blank line between two columns of `pdftotext` output."""
    word = line.text.partition(" ")[0]
    opens_midway = not line.kind and word[0].isalpha() and word.islower()
    ends_midway = last.text[-1].isalpha() or last.text[-1] in ",-"
    return opens_midway and ends_midway and line.indent <= last.indent


def _is_ragged(first: Line, last: Line, wrapping: Wrapping) -> bool:
    """Whether `last` is prose broken early, rather than a word in a list or a lower-case note."""
    is_prose = not first.text[0].islower() or (wrapping.width is not None and first is not last)
    return is_prose and last.text.count(" ") >= 2


def _is_item(first: Line, last: Line, line: Line, full: bool) -> bool:
    """Wrapping can put "M. Antonius", "44. He" or "- a dash" at the start of a line."""
    mark = line.text.partition(" ")[0]
    if last.text.endswith((":", "; and", "; or")) or (first.kind and _is_next_item(first, mark)):
        return True
    if line.kind is Kind.BULLET:
        is_dash = mark in ("-", "–") and line.indent <= last.indent and not first.kind
        return not (is_dash and full and not is_closed(last.text))
    if mark in _FIRST_ITEM and (is_closed(last.text) or line.indent > last.indent):
        return True
    return not full and not _is_unfinished(last)


def _is_next_item(first: Line, mark: str) -> bool:
    """Whether `mark` could label the item after `first`."""
    previous = first.text.partition(" ")[0]
    if mark[-1] != ".":
        return mark[-1] == previous[-1]
    number, last_number = (label[:-1].rpartition(".")[2] for label in (mark, previous))
    if number.isdecimal() and last_number.isdecimal():
        return int(number) in (1, int(last_number) + 1)
    return len(number) == len(last_number) == 1 and ord(number) == ord(last_number) + 1


def _continues_before_capital(first: Line, last: Line, line: Line, full: bool) -> bool:
    if _is_unfinished(last):
        return True
    if _could_end_paragraph(last):
        # Indentation opens a paragraph, unless it hangs under a list item.
        is_indented = line.indent > (0 if first is last else last.indent)
        return full and (not is_indented or last.kind in _ITEMS)
    if first is last and last.text.isupper() and not line.text.isupper():
        return False
    if first is not last and first.length > 30 and _is_full(last, line, first.length):
        return True  # a paragraph with margins of its own
    return full or bool(line.quote) or (first.kind in _ITEMS and line.indent > first.indent)


def _is_wrapped_once(last: Line, line: Line) -> bool:
    """With too few lines to measure: a long line that is no title, and its sentence's end."""
    if not 50 <= last.length <= 100 or line.length > last.length + 15:
        return False
    words = last.text.split()
    is_title = 2 * sum(word.islower() for word in words) <= len(words)
    stands_alone = is_title or last.kind or _could_end_paragraph(last)
    return not stands_alone and any(stop in line.text for stop in ".!?")
