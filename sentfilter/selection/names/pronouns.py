"""Which of he, she, his and her mean one person.

Everyone mentioned gains salience, a subject most, and it fades with each sentence. A pronoun means
the most salient person whom its gender and its clause allow, after Lappin and Leass (1994).
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sentfilter.document import Bools, Ints, SentenceTable
from sentfilter.selection import english
from sentfilter.selection.names.grammar import Part, parts_of
from sentfilter.selection.names.mentions import Mentions
from sentfilter.selection.words import Gap, Words

GAIN = (1.0, 0.5, 0.4, 0.25)  # of salience, for each `Part`
FADING = 0.5  # what is left of salience after a sentence
PARAGRAPH_FADING = 0.5  # and after a paragraph's end, besides
FAINTEST = 0.01  # salience below which a person is forgotten
FAME = 0.3  # the power of a person's count of mentions that weighs his salience
TAKEOVER = 0.6  # the most that others keep, beside the gain of a newly named subject
WRONG_GENDER = 0.02
LEAD_IN = 3  # sentences before a name in which its rivals are noted

PRONOUN, WANTED = -1, -2  # in place of the word that identifies anyone else


class Reference(NamedTuple):
    """A name, a noun such as "her father", or a pronoun."""

    place: int
    sentence: int
    paragraph: int
    who: int
    part: int
    gender: float  # from -1, surely a woman, to 1, surely a man
    fame: float


def follow_pronouns(table: SentenceTable, words: Words, people: Mentions, wanted: Bools) -> Ints:
    """The places of the pronouns that mean the person whom the `wanted` mentions name."""
    columns = _references(table, words, people, wanted)
    sentences = columns[1].tolist()
    found: list[int] = []
    discourse, reached = _Discourse(), 0
    for named in np.flatnonzero(columns[3] == WANTED).tolist():
        if named >= reached:  # a book is mostly about others, and those stretches are skipped
            reached = max(reached, bisect_left(sentences, sentences[named] - LEAD_IN))
            for reference in _rows_from(columns, reached):
                if discourse.hear(reference) == WANTED and reference.who == PRONOUN:
                    found.append(reference.place)
                reached += 1
                if reached > named and WANTED not in discourse.salience:
                    break
    return np.array(found, dtype=np.int32)


class _Discourse:
    """Who is in the reader's mind."""

    def __init__(self) -> None:
        self.salience: dict[int, float] = {}
        self._latest: dict[int, Reference] = {}  # each person's last name or noun
        self._sentence = self._paragraph = -1
        self._subject: int | None = None  # of the current clause
        self._has_main_subject = False
        self._gained: dict[int, float] = {}  # in this sentence

    def hear(self, reference: Reference) -> int | None:
        """Takes note of the next reference, and returns whom it means."""
        if reference.sentence != self._sentence:
            self._move_on(reference)
        who, part = reference.who, reference.part
        if who != PRONOUN:
            self._latest[who] = reference
        elif (meant := self._resolve(reference)) is None:
            return None
        else:
            who = meant
        if part == Part.SUBJECT and self._has_main_subject:
            part = Part.MINOR_SUBJECT
        if part == Part.SUBJECT and reference.who != PRONOUN:
            self._give_way(who)
        if part <= Part.MINOR_SUBJECT:
            self._subject = who
            self._has_main_subject |= part == Part.SUBJECT
        # Only a person's best part in a sentence counts, or each "his" would entrench a mistake.
        if (gain := GAIN[part] - self._gained.get(who, 0)) > 0:
            self._gained[who] = GAIN[part]
            self.salience[who] = self.salience.get(who, 0) + gain
        return who

    def _give_way(self, subject: int) -> None:
        """However long someone has been the topic, a new subject comes before him."""
        most = TAKEOVER * self._latest[subject].fame
        for who, salience in self.salience.items():
            if who != subject:
                self.salience[who] = min(salience, most / self._latest[who].fame)

    def _move_on(self, to: Reference) -> None:
        left = FADING ** (to.sentence - self._sentence)
        left *= PARAGRAPH_FADING if to.paragraph != self._paragraph else 1
        kept = ((who, salience * left) for who, salience in self.salience.items())
        self.salience = {
            who: salience for who, salience in kept if salience * self._latest[who].fame >= FAINTEST
        }
        self._sentence, self._paragraph = to.sentence, to.paragraph
        self._subject, self._has_main_subject, self._gained = None, False, {}

    def _resolve(self, pronoun: Reference) -> int | None:
        best, most = None, FAINTEST
        for who, salience in self.salience.items():
            if pronoun.part == Part.OBJECT and who == self._subject:
                continue  # in "Sulla pardoned him", he is anyone but Sulla
            person = self._latest[who]
            weight = (
                salience * person.fame * WRONG_GENDER ** max(0, -person.gender * pronoun.gender)
            )
            if weight > most:
                best, most = who, weight
        return best


def _rows_from(columns: list[np.ndarray], start: int, batch: int = 64) -> Iterator[Reference]:
    for first in range(start, len(columns[0]), batch):
        yield from map(Reference, *(column[first : first + batch].tolist() for column in columns))


def _references(
    table: SentenceTable, words: Words, people: Mentions, wanted: Bools
) -> list[np.ndarray]:
    """The columns of every `Reference`, in order."""
    nouns = _nouns(words, people)
    pronouns = np.flatnonzero(words.among(english.HE | english.SHE))
    firsts, lasts = np.append(people.firsts, nouns), np.append(people.lasts, nouns)
    whos = words.terms[lasts]
    whos[np.flatnonzero(wanted)] = WANTED
    places = np.append(firsts, pronouns)
    whos = np.append(whos, np.full(len(pronouns), PRONOUN))
    parts = np.append(parts_of(words, firsts, lasts), _pronoun_parts(words, pronouns))
    order = np.argsort(places, kind="stable")
    places, whos, parts = places[order], whos[order], parts[order]
    rows = words.sentences[places]
    paragraphs = np.cumsum(table.opens_paragraph)[rows]
    fame = np.bincount(whos - WANTED)[whos - WANTED] ** FAME
    return [places, rows, paragraphs, whos, parts, _genders(words, places, whos, parts), fame]


def _nouns(words: Words, people: Mentions) -> Ints:
    """Such as "the king" and "her mother", where no name follows."""
    nouns = np.flatnonzero(words.among(english.MEN | english.WOMEN)).astype(np.int32)
    has_name = (people.holding(nouns) >= 0) | (people.holding(nouns + 1) >= 0)
    return nouns[~has_name & ~words.among(["a"], nouns - 1)]


def _pronoun_parts(words: Words, places: Ints) -> Ints:
    is_minor = words.among(english.SUBORDINATORS, places - 1)
    ends_phrase = (words.gaps[places] != Gap.SPACE) | words.among(
        english.PREPOSITIONS | english.DETERMINERS | english.SUBORDINATORS | {"and"}, places + 1
    )
    is_object = words.among(["him"], places) | (words.among(["her"], places) & ends_phrase)
    subjects = np.where(is_minor, Part.MINOR_SUBJECT, Part.SUBJECT)
    others = np.where(is_object, Part.OBJECT, Part.OWNER)
    return np.where(words.among(["he", "she"], places), subjects, others)


def _genders(words: Words, places: Ints, whos: Ints, parts: Ints) -> np.ndarray:
    """From titles, and from the pronouns that come straight after a person is the subject."""
    men, women = english.MEN | english.MALE_TITLES, english.WOMEN | english.FEMALE_TITLES
    own = words.among(men | english.HE, places) * 1.0 - words.among(women | english.SHE, places)
    title = words.among(men, places - 1) * 1.0 - words.among(women, places - 1)
    title *= words.gaps[places - 1] != Gap.END
    rows = words.sentences[places]
    is_followed = (np.roll(whos, -1) == PRONOUN) & (np.roll(rows, -1) - rows <= 1)
    is_followed &= (parts <= Part.MINOR_SUBJECT) & (np.roll(parts, -1) != Part.OBJECT)
    is_followed[-1:] = False
    votes = 3 * (own + title) + is_followed * np.roll(own, -1)
    keys = whos - WANTED
    genders = np.bincount(keys, votes) / (np.bincount(keys, np.abs(votes)) + 0.5)
    return np.where(whos == PRONOUN, own, genders[keys])
