import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentfilter.document import ReadOptions, Role, Source
from sentfilter.errors import InputError
from sentfilter.reading import read
from sentfilter.reading.text import LONGEST_WHOLE_LINE
from sentfilter.reading.text.lines import raw_lines
from sentfilter.reading.text.paragraphs import LONGEST_PARAGRAPH
from tests.reading.texts import paragraph_texts, paragraphs, sentences

PARTS = [
    *["the legions marched on to the river and", "Rome", "Mr.", "well-", "BOOK", "12", "²."],
    *["- ", "1. ", "(a) ", "# ", "> ", "```", "---", "|", "•", "    ", *".,:(*_ \t\f\xa0\x85"],
    *["\n"] * 8,
    *["\r\n", "\r", "\u2028"],
]
documents = st.lists(st.sampled_from(PARTS), max_size=80).map("".join)


def content(text):
    """The text without what assembly may drop: spaces, quotation marks and hyphens."""
    return re.sub(r"[\s>-]", "", text)


@given(documents)
def test_every_line_is_kept_once_and_stands_where_it_says(text):
    found = []
    for paragraph in paragraphs(text):
        assert paragraph.text and paragraph.text == " ".join(paragraph.text.split())
        assert paragraph.offsets[0] == 0
        ends = [*paragraph.offsets[1:], None]
        for start, end, place in zip(paragraph.offsets, ends, paragraph.places, strict=True):
            found.append((place, content(paragraph.text[start:end])))
    lines = enumerate(map(content, re.split(r"\r\n|\r|\n", text)), 1)
    assert sorted(line for line in found if line[1]) == [line for line in lines if line[1]]


@given(documents)
def test_under_lines_each_line_that_is_not_blank_is_one_paragraph(text):
    lines = enumerate(re.split(r"\r\n|\r|\n", text), 1)
    expected = [(" ".join(line.split()), number) for number, line in lines if line.strip()]
    found = paragraphs(text, lines=True)
    assert [(paragraph.text, *paragraph.places) for paragraph in found] == expected
    assert all(paragraph.role == Role.LINE for paragraph in found)


def test_a_line_end_may_straddle_two_windows():
    assert [line for _, line, _ in raw_lines("a\r\n" * 100_000, 10)] == ["a"] * 100_000 + [""]


def test_joined_files_lose_their_byte_order_marks():
    assert paragraph_texts("\ufeffIt fell.\n\ufeff\n\ufeffIt rose.") == ["It fell.", "It rose."]


@pytest.mark.parametrize("unit", ["a", "!", "and on and on and on and on\n", "and on "])
def test_an_endless_paragraph_is_cut_and_none_is_dropped(unit):
    text = unit * (3 * LONGEST_PARAGRAPH // len(unit))
    found = paragraph_texts(text)
    assert max(map(len, found)) <= LONGEST_PARAGRAPH
    assert content("".join(found)) == content(text)


@pytest.mark.parametrize("space", [" ", "\n"])
def test_an_endless_paragraph_is_cut_between_sentences(space):
    sentence = f"The fleet was given to Cn. Pompeius by the{space}people in the early summer."
    assert set(sentences(f"{sentence}{space}" * 3000)) == {" ".join(sentence.split())}


def test_a_line_too_long_to_take_whole_is_named_after_those_before_it():
    source = Source("a.txt", b"Rome fell. " * 2000 + b"\n" + b"a" * (LONGEST_WHOLE_LINE + 1))
    found = read(source, ReadOptions(lines=True), print)
    assert next(found).places == (1,)
    with pytest.raises(InputError, match="line 2 has more than 5,000,000 characters"):
        next(found)
