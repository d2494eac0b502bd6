import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.text import Text

from sentfilter.rendering.terminal import wrap


@pytest.fixture
def run(cli, keyword_model, story):
    return lambda *args, terminal=True: cli("--model", keyword_model, *args, terminal=terminal)


def bold_words(out):
    text = Text.from_ansi(out)
    return [text.plain[span.start : span.end] for span in text.spans if span.style.bold]


def test_layout(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "32")
    _, out, err = run("story.txt", "-k", "person", "-A1", "-H", "--color", "never")
    assert out.splitlines() == [
        "story.txt",
        "     1 │ Caesar marched into",
        "       │ Gaul.",
        "     1 │ The roads were bad.",
        "       ⋮",
        "     4 │ Livia came to Rome in",
        "       │ June.",
        "     4 │ The end.",
    ]
    assert err.strip() == "2 of 7 sentences  person 2"


def test_a_run_that_stops_early_claims_no_total(run):
    assert "stopped after 1 sentence " in run("story.txt", "-m1").err
    assert "1 of 7 sentences " in run("story.txt", "-m2", "-k", "date").err


def test_the_classes_asked_for_are_highlighted(run):
    assert bold_words(run("story.txt", "-k", "person").out) == ["Caesar", "Livia"]
    assert bold_words(run("story.txt", "-m1").out) == ["Caesar", "Gaul"]


def test_a_class_without_words_is_named(run):
    out = run("story.txt", "-k", "date", "--threshold", "0.1", "-m1").out
    assert bold_words(out) == ["‹date›"]


def test_no_color_is_honoured_unless_overruled(run, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in run("story.txt").out
    assert "\x1b" in run("story.txt", "--color", "always").out


def test_colour_in_a_pipe_keeps_one_sentence_a_line(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "10")
    out = run("story.txt", "-k", "date", "--color", "always", terminal=False).out
    assert Text.from_ansi(out).plain.strip() == "Livia came to Rome in June."
    assert bold_words(out) == ["June"]


@given(st.lists(st.text("aé語\u0301", min_size=1), min_size=1), st.integers(2, 30))
def test_wrapping_fits_and_loses_nothing(words, width):
    text = " ".join(words)
    lines = [text[start:stop] for start, stop in wrap(text, width)]
    assert all(cell_len(line) <= width for line in lines)
    assert "".join(lines).replace(" ", "") == "".join(words)
