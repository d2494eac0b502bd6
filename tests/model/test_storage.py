import numpy as np
import pytest
from safetensors.numpy import load_file, save

from sentfilter.errors import ModelError
from sentfilter.model.card import HEADER_KEY, read_card, read_header
from sentfilter.model.storage import load_model, serialise


def test_a_loaded_model_saves_to_the_same_bytes(keyword_model):
    assert serialise(load_model(read_card(keyword_model))) == keyword_model.read_bytes()


def test_a_copy_of_a_bundled_model_holds_its_own_vectors(tmp_path, monkeypatch):
    prose = load_model(read_card("PROSE"))
    (tmp_path / "copy.model").write_bytes(serialise(prose))
    monkeypatch.setattr("sentfilter.model.storage.bundled_folder", lambda: tmp_path)
    copy = load_model(read_card(tmp_path / "copy.model"))
    assert np.array_equal(copy.lexicon.vectors.codes, prose.lexicon.vectors.codes)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"text,label\n",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-1] + bytes([data[-1] ^ 1]),
        lambda data: data.replace(b"0.75", b"0.95"),
        lambda data: data.replace(b"widths", b"wodths"),
        lambda data: save({"other": np.zeros(1)}),
    ],
)
def test_damage_is_an_error_that_names_the_file(keyword_model, tmp_path, damage):
    path = tmp_path / "hurt.model"
    path.write_bytes(damage(keyword_model.read_bytes()))
    with pytest.raises(ModelError, match=r"hurt\.model: damaged"):
        load_model(read_card(path))


def test_a_newer_format_asks_for_an_upgrade(keyword_model, tmp_path):
    header = read_header(keyword_model).replace('"format": 1', '"format": 2')
    (tmp_path / "new.model").write_bytes(save(load_file(keyword_model), {HEADER_KEY: header}))
    with pytest.raises(ModelError, match="format 2 needs a newer sentfilter"):
        read_card(tmp_path / "new.model")


def test_a_missing_model_lists_the_bundled_ones():
    with pytest.raises(ModelError, match=r"porse: no such model file; .* prose"):
        read_card("porse")


def test_a_folder_is_not_a_model(tmp_path):
    with pytest.raises(ModelError, match=tmp_path.name):
        read_card(tmp_path)


def test_missing_word_vectors_are_named(tmp_path, monkeypatch):
    card = read_card("prose")
    monkeypatch.setattr("sentfilter.model.storage.bundled_folder", lambda: tmp_path)
    with pytest.raises(ModelError, match=r"english\.vectors: damaged"):
        load_model(card)
