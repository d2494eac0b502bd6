"""How much a sentence tells of the one whom it was selected for: what makes a summary a life."""

import numpy as np

from sentfilter.document import Bools, Ints
from sentfilter.selection import english
from sentfilter.selection.about import References
from sentfilter.selection.names.grammar import Part, parts_of
from sentfilter.selection.survey import Survey
from sentfilter.selection.words import Words

# What a sentence keeps, by how it refers to him.
NAMED_SUBJECT, PRONOUN_SUBJECT, NAMED, PRONOUN = 1.0, 0.75, 0.5, 0.25
DEED = 1.7  # the factor for a sentence in which he does what a biography would record
MILESTONE = 3.0  # and for the one that tells of his birth, and of his death
VERB_REACH = 4  # words from a subject to its verb
EDGE = 0.15  # the share of his story in which it begins, and in which it ends
NEIGHBOURHOOD = 0.02  # the share of a document that shows whether the story is his just there
SMALLEST_NEIGHBOURHOOD = 40  # sentences


def relevance(survey: Survey, references: References) -> np.ndarray:
    """A factor for each sentence of the document."""
    words = survey.words
    firsts, lasts, pronouns = references.firsts, references.lasts, references.pronouns
    is_subject = parts_of(words, firsts, lasts) == Part.SUBJECT
    doers = pronouns[words.among(["he", "she"], pronouns)]
    share = np.zeros(len(survey.table.texts))
    share[words.sentences[pronouns]] = PRONOUN
    share[words.sentences[firsts]] = NAMED
    share[words.sentences[doers]] = PRONOUN_SUBJECT
    share[words.sentences[firsts[is_subject]]] = NAMED_SUBJECT
    share *= np.where(survey.is_apparatus, 0.01, 1)

    subjects = np.append(lasts[is_subject], doers)
    presence = _presence(share)
    factors = share * presence * np.where(_does(words, subjects, english.DEEDS), DEED, 1)
    if references.is_person and factors.any():
        progress = np.cumsum(share * presence**2) / np.sum(share * presence**2)
        birth = words.count(words.among(english.BIRTH))
        birth[words.sentences[firsts[is_subject & (lasts > firsts)]]] += 1  # he is introduced
        birth = (progress <= EDGE) * birth + 2 * _does(words, subjects, english.BIRTH)
        death = words.count(words.among(english.DEATH)) + words.count(words.among(english.DYING))
        death = (progress >= 1 - EDGE) * death + 2 * _does(words, subjects, english.DEATH)
        for evidence in (birth * factors, death * factors):
            if evidence.any():
                factors[evidence.argmax()] = MILESTONE
    return factors


def _does(words: Words, subjects: Ints, verbs: frozenset[str]) -> Bools:
    """The sentences in which one of the verbs closely follows one of the subjects."""
    places = np.minimum(subjects[:, None] + np.arange(1, VERB_REACH + 1), len(words) - 1)
    places = places[words.sentences[places] == words.sentences[subjects, None]]
    found = np.zeros(len(words.texts), dtype=np.bool_)
    found[words.sentences[places[words.among(verbs, places)]]] = True
    return found


def _presence(share: np.ndarray) -> np.ndarray:
    """From near 0, where he is mentioned in passing, to 1, in the chapters that are his.

    The denser side counts, so that the first and last sentences of those chapters lose nothing.
    """
    reach = max(SMALLEST_NEIGHBOURHOOD, int(NEIGHBOURHOOD * len(share)))
    totals, rows = np.append(0, np.cumsum(share**2)), np.arange(len(share))
    before = totals[rows + 1] - totals[np.maximum(rows - reach, 0)]
    after = totals[np.minimum(rows + reach + 1, len(share))] - totals[rows]
    density = np.maximum(before, after)
    return density / (density.max() or 1)
