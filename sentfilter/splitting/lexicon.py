"""What spaCy makes of each chunk: a stretch of text between two spaces.

A book repeats its chunks many times over, so spaCy sees each one once.
"""

import re
import threading
from collections.abc import Collection
from itertools import pairwise

from spacy.attrs import IDX
from spacy.vocab import Vocab

from sentfilter.splitting.tokenizer import build_tokenizer

# spaCy takes quadratic time over a chunk of marks. A longer chunk than this is one token.
LONGEST_CHUNK = 200
CAPACITY = 150_000

_SURROGATE = re.compile("[\ud800-\udfff]")


class Lexicon:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._forget()

    def _forget(self) -> None:
        self._tokenizer = build_tokenizer(Vocab())
        self._known: dict[str, tuple[str, ...]] = {"": ()}

    def look_up(self, chunks: Collection[str]) -> list[tuple[str, ...]]:
        with self._lock:
            if len(self._known) > CAPACITY:
                self._forget()
            known = self._known
            self._learn([c for c in chunks if c not in known and not c.isalpha() and len(c) <= LONGEST_CHUNK])
            return [known.get(chunk, (chunk,)) for chunk in chunks]

    def _learn(self, chunks: list[str]) -> None:
        if not chunks:
            return
        text = "\n".join(chunks) + "\n"
        starts = self._tokenizer(_SURROGATE.sub("\ufffd", text)).to_array(IDX).tolist()
        marked = " ".join([text[a:b] for a, b in pairwise(starts)])
        for chunk, words in zip(chunks, marked.split("\n"), strict=True):
            self._known[chunk] = tuple(words.split())
