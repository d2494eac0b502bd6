import pypdfium2
import pytest

from sentfilter.errors import InputError
from sentfilter.reading.pdf import extraction, pdfminer_runs
from tests.reading.pdf.making import (
    FERRY,
    HEIGHT,
    MILL,
    ORCHARD,
    WIDTH,
    by_rows,
    pdf,
    raw_pdf,
    read,
    refused_by_pdfium,
    text,
    texts,
    wrap,
)

either_engine = pytest.mark.parametrize(
    "engine", [bytes, refused_by_pdfium], ids=["PDFium", "pdfminer"]
)


@pytest.fixture
def mined(monkeypatch):
    """The pages that pdfminer.six really read."""
    numbers, draw = [], pdfminer_runs.Document.draw

    def spy(document, number):
        drawing = draw(document, number)
        numbers.append(number)
        return drawing

    monkeypatch.setattr(pdfminer_runs.Document, "draw", spy)
    return numbers


def test_pdfminer_takes_only_the_page_that_is_drawn_row_by_row(mined):
    data = pdf([text("A plain page.")], by_rows(FERRY, ORCHARD, MILL))
    assert " ".join(texts(data)) == f"A plain page. {FERRY} {ORCHARD} {MILL}"
    assert mined == [2]


def test_pdfium_alone_would_garble_that_page(monkeypatch):
    monkeypatch.setattr(extraction, "is_interleaved", lambda lines: False)
    assert FERRY not in " ".join(texts(pdf(by_rows(FERRY, ORCHARD, MILL))))


def test_pdfminer_takes_a_file_that_pdfium_refuses(mined):
    data = refused_by_pdfium(pdf([text(wrap(FERRY))], [text("It is 10^{6} m away.")]))
    with pytest.raises(pypdfium2.PdfiumError):
        pypdfium2.PdfDocument(data)
    assert texts(data) == [FERRY, "It is 10⁶ m away."]
    assert mined == [1, 2]


def test_a_refused_file_may_also_be_locked():
    data = refused_by_pdfium(pdf([text("Hidden.")], encrypt="right"))
    assert texts(data, password="right") == ["Hidden."]
    with pytest.raises(InputError, match="--password"):
        read(data)


def test_no_text_is_lost_when_pdfminer_fails_on_a_page(monkeypatch):
    monkeypatch.setattr(pdfminer_runs.Document, "draw", lambda *_: 1 / 0)
    words = " ".join(texts(pdf(by_rows(FERRY, ORCHARD)))).split()
    assert sorted(words) == sorted(f"{FERRY} {ORCHARD}".split())


def test_a_run_in_heading_stays_with_its_line_under_layout_analysis():
    lead = [text("Times.", x=60, y=86, font="Times-Bold"), text("In the summer", x=112, y=86)]
    found = texts(pdf([*by_rows(FERRY.lower(), ORCHARD), *reversed(lead)]))
    assert found[0].startswith("Times. In the summer the ferry leaves")


@either_engine
@pytest.mark.parametrize("shown", [0, 90, 180, 270])
@pytest.mark.parametrize("drawn", [0, 90, 180, 270])
def test_rotation(engine, shown, drawn):
    def turn(canvas):
        canvas.translate(WIDTH / 2, HEIGHT / 2)
        canvas.rotate(drawn)
        canvas.translate(-WIDTH / 2, -HEIGHT / 2)

    data = pdf([turn, text(wrap(FERRY) + " It is 10^{6} m.", x=150, y=350)])
    data = data.replace(b"/Rotate 0 ", b"/Rotate %-3d" % shown).replace(
        b"/Trans <<\n", b"/Trans<<\n"
    )
    assert b"/Rotate %d" % shown in data
    assert texts(engine(data)) == [f"{FERRY} It is 10⁶ m."]


@either_engine
def test_text_in_a_form_xobject(engine):
    def form(canvas):
        canvas.beginForm("inset")
        text(wrap(FERRY), size=22, x=10)(canvas)
        canvas.endForm()
        canvas.translate(60, 200)
        canvas.scale(0.5, 0.5)
        canvas.doForm("inset")

    assert texts(engine(pdf([text(wrap(MILL)), form]))) == [MILL, FERRY]


@either_engine
def test_text_that_is_cropped_away_is_not_read(engine):
    page = [text("Proof of 3 May", y=20), text(wrap(FERRY), y=200)]
    assert texts(engine(pdf(page, cropBox=(0, 0, WIDTH, HEIGHT - 60)))) == [FERRY]


@either_engine
def test_letters_drawn_twice_are_read_once(engine):
    places = enumerate("Sea")
    page = [text(c, x=72 + 6.6 * i + dx, font="Courier") for i, c in places for dx in (0, 0.2)]
    assert texts(engine(pdf(page))) == ["Sea"]


def test_the_size_of_type_includes_the_text_matrix():
    body = "BT /F 1 Tf 11 0 0 11 72 650 Tm (The boat left the pier at seven.) Tj ET"
    title = "BT /F 1 Tf 20 0 0 20 72 700 Tm (Boats) Tj ET"
    assert [p.role.name for p in read(raw_pdf(f"{title} {body}"))] == ["HEADING", "BODY"]
