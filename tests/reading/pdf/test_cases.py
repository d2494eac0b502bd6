"""Whole files through the command line, each with its exact right result."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "cases"
CASES = [json.loads(line) for line in (FOLDER / "cases.jsonl").read_text("utf-8").splitlines()]


@pytest.fixture
def records(cli, keyword_model):
    def run(*args):
        result = cli("--json", "--model", keyword_model, "-j1", *args)
        return result, [json.loads(line) for line in result.out.splitlines()]

    return run


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_case(case, records):
    result, found = records(*case.get("args", []), FOLDER / case["file"])
    if "error" in case:
        assert (result.status, found) == (2, [])
        assert case["error"] in result.err
        assert case["file"] in result.err
    else:
        assert (result.status, result.err) == (0, "")
        assert [record["text"] for record in found] == case["sentences"]
        assert [record["page"] for record in found] == case.get("pages", [1] * len(found))


def test_the_sample_pdf_has_the_sentences_of_the_sample_text(records, samples):
    (_, from_pdf), (_, from_text) = records(samples / "rome.pdf"), records(samples / "rome.txt")
    assert [record["text"] for record in from_pdf] == [record["text"] for record in from_text]
    assert {record["page"] for record in from_pdf} == set(range(1, 11))
