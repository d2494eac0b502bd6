import random

import pytest

from sentfilter.errors import InputError
from sentfilter.reading.pdf.faults import name_pages
from tests.reading.pdf.making import (
    FERRY,
    MILL,
    ORCHARD,
    by_rows,
    pdf,
    picture,
    raw_pdf,
    read,
    refused_by_pdfium,
    text,
    texts,
    wrap,
)

GLYPH_NUMBERS_ONLY = (
    "/Subtype/Type0/BaseFont/X/Encoding/Identity-H/DescendantFonts[<</Type/Font"
    "/Subtype/CIDFontType2/BaseFont/X/DW 500/FontDescriptor<</FontName/X/Flags 4"
    "/FontBBox[0 0 500 700]>>/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>]"
)


@pytest.mark.parametrize("engine", [bytes, refused_by_pdfium])
def test_scanned_pages_are_named_in_a_warning(engine):
    warnings = []
    data = engine(pdf([picture], [picture], [text(wrap(FERRY))], [], [picture]))
    assert texts(data, warnings=warnings) == [FERRY]
    (warning,) = warnings
    assert "pages 1-2,5; run OCR" in warning


def test_a_stamp_does_not_hide_that_a_page_is_a_scan():
    with pytest.raises(InputError, match=r"page 1; run OCR.*ocrmypdf"):
        read(pdf([picture, text("Scanned by a phone", y=770)]))


def test_text_over_a_picture_is_no_scan():
    assert texts(pdf([picture, text(wrap(FERRY), y=300)])) == [FERRY]


def test_only_the_chosen_pages_are_reported():
    data = pdf([picture], [text(wrap(FERRY))])
    assert texts(data, pages=(range(2, 3),)) == [FERRY]
    with pytest.raises(InputError, match="OCR"):
        read(data, pages=(range(1, 2),))


def test_a_blank_file_has_no_text_and_no_fault():
    assert read(pdf([], [])) == []


@pytest.mark.parametrize("engine", [bytes, refused_by_pdfium])
def test_unmapped_glyphs_are_an_error_and_not_garbage(engine):
    codes = "".join(f"{ord(letter) - 29:04x}" for letter in FERRY[:70])
    data = raw_pdf(f"BT /F 11 Tf 72 600 Td <{codes}> Tj ET", font=GLYPH_NUMBERS_ONLY)
    with pytest.raises(InputError, match=r"which letters they draw on page 1; run OCR"):
        read(engine(data))


def test_a_partial_download_is_never_passed_off_as_whole(capfd):
    data = pdf(*([text(wrap(words))] for words in (FERRY, ORCHARD, MILL)))
    for length in range(9, len(data) - 8, 150):
        warnings = []
        try:
            read(data[:length], warnings)
        except InputError as error:
            warnings.append(error.cause)
        assert "damaged" in warnings[0] or "cut short" in warnings[0]
    assert capfd.readouterr() == ("", "")


def test_random_damage_gives_text_or_a_clear_error(capfd):
    whole = pdf([text(wrap(FERRY) + "^{2}")], by_rows(ORCHARD, MILL))
    chance, outcomes = random.Random(0), set()
    for _ in range(60):
        data = bytearray(chance.choice([whole, refused_by_pdfium(whole)]))
        for _ in range(chance.choice([3, 30, 300])):
            data[chance.randrange(len(data))] = chance.choice(b"0123456789-.()<>/ \xff")
        try:
            outcomes.add(bool(read(bytes(data), [])))
        except InputError:
            outcomes.add("error")
    assert outcomes >= {True, "error"}
    assert capfd.readouterr() == ("", "")


def test_pages_are_named_as_the_option_takes_them():
    assert name_pages([4]) == "page 4"
    assert name_pages([1, 2, 3, 7, 9, 10]) == "pages 1-3,7,9-10"


def test_pages_are_salvaged_from_a_file_that_has_lost_its_list_of_them():
    pages = [f"BT /F 11 Tf 72 500 Td ({words}) Tj ET" for words in ("It rained.", "We left.", "")]
    # As in a file made for the web, a trailer follows the first page.
    data = raw_pdf(*pages).replace(b"6 0 obj", b"trailer\n<</Root 1 0 R>>\nstartxref\n0\n6 0 obj")
    data = data.replace(b"/Pages 2 0 R", b"/Pages 99 0 R")
    warnings = []
    assert texts(data, warnings=warnings) == ["It rained.", "We left."]
    assert warnings == [
        "the PDF is damaged, so pages may be missing",
        "the PDF is damaged, and page 3 cannot be read",
    ]
