import io
import os
import sys
from pathlib import Path

import pytest

from sentfilter.document import Source
from sentfilter.errors import InputError
from sentfilter.reading import sources
from sentfilter.reading.sources import LARGEST_INPUT, load, walk

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs links, pipes and raw names")


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")


def create(*names):
    for path in map(Path, names):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"Rome")


def test_a_folder_gives_its_documents_in_sorted_order():
    create("d/z.md", "d/b/c.PDF", "d/a.Txt", "d/c.png", "d/.e.txt", "d/.git/f.txt", "d/g.md/h.txt")
    expected = ["d/a.Txt", "d/b/c.PDF", "d/g.md/h.txt", "d/z.md"]
    assert [Path(path).as_posix() for path in walk("d")] == expected


@pytest.mark.parametrize("path", ["-", "missing.txt", ".notes.log"])
def test_any_other_path_gives_itself(path):
    create(".notes.log")
    assert list(walk(path)) == [path]


@linux_only
def test_loops_and_pipes_are_passed_over_and_a_broken_link_is_named():
    create("d/a.txt")
    Path("d/loop").symlink_to(".")
    Path("d/b.txt").symlink_to("a.txt")
    Path("d/c.txt").symlink_to("c.txt")
    os.mkfifo("d/pipe.txt")
    assert list(walk("d")) == ["d/a.txt", "d/b.txt", "d/c.txt"]
    with pytest.raises(InputError, match=r"d/c\.txt: too many levels of symbolic links"):
        load("d/c.txt")


def test_the_walk_goes_on_after_a_folder_that_cannot_be_listed(monkeypatch):
    create("d/a/b.txt", "d/c.txt")
    scandir = os.scandir

    def refusing(path):
        if Path(path).name == "a":
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refusing)
        error, path = walk("d")
    assert (Path(error.file), error.cause) == (Path("d/a"), "permission denied")
    assert Path(path) == Path("d/c.txt")


@linux_only
def test_a_name_that_is_not_utf8_is_spelled_out():
    create(os.fsdecode(b"d/C\xe6sar.txt"))
    assert [load(path) for path in walk("d")] == [Source("d/C\\xe6sar.txt", b"Rome")]


def test_a_missing_file_is_named():
    with pytest.raises(InputError, match=r"^a\.txt: no such file or directory$"):
        load("a.txt")


def test_a_file_over_the_limit_is_refused():
    with Path("huge.txt").open("wb") as file:
        file.truncate(LARGEST_INPUT + 1)
    with pytest.raises(InputError, match="larger than the limit of 1 GiB"):
        load("huge.txt")


def test_standard_input_is_read_up_to_the_limit(monkeypatch):
    monkeypatch.setattr(sources, "LARGEST_INPUT", 4)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"Rome")))
    assert load("-") == Source("(standard input)", b"Rome")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"Rome!")))
    with pytest.raises(InputError, match="larger than the limit"):
        load("-")
