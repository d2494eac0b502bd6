"""Named settings for `sentfilter train`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from sentfilter.model.card import Architecture


@dataclass(frozen=True, slots=True)
class Settings:
    """A network and how to train it. The defaults are those of Kim (2014)."""

    architecture: Architecture
    one_hot: bool = False  # the channel holds a number for each filter tap, not a word vector
    static_copy: bool = False  # the filters also read the pretrained vectors untouched
    channel_spread: float = 0.0
    fewest_occurrences: int = 1  # for a word to have its own row in the channel
    start_scale: float = 1.0  # of the first weights, against Glorot's rule

    optimizer: Literal["adadelta", "adam", "momentum"] = "adadelta"
    learning_rate: float = 1.0
    channel_rate: float | None = None  # see `Trainer`
    batch_size: int = 50
    passes: int = 25  # at most
    patience: int = 5  # passes without progress before stopping

    dropout: float = 0.5
    vector_dropout: float = 0.0
    word_dropout: float = 0.0
    norm_cap: float | None = 3.0
    adversary: float = 0.0
    averaged: bool = False  # keep a moving average of the weights
    balanced: bool = False  # correct a softmax for unequal classes
    uses_every_row: bool = False  # in the end, learn from the held-out rows too

    def changed(self, **changes: Any) -> "Settings":
        """With these settings, or parts of the architecture, replaced. None changes nothing."""
        given = {name: value for name, value in changes.items() if value is not None}
        shape = {name: given.pop(name) for name in list(given) if hasattr(self.architecture, name)}
        return replace(self, architecture=replace(self.architecture, **shape), **given)


def default_settings(rows: int) -> Settings:
    """Fewer rows need smaller batches, more passes, more noise and a livelier channel."""
    scarcity = max(1 - rows / 4_000, 0.0)
    return Settings(
        Architecture(widths=(1, 2, 3), filters=64, features=("word", "shape"), levelling=1.5),
        start_scale=0.3,
        optimizer="adam",
        learning_rate=0.005 - 0.002 * scarcity,
        channel_rate=0.003 * min((10_000 / rows) ** 0.25, 1.0),
        batch_size=min(max(round(1.3 * rows**0.5), 32), 384),
        passes=min(max(round(4_000 / rows ** (2 / 3)), 4), 30),
        patience=2,
        vector_dropout=0.25 * scarcity,
        word_dropout=0.08,
        norm_cap=None,
        adversary=0.1,
        averaged=True,
        balanced=True,
        uses_every_row=True,
    )


PUBLISHED: Mapping[str, Settings] = {
    "one-hot": Settings(
        Architecture(widths=(3, 5, 7), filters=1, activation="tanh", pretrained=False),
        one_hot=True,
        channel_spread=0.03,
        optimizer="momentum",
        learning_rate=0.01,
        batch_size=32,
        passes=50,
        patience=10,
        dropout=0.0,
        norm_cap=None,
    ),
    "kim-rand": Settings(Architecture(pretrained=False), channel_spread=0.25),
    "kim-static": Settings(Architecture(features=()), channel_rate=0.0),
    "kim-non-static": Settings(Architecture()),
    "kim-multichannel": Settings(Architecture(), static_copy=True),
}


def preset(name: str, rows: int) -> Settings:
    """The settings of a preset, for a task of so many rows."""
    return default_settings(rows) if name == "default" else PUBLISHED[name]
