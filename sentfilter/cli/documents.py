"""A command's run over its documents: results, warnings, errors and progress."""

import io
import os
import select
import stat
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass

from sentfilter.cli.messages import complain
from sentfilter.document import ReadOptions
from sentfilter.errors import InputError
from sentfilter.model.card import Card
from sentfilter.pipeline import Document, analyse
from sentfilter.pipeline.inputs import find_inputs
from sentfilter.pipeline.settings import Settings, parse_pages
from sentfilter.reading.sources import SUFFIXES
from sentfilter.rendering.console import make_console
from sentfilter.rendering.progress import ProgressBar


@dataclass(frozen=True, slots=True)
class Reading:
    """The options that say what to read, and how."""

    paths: Sequence[str]
    pages: str | None
    lines: bool
    password: str | None
    encoding: str | None
    jobs: int | None
    no_cache: bool

    @property
    def has_several_files(self) -> bool:
        """As in `grep -r`, a folder counts as several, however many files it holds today."""
        return len(self.paths) > 1 or any(map(os.path.isdir, self.paths))


class Run:
    """Prints something about each document. A bad one is named and the rest go on."""

    def __init__(self, reading: Reading, color: str, *, quiet: bool = False) -> None:
        self.has_failed = False
        self._reading = reading
        self._bar = None if quiet else _progress_bar(color)

    def print_each(
        self,
        cards: tuple[Card, ...],
        render: Callable[[Document], Iterable[str]],
        until: Callable[[], bool] = lambda: False,
    ) -> None:
        paths = self._reading.paths
        inputs = [each for path in paths for each in find_inputs(path)]
        if not inputs:
            self.warn(f"{', '.join(paths)}: found no files that end in {', '.join(SUFFIXES)}")
        documents = analyse(inputs, self._settings(cards))
        try:
            with closing(documents):
                for document in documents:
                    self._print(render, document)
                    if until():
                        break
        finally:
            self._hide_bar()

    def warn(self, message: object) -> None:
        self._hide_bar()
        complain(message)

    def _print(self, render: Callable[[Document], Iterable[str]], document: Document) -> None:
        try:
            for text in render(document):
                if self._bar and sys.stdout.isatty():
                    self._bar.hide()
                sys.stdout.write(text)
                sys.stdout.flush()  # so that a closed pipe is noticed now
        except InputError as error:
            self.has_failed = True
            self.warn(error)

    def _settings(self, cards: tuple[Card, ...]) -> Settings:
        reading = self._reading
        pages = parse_pages(reading.pages)
        return Settings(
            cards=cards,
            options=ReadOptions(reading.lines, pages, reading.password, reading.encoding),
            warn=self.warn,
            jobs=reading.jobs,
            cache=not reading.no_cache,
            progress=self._bar.show if self._bar else _stop_if_unheard,
        )

    def _hide_bar(self) -> None:
        if self._bar:
            self._bar.hide()


def _progress_bar(color: str) -> ProgressBar | None:
    """None in a pipeline, where `less` or `jq` is writing to the same terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        return None
    if stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode):
        return None
    console = make_console(color, stderr=True)
    return ProgressBar(console) if console.is_interactive else None


def _stop_if_unheard(_name: str, _share_done: float) -> None:
    """Notice that `head` has gone even while there is nothing to print."""
    if sys.platform != "win32":
        with suppress(io.UnsupportedOperation):  # a stream that is no file cannot be closed on us
            poll = select.poll()
            poll.register(sys.stdout, select.POLLERR)
            if any(events & (select.POLLERR | select.POLLHUP) for _, events in poll.poll(0)):
                raise BrokenPipeError
