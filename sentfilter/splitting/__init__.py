"""Paragraphs to sentences, and sentences to tokens. The only package that imports spaCy."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from sentfilter.cutting import cut
from sentfilter.document import Paragraph, Role, SentenceTable, Tokens
from sentfilter.splitting.boundaries import find_ends
from sentfilter.splitting.lexicon import Lexicon
from sentfilter.splitting.tokens import gather_tokens

LONGEST_SENTENCE = 5_000  # characters

_lexicon = cache(Lexicon)


def split(paragraphs: Sequence[Paragraph]) -> tuple[SentenceTable, Tokens]:
    """The sentences of the paragraphs, and their tokens. No paragraph affects another."""
    ends = iter(find_ends([p.text for p in paragraphs if p.role != Role.LINE], _lexicon()))
    texts, places, roles, opens_paragraph = [], [], [], []
    for paragraph in paragraphs:
        text, role = paragraph.text, paragraph.role
        for start, end in [(0, len(text))] if role == Role.LINE else _ranges(text, next(ends)):
            texts.append(text[start:end])
            places.append(paragraph.places[bisect_right(paragraph.offsets, start) - 1])
            roles.append(role)
            opens_paragraph.append(start == 0)
    table = SentenceTable(
        texts,
        np.array(places, np.int32),
        np.array(roles, np.int32),
        np.array(opens_paragraph, np.bool_),
    )
    return table, gather_tokens(texts, _lexicon())


def tokenize(texts: Sequence[str]) -> Tokens:
    """The tokens of each text, taken as one sentence."""
    return gather_tokens([re.sub(r"[^\S ]", " ", text) for text in texts], _lexicon())


def _ranges(text: str, ends: list[int]) -> list[tuple[int, int]]:
    """Each sentence's range without the space before it, and an endless one in pieces."""
    ranges: Iterable[tuple[int, int]] = pairwise([0, *ends])
    if len(text) > LONGEST_SENTENCE:
        ranges = [piece for whole in ranges for piece in cut(text, *whole, LONGEST_SENTENCE)]
    return [(start + (text[start] == " "), end) for start, end in ranges]
