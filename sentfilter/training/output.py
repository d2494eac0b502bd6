"""Writes a model so that no file is lost or left half written."""

import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sentfilter.errors import UsageError


def check_output(path: Path, inputs: Iterable[str], *, force: bool) -> None:
    """Fails now for any reason that writing would fail after training."""
    with _draft_of(path) as draft:
        if path.exists():
            if not path.is_file():
                raise UsageError(f"{path}: not a regular file; give the name of the model's file")
            if any(Path(name).exists() and path.samefile(name) for name in inputs):
                raise UsageError(f"{path}: the model would overwrite its own labelled rows")
            if not force:
                raise UsageError(f"{path}: already exists; add --force to replace it")
        draft.touch(exist_ok=False)


def write_output(path: Path, data: bytes, *, force: bool) -> Path:
    """Returns where the model is: beside `path`, if a file that must be kept has turned up."""
    if path.exists() and not force:
        path = path.with_stem(f"{path.stem}-{secrets.token_hex(3)}")
    with _draft_of(path) as draft:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(os.path.realpath(path))
    return path


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """A name in the same folder, from which renaming is atomic."""
    draft = Path(os.path.realpath(path)).parent / f".sentfilter-{secrets.token_hex(8)}"
    try:
        yield draft
    except OSError as error:
        raise UsageError(f"{path}: cannot write it: {(error.strerror or '').lower()}") from error
    finally:
        if os.path.lexists(draft):
            draft.unlink()
