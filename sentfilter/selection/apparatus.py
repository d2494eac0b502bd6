"""Telling a document's own prose from what surrounds it: contents, notes, index and licence."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from sentfilter.document import Bools, Role, SentenceTable
from sentfilter.selection import english
from sentfilter.selection.words import Words

FEWEST_WORDS = 4  # of a sentence, as opposed to a label
LEAST_LOWER_CASE = 0.3  # the share of a sentence's words, below which it is a title or a citation
MOST_NUMBERS = 0.3
PROSE_RUN = 3  # sentences in a row that show that the prose has resumed
PROSE_WORDS = 12  # their least mean length
OPENING = 8  # rows after a heading within which its prose begins
LONGEST_TITLE = 4  # words
FRONT = 0.1  # the share of a document that is too early to trust a heading to come
LONGEST_NOTE = 100  # sentences

_LISTS = r"(?:table of )?contents|(?:\w+ )?index|index of \w+|list of \w+|chronology"
_NOTES = (
    r"references|(?:select(?:ed)? )?bibliography|(?:works|literature) cited|(?:foot|end)notes"
    r"|further reading|external links|see also|acknowledge?ments?|licen[cs]e|notes and references"
)
_TITLE = re.compile(rf"[\W\d_]*(?:(?P<list>{_LISTS})|{_NOTES})[\W_]*", re.IGNORECASE)
_NOTE = re.compile(r"\[(?:Footnote|Illustration|Sidenote|Transcriber)", re.IGNORECASE)
_NUMBERED_NOTE = re.compile(r"\[\d+\] ")
_EBOOK_MARK = re.compile(r"\*+ ?(?:(?P<start>START)|END) OF TH\w+ PROJECT GUTENBERG")
# Note marks, closing quotes and emphasis may follow a sentence's last stop.
_AFTER_STOP = "\"'”’»)[]_* 0123456789⁰¹²³⁴⁵⁶⁷⁸⁹,"
_STOPS = (".", "!", "?", "…")


def well_formed(words: Words) -> Bools:
    """Which rows read as sentences, and not as titles, entries of a list or citations."""
    lengths = np.diff(words.bounds)
    ends = [text.rstrip(_AFTER_STOP).endswith(_STOPS) for text in words.texts]
    is_number = words.spelt(lambda spelling: spelling[:1].isdigit())
    found: Bools = np.array(ends, dtype=np.bool_) & (lengths >= FEWEST_WORDS)
    found &= words.count(~words.is_capital & ~is_number) >= LEAST_LOWER_CASE * lengths
    found &= words.count(is_number) <= MOST_NUMBERS * lengths
    return found


def apparatus(table: SentenceTable, words: Words, is_sentence: Bools) -> Bools:
    """Which rows are notes, or lie in the contents, the index, the references or the licence."""
    found: Bools = table.roles == Role.NOTE
    for first, end in chain(_notes(table), _wrappings(table.texts)):
        found[first:end] = True
    for first, end in list(_titled_sections(table, words, is_sentence, found)):
        found[first:end] = True
    return found


def _notes(table: SentenceTable) -> Iterator[tuple[int, int]]:
    """A "[Footnote 3: ...]" runs to its bracket, and a "[3] ..." to its paragraph's end."""
    texts = table.texts
    for first in [row for row, text in enumerate(texts) if text[0] == "["]:
        rows = range(first + 1, min(first + LONGEST_NOTE, len(texts)) + 1)
        if _NOTE.match(texts[first]):
            yield first, _bracket_end(texts, rows)
        elif table.opens_paragraph[first] and _NUMBERED_NOTE.match(texts[first]):
            ends = (end for end in rows if end == len(texts) or table.opens_paragraph[end])
            yield first, next(ends, first + 1)


def _bracket_end(texts: Sequence[str], ends: range) -> int:
    """The first of some ends by which every bracket is closed, or else the very first."""
    depth = 0
    for end in ends:
        depth += texts[end - 1].count("[") - texts[end - 1].count("]")
        if depth <= 0:
            return end
    return ends[0]


def _wrappings(texts: Sequence[str]) -> Iterator[tuple[int, int]]:
    """What an e-book has before its start and after its end. A file may hold several."""
    outside: int | None = 0  # where the wrapping began, if we are in it
    for row in [row for row, text in enumerate(texts) if text[0] == "*"]:
        if mark := _EBOOK_MARK.match(texts[row]):
            if mark["start"]:
                yield (row if outside is None else outside), row + 1
            outside = None if mark["start"] else row
    if outside:
        yield outside, len(texts)


def _titled_sections(
    table: SentenceTable, words: Words, is_sentence: Bools, is_note: Bools
) -> Iterator[tuple[int, int]]:
    """A list ends where prose resumes. Unmarked notes look like prose, and need a heading."""
    lengths = np.diff(words.bounds)
    stands_alone = table.opens_paragraph & np.append(table.opens_paragraph[1:], True)
    is_heading = table.roles == Role.HEADING
    has_verb = np.zeros(len(lengths), dtype=np.bool_)
    has_verb[words.sentences[words.places(english.AUXILIARIES | english.IRREGULAR_VERBS)]] = True
    prose = _ahead(is_sentence & ~is_note & ~is_heading) == PROSE_RUN
    prose &= ~np.append(table.opens_paragraph[1:], True)  # an entry is a paragraph of its own
    prose &= (_ahead(lengths) >= PROSE_RUN * PROSE_WORDS) & (_ahead(has_verb) > 1)
    resumes = np.flatnonzero(prose)
    headings = np.flatnonzero(is_heading & (_ahead(prose, OPENING) > 0))
    for row in np.flatnonzero((stands_alone | is_heading) & (lengths <= LONGEST_TITLE)).tolist():
        if title := _TITLE.fullmatch(table.texts[row]):
            is_told_apart = title["list"] or is_note[row + 1 : row + 2].any()
            ends = resumes if is_told_apart or row < FRONT * len(lengths) else headings
            later = np.searchsorted(ends, row, side="right")
            yield row, int(ends[later]) if later < len(ends) else len(lengths)


def _ahead(values: np.ndarray, rows: int = PROSE_RUN) -> np.ndarray:
    """For each row, the sum of its value and those of the next few."""
    return np.convolve(values, np.ones(rows, dtype=np.int64))[rows - 1 :]
