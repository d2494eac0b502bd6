"""The lines of a text, and what each one's own marks say about it."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import count, repeat

from sentfilter.cutting import cut

LONGEST_LINE = 50_000  # characters; a longer one is taken in pieces

_WINDOW = LONGEST_LINE // 2  # so only a line that spans windows can be too long

RawLine = tuple[int, str, bool]  # its number, its text, and whether more of it follows


class Kind(IntEnum):
    """What sets a line apart from ordinary prose."""

    BULLET = auto()  # a list item, or a dash that happens to start a line
    NUMBERED = auto()  # a list item, or a number that happens to end a sentence
    HEADING = auto()
    RULE = auto()  # across the page, or under a heading
    APART = auto()  # code, a table's row or a piece of an endless line
    MARGIN = auto()  # a running head or a page number


@dataclass(slots=True)
class Line:
    """A line that is not blank."""

    number: int
    text: str  # with its white space collapsed, and without `quote`
    kind: Kind | None
    quote: str = ""  # the ">" marks before it
    indent: int = 0
    length: int = 0  # in columns, as written
    ends_in_column: bool = False
    blanks_before: int = 0
    opens_page: bool = False
    breaks_word: bool = False  # its last hyphen is the typesetter's, not the author's


_ODD_SPACE = re.compile(r"[^\S ]")
_QUOTE = re.compile(r"(?:> ?)+(?![\d=])")
_FENCE = re.compile(r"`{3,}[^`]*")
_MARKS = re.compile(
    r"(?![A-Za-z][a-hj-uwyz ])"  # most lines fail here, which is quick
    r"(?:(?P<HEADING>#{1,6} )"
    r"|(?P<RULE>[-=_*~#+^─—][-=_*~#+^─— ]{2,}$)"
    r"|(?P<APART>```|\||\[[^\]]{1,40}\]: )"
    r"|(?P<BULLET>[-*+–] |[•◦▪▫‣●○■□·\uf0b7])"
    r"|(?P<NUMBERED>\(?(?:\d{1,3}(?:\.\d{1,3})*|[a-zA-Z]|[ivx]{1,5}|[IVX]{1,5})[.)] |\[\d{1,3}\] ))"
)
# An entry in a table of contents, or a row of figures.
_LAST_COLUMN = re.compile(r"(?:   |\.\.\. ?|\. \. \. )[\d.,]{1,12}$")


def raw_lines(text: str, longest: int) -> Iterator[RawLine]:
    """Every line, lazily, and one longer than `longest` in pieces. LF, CR LF and CR end a line."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    number, rest = 1, ""
    for offset in range(0, len(text), _WINDOW):
        # Files that were joined with `cat` have byte-order marks in the middle.
        window = newlines.decode(text[offset : offset + _WINDOW]).replace("\ufeff", "")
        first, *others = window.split("\n")
        rest += first
        *pieces, (start, _) = cut(rest, 0, len(rest), longest)
        yield from ((number, rest[slice(*piece)], True) for piece in pieces)
        *whole, rest = rest[start:], *others
        yield from zip(count(number), whole, repeat(False))
        number += len(whole)
    yield number, rest, False


def parse_lines(text: str) -> Iterator[Line]:
    """The lines that are not blank."""
    blanks, opens_page, in_code = 0, False, False
    for number, raw, is_cut in raw_lines(text, LONGEST_LINE):
        opens_page = opens_page or "\f" in raw
        if not raw or not (line := _parse(number, raw, in_code or is_cut)):
            blanks += 1
            continue
        if line.kind and _FENCE.fullmatch(line.text):
            in_code = not in_code
        line.blanks_before, line.opens_page = blanks, opens_page
        yield line
        blanks, opens_page = 0, False


def _parse(number: int, raw: str, is_apart: bool) -> Line | None:
    if not raw.isprintable():  # of all white space, only the space is printable
        raw = _ODD_SPACE.sub(" ", raw.lstrip("\f").replace("\t", "    "))
    raw = raw.rstrip()
    text = raw.lstrip()
    indent = len(raw) - len(text)
    if "  " in text:
        text = " ".join(text.split())
    if not text:
        return None
    if is_apart:
        return Line(number, text, Kind.APART)
    quote = ""
    if text[0] == ">" and (marks := _QUOTE.match(text)):
        text, quote = text[marks.end() :], marks[0]
        if not text:
            return None
    marks = _MARKS.match(text)
    kind = Kind[marks.lastgroup] if marks and marks.lastgroup else None
    ends_in_column = text[-1].isdigit() and bool(_LAST_COLUMN.search(raw[-20:]))
    return Line(number, text, kind, quote, indent, len(raw), ends_in_column)
