"""Pages read in a second of one core, clean-up included, and the memory that reading takes.

python benchmarks/pdf_reading.py PDF...
"""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from sentfilter.document import ReadOptions, Source
from sentfilter.reading.pdf import read_pdf
from sentfilter.reading.pdf.extraction import unlock

REPEATS = 3


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def measure(path: Path) -> str:
    source = Source(path.name, path.read_bytes())
    pages = len(unlock(source, None).numbers)
    before, seconds = peak_megabytes(), []
    for _ in range(REPEATS):
        start = time.process_time()
        characters = sum(len(p.text) for p in read_pdf(source, ReadOptions(), lambda _: None))
        seconds.append(time.process_time() - start)
    growth = peak_megabytes() - before
    return f"| {path.name} | {pages} | {characters:,} | {pages / min(seconds):.0f} | {growth:.0f} |"


def main(paths: list[str]) -> None:
    print("| File | Pages | Characters | Pages a CPU second | Added memory, MB |")
    print("|---|--:|--:|--:|--:|")
    # A fresh process for each file, because a peak of memory never comes down.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for row in pool.map(measure, map(Path, paths)):
            print(row)


if __name__ == "__main__":
    main(sys.argv[1:])
