"""What every format is, and those that print no sentences: `-q`, `-l` and `-c`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

from sentfilter.pipeline import Document
from sentfilter.rendering.visible import visible
from sentfilter.selection.excerpt import Excerpt


class Format(Protocol):
    def render(self, document: Document, excerpts: Iterable[Excerpt]) -> Iterator[str]:
        """Whole lines of output, as soon as each excerpt is there."""


@dataclass(frozen=True, slots=True)
class Layout:
    """What goes around the sentences in the formats that people read."""

    with_file: bool
    with_place: bool
    with_gaps: bool  # mark where sentences are left out between groups of context


class Nothing:
    def render(self, document: Document, excerpts: Iterable[Excerpt]) -> Iterator[str]:
        return ("" for _ in excerpts)


class FileNames:
    def render(self, document: Document, excerpts: Iterable[Excerpt]) -> Iterator[str]:
        if any(excerpts):
            yield visible(document.name) + "\n"


@dataclass(frozen=True, slots=True)
class Counts:
    with_file: bool

    def render(self, document: Document, excerpts: Iterable[Excerpt]) -> Iterator[str]:
        count = sum(map(len, excerpts))
        yield f"{visible(document.name)}:{count}\n" if self.with_file else f"{count}\n"
