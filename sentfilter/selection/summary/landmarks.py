"""The turning points of a life, found as the names that the rest of the document harks back to.

A writer says "after the battle of Zama" of what mattered, and puts it in a heading.
"""

import numpy as np

from sentfilter.document import Bools, Ints, Role
from sentfilter.selection import english
from sentfilter.selection.names.mentions import Kind
from sentfilter.selection.survey import Survey
from sentfilter.selection.words import Weights, Words

MOST_LANDMARKS = 100  # the most cited names of a document, which are all that is looked into
DOUBT = 2  # mentions added to each name's count, so that one or two prove little
GREAT = 0.5  # the renown of an event that no account should leave out
LOOKS_BACK = 5  # words before a name in which "after" shows that it is only recalled
RETOLD = 0.7  # what a mention keeps, as the place where it is told, for each one before it
TELLING = 8  # sentences from there in which it is told
RECALLED = 0.1  # how well a later sentence tells of it, if he is its subject
LENIENCE = 0.25  # the power of that fit: for a great event, a middling sentence will do

_LINKS = ("at", "near", "of")
_WARS = ("war", "wars")
# Contents and indexes speak in the present: "crosses the Rubicon", "defeats the Helvetii".
_DEEDS = english.DEEDS | {deed[:-end] + "s" for deed in english.DEEDS for end in (1, 2)}
_VAGUE = english.COMMON_NOUNS | english.OCCASIONS | english.FUNCTION_WORDS


def landmarks(survey: Survey, share: Weights, presence: Weights) -> Weights:
    """From 0 to 1 for each sentence: how great an event of his it is the best one to tell of.

    `share` says how far each sentence is about him, and `presence` how far its chapter is.
    """
    words, places = survey.words, _names_of_things(survey)
    renown = _renown(survey, places, share > 0)
    is_prose = ~survey.is_apparatus & (survey.table.roles != Role.HEADING)
    places = places[is_prose[words.sentences[places]]]
    terms, is_news = words.terms[places], ~_is_recalled(words, places)
    found = np.zeros(len(share))
    for term in np.argsort(-renown, kind="stable")[:MOST_LANDMARKS]:
        if renown[term] and is_news[mentions := np.flatnonzero(terms == term)].any():
            rows = words.sentences[places[mentions]]
            fit = _fit(rows, is_news[mentions], share[rows], presence[rows])
            best, worth = rows[fit.argmax()], fit.max() ** LENIENCE * min(1, renown[term] / GREAT)
            found[best] = max(found[best], worth)
    return found


def _names_of_things(survey: Survey) -> Ints:
    """The telling words in names of places and events. A war is too long for a turning point."""
    words, mentions = survey.words, survey.mentions
    is_war = words.among(_WARS, mentions.lasts) | words.among(_WARS, mentions.lasts + 1)
    places = mentions[(mentions.kinds != Kind.PERSON) & ~is_war].places
    return places.compress(words.is_capital[places] & ~words.among(_VAGUE, places))


def _renown(survey: Survey, places: Ints, is_his: Bools) -> Weights:
    """For each term, how surely it stands for an event, and how often that is cited."""
    words, rows = survey.words, survey.words.sentences[places]
    is_cited = words.among(english.OCCASIONS, places - 2) & words.among(_LINKS, places - 1)
    is_cited |= survey.tags[places] == Kind.EVENT
    is_cited |= (survey.table.roles[rows] == Role.HEADING) & ~survey.is_apparatus[rows]
    is_deed = words.among(_DEEDS, places - 2) & words.among(["the"], places - 1)
    counts = words.tally(places[is_cited | (is_deed & (is_his | survey.is_apparatus)[rows])])
    # Rome is cited too, but it is mentioned far more often for no event at all.
    return np.asarray(np.log1p(counts) * counts / (words.tally(places) + DOUBT))


def _is_recalled(words: Words, places: Ints) -> Bools:
    before = np.maximum(places[:, None] - np.arange(1, LOOKS_BACK + 1), 0)
    looks_back = words.among(["after", "since"], before)
    looks_back &= words.sentences[before] == words.sentences[places, None]
    return np.asarray(looks_back.any(axis=1))


def _fit(rows: Ints, is_news: Bools, share: Weights, presence: Weights) -> Weights:
    """How well each sentence with one name tells of it: best where it first enters his story."""
    weights = is_news * presence
    first = np.argmax(weights * RETOLD ** np.cumsum(weights))
    is_told = is_news & (rows >= rows[first]) & (rows < rows[first] + TELLING)
    return np.asarray(np.where(is_told, share, RECALLED * (share == 1) * presence) * weights[first])
