import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentfilter.cells import escape_cell, unescape_cell


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("=A1", "'=A1"),
        ("-5 °C", "'-5 °C"),
        ("'=A1", "''=A1"),
        ("'Tis so", "'Tis so"),
        ("a=b", "a=b"),
    ],
)
def test_only_formulas_are_escaped(text, cell):
    assert escape_cell(text) == cell


@given(st.text("'=+-@\t a"))
def test_escaping_is_safe_and_exactly_reversible(text):
    assert not escape_cell(text).startswith(("=", "+", "-", "@", "\t"))
    assert unescape_cell(escape_cell(text)) == text
