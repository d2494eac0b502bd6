"""The names in a document, as runs of tagged words."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from sentfilter.document import Bools, Ints
from sentfilter.selection import english
from sentfilter.selection.words import Bytes, Gap, Words, spread

LONGEST_ABBREVIATION = 4  # letters before a stop within a name: J., Cn., Mrs., Prof.
LONGEST_NAME = 12  # words

_JOINERS = english.PREPOSITIONS | {"a", "and", "for", "the"}


class Kind(IntEnum):
    """Named after the classes of the prose model."""

    NONE = 0
    PERSON = 1
    LOCATION = 2
    ORGANIZATION = 3
    EVENT = 4
    WORK = 5


@dataclass(frozen=True, slots=True)
class Mentions:
    """Names in document order. Each runs from the word `firsts[i]` to the word `lasts[i]`."""

    firsts: Ints
    lasts: Ints
    kinds: Bytes

    def __len__(self) -> int:
        return len(self.firsts)

    def __getitem__(self, which: Bools | Ints) -> "Mentions":
        return Mentions(self.firsts[which], self.lasts[which], self.kinds[which])

    def of_kind(self, kind: Kind) -> "Mentions":
        return self[self.kinds == kind]

    @property
    def lengths(self) -> Ints:
        return self.lasts - self.firsts + 1

    @property
    def places(self) -> Ints:
        """Every word of every name."""
        return spread(self.firsts, self.lengths)

    def holding(self, places: Ints) -> Ints:
        """For each of some words, the name that it is part of, or -1."""
        before = np.searchsorted(self.firsts, places, side="right") - 1
        return np.where(places <= np.append(self.lasts, -1)[before], before, -1)


def find_mentions(words: Words, tags: Bytes) -> Mentions:
    """The runs of words of one kind, without a leading "the" or a closing "'s"."""
    places = np.flatnonzero(tags > 0).astype(np.int32)
    gaps, kinds = words.gaps[places], tags[places]
    is_abbreviation = (gaps == Gap.STOP) & (words.letters(places) <= LONGEST_ABBREVIATION)
    goes_on = ((gaps < Gap.STOP) | is_abbreviation) & (tags[places + 1] == kinds)
    # "St Paul's Cathedral" is one name, and "Caesar's Brutus" is two.
    is_possessive = words.among(["s"], places) & (words.gaps[places - 1] == Gap.APOSTROPHE)
    kept = ~is_possessive | (goes_on & (kinds != Kind.PERSON))
    places, goes_on = places[kept], (goes_on & np.roll(kept, -1))[kept]
    firsts, lasts = places[~np.roll(goes_on, 1)], places[~goes_on]
    is_article = words.among(["the"], firsts) | (
        words.among(_JOINERS, firsts) & ~words.is_capital[firsts]
    )
    firsts += is_article
    lasts -= words.among(_JOINERS | english.PARTICLES, lasts) & ~words.is_capital[lasts]
    is_name = (firsts <= lasts) & (lasts - firsts < LONGEST_NAME)
    return Mentions(firsts, lasts, tags[lasts])[is_name]
