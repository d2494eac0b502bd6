"""A slower network that reads whole sentences, to label the text that nobody else has."""

import tensorflow as tf
from keras import layers

from sentfilter.model.card import Architecture
from sentfilter.training.network import KimCNN, Regularisation

MEMORY = 128  # units in each direction


class Tutor(KimCNN):
    """The Kim CNN with a bidirectional LSTM beside its filters."""

    def __init__(
        self, architecture: Architecture, entries: int, classes: int, noise: Regularisation
    ) -> None:
        super().__init__(architecture, entries, classes, noise)
        shape = (architecture.mixing[-1] + MEMORY, 4 * MEMORY)
        self.gates = [self.add_weight(shape, "glorot_uniform") for _ in range(2)]
        self.biases = [self.add_weight((4 * MEMORY,), "zeros") for _ in range(2)]
        self.blend = layers.Dense(MEMORY, activation="relu")

    def convolve(self, sentences: tf.Tensor, training: bool) -> tf.Tensor:
        by_time = tf.transpose(sentences, [1, 0, 2])
        states = [self._read(by_time, 0), self._read(by_time[::-1], 1)[::-1]]
        context = tf.transpose(tf.concat(states, axis=-1), [1, 0, 2])
        return self.blend(tf.concat([context, super().convolve(sentences, training)], axis=-1))

    def _read(self, by_time: tf.Tensor, direction: int) -> tf.Tensor:
        """TensorFlow's fused LSTM, which spares a processor the loop that Keras's layer runs."""
        start, unused = tf.zeros([tf.shape(by_time)[1], MEMORY]), tf.zeros([MEMORY])
        return tf.raw_ops.BlockLSTM(
            seq_len_max=tf.shape(by_time, out_type=tf.int64)[0],
            x=by_time,
            cs_prev=start,
            h_prev=start,
            w=self.gates[direction].value,
            wci=unused,
            wcf=unused,
            wco=unused,
            b=self.biases[direction].value,
        ).h
