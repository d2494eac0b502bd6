import os
import stat
from pathlib import Path

import pytest

import sentfilter
from sentfilter.pipeline import cache, planning, tasks
from tests.conftest import STORY
from tests.keyword_model import write_keyword_model


@pytest.fixture
def reads(monkeypatch):
    """The options of each real reading. Each one also warns."""
    seen, read = [], tasks.read

    def spy(source, options, warn, map_tasks):
        seen.append(options)
        warn("a page is scanned")
        return read(source, options, warn, map_tasks)

    monkeypatch.setattr(tasks, "read", spy)
    return seen


@pytest.fixture
def run(cli, keyword_model, story, monkeypatch):
    monkeypatch.setattr(planning, "FIRST_TASK", 10)  # so that the story has two parts
    monkeypatch.setattr(planning, "TASK", 10)
    return lambda *args, **streams: cli("--model", keyword_model, "--json", *args, **streams)


def test_a_hit_repeats_results_and_warnings_under_the_new_name(run, reads):
    first = run("story.txt")
    assert first.err == "sentfilter: story.txt: a page is scanned\n"
    assert run("story.txt") == first
    Path("story.txt").rename("moved.txt")
    assert run("moved.txt").err == "sentfilter: moved.txt: a page is scanned\n"
    assert run("moved.txt", "-k", "date", "--threshold", "0.3").status == 0
    assert len(reads) == 1


@pytest.mark.parametrize("options", ["--lines", "--pages 1", "--password x", "--encoding cp1252"])
def test_reading_options_are_part_of_the_key(run, reads, options):
    run("story.txt")
    run("story.txt", *options.split())
    assert len(reads) == 2


def test_content_model_and_program_are_part_of_the_key(run, reads, monkeypatch):
    run("story.txt")
    run("story.txt", "--model", write_keyword_model(Path("other.model"), {"weather": ["winter"]}))
    Path("story.txt").write_text(STORY.replace("ten", "two"))
    run("story.txt")
    monkeypatch.setattr(cache, "_program", lambda: "the next version")
    run("story.txt")
    assert len(reads) == 4


def test_a_hit_does_not_hide_a_damaged_model(run):
    model = write_keyword_model(Path("own.model"))
    run("story.txt", "--model", model)
    model.write_bytes(model.read_bytes()[:-1] + b"\x7f")
    os.utime(model, (0, 0))
    tasks._classifier.cache_clear()  # as in a new process
    assert "damaged" in run("story.txt", "--model", model).err


def test_an_entry_is_private_and_shows_nothing(run, cache_folder):
    run("story.txt")
    (entry,) = cache_folder.iterdir()
    assert not any(word in entry.read_bytes() for word in (b"Caesar", b"story", b"person"))
    if os.name == "posix":
        assert stat.S_IMODE(entry.stat().st_mode) == 0o600
        assert stat.S_IMODE(cache_folder.stat().st_mode) == 0o700


def first_part(data):
    return data[: cache.PART_HEADER.size + cache.PART_HEADER.unpack_from(data)[0]]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data + b"x",
        lambda data: data[:-40] + bytes([data[-40] ^ 1]) + data[-39:],
        lambda data: b"\xff" * len(data),
        lambda data: first_part(data),
        lambda data: first_part(data) + data,
    ],
)
def test_a_damaged_entry_is_a_miss_and_is_replaced(run, reads, cache_folder, damage):
    first = run("story.txt")
    (entry,) = cache_folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert run("story.txt") == run("story.txt") == first
    assert len(reads) == 2


def test_a_cache_that_cannot_be_written_changes_nothing(run, cache_folder):
    cache_folder.write_text("a file is in the way")
    assert run("story.txt") == run("story.txt", "--no-cache")


def test_what_is_never_stored(run, cache_folder, keyword_model, monkeypatch):
    run("story.txt", "--no-cache")
    run("story.txt", "-m1")
    run("story.txt", "-q")
    run(stdin=STORY.encode())
    list(sentfilter.extract(sentfilter.Text(STORY), model=keyword_model))
    monkeypatch.setattr(cache, "MOST_BYTES_AN_ENTRY", 10)
    run("story.txt")
    assert not cache_folder.exists()


def test_the_entry_used_longest_ago_goes_first(run, reads, cache_folder, monkeypatch):
    for name in "abc":
        Path(f"{name}.txt").write_text(f"Plan {name} failed.")
    run("a.txt", "b.txt")
    for entry in cache_folder.iterdir():
        os.utime(entry, (0, 0))
    monkeypatch.setattr(cache, "MOST_BYTES", 2.5 * entry.stat().st_size)
    (cache_folder / "not-ours.txt").write_text("x" * 10_000)
    run("a.txt", "c.txt")
    assert len(list(cache_folder.iterdir())) == 3
    run("a.txt", "c.txt")
    assert len(reads) == 3
