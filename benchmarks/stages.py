"""Each stage's CPU time on one core, beside the least that its job could take. Prints JSON.

python -m benchmarks.stages TEXT PDF
"""

import gc
import json
import sys
import time
from collections.abc import Callable, Iterator
from itertools import repeat
from pathlib import Path
from typing import TypeVar

import numpy as np
import pypdfium2
from threadpoolctl import threadpool_limits

from sentfilter.document import Analysis, ReadOptions, Source
from sentfilter.model.card import Architecture, read_card
from sentfilter.model.forward import Classifier
from sentfilter.model.storage import load_model
from sentfilter.pipeline.packing import pack, unpack
from sentfilter.pipeline.planning import TASK
from sentfilter.pipeline.tasks import Batch, Outcome, Unread, read_batches
from sentfilter.splitting import split, tokenize

Result = TypeVar("Result")
Stage = tuple[str, float, str, float]


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def read_all(path: Path) -> list[Batch]:
    document = Unread(Source(path.name, path.read_bytes()), ReadOptions())
    return list(read_batches(document, repeat(TASK)))


def add_rows(tokens: int, architecture: Architecture) -> None:
    """One addition of a row for each tap at each token, all within the processor's cache."""
    block = np.zeros((500, architecture.filters), np.float32)
    total = block.copy()
    for _ in range(tokens * sum(architecture.widths) // len(block)):
        total += block


def text_stages(path: Path) -> Iterator[Stage]:
    tokenize(["Import spaCy first."])
    batches, seconds = timed(lambda: read_all(path))
    text, floor = timed(lambda: path.read_text(encoding="utf-8"))
    yield "Read text", seconds, "decode the bytes", floor

    parts, seconds = timed(lambda: [split(batch.paragraphs) for batch in batches])
    _, floor = timed(lambda: [len(line.split()) for line in text.splitlines()])
    yield "Split", seconds, "`str.split`", floor

    card = read_card()
    classifier = Classifier(load_model(card))
    labels, seconds = timed(lambda: [classifier.label(tokens) for _, tokens in parts])
    _, floor = timed(lambda: add_rows(sum(len(t.ids) for _, t in parts), card.architecture))
    yield "Label", seconds, "the additions alone", floor

    outcomes = [Outcome(Analysis(t, (each,))) for (t, _), each in zip(parts, labels, strict=True)]
    _, seconds = timed(lambda: [unpack(pack(outcome)) for outcome in outcomes])
    _, floor = timed(lambda: text.encode().decode())
    yield "Pack and unpack for the cache", seconds, "encode and decode the text", floor


def pdf_stage(path: Path) -> Stage:
    _, seconds = timed(lambda: read_all(path))
    _, floor = timed(
        lambda: [p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(path)]
    )
    return "Read the PDF", seconds, "PDFium's bare text", floor


if __name__ == "__main__":
    gc.disable()  # nearly so in the command line
    with threadpool_limits(1):
        print(json.dumps([*text_stages(Path(sys.argv[1])), pdf_stage(Path(sys.argv[2]))]))
