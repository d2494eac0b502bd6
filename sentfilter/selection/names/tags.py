"""Which words are names, and of what: the model's spans, corrected by one another.

The model sees one sentence at a time, so it misses a name here and calls a man a town there. A
name rarely changes its kind within a document, so its other mentions outvote such slips.
"""

import re
from collections.abc import Collection

import numpy as np

from sentfilter.document import Bools, Ints, Labels
from sentfilter.selection import english
from sentfilter.selection.names.mentions import Kind, find_mentions
from sentfilter.selection.words import Bytes, Gap, Words, spread

OUTVOTED = 1 / 3  # a kind with less than this share of a word's votes is taken for a slip

_PLACE_PREPOSITIONS = ("in", "at", "near", "into")
_NUMERAL = re.compile(r"[IVXLC]+")


def tag_words(words: Words, labels: Labels, opens_paragraph: Bools) -> Bytes:
    """The `Kind` of name that each word is part of."""
    tags = _from_spans(words, labels)
    tags[_section_numbers(words, opens_paragraph)] = Kind.NONE
    in_lower_case = words.tally_others(words.is_capital)
    tags[_opening_words(words, tags, in_lower_case)] = Kind.NONE
    tags[_honours(words, tags)] = Kind.NONE
    _vote(words, tags, in_lower_case)
    return _with_whole_names(words, tags)


def tag_as_person(words: Words, tags: Bytes, name: Collection[str]) -> Bytes:
    """The same tags, knowing that these words are someone's name unless they are in another."""
    places = words.places(name)
    places = places[words.is_capital[places]]
    is_in_other = np.zeros(len(places), dtype=np.bool_)
    for neighbours, gaps in (
        (places - 1, words.gaps[places - 1]),
        (places + 1, words.gaps[places]),
    ):
        is_joined = (tags[neighbours] == tags[places]) & (gaps == Gap.SPACE)
        is_in_other |= is_joined & (tags[places] > Kind.PERSON) & ~words.among(name, neighbours)
    tags = tags.copy()
    tags[_unless_located(words, tags, places[~is_in_other])] = Kind.PERSON
    return _with_whole_names(words, tags)


def _from_spans(words: Words, labels: Labels) -> Bytes:
    kinds = np.array([Kind.__members__.get(name.upper(), 0) for name in labels.classes], np.uint8)
    rows, starts, ends, classes = labels.spans[kinds[labels.spans[:, 3]] > 0].T
    offsets = words.offsets[rows].astype(np.int32)
    firsts = np.searchsorted(words.starts, offsets + starts).astype(np.int32)
    lengths = np.searchsorted(words.starts, offsets + ends) - firsts
    order = np.argsort(lengths, kind="stable")  # the longest is written last: "Theatre of Pompey"
    tags = np.zeros(len(words), dtype=np.uint8)
    tags[spread(firsts[order], lengths[order])] = np.repeat(kinds[classes[order]], lengths[order])
    people = _people(tags)
    tags[people[words.among(["and", "or"], people)]] = Kind.NONE
    return tags


def _section_numbers(words: Words, opens_paragraph: Bools) -> list[int]:
    """In "L. Pompey then sailed", L is no initial if the next such paragraph starts with "LI."."""
    firsts = words.bounds[:-1][opens_paragraph]
    firsts = firsts[words.gaps[firsts] == Gap.STOP]
    spelt = zip(firsts.tolist(), words.written(firsts, firsts), strict=True)
    numerals = [(place, word) for place, word in spelt if _NUMERAL.fullmatch(word)]
    following = [word for _, word in numerals[1:]] + [""]
    return [
        place
        for (place, word), after in zip(numerals, following, strict=False)
        if len(word) > 1 or after == word + "I"
    ]


def _opening_words(words: Words, tags: Bytes, in_lower_case: Ints) -> Ints:
    """Common words that only their place has capitalised, as in "Opposite Pompey stood"."""
    people = _people(tags)
    opens = words.gaps[people - 1] == Gap.END
    elsewhere = words.tally(people[~opens])
    places = people[opens & (tags[people + 1] == Kind.PERSON) & (words.gaps[people] == Gap.SPACE)]
    terms = words.terms[places]
    is_common = (in_lower_case[terms] > 0) & (elsewhere[terms] == 0)
    return np.compress(is_common & words.is_capital[places], places)


def _honours(words: Words, tags: Bytes) -> Ints:
    """The letters after a name: "Daniel Bernoulli FRS"."""
    people = _people(tags)
    is_last = (tags[people - 1] == Kind.PERSON) & (tags[people + 1] != Kind.PERSON)
    places = people[is_last & (words.gaps[people - 1] == Gap.SPACE) & (words.letters(people) <= 3)]
    is_upper = np.array([spelling.isupper() for spelling in words.spellings])
    stands_out = is_upper[words.ids[places]] & ~is_upper[words.ids[places - 1]]
    return np.compress(stands_out & (words.letters(places) > 1), places)


def _vote(words: Words, tags: Bytes, in_lower_case: Ints) -> None:
    mentions = find_mentions(words, tags)
    # "New" and "Bank" are no names on their own, as any part of a person's name may be.
    voters = mentions[(mentions.lengths == 1) | (mentions.kinds == Kind.PERSON)].places
    ballots = words.terms[voters] * len(Kind) + tags[voters]
    votes = np.bincount(ballots, minlength=len(words.vocabulary) * len(Kind)).reshape(-1, len(Kind))
    totals, winners = votes.sum(axis=1), votes.argmax(axis=1)

    alone = _unless_located(words, tags, mentions.firsts[mentions.lengths == 1])
    terms = words.terms[alone]
    slips = alone[votes[terms, tags[alone]] < OUTVOTED * totals[terms]]
    untagged = np.flatnonzero(words.is_capital & (tags == Kind.NONE)).astype(np.int32)
    is_name = 2 * totals >= np.maximum(words.tally(untagged), in_lower_case)
    missed = untagged[is_name[words.terms[untagged]]]
    is_listed = words.among(english.FUNCTION_WORDS | english.TITLES | english.EPITHETS, missed)
    for places in (slips, missed[~is_listed & (words.letters(missed) > 2)]):
        tags[places] = winners[words.terms[places]]


def _unless_located(words: Words, tags: Bytes, places: Ints) -> Ints:
    """Washington may be a man throughout a book, and still a town in "at Washington"."""
    is_located = (tags[places] == Kind.LOCATION) & words.among(_PLACE_PREPOSITIONS, places - 1)
    return places.compress(~is_located | (words.gaps[places] == Gap.APOSTROPHE))


def _with_whole_names(words: Words, tags: Bytes) -> Bytes:
    """Adds what tells namesakes apart: "L. Caesar", "Mrs Bennet", "Cato the Younger"."""
    people = _people(tags)
    before = people[tags[people - 1] == Kind.NONE] - 1
    is_initial = (words.letters(before) == 1) & (words.gaps[before] == Gap.STOP)
    # After another stop it is the end of "B.C.", and first in a sentence it may be a numeral.
    is_initial &= words.is_capital[before] & ~np.isin(words.gaps[before - 1], (Gap.STOP, Gap.END))
    is_label = words.among(english.ADDRESSES | {"elder", "younger"}, before)
    is_label &= words.is_capital[before] | words.among(["the"], before - 1)
    tags[before[is_initial | (is_label & (words.gaps[before] <= Gap.STOP))]] = Kind.PERSON

    after = people[words.gaps[people] == Gap.SPACE] + 1
    articles = after[words.among(["the"], after) & (words.gaps[after] == Gap.SPACE)]
    is_epithet = words.is_capital[articles + 1] | words.among(["elder", "younger"], articles + 1)
    articles = articles[is_epithet & words.among(english.EPITHETS, articles + 1)]
    numerals = after[words.among(english.EPITHETS, after) & words.is_capital[after]]
    tags[np.concatenate([articles, articles + 1, numerals])] = Kind.PERSON
    return tags


def _people(tags: Bytes) -> Ints:
    return np.flatnonzero(tags == np.uint8(Kind.PERSON)).astype(np.int32)
