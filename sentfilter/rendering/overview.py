"""A document's overview, as one screen of strips or as JSON."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from sentfilter.pipeline import Document
from sentfilter.rendering.palette import DIM, FILE, class_styles
from sentfilter.rendering.records import json_line
from sentfilter.rendering.visible import visible
from sentfilter.selection.overview import Entry, Overview

LEVELS = "▁▂▃▄▅▆▇"  # not the full block, which would touch the strip above
LOWEST_SCALE = 3  # sentences in a full cell, so that a single one does not look like a peak
NONE = "·"
TITLES = {"person": "People", "location": "Places", "organization": "Organizations"}
NAME_WIDTHS = (13, 26)  # least and most
PASSAGES_WIDTH = 18
STRIP_WIDTHS = (10, 80)
FEWEST_NAMES = 3  # of each kind, however low the screen
AIRY = 32  # lines of a screen that has room for blank ones
JSON_CELLS = 50


def overview_json(document: Document, overview: Overview) -> str:
    sentences = len(overview.places)

    def counted(entry: Entry) -> dict[str, Any]:
        density = entry.density(sentences, min(JSON_CELLS, sentences))
        return {"name": entry.name, "count": len(entry.rows), "density": density}

    def named(entry: Entry) -> dict[str, Any]:
        return counted(entry) | {"spellings": entry.spellings, "read": entry.passages}

    record = {
        "file": document.file,
        "unit": "page" if document.is_pdf else "line",
        "first": int(overview.places.min()),
        "last": int(overview.places.max()),
        "sentences": sentences,
        "classes": list(map(counted, overview.classes)),
    }
    lists = {
        TITLES[kind].lower(): list(map(named, names)) for kind, names in overview.names.items()
    }
    return json_line(record | lists)


class Screen:
    """Lays an overview out to fit. A height of None is a pipe, which has room for every name."""

    def __init__(self, document: Document, overview: Overview, width: int, height: int | None):
        self._document, self._overview = document, overview
        self._is_airy = height is None or height >= AIRY
        self._styles = class_styles(list(TITLES))
        self._names = {kind: names for kind, names in overview.names.items() if names}
        if height is not None:
            self._names = self._fitting(height)
        labels = (entry.name for entry in chain(overview.classes, *self._names.values()))
        longest = max(cell_len(label) for label in labels) + 2
        self._name_width = _clamp(min(longest, width * 2 // 7), *NAME_WIDTHS)
        self._count_width = len(f"{len(overview.places):,}") + 1
        spare = width - self._name_width - self._count_width - 2 - 2 - PASSAGES_WIDTH
        self._cells = min(_clamp(spare, *STRIP_WIDTHS), len(overview.places))
        self._passages_width = max(PASSAGES_WIDTH + spare - self._cells, 0)

    def lines(self) -> Iterator[Text]:
        overview, blank = self._overview, [Text()] * self._is_airy
        count = len(overview.places)
        size = f"  {count:,} sentence{'s' * (count != 1)}"
        yield from [Text.assemble((visible(self._document.name), FILE), (size, DIM)), *blank]
        yield self._title("Classes", self._axis())
        styles = class_styles([entry.name for entry in overview.classes])
        yield from (self._row(entry, styles[entry.name]) for entry in overview.classes)
        read = "pages to read" if self._document.is_pdf else "lines to read"
        for kind, names in self._names.items():
            yield from [*blank, self._title(TITLES[kind], f"{'':{self._cells}}  {read}")]
            yield from (self._row(entry, self._styles[kind]) for entry in names)
            read = ""

    def _fitting(self, height: int) -> dict[str, Sequence[Entry]]:
        """As many of each kind as leave a line for the prompt."""
        frame = 3 + self._is_airy + len(self._overview.classes)
        room = height - frame - len(self._names) * (1 + self._is_airy)
        most = max(map(len, self._names.values()), default=0)
        while most > FEWEST_NAMES and sum(len(n[:most]) for n in self._names.values()) > room:
            most -= 1
        return {kind: names[:most] for kind, names in self._names.items()}

    def _title(self, title: str, note: str) -> Text:
        indent = self._name_width + self._count_width + 2
        line = Text.assemble((title, "bold"), " " * (indent - len(title)), (note, DIM))
        line.rstrip()
        return line

    def _axis(self) -> str:
        """The page or line at each end of the strips, and at a few points between."""
        places, cells = self._overview.places, self._cells
        axis = f"{'p.' if self._document.is_pdf else 'line'} {places.min():,}"
        last, step = f"{places.max():,}", max(12, cells // 4)
        for cell in range(step, cells - 2 * len(last) - 2, step):
            axis = f"{axis:{cell}}{places[cell * len(places) // cells]:,}"
        return f"{axis} {last:>{max(cells - len(axis) - 1, 0)}}"

    def _row(self, entry: Entry, style: Style) -> Text:
        line = Text(f"  {visible(entry.name)}")
        line.truncate(self._name_width, overflow="ellipsis", pad=True)
        line.append(f"{len(entry.rows):>{self._count_width},}  ")
        density = entry.density(len(self._overview.places), self._cells)
        scale = max(*density, LOWEST_SCALE)  # each strip's own: the count says how much, it where
        for count in density:
            level = math.ceil(count * len(LEVELS) / scale)
            line.append(*((LEVELS[level - 1], Style(color=style.color)) if count else (NONE, DIM)))
        if passages := _listed(entry.passages, self._passages_width):
            line.append(f"  {passages}")
        return line


def _listed(passages: Sequence[tuple[int, int]], width: int) -> str:
    """As many of the best passages as fit, in order."""
    for count in range(len(passages), 0, -1):
        text = ", ".join(f"{a}" if a == b else f"{a}-{b}" for a, b in sorted(passages[:count]))
        if len(text) <= width:
            return text
    return ""


def _clamp(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))
