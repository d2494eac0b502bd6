"""Whatever is drawn wherever, assembly loses no word, invents none and keeps each on its page."""

import re
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from sentfilter.reading.pdf import cleanup
from sentfilter.reading.pdf.glyphs import readable_runs
from sentfilter.reading.pdf.hyphens import Spelling
from sentfilter.reading.pdf.lines import assemble_lines
from sentfilter.reading.pdf.order import in_reading_order
from sentfilter.reading.pdf.page import Line, Page, Run, Style
from sentfilter.reading.pdf.rows import join_rows

WORDS = ["the", "boat", "Rome", "A", "ends.", "well-", "-", "•", "1.", "(a)", "Table 1:", "7", "—"]
phrases = st.lists(st.sampled_from(WORDS), min_size=1, max_size=9).map(" ".join)
sizes = st.sampled_from([0.1, 6.5, 10.0, 10.0, 10.0, 16.0, 30.0])
fonts = st.sampled_from(["Roman", "Roman", "Bold", "Courier", ""])


@st.composite
def placed(draw, texts):
    """The fields of runs or lines: mostly down a column or along a row, sometimes anywhere."""
    found, baseline, right = [], 50.0, 0.0
    for words in draw(st.lists(texts, max_size=12)):
        baseline += draw(st.sampled_from([12, 12, 12, 0, 0, -4, 4, 30, -200]))
        left = draw(st.sampled_from([72, 72, 84, 320, right, right + 30]))
        right = left + draw(st.sampled_from([0, 5 * len(words), 220]))
        found.append((words, left, right, baseline, draw(sizes), draw(fonts)))
    return found


def letters(texts):
    return Counter(re.sub("[ •-]", "", "".join(texts)))  # a bullet with no item is dropped


def paragraphs_of(pages):
    spelling = Spelling()
    for page in pages:
        spelling.learn(page.lines)
    return list(cleanup.paragraphs_of(pages, spelling))


@settings(max_examples=150)
@given(st.lists(placed(phrases), max_size=3))
def test_every_letter_comes_out_once_and_on_its_page(drawn):
    lines = [[Line(*fields) for fields in page] for page in drawn]
    pages = [
        Page(number, join_rows(in_reading_order(page)), 792, body=Style(10.0, "Roman"))
        for number, page in enumerate(lines, 1)
    ]
    on_page = [[] for _ in pages]
    for paragraph in paragraphs_of(pages):
        text, offsets = paragraph.text, paragraph.offsets
        assert text == " ".join(text.split()) != ""
        assert offsets[0] == 0
        assert list(paragraph.places) == sorted(set(paragraph.places))
        for start, end, page in zip(offsets, [*offsets[1:], None], paragraph.places, strict=True):
            on_page[page - 1].append(text[start:end])
    assert list(map(letters, on_page)) == [letters(line.text for line in page) for page in lines]


@settings(max_examples=150)
@given(placed(st.sampled_from(["boat", " Rome ", "ends.", " ", "the pier"])))
def test_runs_that_are_not_marks_all_reach_a_line(drawn):
    lines = assemble_lines([Run(*fields) for fields in drawn], 0)
    assert letters(line.text for line in lines) == letters(fields[0] for fields in drawn)


@settings(max_examples=150)
@given(st.lists(placed(st.text("1²a A.-\xad\ufb01\x1b\u2028\ud835´*/(", max_size=6)), max_size=3))
def test_any_runs_give_well_formed_paragraphs(drawn):
    pages = [
        Page(number, assemble_lines(readable_runs([Run(*fields) for fields in page]), 0), 792)
        for number, page in enumerate(drawn, 1)
    ]
    for paragraph in paragraphs_of(list(cleanup.tidy_pages(pages))):
        assert paragraph.text == " ".join(paragraph.text.split()) != ""
        assert paragraph.text.isprintable()
