"""How much a sentence tells of the one whom it was selected for: what makes a summary a life."""

import numpy as np

from sentfilter.document import Bools, Ints
from sentfilter.selection import english
from sentfilter.selection.about import References
from sentfilter.selection.names.grammar import Part, parts_of
from sentfilter.selection.names.mentions import Kind
from sentfilter.selection.summary.landmarks import landmarks
from sentfilter.selection.survey import Survey
from sentfilter.selection.words import Gap, Weights, Words

# What a sentence keeps, by how it refers to him.
NAMED_SUBJECT, PRONOUN_SUBJECT, NAMED, PRONOUN = 1.0, 0.75, 0.5, 0.25
ASIDE = 0.01  # and by being in a note or the index
DEED = 1.7  # the factor for a sentence in which he does what a biography would record
LANDMARK = 3.0  # for the one that tells of a great event
MILESTONE = 3.0  # and for the one that tells of his birth, and of his death
VERB_REACH = 4  # words from a subject to its verb
EDGE = 0.15  # the share of his story in which it begins, and in which it ends
MISPLACED = 0.35  # what the evidence of a birth or a death counts for elsewhere
NEIGHBOURHOOD = 0.02  # the share of a document that shows whether the story is his just there
SMALLEST_NEIGHBOURHOOD = 40  # sentences


def relevance(survey: Survey, references: References) -> Weights:
    """A factor for each sentence of the document."""
    words, firsts, lasts = survey.words, references.firsts, references.lasts
    is_subject = parts_of(words, firsts, lasts) == Part.SUBJECT
    doers = _surest_pronouns(survey, references.pronouns)
    share = np.zeros(len(survey.table.texts))
    share[words.sentences[references.pronouns]] = PRONOUN
    share[words.sentences[firsts]] = NAMED
    share[words.sentences[doers]] = PRONOUN_SUBJECT
    share[words.sentences[firsts[is_subject]]] = NAMED_SUBJECT
    share[survey.is_apparatus] *= ASIDE

    subjects, presence = np.append(lasts[is_subject], doers), _presence(share)
    factors = share * presence * np.where(_does(words, subjects, english.DEEDS), DEED, 1)
    events = LANDMARK * landmarks(survey, share, presence)
    if references.is_person and factors.any():
        is_his = share == NAMED_SUBJECT
        birth = _does(words, subjects, english.BIRTH) + is_his * _hints(words, english.BIRTH)
        birth[words.sentences[firsts[is_subject & (lasts > firsts)]]] += 1  # he is introduced
        death = is_his * _hints(words, english.DYING) + 2 * _dies(words, references, subjects)
        progress = np.cumsum(share * presence**2) / np.sum(share * presence**2)
        if (row := _milestone(birth * share * presence, progress <= EDGE)) is not None:
            factors[row] = MILESTONE
        if (row := _milestone(death * share * presence, progress >= 1 - EDGE)) is not None:
            factors[row] = MILESTONE
            events[row:] *= progress[row] < 1 - EDGE  # what follows his end befalls his heirs
    return np.maximum(factors, events)


def _milestone(evidence: Weights, is_in_place: Bools) -> int | None:
    """The sentence with the best evidence of a birth or a death, if that is good enough."""
    evidence = evidence * np.where(is_in_place, 1, MISPLACED)
    return int(evidence.argmax()) if evidence.max() > MISPLACED else None


def _surest_pronouns(survey: Survey, pronouns: Ints) -> Ints:
    """Each he or she that no name precedes in its sentence."""
    words, names = survey.words, survey.mentions.of_kind(Kind.PERSON).firsts
    subjects = pronouns[words.among(["he", "she"], pronouns)]
    openings = words.bounds[words.sentences[subjects]]
    return subjects.compress(np.searchsorted(names, subjects) == np.searchsorted(names, openings))


def _hints(words: Words, hints: frozenset[str]) -> Ints:
    counts = np.bincount(words.sentences[words.places(hints)], minlength=len(words.texts))
    return np.minimum(counts, 2).astype(np.int32)


def _dies(words: Words, references: References, subjects: Ints) -> Bools:
    """The sentences with "he died", "he was murdered" or "they stabbed him"."""
    found = _does(words, subjects, english.DIES)
    passives = subjects[words.among(["was", "is"], subjects + 1)]
    found |= _does(words, passives, english.KILLED)
    names = references.firsts[words.gaps[references.lasts] != Gap.APOSTROPHE]
    victims = np.append(names, references.pronouns[words.among(["him"], references.pronouns)])
    found[words.sentences[victims[words.among(english.KILLED, victims - 1)]]] = True
    return found


def _does(words: Words, subjects: Ints, verbs: frozenset[str]) -> Bools:
    """The sentences in which one of the verbs closely follows one of the subjects."""
    places = np.minimum(subjects[:, None] + np.arange(1, VERB_REACH + 1), len(words) - 1)
    places = places[words.sentences[places] == words.sentences[subjects, None]]
    found = np.zeros(len(words.texts), dtype=np.bool_)
    found[words.sentences[places[words.among(verbs, places)]]] = True
    return found


def _presence(share: Weights) -> Weights:
    """From near 0, where he is mentioned in passing, to 1, in the chapters that are his.

    The denser side counts, so that the first and last sentences of those chapters lose nothing.
    """
    reach = max(SMALLEST_NEIGHBOURHOOD, int(NEIGHBOURHOOD * len(share)))
    totals, rows = np.append(0, np.cumsum(share**2)), np.arange(len(share))
    before = totals[rows + 1] - totals[np.maximum(rows - reach, 0)]
    after = totals[np.minimum(rows + reach + 1, len(share))] - totals[rows]
    density: Weights = np.maximum(before, after)
    return density / (float(density.max()) or 1)
