"""Telling the user which pages could not be read, so that "no match" can be trusted."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from sentfilter.document import Source
from sentfilter.errors import InputError
from sentfilter.reading.pdf.page import Fault, Page

CAUSES = {
    Fault.SCAN: "pictures but no text on {}; run OCR first, for example with ocrmypdf --redo-ocr",
    Fault.UNMAPPED: (
        "fonts that do not say which letters they draw on {}; "
        "run OCR first, for example with ocrmypdf --force-ocr"
    ),
    Fault.DAMAGED: "the PDF is damaged, and {} cannot be read",
}
CUT_SHORT = "the PDF is cut short, so text may be missing"
SALVAGED = "the PDF is damaged, so pages may be missing"


def reporting_faults(
    pages: Iterable[Page], source: Source, is_salvaged: bool, warn: Callable[[str], None]
) -> Iterator[Page]:
    """Pass the pages on. At the end, warn of their faults, or raise InputError if none was read."""
    faulty: defaultdict[Fault, list[int]] = defaultdict(list)
    any_read = False
    for page in pages:
        if page.fault:
            faulty[page.fault].append(page.number)
        any_read |= bool(page.lines) and not page.fault
        any_read |= sum(len(line.text) for line in page.lines) > 200  # more than a stamp
        yield page
    causes = [CAUSES[fault].format(name_pages(numbers)) for fault, numbers in faulty.items()]
    if _is_cut_short(source.data):
        causes.insert(0, CUT_SHORT)
    elif is_salvaged:
        causes.insert(0, SALVAGED)
    if causes and not any_read:
        raise InputError(source.name, "; ".join(causes))
    for cause in causes:
        warn(cause)


def name_pages(numbers: list[int]) -> str:
    """Rising page numbers, as `--pages` takes them: "page 4", "pages 1-3,7"."""
    spans = []
    for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in group)
        spans.append(f"{first}-{rest[-1]}" if rest else str(first))
    return ("page " if len(numbers) == 1 else "pages ") + ",".join(spans)


def _is_cut_short(data: bytes) -> bool:
    """Both engines salvage what they can of a partial download, and neither says so."""
    end = data.rfind(b"%%EOF")
    return end < 0 or data.find(b" obj", end) >= 0
