"""Time sentfilter beside its baselines, as whole processes, and print Markdown tables.

    python -m benchmarks.speed --prose FOLDER --book BOOK.txt --pdf BOOK.pdf --spacy-model MODEL

It takes about twelve minutes on two cores, most of it the baseline's. It needs a Unix, and
`pdfgrep` for that one comparison.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path

from benchmarks.workloads import Command, Stopwatch, Timing, write_workloads

PYTHON = sys.executable
SENTFILTER = str(Path(PYTHON).with_name("sentfilter"))
PERSON = ("--class", "person")
FEATURES = [
    "--class person",
    "",
    "--json",
    "--csv",
    "--class date -C 2 -n",
    "--lines --class person",
    "--about England",
    "--class person --top 15",
    "overview",
]
API_CALLS = """
import sys, time
from sentfilter import Text, extract
lines = [line for line in open(sys.argv[1], encoding="utf-8") if 40 < len(line) < 200]
texts = [Text(line) for line in lines[:10_000]]
def row(what, calls):
    start = time.perf_counter()
    for source in calls:
        list(extract(source))
    print(f"| {what} | {1000 * (time.perf_counter() - start) / len(calls):,.1f} ms |")
row("One short string, first call", texts[:1])
row("One short string, later calls", texts[:200])
row(f"{len(texts):,} short strings in one call", [texts])
"""

Row = tuple[str, ...]


class Benchmark:
    def __init__(self, arguments: argparse.Namespace, scratch: Path) -> None:
        self.arguments = arguments
        self.scratch = scratch
        self.inputs = write_workloads(arguments.prose, scratch, arguments.scale)
        self.watch = Stopwatch(scratch / "cache", arguments.repeats)
        self._baselines: dict[Path, float] = {}

    @cached_property
    def spacy_import(self) -> float:
        return self.watch.again([PYTHON, "-c", "import spacy; spacy.blank('en')"]).seconds

    def baseline(self, path: Path) -> float:
        if path not in self._baselines:
            script = Path(__file__).with_name("baseline.py")
            command: Command = [PYTHON, script, self.arguments.spacy_model, path]
            self._baselines[path] = self.watch.once(command).seconds
        return self._baselines[path]

    def first_run(self, work: str, path: Path, target: int, repeats: int | None = None) -> Row:
        timing = self.watch.cold([SENTFILTER, path, *PERSON], repeats)
        return _faster(work, timing, self.baseline(path), target)

    def book(self) -> Iterator[Row]:
        timing = self.watch.cold([SENTFILTER, self.arguments.book, *PERSON])
        yield _faster("One book", timing, self.baseline(self.arguments.book), 5)
        yield _within("One book", timing, "spaCy's import", self.spacy_import, 2.5)

    def large(self) -> Iterator[Row]:
        yield self.first_run("Prose, as one file", self.inputs.large, 25, repeats=1)

    def many(self) -> Iterator[Row]:
        yield self.first_run("Prose, as 500 files", self.inputs.folder, 25, repeats=1)

    def pdf(self) -> Iterator[Row]:
        yield self.first_run("The PDF", self.arguments.pdf, 7)

    def cached(self) -> Iterator[Row]:
        pdf = self.arguments.pdf
        self.watch.once([SENTFILTER, pdf, "-c"])
        pdfgrep = shutil.which("pdfgrep") and self.watch.again(["pdfgrep", "Caesar|Cæsar", pdf])
        for question in ("--class date", "--about Caesar", "--top 15", "overview"):
            work = f"The PDF again, `{question}`"
            timing = self.watch.again([SENTFILTER, *question.split(), pdf])
            yield _faster(work, timing, self.baseline(pdf), 40)
            if pdfgrep:
                yield _within(work, timing, "pdfgrep", pdfgrep.seconds, 1.5)

    def head(self) -> Iterator[Row]:
        timing = self.watch.cold([SENTFILTER, self.inputs.huge, *PERSON], head=True)
        yield _within("50 MB into `head -1`", timing, "spaCy's import", self.spacy_import, 1.5)

    def startup(self) -> Iterator[Row]:
        typed = ["_SENTFILTER_COMPLETE=complete_bash", "COMP_WORDS=sentfilter -k p", "COMP_CWORD=2"]
        commands = {f"`{flag}`": [SENTFILTER, flag] for flag in ("--help", "--version")}
        for work, command in (commands | {"Completion": ["env", *typed, SENTFILTER]}).items():
            yield _within(work, self.watch.again(command), "spaCy's import", self.spacy_import, 0.2)

    def memory(self) -> Iterator[Row]:
        limit = 300 + 4 * self.inputs.huge.stat().st_size / 1e6
        timing = self.watch.cold([SENTFILTER, self.inputs.huge, *PERSON], repeats=1)
        result = f"{timing.megabytes / limit:.0%} of it"
        yield "50 MB to the end", *_cells(timing), f"limit: {limit:.0f} MB", result, "≤ 100%"

    def features(self) -> Iterator[Row]:
        yield from (self._feature(f"`{o}`" if o else "Every sentence", o) for o in FEATURES)
        yield self._feature("The terminal view", "--class person", terminal=True)

    def _feature(self, name: str, options: str, terminal: bool = False) -> Row:
        command, watch = [SENTFILTER, *options.split()], self.watch
        small = watch.cold([*command, self.inputs.small], repeats=1, terminal=terminal)
        large = watch.cold([*command, self.inputs.large], repeats=1, terminal=terminal)
        again = watch.once([*command, self.inputs.large], terminal=terminal)
        return name, f"{small.seconds:.2f} s", *_cells(large), f"{again.seconds:.2f} s"

    def evaluate(self) -> Iterator[Row]:
        labelled = self.scratch / "labelled.csv"
        for path in (self.inputs.small, self.inputs.large):
            with labelled.open("wb") as file:
                subprocess.run([SENTFILTER, "--csv", "--no-cache", path], stdout=file, check=True)
            with labelled.open("rb") as file:
                rows = sum(1 for _ in file) - 1
            yield f"{rows:,}", *_cells(self.watch.once([SENTFILTER, "evaluate", labelled]))

    def api(self) -> Iterator[Row]:
        for line in _output([PYTHON, "-c", API_CALLS, self.inputs.large]).splitlines():
            yield tuple(cell.strip() for cell in line.strip("|").split("|"))

    def stages(self) -> Iterator[Row]:
        stages = _output([PYTHON, "-m", "benchmarks.stages", self.inputs.large, self.arguments.pdf])
        for stage, ours, floor_name, floor in json.loads(stages):
            yield stage, f"{ours:.2f} s", floor_name, f"{floor:.2f} s", f"{ours / floor:.1f} ×"


TARGETS = ("Work", "Time", "Peak memory", "Beside", "Result", "Target")
TABLES: dict[Row, list[Callable[[Benchmark], Iterator[Row]]]] = {
    TARGETS: [
        Benchmark.book,
        Benchmark.large,
        Benchmark.many,
        Benchmark.pdf,
        Benchmark.cached,
        Benchmark.head,
        Benchmark.startup,
        Benchmark.memory,
    ],
    ("Feature", "5,000 words", "Prose", "Peak memory", "Prose, cached"): [Benchmark.features],
    ("Rows for `evaluate`", "Time", "Peak memory"): [Benchmark.evaluate],
    ("`extract`", "Time a call"): [Benchmark.api],
    ("Stage", "CPU time", "Its floor", "CPU time", "Ratio"): [Benchmark.stages],
}


def _faster(work: str, timing: Timing, baseline: float, target: int) -> Row:
    result = f"{baseline / timing.seconds:.1f} × the speed"
    return work, *_cells(timing), f"baseline: {baseline:.1f} s", result, f"≥ {target}"


def _within(work: str, timing: Timing, other: str, seconds: float, target: float) -> Row:
    result = f"{timing.seconds / seconds:.2f} × the time"
    return work, *_cells(timing), f"{other}: {seconds:.2f} s", result, f"≤ {target}"


def _cells(timing: Timing) -> Row:
    return f"{timing.seconds:.2f} s", f"{timing.megabytes:.0f} MB"


def _output(command: Command) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def _print_row(cells: Row) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    names = [part.__name__ for parts in TABLES.values() for part in parts]
    parser = argparse.ArgumentParser(description="Time sentfilter beside its baselines.")
    parser.add_argument("--prose", type=Path, required=True, help="*.txt.gz, a paragraph a line")
    parser.add_argument("--book", type=Path, required=True, help="a long book as UTF-8 text")
    parser.add_argument("--pdf", type=Path, required=True, help="a long PDF that mentions Caesar")
    parser.add_argument("--spacy-model", default="en_core_web_sm", help="its name or its folder")
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    parser.add_argument("--repeats", type=int, default=3, help="of short runs, for a median")
    parser.add_argument("--scale", type=float, default=1.0, help="shrinks the prose, for a trial")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(arguments, Path(scratch))
        for header, parts in TABLES.items():
            if chosen := [part for part in parts if part.__name__ in arguments.only]:
                _print_row(header)
                _print_row(("---",) * len(header))
                for part in chosen:
                    for row in part(benchmark):
                        _print_row(row)
                print()


if __name__ == "__main__":
    main()
