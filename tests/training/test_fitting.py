from typing import get_args

import numpy as np
import pytest

from sentfilter.cli.train import Preset
from sentfilter.errors import UsageError
from sentfilter.model.card import Card, bundled_folder
from sentfilter.model.forward import softmax
from sentfilter.model.storage import Model, serialise
from sentfilter.model.vectors import BUNDLED_VECTORS, load_vectors
from sentfilter.splitting import tokenize
from sentfilter.training import fitting, splits
from sentfilter.training.learner import Learner
from sentfilter.training.presets import PUBLISHED, preset
from sentfilter.training.scoring import score
from sentfilter.training.task import Task

ANIMALS = ["dog", "cat", "horse", "sheep", "goat", "rabbit", "fox", "wolf", "bear", "deer"]
TOOLS = ["hammer", "saw", "drill", "wrench", "chisel", "pliers", "screwdriver", "axe", "spade"]
TASK = Task(
    [f"{'Look at the ' * (len(word) % 3)}{word}" for word in ANIMALS + TOOLS],
    ("animal", "tool"),
    np.array([[word in ANIMALS, word in TOOLS] for word in ANIMALS + TOOLS]),
)
ROWS = np.arange(len(TASK.texts), dtype=np.int32)
SMALL = preset("default", len(ROWS)).changed(widths=(1,), filters=16, passes=8)


@pytest.fixture(scope="module")
def vectors():
    return load_vectors(bundled_folder() / BUNDLED_VECTORS)


def test_the_command_offers_every_preset():
    assert set(get_args(Preset)) == {"default", *PUBLISHED}


@pytest.mark.parametrize("name", ["default", "one-hot", "kim-static", "kim-multichannel"])
def test_numpy_gives_the_scores_of_keras(name, vectors):
    settings = preset(name, len(ROWS)).changed(widths=(2, 3), filters=3, start_scale=2.0)
    learner = Learner(
        tokenize(TASK.texts), TASK.truth, vectors, settings, exclusive=True, rows=len(ROWS), seed=0
    )
    before = learner.network.export_weights()
    state = learner.advance(learner.start, [*learner.batches(ROWS)] * 20)
    weights = learner.weights(state)
    card = Card(TASK.classes, dict.fromkeys(TASK.classes, 0), True, learner.network.architecture)
    scores = score(Model(card, learner.lexicon, weights), TASK.texts)

    assert scores == pytest.approx(softmax(learner.logits(state, ROWS)), abs=0.01)
    assert np.ptp(scores[:, 0]) > 0.03
    moved = {part: (weights[part] != before[part]).any() for part in weights}
    assert moved["channel.kernel"] == (name != "kim-static")
    assert moved["width3.kernel"] == (name != "one-hot")


def test_the_same_seed_gives_the_same_file_and_unseen_words_count(vectors):
    first, again, other = (fitting.fit(TASK, SMALL, vectors, seed=s).model for s in (1, 1, 2))
    assert serialise(first, bundled=True) == serialise(again, bundled=True)
    assert (first.weights["dense.kernel"] != other.weights["dense.kernel"]).any()
    assert score(first, ["elephant", "spanner"]).argmax(axis=1).tolist() == [0, 1]


def test_a_large_set_ends_with_a_pass_over_the_held_out_rows_too(vectors, monkeypatch):
    monkeypatch.setattr(splits, "LARGEST_CROSS_VALIDATED", 10)
    monkeypatch.setattr(fitting, "LARGEST_RERUN", 10)
    shares = []
    outcome = fitting.fit(TASK, SMALL, vectors, progress=lambda doing, done: shares.append(done))
    assert (outcome.folds, len(outcome.scored)) == (1, 2)
    assert outcome.model.weights["channel.kernel"][1:].any(axis=1).all()
    assert shares == sorted(shares)
    assert shares[-1] == pytest.approx(1)


def test_a_run_that_diverges_gives_no_model(vectors):
    wild = SMALL.changed(learning_rate=1e6, adversary=0.0)
    with pytest.raises(UsageError, match="diverged"):
        fitting.fit(TASK, wild, vectors, validation=TASK)
