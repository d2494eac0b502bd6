"""Telling a document's own prose from what surrounds it: contents, notes, index and licence."""

import re
from collections.abc import Iterator

import numpy as np

from sentfilter.document import Bools, Role, SentenceTable
from sentfilter.selection import english
from sentfilter.selection.words import Words

FEWEST_WORDS = 4  # of a sentence, as opposed to a label
LEAST_LOWER_CASE = 0.3  # the share of a sentence's words, below which it is a title or a citation
MOST_NUMBERS = 0.3
PROSE_RUN = 3  # sentences in a row that show that the prose has resumed
PROSE_WORDS = 12  # their least mean length
LONGEST_TITLE = 4  # words
LONGEST_NOTE = 40  # paragraphs

_LISTS = r"(?:table of )?contents|(?:\w+ )?index|index of \w+|list of \w+|chronology"
_NOTES = (
    r"references|(?:select(?:ed)? )?bibliography|(?:works|literature) cited|(?:foot|end)notes"
    r"|further reading|external links|see also|acknowledge?ments?|licen[cs]e|notes and references"
)
_TITLE = re.compile(rf"[\W\d_]*(?:(?P<list>{_LISTS})|{_NOTES})[\W_]*", re.IGNORECASE)
_NOTE = re.compile(r"\[(?:Footnote|Illustration|Sidenote|Transcriber|\d+\])", re.IGNORECASE)
_EBOOK_MARK = re.compile(r"\*+ ?(?:(?P<start>START)|END) OF TH\w+ PROJECT GUTENBERG")
# Note marks, closing quotes and emphasis may follow a sentence's last stop.
_AFTER_STOP = "\"'”’»)[]_* 0123456789⁰¹²³⁴⁵⁶⁷⁸⁹,"
_STOPS = (".", "!", "?", "…")


def well_formed(words: Words) -> Bools:
    """Which rows read as sentences, and not as titles, entries of a list or citations."""
    lengths = np.diff(words.bounds)
    ends = [text.rstrip(_AFTER_STOP).endswith(_STOPS) for text in words.texts]
    is_number = words.spelt(lambda spelling: spelling[:1].isdigit())
    return (
        np.array(ends)
        & (lengths >= FEWEST_WORDS)
        & (words.count(~words.is_capital & ~is_number) >= LEAST_LOWER_CASE * lengths)
        & (words.count(is_number) <= MOST_NUMBERS * lengths)
    )


def apparatus(table: SentenceTable, words: Words, is_sentence: Bools) -> Bools:
    """Which rows are notes, or lie in the contents, the index, the references or the licence."""
    found = table.roles == Role.NOTE
    for first, end in _marked_passages(table):
        found[first:end] = True
    for first, end in _titled_sections(table, words, is_sentence & ~found):
        found[first:end] = True
    return found


def _marked_passages(table: SentenceTable) -> Iterator[tuple[int, int]]:
    """Notes in square brackets, and what an e-book has before its start and after its end."""
    texts = table.texts
    openers = np.flatnonzero(table.opens_paragraph).tolist()
    ends = [*openers[1:], len(texts)]
    outside: int | None = 0  # where the wrapping began, if we are in it: books get concatenated
    for number, first in enumerate(openers):
        if texts[first][0] not in "[*":
            continue
        if _NOTE.match(texts[first]):
            # A note may run on for paragraphs, and then its bracket stays open.
            closings = (
                end for end in ends[number : number + LONGEST_NOTE] if texts[end - 1][-1] == "]"
            )
            yield first, ends[number] if texts[first][1].isdigit() else next(closings, ends[number])
        elif mark := _EBOOK_MARK.match(texts[first]):
            if mark["start"]:
                yield (first if outside is None else outside), ends[number]
            outside = None if mark["start"] else first
    if outside:
        yield outside, len(texts)


def _titled_sections(
    table: SentenceTable, words: Words, is_sentence: Bools
) -> Iterator[tuple[int, int]]:
    """A list ends where prose resumes. Notes are prose themselves, and need a heading to end."""
    lengths = np.diff(words.bounds)
    has_grammar = words.count(words.among(english.AUXILIARIES | english.IRREGULAR_VERBS)) > 0
    prose = _ahead(is_sentence & (table.roles != Role.HEADING)) == PROSE_RUN
    prose &= (_ahead(lengths) >= PROSE_RUN * PROSE_WORDS) & (_ahead(has_grammar) > 1)
    prose &= _ahead(table.opens_paragraph) < PROSE_RUN  # each entry is a paragraph of its own
    is_heading = table.roles == Role.HEADING
    resumes = np.flatnonzero(prose)
    headings = np.flatnonzero(is_heading & (_ahead(prose) > 0))
    stands_alone = table.opens_paragraph & np.append(table.opens_paragraph[1:], True)
    for row in np.flatnonzero((stands_alone | is_heading) & (lengths <= LONGEST_TITLE)).tolist():
        if title := _TITLE.fullmatch(table.texts[row]):
            ends = resumes if title["list"] or row < len(lengths) / 10 else headings
            later = np.searchsorted(ends, row, side="right")
            yield row, int(ends[later]) if later < len(ends) else len(lengths)


def _ahead(values: np.ndarray) -> np.ndarray:
    """For each row, the sum of its value and those of the next few."""
    return np.convolve(values, np.ones(PROSE_RUN, dtype=np.int64))[PROSE_RUN - 1 :]
