"""All the training text as arrays, with a label for each token and class or `UNKNOWN`."""

import json
import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from models.recipe import corpora
from models.recipe.classes import CLASSES, NAMES, PEOPLE, Labelled
from models.recipe.names import repair_names
from models.recipe.readings import Reading, key_of, load_readings, overrule
from models.recipe.terms import label_abbreviations, label_definition
from models.recipe.variations import variations
from sentfilter.document import Bools, Ints, Tokens
from sentfilter.splitting import tokenize
from sentfilter.training.examples import UNKNOWN

LONGEST_SENTENCE = 700  # characters; longer ones are lists and tables
VALIDATION_PERCENT = 4
_UNREAD = Reading({}, for_validation=False)

Halves = NDArray[np.float16]


@dataclass(frozen=True, slots=True)
class Dataset:
    tokens: Tokens
    tags: Halves  # tokens × classes
    targets: Halves  # sentences × classes
    sources: NDArray[np.str_]  # the distinct ones
    source_of: Ints
    held_out: Bools
    was_read: Bools  # sentences × classes: the target comes from a reading
    is_sample: Bools  # drawn at random and read, so fit to calibrate on
    is_marked: Bools  # some rule or labeller marked some words

    def from_sources(self, *prefixes: str) -> Bools:
        return np.array([source.startswith(prefixes) for source in self.sources])[self.source_of]

    def tokens_of(self, sentences: Ints) -> Tokens:
        bounds = self.tokens.bounds
        positions = np.concatenate([np.arange(bounds[row], bounds[row + 1]) for row in sentences])
        kept = np.cumsum([0, *np.diff(bounds)[sentences]], dtype=np.int32)
        ids, starts = self.tokens.ids[positions], self.tokens.starts[positions]
        return Tokens(self.tokens.words, ids, starts, kept)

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


def build_dataset(data: Path, seed: int) -> Dataset:
    sentences, readings = zip(*_labelled_sentences(data, random.Random(seed)), strict=True)
    tokens = tokenize([sentence.text for sentence in sentences])
    tags = np.full((len(tokens.ids), len(CLASSES)), UNKNOWN, dtype=np.float16)
    for sentence, (start, end) in zip(sentences, pairwise(tokens.bounds), strict=True):
        _write_tags(sentence, tokens.starts[start:end], tags[start:end])
    sources, source_of = np.unique([sentence.source for sentence in sentences], return_inverse=True)
    is_sample = np.array([reading.for_validation for reading in readings])
    lots = np.array([zlib.crc32(sentence.document.encode()) % 100 for sentence in sentences])
    return Dataset(
        tokens,
        tags,
        targets=np.array([[_target(s, name) for name in CLASSES] for s in sentences], np.float16),
        sources=sources,
        source_of=source_of.astype(np.int32),
        held_out=(lots < VALIDATION_PERCENT) | is_sample,
        was_read=np.array([[name in r.verdicts for name in CLASSES] for r in readings]),
        is_sample=is_sample,
        is_marked=np.array([any(mark.sure for mark in s.marks) for s in sentences]),
    )


def _labelled_sentences(data: Path, luck: random.Random) -> Iterator[tuple[Labelled, Reading]]:
    readings = load_readings()
    for sentence in _distinct_sentences(data):
        repair_names(sentence)
        label_abbreviations(sentence)
        label_definition(sentence)
        reading = readings.get(key_of(sentence.text), _UNREAD)
        overrule(sentence, reading)
        yield sentence, reading
        if not reading.for_validation:
            yield from ((variation, _UNREAD) for variation in variations(sentence, luck))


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
    ruled_out = [CLASSES.index(name) for name in NAMES if not sentence.verdicts.get(name)]
    placed = [(mark, slice(*starts.searchsorted(mark[:2]))) for mark in sentence.marks]
    for mark, words in placed:
        if mark.sure and mark.label in (*NAMES, PEOPLE):  # a name of one kind is not of another
            tags[words, ruled_out] = 0
    for mark, words in sorted(placed, key=lambda pair: pair[0].sure):
        if mark.label != PEOPLE:
            tags[words, CLASSES.index(mark.label)] = 1 if mark.sure else UNKNOWN


def _target(sentence: Labelled, name: str) -> float:
    """A corpus of positives only gives no target: it would teach that its style has the class."""
    if name in sentence.verdicts:
        return float(sentence.verdicts[name])
    certainties = [mark.sure for mark in sentence.marks if mark.label == name]
    if name not in sentence.complete or (certainties and not any(certainties)):
        return UNKNOWN
    return float(any(certainties))
