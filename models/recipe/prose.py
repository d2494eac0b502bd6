"""Builds `prose.model` in stages, each of which leaves its result in a work folder."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import typer

from models.recipe.calibration import calibrate
from models.recipe.classes import CLASSES, GROUPS, MEANINGS
from models.recipe.dataset import Dataset, build_dataset
from models.recipe.distilling import student_chances, tutor_chances, with_opinions
from models.recipe.schooling import School
from models.recipe.tutor import Tutor
from sentfilter.model.card import Architecture, Card, bundled_folder, read_card
from sentfilter.model.features import Lexicon
from sentfilter.model.storage import Model, load_model, serialise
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
TUTOR_NOISE = Regularisation(dropout=0.3, vector_dropout=0.1, channel_spread=0.05)
STUDENT_NOISE = replace(TUTOR_NOISE, dropout=0.2, vector_dropout=0.05)
# How much more a reading counts than another label. Definitions have no other good labels.
TUTOR_READING_WEIGHTS = [3.0] * len(CLASSES)
STUDENT_READING_WEIGHTS = [6.0 if name == "definition" else 3.0 for name in CLASSES]
RATE = 3e-3
FEWEST_OCCURRENCES = 6

app = typer.Typer()


def _lexicon(dataset: Dataset) -> Lexicon:
    vectors = load_vectors(bundled_folder() / BUNDLED_VECTORS)
    return build_lexicon(vectors, STUDENT.features, dataset.tokens, FEWEST_OCCURRENCES)


@app.command()
def gather(data: Path, work: Path) -> None:
    """Reads the corpora and applies the rules."""
    work.mkdir(parents=True, exist_ok=True)
    build_dataset(data, SEED).save(work / "dataset.npz")


@app.command()
def tutor(work: Path, passes: int = 3) -> None:
    """Trains the slow network, and lets it label every sentence."""
    seed_everything(SEED)
    dataset = Dataset.load(work / "dataset.npz")
    lexicon = _lexicon(dataset)
    school = School(dataset, lexicon, TUTOR_READING_WEIGHTS, SEED)
    network = Tutor(TUTOR, len(lexicon.entries), len(CLASSES), TUTOR_NOISE)
    trainer = school.train(network, tutor_chances(dataset), passes, RATE, dataset)
    scores, tags = school.predict(trainer, np.ones_like(dataset.held_out))
    np.savez(work / "opinions.npz", scores=scores, tags=tags)


@app.command()
def student(work: Path, passes: int = 3) -> None:
    """Trains the Kim CNN on the labels and on the tutor's opinions."""
    seed_everything(SEED)
    labelled = Dataset.load(work / "dataset.npz")
    dataset = with_opinions(labelled, **np.load(work / "opinions.npz"))
    lexicon = _lexicon(dataset)
    network = KimCNN(STUDENT, len(lexicon.entries), len(CLASSES), STUDENT_NOISE)
    school = School(dataset, lexicon, STUDENT_READING_WEIGHTS, SEED)
    school.train(network, student_chances(dataset), passes, RATE, labelled)
    card = Card(CLASSES, dict.fromkeys(CLASSES, 0.5), False, STUDENT, MEANINGS, GROUPS)
    model = Model(card, lexicon, network.export_weights())
    (work / "student.model").write_bytes(serialise(model, bundled=True))


@app.command()
def finish(work: Path, output: Path) -> None:
    """Calibrates the student, and writes the model."""
    model = load_model(read_card(work / "student.model"))
    output.write_bytes(
        serialise(calibrate(model, Dataset.load(work / "dataset.npz")), bundled=True)
    )


if __name__ == "__main__":
    app()
