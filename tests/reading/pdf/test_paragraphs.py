"""Order, rows, blocks and their linking, on pages as they are really laid out."""

import pytest

from sentfilter.document import Role
from tests.reading.pdf.making import (
    FERRY,
    MILL,
    ORCHARD,
    halves,
    pdf,
    read,
    roles,
    text,
    texts,
    wrap,
)

NOTE = "The timetable was changed in the second year, after the pier had been made longer."


def test_a_paragraph_knows_where_each_page_begins():
    start, rest = halves(FERRY)
    (paragraph,) = read(pdf([text(start, y=680)], [text(rest)]))
    assert (paragraph.text, paragraph.places) == (FERRY, [1, 2])
    assert paragraph.offsets == [0, len(start) + 1]


@pytest.mark.parametrize("order", [1, -1], ids=["left-first", "right-first"])
@pytest.mark.parametrize("case", [str.lower, str.capitalize])
def test_a_sentence_crosses_columns(order, case):
    start, rest = halves(FERRY, 45)
    page = [text(start), text(case(rest), x=320)][::order]
    assert texts(pdf(page)) == [" ".join(f"{start} {case(rest)}".split())]


@pytest.mark.parametrize("case", [str.lower, str.capitalize])
@pytest.mark.parametrize(
    ("aside", "size"),
    [
        ("Figure 2: The pier at low water", 11),
        ("Boat Built Tons\nHeron 1931 200\nTern 1954 350\nTable 1: The fleet", 11),
        ("north pier\nlifeboat shed", 8),
    ],
    ids=["caption", "table", "labels"],
)
def test_a_sentence_goes_round_a_figure(aside, size, case):
    start, rest = halves(FERRY)
    data = pdf([text(start, y=680)], [text(aside, x=150, size=size), text(case(rest), y=300)])
    first, *others = texts(data)
    assert first == " ".join(f"{start} {case(rest)}".split())
    assert " ".join(others).split() == aside.split()


@pytest.mark.parametrize("size", [8, 11])
def test_a_footnote_is_kept_but_not_spliced(size):
    start, rest = halves(FERRY)
    first = [text("^{1}" + wrap(NOTE), y=700, size=size), text(start + "^{1}", y=640)]
    assert roles(pdf(first, [text(rest)])) == [(Role.BODY, FERRY), (Role.NOTE, NOTE)]


def test_a_footnote_runs_on_to_the_next_page_as_the_body_does():
    (start, rest), (note_start, note_rest) = halves(FERRY), halves(MILL)
    first = [text(wrap(ORCHARD)), text(start, y=640), text("^{1}" + note_start, y=700, size=8)]
    second = [text(rest), text(note_rest, y=690, size=8)]
    assert texts(pdf(first, second)) == [ORCHARD, FERRY, MILL]


def test_footnotes_without_full_stops_stay_apart():
    notes = text("^{1}www.example.org/one\n^{2}www.example.org/two", y=700, size=8)
    assert texts(pdf([text(wrap(FERRY)), notes]))[1:] == [
        "www.example.org/one",
        "www.example.org/two",
    ]


@pytest.mark.parametrize(
    ("title", "style"),
    [
        ("Getting There", {"size": 16}),
        ("Getting There", {"font": "Times-Bold"}),
        ("Getting There", {"font": "Times-Italic"}),
        ("GETTING THERE", {}),
        ("Getting to the Islands\nIn Winter", {"size": 14, "leading": 1.1}),
    ],
)
def test_a_heading_stands_alone_even_without_space_below(title, style):
    page = [text(title, y=86 - 15 * title.count("\n"), **style), text(wrap(FERRY))]
    assert roles(pdf(page)) == [(Role.HEADING, title.replace("\n", " ")), (Role.BODY, FERRY)]


@pytest.mark.parametrize("leading", [1.1, 2.3])
def test_paragraphs_are_told_by_a_short_line_at_any_spacing(leading):
    assert texts(pdf([text(f"{wrap(FERRY)}\n{wrap(ORCHARD)}", leading=leading)])) == [
        FERRY,
        ORCHARD,
    ]


def test_items_of_a_list_do_not_run_together():
    items = ["Bring these:", "• a coat", "• boots", "1. Buy a ticket", "2. Find a seat"]
    assert texts(pdf([text("\n".join(items))])) == items


def test_a_number_that_a_sentence_runs_on_to_is_no_item():
    lines = (
        "The pier was built of oak and was opened to the public on May\n12. It was soon too short."
    )
    assert texts(pdf([text(lines)])) == [lines.replace("\n", " ")]


def test_rows_stay_together_and_a_cell_that_wraps_is_whole():
    page = [
        *(text("Heron"), text("1931", x=200), text("Tern", y=114), text("1954", x=200, y=114)),
        *(text("Gull", y=128), text("She was sold to\na man called Marcus\nHale.", x=200, y=128)),
    ]
    assert texts(pdf(page)) == [
        "Heron 1931",
        "Tern 1954",
        "Gull",
        "She was sold to a man called Marcus Hale.",
    ]


def test_captions_side_by_side_stay_apart():
    page = [text("Figure 1. The pier"), text("Figure 2. The bar", x=320)]
    assert texts(pdf(page)) == ["Figure 1. The pier", "Figure 2. The bar"]


@pytest.mark.parametrize(("letter", "rest"), [("T", FERRY[1:]), ("A", FERRY[3:])])
def test_a_drop_cap_joins_its_paragraph(letter, rest):
    page = [text(letter, y=114, size=34), text(wrap(rest.strip()), x=98)]
    assert texts(pdf(page)) == [letter + rest]


def test_line_numbers_stay_out_of_sentences():
    lines = wrap(FERRY, 40).split("\n")
    page = [
        draw
        for row, line in enumerate(lines, 1)
        for draw in (text(str(row), x=40, y=80 + 24 * row), text(line, y=80 + 24 * row))
    ]
    assert texts(pdf(page)) == [FERRY]


def test_a_notice_up_the_margin_is_a_note():
    def notice(canvas):
        canvas.saveState()
        canvas.rotate(90)
        canvas.drawString(300, -30, "filed 3 May")
        canvas.restoreState()

    start, rest = halves(FERRY)
    data = pdf([text(start, y=680), notice], [text(rest)])
    assert roles(data) == [(Role.BODY, FERRY), (Role.NOTE, "filed 3 May")]


@pytest.mark.parametrize(
    ("short", "following"),
    [
        ("but the peace did not last, for old Titus", "Tatius was killed."),
        ("and the last such quarrel came in B.C.", "286. It was soon over."),
    ],
)
def test_a_ragged_margin_does_not_end_a_sentence(short, following):
    lines = f"The two peoples made one town on the seven hills,\n{short}\n{following}"
    assert texts(pdf([text(lines)])) == [lines.replace("\n", " ")]


def test_an_icon_beside_a_paragraph_is_not_spliced_into_it():
    lines = wrap(FERRY).split("\n")
    page = [text(lines[0]), text("!", x=52, y=116, size=20), text("\n".join(lines[1:]), y=113.75)]
    assert sorted(texts(pdf(page))) == ["!", FERRY]


def test_the_footer_of_a_single_page_does_not_finish_its_last_sentence():
    start, _ = halves(FERRY)
    page = [text(start, y=700), text("ferry.html", y=770), text("1/1", x=520, y=770)]
    assert texts(pdf(page)) == [start.replace("\n", " "), "ferry.html 1/1"]


def test_an_era_at_the_foot_of_a_page_finds_its_year():
    data = pdf([text(wrap(FERRY) + "\nHe was born in B.C.", y=640)], [text("239. He died old.")])
    assert texts(data)[-1].endswith("He was born in B.C. 239. He died old.")


def test_a_narrow_ragged_column_does_not_end_before_a_name():
    lines = "We took on\ncoal at the old pier,\nwaited a day, called at\nSkye and reached\nMallaig."
    assert texts(pdf([text(lines)])) == [lines.replace("\n", " ")]


@pytest.mark.parametrize("pages", [1, 2])
def test_a_sentence_goes_on_after_its_colon(pages):
    start, rest = f"{wrap(MILL, 61)[:-1]} or\nthe corn:", FERRY.lower()
    parts = [[text(start, y=600)], [text(wrap(rest))]]
    data = pdf(*parts) if pages == 2 else pdf([text(f"{start}\n{wrap(rest)}")])
    assert texts(data) == [f"{MILL[:-1]} or the corn: {rest}"]


def test_the_page_of_a_statute_is_no_item_of_a_list():
    lines = (
        "The pier was paid for under the Harbours Act, 83 Stat.\n86. It was opened in the spring."
    )
    assert texts(pdf([text(lines)])) == [lines.replace("\n", " ")]


def test_each_entry_in_a_list_of_contents_stands_alone():
    entries = [
        "2.1.1 The duties of the master and of the mate",
        "2.1.2 Tides",
        "2.1.3 Fares",
        "2.1.4 The duties of the owner and of the board",
        "2.1-1 A chart of the bar and of the north pier",
        "2.1-2 A chart of the bar and of the south pier",
    ]
    assert texts(pdf([text("\n".join(entries))])) == entries


def test_a_reference_does_not_run_into_a_later_one():
    entries = [
        "[1] Ann Reed. 1990. The boats and the piers of the\nnorth coast, and the men "
        "who made them. https://a.org/1",
        "[2] Tom Hale. 1991. Tides",
        "[3] Sue Moss. 1992. The mills and the farms of the\nsouth coast, and the men "
        "who made them. https://a.org/3",
    ]
    page = [text(entry, y=y) for entry, y in zip(entries, (100, 135, 156), strict=True)]
    assert texts(pdf(page)) == [entry.replace("\n", " ") for entry in entries]


@pytest.mark.parametrize(
    ("start", "rest"), [("https://a.org/tides.html#", "spring"), ("https://doi.org/10.", "1234/a5")]
)
def test_an_address_is_whole_across_lines(start, rest):
    line = f"The tables are printed each year, and kept at {start}"
    assert texts(pdf([text(f"{line}\n{rest}")])) == [line + rest]


def test_a_small_bullet_stays_with_its_item_and_a_stray_one_is_no_sentence():
    page = [text("•", y=93, size=10), text("Boats", x=90, size=24), text("•", y=400)]
    assert texts(pdf(page)) == ["• Boats"]


def test_a_raised_star_of_full_size_is_a_note_mark():
    assert texts(pdf([text("Ann Reed"), text("*", x=116.5, y=96)])) == ["Ann Reed"]


def test_a_column_that_runs_into_a_wide_box_comes_before_its_neighbour():
    lines = wrap(FERRY, 30).split("\n")
    left, right = "\n".join(lines[:5]), "\n".join(lines[5:])
    page = [text(right, x=320), text(left), text(wrap(NOTE, 100), y=180, size=9)]
    assert texts(pdf(page)) == [FERRY, NOTE]


def test_lines_that_are_drawn_later_take_their_place_between_the_others():
    starts = text("• The ferry leaves the pier\n• The mill stands by the", x=84, leading=2.5)
    rests = text("at seven.\nlower stream.", y=113.75, leading=2.5)
    assert texts(pdf([starts, rests])) == [
        "• The ferry leaves the pier at seven.",
        "• The mill stands by the lower stream.",
    ]


def test_one_crowded_row_does_not_make_a_table_a_paragraph():
    rows = [("1912 Heron", "40"), ("1913 Queen Of The Isles", "65"), ("1914 Tern", "38")]
    page = [
        text(cell, x=x, y=100 + 13 * index)
        for index, row in enumerate(rows)
        for cell, x in zip(row, (72, 198), strict=True)
    ]
    assert texts(pdf(page)) == [" ".join(row) for row in rows]
