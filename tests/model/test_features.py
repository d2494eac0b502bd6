import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.recipe.vectors import quantise
from sentfilter.model.features import FEATURES, Lexicon, describe, fold

TABLE = np.vstack([np.zeros(300), np.random.default_rng(0).normal(size=(2, 300))])
VECTORS = quantise([b"", b"caesar", b"rome"], TABLE, [0, 5, 6])


@pytest.mark.parametrize(
    ("written", "folded"),
    [("CÆSAR’S", "caesar's"), ("Dvořák", "dvorak"), ("Clœlius", "cloelius"), ("ﬁrst", "first")],
)
def test_fold(written, folded):
    assert fold(written) == folded


def test_features_keep_the_values_that_saved_models_know():
    names = ["word", "cased", "shape", "kind", "first3", "last2", "last3", "last4"]
    columns = describe(["Cæsar", "1914", "xiv", "COVID-19"], VECTORS, names)
    assert [[entry.split(" ", 1)[1] for entry in column] for column in columns] == [
        ["caesar", "1914", "xiv", "covid-19"],
        ["CAESAR", "1914", "xiv", "COVID-19"],
        ["Xxx", "dddd", "xx", "XXXXX-dd"],
        ["title 5", "number 9 False", "lower numeral", "upper 0"],
        ["CAE", "191", "xiv", "COV"],
        ["AR", "14", "iv", "19"],
        ["SAR", "914", "xiv", "-19"],
        ["ESAR", "1914", "xiv", "D-19"],
    ]


@given(st.lists(st.text(min_size=1)))
def test_any_word_can_be_looked_up(words):
    rows = Lexicon(VECTORS, list(FEATURES), ["shape xx"]).look_up(words)
    assert rows.channel.shape == (len(words), len(FEATURES))
    assert rows.vectors.shape == (len(words),)


def test_vectors_survive_quantising_and_unknown_words_are_zero():
    rows = VECTORS.find(["rome", "romans", "aaa", "zzz", "caesar"])
    assert rows.tolist() == [2, 0, 0, 0, 1]
    error = VECTORS.decode(rows) - TABLE[rows]
    assert np.linalg.norm(error) < 0.13 * np.linalg.norm(TABLE)
    assert not VECTORS.decode(rows[1:4]).any()
