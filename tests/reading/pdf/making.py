"""Small PDFs, made to order. Positions are points from the top left of a US Letter page."""

import io
import re
import textwrap

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from sentfilter.document import ReadOptions, Source
from sentfilter.reading.pdf import read_pdf

WIDTH, HEIGHT = 612, 792
FERRY = (
    "The ferry leaves the north pier at seven and calls at both of the islands before it turns "
    "for home, unless the wind is in the east, when the master may choose to wait in the lee of "
    "the point until the tide has turned and the water over the bar is calm enough to cross."
)
ORCHARD = (
    "The orchard was planted by the first owner of the farm, who chose late apples because they "
    "kept through the winter and could be sold in the spring, when nobody else in the valley had "
    "any fruit left to take to market and the price was at its highest."
)
MILL = (
    "The mill stands where two streams meet below the village, and its wheel was turned by "
    "whichever of them had more water, so that it could grind in a dry summer when all the "
    "others along the river were idle and their millers had gone to help with the hay."
)


def text(words, x=72, y=100, size=11, font="Times-Roman", leading=1.25):
    """Draws lines. `^{...}` is raised and small."""

    def draw(canvas):
        for row, line in enumerate(words.split("\n")):
            pen = canvas.beginText(x, HEIGHT - y - row * leading * size)
            for index, part in enumerate(re.split(r"\^\{(.*?)\}", line)):
                pen.setFont(font, size * 0.65 if index % 2 else size)
                pen.setRise(size * 0.35 if index % 2 else 0)
                pen.textOut(part)
            canvas.drawText(pen)

    return draw


def wrap(words, width=60):
    return textwrap.fill(words, width)


def halves(words, width=60):
    """The first two lines of a paragraph, and the rest."""
    lines = textwrap.wrap(words, width)
    return "\n".join(lines[:2]), "\n".join(lines[2:])


def by_rows(*columns):
    """Draws columns a row at a time, which PDFium reads across."""
    wrapped = [textwrap.wrap(column, 32) for column in columns]
    return [
        text(lines[row], x=60 + 175 * index, y=100 + 14 * row)
        for row in range(max(map(len, wrapped)))
        for index, lines in enumerate(wrapped)
        if row < len(lines)
    ]


def picture(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (8, 8), 200)), 0, 0, WIDTH, HEIGHT)


def pdf(*pages, **settings):
    """Each page is a list of functions that draw on it."""
    out = io.BytesIO()
    canvas = Canvas(out, pagesize=(WIDTH, HEIGHT), invariant=True, pageCompression=0, **settings)
    for page in pages:
        for draw in page:
            draw(canvas)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def raw_pdf(*contents, font="/Subtype/Type1/BaseFont/Helvetica", page="", trailer=""):
    """A PDF with these content streams and one font, /F. The engines must rebuild its index."""
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(contents)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(contents)}>>",
        f"<</Type/Font{font}>>",
    ]
    for content in contents:
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {WIDTH} {HEIGHT}]{page}"
            f"/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects) + 2} 0 R>>"
        )
        objects.append(f"<</Length {len(content)}>>\nstream\n{content}\nendstream")
    body = "".join(f"{n} 0 obj\n{item}\nendobj\n" for n, item in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF\n".encode("latin-1")


def refused_by_pdfium(data):
    """PDFium wants the header within the first kilobyte. pdfminer.six does without."""
    return data.replace(b"%PDF-", b"%XYZ-", 1)


def read(data, warnings=None, map_tasks=map, **options):
    """The paragraphs. A warning fails the test unless there is a list to take it."""

    def warn(cause):
        assert warnings is not None, cause
        warnings.append(cause)

    return list(read_pdf(Source("a.pdf", data), ReadOptions(**options), warn, map_tasks))


def texts(data, **options):
    return [paragraph.text for paragraph in read(data, **options)]


def roles(data):
    return [(paragraph.role, paragraph.text) for paragraph in read(data)]
