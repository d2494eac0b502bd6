"""Counting what was selected, for the exit status and for the terminal's closing line."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from rich.style import Style
from rich.text import Text

from sentfilter.pipeline import Document
from sentfilter.rendering.palette import DIM
from sentfilter.rendering.visible import visible
from sentfilter.selection.excerpt import Excerpt


class Tally:
    def __init__(self) -> None:
        self.selected = 0
        self._documents: list[Document] = []
        self._classes: Counter[str] = Counter()

    @property
    def sentences_read(self) -> int:
        return sum(document.sentences_read for document in self._documents)

    def count(self, document: Document, excerpts: Iterable[Excerpt]) -> Iterator[Excerpt]:
        """The same excerpts, counted as they pass."""
        self._documents.append(document)
        for excerpt in excerpts:
            rows = excerpt.rows[[via != "context" for via in excerpt.vias]]
            counts = excerpt.passed[rows].sum(axis=0).tolist()
            self.selected += len(rows)
            self._classes.update(dict(zip(excerpt.part.labels[0].classes, counts, strict=True)))
            yield excerpt

    def closing_line(self, styles: Mapping[str, Style]) -> Text:
        """Such as "212 of 5,717 sentences", followed by a key to the colours."""
        line = Text().append("\n" * bool(self.selected) + self._summary(), DIM)
        for name, style in styles.items():
            if count := self._classes[name]:
                line.append("  ").append(f"{visible(name)} ", style)
                line.append(f"{count:,}", DIM)
        return line

    def _summary(self) -> str:
        if not all(document.is_read_to_end for document in self._documents):
            return f"stopped after {_sentences(self.selected)}"
        return f"{self.selected:,} of {_sentences(self.sentences_read)}"


def _sentences(count: int) -> str:
    return f"{count:,} sentence{'' if count == 1 else 's'}"
