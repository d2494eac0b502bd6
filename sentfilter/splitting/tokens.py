"""The token arrays of many sentences, expanded from the tokens of their distinct chunks."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sentfilter.document import Tokens
from sentfilter.splitting.lexicon import Lexicon


def gather_tokens(texts: Sequence[str], lexicon: Lexicon) -> Tokens:
    """The tokens of texts whose only white space is the space."""
    distinct, chunks = _intern(" ".join(texts).split(" ") if texts else [])
    pieces = lexicon.tokens(distinct)
    words, piece_ids = _intern(list(chain.from_iterable(pieces)))
    sizes = _lengths(pieces)

    counts = sizes[chunks]
    first_tokens = _totals(counts)
    shifts = np.repeat(_totals(sizes)[chunks] - first_tokens[:-1], counts)
    ids = piece_ids[np.arange(len(shifts)) + shifts]
    bounds = first_tokens[_totals([text.count(" ") + 1 for text in texts])]

    # Before a token stand all earlier tokens, and a space for each earlier chunk.
    starts = _totals(_lengths(words)[ids])[:-1] + np.repeat(np.arange(len(chunks)), counts)
    starts -= np.repeat(_totals(_lengths(texts) + 1)[:-1], np.diff(bounds))
    return Tokens(words, ids, starts.astype(np.int32), bounds.astype(np.int32))


def _intern(items: list[str]) -> tuple[list[str], NDArray[np.int32]]:
    """The distinct items, and each item's index among them."""
    index: dict[str, int] = defaultdict(count().__next__)
    ids = np.fromiter(map(index.__getitem__, items), np.int32, len(items))
    return list(index), ids


def _lengths(items: Sequence[Sequence[str]]) -> NDArray[np.int64]:
    return np.fromiter(map(len, items), np.int64, len(items))


def _totals(counts: ArrayLike) -> NDArray[np.int64]:
    """The sum before each count, and then the sum of all."""
    return np.concatenate([[0], np.cumsum(counts, dtype=np.int64)])
