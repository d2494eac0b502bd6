"""One whole sentence a line, in grep's manner."""

from collections.abc import Iterable, Iterator

from sentfilter.pipeline import Document
from sentfilter.rendering.formats import Layout
from sentfilter.rendering.highlighting import Highlighter
from sentfilter.rendering.visible import visible
from sentfilter.selection.excerpt import Excerpt


class Lines:
    def __init__(self, layout: Layout, highlighter: Highlighter) -> None:
        self._layout = layout
        self._highlighter = highlighter
        self._has_printed = False

    def render(self, document: Document, excerpts: Iterable[Excerpt]) -> Iterator[str]:
        layout, name, following = self._layout, visible(document.name), None
        for excerpt in excerpts:
            lines = []
            columns = excerpt.indices.tolist(), excerpt.places, excerpt.vias, self._texts(excerpt)
            for index, place, via, text in zip(*columns, strict=True):
                if layout.with_gaps and self._has_printed and index != following:
                    lines.append("--")
                self._has_printed, following = True, index + 1
                mark = "-" if via == "context" else ":"
                file = f"{name}{mark}" if layout.with_file else ""
                lines.append(f"{file}{place}{mark}{text}" if layout.with_place else file + text)
            yield "\n".join(lines) + "\n"

    def _texts(self, excerpt: Excerpt) -> Iterable[str]:
        highlighter = self._highlighter
        if not highlighter.use_color:
            return map(visible, excerpt.texts)
        return (
            highlighter.painted(each.text, highlighter.marks(each, excerpt), 0, len(each.text))
            for each in excerpt.sentences()
        )
