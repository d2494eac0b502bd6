"""The inputs of the speed benchmark, cut from a folder of prose, and a stopwatch for processes."""

import gzip
import os
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

WORDS = 2_500_000
FILES = 500
HUGE_BYTES = 50_000_000
SMALL_WORDS = 5_000

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Workloads:
    small: Path
    large: Path  # ten times a long book
    folder: Path  # the same text in many files
    huge: Path


def write_workloads(prose: Path, scratch: Path, scale: float) -> Workloads:
    """Everything is streamed, since a child's peak memory counts that of this process too."""
    made = Workloads(*(scratch / name for name in ("small.txt", "large.txt", "many", "huge.txt")))
    made.small.write_text(_take(_paragraphs(prose), SMALL_WORDS), encoding="utf-8")
    made.folder.mkdir()
    paragraphs, written = _paragraphs(prose), 0
    with made.large.open("w", encoding="utf-8") as large:
        for number in range(1, FILES + 1):
            text = _take(paragraphs, scale * WORDS * number / FILES - written)
            written += len(text.split())
            (made.folder / f"{number:03}.txt").write_text(text, encoding="utf-8")
            large.write(text)
    with made.huge.open("wb") as huge:
        while huge.tell() < scale * HUGE_BYTES:
            huge.write("".join(islice(paragraphs, 100)).encode())
    return made


def _paragraphs(prose: Path) -> Iterator[str]:
    files = sorted(prose.rglob("*.txt.gz"))
    if not files:
        sys.exit(f"{prose}: no *.txt.gz files")
    random.Random(0).shuffle(files)  # so that every genre is there
    for file in cycle(files):
        with gzip.open(file, "rt", encoding="utf-8") as lines:
            yield from (f"{line.strip()}\n\n" for line in lines if line.strip())


def _take(paragraphs: Iterator[str], words: float) -> str:
    taken = []
    while words > 0:
        taken.append(next(paragraphs))
        words -= len(taken[-1].split())
    return "".join(taken)


@dataclass(frozen=True, order=True)
class Timing:
    seconds: float
    megabytes: float  # the peak of the largest process


@dataclass(frozen=True)
class Stopwatch:
    """Times whole processes, and reads their output as a pipe or a terminal would."""

    cache: Path
    repeats: int

    def cold(self, command: Command, repeats: int | None = None, **how: bool) -> Timing:
        """The median run, each with an empty cache."""
        timings = []
        for _ in range(repeats or self.repeats):
            shutil.rmtree(self.cache, ignore_errors=True)
            timings.append(self.once(command, **how))
        return sorted(timings)[len(timings) // 2]

    def again(self, command: Command, **how: bool) -> Timing:
        """The median run, with the cache as it is."""
        return sorted(self.once(command, **how) for _ in range(self.repeats))[self.repeats // 2]

    def once(self, command: Command, *, terminal: bool = False, head: bool = False) -> Timing:
        reader, writer = os.openpty() if terminal else os.pipe()
        environment = os.environ | {"SENTFILTER_CACHE_DIR": str(self.cache), "TERM": "xterm"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # or each run would time the compiler
        errors = writer if terminal else None
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=writer, stderr=errors, env=environment)
        os.close(writer)
        _drain(reader, head)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 141 if head else 0):
            raise subprocess.CalledProcessError(process.returncode, command)
        return Timing(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def _drain(reader: int, head: bool) -> None:
    try:
        while os.read(reader, 1 << 20) and not head:
            pass
    except OSError:
        pass  # how a terminal says that the other end has closed
    os.close(reader)
