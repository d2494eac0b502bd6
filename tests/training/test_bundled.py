"""Models that were trained once and committed."""

import json
from pathlib import Path

import pytest

FORMAT_1 = Path(__file__).with_name("format-1.model")


def test_a_model_of_format_1_still_gives_its_scores(cli):
    """Never rebuild the file: it stands for the models that users have already trained."""
    status, out, _ = cli("--model", FORMAT_1, "--lines", "--json", stdin=b"A bad cough\nThe bus\n")
    first, second = map(json.loads, out.splitlines())
    assert (status, first["classes"], second["classes"]) == (0, ["symptom"], [])
    assert first["scores"]["symptom"] == pytest.approx(0.6337, abs=0.002)
    assert second["scores"]["symptom"] == pytest.approx(0.1932, abs=0.002)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Who was Abraham Lincoln?", "person"),
        ("who painted this ceiling", "person"),
        ("Where’s the nearest harbour?", "location"),
        ("How many legions did Caesar have?", "numeric"),
        ("Which bird lays the largest egg?", "entity"),
        ("Why does bread rise?", "description"),
        ("What does SPQR stand for?", "abbreviation"),
    ],
)
def test_questions_as_people_type_them(cli, question, answer):
    result = cli("--model", "questions", "--class", answer, stdin=question.encode())
    assert result == (0, f"{question}\n", "")
