"""The view for people: wrapped sentences beside a gutter of pages or lines."""

from collections.abc import Iterable, Iterator

from rich.cells import cell_len

from sentfilter.document import Sentence
from sentfilter.pipeline import Document
from sentfilter.rendering.formats import Layout
from sentfilter.rendering.highlighting import Highlighter, Mark
from sentfilter.rendering.palette import DIM, FILE
from sentfilter.rendering.visible import visible
from sentfilter.selection.excerpt import Excerpt

GUTTER = 6  # wide enough for "p. 999" and for line 999,999
RULE = " │ "
NARROWEST_TEXT = 20


class TerminalView:
    def __init__(self, layout: Layout, highlighter: Highlighter, width: int) -> None:
        self._layout = layout
        self.highlighter = highlighter
        self._width = width
        self._has_printed = False

    def render(self, document: Document, excerpts: Iterable[Excerpt]) -> Iterator[str]:
        following = None
        for excerpt in excerpts:
            lines: list[str] = []
            if following is None and self._layout.with_file:
                lines += [""] * self._has_printed
                lines.append(self.highlighter.paint(visible(document.name), FILE))
            for sentence in excerpt.sentences():
                if self._layout.with_gaps and following not in (None, sentence.index):
                    lines.append(self.highlighter.paint(" " * GUTTER + " ⋮", DIM))
                lines += self._lines(sentence, excerpt)
                self._has_printed, following = True, sentence.index + 1
            yield "\n".join(lines) + "\n"

    def _lines(self, sentence: Sentence, excerpt: Excerpt) -> Iterator[str]:
        highlighter = self.highlighter
        text, marks = self._with_tags(sentence, excerpt)
        place = (f"p. {sentence.page}" if sentence.page else str(sentence.line)).rjust(GUTTER)
        for start, stop in wrap(text, max(self._width - len(place + RULE), NARROWEST_TEXT)):
            yield highlighter.paint(place + RULE, DIM) + highlighter.painted(
                text, marks, start, stop
            )
            place = " " * len(place)

    def _with_tags(self, sentence: Sentence, excerpt: Excerpt) -> tuple[str, list[Mark]]:
        """The text and its marks. A class that has no words to show for it is named at the end."""
        text, marks = visible(sentence.text), self.highlighter.marks(sentence, excerpt)
        if sentence.via != "context":
            marked = {span.label for span in sentence.spans}
            for name in sentence.classes:
                if name not in marked and (style := self.highlighter.styles.get(name)):
                    tag = f"‹{visible(name)}›"
                    text += f" {tag}"
                    marks.append((len(text) - len(tag), len(text), style))
        return text, marks


def wrap(text: str, width: int) -> Iterator[tuple[int, int]]:
    """Where each line starts and stops: at a space if there is one, within `width` cells."""
    start = 0
    while start < len(text):
        stop = min(start + width, len(text))
        while (excess := cell_len(text[start:stop]) - width) > 0:
            stop -= (excess + 1) // 2  # no character is wider than two cells
        space = text.rfind(" ", start + 1, stop + 1) if stop < len(text) else -1
        yield start, stop if space < 0 else space
        start = stop if space < 0 else space + 1
