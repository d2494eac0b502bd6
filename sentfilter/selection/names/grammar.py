"""What part a name plays in its sentence, guessed from the words on either side of it."""

from enum import IntEnum

import numpy as np

from sentfilter.document import Bools, Ints
from sentfilter.selection import english
from sentfilter.selection.words import Gap, Words

_MODIFIERS = english.TITLES | english.MEN | english.WOMEN | english.DETERMINERS - {"that"}
_MOST_MODIFIERS = 3  # as in "his uncle King Philip"
_ADVERBS = {"also", "himself", "herself", "later", "never", "now", "soon", "then", "first"}


class Part(IntEnum):
    SUBJECT = 0
    MINOR_SUBJECT = 1  # of a subordinate clause: "when Sulla died"
    OWNER = 2
    OBJECT = 3


def parts_of(words: Words, firsts: Ints, lasts: Ints) -> Ints:
    """The part that each run of words plays."""
    for _ in range(_MOST_MODIFIERS):
        firsts = firsts - (words.among(_MODIFIERS, firsts - 1) & _is_close(words, firsts - 1))
    before, after = firsts - 1, lasts + 1
    is_attached = words.gaps[before] == Gap.SPACE
    has_verb = (words.gaps[lasts] == Gap.SPACE) & is_verb(words, after)
    is_minor = is_attached & words.among(english.SUBORDINATORS, before)
    opens_clause = words.among(english.CONNECTIVES - {"and", "or"} | {"for"}, before)
    opens_clause |= words.gaps[before] == Gap.END
    opens_clause |= ~is_attached & (words.gaps[before] != Gap.COMMA)
    conditions = [
        words.gaps[lasts] == Gap.APOSTROPHE,
        is_attached & words.among(english.PREPOSITIONS, before),
        is_minor,
        has_verb | opens_clause | (is_attached & words.among(["said", "says"], before)),
        ~is_attached,
    ]
    choices = [Part.OWNER, Part.OBJECT, Part.MINOR_SUBJECT, Part.SUBJECT, Part.MINOR_SUBJECT]
    return np.select(conditions, choices, Part.OBJECT).astype(np.int32)


def is_verb(words: Words, places: Ints) -> Bools:
    """Whether the words there look like the start of what a subject does."""
    regular = {word for word in words.vocabulary if word.endswith(("ed", "ly"))}
    return words.among(regular | english.IRREGULAR_VERBS | english.AUXILIARIES | _ADVERBS, places)


def leading(words: Words, names: Ints) -> Bools:
    """Which of all the names of people come before any other, and any he or she, in a sentence."""
    is_rival = words.among(english.HE | english.SHE)
    is_rival[names] = True
    rivals = np.flatnonzero(is_rival)
    opens = np.diff(words.sentences[rivals], prepend=-1) > 0
    return opens[np.searchsorted(rivals, names)]


def _is_close(words: Words, places: Ints) -> Bools:
    return np.isin(words.gaps[places], (Gap.SPACE, Gap.STOP))
