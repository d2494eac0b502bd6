"""Trains a network on the dataset, and scores it on the validation split after every pass."""

import time
from collections.abc import Iterator
from dataclasses import replace

import keras
import numpy as np

from models.recipe.classes import CLASSES
from models.recipe.dataset import Dataset, Halves
from models.recipe.disguises import Disguises
from sentfilter.document import Bools, Floats, Ints
from sentfilter.model.features import Lexicon
from sentfilter.model.forward import sigmoid
from sentfilter.training.examples import UNKNOWN, Examples
from sentfilter.training.loop import Trainer
from sentfilter.training.network import KimCNN

BATCH_SIZE = 96
WARM_UP_STEPS = 150
CHANNEL_RATE = 0.04


class School:
    def __init__(
        self, dataset: Dataset, lexicon: Lexicon, reading_weights: list[float], seed: int
    ) -> None:
        self._dataset = dataset
        self._random = np.random.default_rng(seed)
        self._disguises = Disguises(dataset, self._random)
        targets = dataset.targets.astype(np.float32)
        weights = np.where(dataset.was_read, reading_weights, targets != UNKNOWN).astype(np.float32)
        rows = lexicon.look_up(self._disguises.words)
        self._examples = Examples(lexicon, dataset.tokens, rows, targets, weights, dataset.tags)

    def train(
        self, network: KimCNN, chances: Floats, passes: int, rate: float, exam: Dataset
    ) -> Trainer:
        """Each pass takes each sentence with its chance. `exam` has the labels to score against."""
        chances = chances * ~self._dataset.held_out
        print(f"{chances @ np.diff(self._dataset.tokens.bounds):,.0f} tokens a pass", flush=True)
        steps = int(passes * chances.sum() / BATCH_SIZE)
        schedule = keras.optimizers.schedules.CosineDecay(
            0.0, steps - WARM_UP_STEPS, alpha=0.01, warmup_target=rate, warmup_steps=WARM_UP_STEPS
        )
        optimizer = keras.optimizers.AdamW(schedule, weight_decay=0.02, beta_2=0.99)
        sample = self._examples.batch(np.arange(2, dtype=np.int32))
        trainer = Trainer(network, optimizer, sample, exclusive=False, channel_rate=CHANNEL_RATE)
        for number in range(1, passes + 1):
            chosen = _indices(self._random.random(len(chances)) < chances)
            disguised = replace(self._examples, tokens=self._disguises.apply())
            loss = trainer.run(disguised.batches(chosen, BATCH_SIZE, self._random))
            print(f"pass {number}: loss {loss:.3f}, {time.process_time():.0f} s", flush=True)
            report(exam, self.predict(trainer, exam.held_out)[0])
        return trainer

    def predict(self, trainer: Trainer, wanted: Bools) -> tuple[Halves, Halves]:
        """Probabilities for the wanted sentences and for their tokens; `UNKNOWN` for the rest."""
        scores = np.full_like(self._dataset.targets, UNKNOWN)
        tags = np.full_like(self._dataset.tags, UNKNOWN)
        for sentences in self._in_order_of_length(_indices(wanted)):
            inputs = self._examples.batch(sentences).inputs
            logits, tag_logits = (output.numpy() for output in trainer.predict(inputs))
            rows, columns = np.nonzero(inputs.ids)
            positions = self._dataset.tokens.bounds[sentences][rows] + columns
            scores[sentences], tags[positions] = sigmoid(logits), sigmoid(tag_logits[rows, columns])
        return scores, tags

    def _in_order_of_length(self, sentences: Ints) -> Iterator[Ints]:
        lengths = np.diff(self._dataset.tokens.bounds)[sentences]
        order = sentences[np.argsort(lengths, kind="stable")]
        return (order[start : start + BATCH_SIZE] for start in range(0, len(order), BATCH_SIZE))


def report(exam: Dataset, scores: Halves) -> None:
    known = exam.held_out[:, None] & (exam.targets != UNKNOWN)
    groups = {
        "corpora": known & exam.from_sources("entities", "sentences/ab3p")[:, None],
        "sample": known & exam.was_read & exam.is_sample[:, None],
    }
    for group, scored in groups.items():
        wanted, given = (exam.targets > 0.5) & scored, (scores > 0.5) & scored
        f1 = 200 * (wanted & given).sum(0) / np.maximum(wanted.sum(0) + given.sum(0), 1)
        figures = (f"{name[:4]} {value:4.1f}" for name, value in zip(CLASSES, f1, strict=True))
        print(f"  {group:8}", *figures, flush=True)


def _indices(mask: Bools) -> Ints:
    return np.flatnonzero(mask).astype(np.int32)
