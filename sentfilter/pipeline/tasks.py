"""The work that a worker is given: read what is still unread, split it and label it."""

import math
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

from sentfilter.document import Analysis, Paragraph, ReadOptions, Source
from sentfilter.errors import InputError, ModelError
from sentfilter.model.card import Card, bundled_folder, read_card
from sentfilter.pipeline.columns import cut
from sentfilter.reading import read

if TYPE_CHECKING:
    from sentfilter.model.forward import Classifier

MapTasks = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]

# The splitter and the classifiers keep caches for the process, and an executor may use threads.
_ONE_THREAD = threading.Lock()


@dataclass(frozen=True, slots=True)
class ModelName:
    """A model as a worker finds it: a bundled one may lie elsewhere on another machine."""

    name_or_path: str
    digest: str

    @classmethod
    def of(cls, card: Card) -> "ModelName":
        is_bundled = card.path.parent == bundled_folder() and card.path.suffix == ".model"
        return cls(card.path.stem if is_bundled else str(card.path.absolute()), card.digest)


@dataclass(frozen=True, slots=True)
class Unread:
    """A document that the worker reads for itself."""

    source: Source
    options: ReadOptions


@dataclass(slots=True)
class Batch:
    """Consecutive paragraphs of one document, and what went wrong in reading them."""

    paragraphs: list[Paragraph] = field(default_factory=list)
    characters: int = 0
    warnings: list[str] = field(default_factory=list)
    error: InputError | None = None
    is_last: bool = False


@dataclass(frozen=True, slots=True)
class Outcome:
    """What became of a batch. One without sentences has no analysis."""

    analysis: Analysis | None = None
    warnings: Sequence[str] = ()
    error: InputError | None = None


def read_batches(
    document: Unread, sizes: Iterator[float], map_tasks: MapTasks = map
) -> Iterator[Batch]:
    """A document in batches of about `sizes` characters. There is always a last one."""
    batch, size = Batch(), next(sizes)

    def warn(cause: str) -> None:
        batch.warnings.append(cause)

    try:
        for paragraph in read(document.source, document.options, warn, map_tasks):
            if batch.characters >= size:
                yield batch
                batch, size = Batch(), next(sizes)
            batch.paragraphs.append(paragraph)
            batch.characters += len(paragraph.text)
    except InputError as error:
        batch.error = error
    batch.is_last = True
    yield batch


def analyse_pieces(pieces: Sequence[Unread | Batch], models: Sequence[ModelName]) -> list[Outcome]:
    """The outcome of each piece. They are labelled together, which is faster than one by one."""
    batches = [
        next(read_batches(piece, iter([math.inf]))) if isinstance(piece, Unread) else piece
        for piece in pieces
    ]
    paragraphs = [paragraph for batch in batches for paragraph in batch.paragraphs]
    if not paragraphs:  # so that bad input does not wait for spaCy
        return [Outcome(None, batch.warnings, batch.error) for batch in batches]
    analysis = analyse_paragraphs(paragraphs, models)
    first_rows = [*np.flatnonzero(analysis.table.opens_paragraph).tolist(), len(analysis)]
    counts = accumulate((len(batch.paragraphs) for batch in batches), initial=0)
    bounds = pairwise(first_rows[count] for count in counts)
    return [
        Outcome(cut(analysis, start, stop) if stop > start else None, batch.warnings, batch.error)
        for batch, (start, stop) in zip(batches, bounds, strict=True)
    ]


def analyse_paragraphs(paragraphs: Sequence[Paragraph], models: Sequence[ModelName]) -> Analysis:
    with _ONE_THREAD:
        classifiers = [_classifier(model) for model in models]  # a damaged one fails before spaCy
        from sentfilter.splitting import split  # a cache hit never gets here

        table, tokens = split(paragraphs)
        return Analysis(table, tuple(classifier.label(tokens) for classifier in classifiers))


def warm_up(models: Sequence[ModelName]) -> None:
    """Load spaCy and the models, so that processes forked afterwards share them."""
    analyse_paragraphs([Paragraph("Ready.", offsets=[0], places=[1])], models)


@lru_cache(maxsize=4)
def _classifier(model: ModelName) -> "Classifier":
    from sentfilter.model.forward import Classifier
    from sentfilter.model.storage import load_model

    card = read_card(model.name_or_path)
    if card.digest != model.digest:
        raise ModelError(f"{model.name_or_path}: not the same model as when the run began")
    return Classifier(load_model(card))
