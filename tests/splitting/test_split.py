import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentfilter.document import Paragraph, Role
from sentfilter.splitting import LONGEST_SENTENCE, split, tokenize

PARTS = ["Rome", "fallen", "The", "Mr", "B.C", "I", "12", "[3]", ". ", " ", " ", *'.?…。"()[],_']
texts = (
    st.lists(st.sampled_from(PARTS) | st.characters(), min_size=1, max_size=40)
    .map(lambda parts: " ".join("".join(parts).split()))
    .filter(bool)
)
# With a place for every offset, a sentence's place says exactly where it starts.
paragraphs = st.builds(
    lambda text, role: Paragraph(text, range(len(text)), range(len(text)), role),
    texts,
    st.sampled_from(Role),
)


def test_a_sentence_has_the_place_where_it_starts():
    body = Paragraph("It fell. It rose again. It stood.", [0, 12, 24], [4, 5, 9])
    table, _ = split([Paragraph("Walls", [0], [2], Role.HEADING), body])
    assert table.texts == ["Walls", "It fell.", "It rose again.", "It stood."]
    assert table.places.tolist() == [2, 4, 4, 9]
    assert table.roles.tolist() == [Role.HEADING, Role.BODY, Role.BODY, Role.BODY]
    assert table.opens_paragraph.tolist() == [True, True, False, False]


def test_a_line_is_one_sentence_however_long():
    text = "It fell. " * LONGEST_SENTENCE + "The end."
    assert split([Paragraph(text, [0], [1], Role.LINE)])[0].texts == [text]


def test_no_paragraphs_give_no_sentences():
    table, tokens = split([])
    assert (table.texts, tokens.bounds.tolist()) == ([], [0])


@pytest.mark.parametrize("unit", ["and on ", "a", "!", ". ", "a.", "(", "[1] ", "A. ", "。"])
def test_text_without_an_end_is_cut_and_none_is_dropped(unit):
    text = (unit * 20_000).strip()
    pieces = split([Paragraph(text, [0], [1])])[0].texts
    assert max(map(len, pieces)) <= LONGEST_SENTENCE
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")


@given(paragraphs)
def test_sentences_are_all_of_the_paragraph_and_stand_where_they_say(paragraph):
    table, _ = split([paragraph])
    assert "".join(table.texts).replace(" ", "") == paragraph.text.replace(" ", "")
    assert table.opens_paragraph.tolist() == [True] + [False] * (len(table.texts) - 1)
    for text, start in zip(table.texts, table.places, strict=True):
        assert text and text == text.strip()
        assert paragraph.text.startswith(text, start)


@given(st.lists(paragraphs, max_size=5))
def test_a_batch_changes_nothing_and_has_the_tokens_that_training_sees(batch):
    table, tokens = split(batch)
    assert table.texts == [text for one in batch for text in split([one])[0].texts]
    expected = tokenize(table.texts)
    assert tokens.words == expected.words
    for column in ("ids", "starts", "bounds"):
        assert getattr(tokens, column).tolist() == getattr(expected, column).tolist()
