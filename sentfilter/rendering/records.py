"""JSON Lines and CSV: the formats for programs and for spreadsheets."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from typing import Any

from sentfilter.cells import escape_cell
from sentfilter.pipeline import Document
from sentfilter.rendering.visible import visible, visible_json
from sentfilter.selection.excerpt import Excerpt

CSV_HEADER = "text,label,file,page,line\n"

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


class JsonLines:
    def render(self, document: Document, excerpts: Iterable[Excerpt]) -> Iterator[str]:
        for excerpt in excerpts:
            yield "".join(json_line(sentence.to_dict()) for sentence in excerpt.sentences())


class Csv:
    def __init__(self) -> None:
        self._header = CSV_HEADER

    def render(self, document: Document, excerpts: Iterable[Excerpt]) -> Iterator[str]:
        yield self._header
        self._header = ""
        file = _cell(document.file or "")
        for excerpt in excerpts:
            lines = io.StringIO()
            # Always quoted, since a spreadsheet set to `;` would start a new cell within the text.
            writer = csv.writer(lines, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
            columns = excerpt.texts, excerpt.classes, excerpt.places
            for text, classes, place in zip(*columns, strict=True):
                page_and_line = (place, "") if document.is_pdf else ("", place)
                label = "|".join(classes) or "none"
                writer.writerow([_cell(text), _cell(label), file, *page_and_line])
            yield lines.getvalue()


def json_line(record: dict[str, Any]) -> str:
    return visible_json(_encode(record)) + "\n"


def _cell(text: str) -> str:
    return escape_cell(visible(text))
