"""How documents are to be analysed, as opposed to which of their sentences are wanted."""

import re
import sys
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass

from sentfilter.document import ReadOptions
from sentfilter.errors import UsageError
from sentfilter.model.card import Card
from sentfilter.pipeline.tasks import ModelName


@dataclass(frozen=True, slots=True)
class Settings:
    cards: tuple[Card, ...]  # an analysis has their labels in this order
    options: ReadOptions
    warn: Callable[[str], None]  # gets "file: cause"
    jobs: int | None = None  # None for every available core
    executor: Executor | None = None
    cache: bool = True
    progress: Callable[[str, float], None] | None = None  # gets a file and the run's share done

    def __post_init__(self) -> None:
        if self.jobs is not None and self.jobs < 1:
            raise UsageError(f"jobs must be at least 1, not {self.jobs}")

    @property
    def models(self) -> tuple[ModelName, ...]:
        return tuple(map(ModelName.of, self.cards))


def parse_pages(pages: str | None) -> tuple[range, ...] | None:
    """The ranges in a list such as `3-40,55`. `300-` runs to the last page."""
    return None if pages is None else tuple(map(_page_range, pages.split(",")))


def _page_range(text: str) -> range:
    if match := re.fullmatch(r"\s*(\d{1,9})\s*(?:([-–])\s*(\d{0,9})\s*)?", text):
        first, dash, last = match.groups()
        stop = sys.maxsize if dash and not last else int(last or first) + 1
        if 0 < int(first) < stop:
            return range(int(first), stop)
    raise UsageError(f"{text.strip()!r} is not a page or a rising range of pages, as in 3-40,55")
