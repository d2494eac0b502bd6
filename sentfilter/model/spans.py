"""Finds the words that earned a sentence its classes."""

import numpy as np

from sentfilter.document import Bools, Floats, Ints, Tokens
from sentfilter.model.card import Card

SHARE_OF_STRONGEST = 0.6  # of the evidence, for a word to be marked by a model with no tagger


def find_spans(card: Card, tokens: Tokens, scores: Floats, evidence: Floats) -> Ints:
    """Sorted rows of (sentence, start, end, class), one for each run of marked tokens."""
    if not len(tokens.ids):
        return np.empty((0, 4), dtype=np.int32)
    sentence_of = np.repeat(np.arange(len(scores), dtype=np.int32), np.diff(tokens.bounds))
    marked = _marked(card, tokens, scores, evidence)
    labels, positions = np.nonzero(marked)
    sentences = sentence_of[positions]
    opens = np.ones(len(positions) + 1, dtype=np.bool_)
    opens[1:-1] = (np.diff(positions) != 1) | (np.diff(sentences) != 0) | (np.diff(labels) != 0)
    firsts, lasts = np.flatnonzero(opens[:-1]), positions[opens[1:]]
    word_lengths = np.fromiter(map(len, tokens.words), dtype=np.int32, count=len(tokens.words))
    starts = tokens.starts[positions[firsts]]
    ends = tokens.starts[lasts] + word_lengths[tokens.ids[lasts]]
    spans = np.column_stack([sentences[firsts], starts, ends, labels[firsts]]).astype(np.int32)
    return spans[np.lexsort(spans.T[::-1])]


def _marked(card: Card, tokens: Tokens, scores: Floats, evidence: Floats) -> Bools:
    """Classes × tokens. A class that passes its threshold marks at least its strongest token."""
    lengths = np.diff(tokens.bounds)
    has_words = lengths > 0
    strongest = np.maximum.reduceat(evidence, tokens.bounds[:-1][has_words])
    passes = scores[has_words] >= [card.thresholds[name] for name in card.classes]
    if card.architecture.tags_words:
        bars = np.where(passes, np.minimum(strongest, 0), 0)
    else:
        bars = np.where(passes, np.minimum(strongest, SHARE_OF_STRONGEST * strongest), np.inf)
    # A class at a time, since one line under `--lines` can have millions of tokens.
    pairs = zip(evidence.T, bars.T, strict=True)
    return np.array([column >= np.repeat(bar, lengths[has_words]) for column, bar in pairs])
