import csv
import gzip
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentfilter.cells import escape_cell
from sentfilter.document import Source
from sentfilter.errors import InputError
from sentfilter.training import labelled
from sentfilter.training.labelled import Columns, read_labelled

EXPECTED = [("It’s sore, she says.", {"symptom"}), ("Café closed; sorry.", set())]
CLEAN = 'text,label\n"It’s sore, she says.",symptom\nCafé closed; sorry.,none\n'


def read(data, **columns):
    data = data.encode() if isinstance(data, str) else data
    return read_labelled(Source("rows.csv", data), Columns(**columns))


def pairs(data, **columns):
    return [(row.text, row.labels) for row in read(data, **columns).rows]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("windows-1252"),
        CLEAN.encode("utf-16"),
        gzip.compress(CLEAN.encode()),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n,\n"),
        'My "best labels, v2\n\n' + CLEAN,
        CLEAN.replace("symptom", " Symptom ").replace("none", "NONE"),
        CLEAN.replace("symptom", "ｓｙｍｐｔｏｍ."),
        CLEAN.replace("sore, she", "sore,\nshe"),
        CLEAN.replace("\nCafé", "\ntext,label\nCafé"),
        'sep=;\nCategory;Sentence\nsymptom;It’s sore, she says.\nnone;"Café closed; sorry."',
        "id\ttext\tlabel\n1\tIt’s sore, she says.\tsymptom\n2\tCafé closed; sorry.\tnone\n",
        'label, text\nsymptom, "It’s sore, she says."\nnone, Café closed; sorry.\n',
        '{"text": "It’s sore, she says.", "label": "symptom"}\n\n'
        '{"labels": [], "sentence": "Caf\\u00e9 closed; sorry."}\n',
        "__label__symptom It’s sore, she says.\nCafé closed; sorry. __label__none\n",
    ],
)
def test_files_as_people_save_them(data):
    assert pairs(data) == EXPECTED


def test_trec_lines_take_their_coarse_class():
    lines = "HUM:ind Who was Niño ?\nNUM:date When ?\n".encode("latin-1")
    assert pairs(lines) == [("Who was Niño ?", {"person"}), ("When ?", {"numeric"})]


def test_a_table_keeps_trecs_fine_classes():
    assert pairs("label\ttext\nHUM:ind\tWho ?\nHUM:gr\tWhich ?\n")[0] == ("Who ?", {"hum:ind"})


@pytest.mark.parametrize(
    "data",
    ["text,label\nx,a | B\n", "__label__a __label__b x\n", '{"text": "x", "label": ["a", "b"]}'],
)
def test_two_labels(data):
    assert pairs(data) == [("x", {"a", "b"})]


def test_zero_is_a_label_in_json():
    assert pairs('{"text": "x", "label": 0}') == [("x", {"0"})]


def test_rows_with_no_label_are_counted_and_keep_their_numbers():
    file = read("Title\ntext,label\none,\n\ntwo\nthree,a\n")
    assert (file.unlabelled, [row.number for row in file.rows]) == (2, [6])


def test_quotes_in_a_tab_separated_file_swallow_no_rows():
    data = 'label\ttext\na\t"Stop, he said\nb\tand left"\nc\t"a ""quoted"" cell"\n'
    assert [text for text, _ in pairs(data)] == ['"Stop, he said', 'and left"', 'a "quoted" cell']


def test_two_columns_need_no_header():
    assert pairs("a,one\nb,two\na,three\n") == [("one", {"a"}), ("two", {"b"}), ("three", {"a"})]


def test_columns_by_name():
    data = "text,Finding,Verdict\nignored,It hurts.,bad\n"
    assert pairs(data, text="finding", label="VERDICT") == [("It hurts.", {"bad"})]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "the file is empty"),
        ("text,label\n", "no rows below the header"),
        ("text,label\nx,\n", "no row has a label yet"),
        ("Just some prose.\nAnd more.\n", "no text and label columns"),
        ("finding,verdict\nx,a\ny,a\n", "no text column among 'finding', 'verdict'"),
        ("text,verdict\nx,a\ny,a\n", "name the right one with --label-column"),
        ("text,topic,sentiment\nx,a,b\n", "the label could be in 'topic' or 'sentiment'"),
        ("text,label\nx,a\nwell, no,b\n", "row 3 has 3 cells"),
        ('text,label\nx,a\n"open,b\ny,a\n', "row 3 has a stray or unclosed quote"),
        ("text,label\nx,a\n,b\n", "row 3 has a label but no text"),
        ("text,label\nx,a|none\n", "row 2 has both a class and 'none'"),
        (f"text,label\n{'x' * 20_001},a\n", "row 2 is over the limit"),
        ('{"text": "x", "label": "a"}\n{"text": "y"\n', "row 2 is not a JSON object"),
        ('{"text": "x", "label": {"a": 1}}', "row 1 needs a string"),
        ('[\n{"text": "x", "label": "a"}\n]', "one JSON array"),
        ("text,label\nx\0,a\n", "line 2 holds a NUL"),
        ("HUM:ind Who ?\nLOC:city Where ?\nWhy ?\n", "row 3 does not start with a label"),
        (gzip.compress(CLEAN.encode())[:-12], "a damaged gzip file"),
        (b"PK\x03\x04 sheet", "save the sheet as CSV"),
        (CLEAN.encode("utf-16-le"), "give --encoding"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_explained(data, cause):
    with pytest.raises(InputError) as raised:
        read(data)
    assert raised.value.file == "rows.csv"
    assert cause in raised.value.cause


def test_unpacking_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(labelled, "LARGEST_FILE", 1_000_000)
    with pytest.raises(InputError, match="limit of 1 MB"):
        read(gzip.compress(b"x" * 2_000_000))


texts = st.text("ab=+-@'\",;|é ", min_size=1, max_size=8).map(lambda text: " ".join(text.split()))


@given(st.lists(texts.filter(bool), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_saves_comes_back_unchanged(written, separator):
    sheet = io.StringIO()
    rows = [["text", "label"], *([escape_cell(text), "a"] for text in written)]
    csv.writer(sheet, delimiter=separator).writerows(rows)
    lines = "\n".join(json.dumps({"text": text, "label": "a"}) for text in written)
    assert pairs(sheet.getvalue()) == pairs(lines) == [(text, {"a"}) for text in written]
