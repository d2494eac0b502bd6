import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sentfilter.cli import training
from sentfilter.model.card import read_card
from sentfilter.training import backend

QUICK = ("--epochs", 2, "--widths", 1, "--filters", 4)


@pytest.fixture(scope="module")
def clinic(samples, tmp_path_factory):
    """The walk-through of the docs, in a process of its own to catch what C++ would log."""
    model = tmp_path_factory.mktemp("trained") / "clinic.model"
    command = [sys.executable, "-m", "sentfilter", "train", samples / "clinic.csv", "-o", model]
    plain = {name: value for name, value in os.environ.items() if not name.startswith("TF_")}
    return model, subprocess.run(
        [*command, "--epochs=12"], capture_output=True, text=True, env=plain
    )


@pytest.fixture
def no_tensorflow(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(training, "load_tensorflow", lambda: pytest.fail("checked too late"))


def test_training_reports_and_makes_no_noise(clinic):
    model, process = clinic
    assert (process.returncode, process.stderr) == (0, "")
    for part in ("Cross-validated in 5 folds on the 76 rows", "precision", "Confusion", "disputed"):
        assert part in process.stdout
    assert "every sentence" not in process.stdout
    assert read_card(model).metrics["symptom"]["f1"] > 0.8


def test_the_model_finds_and_marks_a_drug_that_it_never_saw(clinic, cli):
    letter = b"She takes amlodipine each day. Her sister sings in a choir."
    (line,) = cli("--model", clinic[0], "-k", "medication", "--json", stdin=letter).out.splitlines()
    found = json.loads(line)
    marked = " ".join(found["text"][span["start"] : span["end"]] for span in found["spans"])
    assert "amlodipine" in marked


def test_the_labelling_loop(cli, keyword_model, tmp_path):
    lines = [f"{start}{n} {end}" for n, start in enumerate("=+-@'x") for end in ("Rome", "rain")]
    sheet, model = tmp_path / "sheet.csv", tmp_path / "my.model"
    rows = cli("--model", keyword_model, "--lines", "--csv", stdin="\n".join(lines).encode()).out
    sheet.write_text(rows.replace("none", "Weather ") + '"Not done yet",\n')
    model.write_text("old")

    status, out, err = cli("train", sheet, "-o", model, "--force", "--test", sheet, *QUICK)
    assert (status, read_card(model).classes) == (0, ("location", "weather"))
    assert "skipped 1 row with no label" in err
    assert "Tested on the 12 rows" in out
    assert "flatter the figures: 12" in out
    assert "every sentence will be given some class" in out
    assert read_card(model).architecture.filters == 4


@pytest.mark.usefixtures("no_tensorflow")
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("rows.csv -o old.model", "old.model: already exists; add --force"),
        ("rows.csv -o nowhere/new.model", "cannot write it: no such file"),
        ("rows.csv -o . --force", "not a regular file"),
        ("rows.csv -o ./rows.csv --force", "would overwrite its own labelled rows"),
        ("missing.csv -o new.model", "missing.csv: no such file"),
        ("few.csv -o new.model", "few.csv: too few rows"),
        ("rows.csv -o new.model --test few.csv", "few.csv: row 2 has the label 'odd'"),
        ("rows.csv -o new.model --label-column mood", "no column 'mood'"),
        ("rows.csv -o new.model --widths 3,x", "--widths takes numbers"),
        ("rows.csv -o new.model --dropout 1", "--dropout must be"),
        ("rows.csv -o new.model --learning-rate nan", "--learning-rate must be"),
        ("rows.csv -o new.model --preset kim", "kim-static"),
    ],
)
def test_faults_are_found_before_tensorflow_loads(cli, samples, arguments, cause):
    files = {
        "rows.csv": (samples / "reviews.csv").read_bytes(),
        "few.csv": b"text,label\nx,odd\n",
        "old.model": b"old",
    }
    for name, data in files.items():
        Path(name).write_bytes(data)
    status, out, err = cli("train", *arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == files


def test_without_the_extra_the_message_says_how_to_install_it(cli, samples, tmp_path, monkeypatch):
    monkeypatch.setattr(backend, "find_spec", lambda name: None)
    status, _, err = cli("train", samples / "reviews.csv", "-o", tmp_path / "new.model")
    assert status == 2
    assert "pip install 'sentfilter[train]'" in err
