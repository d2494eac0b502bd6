"""Pages of lines from a PDF's bytes: PDFium first, and pdfminer.six for what that cannot read."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import pypdfium2

from sentfilter.document import Source
from sentfilter.errors import InputError
from sentfilter.reading.pdf import pdfium_runs
from sentfilter.reading.pdf.frame import Frame
from sentfilter.reading.pdf.glyphs import UNKNOWN, readable_runs
from sentfilter.reading.pdf.line_numbers import without_line_numbers
from sentfilter.reading.pdf.lines import assemble_lines
from sentfilter.reading.pdf.order import is_interleaved
from sentfilter.reading.pdf.page import Drawing, Fault, Line, Page, Run

if TYPE_CHECKING:
    from sentfilter.reading.pdf import pdfminer_runs

PAGES_PER_TASK = 32
# Each task carries the whole file and walks its list of pages, so a large one gets longer tasks.
MOST_TASKS = 32
BYTES_PER_PAGE = 200_000

ENGINES_LOCK = threading.Lock()  # PDFium is not safe in threads, even on separate files


@dataclass(frozen=True, slots=True)
class Task:
    """Pages to extract, in this process or in another."""

    data: bytes
    password: str | None
    numbers: Sequence[int]
    is_salvaged: bool = False  # the file has lost its list of pages, and these are what was found

    def split(self) -> list[Task]:
        """Smaller tasks that cover the same pages, in order."""
        step = max(
            PAGES_PER_TASK, len(self.numbers) // MOST_TASKS, len(self.data) // BYTES_PER_PAGE
        )
        starts = range(0, len(self.numbers), step)
        return [replace(self, numbers=self.numbers[start : start + step]) for start in starts]


def unlock(source: Source, password: str | None) -> Task:
    """The task of extracting every page. Raises InputError if the file does not open."""
    # One password serves a whole run, so it may be meant for another file.
    for attempt in dict.fromkeys((None, password)):
        with ENGINES_LOCK, closing(_Engines(source.data, attempt)) as engines:
            if count := engines.count_pages():
                return Task(source.data, attempt, range(1, count + 1), engines.is_salvaged())
        if engines.refusal == pypdfium2.raw.FPDF_ERR_SECURITY:
            raise InputError(source.name, "the PDF is encrypted in a way that no password opens")
        if not engines.locked:
            raise InputError(source.name, "the PDF is damaged, and no page of it can be read")
    if password:
        raise InputError(source.name, "the PDF is locked, and the --password given is wrong")
    raise InputError(source.name, "the PDF is locked; give its password with --password")


def extract(task: Task) -> list[Page]:
    """The task's pages."""
    with ENGINES_LOCK, closing(_Engines(task.data, task.password)) as engines:
        return [engines.page(number) for number in task.numbers]


class _Engines:
    """One file in both engines. Each of them opens some files that the other refuses."""

    def __init__(self, data: bytes, password: str | None) -> None:
        self._data, self._password = data, password
        self._pdfium: pypdfium2.PdfDocument | None = None
        self.refusal: int | None = None
        try:
            self._pdfium = pypdfium2.PdfDocument(data, password=password)
        except pypdfium2.PdfiumError as error:
            self.refusal = error.err_code
        except UnicodeEncodeError:  # a password that is not text
            self.refusal = pypdfium2.raw.FPDF_ERR_PASSWORD
        self.locked = self.refusal == pypdfium2.raw.FPDF_ERR_PASSWORD

    def close(self) -> None:
        if self._pdfium is not None:
            self._pdfium.close()

    def count_pages(self) -> int:
        if self._pdfium is not None:
            return len(self._pdfium)
        return 0 if self.locked else len(self._pdfminer or ())

    def is_salvaged(self) -> bool:
        if self._pdfium is not None:
            return False
        return self._pdfminer is not None and not self._pdfminer.lists_its_pages

    def page(self, number: int) -> Page:
        quick = self._from_pdfium(number)
        if quick and not is_interleaved(quick.lines):
            return quick
        slow = self._from_pdfminer(number)
        if quick and not (slow and _letters(slow) >= 0.9 * _letters(quick)):
            return quick  # text out of order is better than text lost
        if slow and (slow.lines or slow.fault or not self.is_salvaged()):
            return slow
        return Page(number, [], fault=Fault.DAMAGED)  # a page that has lost its fonts looks blank

    @cached_property
    def _pdfminer(self) -> pdfminer_runs.Document | None:
        # Most files never need it, and importing it takes as long as reading a hundred pages.
        from pdfminer.pdfdocument import PDFPasswordIncorrect

        from sentfilter.reading.pdf import pdfminer_runs

        try:
            return pdfminer_runs.Document(self._data, self._password)
        except Exception as error:
            self.locked = isinstance(error, PDFPasswordIncorrect)
            return None

    def _from_pdfium(self, number: int) -> Page | None:
        if self._pdfium is None:
            return None
        try:
            with closing(self._pdfium[number - 1]) as page:
                return _page(number, pdfium_runs.draw(page))
        except pypdfium2.PdfiumError:
            return None

    def _from_pdfminer(self, number: int) -> Page | None:
        try:
            drawing = self._pdfminer.draw(number) if self._pdfminer else None
        except Exception:
            return None
        return _page(number, drawing) if drawing else None


def _letters(page: Page) -> int:
    return sum(len(line.text) - line.text.count(" ") for line in page.lines)


def _page(number: int, drawing: Drawing) -> Page:
    turns = [0, 0, 0, 0]
    for run in drawing.runs:
        turns[run.turn] += len(run.text)
    turn = turns.index(max(turns))
    height = drawing.frame.height(turn)
    shown = [run for run in drawing.runs if _is_on_page(run, drawing.frame)]
    lines = without_line_numbers(assemble_lines(readable_runs(shown), turn))
    text = "".join([line.text for line in lines])
    if lost := text.count(UNKNOWN):
        lines = [line for line in lines if 3 * line.text.count(UNKNOWN) <= len(line.text)]
    if lost > min(0.2 * len(text), 200):
        return Page(number, lines, height, Fault.UNMAPPED)
    return Page(number, lines, height, Fault.SCAN if _is_scan(lines, height, drawing) else None)


def _is_on_page(run: Run, frame: Frame) -> bool:
    """Cropping hides a printer's notes above the page, and the other half of a spread."""
    return run.baseline >= 0 and run.right >= 0 and run.left <= frame.height(run.turn + 1)


def _is_scan(lines: list[Line], height: float, drawing: Drawing) -> bool:
    """A scan may have a stamp or a number in its margin, but has no other text."""
    if any(0.12 * height < line.baseline < 0.88 * height for line in lines):
        return False
    return drawing.pictured() > (0.5 if lines else 0.02)
