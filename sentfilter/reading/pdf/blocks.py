"""Cutting a page's lines into blocks: paragraphs, or as much of one as a column holds.

A false cut breaks a sentence, while a missed one seldom matters after a full stop. So a line that
stops in mid-sentence is cut from the next only on strong evidence.
"""

import re
import statistics
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from sentfilter.document import Role
from sentfilter.reading.pdf import wording
from sentfilter.reading.pdf.page import MIXED_FONTS, Line, Page, Style, is_bold, overlap, same_size

# In ems.
INDENT = 0.7
NARROWEST_CELL = 5
NARROWEST_COLUMN = 11
WIDEST_SPACING = 2.6

WORD = re.compile(r"[^\W\d_]{2}")
MONOSPACED = re.compile(r"mono|courier|consol|typewriter|(?:cm|sf)tt", re.IGNORECASE)


class Block(NamedTuple):
    """Consecutive lines of one paragraph on one page."""

    lines: list[Line]
    page: int
    size: float
    role: Role
    labelled: bool  # it opens with a note's mark or a caption's label
    full: bool  # its last line reaches the margin, so it may go on elsewhere


def find_blocks(page: Page) -> Iterator[Block]:
    """The blocks of a page whose lines are in reading order."""
    layout = _Layout([line for line in page.lines if not wording.RULE.match(line.text)], page.body)
    lines, start = layout.lines, 0
    for end in range(1, len(lines) + 1):
        if end == len(lines) or layout.breaks_before(end, start):
            yield _block(lines[start:end], page, layout.may_resume(end - 1))
            start = end


def is_drop_cap(letter: Line, line: Line) -> bool:
    """Whether `letter` is the large initial of `line`."""
    return (
        len(letter.text.lstrip('“‘"')) == 1
        and letter.text[-1].isupper()
        and letter.size > 1.7 * line.size
        and -0.3 * line.size < letter.baseline - line.baseline < letter.size
        and letter.left < line.left < letter.right + 1.5 * line.size
    )


def follows_colon(above: Line, line: Line) -> bool:
    """Whether a sentence goes on after its colon, rather than a list or some code beginning."""
    return (
        above.text[-1] == ":"
        and line.text[0].islower()
        and line.font == above.font
        and not (wording.NUMBERED.match(line.text) or MONOSPACED.search(line.font))
    )


class _Layout:
    """A page's lines, with the spacing and margins against which each is judged."""

    def __init__(self, lines: list[Line], body: Style) -> None:
        self.lines = lines
        self._body = body
        drops = defaultdict(list)
        for above, line in pairwise(lines):
            if 0.8 < (drop := (line.baseline - above.baseline) / line.size) < WIDEST_SPACING:
                drops[line.size].append(drop)
        self._spacing = {size: statistics.median_low(found) for size, found in drops.items()}

    def breaks_before(self, index: int, start: int) -> bool:
        """Whether the block that began at `start` ends before this line."""
        above, line = self.lines[index - 1], self.lines[index]
        if len(above.text) <= 2 and is_drop_cap(above, line):
            return False
        if not self._is_directly_below(index, start) or wording.starts_item(line.text, above.text):
            return True
        if _is_sibling(line, self.lines[start], above):
            return True
        if wording.splits_address(above.text, line.text):
            return False
        ended = wording.ends_sentence(above.text) and not follows_colon(above, line)
        if not ended and (wording.starts_midway(line.text) or wording.dangles(above.text)):
            return self._is_listing(index) or not 0.7 < line.size / above.size < 1.4
        if not same_size(line.size, above.size) or above.tabular or line.tabular:
            return True
        if ended:
            return self._opens_paragraph(index, start)
        return self._ends_without_stop(index, start)

    def may_resume(self, index: int) -> bool:
        """Whether a block that ends with this line may go on somewhere else."""
        line = self.lines[index]
        followed = index + 1 < len(self.lines) and self._is_directly_below(index + 1, index)
        if line.tabular or (followed and wording.ends_sentence(line.text)):
            return False
        return self._is_full(index, 5)

    def _is_full(self, index: int, letters: int) -> bool:
        """Whether a word of so many letters would not have fitted at the end of this line."""
        line = self.lines[index]
        width = line.right - line.left
        if width < NARROWEST_CELL * line.size:
            return line.text.endswith("-")
        margins = self._margins_around(index)
        if len(margins) == 1:
            return width > 2 * NARROWEST_COLUMN * line.size or line.text.endswith("-")
        low, high = line.right - 0.2 * line.size, line.right + 0.2 * line.size
        flush = bisect(margins, high) - bisect(margins, low)
        narrow = width < NARROWEST_COLUMN * line.size and line.text.count(" ") < 3
        if flush > (3 if narrow else 2):
            return True  # justified, though perhaps narrowed by a picture
        if narrow and not self._is_amid_prose(index):
            return line.text.endswith("-")
        # A ragged margin can fall well short, so a line in mid-sentence has the benefit of doubt.
        slack = 0.25 if wording.may_go_on(line.text) else 0.08
        return margins[-1] - line.right < (letters + 1) * width / len(line.text) + slack * width

    def _is_amid_prose(self, index: int) -> bool:
        """In a narrow column, a few words that open with a name look just like a table's cell."""
        line = self.lines[index]
        if " " not in line.text:
            return False
        running_on = sum(
            above.text[0].islower() and above.text.count(" ") > 1 and overlap(line, above)
            for above in self.lines[max(index - 4, 0) : index]
            if above.font == line.font
        )
        return line.text[0].islower() or (running_on > 1 and not wording.ends_sentence(line.text))

    def _margins_around(self, index: int) -> list[float]:
        """Where the nearby lines of the same column end, titles aside, in rising order."""
        line = self.lines[index]
        low, high = line.left - 4 * line.size, line.left + 4 * line.size
        largest = 1.2 * max(line.size, self._body.size)
        nearby = self.lines[max(index - 6, 0) : index + 7]
        return sorted([x.right for x in nearby if low <= x.left <= high and x.size < largest])

    def _is_directly_below(self, index: int, start: int) -> bool:
        above, line = self.lines[index - 1], self.lines[index]
        size = max(above.size, line.size)
        usual = self._spacing.get(line.size, 1.2)
        if index - start > 1:
            usual = max(usual, (above.baseline - self.lines[index - 2].baseline) / size)
        return (
            0.5 < (line.baseline - above.baseline) / size < 1.2 * usual + 0.05
            and (overlap(above, line) or 0 < above.left - line.left < 4 * size)
            and above.sideways == line.sideways
        )

    def _is_listing(self, index: int) -> bool:
        """Lines of code start in lower case without continuing anything."""
        above = self.lines[index - 1]
        is_code = above.font != self._body.font and MONOSPACED.search(above.font) is not None
        return is_code and (above.font == self.lines[index].font or not self._is_full(index - 1, 9))

    def _next_word_fits(self, index: int) -> bool:
        return not self._is_full(index - 1, len(self.lines[index].text.partition(" ")[0]))

    def _opens_paragraph(self, index: int, start: int) -> bool:
        above, line = self.lines[index - 1], self.lines[index]
        if line.opens_note or wording.CAPTION.match(line.text) or self._next_word_fits(index):
            return not wording.dangles(above.text)
        # After a first line, either shift is the paragraph's own indent, plain or hanging.
        shifted = index - start > 1 and abs(line.left - above.left) > INDENT * line.size
        return not wording.starts_midway(line.text) and (
            shifted or (line.font != above.font and self._stands_out(line) and is_bold(line))
        )

    def _ends_without_stop(self, index: int, start: int) -> bool:
        above, line = self.lines[index - 1], self.lines[index]
        if wording.CAPTION.match(line.text) and ":" in line.text[:12]:
            return True
        if index - start <= 3 and self.lines[start].text.isupper() and _is_in_capitals(above.text):
            return not line.text.isupper() or self._is_second_heading(index)
        in_one_font = all(other.font == above.font for other in self.lines[start:index][-4:])
        if in_one_font and self._stands_out(above) and index - start <= 3:
            if line.font == above.font and (is_bold(line) or line.size > 1.1 * self._body.size):
                return self._is_second_heading(index)
            if line.font not in (above.font, MIXED_FONTS):
                return True
        return self._next_word_fits(index) or self._is_listing(index)

    def _is_second_heading(self, index: int) -> bool:
        """A long heading wraps wherever its designer liked, so its margin says little."""
        above, line = self.lines[index - 1], self.lines[index]
        short = above.right - above.left < 0.6 * (line.right - line.left)
        return short or wording.NUMBERED.match(line.text) is not None

    def _stands_out(self, line: Line) -> bool:
        return line.font not in (self._body.font, MIXED_FONTS) or line.size > 1.1 * self._body.size


def _is_sibling(line: Line, first: Line, above: Line) -> bool:
    """Whether the line is the next note or the next item, in a block that began with one."""
    if line.opens_note:
        return first.opens_note or line.size < 0.94 * above.size
    return (
        wording.are_items(first.text, line.text)
        and abs(line.left - first.left) < line.size
        and not wording.dangles(above.text)
    )


def _is_in_capitals(text: str) -> bool:
    return text.isupper() and sum(map(str.isalpha, text)) > len(text) / 2


def _block(lines: list[Line], page: Page, full: bool) -> Block:
    first, body = lines[0], page.body
    size = sorted([line.size for line in lines])[(len(lines) - 1) // 2]
    is_footnote = first.opens_note and first.baseline > page.height / 2
    labelled = is_footnote or wording.CAPTION.match(first.text) is not None
    if labelled or first.sideways:
        role = Role.NOTE
    elif _is_heading(lines, size, body):
        role = Role.HEADING
    else:
        role = Role.NOTE if size < 0.94 * body.size else Role.BODY
    return Block(lines, page.number, size, role, labelled, full)


def _is_heading(lines: list[Line], size: float, body: Style) -> bool:
    if len(lines) > 4 or size < 0.88 * body.size:
        return False
    text = " ".join(line.text for line in lines)
    if len(text) > 160 or not WORD.search(text) or text[0] in wording.BULLETS:
        return False
    if size > 1.1 * body.size:
        return len(text) < 60 or not text.endswith(".")
    if lines[0].tabular or text[0].islower() or wording.dangles(text):
        return False
    font = lines[0].font
    if font != body.font and MONOSPACED.search(font):
        return False
    set_apart = font not in (body.font, MIXED_FONTS) and all(line.font == font for line in lines)
    return _is_in_capitals(text) or (set_apart and not text.endswith((".", ":")))
