"""A page's runs from PDFium, in the order in which they are drawn.

A call into PDFium costs as much as reading a few characters does, so this asks about lines, and
looks inside one only where its rectangles show a gap or a raised character.
"""

import re
import statistics
from bisect import bisect_right
from collections.abc import Iterator
from functools import partial

import pypdfium2
from pypdfium2 import raw

from sentfilter.reading.pdf.frame import Box, Frame
from sentfilter.reading.pdf.page import GUTTER, MIXED_FONTS, Drawing, Run
from sentfilter.reading.pdf.pdfium_text import HYPHEN, Glyph, TextPage

LINE = re.compile(r"[^ \r\n](?:[^\r\ufffe]+|\r(?!\n))*\ufffe?")
SAMPLES = 5
USUAL_INK = 0.55  # the height or width of a letter, in ems
OUTLINED_TEXT = 300  # so many paths on a page without text are probably letters


def draw(page: pypdfium2.PdfPage) -> Drawing:
    """What is on the page. Closing the page frees all that this opens."""
    frame = Frame(*page.get_bbox())
    text = _Reader(page, frame)
    if text.turn * 90 != page.get_rotation():
        # PDFium sorts the pieces of a line as they are displayed, which may be upside down.
        page.set_rotation(text.turn * 90)
        text = _Reader(page, frame)
    return Drawing(list(text.runs()), frame, lambda: _pictured(page))


def _pictured(page: pypdfium2.PdfPage) -> float:
    area, paths = 0.0, 0
    for item in page.get_objects():
        paths += item.type == raw.FPDF_PAGEOBJ_PATH
        if item.type == raw.FPDF_PAGEOBJ_IMAGE:
            left, bottom, right, top = _bounds_on_page(item)
            area += (right - left) * (top - bottom)
        if paths >= OUTLINED_TEXT:
            return 0.25
    return area / max(float(page.get_width() * page.get_height()), 1.0)


def _bounds_on_page(item: pypdfium2.PdfObject) -> Box:
    bounds: Box = item.get_bounds()
    while (item := item.container) is not None:
        bounds = item.get_matrix().on_rect(*bounds)
    return bounds


class _Reader:
    """The runs of one page."""

    def __init__(self, page: pypdfium2.PdfPage, frame: Frame) -> None:
        self._page = TextPage(page, frame)
        self._text = self._page.characters()
        self.turn = 0
        if self._text:
            self._calibrate()

    def runs(self) -> Iterator[Run]:
        for line in LINE.finditer(self._text):
            yield from self._runs_of_line(*line.span())

    def _calibrate(self) -> None:
        """Find which way most of the text runs, and whether its stated sizes can be believed."""
        length = len(self._text)
        step = length // SAMPLES + 1
        indices = [self._inked(index, length) for index in range(step // 2, length, step)]
        glyphs = {index: self._page.glyph(index) for index in indices}
        self.turn = statistics.mode(glyph.turn for glyph in glyphs.values())
        ink = statistics.median(self._page.extent(i) / glyph.size for i, glyph in glyphs.items())
        if ink > 2:  # a bitmap font is scaled by a matrix of its own, which PDFium does not tell
            self._page.scale = ink / USUAL_INK

    def _inked(self, index: int, end: int) -> int:
        """The first character from `index` on that is not white space, which has no font."""
        while index < end - 1 and self._text[index] in " \r\n":
            index += 1
        return index

    def _trimmed(self, start: int, end: int) -> int:
        while end > start + 1 and self._text[end - 1] == " ":
            end -= 1
        return end

    def _runs_of_line(self, start: int, end: int) -> Iterator[Run]:
        last = self._trimmed(start, end)
        middle = self._inked((start + last) // 2, last)
        glyph = self._page.glyph(middle)
        boxes = self._page.boxes(start, last, glyph.turn)
        if len(boxes) == 1:
            stretches = [(1, boxes[0][0], boxes[0][2])]
        else:
            stretches = list(_stretches(boxes, glyph))
        # A line that PDFium starts with a space may be the rest of one that had a superscript.
        first = start - 1 if self._text[start - 1 : start] == " " else start
        for number, (count, left, right) in enumerate(stretches, 1):
            stop = end if number == len(stretches) else self._after_boxes(start, end, count)
            if len(stretches) > 1:
                last = self._trimmed(start, stop)
                middle = self._inked((start + last) // 2, last)
                glyph = self._page.glyph(middle)
            if count > 1:
                glyph = self._prevailing(self._inked(start, last), glyph, last - 1)
            text = self._text[first:stop]
            if text[-1:] == HYPHEN and self._page.is_hyphen(stop - 1):
                text = text[:-1] + "-"
            yield Run(text, left, right, *glyph, self._page.is_mapped(middle))
            first = start = stop

    def _after_boxes(self, start: int, end: int, count: int) -> int:
        """The index after the characters of the first `count` boxes from `start`."""
        ends = range(start + 1, end + 1)
        return start + bisect_right(ends, count, key=partial(self._page.count_boxes, start))

    def _prevailing(self, first: int, middle: Glyph, last: int) -> Glyph:
        """The middle glyph, or if fonts differ, whichever of the three is of the middle size."""
        if self._page.font(first) == middle.font == self._page.font(last):
            return middle
        glyphs = [self._page.glyph(first), middle, self._page.glyph(last)]
        return sorted(glyphs, key=lambda glyph: glyph.size)[1]._replace(font=MIXED_FONTS)


def _stretches(boxes: list[Box], glyph: Glyph) -> Iterator[tuple[int, float, float]]:
    """Boxes that plainly belong together, as (count, left, right)."""
    em = glyph.size
    highest, lowest = glyph.baseline - 0.15 * em, glyph.baseline + 0.3 * em
    first, start, reach, was_level = 0, None, 0.0, True
    for index, (left, top, right, bottom) in enumerate(boxes):
        if bottom - top < 0.01 * em:  # a space
            continue
        level = highest < bottom < lowest
        if start is None:
            start, reach = left, right
        elif not (level and was_level and -em < left - reach < GUTTER * em):
            yield index - first, start, reach
            first, start, reach = index, left, right
        elif right > reach:
            reach = right
        was_level = level
    yield len(boxes) - first, start or 0.0, reach
