"""Changes the names in the training text at every pass, so that the network learns contexts."""

from dataclasses import replace

import numpy as np

from models.recipe.classes import CLASSES
from models.recipe.dataset import Dataset
from sentfilter.document import Ints, Tokens

COMMON = 150  # occurrences, from which a word is more than one name among many
SWAPPED = 0.12  # of rare names: another of the same class takes its place
MADE_AMBIGUOUS = 0.02  # of rare names: one like Washington takes its place
MISSPELT_NAMES = 0.15
MISSPELT_OTHERS = 0.02
NAMES_IN_CAPITALS = 0.03
SENTENCES_IN_CAPITALS = 0.004


class Disguises:
    """Extends a dataset's words with a misspelt and an upper-case form of each."""

    def __init__(self, dataset: Dataset, random: np.random.Generator) -> None:
        self._tokens, self._random = dataset.tokens, random
        words, ids = dataset.tokens.words, dataset.tokens.ids
        counts = np.bincount(ids, minlength=len(words))
        capitalised = np.array([word.istitle() and word.isalpha() for word in words])
        index = {word: position for position, word in enumerate(words)}

        def forms(spellings: list[str]) -> Ints:
            # Rare plain words are as good as unknown already, and there are very many.
            wanted = (capitalised | (counts >= 10)).tolist()
            chosen = [
                new if ok else old for new, old, ok in zip(spellings, words, wanted, strict=True)
            ]
            return np.array([index.setdefault(word, len(index)) for word in chosen], dtype=np.int32)

        letters = random.choice(list("aceilnorstu"), len(words)).tolist()
        self._misspelt = forms(list(map(_misspell, words, letters)))
        self._upper = forms([word.upper() for word in words])
        self.words = list(index)

        names = [CLASSES.index(name) for name in ("person", "location", "organization")]
        self._is_name = capitalised[ids] & (dataset.tags[:, names].max(axis=1) > 0.5)
        self._is_rare_name = (capitalised & (counts < COMMON))[ids]
        for_training = np.repeat(~dataset.held_out, np.diff(dataset.tokens.bounds))
        kinds = [
            for_training & capitalised[ids] & (dataset.tags[:, CLASSES.index(name)] > 0.9)
            for name in ("person", "location")
        ]
        self._swappable = [np.flatnonzero(kind & self._is_rare_name) for kind in kinds]
        uses = np.array([np.bincount(ids[kind], minlength=len(words)) for kind in kinds])
        is_ambiguous = (uses.min(axis=0) >= 3) & (uses.min(axis=0) > 0.1 * counts)
        self._ambiguous = np.flatnonzero(is_ambiguous[ids] & for_training)

    def apply(self) -> Tokens:
        ids, random = self._tokens.ids.copy(), self._random
        for names in self._swappable:
            for share, others in (SWAPPED, names), (MADE_AMBIGUOUS, self._ambiguous):
                chosen = names[random.random(len(names)) < share]
                ids[chosen] = self._tokens.ids[random.choice(others, len(chosen))]
        luck = random.random(len(ids), dtype=np.float32)
        misspelt = np.where(self._is_rare_name, luck < MISSPELT_NAMES, luck < MISSPELT_OTHERS)
        lengths = np.diff(self._tokens.bounds)
        upper = np.repeat(random.random(len(lengths)) < SENTENCES_IN_CAPITALS, lengths)
        upper |= self._is_name & (luck > 1 - NAMES_IN_CAPITALS)
        ids = np.where(upper, self._upper[ids], np.where(misspelt, self._misspelt[ids], ids))
        return replace(self._tokens, words=self.words, ids=ids)


def _misspell(word: str, letter: str) -> str:
    """One letter too many, as OCR might add: the word is unknown, yet keeps its shape and end."""
    if len(word) < 4 or not word.isalpha():
        return word
    cut = (len(word) - 1) // 2
    return word[:cut] + (letter.upper() if word.isupper() else letter) + word[cut:]
