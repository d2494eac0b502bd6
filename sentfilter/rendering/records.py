"""JSON Lines and CSV: the formats for programs and for spreadsheets."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from sentfilter.cells import escape_cell
from sentfilter.pipeline import Document
from sentfilter.rendering.visible import visible, visible_json
from sentfilter.selection.excerpt import Excerpt

CSV_HEADER = "text,label,file,page,line\n"

_ENCODER = json.JSONEncoder(ensure_ascii=False)


class JsonLines:
    def render(self, document: Document, excerpts: Iterable[Excerpt]) -> Iterator[str]:
        for excerpt in excerpts:
            yield "".join(_json_lines(excerpt))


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
    return _json(record) + "\n"


def _json_lines(excerpt: Excerpt) -> Iterator[str]:
    """Put together from values that are encoded once, at three times the speed of `json_line`."""
    file = _recurring(excerpt.document.file)
    keys = [f"{_recurring(name)}: " for name in excerpt.part.labels[0].classes]
    for page, line, index, text, classes, scores, spans, via in excerpt.fields():
        by_class = ", ".join(map(str.__add__, keys, map(_recurring, scores)))
        marked = ", ".join(
            [f'{{"start": {a}, "end": {b}, "class": {_recurring(name)}}}' for a, b, name in spans]
        )
        yield (
            f'{{"file": {file}, "page": {page or "null"}, "line": {line or "null"}, '
            f'"index": {index}, "text": {_json(text)}, "classes": {_recurring(classes)}, '
            f'"scores": {{{by_class}}}, "spans": [{marked}], "via": {_recurring(via)}}}\n'
        )


def _json(value: object) -> str:
    return visible_json(_ENCODER.encode(value))


_recurring = lru_cache(maxsize=2**14)(_json)  # room for every score of four decimals


def _cell(text: str) -> str:
    return escape_cell(visible(text))
