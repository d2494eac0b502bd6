"""`extract`: the command line's filter, for Python. It imports the pipeline only once called."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from typing import TYPE_CHECKING

from sentfilter.document import ReadOptions, Sentence, Text
from sentfilter.errors import InputError, InputWarning

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from sentfilter.pipeline import Document
    from sentfilter.selection.query import Query

Origin = str | os.PathLike[str] | bytes | Text


def extract(
    source: Origin | Iterable[Origin],
    classes: str | Iterable[str] = (),
    *,
    about: str | Iterable[str] = (),
    pronouns: bool = True,
    top: int | None = None,
    model: str | os.PathLike[str] = "prose",
    threshold: float | None = None,
    invert: bool = False,
    max_count: int | None = None,
    before: int = 0,
    after: int = 0,
    pages: str | None = None,
    lines: bool = False,
    password: str | None = None,
    encoding: str | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    cache: bool = True,
    on_error: Callable[[InputError], object] | None = None,
) -> Generator[Sentence, None, None]:
    """The selected sentences of each document, lazily and in order.

    `source` is the path of a file or folder, the bytes of a file, a `Text`, or several of these.
    A plain string is always a path, so that a mistyped one is an error and not a document.

    Most arguments are the command line's options. `jobs=None` uses every core; with an
    `executor`, the work is sent there. A document that cannot be read raises `InputError`,
    unless `on_error` is given the error instead.
    """
    from pathlib import Path

    from sentfilter.model.card import read_card
    from sentfilter.pipeline import analyse
    from sentfilter.pipeline.inputs import find_inputs
    from sentfilter.pipeline.settings import Settings, parse_pages
    from sentfilter.selection.by_class import parse_classes
    from sentfilter.selection.query import Query

    card = read_card(model if isinstance(model, str) else Path(model))
    query = Query(
        card,
        classes=parse_classes(_several(classes), card),
        threshold=threshold,
        about=_several(about),
        pronouns=pronouns,
        top=top,
        invert=invert,
        max_count=max_count,
        before=before,
        after=after,
    )
    settings = Settings(
        cards=query.cards(),
        options=ReadOptions(lines, parse_pages(pages), password, encoding),
        warn=lambda message: warnings.warn(message, InputWarning, stacklevel=1),
        jobs=None if executor and jobs == 1 else jobs,
        executor=executor,
        cache=cache,
    )
    inputs = [found for origin in _origins(source) for found in find_inputs(origin)]
    return _sentences(analyse(inputs, settings), query, on_error)


def _sentences(
    documents: Generator[Document, None, None],
    query: Query,
    on_error: Callable[[InputError], object] | None,
) -> Generator[Sentence, None, None]:
    from sentfilter.selection import select
    from sentfilter.selection.names.suggestions import Lookout

    lookout = Lookout(query.about)
    with closing(documents):
        for document in documents:
            try:
                for excerpt in select(document, query, lookout):
                    yield from excerpt.sentences()
            except InputError as error:
                if on_error is None:
                    if " " in error.file and not os.path.lexists(error.file):
                        error.add_note("A string is a path. To filter text, pass sentfilter.Text.")
                    raise
                on_error(error)
    for message in lookout.messages():
        warnings.warn(message, InputWarning, stacklevel=2)


def _origins(source: Origin | Iterable[Origin]) -> Iterable[Origin]:
    if isinstance(source, str | os.PathLike | bytes | Text):
        return [source]
    if hasattr(source, "read"):  # it would pass for an iterable, with a document a line
        raise TypeError("pass an open file's path or its bytes, not the file itself")
    return source


def _several(names: str | Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)
