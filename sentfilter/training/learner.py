"""Runs of training on parts of one task, all with the same network and the same traced step."""

from collections.abc import Iterable, Iterator

import keras
import numpy as np

from sentfilter.document import Bools, Floats, Ints, Tokens
from sentfilter.model.features import Lexicon
from sentfilter.model.vectors import WordVectors
from sentfilter.training.examples import Batch, Examples, build_lexicon
from sentfilter.training.loop import Snapshot, Trainer, seed_everything
from sentfilter.training.presets import Settings
from sentfilter.training.variants import PresetCNN

MOST_POSITIONS = 20_000  # in a batch, padding included: it bounds memory when texts are long
SCORED_AT_ONCE = 512


class Learner:
    """A run's state is a `Snapshot`, so that several runs can advance side by side."""

    def __init__(
        self,
        tokens: Tokens,
        truth: Bools,
        vectors: WordVectors,
        settings: Settings,
        *,
        exclusive: bool,
        rows: int,
        seed: int,
    ) -> None:
        seed_everything(seed)
        self._random = np.random.default_rng(seed)
        self._lengths = np.diff(tokens.bounds)
        self._batch_size = settings.batch_size
        self.steps_a_pass = -(-rows // self._batch_size)

        features, levelling = settings.architecture.features, settings.architecture.levelling
        self.lexicon = build_lexicon(vectors, features, tokens, settings.fewest_occurrences)
        levelled = Lexicon(vectors.levelled(levelling), features, self.lexicon.entries)
        weights = np.ones(truth.shape, np.float32) if exclusive else _rarity(truth, rows)
        words = levelled.look_up(tokens.words)
        self._examples = Examples(levelled, tokens, words, truth.astype(np.float32), weights)

        self.network = PresetCNN(settings, len(self.lexicon.entries), truth.shape[1])
        self._trainer = Trainer(
            self.network,
            _optimizer(settings, self.steps_a_pass),
            self._examples.batch(np.zeros(1, dtype=np.int32)),
            exclusive=exclusive,
            channel_rate=settings.channel_rate,
            adversary=settings.adversary,
        )
        self.start = self._trainer.snapshot()

    def batches(self, rows: Ints) -> Iterator[Batch]:
        """One shuffled pass over the rows."""
        for group in self._examples.shuffled(rows, self._batch_size, self._random):
            yield from map(self._examples.batch, self._bounded(group))

    def advance(self, state: Snapshot, batches: Iterable[Batch]) -> Snapshot:
        self._trainer.restore(state)
        self._trainer.run(batches)
        return self._trainer.snapshot()

    def logits(self, state: Snapshot, rows: Ints) -> Floats:
        self._adopt(state)
        order = np.argsort(self._lengths[rows], kind="stable")
        groups = np.split(rows[order], range(SCORED_AT_ONCE, len(rows), SCORED_AT_ONCE))
        batches = (self._examples.batch(part) for group in groups for part in self._bounded(group))
        logits = np.vstack([self._trainer.predict(batch.inputs)[0] for batch in batches])
        return logits[np.argsort(order)]

    def weights(self, state: Snapshot) -> dict[str, Floats]:
        self._adopt(state)
        return self.network.export_weights()

    def _adopt(self, state: Snapshot) -> None:
        self._trainer.restore(state)
        self._trainer.adopt_averages()

    def _bounded(self, group: Ints) -> list[Ints]:
        size = max(MOST_POSITIONS // int(self._lengths[group].max(initial=1)), 1)
        return np.split(group, range(size, len(group), size))


def _rarity(truth: Bools, rows: int) -> Floats:
    """Weights that lift the rows of a rare class, lest its sigmoid learn to say no to all."""
    have = truth[:rows].sum(axis=0)
    lift = np.sqrt((rows - have) / np.maximum(have, 1)).clip(min=1)
    return np.where(truth, lift, 1).astype(np.float32)


def _optimizer(settings: Settings, steps_a_pass: int) -> keras.optimizers.Optimizer:
    rate = settings.learning_rate
    average = {"use_ema": settings.averaged, "ema_momentum": 1 - 1 / (steps_a_pass + 5)}
    match settings.optimizer:
        case "adadelta":
            return keras.optimizers.Adadelta(rate, rho=0.95, epsilon=1e-6, **average)
        case "adam":
            return keras.optimizers.Adam(rate, **average)
        case "momentum":
            return keras.optimizers.SGD(rate, momentum=0.9, **average)
