import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from tests.reading.pdf.making import pdf, refused_by_pdfium, text, texts


@pytest.mark.parametrize("engine", [bytes, refused_by_pdfium])
@pytest.mark.parametrize(
    ("drawn", "meant"),
    [
        ("It holds 3 × 10^{6} litres.", "It holds 3 × 10⁶ litres."),
        ("It covers 40 km^{2}, or 9cm^{3}.", "It covers 40 km², or 9cm³."),
        ("There are 2^{32} keys.", "There are 2³² keys."),
        ("It falls at 9.8 m s^{-2} here.", "It falls at 9.8 m s⁻² here."),
        ("So x^{n+1} is (a+b)^{2} here.", "So xⁿ⁺¹ is (a+b)² here."),
        ("It grows as 10^{0.5} does.", "It grows as 10^(0.5) does."),
        ("We dated it by ^{14}C alone.", "We dated it by ¹⁴C alone."),
        ("It was the 21^{st} of May.", "It was the 21st of May."),
        ("He was 70^{1}/2 years old.", "He was 70 1/2 years old."),
        ("It was lost.^{12} We wept.", "It was lost. We wept."),
        ("The ship^{3} sank in 1912^{4}, they say.", "The ship sank in 1912, they say."),
        ("Others agree^{1,2,5-7} with us.^{*}", "Others agree with us."),
        ("The mean^{a} was low (Lee 2003)^{4}.", "The mean was low (Lee 2003)."),
        ("It was Caesar's^{2} own.^{[3]}", "It was Caesar's own."),
    ],
)
def test_marks_go_and_exponents_stay(engine, drawn, meant):
    assert texts(engine(pdf([text(drawn)]))) == [meant]


def test_a_footnote_shows_that_a_number_bears_its_mark():
    page = [text("The crew numbered 42^{1} when she sailed."), text("^{1}Or so.", y=700, size=8)]
    assert texts(pdf(page)) == ["The crew numbered 42 when she sailed.", "Or so."]


def test_an_exponent_that_is_drawn_after_its_line_finds_its_place():
    x = 72 + stringWidth("It holds 10", "Times-Roman", 11)
    page = [text("It holds 10  litres of clean water."), text("6", x=x, y=96, size=7)]
    assert texts(pdf(page)) == ["It holds 10⁶ litres of clean water."]
