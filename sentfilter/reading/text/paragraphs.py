"""Assembling lines into paragraphs."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from sentfilter.document import Paragraph, Role
from sentfilter.reading.text.lines import LONGEST_LINE, Kind, Line
from sentfilter.reading.text.pages import mark_margins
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
    size, turns_page = 0, False
    for line, wrapping in _measured(lines):
        turns_page = turns_page or line.opens_page
        if line.kind is Kind.MARGIN and held and len(margins) < _STRETCH:
            margins.append(line)
            continue
        if held and not (
            _has_room(size, held[-1], line) and continues(held, line, turns_page, wrapping)
        ):
            yield _paragraph(held, _role(held, line))
            yield from (_paragraph([margin], Role.NOTE) for margin in margins)
            held, margins, size = [], [], 0
        if line.kind is Kind.MARGIN:
            yield _paragraph([line], Role.NOTE)
            continue
        held.append(line)
        size += len(line.text) + 1
        turns_page = False
    if held:
        yield _paragraph(held, _role(held, None))
        yield from (_paragraph([margin], Role.NOTE) for margin in margins)


def _measured(lines: Iterator[Line]) -> Iterator[tuple[Line, Wrapping]]:
    while stretch := list(islice(lines, _STRETCH)):
        mark_margins(stretch)
        wrapping = measure(stretch)
        for line in stretch:
            yield line, wrapping


def _has_room(size: int, last: Line, line: Line) -> bool:
    """An endless paragraph is cut where a sentence ends with a line, if one does in time."""
    if size < LONGEST_LINE:
        return True
    return size + len(line.text) < LONGEST_PARAGRAPH and not _SURE_END.fullmatch(last.text[-6:])


def _paragraph(lines: Sequence[Line], role: Role) -> Paragraph:
    text = lines[0].quote + lines[0].text
    offsets = [0]
    for line in lines[1:]:
        if text[-1] != "-" or not _is_hyphenated(text, line.text):
            text += " "
        offsets.append(len(text))
        text += line.text
    return Paragraph(text, offsets, [line.number for line in lines], role)


def _is_hyphenated(before: str, after: str) -> bool:
    return before[-2:-1].isalnum() and after[0].isalnum() and not after.startswith(_SUSPENDED)


def _role(lines: Sequence[Line], following: Line | None) -> Role:
    first = lines[0]
    if first.kind is Kind.HEADING:
        return Role.HEADING
    if len(lines) > 2 or first.kind not in (Kind.PROSE, Kind.NUMBERED):
        return Role.BODY
    text = " ".join(line.text for line in lines)
    if len(text) > _LONGEST_HEADING or not following:
        return Role.BODY
    if len(lines) == 1 and following.kind is Kind.RULE and not following.blanks_before:
        return Role.HEADING
    if first.kind is following.kind is Kind.NUMBERED and not text.isupper():
        return Role.BODY
    words = text.strip("*_")
    titled = words[:1].isupper() or words[:1].isdigit()
    unstopped = len(lines) == 1 and titled and not is_closed(words) and words[-1] not in ",;:-—"
    return Role.HEADING if unstopped or (titled and text.isupper()) else Role.BODY
