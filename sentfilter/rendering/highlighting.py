"""Painting the words that earned a sentence its classes."""

from collections.abc import Iterable

from rich.style import Style

from sentfilter.document import Sentence
from sentfilter.rendering.palette import ABOUT, DIM, class_styles
from sentfilter.rendering.visible import visible
from sentfilter.selection.excerpt import Excerpt
from sentfilter.selection.query import Query

Mark = tuple[int, int, Style]


class Highlighter:
    """Makes escape codes directly: `rich.text.Text` would take longer than the analysis."""

    def __init__(self, query: Query, use_color: bool) -> None:
        classes = query.card.classes
        asked = {classes[i] for both in query.classes for group in both for i in group}
        self.use_color = use_color
        # As in grep, the colour goes to what was asked for; to every class if none was.
        self.styles = {
            name: style
            for name, style in class_styles(classes).items()
            if name in asked or query.invert or not (asked or query.about)
        }

    def paint(self, text: str, style: Style) -> str:
        return style.render(text) if self.use_color else text

    def marks(self, sentence: Sentence, excerpt: Excerpt) -> list[Mark]:
        if sentence.via == "context":
            return [(0, len(sentence.text), DIM)]
        spans = (span for span in sentence.spans if span.label in self.styles)
        marks = [(start, end, ABOUT) for start, end in excerpt.referring(sentence.index)]
        marks += [(span.start, span.end, self.styles[span.label]) for span in spans]
        return sorted(marks, key=lambda mark: mark[0])

    def painted(self, text: str, marks: Iterable[Mark], start: int, stop: int) -> str:
        """`text[start:stop]`, safe to print. Where marks overlap, the earlier one wins."""
        pieces = []
        for first, last, style in marks:
            first, last = max(first, start), min(last, stop)
            if first < last:
                pieces += [visible(text[start:first]), self.paint(visible(text[first:last]), style)]
                start = last
        return "".join([*pieces, visible(text[start:stop])])
