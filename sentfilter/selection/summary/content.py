"""What each of some sentences says, as a set of weighted word stems."""

from collections.abc import Collection

import numpy as np

from sentfilter.document import Ints, Role
from sentfilter.selection import english
from sentfilter.selection.survey import Survey
from sentfilter.selection.words import Weights, Words

STEM = 6  # letters: enough to keep most words apart, and few enough to drop most endings
IN_HEADING = 1.5  # how much more a word weighs if the author put it in a heading
LENGTH_POWER = 0.6  # a long sentence says more, but not in proportion


class Content:
    def __init__(self, survey: Survey, rows: Ints) -> None:
        words = survey.words
        stem_of, size = _stems(words)
        ranks = np.full(len(words.bounds), -1)
        ranks[rows] = np.arange(len(rows))
        stems = stem_of.take(words.terms)
        places = np.flatnonzero(stems >= 0)
        stems, sentences = stems.take(places), words.sentences.take(places)
        owners = ranks.take(sentences)
        pairs = np.sort((owners * size + stems)[owners >= 0])
        self._owners, self._stems = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], size)
        self._bounds = np.searchsorted(self._owners, np.arange(len(rows) + 1))
        self._lengths = np.diff(words.bounds)[rows]

        # A stem matters if the selection keeps coming back to it, and the document does not.
        rarity = np.log(1 + len(words) / (1 + np.bincount(stems, minlength=size)))
        self._weights = np.log1p(np.bincount(self._stems, minlength=size)) * rarity
        is_title = (survey.table.roles == Role.HEADING) & ~survey.is_apparatus
        self._weights[stems[np.append(is_title, False).take(sentences)]] *= IN_HEADING  # once each

    def centrality(self) -> Weights:
        """How much of what the selection is about each sentence holds."""
        sums = np.bincount(self._owners, self._weights.take(self._stems), len(self._lengths))
        return np.asarray((1 + sums) / (1 + self._lengths) ** LENGTH_POWER)

    def stems(self, sentence: int) -> frozenset[int]:
        return frozenset(self._stems[self._bounds[sentence] : self._bounds[sentence + 1]].tolist())

    def weigh(self, stems: Collection[int]) -> float:
        return float(sum(map(self._weights.item, stems)))


def _stems(words: Words) -> tuple[Ints, int]:
    """For each term the number of its stem, or -1 for a function word; and how many there are."""
    numbers: dict[str, int] = {}
    stems = [
        -1
        if word in english.FUNCTION_WORDS
        else numbers.setdefault(word.removesuffix("s")[:STEM], len(numbers))
        for word in words.vocabulary
    ]
    return np.array(stems, dtype=np.int32), len(numbers)
