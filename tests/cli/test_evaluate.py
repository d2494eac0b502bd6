import json

import pytest

from tests.keyword_model import write_keyword_model

ROWS = b"""text,label
Caesar slept.,Person
Livia left Rome.,person|location
'=Cato [b]spoke[/b] \x1b[2J,person
It rained.,none
"""


def test_json(cli, keyword_model):
    status, out, _ = cli("evaluate", "-", "--model", keyword_model, "--json", stdin=ROWS)
    record = json.loads(out)
    assert (status, record["accuracy"], record["macro_f1"]) == (0, 0.75, pytest.approx(0.9))
    assert record["classes"]["person"] == pytest.approx(
        {"precision": 1, "recall": 2 / 3, "f1": 0.8, "support": 3}
    )
    assert [(row["row"], row["text"][:5]) for row in record["disputed"]] == [(4, "=Cato")]


def test_the_report_shows_text_as_text(cli, keyword_model):
    out = cli("evaluate", "-", "--model", keyword_model, stdin=ROWS).out
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert "Accuracy 75.0%, macro-F1 90.0%" in lines
    assert "person 100.0% 66.7% 80.0% 3" in lines
    assert "person 2 0 0 0 1" in lines
    assert "4 person none 88% =Cato [b]spoke[/b] ␛[2J" in lines


def test_many_classes_list_their_commonest_mistakes(cli, tmp_path):
    keywords = {f"category{number}": [f"word{number}"] for number in range(12)}
    model = write_keyword_model(tmp_path / "many.model", keywords, exclusive=True)
    rows = b"text,label\nword1,category2\nword1 again,category2\n"
    out = cli("evaluate", "-", "--model", model, stdin=rows).out
    assert ["category2", "category1", "2"] in [line.split() for line in out.splitlines()]


def test_a_damaged_model(cli, keyword_model, tmp_path):
    model = tmp_path / "cut.model"
    model.write_bytes(keyword_model.read_bytes()[:-4])
    result = cli("evaluate", "-", "--model", model, stdin=ROWS)
    assert result == (2, "", f"sentfilter: {model}: damaged, or not a sentfilter model\n")
