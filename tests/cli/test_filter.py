import csv
import io
import json
from pathlib import Path

import pytest

CAESAR = "Caesar marched into Gaul."
ROADS = "The roads were bad."
LEGIONS = "He had ten legions."
WINTER = "The winter was long."
NOTHING = "Nothing happened."
LIVIA = "Livia came to Rome in June."
END = "The end."


@pytest.fixture
def run(cli, keyword_model, story):
    return lambda *args, **streams: cli("--model", keyword_model, *args, **streams)


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ("", [CAESAR, ROADS, LEGIONS, WINTER, NOTHING, LIVIA, END]),
        ("-k PERSON", [CAESAR, LIVIA]),
        ("-k date -k quantity", [LEGIONS, LIVIA]),
        ("--class person+numeric", [LIVIA]),
        ("-v -k person,numeric", [ROADS, WINTER, NOTHING, END]),
        ("-k person --max-count 1", [CAESAR]),
        ("-k date --threshold 0.1 -m2", [CAESAR, ROADS]),
        ("-k person -n", [f"1:{CAESAR}", f"4:{LIVIA}"]),
        ("-k date -Hn", [f"story.txt:4:{LIVIA}"]),
        ("-k person -A1", [CAESAR, ROADS, "--", LIVIA, END]),
        ("-k date -B1 -Hn", [f"story.txt-4-{NOTHING}", f"story.txt:4:{LIVIA}"]),
        ("-k quantity -C2 -A0", [CAESAR, ROADS, LEGIONS]),
        ("-k person -m1 -A2", [CAESAR, ROADS, LEGIONS]),
        ("-k person -c -C5", ["2"]),
        ("-k person -cv", ["5"]),
        ("-k person -l", ["story.txt"]),
        ("-k person -q", []),
        ("--lines -k quantity", [f"{CAESAR} {ROADS} {LEGIONS}"]),
    ],
)
def test_options(run, options, lines):
    assert run("story.txt", *options.split()) == (0, "".join(f"{x}\n" for x in lines), "")


@pytest.mark.parametrize("options", ["-k date+quantity", "-k person --threshold 0.9", "-m0", "-v"])
def test_selecting_nothing_is_status_1(run, options):
    assert run("story.txt", *options.split()) == (1, "", "")
    assert run("story.txt", "-c", *options.split()) == (1, "0\n", "")
    assert run("story.txt", "-l", *options.split()) == (1, "", "")


def test_json(run):
    records = map(json.loads, run("story.txt", "--json", "-k", "quantity", "-A1").out.splitlines())
    low = {"person": 0.1192, "location": 0.1192, "date": 0.1192, "quantity": 0.1192}
    assert list(records) == [
        {
            "file": "story.txt",
            "page": None,
            "line": 1,
            "index": 2,
            "text": LEGIONS,
            "classes": ["quantity"],
            "scores": low | {"quantity": 0.8808},
            "spans": [{"start": 7, "end": 10, "class": "quantity"}],
            "via": "class",
        },
        {
            "file": "story.txt",
            "page": None,
            "line": 2,
            "index": 3,
            "text": WINTER,
            "classes": [],
            "scores": low,
            "spans": [],
            "via": "context",
        },
    ]


def test_a_class_that_does_not_pass_has_no_spans(run):
    record = json.loads(run("story.txt", "--json", "-m1", "--threshold", "0.95").out)
    assert (record["classes"], record["spans"]) == ([], [])


def test_csv_has_one_header_and_no_formulas(run):
    Path("=sum.txt").write_text('=HYPERLINK("x") said Livia in Rome;=1+1')
    out = run("--csv", "-m2", "--lines", "=sum.txt", "-", stdin=b"Plain.").out
    assert list(csv.reader(io.StringIO(out))) == [
        ["text", "label", "file", "page", "line"],
        ['\'=HYPERLINK("x") said Livia in Rome;=1+1', "person|location", "'=sum.txt", "", "1"],
        ["Plain.", "none", "", "", "1"],
    ]


def test_a_pdf_has_pages_even_on_standard_input(run, samples):
    pdf = (samples / "rome.pdf").read_bytes()
    records = list(map(json.loads, run("--json", "--pages", "2,4", stdin=pdf).out.splitlines()))
    assert {(r["file"], r["page"], r["line"]) for r in records} == {
        (None, 2, None),
        (None, 4, None),
    }


def test_several_files_are_named(run):
    Path("notes").mkdir()
    Path("notes/a.txt").write_text("Brutus spoke.")
    assert run("-k", "person", "notes").out == "notes/a.txt:Brutus spoke.\n"
    assert run("-k", "person", "notes", "--no-filename").out == "Brutus spoke.\n"
    assert run("-ck", "date", "story.txt", "notes", "-", stdin=b"").out == (
        "story.txt:1\nnotes/a.txt:0\n(standard input):0\n"
    )
    assert (
        run("-m1", "notes", "story.txt").out == f"notes/a.txt:Brutus spoke.\nstory.txt:{CAESAR}\n"
    )


def test_a_bad_file_is_named_and_the_rest_are_read(run):
    Path("noise.txt").write_bytes(bytes(range(32)) * 9)
    status, out, err = run("-k", "date", "gone.txt", "noise.txt", "story.txt")
    assert (status, out) == (2, f"story.txt:{LIVIA}\n")
    missing, binary = err.splitlines()
    assert missing == "sentfilter: gone.txt: no such file or directory"
    assert binary.startswith("sentfilter: noise.txt: a binary file")


def test_a_folder_without_documents_is_pointed_out(run):
    Path("photos").mkdir()
    status, _, err = run("photos")
    assert (status, err) == (1, "sentfilter: photos: found no files that end in .pdf, .txt, .md\n")


def test_quiet_stops_at_the_first_match_as_grep_does(run):
    assert run("-q", "story.txt", "gone.txt") == (0, "", "")
    assert run("-q", "gone.txt", "story.txt").status == 0
    assert run("-q", "-k", "date+quantity", "gone.txt", "story.txt").status == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-k persn", "unknown class 'persn' (did you mean person?); choose from person, location"),
        ("-k person,", "unknown class ''"),
        ("--threshold nan", "from 0 to 1"),
        ("--threshold 50", "from 0 to 1"),
        ("--pages 9-3", "'9-3' is not a page"),
        ("--json --csv", "choose one"),
        ("--json -c", "choose one"),
        ("--encoding klingon", "unknown encoding"),
        ("-m -1", "--max-count"),
        ("--color red", "'red' is not one of"),
        ("-j0", "--jobs"),
        ("--clas person", "--class"),
        ("--model story.txt", "story.txt: damaged"),
        ("--model gone", "gone: no such model"),
    ],
)
def test_bad_usage_is_one_line(run, options, cause):
    status, out, err = run("story.txt", *options.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("terminal", [False, True])
@pytest.mark.parametrize("options", ["-H", "-H --color always", "--json", "--csv", "-l", "-cH"])
def test_nothing_in_a_document_or_its_name_can_drive_a_terminal(run, options, terminal):
    name = "a\x1b]0;title\x07\udcff\n.txt"
    Path(name).write_text("Then Caesar \x9b2J wrote \u202e [/b] and :smile: \x1b]52;c;x in Rome.")
    status, out, err = run(name, f"{name}~", *options.split(), terminal=terminal)
    assert status == 2
    assert "title" in out
    assert not any(raw in out + err for raw in ["\x1b]", "\x07", "\x9b", "\u202e", "\n.txt"])


def test_without_input_a_terminal_gets_the_help(run):
    status, out, _ = run(stdin=None)
    assert (status, out.splitlines()[0]) == (2, "Usage: sentfilter [OPTIONS] [PATH]...")


def test_the_bundled_model_reads_the_sample(cli, samples):
    status, out, err = cli(samples / "rome.pdf", "--class", "person")
    assert (status, err) == (0, "")
    assert "Caesar" in out
    assert len(out) < len(cli(samples / "rome.pdf").out)
