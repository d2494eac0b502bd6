"""A PDF's bytes to paragraphs that know their pages."""

from collections.abc import Callable, Iterator
from typing import Any

import pypdfium2

from sentfilter.document import Paragraph, ReadOptions, Role, Source
from sentfilter.errors import InputError


def read_pdf(
    source: Source,
    options: ReadOptions,
    warn: Callable[[str], None],
    map_tasks: Callable[..., Any] = map,
) -> Iterator[Paragraph]:
    """The paragraphs of a PDF, in reading order."""
    try:
        document = pypdfium2.PdfDocument(source.data, password=options.password)
    except pypdfium2.PdfiumError as error:
        locked = error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD
        cause = "the PDF is locked; give --password" if locked else "the PDF is damaged"
        raise InputError(source.name, cause) from error
    for number, page in enumerate(document, 1):
        if options.pages and not any(number in span for span in options.pages):
            continue
        text = page.get_textpage().get_text_range().replace("\ufffe", "")
        for part in text.splitlines() if options.lines else [text]:
            if words := part.split():
                role = Role.LINE if options.lines else Role.BODY
                yield Paragraph(" ".join(words), [0], [number], role)
