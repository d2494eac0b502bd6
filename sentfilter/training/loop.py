"""The one training loop, for the bundled models and for a user's own."""

from collections.abc import Iterable
from typing import Any

import keras
import tensorflow as tf

from sentfilter.training.examples import UNKNOWN, Batch
from sentfilter.training.network import KimCNN

ADAGRAD_START = 1e-8

Snapshot = list[tf.Tensor]


def seed_everything(seed: int) -> None:
    """Call before building a network: the same seed then gives the same weights."""
    keras.utils.set_random_seed(seed)
    tf.config.experimental.enable_op_determinism()


class Trainer:
    """Takes gradient steps on a network.

    The trainable channel has its own rule, Adagrad on just the rows that a batch uses: a Keras
    optimizer would rewrite the whole table at every step. A `channel_rate` of None leaves the
    channel to the optimizer all the same, as the published networks do.
    """

    def __init__(
        self,
        network: KimCNN,
        optimizer: keras.optimizers.Optimizer,
        sample: Batch,
        *,
        exclusive: bool,
        channel_rate: float | None,
        adversary: float = 0.0,
    ) -> None:
        network(sample.inputs)  # creates the weights
        self.network, self.optimizer = network, optimizer
        self._exclusive, self._channel_rate = exclusive, channel_rate
        self._adversary = adversary
        self._channel = network.channel.value
        self._squares = tf.Variable(tf.fill(self._channel.shape[:1], ADAGRAD_START))
        self._others = [w for w in network.trainable_weights if w is not network.channel]
        self._optimised = self._others + [network.channel] * (channel_rate is None)
        optimizer.build(self._optimised)
        signature = tf.nest.map_structure(_any_batch_like, sample)
        self._step = tf.function(self._take_step, input_signature=[signature], autograph=False)
        self.predict = tf.function(network, input_signature=[signature.inputs], autograph=False)

    def run(self, batches: Iterable[Batch]) -> float:
        """Learns from each batch in turn, and returns the mean loss."""
        losses = [float(self._step(batch)) for batch in batches]
        return sum(losses) / len(losses)

    def snapshot(self) -> Snapshot:
        """All that training changes, so that one traced step can serve several runs."""
        return [tf.convert_to_tensor(variable) for variable in self._state()]

    def restore(self, snapshot: Snapshot) -> None:
        for variable, value in zip(self._state(), snapshot, strict=True):
            variable.assign(value)

    def adopt_averages(self) -> None:
        """Replaces the weights with their moving averages, if the optimizer keeps any."""
        self.optimizer.finalize_variable_values(self._optimised)

    def _state(self) -> list[Any]:
        return [*self.network.weights, *self.optimizer.variables, self._squares]

    def _take_step(self, batch: Batch) -> tf.Tensor:
        if self._adversary:
            batch = self._made_harder(batch)
        with tf.GradientTape() as tape:
            loss = self._loss(batch)
        channel, *others = tape.gradient(loss, [self._channel, *self._others])
        if self._channel_rate is None:
            others.append(tf.convert_to_tensor(channel))
        self.optimizer.apply(others, self._optimised)
        if self._channel_rate:
            self._update_channel(channel)
        return loss

    def _made_harder(self, batch: Batch) -> Batch:
        """Moves the word vectors the way that hurts most (Miyato, Dai and Goodfellow, 2017)."""
        vectors = batch.inputs.vectors
        with tf.GradientTape(watch_accessed_variables=False) as tape:
            tape.watch(vectors)
            loss = self._loss(batch)
        direction = tf.math.l2_normalize(tape.gradient(loss, vectors), epsilon=1e-24)
        length = self._adversary * tf.sqrt(tf.cast(tf.shape(vectors)[0], tf.float32))
        return batch._replace(inputs=batch.inputs._replace(vectors=vectors + length * direction))

    def _loss(self, batch: Batch) -> tf.Tensor:
        logits, tags = self.network(batch.inputs, training=True)
        if self._exclusive:
            losses = -batch.targets * tf.nn.log_softmax(logits)
        else:
            losses = tf.nn.sigmoid_cross_entropy_with_logits(batch.targets, logits)
        total = tf.reduce_sum(batch.weights * losses)
        if tags is not None:
            losses = tf.nn.sigmoid_cross_entropy_with_logits(batch.tags, tags)
            total += tf.reduce_sum(tf.where(batch.tags == UNKNOWN, 0.0, losses))
        return total / tf.cast(tf.shape(logits)[0], tf.float32)

    def _update_channel(self, gradient: tf.IndexedSlices) -> None:
        rows, row_of_slice = tf.unique(gradient.indices)
        slopes = tf.math.unsorted_segment_sum(gradient.values, row_of_slice, tf.size(rows))
        squares = tf.gather(self._squares, rows) + tf.reduce_mean(tf.square(slopes), axis=1)
        self._squares.scatter_update(tf.IndexedSlices(squares, rows))
        steps = self._channel_rate * slopes * tf.math.rsqrt(squares)[:, None]
        self._channel.scatter_sub(tf.IndexedSlices(steps, rows))


def _any_batch_like(array: Any) -> tf.TensorSpec:
    """Leaves the counts of words, sentences and positions open, so the step is traced once."""
    last = None if array.dtype.kind == "i" else array.shape[-1]
    return tf.TensorSpec([None] * (array.ndim - 1) + [last], array.dtype)
