"""Model files: one safetensors file, with the card in its header and no pickle anywhere."""

import hashlib
import json
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from sentfilter.document import Floats
from sentfilter.model.card import HEADER_KEY, Card, bundled_folder, damaged, read_header
from sentfilter.model.features import Lexicon
from sentfilter.model.vectors import BUNDLED_VECTORS, WordVectors

_ENTRIES = "channel.entries"
_VECTORS = "vectors."


@dataclass(frozen=True, slots=True)
class Model:
    """A trained network. Its weights are named `<layer>.kernel` and `<layer>.bias`."""

    card: Card
    lexicon: Lexicon
    weights: dict[str, Floats]


def load_model(card: Card) -> Model:
    """The model that a card was read from, checked against the card's digest."""
    tensors = _read_tensors(card.path)
    if not any(name.startswith(_VECTORS) for name in tensors):
        tensors |= _read_tensors(bundled_folder() / BUNDLED_VECTORS)
    if _digest(read_header(card.path).replace(card.digest, ""), tensors) != card.digest:
        raise damaged(card.path)
    entries = json.loads(tensors.pop(_ENTRIES).tobytes())
    lexicon = Lexicon(WordVectors.from_tensors(tensors), card.architecture.features, entries)
    weights = {
        name: tensor.astype(np.float32)
        for name, tensor in tensors.items()
        if not name.startswith(_VECTORS)
    }
    return Model(card, lexicon, weights)


def serialise(model: Model, *, bundled: bool = False) -> bytes:
    """A model's file. Only a bundled model leaves out the word vectors, which all of them share."""
    entries = np.frombuffer(json.dumps(list(model.lexicon.entries)).encode(), dtype=np.uint8)
    own = {name: weight.astype(np.float16) for name, weight in model.weights.items()}
    whole = own | {_ENTRIES: entries} | model.lexicon.vectors.to_tensors()
    card = replace(model.card, digest=_digest(replace(model.card, digest="").to_json(), whole))
    kept = {n: t for n, t in whole.items() if not (bundled and n.startswith(_VECTORS))}
    return save(kept, metadata={HEADER_KEY: card.to_json()})


def _read_tensors(path: Path) -> dict[str, np.ndarray]:
    try:
        return load_file(path)
    except (OSError, SafetensorError, TypeError) as error:
        raise damaged(path) from error


def _digest(header: str, tensors: dict[str, np.ndarray]) -> str:
    digest = hashlib.sha256(header.encode())
    for name, tensor in sorted(tensors.items()):
        digest.update(f"{name} {tensor.dtype} {tensor.shape}".encode())
        digest.update(np.ascontiguousarray(tensor).data)
    return digest.hexdigest()
