"""The network of Kim (2014), "Convolutional Neural Networks for Sentence Classification"."""

from dataclasses import dataclass

import keras
import numpy as np
import tensorflow as tf
from keras import layers

from sentfilter.document import Floats
from sentfilter.model.card import Architecture
from sentfilter.training.examples import Inputs

FAR_BELOW = -1e4  # keeps padding out of a maximum


@dataclass(frozen=True, slots=True)
class Regularisation:
    """What acts on the network only while it trains."""

    dropout: float = 0.5  # of the pooled features
    vector_dropout: float = 0.0  # of the dimensions of word vectors
    norm_cap: float | None = None  # on each class's weights in the dense layer
    channel_spread: float = 0.0  # the trainable channel starts uniform within ± this


class KimCNN(keras.Model):  # type: ignore[misc]
    """Look up each word, convolve at several widths, pool over time, apply one dense layer."""

    def __init__(
        self, architecture: Architecture, entries: int, classes: int, noise: Regularisation
    ) -> None:
        super().__init__()
        self.architecture = architecture
        spread = keras.initializers.RandomUniform(-noise.channel_spread, noise.channel_spread)
        self.channel = self.add_weight((entries + 1, architecture.channel_size), spread)
        self.mixing = [
            layers.Dense(size, name=f"mixing{index}")
            for index, size in enumerate(architecture.mixing)
        ]
        self.convolutions = [
            layers.Conv1D(architecture.filters, width, padding="same", name=f"width{width}")
            for width in architecture.widths
        ]
        self.activation = keras.activations.get(architecture.activation)
        self.vector_dropout = layers.Dropout(noise.vector_dropout)
        self.dropout = layers.Dropout(noise.dropout)
        cap = keras.constraints.MaxNorm(noise.norm_cap) if noise.norm_cap else None
        self.dense = layers.Dense(classes, kernel_constraint=cap, name="dense")
        if architecture.tags_words:
            self.tagger = layers.Dense(classes, name="tagger")
            self.gain = self.add_weight((classes,), "ones")

    def call(self, inputs: Inputs, training: bool = False) -> tuple[tf.Tensor, tf.Tensor | None]:
        """Logits for each sentence and, from a network that tags words, for each position."""
        words = self.embed(inputs, training)
        maps = self.convolve(tf.gather(tf.pad(words, [[1, 0], [0, 0]]), inputs.ids), training)
        padding = tf.where(inputs.ids[..., None] == 0, FAR_BELOW, 0.0)
        pooled = tf.reduce_max(maps + padding, axis=1)
        logits = self.dense(self.dropout(pooled, training=training))
        if not self.architecture.tags_words:
            return logits, None
        tags = self.tagger(maps)
        return logits + self.gain * tf.reduce_max(tags + padding, axis=1), tags

    def embed(self, inputs: Inputs, training: bool) -> tf.Tensor:
        """One vector for each distinct word of the batch."""
        known = tf.cast(inputs.channel[..., None] > 0, tf.float32)
        words = tf.reduce_sum(tf.gather(self.channel.value, inputs.channel) * known, axis=1)
        if self.architecture.pretrained:
            added = self.architecture.channel == "added"
            words = inputs.vectors + words if added else tf.concat([inputs.vectors, words], axis=1)
        words = self.vector_dropout(words, training=training)
        for index, layer in enumerate(self.mixing):
            words = layer(tf.nn.relu(words) if index else words)
        return words

    def convolve(self, sentences: tf.Tensor, training: bool) -> tf.Tensor:
        return self.activation(tf.concat([layer(sentences) for layer in self.convolutions], -1))

    def export_weights(self) -> dict[str, Floats]:
        """The weights, by the names that `sentfilter.model` knows them by."""
        weights = {"channel.kernel": np.array(self.channel.numpy())}
        weights["channel.kernel"][0] = 0
        named = [*self.mixing, *self.convolutions, self.dense]
        if self.architecture.tags_words:
            weights["gain.kernel"] = self.gain.numpy()
            named.append(self.tagger)
        for layer in named:
            weights[f"{layer.name}.kernel"] = layer.kernel.numpy()
            weights[f"{layer.name}.bias"] = layer.bias.numpy()
        return weights
