"""Builds `prose.model` in stages, each of which leaves its result in a work folder."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import typer

from models.recipe.classes import CLASSES, GROUPS, MEANINGS
from models.recipe.dataset import Dataset, build_dataset
from models.recipe.schooling import School
from models.recipe.tutor import Tutor
from sentfilter.document import Bools, Floats
from sentfilter.model.card import Architecture, Card, bundled_folder
from sentfilter.model.features import Lexicon
from sentfilter.model.storage import Model, serialise
from sentfilter.model.vectors import BUNDLED_VECTORS, load_vectors
from sentfilter.training.examples import build_lexicon
from sentfilter.training.loop import seed_everything
from sentfilter.training.network import KimCNN, Regularisation

SEED = 0
STUDENT = Architecture(
    widths=(3, 5, 7),
    filters=128,
    features=("cased", "shape", "kind", "first3", "last2", "last3", "last4"),
    channel_size=48,
    channel="beside",
    mixing=(256, 96),
    tags_words=True,
)
TUTOR = replace(STUDENT, widths=(3,), filters=96, mixing=(384, 96))
NOISE = Regularisation(dropout=0.3, vector_dropout=0.1, channel_spread=0.05)
FEWEST_OCCURRENCES = 6

app = typer.Typer()


def _lexicon(dataset: Dataset) -> Lexicon:
    vectors = load_vectors(bundled_folder() / BUNDLED_VECTORS)
    return build_lexicon(vectors, STUDENT.features, dataset.tokens, FEWEST_OCCURRENCES)


def _is_plain(dataset: Dataset) -> Bools:
    """No class so far, and no capital or digit after the first word: there is less to learn."""
    tokens = dataset.tokens
    marked = np.array([w[0].isupper() or w[0].isdigit() for w in tokens.words])[tokens.ids]
    marked[tokens.bounds[:-1]] = False
    has_mark = np.logical_or.reduceat(marked, tokens.bounds[:-1])
    return ~has_mark & (dataset.targets.max(axis=1) < 0.1)


def _labelled_chances(dataset: Dataset) -> Floats:
    chances = np.where(_is_plain(dataset), 0.35, 1.0).astype(np.float32)
    chances[dataset.from_sources("entities/fewnerd")] *= 0.6
    chances[dataset.from_sources("sentences")] *= 0.7
    chances[dataset.from_sources("prose") & (dataset.targets.max(axis=1) < 1)] = 0
    return chances


@app.command()
def gather(data: Path, work: Path) -> None:
    """Reads the corpora and applies the rules."""
    work.mkdir(parents=True, exist_ok=True)
    build_dataset(data).save(work / "dataset.npz")


@app.command()
def tutor(work: Path, passes: int = 3) -> None:
    """Trains the slow network, and lets it label every sentence."""
    seed_everything(SEED)
    dataset = Dataset.load(work / "dataset.npz")
    lexicon = _lexicon(dataset)
    school = School(dataset, lexicon, SEED)
    network = Tutor(TUTOR, len(lexicon.entries), len(CLASSES), NOISE)
    trainer = school.train(network, _labelled_chances(dataset), passes, 3e-3, dataset)
    network.save_weights(work / "tutor.weights.h5")
    scores, tags = school.predict(trainer, np.ones_like(dataset.held_out))
    np.savez(work / "opinions.npz", scores=scores, tags=tags)


@app.command()
def student(work: Path, output: Path, passes: int = 1) -> None:
    """Trains the Kim CNN."""
    seed_everything(SEED)
    dataset = Dataset.load(work / "dataset.npz")
    lexicon = _lexicon(dataset)
    network = KimCNN(STUDENT, len(lexicon.entries), len(CLASSES), NOISE)
    School(dataset, lexicon, SEED).train(network, _labelled_chances(dataset), passes, 3e-3, dataset)
    card = Card(CLASSES, dict.fromkeys(CLASSES, 0.5), False, STUDENT, MEANINGS, GROUPS)
    output.write_bytes(serialise(Model(card, lexicon, network.export_weights()), bundled=True))


if __name__ == "__main__":
    app()
