"""The things to read, known by name and size before any of them is loaded."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from sentfilter.document import ReadOptions, Source, Text
from sentfilter.errors import InputError
from sentfilter.pipeline.tasks import Unread
from sentfilter.reading.sources import STANDARD_INPUT, display_name, load, walk


@dataclass(frozen=True, slots=True)
class Input:
    origin: str | bytes | Text | InputError  # a path, its content, or why it cannot be had
    name: str  # what messages call it
    file: str | None = None  # what records call it
    size: int = 1  # in bytes, roughly, and never 0
    is_file: bool = False

    def load(self, options: ReadOptions) -> Unread:
        match self.origin:
            case str(path):
                return Unread(load(path), options)
            case bytes(data):
                return Unread(Source(self.name, data), options)
            case Text(content):
                data = content.encode(errors="replace")
                return Unread(Source(self.name, data), replace(options, encoding="utf-8"))
            case error:
                raise error


def find_inputs(source: str | os.PathLike[str] | bytes | Text) -> Iterator[Input]:
    """The documents that a source stands for: many for a folder, otherwise one."""
    if isinstance(source, bytes):
        yield Input(source, "(bytes)", size=len(source) + 1)
    elif isinstance(source, Text):
        yield Input(source, source.name or "(text)", source.name, len(source.content) + 1)
    else:
        yield from map(_found, walk(os.fspath(source)))


def _found(path: str | InputError) -> Input:
    if isinstance(path, InputError):
        return Input(path, path.file)
    name = display_name(path)
    if path == STANDARD_INPUT:
        return Input(path, name)
    with suppress(OSError, ValueError):  # loading it will name the cause
        return Input(path, name, name, Path(path).stat().st_size + 1, Path(path).is_file())
    return Input(path, name, name)
