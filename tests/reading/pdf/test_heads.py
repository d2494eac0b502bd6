import pytest

from tests.reading.pdf.making import FERRY, MILL, ORCHARD, pdf, text, texts, wrap

BODIES = [FERRY, ORCHARD, MILL, "It rained all day.", "Then the sun came out.", "We went home."]


def book(furniture, count=6):
    pages = enumerate(BODIES[:count], 1)
    return pdf(*([*furniture(number), text(wrap(body))] for number, body in pages))


@pytest.mark.parametrize(
    "furniture",
    [
        lambda n: [text("Harbour Notes", y=50)],
        lambda n: [text("Harbour Notes" if n % 2 else "The North Pier", y=50)],
        lambda n: [text(f"Page {n} of 6", y=750)],
        lambda n: [text(f"- {n + 40} -", y=700)],
        lambda n: [text(["vii", "viii", "ix", "x", "xi", "xii"][n - 1], y=700)],
        lambda n: [text(f"{'ABCDEF'[n - 1]} Section", y=50), text(str(n + 10), x=500, y=50)],
        lambda n: [text("Tides" if n == 3 else "Boats", y=50, size=9)],
        lambda n: [text(f"Cite as: 12 Harb. {n}\nOpinion of the Board", y=40, size=9)],
        lambda n: [text("Copyright the harbour board. All rights reserved.", y=750, size=8)],
        lambda n: [text("Notes on the North Harbour", y=30 + 9 * n, size=9)],
        lambda n: [text(f"Notes {n}", y=50) if n > 1 else text("1", x=300, y=700)],
    ],
    ids=[
        "same",
        "alternating",
        "page-of",
        "dashed",
        "roman",
        "section-and-number",
        "one-page-section",
        "two-lines",
        "sentence",
        "drifting",
        "chapter-opening",
    ],
)
def test_furniture_is_dropped(furniture):
    assert texts(book(furniture)) == BODIES


def test_two_pages_are_enough():
    assert texts(book(lambda n: [text("Harbour Notes", y=50)], count=2)) == BODIES[:2]


def test_a_watermark_is_dropped():
    def watermark(canvas):
        canvas.saveState()
        canvas.rotate(45)
        text("DRAFT", x=400, y=700, size=60)(canvas)
        canvas.restoreState()

    assert texts(book(lambda n: [watermark], count=3)) == BODIES[:3]


@pytest.mark.parametrize("words", ["This is page {}.", "The same words again.", "Chapter {}"])
def test_text_that_only_resembles_a_head_is_kept(words):
    size = 11 if words.endswith(".") else 18
    pages = [[text(words.format(n), size=size)] for n in (1, 2, 3)]
    if size > 11:
        pages = [
            [*page, text(wrap(body), y=150)] for page, body in zip(pages, BODIES, strict=False)
        ]
    found = texts(pdf(*pages))
    assert [line for line in found if line not in BODIES] == [words.format(n) for n in (1, 2, 3)]


def test_a_title_that_slides_share_is_kept_once():
    found = texts(book(lambda n: [text("Results", y=60, size=24)], count=3))
    assert found == ["Results", *BODIES[:3]]


def test_a_repeated_footnote_is_kept():
    assert texts(book(lambda n: [text(f"^{{{n}}}Ibid.", y=720, size=8)])).count("Ibid.") == 6


def test_text_beside_a_page_number_is_kept():
    def furniture(number):
        return [text("Low water.", y=750)] * (number == 3) + [text(str(number), x=500, y=750)]

    assert texts(book(furniture)) == [*BODIES[:3], "Low water.", *BODIES[3:]]


def test_rows_of_a_table_that_keep_step_with_the_pages_by_chance_are_kept():
    rows = {1: "17 Anchors", 5: "21 Ropes"}
    found = texts(book(lambda n: [text(rows[n], y=690)] if n in rows else []))
    assert set(rows.values()) <= set(found)


def test_a_row_that_some_tables_share_above_the_footer_is_kept():
    def furniture(number):
        footer = text("Harbour Notes\nIssued by the board\nNot for sale", y=750, size=8)
        return [footer, *([text("7 North pier 40", y=720)] if number in (3, 4, 5) else [])]

    pages = (
        [*furniture(n), text(wrap(f"{'ABCDEFGHI'[n]} {FERRY}"), y=99 + 9 * n)] for n in range(9)
    )
    found = texts(pdf(*pages))
    assert found.count("7 North pier 40") == 3
    assert "Harbour" not in " ".join(found)


def test_an_axis_that_reaches_down_beside_the_page_number_is_kept():
    def furniture(number):
        axis = [text("250", y=750), text("Hours", x=300, y=750)] if number == 3 else []
        return [*axis, text(str(number), x=540, y=750)]

    assert texts(book(furniture)) == [*BODIES[:3], "250 Hours", *BODIES[3:]]
