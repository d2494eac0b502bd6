"""Small networks with random weights, as Keras has them and as a model."""

import numpy as np

from models.recipe.vectors import quantise
from sentfilter.model.card import Card
from sentfilter.model.storage import Model
from sentfilter.splitting import tokenize
from sentfilter.training.examples import Examples, build_lexicon
from sentfilter.training.loop import seed_everything
from sentfilter.training.network import KimCNN, Regularisation

CLASSES = ("red", "green", "blue")
KNOWN = "The ferry left Ostia in 49 B.C. with two hundred sacks of wheat, and it came back empty."


def random_network(architecture, *, exclusive=False):
    seed_everything(0)
    random = np.random.default_rng(0)
    words = sorted({word.lower().encode() for word in KNOWN.split()[::2]} | {b""})
    table = random.normal(0, 0.5, (len(words), 8)) * (np.arange(len(words)) > 0)[:, None]
    vectors = quantise(words, table, list(range(len(words))))
    lexicon = build_lexicon(vectors, architecture.features, tokenize([KNOWN]))
    network = KimCNN(architecture, len(lexicon.entries), len(CLASSES), Regularisation())
    network(keras_inputs(lexicon, [KNOWN]))
    network.set_weights([random.normal(0, 0.3, weight.shape) for weight in network.get_weights()])
    card = Card(CLASSES, dict.fromkeys(CLASSES, 0.5), exclusive, architecture)
    return network, Model(card, lexicon, network.export_weights())


def keras_inputs(lexicon, texts):
    tokens, targets = tokenize(texts), np.zeros((len(texts), len(CLASSES)), np.float32)
    examples = Examples(lexicon, tokens, lexicon.look_up(tokens.words), targets, targets)
    return examples.batch(np.arange(len(texts))).inputs
