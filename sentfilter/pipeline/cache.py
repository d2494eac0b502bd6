"""Each document's analysis on disk, encrypted so that it is useless without the document.

An entry's name and key both come from a hash of the document's bytes and of all else that decides
its analysis. The cache only ever saves time: whatever goes wrong with it counts as a miss.
"""

import hmac
import os
import struct
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import astuple
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from platformdirs import user_cache_path

import sentfilter
from sentfilter.model.card import Card
from sentfilter.pipeline.packing import pack
from sentfilter.pipeline.tasks import Outcome, Unread

MOST_BYTES = 500_000_000
MOST_BYTES_AN_ENTRY = 200_000_000  # an entry is gathered in memory
SUFFIX = ".analysis"
NONCE_BYTES = 12
PART_HEADER = struct.Struct(f"<Q{NONCE_BYTES}s")  # the part's length and its nonce
LIBRARIES = ("bs4", "numpy", "pdfminer", "pypdfium2", "spacy")


class Cache:
    """The cache folder, for the length of one run."""

    def __init__(self, cards: Sequence[Card]) -> None:
        chosen = os.environ.get("SENTFILTER_CACHE_DIR")
        self.folder = Path(chosen) if chosen else user_cache_path("sentfilter", appauthor=False)
        # The stamp too, so that a hit does not hide damage to a model's file.
        self._models = [(card.digest, _stamp(card.path)) for card in cards]
        self._untrimmed = 0

    def entry(self, document: Unread) -> "Entry":
        kind = Path(document.source.name).suffix.lower()
        settings = ascii((_program(), self._models, kind, astuple(document.options)))
        # A keyed hash, so that a published checksum of the document does not open its entry.
        return Entry(self, hmac.digest(settings.encode(), document.source.data, "sha512"))

    def store(self, path: Path, parts: Sequence[bytes]) -> None:
        with suppress(OSError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            descriptor, draft = tempfile.mkstemp(SUFFIX, "draft-", self.folder)  # mode 0600
            try:
                with os.fdopen(descriptor, "wb") as file:
                    file.writelines(parts)
                Path(draft).replace(path)
            finally:
                Path(draft).unlink(missing_ok=True)
        self._untrimmed += sum(map(len, parts))
        if self._untrimmed > MOST_BYTES // 10:  # seldom, since it looks at every entry
            self._trim()

    def close(self) -> None:
        if self._untrimmed:
            self._trim()

    def _trim(self) -> None:
        """Delete the entries used longest ago, until the rest fit the limit."""
        self._untrimmed = total = 0
        with suppress(OSError):
            entries = [(path.stat(), path) for path in self.folder.glob(f"*{SUFFIX}")]
            for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
                total += status.st_size
                if total > MOST_BYTES:
                    path.unlink(missing_ok=True)


class Entry:
    """The place of one document in the cache: a row of parts, each encrypted by itself."""

    def __init__(self, owner: Cache, secret: bytes) -> None:
        self._owner = owner
        self._path = owner.folder / (secret[32:48].hex() + SUFFIX)
        self._cipher = AESGCM(secret[:32])
        self._parts: list[bytes] = []
        self._size = 0

    def load(self) -> list[bytes] | None:
        """Every part, for `unpack`. All are verified first, so that a hit cannot fail halfway."""
        try:
            parts = list(self._decrypted_parts())
        except (OSError, InvalidTag, struct.error):
            return None
        with suppress(OSError):
            os.utime(self._path)  # the entries used longest ago are the first to go
        return parts

    def add(self, outcome: Outcome, is_last: bool) -> None:
        """Keep a part. Nothing reaches the disk before the last, so no entry is ever partial."""
        if self._size > MOST_BYTES_AN_ENTRY:
            self._parts.clear()
            return
        nonce = os.urandom(NONCE_BYTES)
        sealed = self._cipher.encrypt(nonce, pack(outcome), _position(len(self._parts), is_last))
        self._parts.append(PART_HEADER.pack(len(sealed), nonce) + sealed)
        self._size += len(sealed)
        if is_last:
            self._owner.store(self._path, self._parts)
            self._parts.clear()

    def _decrypted_parts(self) -> Iterator[bytes]:
        size = self._path.stat().st_size
        with self._path.open("rb") as file:
            number, is_last = 0, False
            while not is_last:
                length, nonce = PART_HEADER.unpack(file.read(PART_HEADER.size))
                sealed = file.read(min(length, size))
                is_last = file.tell() >= size
                yield self._cipher.decrypt(nonce, sealed, _position(number, is_last))
                number += 1


def _position(number: int, is_last: bool) -> bytes:
    """Authenticated with each part, so that a shuffled or shortened entry does not open."""
    return struct.pack("<Q?", number, is_last)


@cache
def _program() -> str:
    """Our version, and a stamp that changes with our source files and with the libraries."""
    files = sorted(Path(sentfilter.__file__).parent.rglob("*.py"))
    files += [Path(spec.origin) for spec in map(find_spec, LIBRARIES) if spec and spec.origin]
    return f"{sentfilter.__version__} {list(map(_stamp, files))}"


def _stamp(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_size, status.st_mtime_ns
