"""Counting what was selected, for the exit status and for the terminal's closing line."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from rich.style import Style
from rich.text import Text

from sentfilter.pipeline import Document
from sentfilter.rendering.palette import DIM
from sentfilter.rendering.visible import visible
from sentfilter.selection.excerpt import Excerpt

CLASSES_BESIDE_THE_TOTAL = 2
CLASSES_A_ROW = 5


class Tally:
    def __init__(self, max_count: int | None) -> None:
        self.selected = 0
        self.sentences_read = 0
        self._max_count = max_count
        self._has_stopped_early = False
        self._classes: Counter[str] = Counter()

    def count(self, document: Document, excerpts: Iterable[Excerpt]) -> Iterator[Excerpt]:
        """The same excerpts, counted as they pass."""
        earlier = self.selected
        try:
            for excerpt in excerpts:
                rows = excerpt.rows[[via != "context" for via in excerpt.vias]]
                names, counts = excerpt.part.labels[0].classes, excerpt.passed[rows].sum(axis=0)
                self.selected += len(rows)
                self._classes.update(dict(zip(names, counts.tolist(), strict=True)))
                yield excerpt
        finally:
            self.sentences_read += document.sentences_read
            self._has_stopped_early |= self.selected - earlier == self._max_count

    def closing_line(self, styles: Mapping[str, Style]) -> Text:
        """Such as "212 of 5,717 sentences", followed by a key to the colours."""
        key = [
            Text.assemble((visible(name), style), (f" {count:,}", DIM))
            for name, style in styles.items()
            if (count := self._classes[name])
        ]
        # A long key would wrap between a class and its count.
        gap = "\n" if len(key) > CLASSES_BESIDE_THE_TOTAL else "  "
        rows = [
            Text("  ").join(key[i : i + CLASSES_A_ROW]) for i in range(0, len(key), CLASSES_A_ROW)
        ]
        summary = Text.assemble("\n" * bool(self.selected), (self._summary(), DIM))
        return Text(gap).join([summary, *rows])

    def _summary(self) -> str:
        if self._has_stopped_early:  # a total would suggest that there are no more
            return f"stopped after {_sentences(self.selected)}"
        return f"{self.selected:,} of {_sentences(self.sentences_read)}"


def _sentences(count: int) -> str:
    return f"{count:,} sentence{'' if count == 1 else 's'}"
