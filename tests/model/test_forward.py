from dataclasses import replace

import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given, settings
from hypothesis import strategies as st

from sentfilter.model import table
from sentfilter.model.card import Architecture, read_card
from sentfilter.model.forward import LONGEST_PIECE, Classifier
from sentfilter.model.storage import load_model
from sentfilter.splitting import tokenize
from tests.model.networks import KNOWN, keras_inputs, random_network

PAPER = Architecture(widths=(3, 4, 5), filters=6, channel_size=8)
TAGGING = Architecture(
    widths=(3, 5, 7),
    filters=6,
    features=("cased", "shape", "kind", "first3", "last2"),
    channel_size=4,
    channel="beside",
    mixing=(10, 5),
    tags_words=True,
)
TEXTBOOK = replace(PAPER, widths=(1, 2, 7), filters=1, activation="tanh", pretrained=False)
LONG = " ".join(np.random.default_rng(0).choice(KNOWN.split(), 2 * LONGEST_PIECE + 7))
TEXTS = [KNOWN, "Ostia", "Nobody has seen these words.", "It came back.", "It left empty.", LONG]


@pytest.mark.parametrize(
    ("architecture", "exclusive"), [(PAPER, True), (TAGGING, False), (TEXTBOOK, True)]
)
def test_the_table_form_equals_keras(architecture, exclusive):
    network, model = random_network(architecture, exclusive=exclusive)
    logits, _ = network(keras_inputs(model.lexicon, TEXTS))
    expected = (tf.nn.softmax if exclusive else tf.sigmoid)(logits).numpy()
    assert np.ptp(expected, axis=0).max() > 0.05  # the sentences are told apart
    np.testing.assert_allclose(Classifier(model).label(tokenize(TEXTS)).scores, expected, atol=4e-3)


@pytest.fixture(scope="module")
def prose():
    return load_model(read_card("prose"))


def test_a_sentence_scores_the_same_alone_and_in_a_batch(prose, samples):
    texts = (samples / "rome.txt").read_text(encoding="utf-8").splitlines()
    together = Classifier(prose).label(tokenize(texts))
    classifier = Classifier(prose)
    for index in range(0, len(texts), 7):
        alone = classifier.label(tokenize([texts[index]]))
        assert alone.scores[0].tobytes() == together.scores[index].tobytes()
        own_spans = together.spans[together.spans[:, 0] == index]
        assert alone.spans[:, 1:].tolist() == own_spans[:, 1:].tolist()


def test_a_full_table_changes_no_score(prose, monkeypatch):
    texts = [f"Legate{n} sent {n} men to Fort{n % 700}." for n in range(1500)]
    roomy = Classifier(prose).label(tokenize(texts))
    monkeypatch.setattr(table, "TABLE_BYTES", 0)
    cramped = Classifier(prose).label(tokenize(texts))
    assert np.array_equal(roomy.scores, cramped.scores)


@pytest.fixture(scope="module")
def classifier(prose):
    return Classifier(prose)


@settings(max_examples=60)
@given(st.lists(st.lists(st.text(max_size=6) | st.sampled_from(KNOWN.split())).map(" ".join)))
def test_any_text_gets_probabilities_and_spans_inside_it(classifier, texts):
    labels = classifier.label(tokenize(texts))
    assert labels.scores.shape == (len(texts), len(labels.classes))
    assert ((labels.scores >= 0) & (labels.scores <= 1)).all()
    assert labels.spans.tolist() == sorted(labels.spans.tolist())
    for sentence, start, end, _ in labels.spans:
        assert 0 <= start < end <= len(texts[sentence])


def test_a_model_without_a_tagger_marks_the_words_that_pooling_chose(keyword_model):
    text = "In June the fleet took Livia home."
    labels = Classifier(load_model(read_card(keyword_model))).label(tokenize([text]))
    marked = [(text[start:end], labels.classes[label]) for _, start, end, label in labels.spans]
    assert marked == [("June", "date"), ("Livia", "person")]
