import io
import json
from dataclasses import asdict
from functools import partial
from pathlib import Path

import pytest

import sentfilter
from sentfilter import Span, Text
from tests.conftest import STORY


@pytest.fixture
def extract(keyword_model):
    return partial(sentfilter.extract, model=keyword_model)


def test_yields_the_command_lines_records(extract, cli, keyword_model, story):
    printed = cli("--model", keyword_model, story, "--json", "-k", "person", "-B1").out
    records = [json.dumps(asdict(s)) for s in extract(story, classes="person", before=1)]
    assert len(records) == 3
    assert records == printed.replace('"class":', '"label":').splitlines()


def test_paths_bytes_and_text_give_the_same_sentences(extract, story):
    sources = [story, Path(story), STORY.encode("utf-16"), Text(STORY), Text(STORY, "named")]
    found = list(extract(sources, ["quantity"]))
    assert [sentence.file for sentence in found] == [story, story, None, None, "named"]
    assert {(s.text, s.index, s.line, s.spans) for s in found} == {
        ("He had ten legions.", 2, 1, (Span(7, 10, "quantity"),))
    }


def test_text_is_not_decoded_again(extract):
    assert next(extract(Text("Cæsar left."), encoding="cp1251")).text == "Cæsar left."


@pytest.mark.parametrize("prose", ["Caesar crossed the Rubicon.", "Long. " * 999])
def test_a_string_is_never_taken_for_text(extract, prose):
    with pytest.raises(sentfilter.InputError) as raised:
        list(extract(prose))
    assert "sentfilter.Text" in raised.value.__notes__[0]


def test_an_open_file_is_refused(extract):
    with pytest.raises(TypeError, match="its bytes"):
        extract(io.BytesIO(b"One.\nTwo."))


def test_on_error_lets_the_other_documents_go_on(extract, story):
    errors = []
    assert len(list(extract(["gone.txt", story], on_error=errors.append))) == 7
    assert [error.file for error in errors] == ["gone.txt"]


@pytest.mark.parametrize(
    "wrong", [{"classes": "x"}, {"jobs": 0}, {"pages": "0"}, {"after": -1}, {"threshold": 2}]
)
def test_wrong_arguments_fail_at_the_call(extract, wrong):
    with pytest.raises(sentfilter.UsageError):
        extract("unread.txt", **wrong)
