"""All the training text as arrays, with a label for each token and class or `UNKNOWN`."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from models.recipe import corpora
from models.recipe.classes import CLASSES, NAMES, Labelled
from models.recipe.terms import label_abbreviations, label_definition
from sentfilter.document import Bools, Ints, Tokens
from sentfilter.splitting import tokenize
from sentfilter.training.examples import UNKNOWN

LONGEST_SENTENCE = 700  # characters; longer ones are lists and tables
VALIDATION_PERCENT = 4
_NAME_COLUMNS = [CLASSES.index(name) for name in NAMES]

Halves = NDArray[np.float16]


@dataclass(frozen=True, slots=True)
class Dataset:
    tokens: Tokens
    tags: Halves  # tokens × classes
    targets: Halves  # sentences × classes
    sources: NDArray[np.str_]  # the distinct ones
    source_of: Ints
    held_out: Bools

    def from_sources(self, *prefixes: str) -> Bools:
        return np.array([source.startswith(prefixes) for source in self.sources])[self.source_of]

    def save(self, path: Path) -> None:
        arrays = {name: getattr(self, name) for name in self.__slots__ if name != "tokens"}
        words = np.frombuffer(json.dumps(self.tokens.words).encode(), dtype=np.uint8)
        ids, starts, bounds = self.tokens.ids, self.tokens.starts, self.tokens.bounds
        np.savez(path, words=words, ids=ids, starts=starts, bounds=bounds, **arrays)

    @classmethod
    def load(cls, path: Path) -> "Dataset":
        arrays = dict(np.load(path))
        words = json.loads(arrays.pop("words").tobytes())
        tokens = Tokens(words, arrays.pop("ids"), arrays.pop("starts"), arrays.pop("bounds"))
        return cls(tokens, **arrays)


def build_dataset(data: Path) -> Dataset:
    sentences = list(_distinct_sentences(data))
    tokens = tokenize([sentence.text for sentence in sentences])
    tags = np.full((len(tokens.ids), len(CLASSES)), UNKNOWN, dtype=np.float16)
    targets = np.full((len(sentences), len(CLASSES)), UNKNOWN, dtype=np.float16)
    for index, sentence in enumerate(sentences):
        label_abbreviations(sentence)
        label_definition(sentence)
        own = slice(*tokens.bounds[index : index + 2])
        _write_tags(sentence, tokens.starts[own], tags[own])
        targets[index] = [_target(sentence, name) for name in CLASSES]
    sources, source_of = np.unique([sentence.source for sentence in sentences], return_inverse=True)
    held_out = [zlib.crc32(s.document.encode()) % 100 < VALIDATION_PERCENT for s in sentences]
    return Dataset(tokens, tags, targets, sources, source_of.astype(np.int32), np.array(held_out))


def _distinct_sentences(data: Path) -> Iterator[Labelled]:
    """Each text once, so that none is on both sides of the split. The best labels come first."""
    seen: dict[str, Labelled] = {}
    for sentence in chain(
        corpora.people_labelled(data),
        corpora.teacher_labelled(data / "teacher.jsonl.gz"),
        corpora.sentence_labelled(data),
        corpora.unlabelled(data),
    ):
        if 0 < len(sentence.text.strip()) <= LONGEST_SENTENCE:
            seen.setdefault(sentence.text, sentence).verdicts.update(sentence.verdicts)
    return iter(seen.values())


def _write_tags(sentence: Labelled, starts: Ints, tags: Halves) -> None:
    tags[:, [CLASSES.index(name) for name in sentence.complete]] = 0
    placed = [(mark, slice(*starts.searchsorted(mark[:2]))) for mark in sentence.marks]
    for mark, words in placed:
        if mark.sure and mark.label in NAMES:  # a name of one kind is not one of another
            tags[words, _NAME_COLUMNS] = 0
    for mark, words in sorted(placed, key=lambda pair: pair[0].sure):
        tags[words, CLASSES.index(mark.label)] = 1 if mark.sure else UNKNOWN


def _target(sentence: Labelled, name: str) -> float:
    """A corpus of positives only gives no target: it would teach that its style has the class."""
    if name in sentence.verdicts:
        return float(sentence.verdicts[name])
    certainties = [mark.sure for mark in sentence.marks if mark.label == name]
    if name not in sentence.complete or (certainties and not any(certainties)):
        return UNKNOWN
    return float(any(certainties))
