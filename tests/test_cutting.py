from hypothesis import given
from hypothesis import strategies as st

from sentfilter.cutting import cut


def pieces(text, longest):
    return [text[start:end] for start, end in cut(text, 0, len(text), longest)]


def test_a_sure_sentence_end_is_preferred_to_a_later_abbreviation():
    text = "The legions crossed the river. Then Cn. Piso followed them"
    assert pieces(text, 44) == ["The legions crossed the river.", " Then Cn. Piso followed them"]


def test_a_word_is_cut_only_if_there_is_no_space():
    assert pieces("one two three", 10) == ["one two", " three"]
    assert pieces("abcdefghijklm", 10) == ["abcdefghij", "klm"]


@given(st.text("abcde A.\n", min_size=1), st.integers(2, 30))
def test_pieces_are_bounded_and_make_up_the_text(text, longest):
    found = pieces(text, longest)
    assert "".join(found) == text
    assert all(0 < len(piece) <= longest for piece in found)
