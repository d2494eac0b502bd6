"""Assembling lines into paragraphs."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from sentfilter.document import Paragraph, Role
from sentfilter.reading.text.lines import LONGEST_LINE, Kind, Line
from sentfilter.reading.text.pages import join_pages
from sentfilter.reading.text.wrapping import Wrapping, continues, is_closed, measure

LONGEST_PARAGRAPH = 2 * LONGEST_LINE  # characters

_STRETCH = 500  # lines measured together
_LONGEST_HEADING = 120
_SURE_END = re.compile(r"[a-z]{5}[.!?]")
# "well-" and "known" are one word, but "pre-" and "and post-war" are not.
_SUSPENDED = ("and ", "or ", "to ")


def assemble(lines: Iterator[Line]) -> Iterator[Paragraph]:
    """The paragraphs that the lines make. A page's margins follow the paragraph that they cut."""
    held: list[Line] = []
    margins: list[Line] = []
    size = 0
    for stretch, wrapping in _stretches(lines):
        for line in stretch:
            if line.kind is Kind.MARGIN and held and len(margins) < _STRETCH:
                margins.append(line)
                continue
            size += len(line.text) + 1
            if held and not (
                (size < LONGEST_LINE or _has_room(size, held[-1]))
                and continues(held[0], held[-1], line, wrapping)
            ):
                yield from _finish(held, margins, line)
                held, margins, size = [], [], len(line.text) + len(line.quote)
            held.append(line)
    if held:
        yield from _finish(held, margins, None)


def _stretches(lines: Iterator[Line]) -> Iterator[tuple[list[Line], Wrapping]]:
    while stretch := _next_stretch(lines):
        join_pages(stretch)
        yield stretch, measure(stretch)


def _next_stretch(lines: Iterator[Line]) -> list[Line]:
    stretch, size = [], 0
    for line in islice(lines, _STRETCH):
        stretch.append(line)
        size += len(line.text)
        if size > LONGEST_PARAGRAPH:  # long lines should not delay the first paragraph
            break
    return stretch


def _has_room(size: int, last: Line) -> bool:
    """An endless paragraph is cut where a sentence ends with a line, if one does in time."""
    return size < LONGEST_PARAGRAPH and not _SURE_END.fullmatch(last.text[-6:])


def _finish(lines: list[Line], margins: list[Line], following: Line | None) -> Iterator[Paragraph]:
    yield _paragraph(lines, _role(lines, following))
    for margin in margins:
        yield _paragraph([margin], Role.NOTE)


def _paragraph(lines: Sequence[Line], role: Role) -> Paragraph:
    text = lines[0].quote + lines[0].text
    offsets = [0]
    for above, line in pairwise(lines):
        if text[-1] != "-" or not _is_hyphenated(above.text[-2:], line.text):
            text += " "
        elif above.breaks_word:
            text = text[:-1]
        offsets.append(len(text))
        text += line.text
    return Paragraph(text, offsets, [line.number for line in lines], role)


def _is_hyphenated(before: str, after: str) -> bool:
    return before[0].isalnum() and after[0].isalnum() and not after.startswith(_SUSPENDED)


def _role(lines: Sequence[Line], following: Line | None) -> Role:
    kind = lines[0].kind
    if kind is Kind.MARGIN:
        return Role.NOTE
    if kind is Kind.HEADING or (following and _is_heading(lines, following)):
        return Role.HEADING
    return Role.BODY


def _is_heading(lines: Sequence[Line], following: Line) -> bool:
    """Short, and underlined, in capitals or without a stop."""
    first = lines[0]
    if len(lines) > 2 or len(first.text) > _LONGEST_HEADING:
        return False
    if first.kind and (first.kind is not Kind.NUMBERED or following.kind is Kind.NUMBERED):
        return False
    text = " ".join(line.text for line in lines).strip("*_")
    if not (text[:1].isupper() or text[:1].isdigit()):
        return False
    underlined = following.kind is Kind.RULE and not following.blanks_before
    unstopped = not is_closed(text) and text[-1] not in ",;:-—"
    return text.isupper() or (len(lines) == 1 and (underlined or unstopped))
