"""A page's runs from PDFium, in the order in which they are drawn.

A call into PDFium costs as much as reading a few characters does, so this asks about lines, and
looks inside one only where its rectangles show a gap or a raised character.
"""

import ctypes
import math
import re
import statistics
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from sentfilter.reading.pdf.frame import Box, Frame, turn_of
from sentfilter.reading.pdf.page import MIXED_FONTS, Drawing, Run

HYPHEN = "\ufffe"  # PDFium's stand-in for a hyphen and the line end after it
LINE = re.compile(r"[^ \r\n](?:[^\r\ufffe]+|\r(?!\n))*\ufffe?")
SAMPLES = 7
OUTLINED_TEXT = 300  # so many paths on a page without text are probably letters


class Glyph(NamedTuple):
    """How one character is set."""

    baseline: float
    size: float
    font: str
    turn: int


def draw(page: pypdfium2.PdfPage) -> Drawing:
    """What is on the page. Closing the page frees all that this opens."""
    frame = Frame(*page.get_bbox())
    text = _TextPage(page, frame)
    if text.turn * 90 != page.get_rotation():
        # PDFium sorts the pieces of a line as they are displayed, which may be upside down.
        page.set_rotation(text.turn * 90)
        text = _TextPage(page, frame)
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


class _TextPage:
    """PDFium's view of a page's text, with the buffers that its calls write to."""

    def __init__(self, page: pypdfium2.PdfPage, frame: Frame) -> None:
        self._owner = page.get_textpage()
        self._handle = self._owner.raw
        self._frame = frame
        self._numbers = [ctypes.c_double() for _ in range(4)]
        self._matrix = raw.FS_MATRIX()
        self._name = ctypes.create_string_buffer(128)
        self._scale = 1.0
        self._text = self._characters()
        self.turn = 0
        self._calibrate()

    def runs(self) -> Iterator[Run]:
        for line in LINE.finditer(self._text):
            yield from self._runs_of_line(*line.span())

    def _characters(self) -> str:
        """The text, with one character for each of PDFium's indices."""
        count = raw.FPDFText_CountChars(self._handle)
        units = (ctypes.c_ushort * (2 * count + 1))()
        if count > 0 and raw.FPDFText_GetText(self._handle, 0, count, units) == count + 1:
            text = bytes(units)[: 2 * count].decode("utf-16-le", "surrogatepass")
            if len(text) == count:
                return text
        # PDFium has left some characters out of its text, or written some as two.
        codes = (raw.FPDFText_GetUnicode(self._handle, index) for index in range(count))
        return "".join(HYPHEN if code == 2 else chr(min(code, 0x10FFFF)) for code in codes)

    def _calibrate(self) -> None:
        """Find which way most of the text runs, and whether its stated sizes can be believed."""
        step = len(self._text) // SAMPLES + 1
        indices = [self._inked(i, len(self._text)) for i in range(step // 2, len(self._text), step)]
        glyphs = [self._glyph(index) for index in indices]
        if not glyphs:
            return
        self.turn = statistics.mode(glyph.turn for glyph in glyphs)
        heights = []
        for index, glyph in zip(indices, glyphs, strict=True):
            raw.FPDFText_GetCharBox(self._handle, index, *self._numbers)
            left, right, bottom, top = (number.value for number in self._numbers)
            heights.append(max(right - left, top - bottom) / glyph.size)
        # A bitmap font is scaled by a matrix of its own, which PDFium does not tell.
        if (height := statistics.median(heights)) > 2:
            self._scale = height / 0.55

    def _inked(self, index: int, end: int) -> int:
        """The first character from `index` on that is not white space, which has no font."""
        while index < end - 1 and self._text[index] in " \r\n":
            index += 1
        return index

    def _glyph(self, index: int) -> Glyph:
        handle, matrix, (x, y, *_) = self._handle, self._matrix, self._numbers
        raw.FPDFText_GetMatrix(handle, index, matrix)
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        named = 0 < raw.FPDFText_GetFontInfo(handle, index, self._name, 128, None) <= 128
        stated = raw.FPDFText_GetFontSize(handle, index) or 1.0
        turn = turn_of(matrix.a * stated, matrix.b * stated)
        size = abs(stated * (matrix.d if turn % 2 == 0 else matrix.c)) * self._scale
        return Glyph(
            self._frame.point(x.value, y.value, turn)[1],
            size if 0.01 < size < math.inf else 1.0,
            self._name.value.decode("latin-1") if named else "",
            turn,
        )

    def _rectangles(self, start: int, end: int, turn: int) -> list[Box]:
        """A box for each piece of text that is drawn by an operator of its own."""
        left, top, right, bottom = self._numbers
        boxes = []
        for index in range(raw.FPDFText_CountRects(self._handle, start, end - start)):
            raw.FPDFText_GetRect(self._handle, index, left, top, right, bottom)
            boxes.append(self._frame.box((left.value, bottom.value, right.value, top.value), turn))
        return boxes

    def _runs_of_line(self, start: int, end: int) -> Iterator[Run]:
        inked_end = start + len(self._text[start:end].rstrip(" "))
        middle = self._glyph(self._inked((start + inked_end) // 2, inked_end))
        boxes = self._rectangles(start, inked_end, middle.turn)
        first = start - 1 if self._text[start - 1 : start] == " " else start
        if len(boxes) == 1:
            yield self._run(first, end, boxes[0][0], boxes[0][2], middle)
            return
        for count, left, right in _stretches(boxes, middle):
            stop = self._end_of_rectangles(start, end, count) if count else end
            yield self._run(first, stop, left, right, self._prevailing_glyph(start, stop))
            first = start = stop

    def _end_of_rectangles(self, start: int, end: int, count: int) -> int:
        """The index after the characters of the first `count` rectangles from `start`."""

        def rectangles_through(index: int) -> int:
            return int(raw.FPDFText_CountRects(self._handle, start, index - start + 1))

        return start + bisect_right(range(start, end), count, key=rectangles_through)

    def _prevailing_glyph(self, start: int, end: int) -> Glyph:
        """The middle one in size of the first, middle and last characters."""
        end = start + len(self._text[start:end].rstrip(" "))
        indices = {self._inked(i, end) for i in (start, (start + end) // 2, max(start, end - 1))}
        glyphs = sorted(map(self._glyph, sorted(indices)), key=lambda glyph: glyph.size)
        glyph = glyphs[len(glyphs) // 2]
        uniform = all(other.font == glyph.font for other in glyphs)
        return glyph if uniform else glyph._replace(font=MIXED_FONTS)

    def _run(self, start: int, end: int, left: float, right: float, glyph: Glyph) -> Run:
        text = self._text[start:end]
        if text.endswith(HYPHEN) and raw.FPDFText_IsHyphen(self._handle, end - 1) == 1:
            text = text[:-1] + "-"
        middle = self._inked((start + end - 1) // 2, end)
        mapped = raw.FPDFText_HasUnicodeMapError(self._handle, middle) != 1
        return Run(text, left, right, *glyph, mapped)


def _stretches(boxes: list[Box], glyph: Glyph) -> Iterator[tuple[int, float, float]]:
    """Boxes that plainly belong together, as (count, left, right). The last count is 0."""
    em = glyph.size
    first, start, reach, was_level = 0, math.inf, -math.inf, True
    for index, (left, top, right, bottom) in enumerate(boxes):
        if bottom - top < 0.01 * em:  # a space
            continue
        level = -0.3 * em < glyph.baseline - bottom < 0.15 * em
        if start <= reach and not (level and was_level and -em < left - reach < 0.7 * em):
            yield index - first, start, reach
            first, start, reach = index, left, right
        start, reach, was_level = min(start, left), max(reach, right), level
    yield (0, start, reach) if start <= reach else (0, 0.0, 0.0)
