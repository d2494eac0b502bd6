"""A real model file whose weights are rules, so that a test knows every score beforehand."""

import numpy as np

from sentfilter.model.card import Architecture, Card
from sentfilter.model.features import Lexicon
from sentfilter.model.storage import Model, serialise
from sentfilter.model.vectors import WordVectors

KEYWORDS = {
    "person": ["caesar", "livia", "brutus"],
    "location": ["rome", "gaul"],
    "date": ["march", "june"],
    "quantity": ["two", "ten"],
}


def write_keyword_model(path, keywords=KEYWORDS, *, exclusive=False):
    """A class scores 0.8808 in a sentence with one of its keywords, and 0.1192 in any other."""
    classes, identity = tuple(keywords), np.eye(len(keywords), dtype=np.float32)
    words = [(word, column) for column, name in enumerate(classes) for word in keywords[name]]
    card = Card(
        classes,
        thresholds=dict.fromkeys(classes, 0.0 if exclusive else 0.5),
        exclusive=exclusive,
        architecture=Architecture(
            widths=(1,), filters=len(classes), pretrained=False, channel_size=len(classes)
        ),
        meanings={name: f"says {keywords[name][0]}" for name in classes},
        groups={"numeric": ("date", "quantity")} if keywords is KEYWORDS else {},
        metrics={classes[0]: {"precision": 0.75, "recall": 0.5, "f1": 0.6}},
    )
    weights = {
        "channel.kernel": np.vstack([0 * identity[0], *(identity[column] for _, column in words)]),
        "width1.kernel": identity[None],
        "width1.bias": np.zeros(len(classes), np.float32),
        "dense.kernel": 4 * identity,
        "dense.bias": np.full(len(classes), -2, np.float32),
    }
    lexicon = Lexicon(_no_vectors(), ("word",), [f"word {word}" for word, _ in words])
    path.write_bytes(serialise(Model(card, lexicon, weights)))
    return path


def _no_vectors():
    return WordVectors(
        words=np.array([b""], dtype="S8"),
        codes=np.zeros((1, 1), np.uint8),
        codebook=np.zeros((1, 2), np.float32),
        scales=np.zeros(1, np.float16),
        casing=np.zeros(1, np.uint8),
    )
