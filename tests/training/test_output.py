import os

import pytest

from sentfilter.errors import UsageError
from sentfilter.training.output import check_output, write_output


def test_a_failed_write_keeps_the_old_file_and_leaves_no_other(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "my.model"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(UsageError, match="no space left"):
        write_output(path, b"new", force=True)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_file_that_turns_up_during_training_is_kept_and_so_is_the_model(tmp_path):
    path = tmp_path / "my.model"
    check_output(path, [], force=False)
    assert not list(tmp_path.iterdir())
    path.write_bytes(b"other")
    written = write_output(path, b"new", force=False)
    assert (path.read_bytes(), written.read_bytes()) == (b"other", b"new")


def test_force_writes_through_a_link(tmp_path):
    real, link = tmp_path / "real.model", tmp_path / "link.model"
    real.write_bytes(b"old")
    link.symlink_to(real)
    write_output(link, b"new", force=True)
    assert (link.is_symlink(), real.read_bytes()) == (True, b"new")
