"""Typeset rome.txt as rome.pdf, with running heads and page numbers: `python samples/typeset.py`.

The same text and the same ReportLab give the same bytes.
"""

from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import escape

from reportlab.lib.enums import TA_CENTER, TA_JUSTIFY
from reportlab.lib.pagesizes import A5
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate

MARGIN = 48
TITLE = ParagraphStyle(
    "title", fontName="Times-Bold", fontSize=22, leading=28, alignment=TA_CENTER, spaceAfter=24
)
HEADING = ParagraphStyle(
    "heading", fontName="Times-Bold", fontSize=13, leading=20, spaceBefore=14, keepWithNext=True
)
BODY = ParagraphStyle(
    "body",
    fontName="Times-Roman",
    fontSize=11,
    leading=15,
    alignment=TA_JUSTIFY,
    firstLineIndent=14,
)


def typeset(text_file: Path, pdf_file: Path) -> None:
    """Set a text whose first paragraph is its title and whose headings end in a letter."""
    title, *paragraphs = text_file.read_text(encoding="utf-8").strip().split("\n\n")

    def story() -> Iterator[Paragraph]:
        yield Paragraph(escape(title), TITLE)
        for text in paragraphs:
            yield Paragraph(escape(text), HEADING if text[-1].isalpha() else BODY)

    def draw_number(canvas: Canvas, _: SimpleDocTemplate) -> None:
        canvas.setFont("Times-Roman", 9)
        canvas.drawCentredString(A5[0] / 2, 30, str(canvas.getPageNumber()))

    def draw_head_and_number(canvas: Canvas, book: SimpleDocTemplate) -> None:
        draw_number(canvas, book)
        canvas.drawCentredString(A5[0] / 2, A5[1] - 36, title.upper())

    book = SimpleDocTemplate(
        str(pdf_file),
        pagesize=A5,
        leftMargin=MARGIN,
        rightMargin=MARGIN,
        topMargin=MARGIN,
        bottomMargin=MARGIN,
        title=title,
        invariant=True,  # no date and no random identifier
    )
    book.build(list(story()), onFirstPage=draw_number, onLaterPages=draw_head_and_number)


if __name__ == "__main__":
    folder = Path(__file__).parent
    typeset(folder / "rome.txt", folder / "rome.pdf")
