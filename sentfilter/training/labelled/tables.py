"""Labelled rows in a table, as spreadsheets and people save it."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from sentfilter.cells import unescape_cell
from sentfilter.training.labelled.rows import BadFile, Cells, Columns

SEPARATORS = "\t,;|"
LAST_HEADER_ROW = 50

_WHOLLY_QUOTED = re.compile(r'"((?:[^"]|"")*)"')

Record = tuple[int, list[str]]  # a row's number and its cells


def read_table(text: str, columns: Columns) -> Iterator[Cells]:
    """The rows below the header. Whatever stands above it is a title."""
    openings = {separator: _opening(text, separator) for separator in SEPARATORS}
    for separator, opening in openings.items():
        for number, header in opening:
            if places := columns.find(header):
                return _rows(_records(text, separator, number), header, *places)
    # The right separator is the one that cuts the most rows.
    separator = max(openings, key=lambda s: sum(len(cells) > 1 for _, cells in openings[s]))
    widest = max((cells for _, cells in openings[separator]), key=_filled, default=[])
    if len(widest) < 2:
        raise BadFile("no text and label columns; the first row should be: text,label")
    if columns == Columns() and len(widest) == 2 and (rows := _headless(text, separator)):
        return iter(rows)
    raise columns.missing_from(widest)


def _opening(text: str, separator: str) -> list[Record]:
    """The first lines, each read alone so that a stray quote in a title hides nothing."""
    records = []
    for number, line in enumerate(islice(_lines(text), LAST_HEADER_ROW), start=1):
        with suppress(csv.Error):
            records.append(
                (number, next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
            )
    return records


def _records(text: str, separator: str, skip: int) -> list[Record]:
    """The rows after the first `skip` lines, without the empty ones."""
    lines = list(islice(_lines(text), skip, None))
    records: list[Record] = []
    if separator == "\t" and len({line.count("\t") for line in lines if line.strip()}) == 1:
        # Most tab-separated files quote nothing, and a quote in them is the author's own.
        rows = ([_unquoted(cell.strip()) for cell in line.split("\t")] for line in lines)
        records += enumerate(rows, start=skip + 1)
    else:
        try:
            for cells in csv.reader(lines, strict=True, delimiter=separator, skipinitialspace=True):
                records.append((skip + len(records) + 1, cells))
        except csv.Error as error:
            number = skip + len(records) + 1
            raise BadFile(f"row {number} has a stray or unclosed quote ({error})") from None
    return [(number, cells) for number, cells in records if _filled(cells)]


def _rows(records: list[Record], header: list[str], text: int, label: int) -> Iterator[Cells]:
    for number, cells in records:
        if _filled(cells[len(header) :]):
            raise BadFile(
                f"row {number} has {len(cells)} cells but the header has {len(header)}; "
                "put quotes round a text that holds the separator"
            )
        cells += [""] * (len(header) - len(cells))
        if (cells[text], cells[label]) != (header[text], header[label]):  # files joined by `cat`
            yield Cells(number, _plain(cells[text]), _plain(cells[label]))


def _headless(text: str, separator: str) -> list[Cells]:
    """Two columns are enough without a header, if the first row's label comes again."""
    records = _records(text, separator, skip=0)
    columns = [
        [cells[index].strip().lower() for _, cells in records if len(cells) > index]
        for index in (0, 1)
    ]
    label = int(len(set(columns[1])) < len(set(columns[0])))
    if columns[label].count(columns[label][0]) < 2:
        return []
    return list(_rows(records, ["", ""], 1 - label, label))


def _lines(text: str) -> Iterator[str]:
    return io.StringIO(text, newline=None)


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _unquoted(cell: str) -> str:
    quoted = _WHOLLY_QUOTED.fullmatch(cell)
    return quoted[1].replace('""', '"') if quoted else cell


def _plain(cell: str) -> str:
    return unescape_cell(cell.strip())
