"""Paragraphs to sentences and sentences to tokens. The only package that imports spaCy."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np

from sentfilter.document import Tokens
from sentfilter.splitting.lexicon import Lexicon

_lexicon = cache(Lexicon)


def _intern(items):
    index = {item: i for i, item in enumerate(dict.fromkeys(items))}
    return list(index), np.fromiter(map(index.__getitem__, items), np.int32, len(items))


def _running(counts):
    return np.concatenate([[0], np.cumsum(counts, dtype=np.int64)])


def tokenize(texts: Sequence[str]) -> Tokens:
    """The tokens of each text, taken as one sentence."""
    texts = [re.sub(r"[^\S ]", " ", text) for text in texts]
    distinct, chunks = _intern(" ".join(texts).split(" ") if texts else [])
    pieces = _lexicon().look_up(distinct)
    words, piece_ids = _intern(list(chain.from_iterable(pieces)))
    sizes = np.fromiter(map(len, pieces), np.int64, len(pieces))
    counts = sizes[chunks]
    firsts = _running(counts)
    ids = piece_ids[np.repeat(_running(sizes)[chunks] - firsts[:-1], counts) + np.arange(firsts[-1])]
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    starts = _running(lengths[ids])[:-1] + np.repeat(np.arange(len(chunks)), counts)
    bounds = firsts[_running([text.count(" ") + 1 for text in texts])]
    starts -= np.repeat(_running([len(text) + 1 for text in texts])[:-1], np.diff(bounds))
    return Tokens(words, ids, starts.astype(np.int32), bounds.astype(np.int32))
