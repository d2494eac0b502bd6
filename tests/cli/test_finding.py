"""`--about`, `--top` and `overview` from the command line, with the bundled model."""

import json
from pathlib import Path

import pytest

import sentfilter
from sentfilter.errors import InputWarning

CASE = Path(__file__).parent.parent / "cases" / "about.txt"


def records(result):
    return [json.loads(line) for line in result.out.splitlines()]


def test_variants_pronouns_and_namesakes(cli):
    found = records(cli(CASE, "--about", "Julius Caesar", "--json"))
    assert [(record["text"], record["via"]) for record in found] == [
        ("Gaius Julius Cæsar landed in Britain with two legions.", "name"),
        ("He stayed for three weeks.", "pronoun"),
        ("CÆSAR'S fleet returned in the autumn.", "name"),
    ]


@pytest.mark.parametrize(
    ("options", "indices"),
    [
        ("--about caesar", [0, 2]),
        ("--about caesar --no-pronouns", [0]),
        ("--about caesar --about livia", [0, 2, 5]),
        ("--about caesar -v", [1, 3, 4, 5, 6]),
        ("--about caesar -m 1 -A 1", [0, 1]),
        ("--about caesar --class quantity", [2]),
        ("--class date --top 3", [5]),
    ],
)
def test_options_combine_even_with_another_model(cli, story, keyword_model, options, indices):
    found = records(cli(story, "--json", "--model", keyword_model, *options.split()))
    assert [record["index"] for record in found] == indices
    assert set(found[0]["scores"]) == {"person", "location", "date", "quantity"}


def test_a_document_of_many_parts_is_searched_as_one(cli, tmp_path):
    path = tmp_path / "long.txt"
    path.write_text("Caesar marched into Gaul.\n\n" + f"He was {'very ' * 50}tired.\n\n" * 2500)
    found = records(cli(path, "--about", "Caesar", "--json", "-j1"))
    assert [record["index"] for record in found] == list(range(2501))


def test_a_missing_name_gives_the_nearest(cli, story):
    message = 'sentfilter: found no mention of "Ceasar"; did you mean Caesar?\n'
    assert cli(story, story, "--about", "Ceasar") == (1, "", message)
    assert cli(story, "--about", "Ceasar", "-q") == (1, "", "")
    assert cli(story, "--about", "Caesar", "--class", "work") == (1, "", "")
    with pytest.warns(InputWarning, match="did you mean Caesar"):
        assert not list(sentfilter.extract(story, about="Ceasar"))


@pytest.mark.parametrize("options", [["--about", " ?"], ["--about", ""], ["--top", "0"]])
def test_nonsense_is_refused(cli, story, options):
    status, out, err = cli(story, *options)
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_the_name_and_its_pronouns_are_painted(cli, story):
    out = cli(story, "--about", "Caesar", "--color", "always").out
    assert [piece.partition("m")[2] for piece in out.split("\x1b[")[1::2]] == ["Caesar", "He"]


def test_a_life_in_the_sample(cli, samples):
    path = samples / "rome.txt"
    life = cli(path, "--about", "Julius Caesar", "--top", 10).out.splitlines()
    assert len(life) == 10
    assert life[0] == "Gaius Julius Caesar was born in Rome in July 100 BC."
    assert any("stabbed him" in sentence for sentence in life)
    assert life == [s.text for s in sentfilter.extract(path, about="Julius Caesar", top=10)]


def test_the_overview_agrees_with_the_filter(cli, samples):
    path = samples / "rome.pdf"
    [overview] = records(cli("overview", path, "--json"))
    assert (overview["unit"], overview["first"]) == ("page", 1)
    assert overview["sentences"] == int(cli(path, "-c").out)
    for entry in overview["classes"]:
        assert entry["count"] == int(cli(path, "-c", "-k", entry["name"]).out)
    assert overview["people"][0]["name"].endswith("Caesar")
    assert overview["places"][0]["name"] == "Rome"


@pytest.mark.parametrize(("width", "height"), [(50, 24), (80, 24), (120, 40)])
def test_the_overview_fits_the_screen(cli, samples, monkeypatch, width, height):
    monkeypatch.chdir(samples)
    monkeypatch.setenv("COLUMNS", str(width))
    monkeypatch.setenv("LINES", str(height))
    lines = cli("overview", "rome.txt", "--color", "never", terminal=True).out.splitlines()
    assert height - 4 <= len(lines) < height
    assert max(map(len, lines)) <= width
    assert {"People", "Places", "Organizations"} <= {line.partition(" ")[0] for line in lines}


def test_the_overview_goes_on_past_bad_and_empty_files(cli, story):
    Path("empty.txt").touch()
    assert cli("overview", "empty.txt").status == 1
    status, out, err = cli("overview", "missing.txt", story)
    assert status == 2 and "missing.txt" in err and out.startswith("story.txt  7 sentences")


def test_the_overview_shows_a_file_name_as_text(cli, story):
    name = Path(story).rename("[bold]\x1b[2J.txt")
    assert cli("overview", name).out.startswith("[bold]␛[2J.txt")
