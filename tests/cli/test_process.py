"""What only a real process shows: signals, pipes, the locale, and what gets imported."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import sentfilter
from tests.conftest import STORY

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses signals and /dev/full")


def start(*args, python=(), stdout=subprocess.PIPE, **variables):
    environment = os.environ | {"PYTHONPATH": str(Path(sentfilter.__file__).parents[1])} | variables
    return subprocess.Popen(
        [sys.executable, *python, "-m", "sentfilter", *map(str, args)],
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=environment,
        start_new_session=True,
        # A shell's background job, as a test run may be, passes on an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def imported(*args, **variables):
    out, err = start(*args, python=["-X", "importtime"], **variables).communicate()
    return out.decode(), {line.split("|")[-1].strip() for line in err.decode().splitlines()}


@pytest.fixture
def busy(keyword_model, story):
    """A run with two workers, held up by a pipe from which only one line has been read."""
    Path("long.txt").write_text(f"{STORY}\n" * 20_000)
    with start("--model", keyword_model, "-j2", "long.txt") as process:
        assert process.stdout.readline() == b"Caesar marched into Gaul.\n"
        assert (
            len(Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()) == 2
        )
        yield process
        process.kill()


def assert_left_nothing(process, cache_folder):
    assert process.stderr.read() == b""
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
    assert not cache_folder.exists()


def test_a_closed_pipe_ends_the_run_silently(busy, cache_folder):
    busy.stdout.close()
    assert busy.wait(timeout=60) == 141
    assert_left_nothing(busy, cache_folder)


def test_ctrl_c_ends_the_run_silently(busy, cache_folder):
    os.killpg(busy.pid, signal.SIGINT)
    assert busy.wait(timeout=60) == 130  # though nobody is reading its output
    assert_left_nothing(busy, cache_folder)


def test_workers_do_not_outlive_a_killed_parent(busy):
    busy.kill()
    assert busy.communicate(timeout=60)[1] == b""  # the pipes end when their last holder does


@pytest.mark.parametrize(
    ("args", "variables", "shown"),
    [
        (["--help"], {}, "Usage:"),
        (["--version"], {}, f"sentfilter {sentfilter.__version__}\n"),
        ([], {"_SENTFILTER_COMPLETE": "complete_bash", "COMP_WORDS": "sentfilter -k p"}, "person"),
    ],
)
def test_quick_answers_load_nothing_heavy(args, variables, shown):
    out, modules = imported(*args, COMP_CWORD="2", **variables)
    assert shown in out
    assert "typer" in modules
    assert not modules & {"numpy", "spacy", "rich", "pydantic", "sentfilter.model.storage"}


def test_only_a_first_run_loads_spacy_and_only_in_part(keyword_model, story):
    _, modules = imported("--model", keyword_model, story)
    assert "spacy.language" in modules
    assert not modules & {"spacy.cli", "tensorflow"}

    Path("noise.txt").write_bytes(bytes(range(32)) * 50_000)
    out, modules = imported("--model", keyword_model, "-c", "-j2", story, "noise.txt", "gone.txt")
    assert out == "story.txt:7\n"
    assert "numpy" in modules
    assert not modules & {"spacy", "tensorflow", "pypdfium2"}


def test_output_is_utf8_in_any_locale(cli, keyword_model, story):
    Path(story).write_text("Cæsar’s ₡10.", encoding="utf-8")
    cli("--model", keyword_model, story)
    process = start("--model", keyword_model, story, LC_ALL="C", PYTHONIOENCODING="ascii")
    assert process.communicate() == ("Cæsar’s ₡10.\n".encode(), b"")


def test_a_full_disk_is_an_error():
    with Path("/dev/full").open("w") as full:
        process = start("classes", stdout=full)
    assert process.communicate()[1].endswith(b": No space left on device\n")
    assert process.returncode == 2


@pytest.mark.parametrize("command", ["--help", "classes", "dull.txt -k person"])
def test_a_closed_pipe_is_never_status_1(command, story):
    Path("dull.txt").write_text("Nothing happened.\n\n" * 9_000)
    reader, writer = os.pipe()
    os.close(reader)
    process = start(*command.split(), stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == (b"", 141)


def test_a_full_standard_error_changes_neither_results_nor_status(keyword_model, story):
    command = [sys.executable, "-m", "sentfilter", "--model", keyword_model, "missing.txt", story]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=full, check=False)
    assert done.returncode == 2
    assert b"Caesar marched into Gaul." in done.stdout
