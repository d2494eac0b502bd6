"""Reads labelled sentences from a table, JSON Lines, or fastText's or TREC's lines."""

import gzip
import io
import unicodedata
import zlib
from collections.abc import Iterable

from sentfilter.document import Source
from sentfilter.errors import InputError
from sentfilter.reading.decoding import decode
from sentfilter.training.labelled.lines import read_lines
from sentfilter.training.labelled.rows import NO_CLASS, BadFile, Cells, Columns, LabelledFile, Row
from sentfilter.training.labelled.tables import read_table

__all__ = ["NO_CLASS", "Columns", "LabelledFile", "Row", "class_name", "read_labelled"]

LARGEST_FILE = 100_000_000  # bytes, once unpacked
LONGEST_TEXT = 20_000  # characters

_GZIP = b"\x1f\x8b"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_labelled(
    source: Source, columns: Columns | None = None, encoding: str | None = None
) -> LabelledFile:
    """The rows that have a label. Raises `InputError`, naming the first bad row."""
    columns = columns or Columns()
    try:
        text = decode(Source(source.name, _unpacked(source.data)), encoding)
        if not text.strip():
            raise BadFile("the file is empty")
        if "\0" in text:
            line = text.count("\n", 0, text.index("\0")) + 1
            raise BadFile(f"line {line} holds a NUL; if the file is UTF-16, give --encoding")
        return _gather(source.name, read_lines(text, columns) or read_table(text, columns))
    except BadFile as fault:
        raise InputError(source.name, str(fault)) from None


def class_name(label: str) -> str:
    """One spelling for "Symptom", "symptom " and "symptom."."""
    name = _tidy(unicodedata.normalize("NFKC", label)).lower()
    return name.rstrip(". ") or name


def _unpacked(data: bytes) -> bytes:
    if data.startswith(_GZIP):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(LARGEST_FILE + 1)
        except (OSError, EOFError, zlib.error):
            raise BadFile("a damaged gzip file") from None
    if len(data) > LARGEST_FILE:
        raise BadFile(f"larger than the limit of {LARGEST_FILE // 10**6} MB for labelled rows")
    if data.startswith(_WORKBOOKS):
        raise BadFile("a workbook or an archive; save the sheet as CSV")
    return data


def _gather(name: str, all_cells: Iterable[Cells]) -> LabelledFile:
    rows, unlabelled = [], 0
    for number, written, label in all_cells:
        text, labels = _tidy(written), frozenset(filter(None, map(class_name, label.split("|"))))
        if not labels:
            unlabelled += bool(text)
        elif not text:
            raise BadFile(f"row {number} has a label but no text")
        elif len(text) > LONGEST_TEXT:
            raise BadFile(f"row {number} is over the limit of {LONGEST_TEXT:,} characters")
        elif NO_CLASS in labels and len(labels) > 1:
            raise BadFile(f"row {number} has both a class and {NO_CLASS!r}")
        else:
            rows.append(Row(number, text, labels - {NO_CLASS}))
    if not rows:
        raise BadFile("no row has a label yet" if unlabelled else "no rows below the header")
    return LabelledFile(name, rows, unlabelled)


def _tidy(text: str) -> str:
    # JSON can hold half of a surrogate pair, which no tokenizer or terminal takes.
    return " ".join(text.encode(errors="replace").decode().split())
