import json
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from sentfilter.rendering.records import json_line
from sentfilter.rendering.visible import visible

AWKWARD = st.text(st.characters(max_codepoint=0xFF) | st.sampled_from("\u202e\u2066\u2028\udc80"))


def is_harmless(text):
    reordering = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
    return not any(
        unicodedata.category(c) in {"Cc", "Cs", "Zl"} or unicodedata.bidirectional(c) in reordering
        for c in text
    )


@given(AWKWARD)
def test_visible_text_is_harmless_and_keeps_its_offsets(text):
    assert is_harmless(visible(text))
    assert len(visible(text)) == len(text)


@given(AWKWARD)
def test_json_is_harmless_and_loses_nothing(text):
    line = json_line({"text": text})
    assert is_harmless(line.removesuffix("\n"))
    assert json.loads(line) == {"text": text}


def test_writing_of_any_kind_is_left_alone():
    text = "Cæsar שלום می\u200cخواهم 👩\u200d🔬 10⁶"
    assert visible(f"{text}\x1b") == f"{text}␛"
