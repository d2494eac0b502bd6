"""A page's runs from pdfminer.six, in the order that its layout analysis finds.

It is far slower than PDFium, so it is kept for the pages and files that PDFium cannot read.
"""

import io
import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import Any

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import (
    LAParams,
    LTChar,
    LTComponent,
    LTFigure,
    LTImage,
    LTLayoutContainer,
    LTTextBox,
    LTTextLine,
)
from pdfminer.pdfdocument import PDFDocument, PDFXRef
from pdfminer.pdffont import PDFFont
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import resolve1
from pdfminer.utils import Matrix, translate_matrix

from sentfilter.reading.pdf.frame import Frame, turn_of
from sentfilter.reading.pdf.page import Drawing, Run

UNMAPPED = "\0"  # put before a code that has no character
OBJECT = re.compile(rb"(?<=[\r\n])(\d{1,9}) (\d{1,5}) obj\b")


class Document:
    """An open PDF. Damage makes pdfminer.six raise exceptions of every kind."""

    def __init__(self, data: bytes, password: str | None) -> None:
        log = logging.getLogger("pdfminer")
        if not log.handlers:  # or Python would print each of its warnings
            log.addHandler(logging.NullHandler())
        document = PDFDocument(PDFParser(io.BytesIO(data)), password or "")
        self.lists_its_pages = isinstance(resolve1(document.catalog.get("Pages")), dict)
        if not self.lists_its_pages:  # so pdfminer.six will look for them among the objects
            document.xrefs.append(_unlisted_objects(document, data))
        self._pages = list(PDFPage.create_pages(document))
        self._resources = PDFResourceManager()

    def __len__(self) -> int:
        return len(self._pages)

    def draw(self, number: int) -> Drawing:
        """What is on a page."""
        device = _Device(self._resources)
        source = self._pages[number - 1]
        source.mediabox = source.cropbox  # which PDFium measures from
        PDFPageInterpreter(self._resources, device).process_page(source)
        page = device.get_result()
        frame = Frame(*page.bbox)
        items = list(_flatten(page))
        by_turn = defaultdict(list)
        for item in items:
            if isinstance(item, LTChar):
                by_turn[turn_of(item.matrix[0], item.matrix[1])].append(item)
        runs = [run for turn, chars in by_turn.items() for run in _analyse(chars, frame, turn)]
        area = sum(item.width * item.height for item in items if isinstance(item, LTImage))
        return Drawing(runs, frame, lambda: area / max(page.width * page.height, 1))


def _unlisted_objects(document: PDFDocument, data: bytes) -> PDFXRef:
    """pdfminer.six's own search ends at the first trailer, which may come before page 2."""
    listed = {number for index in document.xrefs for number in index.get_objids()}
    index = PDFXRef()
    for found in OBJECT.finditer(data):
        if int(found[1]) not in listed:
            index.offsets[int(found[1])] = (None, found.start(), int(found[2]))
    return index


class _Device(PDFPageAggregator):
    def render_char(
        self, matrix: Matrix, font: PDFFont, size: float, scaling: float, rise: float, *rest: Any
    ) -> float:
        """Move the rise into the matrix, which is all that a character keeps of its baseline."""
        return super().render_char(
            translate_matrix(matrix, (0, rise)), font, size, scaling, 0, *rest
        )

    def handle_undefined_char(self, font: PDFFont, cid: int) -> str:
        return UNMAPPED + chr(cid % 0xD800)


def _flatten(items: Iterable[LTComponent]) -> Iterator[LTComponent]:
    """Form XObjects are opened, so that their text takes its place among the page's own."""
    for item in items:
        if isinstance(item, LTFigure):
            yield from _flatten(item)
        else:
            yield item


def _analyse(chars: list[LTChar], frame: Frame, turn: int) -> Iterator[Run]:
    """Turn the characters upright, as the analysis needs them, and read its boxes in order."""
    left, top, right, bottom = frame.box(frame, turn)
    layout = LTLayoutContainer((left, -bottom, right, -top))
    for char in chars:
        left, top, right, bottom = frame.box(char.bbox, turn)
        char.set_bbox((left, -bottom, right, -top))
    layout.add(chars[0])
    layout.extend(char for last, char in pairwise(chars) if not _overprints(char, last))
    # The default margin of two characters would join lines across a narrow gutter.
    layout.analyze(LAParams(char_margin=1.2))
    for line in _mended([box for box in layout if isinstance(box, LTTextBox)]):
        yield from _runs_of_line(line, frame, turn)


def _overprints(char: LTChar, last: LTChar) -> bool:
    """Bold type and shadows are sometimes made by drawing each letter twice."""
    return (
        char.get_text() == last.get_text()
        and abs(char.x0 - last.x0) + abs(char.y0 - last.y0) < 0.4 * char.width
    )


def _mended(boxes: list[LTTextBox]) -> list[LTTextLine]:
    """The boxes' lines, with those whole again that the analysis cut at a wide space."""
    box_of = {line: box for box in boxes for line in box}
    rows: list[list[LTTextLine]] = []
    for line in sorted(box_of, key=lambda line: line.x0):
        for row in rows:
            if _is_beside(row[-1], line) and _share_column(box_of[row[-1]], box_of[line]):
                row.append(line)
                break
        else:
            rows.append([line])
    anchors = {max(row, key=lambda line: len(box_of[line])): row for row in rows}
    return [piece for line in box_of for piece in anchors.get(line, ())]


def _is_beside(left: LTTextLine, right: LTTextLine) -> bool:
    em = left.height
    return (
        -0.5 * em < right.x0 - left.x1 < 3 * em
        and max(abs(left.y0 - right.y0), abs(left.y1 - right.y1)) < 0.5 * em
    )


def _share_column(left: LTTextBox, right: LTTextBox) -> bool:
    """The boxes on either side of a gutter do not reach over each other."""
    return right.x0 < left.x1


def _runs_of_line(line: LTTextLine, frame: Frame, turn: int) -> Iterator[Run]:
    def setting(char: LTChar) -> tuple[float, float, str, bool]:
        baseline = frame.point(char.matrix[4], char.matrix[5], turn)[1]
        mapped = not char.get_text().startswith(UNMAPPED)
        return round(baseline, 1), round(char.height, 2) or 1.0, str(char.fontname), mapped

    texts: dict[LTChar, str] = {}
    space = " "
    for item in line:
        if isinstance(item, LTChar):
            texts[item] = space + item.get_text().removeprefix(UNMAPPED)
        space = "" if isinstance(item, LTChar) else " "
    for (baseline, size, font, mapped), group in groupby(texts, setting):
        chars = list(group)
        text = "".join(texts[char] for char in chars)
        yield Run(text, chars[0].x0, chars[-1].x1, baseline, size, font, turn, mapped)
