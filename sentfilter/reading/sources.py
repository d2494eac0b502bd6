"""From the paths that a user names to the bytes of each input."""

import io
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from sentfilter.document import Source
from sentfilter.errors import InputError

STANDARD_INPUT = "-"
SUFFIXES = (".pdf", ".txt", ".md")
LARGEST_INPUT = 1 << 30  # bytes

_BLOCK = 1 << 20


def walk(path: str) -> Iterator[str | InputError]:
    """The path itself or, for a folder, the documents under it in sorted order.

    A folder that cannot be listed is yielded as an error, so that the walk goes on.
    """
    if path == STANDARD_INPUT or not os.path.isdir(path):  # noqa: PTH112, never raises
        yield path
        return
    pending = [(path, True)]
    while pending:
        path, is_folder = pending.pop()
        if not is_folder:
            yield path
            continue
        try:
            pending += sorted(_entries(path), reverse=True)
        except OSError as error:
            yield InputError(display_name(path), _cause(error))


def load(path: str) -> Source:
    """Read a file, or standard input for "-"."""
    name = display_name(path)
    try:
        if path != STANDARD_INPUT:
            with open(path, "rb") as stream:  # noqa: PTH123, to pathlib "" is a folder
                return Source(name, _read(name, stream))
        if sys.stdin is None:
            raise InputError(name, "it is closed")
        return Source(name, _read(name, sys.stdin.buffer))
    except OSError as error:
        raise InputError(name, _cause(error)) from error


def display_name(path: str) -> str:
    """What results and errors call a path. Bytes that are not UTF-8 are spelled out."""
    if path == STANDARD_INPUT:
        return "(standard input)"
    return os.fsencode(path).decode("utf-8", "backslashreplace")


def _entries(folder: str) -> Iterator[tuple[str, bool]]:
    """Each document or subfolder, and whether it is a folder."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):
                continue
            # As in `grep -r`, links to folders are not followed, so no walk can loop.
            if entry.is_dir(follow_symlinks=False):
                yield entry.path, True
            elif entry.name.lower().endswith(SUFFIXES) and not _is_special(entry):
                yield entry.path, False


def _is_special(entry: os.DirEntry[str]) -> bool:
    """Whether it is a pipe or the like, which could block for ever."""
    try:
        return not stat.S_ISREG(entry.stat().st_mode)
    except OSError:
        return False  # such as a broken link: loading it will name the cause


def _read(name: str, stream: BinaryIO) -> bytes:
    size = 0
    with suppress(io.UnsupportedOperation):
        size = os.fstat(stream.fileno()).st_size
    data = io.BytesIO()
    while size <= LARGEST_INPUT:  # a pipe tells its size only by being read
        if not data.write(stream.read(_BLOCK)):
            return data.getvalue()
        size = data.tell()
    raise InputError(name, "larger than the limit of 1 GiB; split it into smaller files")


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
