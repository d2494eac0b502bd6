"""Questions to PDFium about the characters of one page, asked as cheaply as ctypes allows."""

import ctypes
import math
from functools import cache
from typing import Any, NamedTuple

import pypdfium2

from sentfilter.reading.pdf.frame import Box, Frame, turn_of

HYPHEN = "\ufffe"  # PDFium's stand-in for a hyphen and the line end after it
LONGEST_NAME = 128


class Glyph(NamedTuple):
    """How one character is set."""

    baseline: float
    size: float
    font: str
    turn: int


@cache
def _function(name: str) -> Any:
    """A function of PDFium's without ctypes' checks of its arguments, which triple its cost."""
    checked = getattr(pypdfium2.raw, f"FPDFText_{name}")
    return ctypes.cast(checked, ctypes.PYFUNCTYPE(checked.restype))


class TextPage:
    """A page's characters by index. It is valid until the page is closed."""

    def __init__(self, page: pypdfium2.PdfPage, frame: Frame) -> None:
        self.scale = 1.0  # of every size
        self._owner = page.get_textpage()
        self._handle = ctypes.byref(self._owner.raw.contents)
        self._frame = frame
        self._numbers = [ctypes.c_double() for _ in range(4)]
        self._number_slots = [ctypes.byref(number) for number in self._numbers]
        self._matrix = pypdfium2.raw.FS_MATRIX()
        self._matrix_slot = ctypes.byref(self._matrix)
        self._name = ctypes.create_string_buffer(LONGEST_NAME)
        self._name_length = ctypes.c_ulong(LONGEST_NAME)

    def characters(self) -> str:
        """The text, with one character for each index."""
        count = max(_function("CountChars")(self._handle), 0)
        units = (ctypes.c_ushort * (2 * count + 1))()
        if _function("GetText")(self._handle, 0, count, units) == count + 1:
            text = bytes(units)[: 2 * count].decode("utf-16-le", "surrogatepass")
            if len(text) == count:
                return text
        # PDFium has left some characters out of its text, or written some as two.
        code_at = _function("GetUnicode")
        codes = (code_at(self._handle, index) for index in range(count))
        return "".join(HYPHEN if code == 2 else chr(min(code, 0x10FFFF)) for code in codes)

    def glyph(self, index: int) -> Glyph:
        handle, matrix, numbers, slots = (
            self._handle,
            self._matrix,
            self._numbers,
            self._number_slots,
        )
        _function("GetMatrix")(handle, index, self._matrix_slot)
        _function("GetCharOrigin")(handle, index, slots[0], slots[1])
        stated = _function("GetFontSize")(handle, index) or 1.0
        turn = turn_of(matrix.a * stated, matrix.b * stated)
        size = abs(stated * (matrix.c if turn % 2 else matrix.d)) * self.scale
        baseline = self._frame.point(numbers[0].value, numbers[1].value, turn)[1]
        return Glyph(baseline, size if 0.01 < size < math.inf else 1.0, self.font(index), turn)

    def font(self, index: int) -> str:
        length = _function("GetFontInfo")(self._handle, index, self._name, self._name_length, None)
        return self._name.value.decode("latin-1") if 0 < length <= LONGEST_NAME else ""

    def extent(self, index: int) -> float:
        """The longer side of a character's ink."""
        _function("GetCharBox")(self._handle, index, *self._number_slots)
        left, right, bottom, top = (number.value for number in self._numbers)
        return max(right - left, top - bottom)

    def is_hyphen(self, index: int) -> bool:
        """`HYPHEN` also stands for a glyph whose code is 0."""
        return bool(_function("IsHyphen")(self._handle, index) == 1)

    def is_mapped(self, index: int) -> bool:
        return bool(_function("HasUnicodeMapError")(self._handle, index) != 1)

    def count_boxes(self, start: int, end: int) -> int:
        return int(_function("CountRects")(self._handle, start, end - start))

    def boxes(self, start: int, end: int, turn: int) -> list[Box]:
        """A box for each piece of the text that is drawn by an operator of its own."""
        left, top, right, bottom = self._numbers
        get_box, boxes = _function("GetRect"), []
        for index in range(self.count_boxes(start, end)):
            get_box(self._handle, index, *self._number_slots)
            boxes.append(self._frame.box((left.value, bottom.value, right.value, top.value), turn))
        return boxes
