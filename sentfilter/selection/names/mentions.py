"""Where a document names someone or something: the model's spans, corrected by one another.

The model sees one sentence at a time, so it misses a name here and calls a man a town there. A
name rarely changes its kind within a document, so its other mentions outvote such slips.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from sentfilter.document import Bools, Ints, Labels
from sentfilter.selection import english
from sentfilter.selection.words import Bytes, Gap, Words, spread

OUTVOTED = 1 / 3  # a kind with less than this share of a word's votes is taken for a slip
LONGEST_ABBREVIATION = 4  # letters before a stop within a name: J., Cn., Mrs., Prof.
LONGEST_NAME = 12  # words

_PLACE_PREPOSITIONS = ("in", "at", "near", "into")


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


def tag_words(words: Words, labels: Labels) -> Bytes:
    """The kind of name that each word is part of."""
    tags = _from_spans(words, labels)
    mentions = find_mentions(words, tags)
    # "New" and "Bank" are no names on their own, as any part of a person's name may be.
    voters = mentions[(mentions.lengths == 1) | (mentions.kinds == Kind.PERSON)].places
    ballots = words.terms[voters] * len(Kind) + tags[voters]
    votes = np.bincount(ballots, minlength=len(words.vocabulary) * len(Kind)).reshape(-1, len(Kind))
    totals, winners = votes.sum(axis=1), votes.argmax(axis=1)

    alone = _unless_located(words, tags, mentions.firsts[mentions.lengths == 1])
    terms = words.terms[alone]
    slips = alone[votes[terms, tags[alone]] < OUTVOTED * totals[terms]]
    untagged = np.flatnonzero(words.is_capital & (tags == Kind.NONE))
    is_name = 2 * totals >= np.bincount(words.terms[untagged], minlength=len(totals))
    is_name &= 2 * totals >= np.bincount(words.terms[~words.is_capital], minlength=len(totals))
    missed = untagged[is_name[words.terms[untagged]] & _is_full_word(words, untagged)]
    for places in (slips, missed):
        tags[places] = winners[words.terms[places]]
    return _with_whole_names(words, tags)


def tag_as_person(words: Words, tags: Bytes, name: Collection[str]) -> Bytes:
    """The same tags, knowing that these words are a person's name wherever they stand alone."""
    places = np.flatnonzero(words.among(name) & words.is_capital)
    others = (tags != Kind.NONE) & (tags != Kind.PERSON)
    others[places] = False
    is_in_other_name = others[places - 1] & (words.gaps[places - 1] == Gap.SPACE)
    is_in_other_name |= others[places + 1] & (words.gaps[places] == Gap.SPACE)
    tags = tags.copy()
    tags[
        _unless_located(words, tags, places[~(is_in_other_name & (tags[places] > Kind.PERSON))])
    ] = Kind.PERSON
    return _with_whole_names(words, tags)


def find_mentions(words: Words, tags: Bytes) -> Mentions:
    """The runs of words of one kind, without a leading "the" or a closing "'s"."""
    places = np.flatnonzero(tags).astype(np.int32)
    is_possessive = words.among(["s"], places) & (words.gaps[places - 1] == Gap.APOSTROPHE)
    places = places[~(is_possessive & ~(_is_joined(words, tags, places) & (tags[places] > 1)))]
    goes_on = _is_joined(words, tags, places) & (np.roll(places, -1) == places + 1)
    firsts, lasts = places[~np.roll(goes_on, 1)], places[~goes_on]
    firsts += words.among(english.FUNCTION_WORDS, firsts) & (words.gaps[firsts] != Gap.STOP)
    lasts -= words.among(english.PARTICLES | {"and"}, lasts) & ~words.is_capital[lasts]
    is_name = (firsts <= lasts) & (lasts - firsts < LONGEST_NAME)
    return Mentions(firsts, lasts, tags[lasts])[is_name]


def _from_spans(words: Words, labels: Labels) -> Bytes:
    kinds = np.array([Kind.__members__.get(name.upper(), 0) for name in labels.classes], np.uint8)
    rows, starts, ends, classes = labels.spans[kinds[labels.spans[:, 3]] > 0].T
    offsets = words.offsets[rows].astype(np.int32)
    firsts = np.searchsorted(words.starts, offsets + starts)
    lengths = np.searchsorted(words.starts, offsets + ends) - firsts
    order = np.argsort(lengths, kind="stable")  # the longest is written last: "Theatre of Pompey"
    tags = np.zeros(len(words), dtype=np.uint8)
    tags[spread(firsts[order], lengths[order])] = np.repeat(kinds[classes[order]], lengths[order])
    people = np.flatnonzero(tags == Kind.PERSON)
    tags[people[words.among(["and", "or"], people)]] = Kind.NONE
    return tags


def _is_joined(words: Words, tags: Bytes, places: Ints) -> Bools:
    """Whether the name at each place goes on in the next word."""
    gaps = words.gaps[places]
    is_close = (gaps < Gap.STOP) | (
        (gaps == Gap.STOP) & _is_short(words, places, LONGEST_ABBREVIATION)
    )
    return is_close & (tags[places + 1] == tags[places])


def _is_short(words: Words, places: Ints, letters: int) -> Bools:
    return words.ends[places] - words.starts[places] <= letters


def _is_full_word(words: Words, places: Ints) -> Bools:
    is_listed = words.among(english.FUNCTION_WORDS | english.TITLES | english.EPITHETS, places)
    return ~is_listed & ~_is_short(words, places, 2)


def _unless_located(words: Words, tags: Bytes, places: Ints) -> Ints:
    """Washington may be a man throughout a book, and still a town in "at Washington"."""
    is_located = (tags[places] == Kind.LOCATION) & words.among(_PLACE_PREPOSITIONS, places - 1)
    return places[~is_located | (words.gaps[places] == Gap.APOSTROPHE)]


def _with_whole_names(words: Words, tags: Bytes) -> Bytes:
    """Adds what tells namesakes apart: "L. Caesar", "Mrs Bennet", "Cato the Younger"."""
    people = np.flatnonzero(tags == Kind.PERSON).astype(np.int32)
    before = people[tags[people - 1] == Kind.NONE] - 1
    is_initial = _is_short(words, before, 1) & (words.gaps[before] == Gap.STOP)
    is_initial &= words.is_capital[before] & (words.gaps[before - 1] != Gap.STOP)  # not B.C.
    is_initial &= words.gaps[before - 1] != Gap.END  # which may be a section's numeral
    is_label = words.among(english.ADDRESSES | {"elder", "younger"}, before)
    tags[before[is_initial | (is_label & (words.gaps[before] <= Gap.STOP))]] = Kind.PERSON

    after = people[words.gaps[people] == Gap.SPACE] + 1
    articles = after[words.among(["the"], after) & (words.gaps[after] == Gap.SPACE)]
    articles = articles[words.among(english.EPITHETS, articles + 1)]
    numerals = after[words.among(english.EPITHETS, after) & words.is_capital[after]]
    tags[np.concatenate([articles, articles + 1, numerals])] = Kind.PERSON
    return tags
