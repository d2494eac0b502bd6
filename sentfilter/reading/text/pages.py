"""What typeset pages leave in text with form feeds, such as the output of `pdftotext`."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

from sentfilter.reading.text.lines import Kind, Line
from sentfilter.reading.text.wrapping import is_closed

_DEPTH = 4  # how many lines at the top or the foot of a page may be in its margin
_BROKEN = re.compile(r"([^\W\d_]+)-\n([a-z]+)")
_PAGE_NUMBER = re.compile(r"[-–—\[ ]*(?:\d{1,4}|[ivxl]{1,6})[-–—\] ]*")


def join_pages(lines: Sequence[Line]) -> None:
    """Mark what stands in each page's margins, and close the gap where a sentence runs over."""
    turns = [index for index, line in enumerate(lines) if line.opens_page]
    if not turns:
        return
    pages = [lines[start:end] for start, end in pairwise([0, *turns, len(lines)])]
    _mark_margins(pages)
    bodies = [[line for line in page if line.kind is not Kind.MARGIN] for page in pages]
    _mark_broken_words([line for body in bodies for line in body])
    for above, below in pairwise(filter(None, bodies)):
        if not is_closed(above[-1].text):
            below[0].blanks_before = 0


def _mark_margins(pages: Sequence[Sequence[Line]]) -> None:
    edges = [(page[:_DEPTH], page[::-1][:_DEPTH]) for page in pages]
    repeats = Counter(key for top, foot in edges for key in {_key(line) for line in (*top, *foot)})

    def is_in_margin(line: Line) -> bool:
        # Two pages may well end with the same short sentence.
        repeated = repeats[_key(line)] >= (3 if is_closed(line.text) else 2)
        return repeated or bool(_PAGE_NUMBER.fullmatch(line.text))

    for top, foot in edges:
        for line in (*takewhile(is_in_margin, top), *takewhile(is_in_margin, foot)):
            line.kind = Kind.MARGIN


def _mark_broken_words(lines: Sequence[Line]) -> None:
    """A hyphen that ends a typeset line is the author's only between two whole words."""
    text = "\n".join(line.text for line in lines).lower()
    words = set(re.findall(r"(?<![\w-])(?<!-\n)[\w-]+", text)) if "-\n" in text else set()
    for above, below in pairwise(lines):
        if above.text[-1] == "-" and (cut := _BROKEN.search(f"{above.text[-40:]}\n{below.text}")):
            head, tail = cut[1].lower(), cut[2]
            is_compound = f"{head}-{tail}" in words or {head, tail} <= words
            above.breaks_word = head + tail in words or not is_compound


def _key(line: Line) -> str:
    """What stays the same in a running head from page to page."""
    return re.sub(r"\d+", "0", line.text)
