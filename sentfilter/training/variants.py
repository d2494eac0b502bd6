"""The Kim CNN in the forms that the presets ask for."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import tensorflow as tf

from sentfilter.document import Floats
from sentfilter.training.examples import Inputs
from sentfilter.training.network import FAR_BELOW, KimCNN, Regularisation
from sentfilter.training.presets import Settings


class PresetCNN(KimCNN):
    """Gives the logits of `KimCNN` in half the time: a batch's repeated words are multiplied once.

    That pays here because the filters read whole 300-dimension vectors.
    """

    def __init__(self, settings: Settings, entries: int, classes: int) -> None:
        architecture = settings.architecture
        if settings.one_hot:
            taps = sum(architecture.widths) * architecture.filters
            architecture = replace(architecture, channel_size=taps)
        noise = Regularisation(
            settings.dropout, settings.vector_dropout, settings.norm_cap, settings.channel_spread
        )
        super().__init__(architecture, entries, classes, noise)
        self._word_dropout = settings.word_dropout
        # Filters applied to two channels and added see the channels' sum.
        self._copies = 2 if settings.static_copy else 1
        for layer in self.convolutions:
            layer.build((None, None, architecture.channel_size))
        self.dense.build((None, len(architecture.widths) * architecture.filters))
        for layer in [*self.convolutions, self.dense]:
            layer.kernel.assign(settings.start_scale * layer.kernel)
        if settings.one_hot:
            self._read_taps_from_channel()
        self.built = True

    def call(self, inputs: Inputs, training: bool = False) -> tuple[tf.Tensor, None]:
        if self._copies > 1:
            inputs = inputs._replace(vectors=self._copies * inputs.vectors)
        words, ids = tf.pad(self.embed(inputs, training), [[1, 0], [0, 0]]), inputs.ids
        padding = tf.where(ids[..., None] == 0, FAR_BELOW, 0.0)
        if training and self._word_dropout:
            ids = tf.where(tf.random.uniform(tf.shape(ids)) < self._word_dropout, 0, ids)
        taps = [tap for layer in self.convolutions for tap in tf.unstack(layer.kernel)]
        tables = iter(tf.split(words @ tf.concat(taps, axis=1), len(taps), axis=1))
        peaks = [
            tf.reduce_max(_convolve(tables, layer.kernel_size[0], ids) + padding, 1) + layer.bias
            for layer in self.convolutions
        ]
        # Both activations rise steadily, so they can wait until after the pooling.
        pooled = self.activation(tf.concat(peaks, axis=1))
        return self.dense(self.dropout(pooled, training=training)), None

    def export_weights(self) -> dict[str, Floats]:
        """A saved model reads each pretrained vector once, so its filters make up for the copy."""
        weights = super().export_weights()
        weights["channel.kernel"] /= np.float32(self._copies)
        for layer in self.convolutions:
            weights[f"{layer.name}.kernel"] = weights[f"{layer.name}.kernel"] * self._copies
        return weights

    def _read_taps_from_channel(self) -> None:
        """A filter over one-hot words is a number for each word and tap: the channel's columns."""
        filters = self.architecture.filters
        taps = np.split(np.eye(self.architecture.channel_size), sum(self.architecture.widths), 1)
        for layer in self.convolutions:
            (width,) = layer.kernel_size
            layer.kernel.assign(np.reshape(taps[:width], (width, -1, filters)))
            layer.kernel.trainable = False
            taps = taps[width:]


def _convolve(tables: Iterator[tf.Tensor], width: int, ids: tf.Tensor) -> tf.Tensor:
    """Adds up the next `width` tables, a tap each, with "same" padding."""
    length, padded = tf.shape(ids)[1], tf.pad(ids, [[0, 0], [(width - 1) // 2, width // 2]])
    return tf.add_n([tf.gather(next(tables), padded[:, i : i + length]) for i in range(width)])
