"""What a model file says about itself. Reading it touches only the file's header."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from sentfilter.errors import ModelError

FORMAT_VERSION = 1
HEADER_KEY = "sentfilter"
LARGEST_HEADER = 20_000_000  # bytes
DEFAULT_MODEL = "prose"


@dataclass(frozen=True, slots=True)
class Architecture:
    """The shape of a network, in the terms of Kim (2014)."""

    widths: tuple[int, ...] = (3, 4, 5)
    filters: int = 100  # for each width
    activation: Literal["relu", "tanh"] = "relu"
    pretrained: bool = True
    # The trainable channel: one vector for each feature of a word, summed.
    features: tuple[str, ...] = ("word",)
    channel_size: int = 300
    channel: Literal["added", "beside"] = "added"  # how it meets the pretrained vector
    # Sizes of dense layers that each word's vector passes alone, before any convolution.
    mixing: tuple[int, ...] = ()
    tags_words: bool = False  # has a second head that classifies each position
    levelling: float = 0.0  # of the pretrained vectors' lengths: see `WordVectors.levelled`


@dataclass(frozen=True, slots=True)
class Card:
    """A model's classes and settings."""

    classes: tuple[str, ...]
    thresholds: dict[str, float]
    exclusive: bool  # a softmax over the classes, rather than a sigmoid for each
    architecture: Architecture
    meanings: dict[str, str] = field(default_factory=dict)
    groups: dict[str, tuple[str, ...]] = field(default_factory=dict)
    metrics: dict[str, dict[str, float]] = field(default_factory=dict)  # precision, recall, f1
    digest: str = ""  # of the whole model, word vectors included; set by saving
    path: Path = Path()  # where it was read from

    def to_json(self) -> str:
        fields = {name: value for name, value in asdict(self).items() if name != "path"}
        return json.dumps({"format": FORMAT_VERSION, **fields})


def bundled_folder() -> Path:
    """Where the bundled models are: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / "bundled" if (package / "bundled").is_dir() else package.parent / "models"


def read_card(model: str | Path = DEFAULT_MODEL) -> Card:
    """The card of a bundled model, by name, or of a model file."""
    path = _locate(model)
    try:
        return _parse(read_header(path), path)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise damaged(path) from error


def read_header(path: Path) -> str:
    """The card of a model file, exactly as it was written."""
    # A safetensors file opens with the size of its JSON header. The library would import NumPy,
    # which shell completion cannot wait for.
    try:
        with path.open("rb") as file:
            size = int.from_bytes(file.read(8), "little")
            return str(json.loads(file.read(min(size, LARGEST_HEADER)))["__metadata__"][HEADER_KEY])
    except OSError as error:
        raise ModelError(f"{path}: {error.strerror}") from error
    except (KeyError, TypeError, ValueError, RecursionError) as error:
        raise damaged(path) from error


def damaged(path: Path) -> ModelError:
    return ModelError(f"{path}: damaged, or not a sentfilter model")


def _locate(model: str | Path) -> Path:
    bundled = {path.stem: path for path in sorted(bundled_folder().glob("*.model"))}
    if isinstance(model, str) and model.lower() in bundled:
        return bundled[model.lower()]
    if not Path(model).exists():
        raise ModelError(f"{model}: no such model file; the bundled ones are {', '.join(bundled)}")
    return Path(model)


def _parse(header: str, path: Path) -> Card:
    fields = json.loads(header)
    if (version := fields.pop("format")) > FORMAT_VERSION:
        raise ModelError(f"{path}: model format {version} needs a newer sentfilter; please upgrade")
    fields["architecture"] = Architecture(**_with_tuples(fields["architecture"]))
    fields["groups"] = _with_tuples(fields["groups"])
    card = Card(**_with_tuples(fields), path=path)
    if set(card.thresholds) != set(card.classes):
        raise damaged(path)
    return card


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(v) if isinstance(v, list) else v for name, v in fields.items()}
