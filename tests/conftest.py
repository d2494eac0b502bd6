import contextlib
import io
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from sentfilter.cli import app
from tests.keyword_model import write_keyword_model

settings.register_profile("quick", derandomize=True, deadline=None, database=None)
settings.load_profile("quick")

STORY = """\
Caesar marched into Gaul. The roads were bad. He had ten legions.
The winter was long.

Nothing happened. Livia came to Rome in June. The end.
"""


class Result(NamedTuple):
    status: int
    out: str
    err: str


class Stream(io.TextIOWrapper):
    def __init__(self, data=b"", *, terminal=False):
        super().__init__(io.BytesIO(data), encoding="utf-8", write_through=True)
        self.terminal = terminal

    def isatty(self):
        return self.terminal

    def text(self):
        return self.buffer.getvalue().decode()


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch):
    """Every test has a cache of its own, and none of the user's settings."""
    folder = tmp_path_factory.mktemp("home") / "cache"
    monkeypatch.setenv("SENTFILTER_CACHE_DIR", str(folder))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("SENTFILTER_PASSWORD", "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parent.parent / "samples"


@pytest.fixture(scope="session")
def keyword_model(tmp_path_factory):
    return write_keyword_model(tmp_path_factory.mktemp("model") / "keywords.model")


@pytest.fixture
def story(tmp_path, monkeypatch):
    """Seven sentences in `story.txt`, in the current folder."""
    monkeypatch.chdir(tmp_path)
    Path("story.txt").write_text(STORY)
    return "story.txt"


@pytest.fixture
def cli(monkeypatch):
    """Runs the command line in this process. `stdin=None` is a terminal."""

    def run(*args, stdin=b"", terminal=False):
        monkeypatch.setattr(sys, "stdin", Stream(stdin or b"", terminal=stdin is None))
        out, err = Stream(terminal=terminal), Stream()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            status = app.run(list(map(str, args)))
        return Result(status, out.text(), err.text())

    return run
