import pytest

from sentfilter.reading.pdf.glyphs import readable_runs, tidy
from sentfilter.reading.pdf.page import Run
from tests.reading.pdf.making import pdf, text, texts


@pytest.mark.parametrize(
    ("drawn", "mapped", "meant"),
    [
        ("oﬃce ﬂoor", True, "office floor"),
        ("\ue049e le\ue03cer \ue03c", True, "The letter \ufffd"),
        ("a\x1b[2Jb", True, "a\ufffd[2Jb"),
        ("\ud835\udc65 and \ud835", True, "𝑥 and \ufffd"),
        ("the \x1crst o\x1ece opened \x10early\x11", False, "the first office opened “early”"),
        ("7KH TXLFN", False, "\ufffd" * 3 + " " + "\ufffd" * 5),
    ],
)
def test_glyphs_become_characters(drawn, mapped, meant):
    (run,) = readable_runs([Run(drawn, 0, 100, 100, 10, "", mapped=mapped)])
    assert run.text == meant


@pytest.mark.parametrize(
    ("drawn", "meant"),
    [
        ("caf´e Z¨urich na¨ıve cr`eme", "café Zürich naïve crème"),
        ("Caesar´s `own' ˜x", "Caesar´s `own' ˜x"),
        (" a\xa0 foot\xadbridge for peo\xad ", "a footbridge for peo-"),
    ],
)
def test_tidy(drawn, meant):
    assert tidy(drawn) == meant


def test_a_bullet_from_a_font_of_ornaments():
    page = [text("❖", font="ZapfDingbats"), text("Bring a coat", x=95)]
    assert texts(pdf(page)) == ["• Bring a coat"]
