"""Builds `english.vectors` from the word vectors of spaCy's `en_core_web_lg`."""

from collections import defaultdict
from itertools import product
from math import log2
from pathlib import Path

import numpy as np
import typer
from safetensors.numpy import save
from spacy.vocab import Vocab

from sentfilter.document import Floats
from sentfilter.model.features import fold
from sentfilter.model.vectors import WordVectors

WORD_BYTES = 16
COMMON = 20_000  # spellings this frequent are kept, whatever they are made of
RAREST_PLAIN_WORD = 270_000  # rarer ones are mostly typing errors; names are kept to the end
TYPICAL_SIZE = 0.25  # of a component, near that of the word2vec vectors that Kim's settings suit
# The 16 levels with the least squared error for a normal distribution (Max, 1960).
HALF_LEVELS = np.array([0.1284, 0.3881, 0.6568, 0.9424, 1.256, 1.618, 2.069, 2.733])
LEVELS = np.concatenate([-HALF_LEVELS[::-1], HALF_LEVELS])


def main(pipeline: Path, output: Path) -> None:
    """PIPELINE is the folder of en_core_web_lg that holds config.cfg."""
    vocab = Vocab().from_disk(pipeline / "vocab")
    ranks: dict[str, dict[str, int]] = defaultdict(dict)  # spaCy lists spellings by frequency
    rows: dict[bytes, tuple[int, str]] = {}
    for rank, (key, row) in enumerate(vocab.vectors.key2row.items(), start=1):
        spelling = vocab.strings[key]
        word = fold(spelling)
        case = "upper" if spelling.isupper() else "title" if spelling[0].isupper() else "lower"
        ranks[word].setdefault(case, rank)
        wanted = word.isalpha() and (rank < RAREST_PLAIN_WORD or case == "title")
        if word and (rank < COMMON or wanted):
            rows.setdefault(word.encode()[:WORD_BYTES], (row, word))

    table = np.asarray(vocab.vectors.data)
    common = table[[row for row, _ in rows.values()][:COMMON]]
    words = sorted(rows)
    vectors = (table[[rows[word][0] for word in words]] - common.mean(axis=0)) / common.std(axis=0)
    casing = [_casing(ranks[rows[word][1]]) for word in words]
    vectors = np.vstack([np.zeros_like(vectors[:1]), vectors * TYPICAL_SIZE])
    output.write_bytes(save(quantise([b"", *words], vectors, [0, *casing]).to_tensors()))
    print(f"{len(words):,} words")


def _casing(ranks: dict[str, int]) -> int:
    """A code for how much commoner a word is in lower case than capitalised, and how common."""
    lower, title, upper = (ranks.get(case, 1_000_000) for case in ("lower", "title", "upper"))
    leaning = 7 if upper < min(lower, title) else 3 + max(-3, min(3, round(log2(title / lower))))
    rarity = sum(min(ranks.values()) > limit for limit in (5_000, 30_000, 120_000))
    return 1 + 8 * rarity + leaning


def quantise(words: list[bytes], vectors: Floats, casing: list[int]) -> WordVectors:
    scales = np.sqrt(np.square(vectors).mean(axis=1))
    edges = (LEVELS[1:] + LEVELS[:-1]) / 2
    levels = np.searchsorted(edges, vectors / np.maximum(scales, 1e-9)[:, None]).astype(np.uint8)
    return WordVectors(
        words=np.array(words, dtype=f"S{WORD_BYTES}"),
        codes=levels[:, 0::2] * np.uint8(len(LEVELS)) + levels[:, 1::2],
        codebook=np.array(list(product(LEVELS, repeat=2)), dtype=np.float32),
        scales=scales.astype(np.float16),
        casing=np.array(casing, dtype=np.uint8),
    )


if __name__ == "__main__":
    typer.run(main)
